"""The map: the ground as the viewer knows it, the last moves, and the viewer's own plan."""

from collections.abc import Iterator

from engine.core.scene.maps import SIDE_INKS, Counter, Ink, Line, Look, Note, Ruler, Scene, Shade, Stroke, Zone, key_for
from engine.games.battletech.display.ground import terrain_of
from engine.games.battletech.display.reach import nameable, reach_of
from engine.games.battletech.display.silhouettes import glyph_of
from engine.games.battletech.model.ambush import is_hiding, springs
from engine.games.battletech.model.board import COMPASS, GRID, label
from engine.games.battletech.model.combat.pilot_choices import volley_of
from engine.games.battletech.model.mech import Mech, Mode, Status
from engine.games.battletech.model.movement.forecast import at_the_start
from engine.games.battletech.model.movement.intents import past_waypoints
from engine.games.battletech.model.movement.paths import Path
from engine.games.battletech.model.plan import STAY, Attack, Move, Plan
from engine.games.battletech.model.river import known_board
from engine.games.battletech.model.terrain.structures import whereabouts
from engine.games.battletech.model.view import HEAT_LIMIT, TITLES, Step, View
from engine.games.battletech.orders.echo.preview import outlook
from engine.geometry.hexes import Hex
from engine.geometry.table import Box, Point

KEY = {Stroke.TRAIL: "move", Stroke.PLAN: "your plan", Stroke.FORECAST: "later turns"}
REACH = {Mode.WALK: Ink.NEAR_REACH, Mode.RUN: Ink.FAR_REACH, Mode.JUMP: Ink.JUMP_REACH}
_LAYER_MARKS = {"on the roof": "roof", "inside the building": "in", "under the bridge": "under"}
MARGIN = 2.4
"""Round all that is shown: room for a counter and its label."""
ZOOM_RADIUS = 7.0
LAST_TURNS = 4
"""Objectives count only at the end, so the crop reaches out to them in the first turn and these."""


def draw(view: View, plan: Plan, zoom: str | None) -> Scene:
    overlay = _Overlay(view, plan)
    board = known_board(view, plan.hideout) if plan.hideout else view.board
    focus = overlay.show_reach(zoom) if zoom else overlay.show_all()
    caption = f"Turn {view.turn} · {TITLES[view.step]}"
    return Scene(
        title=view.battle.title,
        caption=caption,
        alt_text=f"{view.battle.title}, {caption}. {overlay.description()}"[:1000],
        table=_squared(board.grid.bounds),
        focus=focus,
        ruler=Ruler(3, "hexes"),
        terrain=terrain_of(board),
        shades=tuple(overlay.shades),
        sides=tuple((overlay.inks[side], name) for side, name in view.battle.sides.items()),
        key=key_for(KEY, overlay.lines),
        zones=tuple(overlay.zones()),
        lines=tuple(overlay.lines),
        counters=tuple(overlay.counters),
        numbered=tuple(map(GRID.centre, overlay.numbered)),
        notes=tuple(
            Note(f"{goal.points} points", GRID.centre(goal.place), Ink.GOAL, 1) for goal in view.battle.objectives
        ),
    )


def _squared(bounds: Box) -> Box:
    """A tall map gets margins at its sides. Stretched to the picture's width it would make too heavy a file."""
    margin = max(0, bounds.height - bounds.width) / 2
    return Box(bounds.left - margin, bounds.bottom, bounds.right + margin, bounds.top)


