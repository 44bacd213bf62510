"""What the veteran weighs: a few moves for each ship, or for each class of a large fleet."""

from collections import defaultdict
from collections.abc import Mapping

from msgspec import Struct

from engine.games.full_thrust.computer.movement import wary_lookout
from engine.games.full_thrust.computer.roles import Role, roles_of
from engine.games.full_thrust.model.fleet_book.salvoes import marker_reach
from engine.games.full_thrust.model.missiles import STRIKE_RANGE
from engine.games.full_thrust.model.movement import helms_to_weigh, move_of, nearest_legal
from engine.games.full_thrust.model.plan import Helm
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.veteran.rollout import Orders
from engine.games.full_thrust.veteran.scripts import Script, next_pose
from engine.games.full_thrust.veteran.sketch import Piece, Pose, dice_on, pose_of

SMALL_FLEET = 20
"""In a larger one, ships of a class take the same kind of move."""
MOVES_A_FLEET, MOST_MOVES = 120, 40
"""How many of the best moves for this turn's fire are tried, among all its ships and for any one."""
SPREAD = 10
"""In inches. The fewer moves that a ship tries, the more they must differ."""
NEAREST = 8
PER_MISSILE, PER_SALVO = 4, 8
SCRIPTS = {
    Role.FIGHT: Script.CLOSE,
    Role.GUARD: Script.CLOSE,
    Role.CARRY: Script.STAND_OFF,
    Role.RUN: Script.RUN,
    Role.BREAK_OFF: Script.FLEE,
}


class Manoeuvre(Struct, frozen=True):
    helms: tuple[tuple[str, Helm], ...]
    """This turn's order for each ship of the group."""
    script: Script
    """How they fly after that."""


