"""The map: the last move, and the viewer's own plan for the next."""

import math
from collections.abc import Iterable, Iterator

from engine.core.reports.prose import counted
from engine.core.scene.maps import SIDE_INKS, Counter, Ink, Line, Note, Ruler, Scene, Stroke, Zone, key_for
from engine.games.full_thrust.display.arc_diagrams import BEARINGS
from engine.games.full_thrust.display.ordnance_marks import Mark, ordnance_marks, ring
from engine.games.full_thrust.display.plan_marks import plan_marks
from engine.games.full_thrust.display.ship_marks import is_crowded, outline, parade, ship_marks
from engine.games.full_thrust.model.arcs import ARC_NAMES, DEGREES_PER_POINT
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.fire import LONGEST_RANGE
from engine.games.full_thrust.model.fittings import SIX_ARCS
from engine.games.full_thrust.model.fleet_book.fighters import REACH, main_move
from engine.games.full_thrust.model.movement import place_text
from engine.games.full_thrust.model.plan import Plan
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.rules.phases import TITLES
from engine.geometry.table import Box, Point, advance

RULER = Ruler(12, "″", dial=("12", *(str(course) for course in range(1, 12))))
KEY = {Stroke.TRAIL: "wake", Stroke.FORECAST: "drift", Stroke.PLAN: "your plan"}
EXIT_DEPTH = 1.6
MARGIN = 3
ENGAGED = 24
ZOOM_RADIUS = 15


def draw(view: View, plan: Plan, zoom: str | None) -> Scene:
    chart = _Map(view, plan, zoom)
    focus = chart.focus()
    if zoom:
        focus = Box.around([chart.show_reach(zoom)], ZOOM_RADIUS)
    caption = f"Turn {view.turn} · {TITLES[view.step]}"
    return Scene(
        title=view.battle.title,
        caption=caption,
        alt_text=f"{view.battle.title}, {caption}. {chart.description()}",
        table=view.battle.table,
        focus=focus,
        ruler=RULER,
        sides=tuple((chart.inks[side], fleet.name) for side, fleet in view.battle.fleets.items()),
        key=key_for(KEY, chart.lines),
        zones=tuple(chart.zones()),
        lines=tuple(dict.fromkeys(chart.lines)),
        counters=tuple(dict.fromkeys(chart.counters)),
        notes=tuple(chart.notes),
        is_busy=is_crowded(view),
    )


class _Map:
    def __init__(self, view: View, plan: Plan, zoom: str | None) -> None:
        self.view, self.zoom = view, zoom
        self.inks = dict(zip(view.battle.fleets, SIDE_INKS, strict=False))
        self.places = {ship.id: ship.at for ship in view.ships.values()}
        self.lines: list[Line] = []
        self.counters: list[Counter] = []
        self.notes: list[Note] = []
        if view.step is Step.DEPLOY:
            self.places = view.own.formation | plan.places
            self._add_parades()
        self._add_story()
        self._add(outline(ship, ship.at, self.inks[ship.side], status="hidden") for ship in view.own.hidden.values())
        self._add(plan_marks(view, plan, self.inks))

    def _add(self, marks: Iterable[Mark]) -> None:
        for mark in marks:
            if isinstance(mark, Line):
                self.lines.append(mark)
            else:
                self.counters.append(mark)

    def focus(self) -> Box:
        if self.view.step is Step.DEPLOY or not self.counters:
            return self.view.battle.table
        far = self._stragglers()
        points = [counter.at for counter in self.counters if counter.at not in far]
        # The first half of a drift shows where it leads, and leaves the crop closer.
        points += [
            line.points[1] for line in self.lines if line.stroke is Stroke.FORECAST and line.points[0] not in far
        ]
        return Box.around(map(self.view.battle.table.nearest, points), MARGIN)

    def _stragglers(self) -> set[Point]:
        """While most ships are fighting, the places of those that are far from any enemy."""
        view = self.view
        enemies = {side: [enemy.at for enemy in view.enemies(side)] for side in view.battle.fleets}
        far = {ship.at for ship in view.afloat() if all(math.dist(ship.at, at) > ENGAGED for at in enemies[ship.side])}
        return far if 2 * len(far) < len(view.afloat()) else set()

    def zones(self) -> Iterator[Zone]:
        for side, fleet in self.view.battle.fleets.items():
            if fleet.zone and self.view.step is Step.DEPLOY:
                yield Zone(
                    fleet.zone,
                    self.inks[side],
                    "Your zone" if side == self.view.side else f"{fleet.name} deploys in secret",
                )
            if fleet.exit_edge:
                yield Zone(self.view.battle.table.strip(fleet.exit_edge, EXIT_DEPTH), Ink.GOAL, f"{fleet.name} exit")

    def show_reach(self, unit: str) -> Point:
        """Draw a ship's arcs and range bands, and say where the unit is."""
        if unit in self.view.missiles:
            return self.view.missiles[unit].at
        if unit in self.view.own.hidden:
            return self.view.own.hidden[unit].at
        if group := self.view.fighters.get(unit):
            at = group.at if group.is_flying else self.places.get(group.carrier, self.view.battle.table.centre)
            self.lines[:0] = [ring(at, radius, Ink.FAINT) for radius in (REACH, main_move(group))]
            return at
        at = self.places.get(unit, self.view.battle.table.centre)
        if unit in self.places and not self.view.ships[unit].fate:
            self._add_arcs(at, self.view.ships[unit].course * DEGREES_PER_POINT)
        return at

    def _add_arcs(self, at: Point, bow: float) -> None:
        arcs = BEARINGS[self.view.battle.edition]
        rays = [(at, advance(at, bow + angle + 180 / len(arcs), LONGEST_RANGE)) for angle in arcs.values()]
        self.lines[:0] = [ring(at, radius, Ink.FAINT) for radius in (6, 12, 24)]
        self.lines[:0] = [Line(points, Ink.FAINT, Stroke.GUIDE) for points in rays]
        for arc, angle in arcs.items():
            self.notes.append(Note(f"{SIX_ARCS.get(arc, ARC_NAMES[arc])} 12″", advance(at, bow + angle, 12), Ink.FAINT))

    def description(self) -> str:
        parts = []
        for side, fleet in self.view.battle.fleets.items():
            places = [self.places[ship.id] for ship in self.view.afloat(side) if ship.id in self.places]
            where = f" around {place_text(Box.around(places).centre)}" if places else ""
            missiles = f" and {counted(len(flying), 'missile')}" if (flying := self.view.flying(side)) else ""
            if groups := self.view.airborne(side):
                missiles = f" and {counted(len(groups), 'fighter group')} in flight"
            parts.append(f"{fleet.name} has {counted(len(self.view.afloat(side)), 'ship')}{where}{missiles}.")
        return " ".join(parts)

    def _add_parades(self) -> None:
        for side, fleet in self.view.battle.fleets.items():
            if fleet.zone and (ships := [ship for ship in self.view.afloat(side) if ship.id not in self.places]):
                self._add(parade(ships, fleet.zone, self.inks[side]))

    def _add_story(self) -> None:
        view = self.view
        for ship in view.ships.values():
            if ship.id in self.places and (not ship.fate or ship.wake):
                at, ink = self.places[ship.id], self.inks[ship.side]
                self._add(ship_marks(view, ship, at, ink, is_alone=ship.id == self.zoom))
        self._add(ordnance_marks(view, self.inks, self.zoom))
        for shot in view.shots:
            stroke = Stroke.HIT if shot.hit else Stroke.MISS
            self.lines.append(Line((shot.start, shot.end), self.inks[shot.side], stroke))
