"""The bare ground: space, an uploaded picture, or land put together from kept tiles."""

import math
from hashlib import blake2b

from msgspec import msgpack, structs
from PIL import Image

from engine.core.scene.maps import Scene
from engine.core.scene.terrain import Terrain
from engine.geometry.table import Box
from render.canvas.cache import GROUNDS
from render.canvas.canvas import Canvas
from render.canvas.themes import UNUSED, Theme
from render.map.frame import Frame
from render.terrain.backdrop import draw_backdrop
from render.terrain.relief import light_on, shading_in
from render.terrain.space import sky
from render.terrain.survey import survey_of
from render.terrain.tiles import draw_tile

TILE = 384


def draw_ground(scene: Scene, frame: Frame, theme: Theme, backdrop: bytes | None) -> Canvas:
    if scene.backdrop and backdrop:
        return Canvas(Image.new("L", frame.size, UNUSED), theme, draw_backdrop(scene, frame, backdrop).copy())
    if not scene.terrain:
        return Canvas(_sky_over(frame, theme), theme)
    canvas, terrain = Canvas.blank(frame.size, theme), scene.terrain
    land = terrain.grid.bounds if terrain.grid else scene.table
    # Keyed on what the view shows, so viewers share a tile only when they know the same ground.
    digest = blake2b(msgpack.encode((terrain, land)), digest_size=20).digest()
    left, top = frame.rect(land)[:2]
    width, height = math.ceil(land.width * frame.scale), math.ceil(land.height * frame.scale)
    cell = frame.cell if terrain.grid else 0
    for y in range(max(0, -top) // TILE * TILE, min(height, frame.height - top), TILE):
        for x in range(max(0, -left) // TILE * TILE, min(width, frame.width - left), TILE):
            corner = land.left + x / frame.scale, land.top - y / frame.scale
            part = Frame(*corner, frame.scale, min(TILE, width - x), min(TILE, height - y), 0, cell)
            canvas.image.paste(_tile(digest, terrain, land, part, theme), (left + x, top + y))
    return canvas


def _sky_over(frame: Frame, theme: Theme) -> Image.Image:
    """A browser's window may be larger than the sky, which is then stretched."""
    stars = sky(theme)
    shown = stars.crop((0, 0, min(frame.width, stars.width), min(frame.height, stars.height)))
    return shown if shown.size == frame.size else shown.resize(frame.size, Image.Resampling.NEAREST)


def _tile(digest: bytes, terrain: Terrain, land: Box, frame: Frame, theme: Theme) -> Image.Image:
    def draw() -> Image.Image:
        survey = GROUNDS.get((digest, "survey"), lambda: survey_of(terrain, land))
        light = GROUNDS.get((digest, "light"), lambda: light_on(survey, land, hexed=terrain.grid is not None))
        return draw_tile(terrain, survey, shading_in(light, land, frame), frame, theme)

    return GROUNDS.get((digest, theme, *structs.astuple(frame)[:3]), draw)
