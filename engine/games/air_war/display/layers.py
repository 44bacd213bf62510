"""What the map draws over the ground for everyone: towns, counters and the last flights."""

from collections.abc import Iterable
from itertools import pairwise

from msgspec.structs import replace

from engine.core.scene.maps import SIDE_INKS, Counter, Ink, Line, Look, Note, Shade, Stroke
from engine.games.air_war.display.markings import MARKINGS
from engine.games.air_war.display.silhouettes import FIRE, GUN, aircraft_glyph
from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.flight import airspace, distance
from engine.games.air_war.model.ground import prepared
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.model.plan import Plan
from engine.games.air_war.model.view import View
from engine.games.air_war.rules.fire import MEDIUM
from engine.games.air_war.rules.victory import town_points
from engine.geometry.hexes import Axial
from engine.geometry.table import Point


class Layers:
    def __init__(self, view: View, plan: Plan) -> None:
        self.view, self.grid, self.centre = view, view.battle.grid, view.battle.centre
        self.inks = dict(zip(view.battle.names, SIDE_INKS, strict=False))
        self.is_laying_out = view.stage is Stage.GROUND and view.side == view.battle.defender
        self.pieces = prepared(view, plan) if self.is_laying_out else view.pieces
        self.towns = [piece for piece in self.pieces.values() if piece.is_town]
        self.flying = [piece for piece in self.pieces.values() if piece.flies and piece.status is Status.IN_PLAY]
        self.lines: list[Line] = []
        self.counters: list[Counter] = []
        self.notes: list[Note] = []
        self.shades: list[Shade] = []
        self.numbered: set[Axial] = set()
        self._add_towns()
        self._add_units()

    def nearest_enemy(self, piece: Piece) -> float:
        """In hexes, to an aircraft."""
        gaps = (distance(piece.at, other.at) for other in self.flying if other.side != piece.side)
        return min(gaps, default=float("inf"))

    def shade(self, places: Iterable[Axial], ink: Ink, meaning: str) -> None:
        if shown := sorted(airspace(self.grid).intersection(places)):
            self.shades.append(Shade(tuple(self.grid.corners(self.grid.from_axial(at)) for at in shown), ink, meaning))

    def add_path(self, piece: Piece, stroke: Stroke) -> None:
        ink = Ink.DANGER if piece.status is Status.WAITING and stroke is Stroke.PLAN else self.inks[piece.side]
        self.lines.append(Line(_rounded([self.centre(at) for at in piece.trail]), ink, stroke))

    def counter(self, piece: Piece, look: Look) -> Counter:
        """Aircraft are drawn as a formation only while they are unhurt and clear of the enemy. A badge needs room."""
        marking, is_solid = self.view.battle.forces[piece.side].marking, look is Look.SOLID
        in_formation = piece.flies and not (piece.hits or piece.disrupted) and self.nearest_enemy(piece) > MEDIUM
        is_crowded = any(other.id != piece.id and distance(piece.at, other.at) <= 1 for other in self.flying)
        return Counter(
            piece.id,
            self.centre(piece.at),
            self.grid.heading(piece.facing) if piece.flies else None,
            aircraft_glyph(piece.design.silhouette, marking) if piece.flies else GUN,
            self.inks[piece.side],
            look,
            hurt=piece.hits if is_solid else 0,
            status="D" if piece.disrupted and is_solid else "",
            group=piece.design.code if in_formation else "",
            badge=MARKINGS[marking] if marking and piece.flies and not is_crowded else None,
        )

    def _add_towns(self) -> None:
        for town in self.towns:
            points = town_points(self.view, town)
            text = " ".join(filter(None, (town.name, f"+{points}" if points else "", "✸" * min(town.hits, 3))))
            ink = Ink.DANGER if points or town.hits else Ink.PLAIN
            is_burning = town.damaged and town.status is Status.IN_PLAY
            self.notes.append(Note(text, self.centre(town.at), ink, radius=0.5 if is_burning else 0))
            if is_burning:
                self.counters.append(Counter("", self.centre(town.at), None, FIRE, Ink.DANGER, Look.BARE))

    def _add_units(self) -> None:
        view = self.view
        for piece in self.pieces.values():
            # A wreck stays until both sides have had a movement phase in which to see it.
            is_fresh_wreck = piece.lost_in_turn + (view.stage is Stage.MOVEMENT) == view.turn and piece.lost_in_turn
            if not piece.is_town and (piece.status is Status.IN_PLAY or is_fresh_wreck):
                self.counters.append(self.counter(piece, Look.WRECK if is_fresh_wreck else Look.SOLID))
            # The side that is planning needs its next paths more than its last.
            if len(piece.trail) > 1 and not (view.is_active and piece.side == view.side):
                self.add_path(piece, Stroke.TRAIL)
        placed = (piece for piece in view.own.hidden.values() if piece.status is Status.IN_PLAY)
        self.counters += [replace(self.counter(piece, Look.GHOST), status="hidden") for piece in placed]


def _rounded(points: list[Point]) -> tuple[Point, ...]:
    """The same path with its corners cut twice, so that turns look flown."""
    for _ in range(2):
        cuts = [
            (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)
            for (x0, y0), (x1, y1) in pairwise(points)
            for share in (0.25, 0.75)
        ]
        points = [points[0], *cuts[1:-1], points[-1]]
    return tuple(points)
