"""The counters, lines and shading of one viewer's map."""

import collections
from collections.abc import Iterator

from engine.core.reports.prose import counted, listed
from engine.core.scene.maps import SIDE_INKS, Counter, Ink, Line, Look, Shade, Stroke, Zone
from engine.games.brigade.display.crop import crop
from engine.games.brigade.display.silhouettes import OLD_WRECKS, SYMBOLS, frontage
from engine.games.brigade.display.stacks import route_leaders, stacked
from engine.games.brigade.model.battle import HOLDING_RANGE
from engine.games.brigade.model.force import WEAPONS
from engine.games.brigade.model.intents import leaders_of
from engine.games.brigade.model.odds import DISPERSED
from engine.games.brigade.model.pieces import Piece, Stand, middle
from engine.games.brigade.model.plan import Plan, as_ordered
from engine.games.brigade.model.platoons import Arm
from engine.games.brigade.model.table.grid import SQUARE, square_of
from engine.games.brigade.model.view import View
from engine.games.brigade.rules.command import fires_dice
from engine.games.brigade.rules.modifiers import HALF_FRONT
from engine.geometry.shapes import Shape
from engine.geometry.table import Box, Point, advance

MARGIN = 5
CROWD = 12
"""With more stands than this, a side's map shows a company's like stands as one counter, unless it is zoomed."""
LABEL_LENGTH = 6


class Layers:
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
        return crop(Box.around(points, MARGIN), view.battle.table)

    def shades(self) -> Iterator[Shade]:
        view, force = self.view, self.force
        rings = tuple(Shape.circle(each.at, HOLDING_RANGE, 36).outline for each in view.battle.objectives)
        yield Shade(rings, Ink.GOAL, "objective")
        yield from beaten_zones([each.square for each in force.barrages])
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
        squares = collections.Counter(square_of(contact.at) for contact in view.spotted).most_common(8)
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
        for stand, *rest in stacked(shown, loaded) if stacks else ([stand] for stand in shown):
            label = (stand.company if rest else stand.id) + ("+" if stand.id in loaded else "")
            self._add(side, stand, label, f"×{len(rest) + 1}" if rest else "")
        for stand in self.force.on_table():
            if len(stand.trail) > 1:
                self.lines.append(Line((stand.trail[0], stand.at), ink, Stroke.TRAIL))
        for unit in (*self.force.hqs, *self.force.companies):
            movers = [stand for stand in self.force.members(unit) if stand.route and not stand.aboard]
            self.lines += [Line((stand.at, *_way_ahead(stand)), ink, Stroke.PLAN) for stand in route_leaders(movers)]
            self._add_intents(self.force.members(unit))

    def _add_intents(self, stands: list[Stand]) -> None:
        """Tie a company to the friend that it follows, or the contact that it keeps a range from."""
        for intent in dict.fromkeys(stand.intent for stand in stands if stand.intent and stand.intent.unit):
            contact = self.view.contacts.get(intent.unit)
            if others := [contact] if contact else [*leaders_of(self.force, intent)]:
                start = middle(stand for stand in stands if stand.intent == intent)
                self.lines.append(Line((start, middle(others)), self.inks[self.view.side], Stroke.GUIDE))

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


def _way_ahead(stand: Stand) -> tuple[Point, ...]:
    """For a patrol, that is one whole round."""
    beat = stand.intent.beat if stand.intent else ()
    return (*stand.route, *beat[: len(beat) - len(stand.route) + 1])


def beaten_zones(squares: list[Point]) -> Iterator[Shade]:
    if squares:
        yield Shade(tuple(map(_square, dict.fromkeys(squares))), Ink.DANGER, "beaten zone")


def _square(centre: Point) -> tuple[Point, ...]:
    return Shape.of_box(Box.around([centre], SQUARE / 2)).outline
