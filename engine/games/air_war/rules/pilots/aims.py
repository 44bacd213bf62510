"""Turns each aircraft's intent into the hex that it steers by."""

from collections import Counter

from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.flight import LEAST_MOVE, Edge, ahead_of, distance, gates, seen_from
from engine.games.air_war.model.intents import Intent, Task
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.rules.fire import MEDIUM
from engine.games.air_war.rules.movement import Sky
from engine.games.air_war.rules.pilots.courses import Aim, Way, landings, steps_to
from engine.games.air_war.rules.targeting import first_named
from engine.geometry.hexes import Axial

CROWDING = 4.0
"""The steps out of its way that a bomber will fly to have a town to itself."""
GUARD_RADIUS = 6
"""An escort turns on enemy aircraft this near to its charge."""


class Aims:
    """It remembers who has been sent after whom, so that a side spreads its attacks."""

    def __init__(self, sky: Sky) -> None:
        self._sky, self._board = sky, sky.board
        self._enemies = sky.board.enemies(sky.board.active)
        self._bandits = [enemy for enemy in self._enemies if enemy.flies and not enemy.is_doomed]
        self._towns = [enemy for enemy in self._enemies if enemy.is_town]
        self._middle = (towns := sky.board.towns())[len(towns) // 2].at
        self._claims: Counter[str] = Counter()

    def aim(self, aircraft: Piece, intent: Intent) -> Aim:
        return self._ordered(aircraft, intent) or self._hunt(aircraft, intent)

    def _ordered(self, aircraft: Piece, intent: Intent) -> Aim | None:
        """None leaves it to the pilot, as when the unit that the order names is not on the map."""
        match intent.task:
            case Task.GO:
                return Aim(Way.REACH, intent.place, intent.facing)
            case Task.PATROL:
                return Aim(Way.REACH, intent.route[0])
            case Task.DISENGAGE:
                return Aim(Way.REACH, self._way_out(aircraft))
            case Task.ESCORT | Task.FOLLOW:
                return self._keep_station(aircraft, intent)
            case Task.SHADOW | Task.AVOID:
                return self._keep_range(aircraft, intent)
        return None

    def _keep_station(self, aircraft: Piece, intent: Intent) -> Aim | None:
        leader = self._board.pieces[intent.targets[0]]
        if leader.status is not Status.IN_PLAY:
            return None
        if intent.task is Task.FOLLOW:
            has_flown = leader.id in self._sky.flown
            return Aim(Way.FOLLOW, ahead_of(leader.at, leader.facing, 0 if has_flown else LEAST_MOVE), leader.facing)
        threats = [bandit for bandit in self._bandits if distance(bandit.at, leader.at) <= GUARD_RADIUS]
        return self._chase(aircraft, threats) if threats else Aim(Way.FOLLOW, leader.at, leader.facing)

    def _keep_range(self, aircraft: Piece, intent: Intent) -> Aim | None:
        named = [enemy for name in intent.targets for enemy in first_named([name], self._enemies)]
        if not (enemies := named if intent.targets else self._bandits):
            return None
        enemy = min(enemies, key=lambda each: distance(each.at, aircraft.at))
        if intent.task is Task.AVOID:
            return Aim(Way.FLEE, enemy.at)
        return Aim(Way.FOLLOW, enemy.at, enemy.facing if enemy.flies else None, intent.hexes)

    def _hunt(self, aircraft: Piece, intent: Intent) -> Aim:
        bombs = intent.task is Task.BOMB or (intent.task is not Task.CHASE and aircraft.design.role == "bombers")
        if (bombs or not self._bandits) and (towns := [town for town in self._towns if not town.is_doomed]):
            return self._bomb(aircraft, [town for town in towns if town.id in intent.targets] or towns)
        if self._bandits:
            return self._chase(aircraft, first_named(intent.targets, self._bandits) or self._bandits)
        return Aim(Way.POINT_AT, self._middle, hexes=2)

    def _chase(self, aircraft: Piece, bandits: list[Piece]) -> Aim:
        """The quarry always moves before the next shot, so aim where it is going."""
        pose = aircraft.pose
        bandit = min(bandits, key=lambda each: steps_to(seen_from(pose, each.at)) + self._claims[each.id])
        self._claims[bandit.id] += 1
        lead = ahead_of(bandit.at, bandit.facing, 1 if self._board.stage is Stage.MOVEMENT else LEAST_MOVE)
        return Aim(Way.POINT_AT, lead, hexes=2 if self._board.stage is Stage.MOVEMENT else MEDIUM)

    def _bomb(self, aircraft: Piece, towns: list[Piece]) -> Aim:
        moving, pose, speed = self._board.stage is Stage.MOVEMENT, aircraft.pose, aircraft.speed

        def cost(town: Piece) -> float:
            place = seen_from(pose, town.at)
            if moving and place in landings(speed) and town.at not in self._sky.occupied:
                return -1 - town.is_shaken
            return steps_to(place) + CROWDING * self._claims[town.id]

        town = min(towns, key=cost)
        self._claims[town.id] += 1
        if not aircraft.design.dive_dice:
            return Aim(Way.POINT_AT, town.at, hexes=1 if moving else speed)
        return Aim(Way.REACH, town.at) if moving else Aim(Way.LINE_UP, town.at, hexes=speed)

    def _way_out(self, aircraft: Piece) -> Axial:
        exits = (
            ahead_of(at, ways[0], -2)
            for edge in Edge
            for at, ways in gates(self._board.battle.grid, edge).items()
            if ways
        )
        return min(exits, key=lambda at: steps_to(seen_from(aircraft.pose, at)))