class _Overlay:
    def __init__(self, view: View, plan: Plan) -> None:
        self.view, self.plan = view, plan
        self.start = at_the_start(view, plan)
        self.inks = dict(zip(view.battle.sides, SIDE_INKS, strict=False))
        self.lines: list[Line] = []
        self.counters: list[Counter] = []
        self.shades: list[Shade] = []
        self.numbered: list[Hex] = []
        self.points: list[Point] = []
        """What the picture must include."""
        self._add_story()
        if goals := [goal.place for goal in view.battle.objectives]:
            if view.turn == 1 or view.battle.turn_limit - view.turn < LAST_TURNS:
                self.points += map(GRID.centre, goals)
            self.shades.append(Shade(tuple(map(GRID.corners, goals)), Ink.GOAL))
        if view.side and view.step is not Step.OVER:
            self._add_plan()

    def show_all(self) -> Box:
        """Every 'Mech with this turn's move and its plan, and the way to the exit."""
        view, bounds = self.view, self.view.board.grid.bounds
        self.numbered = nameable(self.start, self.plan)
        if view.step is Step.PREPARE and is_hiding(view):
            return Box.around([*map(GRID.centre, self.numbered)], MARGIN)
        if not self.points or (view.step is Step.PREPARE and not view.side):
            return bounds
        way_out = view.battle.breakthrough
        exits = [GRID.centre((way_out.columns[1], 1))] if way_out and view.active(way_out.side) else []
        entries = map(GRID.centre, self.numbered if view.step is Step.PREPARE else ())
        starts = (GRID.centre(mech.trail[0]) for mech in view.active() if mech.trail and mech.now.moved)
        plans = (point for line in self.lines if line.stroke is Stroke.PLAN for point in line.points)
        return Box.around([*self.points, *starts, *plans, *exits, *entries], MARGIN)

    def show_reach(self, unit: str) -> Box:
        """Shade where a 'Mech could move: this turn, or if it has moved, the next."""
        mech = self.start.mech(unit)
        if not mech.is_active:
            place = self._lair() if mech.status is Status.HIDDEN else mech.at
            return Box.around([GRID.centre(place)], ZOOM_RADIUS) if place else self.show_all()
        modes = reach_of(self.start, mech)
        self.numbered = list(modes)
        for mode, ink in REACH.items():
            if outlines := tuple(GRID.corners(place) for place, each in modes.items() if each is mode):
                is_first = not any(shade.meaning for shade in self.shades)
                self.shades.append(Shade(outlines, ink, f"{mode}{' next turn' if mech.now.moved and is_first else ''}"))
        around = Box.around([GRID.centre(mech.at)], ZOOM_RADIUS - 1)
        return Box.around([(around.left, around.bottom), (around.right, around.top), *map(GRID.centre, modes)], 1.2)

    def zones(self) -> Iterator[Zone]:
        battle = self.view.battle
        if way_out := battle.breakthrough:
            first, last = way_out.columns
            yield Zone(
                Box(1.5 * first - 1.5, -1.75, 1.5 * last + 0.5, 0), Ink.GOAL, f"{battle.sides[way_out.side]} exit"
            )
        if battle.ambush and self.view.ambusher:
            (first, last), west = battle.ambush.corridor, battle.ambush.west_area
            top, bottom = GRID.centre((1, first))[1] + 0.87, GRID.centre((2, last))[1] - 0.87
            ink = self.inks[battle.enemy_of(battle.ambush.side)]
            yield Zone(Box(1.5 * west + 0.25, bottom, self.view.board.grid.bounds.right, top), ink, "Line of march")

    def description(self) -> str:
        goals = (f" {goal.at} is worth {goal.points} points." for goal in self.view.battle.objectives)
        return " ".join(
            f"{mech.name} ({mech.id}, {self.view.battle.sides[mech.side]}) is {'prone ' if mech.prone else ''}"
            f"in {label(mech.at)}, facing {COMPASS[mech.facing]}."
            for mech in self.start.active()
        ) + "".join(goals)

    def _lair(self) -> Hex | None:
        return (self.plan.hideout or self.view.own.hideout) if is_hiding(self.view) else None

    def _add_story(self) -> None:
        for mech in self.start.mechs.values():
            ink = self.inks[mech.side]
            if len(mech.trail) > 1:
                trail = (mech.trail[0], mech.trail[-1]) if mech.now.mode is Mode.JUMP else mech.trail
                self._add_line(trail, ink, Stroke.TRAIL)
            if mech.is_active:
                self._add_counter(mech, mech.at, Look.SOLID)
            elif mech.status is Status.DESTROYED and not self.start.holder(mech.at):
                self._add_counter(mech, mech.at, Look.WRECK)
            elif mech.status is Status.HIDDEN and (hideout := self._lair()):
                self._add_counter(mech, hideout, Look.GHOST)
            elif mech.status is Status.HELD and not self.start.holder(mech.at):
                self._add_counter(mech, mech.at, Look.GHOST)
        for shot in self.view.tracers:
            self._add_line((shot.start, shot.end), self.inks[shot.side], Stroke.HIT if shot.hit else Stroke.MISS)

    def _add_plan(self) -> None:
        view, plan, ink = self.view, self.plan, self.inks[self.view.side]
        later, paths = outlook(view, plan)
        for unit, path in paths.items():
            start, after = self._lair() or self.start.mechs[unit].at, later.mechs[unit]
            strides = path.strides[-1:] if path.mode is Mode.JUMP else path.strides
            self._add_line([start, *(stride.at for stride in strides)], ink, Stroke.PLAN)
            move = (view.own.moves | plan.moves).get(unit, STAY)
            self._add_line([after.at, *_onward(later, start, move, path)], ink, Stroke.FORECAST)
            if after.at != start and after.is_active and not self.start.holder(after.at):
                self.points.append(at := GRID.centre(after.at))
                self.counters.append(Counter("", at, 60 * after.facing, glyph_of(after), ink, Look.GHOST))
        if view.step is Step.COMBAT or springs(view, plan):
            for mech in later.active(view.side):
                attack = plan.attacks.get(mech.id, Attack())
                volley = volley_of(later, mech, attack, view.own.amended(plan))
                for target in dict.fromkeys(shot.target for shot in volley.shots):
                    self._add_line((mech.at, attack.site or later.mechs[target].at), ink, Stroke.PLAN)

    def _add_line(self, hexes: list[Hex] | tuple[Hex, ...], ink: Ink, stroke: Stroke) -> None:
        places = [place for place, before in zip(hexes, (None, *hexes), strict=False) if place != before]
        if len(places) > 1:
            self.lines.append(Line(tuple(map(GRID.centre, places)), ink, stroke))

    def _add_counter(self, mech: Mech, place: Hex, look: Look) -> None:
        at, is_solid = GRID.centre(place), look is Look.SOLID
        if look is not Look.WRECK:
            self.points.append(at)
        self.counters.append(
            Counter(
                mech.id,
                at,
                60 * mech.facing if is_solid else None,
                glyph_of(mech),
                self.inks[mech.side],
                look,
                mech.health if is_solid else None,
                mech.hurt,
                _status(self.view, mech) if is_solid else ("hidden" if look is Look.GHOST else ""),
            )
        )


def _status(view: View, mech: Mech) -> str:
    """The worst of what hampers it."""
    if mech.is_immobile:
        return "KO" if mech.knocked_out else "off"
    marks = {"stuck": mech.stuck, "prone": mech.prone, f"{mech.heat}°": mech.heat > HEAT_LIMIT, "wdr": mech.withdrawing}
    return next((mark for mark, holds in marks.items() if holds), _LAYER_MARKS.get(whereabouts(view, mech), ""))


def _onward(later: View, start: Hex, move: Move, path: Path) -> list[Hex]:
    """Where a standing order leads after this turn."""
    if move.station:
        other = later.mechs.get(move.station.unit)
        return [other.at] if other and other.is_active and move.station.most else []
    rest = past_waypoints(move, [start, *(stride.at for stride in (*path.strides, *path.onward))])
    return [*(stride.at for stride in path.onward), *((*rest.via, rest.to) if move.via and rest.to else ())]
