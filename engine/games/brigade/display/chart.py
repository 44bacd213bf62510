"""The map: what the viewer has found, the last turn's moves and fire, and the viewer's own plan."""

import math
from collections import Counter as Tally
from collections import defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from engine.core.reports.prose import counted, listed
from engine.core.scene.maps import SIDE_INKS, Counter, Ink, Line, Look, Note, Ruler, Scene, Shade, Stroke, Zone, key_for
from engine.games.brigade.display.survey import fields_of_view, terrain_of
from engine.games.brigade.display.symbols import OLD_WRECKS, SYMBOLS, frontage
from engine.games.brigade.fires import WEAPONS, fires_dice
from engine.games.brigade.grid import SQUARE, square_of
from engine.games.brigade.modifiers import HALF_FRONT
from engine.games.brigade.odds import DISPERSED
from engine.games.brigade.plan import Plan, as_ordered
from engine.games.brigade.platoons import Arm
from engine.games.brigade.secrecy import view_of
from engine.games.brigade.state import Common, Piece, Stand, State, View, middle, nearest
from engine.games.brigade.victory import HOLDING_RANGE
from engine.geometry.shapes import Shape
from engine.geometry.table import Box, Point, advance, within

RULER = Ruler(SQUARE, " cm", lettered=True)
KEY = {Stroke.TRAIL: "moved", Stroke.PLAN: "route", Stroke.HIT: "hit", Stroke.MISS: "miss"}
MARGIN = 5
CROP = 6 * SQUARE, 4 * SQUARE
"""The smallest, across and up."""
CROP_STEP = 2 * SQUARE
CROWD = 12
"""With more stands than this, a side's map shows a company's like stands as one counter, unless it is zoomed."""
SAME_PLACE = 6
SAME_ROUTE = 9
ZOOM_RADIUS = 28
LABEL_LENGTH = 6


def draw(view: View, plan: Plan, zoom: str | None) -> Scene:
    chart, battle = _Chart(view, plan, stacks=not zoom), view.battle
    focus = Box.around([chart.show_reach(zoom)], ZOOM_RADIUS) if zoom else chart.focus()
    caption = "Game over" if view.is_over else f"Turn {view.turn} of {battle.turn_limit}"
    caption += " · night" * battle.options.night + ("" if view.side else " · public map")
    return Scene(
        title=battle.title,
        caption=caption,
        alt_text=f"{battle.title}, {caption}. {chart.description()}",
        table=battle.table,
        focus=focus,
        ruler=RULER,
        terrain=terrain_of(battle),
        seen=fields_of_view(battle, chart.force.on_table()) if view.side else None,
        shades=tuple(shade for shade in chart.shades() if shade.outlines),
        sides=tuple((chart.inks[side], army.name) for side, army in battle.armies.items()),
        key=key_for(KEY, chart.lines),
        zones=tuple(chart.zones()),
        lines=tuple(chart.lines),
        counters=tuple(chart.counters),
        notes=tuple(Note(f"{each.name} ({each.points})", each.at, Ink.GOAL) for each in battle.objectives),
    )


def draw_unveiled(state: State) -> Scene:
    """Both sides' own maps in one, with no contacts and no fog."""
    charts = [_Chart(replace(view_of(state, side), contacts={}, common=Common()), Plan()) for side in state.forces]
    public = _Chart(view_of(state, None), Plan())
    barrages = {each.square for force in state.forces.values() for each in force.barrages}
    scene = draw(public.view, Plan(), None)
    caption = scene.caption.replace("public map", "all revealed")
    strengths = (
        f"{army.name} has {counted(len(state.forces[side].living()), 'stand')}"
        for side, army in state.battle.armies.items()
    )
    lines = tuple(line for chart in (*charts, public) for line in chart.lines)
    return replace(
        scene,
        caption=caption,
        alt_text=f"{scene.title}, {caption}. {listed(strengths)}.",
        focus=scene.table,
        shades=(*scene.shades, *_beaten_zones(sorted(barrages))),
        key=key_for(KEY, lines),
        lines=lines,
        counters=tuple(counter for chart in charts for counter in chart.counters),
    )


