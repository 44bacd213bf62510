"""Plays a sketch: one turn by both sides' orders, and then a few by scripts."""

from collections import Counter
from collections.abc import Mapping

from msgspec import Struct

from engine.games.full_thrust.model.battle import Battle
from engine.games.full_thrust.model.plan import Mission
from engine.games.full_thrust.veteran import air, missiles
from engine.games.full_thrust.veteran.air import Wing
from engine.games.full_thrust.veteran.missiles import Wave
from engine.games.full_thrust.veteran.scripts import Script, next_pose
from engine.games.full_thrust.veteran.sketch import BOWS, OVERKILL, Piece, Pose, fire

TRUST = 0.5
"""How much of a turn's damage counts, for each turn that it lies ahead."""
EDGE = 1.2
"""What the veteran's later fire counts for, since it will steer better than a script."""
SALVO_HITS = 0.55
"""The chance that a later turn's salvo finds a ship."""


class Orders(Struct, frozen=True):
    """Those of the first turn, for one side or for several."""

    poses: dict[str, Pose]
    scripts: dict[str, Script]
    missions: Mapping[str, Mission]
    waves: list[Wave]
    markers: list[tuple[str, complex]]
    """The side and the place of each salvo."""
    launched: Counter[str]
    """The missiles or salvoes that each ship fires."""


class Sketch:
    def __init__(self, battle: Battle, side: str, pieces: list[Piece], wings: list[Wing]) -> None:
        self._battle, self._side, self.pieces, self.wings = battle, side, pieces, wings
        self._ships, self._foes = dict[str, Piece](), dict[str, list[Piece]]()
        self._waves: list[Wave] = []
        self.chance = 1.0
        """That the enemy plays as it does here."""
        self.scatter = 0.0
        """How far off station the veteran's first move leaves its ships, on average."""

    def play(self, both: tuple[Orders, Orders], turns: int, marker_reach: int) -> None:
        self._muster()
        self._first_turn(both, marker_reach)
        scripts = both[0].scripts | both[1].scripts
        for turn in range(1, turns):
            ships = self._ships.items()
            self._move(
                {unit: next_pose(each, scripts[unit], self._foes[each.side], self._battle) for unit, each in ships}
            )
            if self._battle.is_fleet_book:
                air.give_missions(self._in_the_air(), self._ships)
                self._strike(self._later_salvoes(), TRUST**turn)
            else:
                self._later_missiles()
            self._fire(TRUST**turn, EDGE)

    def _first_turn(self, both: tuple[Orders, Orders], marker_reach: int) -> None:
        for orders in both:
            for unit, count in orders.launched.items():
                self._ships[unit].missiles -= count
            for wing in (each for each in self.wings if each.id in orders.missions):
                wing.duty, wing.target = orders.missions[wing.id].duty, orders.missions[wing.id].target
        self._move(both[0].poses | both[1].poses)
        salvoes: dict[Piece, float] = {}
        for side, at in both[0].markers + both[1].markers:
            target = min(self._foes[side], key=lambda each: abs(each.at - at), default=None)
            if target and abs(target.at - at) <= marker_reach:
                salvoes[target] = salvoes.get(target, 0) + 1
        self._strike(salvoes, 1)
        waves = both[0].waves + both[1].waves
        self._waves = [each for each in waves if not missiles.strike(each, self._foes[each.side]) and each.moves_left]
        self._fire(1, 1)

    def _muster(self) -> None:
        ships = self._ships = {each.fit.ship.id: each for each in self.pieces if each.hull > 0 and not each.has_escaped}
        self._foes = {side: [each for each in ships.values() if each.side != side] for side in self._battle.fleets}

    def _move(self, poses: Mapping[str, Pose]) -> None:
        for unit, piece in self._ships.items():
            pose = poses[unit]
            piece.at, piece.course, piece.velocity, piece.has_escaped = (
                pose.at,
                pose.course,
                pose.velocity,
                pose.has_escaped,
            )
        if any(pose.has_escaped for pose in poses.values()):
            self._muster()

    def _in_the_air(self) -> dict[str, Wing]:
        able = (each for each in self.wings if each.endurance > 0 and each.strength > air.WIPED_OUT)
        return {each.id: each for each in able if each.is_flying or each.carrier in self._ships}

    def _strike(self, salvoes: Mapping[Piece, float], trust: float) -> None:
        wings = self._in_the_air()
        if not (wings or salvoes):
            return
        runs, guards = air.fly(wings, self._ships), [each for each in self._ships.values() if each.fit.cover]
        for wing in (each for each in wings.values() if not each.is_flying):
            wing.at = self._ships[wing.carrier].at
        for ship in sorted(
            dict.fromkeys([*runs, *salvoes]), key=lambda each: -len(runs.get(each, ())) - salvoes.get(each, 0)
        ):
            attackers = runs.get(ship, [])
            ship.incoming += air.strike(ship, attackers, salvoes.get(ship, 0), guards)
        self._land_blows(trust)

    def _later_salvoes(self) -> dict[Piece, float]:
        salvoes: dict[Piece, float] = {}
        for piece in (each for each in self._ships.values() if each.missiles > 0):
            start, bow, count = piece.at - piece.velocity, BOWS[piece.course], min(piece.missiles, piece.fit.launchers)
            ahead = (each for each in self._foes[piece.side] if ((each.at - start) / bow).real > 0)
            near = [each for each in ahead if abs(each.at - start) <= piece.fit.salvo_range + 2]
            if target := max(near, key=lambda each: each.hull * each.fit.worth, default=None):
                salvoes[target] = salvoes.get(target, 0) + count * SALVO_HITS
                piece.missiles -= count
        return salvoes

    def _later_missiles(self) -> None:
        """A missile that has missed once gets this one more try."""
        while self._waves:
            wave = self._waves.pop()
            missiles.chase(wave.at, wave.course, wave.count, self._foes[wave.side])
        for each in self._ships.values():
            if each.missiles and missiles.chase(each.at, each.course, each.missiles, self._foes[each.side]):
                each.missiles = 0

    def _fire(self, trust: float, edge: float) -> None:
        """The veteran's ships fire first, so that the damage which other sides do can be told from theirs."""
        for piece in (each for each in self._ships.values() if each.side == self._side):
            fire(piece, self._foes[piece.side], piece.vigour * edge)
        ours = [(each, each.incoming) for each in self._foes[self._side]]
        for piece in self._foes[self._side]:
            fire(piece, self._foes[piece.side], piece.vigour)
        for piece, damage in ours:
            piece.from_others += (piece.incoming - damage) * trust
        self._land_blows(trust)

    def _land_blows(self, trust: float) -> None:
        struck = [each for each in self._ships.values() if each.incoming]
        for piece in struck:
            piece.hull, piece.incoming = piece.hull - min(piece.incoming, piece.hull * OVERKILL) * trust, 0
        if any(piece.hull <= 0 for piece in struck):
            self._muster()
