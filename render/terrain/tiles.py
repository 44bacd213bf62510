"""Draws one square tile of land.

Each pixel gets a fill, which has hard edges, and a level of shading, which has soft ones: the light on the slopes,
and the ink that runs along every edge. Their sum picks its index from a table.
"""

import math
from collections.abc import Iterable

from PIL import Image, ImageChops, ImageDraw, ImagePath

from engine.core.scene.terrain import Terrain
from engine.geometry.hexes import HexGrid
from render.canvas.cache import SPRITES
from render.canvas.canvas import Canvas, Size
from render.canvas.palette import PAPER, PARCHMENT, Colour
from render.canvas.themes import Theme, indices
from render.map.frame import Frame, PixelPath
from render.terrain.covers import ASPHALT, FLAT, HIGHWAY, INKED, SAND, SHADED, SHALLOWS, STYLES, TRACKS, shades
from render.terrain.fixtures import draw_fixtures
from render.terrain.lines import PIECE, Line
from render.terrain.scatter import SPARE, plant, scatter
from render.terrain.survey import Layer, Survey

LEVELS = INKED + 1
MOST_FILLS = 256 // LEVELS
GRID_INK = 10
BEACH = 16


def draw_tile(terrain: Terrain, survey: Survey, shading: Image.Image, frame: Frame, theme: Theme) -> Image.Image:
    tile = _Tile(survey, frame)
    layers = [(layer, rings) for layer in survey.layers if (rings := tile.near(layer.rings))]
    # On a hex map all water comes last, and streams run into it.
    shore = next((at for at, (layer, _) in enumerate(layers) if terrain.grid and layer.shore), len(layers))
    streams, *others, (_, highways) = survey.ways
    for some, ways in ((layers[:shore], [streams]), (layers[shore:], others)):
        for layer, rings in some:
            tile.paint(layer, rings)
            if layer.edge and (layer.level is None or not terrain.grid):
                tile.edge(layer, rings)
        for track, pieces in ways:
            tile.way(tile.near(pieces), *TRACKS[track])
    if terrain.grid:
        for layer, rings in layers:
            if layer.level is not None:
                tile.edge(layer, rings)
        tile.highway(tile.near(highways))
        tile.hexes(terrain.grid, tile.near(survey.rim))
    if box := tile.ink.getbbox():
        rect = left, top, right, bottom = box[0] // 2, box[1] // 2, (box[2] + 1) // 2, (box[3] + 1) // 2
        ink = tile.ink.reduce(2, (2 * left, 2 * top, 2 * right, 2 * bottom))
        shading.paste(ImageChops.lighter(shading.crop(rect), ink), rect)
    fills = tile.fills.crop((SPARE, SPARE, SPARE + frame.width, SPARE + frame.height))
    table = b"".join(_shades(fill, theme) for fill in tile.codes).ljust(256, b"\0")
    canvas = Canvas(ImageChops.add_modulo(fills, shading).point(table), theme)
    if terrain.grid:
        plant(canvas, frame, tile.fills, terrain, terrain.grid, lambda cover: tile.codes.get(STYLES[cover].fill))
        draw_fixtures(canvas, frame, terrain, terrain.grid)
    else:
        covers = {(terrain.base, 0): None} | {(layer.cover, tile.code(layer.fill)): None for layer, _ in layers}
        scatter(canvas, frame, tile.fills, covers)
    return canvas.image


@SPRITES.keep
def _shades(fill: Colour, theme: Theme) -> bytes:
    """The margin is flat."""
    colours = shades(fill)
    return indices([colours[FLAT]] * (SHADED + 1) + colours[SHADED + 1 :] if fill == PARCHMENT else colours, theme)


