"""A record sheet as plain shapes, in pixels from the top left of a picture 1600 wide."""

from msgspec import Struct

from engine.core.scene.maps import Ink
from engine.geometry.table import Point

Rect = tuple[float, float, float, float]
"""Left, top, right, bottom."""


class Panel(Struct, frozen=True):
    """An outline with a dark tint of the same ink inside."""

    outline: tuple[Point, ...]
    ink: Ink
    tint: float = 0.14
    """From 0 for none to 1 for solid ink."""


class Pips(Struct, frozen=True):
    """Boxes to cross off, laid out as large as they will fit."""

    within: Rect
    total: int
    crossed: int
    ink: Ink


class Label(Struct, frozen=True):
    """`at` is the middle of the line's height. `align` is 0 for its left end, 0.5 its centre, 1 its right end."""

    text: str
    at: Point
    ink: Ink = Ink.PLAIN
    size: int = 32
    bold: bool = False
    align: float = 0
    struck: bool = False


class Diagram(Struct, frozen=True, kw_only=True):
    height: int
    alt_text: str
    panels: tuple[Panel, ...] = ()
    pips: tuple[Pips, ...] = ()
    labels: tuple[Label, ...] = ()
