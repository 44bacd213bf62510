"""Flies aircraft step by step, by weighing every legal flight of each in turn."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from engine.games.air_war.computer.habits import Weights
from engine.games.air_war.computer.outlook import Outlook
from engine.games.air_war.model.board import Board, Stage
from engine.games.air_war.model.flight import LEAST_MOVE, Pose, distance, in_front_arc, trace
from engine.games.air_war.model.intents import Intent
from engine.games.air_war.model.pieces import Piece
from engine.games.air_war.model.plan import Act
from engine.games.air_war.rules.fire import attack_on
from engine.games.air_war.rules.movement import Sky
from engine.games.air_war.rules.pilots.aims import Aims
from engine.games.air_war.rules.pilots.courses import ranked
from engine.games.air_war.rules.pilots.navigation import Navigator

HORIZON = 10
"""In hexes. Enemies beyond it are ignored."""
MOST_TARGETS, SHORTLIST = 3, 16
FOCUS = 0.2
"""Two hits make a kill, so a friend's target is worth this much more."""


class Flight(NamedTuple):
    score: float
    end: Pose
    act: Act


class Dogfight:
    """The active side's phase. Each aircraft's best flight is settled before the next is weighed."""

    def __init__(self, board: Board, weights: Weights) -> None:
        self._board, self._weights, self._sky = board, weights, Sky(board)
        self._aims, self._enemies = Aims(self._sky), board.enemies(board.active)
        self._taken = set(self._sky.occupied)
        self._navigator = Navigator(self._sky, self._taken)
        self._busy: dict[str, float] = {}
        self._marked: set[str] = set()

    def flights(self, intents: Mapping[str, Intent]) -> dict[str, list[Flight]]:
        """A few flights for each aircraft that is near the enemy, the best first. Bombers choose first."""
        found = {}
        for unit in sorted(self._board.flying(self._board.active), key=lambda each: each.design.role):
            near = [enemy for enemy in self._enemies if distance(enemy.at, unit.at) <= HORIZON]
            if self._is_in_contact(unit, near) and (flights := self._weighed(unit, intents[unit.id], near)):
                found[unit.id] = flights
        return found

    def _is_in_contact(self, unit: Piece, near: list[Piece]) -> bool:
        minded = (enemy for enemy in near if not enemy.is_town or unit.design.role == "bombers")
        return any(distance(enemy.at, unit.at) <= self._weights.contact for enemy in minded)

    def _weighed(self, unit: Piece, intent: Intent, near: list[Piece]) -> list[Flight]:
        """It gives none if the pilot would do well enough."""
        outlook = Outlook(self._board, unit, near, self._weights, self._busy)
        self._taken.remove(unit.at)
        options = sorted(self._options(unit, intent, near, outlook), key=lambda each: -each.score)
        shortlist = (self._under_fire(unit, flight, outlook) for flight in options[:SHORTLIST])
        if not (best := sorted(shortlist, key=lambda each: -each.score)):
            self._taken.add(unit.at)
            return []
        pilots = self._pilots_choice(unit, intent, options) if self._weights.trust else None
        if pilots and self._under_fire(unit, pilots, outlook).score + self._weights.trust > best[0].score:
            self._settle(pilots, near, outlook)
            return []
        self._settle(best[0], near, outlook)
        return best

    def _pilots_choice(self, unit: Piece, intent: Intent, options: list[Flight]) -> Flight | None:
        """Taking it that a pilot who can attack does."""
        attacks = [flight for flight in options if flight.act.targets]
        least = LEAST_MOVE if attacks or self._board.stage is Stage.MOVEMENT else 0
        steps = self._navigator.steps(unit, intent, least, LEAST_MOVE if attacks else unit.speed)
        return next((flight for flight in attacks or options if flight.act.steps == steps), None)

    def _options(self, unit: Piece, intent: Intent, near: list[Piece], outlook: Outlook) -> Iterator[Flight]:
        (q, r, facing), hexes, is_moving = unit.pose, self._sky.hexes, self._board.stage is Stage.MOVEMENT
        aim = self._aims.aim(unit, intent).relative_to(unit.pose)
        moves: list[tuple[tuple[str, ...], float, int, int]] = [((), 0, LEAST_MOVE if is_moving else 0, unit.speed)]
        if not is_moving and (shots := self._shots(unit, near, outlook)):
            moves.append((tuple(enemy for _, enemy in shots), shots[0][0], LEAST_MOVE, LEAST_MOVE))
        for targets, gain, least, most in moves:
            for detour, course in zip(*ranked(aim, least, most), strict=True):
                path = course.paths[facing]
                end = (q + path[-1][0], r + path[-1][1], path[-1][2]) if path else unit.pose
                if end[:2] not in self._taken and all((q + step[0], r + step[1]) in hexes for step in path):
                    score = gain + outlook.at(end) - self._weights.detour * max(detour, 0)
                    yield Flight(score, end, Act(targets, course.steps))

    def _shots(self, unit: Piece, near: list[Piece], outlook: Outlook) -> list[tuple[float, str]]:
        """Its best attacks from where it is."""
        shots = [
            (prices[distance(unit.at, enemy.at)] * (1 + FOCUS * (enemy.id in self._marked)), enemy.id)
            for enemy in near
            if (prices := outlook.gives[enemy.id]) and attack_on(unit, enemy)
        ]
        return sorted((shot for shot in shots if shot[0] > 0), reverse=True)[:MOST_TARGETS]

    def _under_fire(self, unit: Piece, flight: Flight, outlook: Outlook) -> Flight:
        """With the cost of any defensive fire on its way."""
        path = [unit.at, *(pose[:2] for pose in trace(unit.pose, flight.act.steps or ()))]
        firers = {enemy.id: None for step in pairwise(path) for enemy, _ in self._sky.provoked(*step)}
        risk = sum(max(outlook.takes.get(enemy, ()), default=0) for enemy in firers)
        return flight._replace(score=flight.score - self._weights.passing * risk)

    def _settle(self, flight: Flight, near: list[Piece], outlook: Outlook) -> None:
        self._taken.add(place := flight.end[:2])
        self._marked.update(flight.act.targets[:1])
        for enemy in near:
            if enemy.flies and in_front_arc(enemy.pose, place):
                shot = outlook.takes[enemy.id][distance(enemy.at, place) :][:1]
                self._busy[enemy.id] = max([self._busy.get(enemy.id, 0), *shot])
