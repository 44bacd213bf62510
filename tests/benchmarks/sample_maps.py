"""Made-up maps, no two alike, on every kind of ground."""

from io import BytesIO
from random import Random

from PIL import Image

from engine.core.scene.maps import SIDE_INKS, Counter, Glyph, Line, Ruler, Scene, Stroke, Tone
from engine.core.scene.terrain import Cover, Patch, Terrain, Tile
from engine.geometry.hexes import HexGrid
from engine.geometry.table import Box, advance
from render.terrain.covers import PLAIN

BLOCK = Glyph(((Tone.BODY, ((-0.8, 0.5), (0.8, 0.5), (0.8, -0.5), (-0.8, -0.5))),), upright=True)


def photo(size=(4000, 3000)):
    """A JPEG with shapes and grain at several scales, as a photograph has."""
    random, picture = Random(1), Image.new("RGB", size, (150, 150, 110))
    for cells, share in ((6, 0.4), (60, 0.16), (900, 0.06)):
        noise = Image.frombytes("RGB", (cells, cells), random.randbytes(cells * cells * 3))
        picture = Image.blend(picture, noise.resize(size, Image.Resampling.BILINEAR), share)
    picture.save(output := BytesIO(), "JPEG", quality=90)
    return output.getvalue()


def sample_map(seed, ground, counters=24, hexes=20):
    """`ground` is "space", "table" or "hexes"."""
    random = Random(seed)
    grid = HexGrid(hexes + random.randrange(4), hexes * 3 // 4) if ground == "hexes" else None
    table = grid.bounds if grid else Box(0, 0, 48, random.uniform(32, 40))
    spots = [
        (random.uniform(table.left, table.right), random.uniform(table.bottom, table.top)) for _ in range(counters)
    ]
    terrain = None
    if grid:
        spots = [grid.centre(place) for place in random.choices(list(grid), k=counters)]
        covers = [*[Cover.GRASS] * 40, *PLAIN]
        terrain = Terrain(grid=grid, tiles=tuple(Tile(random.choice(covers)) for _ in grid))
    elif ground == "table":
        terrain = Terrain(patches=tuple(Patch(random.choice(PLAIN), _circle(at, 4)) for at in spots[:12]))
    units = tuple(
        Counter(f"{chr(65 + seed % 26)}{random.randrange(100)}", at, random.randrange(360), BLOCK, SIDE_INKS[n % 8])
        for n, at in enumerate(spots)
    )
    return Scene(
        title=f"Game {seed}",
        caption=f"Turn {seed % 30}",
        alt_text="",
        table=table,
        focus=table if seed % 2 else Box.around(spots[:3], 3),
        ruler=Ruler(6, "km"),
        terrain=terrain,
        seen=tuple(_circle(unit.at, 7) for unit in units[::8]) if terrain else None,
        sides=tuple((ink, f"Army {seed + n}") for n, ink in enumerate(SIDE_INKS)),
        lines=tuple(Line((unit.at, advance(unit.at, unit.heading, 4)), unit.ink, Stroke.PLAN) for unit in units[::8]),
        counters=units,
    )


def _circle(centre, radius):
    return tuple(advance(centre, heading, radius) for heading in range(0, 360, 15))