class _Tile:
    def __init__(self, survey: Survey, frame: Frame) -> None:
        self._frame, self._has_streams = frame, bool(survey.ways[0][1])
        self._view = frame.view(SPARE + BEACH)
        self.codes = {survey.fill: 0, PARCHMENT: LEVELS}
        self.fills = Image.new("L", _grown(frame.size))
        self.ink = Image.new("L", (2 * frame.width, 2 * frame.height))
        self._fill, self._ink = ImageDraw.Draw(self.fills), ImageDraw.Draw(self.ink)
        self._weight = min(1, frame.cell / 80) if frame.cell else 1
        """Lines are finer among small hexes."""

    def code(self, fill: Colour) -> int:
        if fill not in self.codes and len(self.codes) < MOST_FILLS:
            self.codes[fill] = len(self.codes) * LEVELS
        return self.codes[fill if fill in self.codes else min(self.codes, key=lambda each: math.dist(each, fill))]

    def near(self, lines: Iterable[Line]) -> list[Line]:
        view = self._view
        left, bottom, right, top = view.left, view.bottom, view.right, view.top
        return [
            line.within(view)
            for line in lines
            if (box := line.box).left < right and box.right > left and box.bottom < top and box.top > bottom
        ]

    def paint(self, layer: Layer, rings: list[Line]) -> None:
        paths, code = [self._path(ring, 1, SPARE) for ring in rings], self.code(layer.fill)
        for path in paths if layer.shore else ():
            self._fill.line(path, self.code(SAND), round(BEACH * self._weight))
        if any(ring.is_hole for ring in rings):
            draw = ImageDraw.Draw(mask := Image.new("1", self.fills.size))
            for ring, path in zip(rings, paths, strict=True):
                draw.polygon(path, int(not ring.is_hole))
            self.fills.paste(code, mask=mask)
        else:
            for path in paths:
                self._fill.polygon(path, code)

    def edge(self, layer: Layer, rings: list[Line]) -> None:
        paths = [self._path(ring, 2, 0) for ring in rings]
        width = max(2, round((5 if layer.level is not None or layer.shore else 4) * self._weight))
        # Clearing its inside takes away where its rings overlap, or the banks of a stream that has run into it.
        is_cleared = layer.joined or (layer.shore and self._has_streams and not any(ring.is_hole for ring in rings))
        for path in paths:
            self._ink.line(path, layer.edge, 2 * width - 1 if is_cleared else width)
        for path in paths if is_cleared else ():
            self._ink.polygon(path, 0)

    def way(self, pieces: list[Line], colour: Colour, width: int) -> None:
        """All of its edges go down before its middles, so that junctions are open."""
        width = max(6, round(width * self._weight))
        for piece in pieces:
            _band(self._fill, self._path(piece, 1, SPARE), self.code(colour), width - 1)
        paths = [self._path(piece, 2, 0) for piece in pieces]
        for level, wide in ((INKED, 2 * width + 1), (0, 2 * width - 7)):
            for path in paths:
                _band(self._ink, path, level, wide)
        for piece in pieces if colour[2] > colour[0] else ():
            self._fill.line(self._path(piece, 1, SPARE), self.code(SHALLOWS), width // 3)

    def highway(self, pieces: list[Line]) -> None:
        width = max(5, round(HIGHWAY * self._frame.scale))
        for piece in pieces:
            _band(self._fill, self._path(piece, 1, SPARE), self.code(ASPHALT), width - 1, sharp=True)
        for level, wide in ((INKED, 2 * width + 1), (0, 2 * width - 5)):
            for piece in pieces:
                _band(self._ink, self._path(piece, 2, 0), level, wide, sharp=True)
        for piece in pieces:
            self._fill.line(self._path(piece, 1, SPARE), self.code(PAPER), max(1, width // 9))

    def hexes(self, grid: HexGrid, rim: list[Line]) -> None:
        for each in rim:
            self._fill.polygon(self._path(each, 1, SPARE), self.code(PARCHMENT))
            self._ink.polygon(self._path(each, 2, 0), 0)
        frame, (columns, rows) = self._frame, self._frame.hex_ranges(grid)
        if not (columns and rows):
            return
        # One hairline goes round every hex of a lane, and is moved from lane to lane.
        lane = [(column, rows[0]) for column in columns] if grid.pointy else [(columns[0], row) for row in rows]
        firsts = [(columns[0], row) for row in rows] if grid.pointy else [(column, rows[0]) for column in columns]
        (x, y), scale = grid.centre(lane[0]), 2 * frame.scale
        corners = grid.corners(lane[0])
        tour = [corners[corner] for corner in ((4, 3, 2, 1, 0, 5, 4, 5) if grid.pointy else (0, 1, 2, 3, 4, 5, 0, 5))]
        points = [
            ((cx + dx - 2 * x) * scale, (2 * y - cy - dy) * scale)
            for dx, dy in map(grid.centre, lane)
            for cx, cy in tour
        ]
        for left, top in frame.pixels([grid.centre(place) for place in firsts]):
            path = ImagePath.Path(points)
            # A hair's breadth keeps a corner from rounding one way in one hex and the other way in the next.
            for across, down in ((2 * left - 0.47, 2 * top - 0.47), (1, 0), (-1, 1)):
                path.transform((1, 0, across, 0, 1, down))
                self._ink.line(path, GRID_INK)

    def _path(self, line: Line, fine: int, spare: int) -> PixelPath:
        frame, path = self._frame, ImagePath.Path(line.numbers)
        scale = frame.scale * fine
        path.transform((scale, 0, spare - frame.left * scale, 0, -scale, spare + frame.top * scale))
        return path


def _band(draw: ImageDraw.ImageDraw, path: PixelPath, level: int, width: int, *, sharp: bool = False) -> None:
    """A wide line with round ends and corners."""
    draw.line(path, level, width)
    radius = (width - 1) // 2
    points = path.tolist()
    # The gentle bends of a long piece need no rounding, unless cracks there would show ink.
    for x, y in (points[0], points[-1]) if level and len(points) > PIECE and not sharp else points:
        draw.ellipse((x - radius, y - radius, x + radius, y + radius), level)


def _grown(size: Size) -> Size:
    return size[0] + 2 * SPARE, size[1] + 2 * SPARE
