"""Buildings and bridges, seen from above and a little from the south, so that a taller one shows more storeys.

Each is drawn in a square as wide as its hex, and leaves the top free for the hex's number.
"""

from collections.abc import Callable

from engine.core.scene.terrain import Built
from engine.geometry.table import advance
from render.canvas.palette import PAPER, Colour
from render.terrain.covers import ASPHALT, HIGHWAY
from render.terrain.motifs import Brush

OUTLINE: Colour = (44, 40, 46)
CLAY, DARK_CLAY, PLASTER = (214, 118, 84), (172, 86, 62), (238, 224, 196)
BUFF, DARK_BUFF, BRICK = (226, 196, 140), (190, 156, 104), (150, 104, 80)
STEEL, DARK_STEEL, GLASS = (150, 170, 196), (84, 102, 134), (206, 230, 244)
ARMOUR, DARK_ARMOUR, WARNING = (122, 124, 116), (74, 76, 74), (240, 196, 60)
CONCRETE, RUST = (222, 218, 208), (168, 84, 48)
COLOURS = (
    OUTLINE,
    CLAY,
    DARK_CLAY,
    PLASTER,
    BUFF,
    DARK_BUFF,
    BRICK,
    STEEL,
    DARK_STEEL,
    GLASS,
    ARMOUR,
    DARK_ARMOUR,
    WARNING,
    CONCRETE,
    RUST,
)
LEFT, TOP, RIGHT, FOOT = 0.17, 0.285, 0.83, 0.78
EDGE = 0.016
STOREY, MOST_STOREYS = 0.046, 4


def eaves(height: int) -> float:
    """Where the roof meets the south wall."""
    return FOOT - 0.035 - STOREY * min(height, MOST_STOREYS)


def _block(brush: Brush, height: int, roof: Colour, wall: Colour, window: Colour, inset: float = 0) -> None:
    left, right, line = LEFT + inset, RIGHT - inset, eaves(height)
    brush.box(OUTLINE, left - EDGE, TOP - EDGE, right + EDGE, FOOT + EDGE)
    brush.box(roof, left, TOP, right, line - EDGE / 2)
    brush.box(wall, left, line + EDGE / 2, right, FOOT)
    step = (right - left - 0.04) / 5
    for storey in range(min(height, MOST_STOREYS)):
        for x in (left + 0.04 + step * each for each in range(5)):
            brush.box(window, x, line + 0.026 + STOREY * storey, x + step - 0.045, line + 0.046 + STOREY * storey)


def house(brush: Brush, height: int, exits: int) -> None:
    """With a hipped roof of tiles."""
    _block(brush, height, CLAY, PLASTER, OUTLINE, 0.04)
    left, right, line = LEFT + 0.04, RIGHT - 0.04, eaves(height) - EDGE / 2
    ridge = (TOP + line) / 2
    brush.shape(DARK_CLAY, left, line, left + 0.13, ridge, right - 0.13, ridge, right, TOP, right, line)


def offices(brush: Brush, height: int, exits: int) -> None:
    """With a flat roof and a parapet."""
    _block(brush, height, DARK_BUFF, BRICK, PLASTER)
    brush.box(BUFF, LEFT + 0.035, TOP + 0.035, RIGHT - 0.03, eaves(height) - 0.035)
    brush.box(BRICK, LEFT + 0.07, TOP + 0.07, LEFT + 0.14, TOP + 0.14)


def tower(brush: Brush, height: int, exits: int) -> None:
    """With a ribbed steel roof."""
    _block(brush, height, STEEL, DARK_STEEL, GLASS)
    for x in (0.245, 0.315, 0.685, 0.755):
        brush.line(DARK_STEEL, 0.022, x, TOP, x, eaves(height))


