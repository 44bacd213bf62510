"""A map as plain shapes, in the table's own units with y pointing up. The renderer knows nothing else."""

from collections.abc import Iterable, Mapping
from enum import auto

from msgspec import Struct

from engine.core.scene.terrain import Kind, Terrain
from engine.geometry.table import Box, Point


class Ink(Kind):
    """Colours by role. Each side's ink also has its own shape of counter and tag."""

    FIRST_SIDE = auto()
    SECOND_SIDE = auto()
    THIRD_SIDE = auto()
    FOURTH_SIDE = auto()
    FIFTH_SIDE = auto()
    SIXTH_SIDE = auto()
    SEVENTH_SIDE = auto()
    EIGHTH_SIDE = auto()
    PLAIN = auto()
    FAINT = auto()
    GOAL = auto()
    DANGER = auto()
    NEAR_REACH = auto()
    """This and the next two shade where a unit can go. No ground has their colours."""
    FAR_REACH = auto()
    JUMP_REACH = auto()


SIDE_INKS = tuple(ink for ink in Ink if ink.name.endswith("_SIDE"))


class Stroke(Kind):
    TRAIL = auto()
    FORECAST = auto()
    PLAN = auto()
    HIT = auto()
    MISS = auto()
    GUIDE = auto()


class Tone(Kind):
    BODY = auto()
    SHADE = auto()
    LIGHT = auto()
    RED = auto()
    """This and the next are the same for every side, as in a national marking."""
    BLUE = auto()


GlyphPart = tuple[Tone, tuple[Point, ...]]


def symmetrical(tone: Tone, *half: Point) -> GlyphPart:
    """A polygon from the corners of its right half."""
    return tone, (*half, *((-x, y) for x, y in reversed(half)))


class Glyph(Struct, frozen=True, cache_hash=True):
    """A silhouette that points up, as polygons within -1 to 1."""

    parts: tuple[GlyphPart, ...]
    size: float = 1.0
    """Relative to a standard counter."""
    upright: bool = False
    """A map symbol or a figure does not turn. A pointer on its base shows the heading."""


class Look(Kind):
    SOLID = auto()
    BARE = auto()
    """With no base, as for ordnance."""
    GHOST = auto()
    WRECK = auto()


class Counter(Struct, frozen=True):
    label: str
    at: Point
    heading: float | None
    """Degrees clockwise from up, or None for something that faces no way."""
    glyph: Glyph
    ink: Ink
    look: Look = Look.SOLID
    health: float | None = None
    hurt: int = 0
    """The damage just taken."""
    status: str = ""
    """A few characters after the label, such as a ghost's turn or a group's strength."""
    group: str = ""
    """The id of its company or squadron. Where they crowd, a group's counters are drawn as one, with this label."""
    frame: tuple[Point, ...] = ()
    """An outline to use in place of its side's shape, round the origin and in the units of its glyph."""
    badge: Glyph | None = None
    """A national marking, shown on its label and in the key."""


class Mark(Struct, frozen=True):
    """The number of a menu's option, at the place that it leads to or on the unit that it aims at."""

    text: str
    at: Point
    heading: float | None = None


class Line(Struct, frozen=True):
    points: tuple[Point, ...]
    ink: Ink
    stroke: Stroke


class Zone(Struct, frozen=True):
    box: Box
    ink: Ink
    label: str


class Shade(Struct, frozen=True):
    """A translucent wash over some areas, such as a unit's reach or a beaten zone."""

    outlines: tuple[tuple[Point, ...], ...]
    ink: Ink
    meaning: str = ""
    """For the map's key."""


class Note(Struct, frozen=True):
    text: str
    at: Point
    ink: Ink
    radius: float = 0
    """Of a place that it names. The place is kept clear, and the note is tied to it from beside."""


class Ruler(Struct, frozen=True):
    step: float
    """Between grid lines, and the length of one band of the range scale."""
    unit: str
    dial: tuple[str, ...] = ()
    """The names of the headings, clockwise from up, for a compass. A hex map brings its own."""
    lettered: bool = False
    """Name the grid's squares, A1 at the bottom left, in place of measuring along the edges."""
    ruled: bool = True
    """Whether the grid's lines are drawn."""


class Scene(Struct, frozen=True, kw_only=True):
    title: str
    caption: str
    alt_text: str
    table: Box
    focus: Box
    """What the picture must include."""
    ruler: Ruler
    """On a hex map only `step` is used, as a number of hexes."""
    terrain: Terrain | None = None
    """None is deep space."""
    backdrop: str = ""
    """The digest of an uploaded picture that covers the whole table in place of the terrain's own look."""
    seen: tuple[tuple[Point, ...], ...] | None = None
    """The areas in sight. All else is drawn in fog, unless this is None."""
    shades: tuple[Shade, ...] = ()
    sides: tuple[tuple[Ink, str], ...] = ()
    """The scenario's sides in its order, and then any others."""
    key: tuple[tuple[Stroke, str], ...] = ()
    zones: tuple[Zone, ...] = ()
    lines: tuple[Line, ...] = ()
    counters: tuple[Counter, ...] = ()
    notes: tuple[Note, ...] = ()
    marks: tuple[Mark, ...] = ()
    numbered: tuple[Point, ...] = ()
    """The centres of the hexes or squares that an order may name now. Their numbers are written large."""
    is_busy: bool = False
    """Whether a report's fire is drawn only as the heaviest hit on each unit."""


def key_for(meanings: Mapping[Stroke, str], lines: Iterable[Line]) -> tuple[tuple[Stroke, str], ...]:
    """A scene's key lists only the strokes that are drawn."""
    strokes = {line.stroke for line in lines}
    return tuple((stroke, meaning) for stroke, meaning in meanings.items() if stroke in strokes)