class _Chart:
    def __init__(self, view: View, plan: Plan, *, stacks: bool = False) -> None:
        self.view, self.force = view, as_ordered(view, plan)
        self.inks = dict(zip(view.battle.armies, SIDE_INKS, strict=False))
        self.lines: list[Line] = []
        self.counters: list[Counter] = []
        if view.side:
            self._add_own_force(stacks=stacks and len(self.force.on_table()) > CROWD)
            self._add_contacts()
        else:
            self._add_open_fighting()
        for shot in (*view.common.shots, *view.force.shots):
            self.lines.append(
                Line((shot.start, shot.end), self.inks[shot.side], Stroke.HIT if shot.hit else Stroke.MISS)
            )

    def focus(self) -> Box:
        """Until something has been found, the enemy may come from anywhere, so the whole table is shown."""
        view = self.view
        if not (view.contacts or view.common.shots):
            return view.battle.table
        # An HQ far in the rear should not hold the crop open.
        points = [each.at for each in self.counters if each.label and each.label not in view.force.hqs]
        points += [each.at for each in view.battle.objectives] + [each.square for each in view.force.barrages]
        points += [end for shot in (*view.common.shots, *view.force.shots) for end in (shot.start, shot.end)]
        points += [point for line in self.lines if line.stroke is Stroke.PLAN for point in line.points[1:]]
        return _crop(Box.around(points, MARGIN), view.battle.table)

    def shades(self) -> Iterator[Shade]:
        view, force = self.view, self.force
        rings = tuple(Shape.circle(each.at, HOLDING_RANGE, 36).outline for each in view.battle.objectives)
        yield Shade(rings, Ink.GOAL, "objective")
        yield from _beaten_zones([each.square for each in force.barrages])
        if view.side:
            calls = (hq.call for hq in force.hqs.values() if hq.call.task in WEAPONS and fires_dice(force, hq))
            squares = dict.fromkeys(call.square for call in calls if call.square)
            yield Shade(tuple(map(_square, squares)), self.inks[view.side], "your fire plan")
            fronts = (frontage([each for each in force.members(unit) if not each.aboard]) for unit in force.companies)
            yield Shade(tuple(filter(None, fronts)), self.inks[view.side], "frontage")

    def zones(self) -> Iterator[Zone]:
        for side, army in self.view.battle.armies.items():
            if army.zone and self.view.turn == 1:
                label = "Your zone" if side == self.view.side else f"{army.name} deploys in secret"
                yield Zone(army.zone, self.inks[side], label)

    def show_reach(self, unit: str) -> Point:
        """Draw the front arc of each of the unit's stands, out to its longest range, and say where the unit is."""
        own = [stand for stand in self.force.stands.values() if unit in (stand.id, stand.company)]
        own = own or [stand for stand in self.force.on_table() if stand.hq == unit]
        pieces: list[Piece] = [self.view.contacts[unit]] if unit in self.view.contacts else [*own]
        for piece in pieces:
            if not piece.is_dispersed and (reach := max(piece.platoon.range)):
                arc = (
                    advance(piece.at, piece.heading + angle, reach) for angle in range(-HALF_FRONT, HALF_FRONT + 1, 6)
                )
                self.lines.insert(0, Line((piece.at, *arc, piece.at), Ink.PLAIN, Stroke.GUIDE))
        return middle(pieces) if pieces else self.view.battle.table.centre

    def description(self) -> str:
        view = self.view
        if not view.side:
            fights = listed(dict.fromkeys(square_of(shot.end) for shot in view.common.shots[:20]))
            return (
                f"Fire fell on {fights}." if fights else "The ground, with no stands shown: each side has its own map."
            )
        squares = Tally(square_of(contact.at) for contact in view.spotted).most_common(8)
        enemy = listed(f"{count} in {square}" for square, count in squares) or "none"
        return f"You have {counted(len(self.force.living()), 'stand')}. Contacts in sight: {enemy}."

    def _add(self, side: str, piece: Piece, label: str, status: str = "", look: Look = Look.SOLID) -> None:
        glyph, ink = SYMBOLS[piece.platoon.arm], self.inks[side]
        if piece.is_dispersed:
            # Old wrecks are small and unlabelled, and give way to the living.
            label, glyph = (label, glyph) if piece.hurt else ("", OLD_WRECKS[piece.platoon.arm])
            self.counters.append(Counter(label, piece.at, None, glyph, ink, Look.WRECK))
            return
        health = 1 - piece.damage / DISPERSED if piece.damage else None
        self.counters.append(Counter(label, piece.at, piece.heading, glyph, ink, look, health, piece.hurt, status))

    def _add_own_force(self, *, stacks: bool) -> None:
        side, ink = self.view.side, self.inks[self.view.side]
        loaded = {stand.carrier for stand in self.force.living() if stand.aboard}
        shown = [stand for stand in self.force.stands.values() if not stand.aboard]
        for stand, *rest in _stacks(shown, loaded) if stacks else ([stand] for stand in shown):
            label = (stand.company if rest else stand.id) + "+" * (stand.id in loaded)
            self._add(side, stand, label, f"×{len(rest) + 1}" if rest else "")
        for stand in self.force.on_table():
            if len(stand.trail) > 1:
                self.lines.append(Line((stand.trail[0], stand.at), ink, Stroke.TRAIL))
        for unit in (*self.force.hqs, *self.force.companies):
            movers = [stand for stand in self.force.members(unit) if stand.route and not stand.aboard]
            self.lines += [Line((stand.at, *stand.route), ink, Stroke.PLAN) for stand in _pathfinders(movers)]

    def _add_contacts(self) -> None:
        enemy = self.view.battle.enemy_of(self.view.side)
        for contact in self.view.contacts.values():
            if contact.spotted:
                self._add(enemy, contact, contact.id)
            else:
                self._add(enemy, contact, contact.id, f"t{contact.turn}", Look.GHOST)

    def _add_open_fighting(self) -> None:
        common = self.view.common
        for piece in (*common.wrecks, *(piece for piece in common.pieces if not piece.is_dispersed)):
            self._add(
                piece.side, piece, "Inf" if piece.platoon.arm is Arm.INFANTRY else piece.platoon.name[:LABEL_LENGTH]
            )


