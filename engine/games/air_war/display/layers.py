"""What the map draws over the ground: towns, counters, flights, shots and the viewer's own plan."""

from collections.abc import Iterable
from itertools import groupby, pairwise

from msgspec.structs import replace

from engine.core.scene.maps import SIDE_INKS, Counter, Ink, Line, Look, Note, Shade, Stroke
from engine.games.air_war.display.silhouettes import GLYPHS
from engine.games.air_war.display.terrain import centre
from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.designs import Kind
from engine.games.air_war.model.flight import airspace, arc, distance, gates
from engine.games.air_war.model.ground import prepared
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.model.plan import Plan
from engine.games.air_war.model.view import View
from engine.games.air_war.rules.fire import MEDIUM, dice_at, reach_of
from engine.games.air_war.rules.forecast import forecast
from engine.games.air_war.rules.intents import route_of
from engine.games.air_war.rules.victory import town_points
from engine.geometry.hexes import Axial
from engine.geometry.table import Box, Point

MARGIN = 3
ZOOM_RADIUS = 8.5


class Layers:
    def __init__(self, view: View, plan: Plan) -> None:
        self.view, self.grid = view, view.battle.grid
        self.inks = dict(zip(view.battle.names, SIDE_INKS, strict=False))
        is_laying_out = view.stage is Stage.GROUND and view.side == view.battle.defender
        self.pieces = prepared(view, plan) if is_laying_out else view.pieces
        self.towns = [piece for piece in self.pieces.values() if piece.is_town]
        self.lines: list[Line] = []
        self.counters: list[Counter] = []
        self.notes: list[Note] = []
        self.shades: list[Shade] = []
        self._add_edges(plan, is_laying_out)
        self._add_towns()
        self._add_story()
        self._add_hidden()
        if view.is_active:
            self._add_plan(plan)
        self._add_intents(plan)

    def focus(self) -> Box:
        view = self.view
        if not all(view.flying(side) for side in view.battle.names):
            return self.grid.bounds
        points = [counter.at for counter in self.counters]
        points += [self._centre(town.at) for town in self.towns]
        return Box.around(points, MARGIN)

    def zoomed_on(self, unit: str) -> Box:
        """Shows where the unit can shoot, in place of the plan's arcs."""
        piece = self.pieces.get(unit) or self.view.own.hidden.get(unit)
        if piece is None or piece.status is Status.WAITING:
            return self.grid.bounds
        if piece.status is Status.IN_PLAY and not piece.is_town:
            self.shades = [shade for shade in self.shades if shade.ink is Ink.DANGER]
            # A gun's whole range would cover the picture.
            reach, meaning = (reach_of(piece.design), "front arc") if piece.flies else (MEDIUM, "medium range")
            self._shade(self._field_of_fire(piece, reach), self.inks[piece.side], f"{meaning} of {unit}")
        return Box.around([self._centre(piece.at)], ZOOM_RADIUS)

    def _centre(self, at: Axial) -> Point:
        return centre(self.grid, at)

    def _shade(self, places: Iterable[Axial], ink: Ink, meaning: str) -> None:
        shown = sorted(airspace(self.grid).intersection(places))
        self.shades.append(Shade(tuple(self.grid.corners(self.grid.from_axial(at)) for at in shown), ink, meaning))

    def _field_of_fire(self, piece: Piece, reach: int) -> list[Axial]:
        if piece.flies:
            return [(piece.at[0] + q, piece.at[1] + r) for q, r, _ in arc(piece.facing, reach)]
        return [at for at in airspace(self.grid) if distance(at, piece.at) <= reach]

    def _add_edges(self, plan: Plan, is_laying_out: bool) -> None:
        view, battle = self.view, self.view.battle
        if is_laying_out or (view.turn == 1 and view.stage is Stage.MOVEMENT):
            edge = plan.edge or view.edge
            for side, own in ((battle.defender, edge), (battle.attacker, edge.opposite)):
                if not view.flying(side):
                    self._shade(gates(self.grid, own), self.inks[side], f"{battle.names[side]} edge")

    def _add_towns(self) -> None:
        burning = [town.at for town in self.towns if town.damaged and town.status is Status.IN_PLAY]
        self._shade(burning, Ink.DANGER, "damaged")
        for town in self.towns:
            points = town_points(self.view, town)
            text = " ".join(filter(None, (town.name, f"+{points}" if points else "", "✸" * min(town.hits, 3))))
            ink = Ink.DANGER if points or town.hits else Ink.PLAIN
            self.notes.append(Note(text, self._centre(town.at), ink, radius=0.7))

    def _add_story(self) -> None:
        view = self.view
        for piece in self.pieces.values():
            # A wreck stays until both sides have had a movement phase in which to see it.
            is_fresh_wreck = piece.lost_in_turn + (view.stage is Stage.MOVEMENT) == view.turn and piece.lost_in_turn
            if not piece.is_town and (piece.status is Status.IN_PLAY or is_fresh_wreck):
                self.counters.append(self._counter(piece, Look.WRECK if is_fresh_wreck else Look.SOLID))
            # The side that is planning needs its next paths more than its last.
            if len(piece.trail) > 1 and not (view.is_active and piece.side == view.side):
                self._add_path(piece, Stroke.TRAIL)
        for shot in view.shots:
            if shot.start != shot.end and (shot.hit or not view.is_active):
                ends = self._centre(shot.start), self._centre(shot.end)
                self.lines.append(Line(ends, self.inks[shot.side], Stroke.HIT if shot.hit else Stroke.MISS))

    def _add_intents(self, plan: Plan) -> None:
        for unit, intent in plan.standing(self.view.own).intents.items():
            piece = self.pieces.get(unit)
            if piece and piece.status is Status.IN_PLAY and (route := route_of(self.view, intent)):
                points = tuple(self._centre(at) for at, _ in groupby([piece.at, *route]))
                if len(points) > 1:
                    self.lines.append(Line(points, self.inks[piece.side], Stroke.GUIDE))

    def _add_hidden(self) -> None:
        placed = (piece for piece in self.view.own.hidden.values() if piece.status is Status.IN_PLAY)
        self.counters += [replace(self._counter(piece, Look.GHOST), status="hidden") for piece in placed]

    def _add_path(self, piece: Piece, stroke: Stroke) -> None:
        ink = Ink.DANGER if piece.status is Status.WAITING and stroke is Stroke.PLAN else self.inks[piece.side]
        self.lines.append(Line(_rounded([self._centre(at) for at in piece.trail]), ink, stroke))

    def _counter(self, piece: Piece, look: Look, label: str | None = None) -> Counter:
        is_solid = look is Look.SOLID
        return Counter(
            piece.id if label is None else label,
            self._centre(piece.at),
            self.grid.heading(piece.facing) if piece.flies else None,
            GLYPHS[piece.design.silhouette if piece.flies else "gun"],
            self.inks[piece.side],
            look,
            hurt=piece.hits if is_solid else 0,
            status="D" if piece.disrupted and is_solid else "",
        )

    def _add_plan(self, plan: Plan) -> None:
        """Each aircraft's path, and its front arc at short range: where it ends, or where it is about to shoot."""
        view, ahead, arcs = self.view, forecast(self.view, plan), []
        for piece in ahead.pieces.values():
            if piece.side != view.side or not piece.flies:
                continue
            if len(piece.trail) > 1:
                self._add_path(piece, Stroke.PLAN)
                if piece.status is Status.IN_PLAY:
                    self.counters.append(
                        self._counter(piece, Look.GHOST, piece.id if piece.id in ahead.entries else "")
                    )
            shooter = piece if view.stage is Stage.MOVEMENT else view.pieces[piece.id]
            if shooter.status is Status.IN_PLAY and (piece.design.role == "fighters" or piece.id in plan.acts):
                arcs += self._field_of_fire(shooter, _best_range(piece))
        self._shade(arcs, self.inks[view.side], "front arcs at short range")
        for unit, target in ahead.targets.items():
            if view.pieces[unit].at != target.at:
                ends = self._centre(view.pieces[unit].at), self._centre(target.at)
                self.lines.append(Line(ends, Ink.DANGER, Stroke.FORECAST))


def _best_range(piece: Piece) -> int:
    return max(range(1, MEDIUM + 1), key=lambda hexes: (dice_at(piece.design, Kind.AIRCRAFT, hexes), hexes))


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
