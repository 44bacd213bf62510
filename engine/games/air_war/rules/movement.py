"""Flying a path, under defensive fire."""

from collections import defaultdict

from engine.core.umpire import Umpire
from engine.games.air_war.model.board import Board
from engine.games.air_war.model.designs import Ability
from engine.games.air_war.model.flight import AROUND, Pose, Step, Steps, airspace, distance, in_front_arc, stepped
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.rules.attacks import fire_in_passing
from engine.geometry.hexes import Axial


class Sky:
    """The map during one side's phase. With no umpire nobody fires, which gives a forecast."""

    def __init__(self, board: Board, umpire: Umpire | None = None) -> None:
        self.board, self._umpire = board, umpire
        self.hexes = airspace(board.battle.grid)
        self.occupied = board.occupied()
        self.flown: set[str] = set()
        self._fired: set[str] = set()
        self._watchers: dict[Axial, list[Piece]] = defaultdict(list)
        for enemy in board.enemies(board.active):
            if not (enemy.disrupted or enemy.is_town):
                for dq, dr in AROUND:
                    self._watchers[enemy.at[0] + dq, enemy.at[1] + dr].append(enemy)

    def provoked(self, start: Axial | None, end: Axial) -> list[tuple[Piece, Axial]]:
        """Who would fire at a step, or with no start at an aircraft being placed, and into which hex."""
        firers = []
        for enemy in self._watchers.get(end, ()):
            is_provoked = distance(enemy.at, start) <= 1 if start else enemy.has(Ability.ANTIAIR)
            if is_provoked and enemy.id not in self._fired:
                aims = [at for at in (end, start) if at and (not enemy.flies or in_front_arc(enemy.pose, at))]
                firers += [(enemy, at) for at in aims[:1]]
        return firers

    def place(self, aircraft: Piece, pose: Pose) -> None:
        aircraft.status, aircraft.at, aircraft.facing = Status.IN_PLAY, pose[:2], pose[2]
        self.occupied[aircraft.at] = aircraft
        self._defensive_fire(aircraft, None)

    def fly(self, aircraft: Piece, steps: Steps) -> None:
        """A hit on the way may cut the flight short. It never stops on another aircraft, but goes straight on."""
        del self.occupied[aircraft.at]
        self.flown.add(aircraft.id)
        trail, flown = list(aircraft.trail or [aircraft.at]), 0
        while (planned := flown < min(len(steps), aircraft.speed)) or aircraft.at in self.occupied:
            start, pose = aircraft.at, stepped(aircraft.pose, steps[flown] if planned else Step.AHEAD)
            aircraft.at, aircraft.facing, flown = pose[:2], pose[2], flown + 1
            trail.append(aircraft.at)
            if aircraft.at not in self.hexes:
                aircraft.status = Status.WAITING
                break
            self._defensive_fire(aircraft, start)
        else:
            self.occupied[aircraft.at] = aircraft
        aircraft.trail = tuple(trail)

    def _defensive_fire(self, aircraft: Piece, start: Axial | None) -> None:
        if self._umpire is None:
            return
        for enemy, aim in self.provoked(start, aircraft.at):
            self._fired.add(enemy.id)
            fire_in_passing(self.board, enemy, aircraft, aim, self._umpire)