def bunker(brush: Brush, height: int, exits: int) -> None:
    """With cut corners and a warning stripe."""
    line = eaves(height)
    for colour, grow, foot in ((OUTLINE, EDGE, FOOT), (DARK_ARMOUR, 0, FOOT), (ARMOUR, -0.012, line)):
        left, top, right, bottom, cut = LEFT - 0.02 - grow, TOP - grow, RIGHT + 0.02 + grow, foot + grow, 0.1
        brush.shape(
            colour,
            left + cut,
            top,
            right - cut,
            top,
            right,
            top + cut,
            right,
            bottom - cut,
            right - cut,
            bottom,
            left + cut,
            bottom,
            left,
            bottom - cut,
            left,
            top + cut,
        )
    for x in (0.3, 0.41, 0.52, 0.63):
        brush.shape(WARNING, x, FOOT - 0.012, x + 0.03, FOOT - 0.06, x + 0.08, FOOT - 0.06, x + 0.05, FOOT - 0.012)


def wall(brush: Brush, height: int, exits: int) -> None:
    line = eaves(height)
    brush.box(OUTLINE, 0.1 - EDGE, TOP + 0.04 - EDGE, 0.9 + EDGE, FOOT + EDGE)
    brush.box(CONCRETE, 0.1, TOP + 0.04, 0.9, line)
    brush.box(ARMOUR, 0.1, line, 0.9, FOOT)
    for x in (0.14, 0.29, 0.44, 0.59, 0.74):
        brush.box(DARK_ARMOUR, x + 0.02, line - 0.02, x + 0.1, line + 0.04)


def tank(brush: Brush, height: int, exits: int) -> None:
    for colour, y, radius in (
        (OUTLINE, 0.58, 0.24),
        (OUTLINE, 0.5, 0.24),
        (RUST, 0.58, 0.222),
        (CONCRETE, 0.5, 0.222),
        (RUST, 0.5, 0.17),
        (PAPER, 0.5, 0.145),
    ):
        brush.disc(0.5, y, radius, colour)


def works(brush: Brush, height: int, exits: int) -> None:
    """Pipes and vats, among which a 'Mech can still walk."""
    for colour, width in ((OUTLINE, 0.06), (RUST, 0.032)):
        brush.line(colour, width, 0.2, 0.42, 0.2, 0.68, 0.8, 0.68, 0.8, 0.42)
        brush.line(colour, width, 0.24, 0.36, 0.76, 0.36)
    for x, y, radius in ((0.22, 0.42, 0.1), (0.78, 0.42, 0.1), (0.3, 0.7, 0.065), (0.7, 0.7, 0.065)):
        for colour, less in ((OUTLINE, 0), (STEEL, EDGE), (DARK_STEEL, radius * 0.65)):
            brush.disc(x, y, radius - less, colour)


def bridge(brush: Brush, height: int, exits: int) -> None:
    """A road between parapets, to each of its exits."""
    ways, road = [way for way in range(6) if exits >> way & 1], HIGHWAY / 2
    ends = [advance((0.5, 0.5), 180 - 60 * way, 0.445) for way in ways]
    for way in ways:
        for far in (0.18, 0.36):
            pier = advance((0.5, 0.5), 180 - 60 * way, far)
            brush.line(OUTLINE, 0.06, *advance(pier, 90 - 60 * way, 0.225), *advance(pier, 270 - 60 * way, 0.225))
    bands = (
        (OUTLINE, road + 0.15),
        (CONCRETE, road + 0.115),
        (OUTLINE, road + 0.02),
        (ASPHALT, road - 0.02),
        (PAPER, 0.022),
    )
    for colour, width in bands:
        brush.disc(0.5, 0.5, width / 2, colour)
        for end in ends:
            brush.line(colour, width, 0.5, 0.5, *end)


STRUCTURES: dict[Built, Callable[[Brush, int, int], None]] = {
    Built.LIGHT_BUILDING: house,
    Built.MEDIUM_BUILDING: offices,
    Built.HEAVY_BUILDING: tower,
    Built.HARDENED_BUILDING: bunker,
    Built.WALL: wall,
    Built.FUEL_TANK: tank,
    Built.INDUSTRY: works,
    Built.BRIDGE: bridge,
}