def _beaten_zones(squares: list[Point]) -> Iterator[Shade]:
    if squares:
        yield Shade(tuple(map(_square, dict.fromkeys(squares))), Ink.DANGER, "beaten zone")


def _stacks(stands: list[Stand], loaded: set[str]) -> Iterator[list[Stand]]:
    """A company's unharmed stands of one arm that are together, the middle one first. Any other stand is alone."""
    alike: dict[object, list[Stand]] = defaultdict(list)
    for stand in stands:
        kind = stand.id if stand.damage or stand.hurt else (stand.company, stand.platoon.arm, stand.id in loaded)
        alike[kind].append(stand)
    for group in alike.values():
        centre = nearest(middle(group), group) or group[0]
        yield [centre, *(each for each in group if each is not centre and within(each.at, centre.at, SAME_PLACE))]
        yield from ([each] for each in group if not within(each.at, centre.at, SAME_PLACE))


def _pathfinders(movers: list[Stand]) -> list[Stand]:
    """One arrow does for all the stands of a company that go the same way, and it starts from their middle."""
    chosen: list[Stand] = []
    for stand in sorted(movers, key=lambda each: math.dist(each.at, middle(movers))):
        paths = ((other.at, *other.route) for other in chosen if len(other.route) == len(stand.route))
        if not any(max(map(math.dist, path, (stand.at, *stand.route))) <= SAME_ROUTE for path in paths):
            chosen.append(stand)
    return chosen


def _crop(area: Box, table: Box) -> Box:
    """A few fixed windows, so that the map holds still from turn to turn and its ground need not be drawn again."""
    left, right = _window(area.left, area.right, table.width, CROP[0])
    bottom, top = _window(area.bottom, area.top, table.height, CROP[1])
    return Box(left, bottom, right, top)


def _window(low: float, high: float, whole: float, least: float) -> tuple[float, float]:
    low, high = max(low, 0), min(high, whole)
    for size in range(int(least), int(whole), CROP_STEP):
        start = min(max(round((low + high - size) / 2 / SQUARE) * SQUARE, 0), whole - size)
        if start <= low and high <= start + size:
            return start, start + size
    return 0, whole


def _square(centre: Point) -> tuple[Point, ...]:
    return Shape.of_box(Box.around([centre], SQUARE / 2)).outline
