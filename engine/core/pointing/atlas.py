"""Where everything on one viewer's map is, by name."""

import re

from msgspec import Struct
from msgspec.structs import replace

from engine.core.commands.names import Names
from engine.core.commands.words import key_of
from engine.core.errors import OrderError
from engine.core.pointing.grids import Grid, Hexes, Measured, Squares
from engine.core.scene.maps import Ink, Line, Mark, Scene, Stroke
from engine.geometry.table import Box, Point


class Spot(Struct, frozen=True):
    """A place or a unit that has been pointed at."""

    name: str
    """As an order spells it."""
    at: Point | None
    """None is for a unit that is not on the map."""
    is_unit: bool = False


class Start(Struct, frozen=True):
    """Where a what-if supposes its attacker to be."""

    name: str
    at: Point
    facing: str = ""
    """In capitals, with a point of the compass as its initials."""

    def facing_among(self, facings: tuple[str, ...]) -> int | None:
        if self.facing and self.facing not in facings:
            raise OrderError(f"The facings here are {', '.join(facings)}.")
        return facings.index(self.facing) if self.facing else None


class Atlas:
    """A game builds it from a view, and overrides what it knows of the ground."""

    def __init__(self, grid: Grid, units: dict[str, Point], landmarks: dict[str, Point] | None = None) -> None:
        self.grid, self.units, self.landmarks = grid, units, landmarks or {}

    @staticmethod
    def of_scene(scene: Scene) -> "Atlas":
        hexes, ruler = scene.terrain and scene.terrain.grid, scene.ruler
        if hexes:
            grid: Grid = Hexes(hexes)
        else:
            grid = (Squares if ruler.lettered else Measured)(scene.table, ruler.step, ruler.unit)
        return Atlas(grid, {each.label: each.at for each in scene.counters}, {n.text: n.at for n in scene.notes})

    def ground(self, at: Point) -> str:
        """What is there, in a few words, unless it is nothing of note."""
        return ""

    def reach(self, unit: str) -> dict[str, str]:
        """The places in which the unit could end this phase, each with a word or two on how."""
        return {}

    def between(self, start: Point, end: Point) -> str:
        """The range, and the line of sight if the game has such a thing."""
        return f"range {self.grid.range(start, end)}."

    def place(self, text: str) -> Spot | None:
        """The place on the map that all of this text names."""
        text = re.sub(r"(?i)^(hex|square|the) ", "", " ".join(text[:100].split()))
        if (found := self.grid.parse(text)) and found[1]:
            return Spot(*found)
        keys = {key_of(text), key_of(f"the {text}")} - {""}
        return next((Spot(name, at) for name, at in self.landmarks.items() if key_of(name) in keys), None)

    def pointed(self, point: Point) -> Spot:
        """The place that a finger on the map is nearest to."""
        cell = self.grid.cell_of(point)
        return Spot(self.grid.name(cell), self.grid.centre(cell))

    def find(self, text: str, names: Names) -> Spot:
        """A place or a unit. An id, or a number that is a unit's name, comes before a place that looks the same."""
        text = text[:100].partition("·")[0].strip()
        is_unit = any(text.upper() == unit.upper() for unit in self.units)
        place = None if is_unit else self.place(text)
        if place and not (text.isdigit() and len(text) == 3):
            return place
        try:
            unit = names.one(text)
        except OrderError:
            # A town that is only in the draft is on the map under its hex, and has no name yet.
            if place := place or self.place(text):
                return place
            if off := self.grid.parse(text):
                raise OrderError(f"No unit is called {off[0]}, and the map runs from {self.grid.extent}.") from None
            raise
        return Spot(unit, self.units.get(unit), is_unit=True)

    def mentioned(self, order: str) -> Point | None:
        """Where an order's first named unit or place is. It is given without its own unit's id."""
        for word in re.findall(r"[\w.]+(?:,[\d.]+)?", order):
            if at := self.units.get(word) or (self.grid.parse(word) or ("", None))[1]:
                return at
        named = [name for name in self.landmarks if f" {name} " in f" {order} "]
        return self.landmarks[max(named, key=len)] if named else None

    def zoomed(self, scene: Scene, *points: Point) -> Scene:
        """The scene cropped to one place, or to the line between two."""
        if len(points) == 1:
            return replace(scene, focus=Box.around(points, self.grid.close_up), marks=(Mark("+", points[0]),))
        return replace(
            scene,
            focus=Box.around(points, self.grid.close_up / 2),
            lines=(*scene.lines, Line(points, Ink.PLAIN, Stroke.PLAN)),
            marks=tuple(Mark(letter, at) for letter, at in zip("AB", points, strict=True)),
        )

    def with_column(self, scene: Scene, column: int) -> Scene:
        """The scene with a line down one column, and wide enough to show it."""
        ends = tuple(self.grid.centre((column, row)) for row in (0, len(self.grid.rows) - 1))
        focus, x = scene.focus, ends[0][0]
        wider = Box(min(focus.left, x), focus.bottom, max(focus.right, x), focus.top)
        return replace(scene, focus=wider, lines=(*scene.lines, Line(ends, Ink.GOAL, Stroke.PLAN)))
