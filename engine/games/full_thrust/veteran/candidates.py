"""What the veteran weighs: every order for each ship of a small fleet, and a few for each class of a large one."""

from collections import defaultdict
from collections.abc import Mapping

from msgspec import Struct

from engine.games.full_thrust.computer.movement import wary_lookout
from engine.games.full_thrust.computer.roles import Role
from engine.games.full_thrust.model.movement import helms_to_weigh, move_of, nearest_legal
from engine.games.full_thrust.model.plan import Helm
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.veteran.scripts import Script, steer
from engine.games.full_thrust.veteran.sketch import Piece

SMALL_FLEET = 4
SPARE_TURNS = 2
SCRIPTS = {
    Role.FIGHT: Script.CLOSE,
    Role.GUARD: Script.CLOSE,
    Role.CARRY: Script.STAND_OFF,
    Role.RUN: Script.RUN,
    Role.BREAK_OFF: Script.FLEE,
}
SWERVES = (Helm(-8, 0), Helm(8, 0), Helm(0, 8), Helm(0, -8), Helm(-1, 8), Helm(1, 8))
"""Each is cut down to what a ship can do."""


class Manoeuvre(Struct, frozen=True):
    helms: tuple[tuple[str, Helm], ...]
    """This turn's order for each ship of the group."""
    script: Script
    """How they fly after that."""


class Shortlist:
    def __init__(self, view: View, pieces: list[Piece], enemies: list[Piece], roles: Mapping[str, Role]) -> None:
        self._view, self._enemies, self._roles = view, enemies, roles
        self._is_small = len(pieces) <= SMALL_FLEET
        self._lookouts = {piece.fit.ship.id: wary_lookout(view, piece.fit.ship) for piece in pieces}
        self.groups: dict[str, list[Piece]] = defaultdict(list)
        for piece in sorted(pieces, key=lambda piece: -piece.fit.ship.design.mass):
            ship = piece.fit.ship
            kind = (
                "convoy"
                if piece.fit.runs
                else f"{ship.design.hull_class[0]} {ship.design.thrust} {roles[ship.id].name}"
            )
            self.groups[ship.id if self._is_small else kind].append(piece)

    def for_group(self, group: list[Piece], usual: Mapping[str, Helm]) -> list[Manoeuvre]:
        """The regular player's orders come first."""
        view, first = self._view, group[0]
        script = SCRIPTS[self._roles[first.fit.ship.id]]
        found = [Manoeuvre(tuple((each.fit.ship.id, usual[each.fit.ship.id]) for each in group), script)]
        if first.fit.runs and not all(_has_time_to_spare(view, each.fit.ship) for each in group):
            return found
        found += [self.by_script(group, each, usual) for each in self.scripts_for(group)]
        for helm in helms_to_weigh(view, first.fit.ship) if self._is_small else SWERVES:
            found.append(
                self._safely(group, [nearest_legal(view, each.fit.ship, helm) for each in group], script, usual)
            )
        return list(dict.fromkeys(found))

    def scripts_for(self, group: list[Piece]) -> list[Script]:
        if group[0].fit.runs:
            return [Script.RUN, Script.HOLD]
        way_out = Script.RUN if self._view.fleet.exit_edge else Script.FLEE
        return [Script.CLOSE, Script.RUSH, Script.STAND_OFF, Script.HOLD, way_out]

    def by_script(self, group: list[Piece], script: Script, usual: Mapping[str, Helm]) -> Manoeuvre:
        helms = [Helm(*steer(each, script, self._enemies, self._view.battle.table)) for each in group]
        return self._safely(group, helms, script, usual)

    def _safely(self, group: list[Piece], helms: list[Helm], script: Script, usual: Mapping[str, Helm]) -> Manoeuvre:
        """A ship that the order might take off the table keeps the regular player's."""
        orders = []
        for ship, helm in zip((each.fit.ship for each in group), helms, strict=True):
            is_doomed = self._lookouts[ship.id].is_doomed(move_of(self._view, ship, helm))
            orders.append((ship.id, usual[ship.id] if is_doomed else helm))
        return Manoeuvre(tuple(orders), script)


def _has_time_to_spare(view: View, ship: Ship) -> bool:
    """Whether it could still reach its exit from a standstill, a little later."""
    turns, edge = range(1, view.battle.turn_limit - view.turn - SPARE_TURNS + 1), view.fleet.exit_edge
    reach = sum(min(view.speed_limit(ship), ship.thrust * turn) for turn in turns)
    return edge is None or reach > view.battle.table.clearance(ship.at, edge)