class Shortlist:
    def __init__(
        self, view: View, pieces: list[Piece], usual: Mapping[str, Helm], styles: list[tuple[float, Orders]]
    ) -> None:
        self._view, self._usual, self._styles, self._roles = view, usual, styles, roles_of(view)
        self._own = [each for each in pieces if each.side == view.side]
        self._enemies = [each for each in pieces if each.side != view.side]
        self._lookouts = {ship.id: wary_lookout(view, ship) for ship in view.afloat(view.side)}
        self.poses = {
            ship.id: {
                helm: pose_of(move_of(view, ship, helm))
                for helm in (*helms_to_weigh(view, ship), Helm(), usual[ship.id])
            }
            for ship in view.afloat(view.side)
        }
        self._safe: dict[tuple[str, Helm], bool] = {}
        self.candidates: dict[str, list[Manoeuvre]] = {}
        self.openings: dict[Script | int, dict[str, Manoeuvre]] = defaultdict(dict)
        """The whole fleet on one script, or on each ship's best move."""
        groups: dict[str, list[Piece]] = defaultdict(list)
        for piece in sorted(self._own, key=lambda piece: -piece.fit.ship.design.mass):
            groups[self._group_of(piece)].append(piece)
        for name, group in groups.items():
            self._add(name, group, min(MOST_MOVES, max(1, MOVES_A_FLEET // len(groups))))

    def _group_of(self, piece: Piece) -> str:
        ship = piece.fit.ship
        if len(self._own) <= SMALL_FLEET:
            return ship.id
        return (
            "convoy"
            if piece.fit.runs
            else f"{ship.design.hull_class[0]} {ship.design.thrust} {self._roles[ship.id].name}"
        )

    def _add(self, name: str, group: list[Piece], count: int) -> None:
        """The regular player's orders come first. A convoy may swerve, but it loses more by waiting than by running."""
        ships = [each.fit.ship.id for each in group]
        usual = Manoeuvre(tuple((ship, self._usual[ship]) for ship in ships), SCRIPTS[self._roles[ships[0]]])
        ways: dict[Script | int, Manoeuvre] = {}
        if not group[0].fit.runs:
            way_out = Script.RUN if self._view.fleet.exit_edge else Script.FLEE
            for script in (Script.CLOSE, Script.RUSH, Script.STAND_OFF, Script.HOLD, way_out):
                ways[script] = Manoeuvre(
                    tuple((each.fit.ship.id, self._by_script(each, script)) for each in group), script
                )
            for rank, helms in enumerate(zip(*(self._best_moves(each, count) for each in group), strict=False)):
                ways[rank] = Manoeuvre(tuple(zip(ships, helms, strict=True)), usual.script)
        swerves = [self._swerve(group, turn) for turn in (-1, 1) if group[0].fit.runs]
        self.candidates[name] = list(dict.fromkeys([usual, *ways.values(), *swerves]))
        for way, manoeuvre in ways.items():
            if isinstance(way, Script) or way == 0:
                self.openings[way][name] = manoeuvre

    def _swerve(self, group: list[Piece], turn: int) -> Manoeuvre:
        """A runner may turn a point off the regular's course, with the rest of its thrust spent on speed."""
        helms = []
        for ship in (each.fit.ship for each in group):
            helm = nearest_legal(self._view, ship, Helm(self._usual[ship.id].turn + turn, ship.thrust))
            is_open = helm in self.poses[ship.id] and self._is_safe(ship, helm)
            helms.append((ship.id, helm if is_open else self._usual[ship.id]))
        return Manoeuvre(tuple(helms), Script.RUN)

    def _by_script(self, piece: Piece, script: Script) -> Helm:
        """The order that comes nearest. A ship that it might take off the table keeps the regular player's."""
        wanted, unit = next_pose(piece, script, self._enemies, self._view.battle), piece.fit.ship.id
        helm = min(self.poses[unit], key=lambda each: _difference(self.poses[unit][each], wanted))
        return helm if self._is_safe(piece.fit.ship, helm) else self._usual[unit]

    def _best_moves(self, piece: Piece, count: int) -> list[Helm]:
        """By this turn's exchange of fire. Each is unlike those before it."""
        ship, poses, found = piece.fit.ship, self.poses[piece.fit.ship.id], list[Helm]()
        near = sorted(self._enemies, key=lambda each: abs(each.at - piece.at))[:NEAREST]
        usual = poses[self._usual[ship.id]]
        merit = {
            helm: self._exchange(piece, pose, near) - 0.02 * _difference(pose, usual) for helm, pose in poses.items()
        }
        for helm in sorted(merit, key=lambda each: -merit[each]):
            is_new = all(_difference(poses[helm], poses[each]) > SPREAD / count for each in found)
            if len(found) < count and is_new and self._is_safe(ship, helm):
                found.append(helm)
        return found or [self._usual[ship.id]]

    def _exchange(self, piece: Piece, pose: Pose, near: list[Piece]) -> float:
        fit, total = piece.fit, 0.0
        for chance, style in self._styles:
            gain = risk = 0.0
            for enemy in near:
                theirs = style.poses[enemy.fit.ship.id]
                gain = max(gain, dice_on(fit, pose.course, theirs.at - pose.at) * enemy.fit.per_die * enemy.fit.worth)
                risk += dice_on(enemy.fit, theirs.course, pose.at - theirs.at)
            blows = sum(PER_MISSILE * wave.count for wave in style.waves if abs(wave.at - pose.at) <= STRIKE_RANGE)
            blows += sum(PER_SALVO for _, at in style.markers if abs(at - pose.at) <= marker_reach(self._view))
            total += chance * (gain - (risk * fit.per_die + blows) * fit.worth / len(self._own) ** 0.7)
        return total

    def _is_safe(self, ship: Ship, helm: Helm) -> bool:
        if (ship.id, helm) not in self._safe:
            self._safe[ship.id, helm] = not self._lookouts[ship.id].is_doomed(move_of(self._view, ship, helm))
        return self._safe[ship.id, helm]


def _difference(one: Pose, other: Pose) -> float:
    """In inches, with one for each point of facing."""
    return abs(one.at - other.at) + abs((one.course - other.course + 6) % 12 - 6)
