"""One side's phase, a unit at a time. Each decision looks at the map as the last unit left it."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from engine.games.air_war.model.board import Board, Stage
from engine.games.air_war.model.flight import LEAST_MOVE, Pose, Steps, ahead_of, airspace, distance, gates, trace
from engine.games.air_war.model.intents import FREE, Intent, Secrets, Task
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.model.plan import Plan
from engine.games.air_war.rules.intents import current
from engine.games.air_war.rules.movement import Sky
from engine.games.air_war.rules.pilots.aims import Aims
from engine.games.air_war.rules.pilots.courses import Way
from engine.games.air_war.rules.pilots.navigation import Navigator
from engine.games.air_war.rules.targeting import choose_target
from engine.geometry.hexes import Axial

LEAST_WORTH = {Task.BOMB: 0.12, Task.DISENGAGE: float("inf"), Task.AVOID: float("inf")}
"""In points. An attack cuts the move to two hexes, so a pilot with somewhere to be lets poor chances go."""
PLAIN_WORTH = 0.02


class Action(NamedTuple):
    unit: Piece
    target: Piece | None
    steps: Steps


def start_of(piece: Piece, plan: Plan) -> Pose:
    return plan.entries.get(piece.id, piece.pose)


def end_of(board: Board, start: Pose, steps: Steps) -> Axial | None:
    """Where these steps end, or None if they leave the map."""
    path = [pose[:2] for pose in (start, *trace(start, steps))]
    return path[-1] if airspace(board.battle.grid).issuperset(path) else None


def ordered_ends(board: Board, pieces: dict[str, Piece], plan: Plan) -> dict[str, Axial]:
    """Where each flight that was given step by step ends."""
    flights = ((pieces[unit], act.steps) for unit, act in plan.acts.items() if act.steps is not None)
    ends = ((piece.id, end_of(board, start_of(piece, plan), steps)) for piece, steps in flights)
    return {unit: end for unit, end in ends if end}


class Sortie:
    def __init__(self, sky: Sky, plan: Plan, standing: Secrets) -> None:
        self._sky, self._board, self._plan, self._standing = sky, sky.board, plan, standing
        self._ends = ordered_ends(sky.board, sky.board.pieces, plan)
        self._navigator = Navigator(sky, set(self._ends.values()))
        self._enemies = sky.board.enemies(sky.board.active)

    def entries(self) -> Iterator[tuple[Piece, Pose]]:
        """The caller places each aircraft before asking for the next."""
        board, chosen = self._board, self._plan.entries
        waiting = [each for each in board.aircraft(board.active) if each.status is Status.WAITING]
        if board.stage is not Stage.MOVEMENT or not waiting:
            return
        edge, scout = gates(board.battle.grid, board.edge_of(board.active)), Aims(self._sky)
        for aircraft in sorted(waiting, key=lambda each: (each.id not in chosen, self._rank(each))):
            if aircraft.id in chosen:
                yield aircraft, chosen[aircraft.id]
            elif self.intent(aircraft).task is not Task.WAIT and (
                free := [at for at, facings in edge.items() if facings and at not in self._sky.occupied]
            ):
                middle = free[len(free) // 2]
                aim = scout.aim(replace(aircraft, at=middle, facing=edge[middle][0]), self.intent(aircraft))
                goal = max(free, key=partial(distance, aim.place)) if aim.way is Way.FLEE else aim.place
                at = min(
                    free, key=lambda at: (len(self._sky.provoked(None, at)), distance(at, goal), abs(at[1] - goal[1]))
                )
                yield aircraft, (*at, min(edge[at], key=lambda facing: distance(ahead_of(at, facing, 3), goal)))

    def actions(self, *, flies: bool = True) -> Iterator[Action]:
        """The caller carries out each action before asking for the next. Without `flies`, they are only attacks."""
        board = self._board
        units = board.flying(board.active) if board.stage is Stage.MOVEMENT else board.in_play(board.active)
        pending = sorted((unit for unit in units if not unit.is_town), key=self._rank)
        while pending:
            # A flight to a hex that a friend has yet to leave waits for it.
            index = next((index for index, unit in enumerate(pending) if not self._is_blocked(unit)), 0)
            yield self._action(pending.pop(index), flies=flies)

    def _is_blocked(self, unit: Piece) -> bool:
        return unit.id in self._ends and self._sky.occupied.get(self._ends[unit.id], unit) is not unit

    def _rank(self, unit: Piece) -> int:
        """Flights given step by step go first, then bombers, then fighters. Guns finish off what is hit.

        The log shows this sequence, so it must not depend on a standing order.
        """
        if not unit.flies:
            return 3
        if unit.id in self._ends:
            return 0
        return 1 if unit.design.role == "bombers" else 2

    def intent(self, unit: Piece) -> Intent:
        return current(self._board, self._standing.intents.get(unit.id, FREE))

    def _action(self, unit: Piece, *, flies: bool) -> Action:
        act, moving = self._plan.acts.get(unit.id), self._board.stage is Stage.MOVEMENT
        target = None if moving or (act and not act.targets) else self._target(unit, act.targets if act else ())
        if not (flies and unit.flies):
            return Action(unit, target, ())
        if act and act.steps is not None:
            return Action(unit, target, act.steps)
        least, most = LEAST_MOVE if moving or target else 0, LEAST_MOVE if target else unit.speed
        return Action(unit, target, self._navigator.steps(unit, self.intent(unit), least, most))

    def _target(self, unit: Piece, ordered: tuple[str, ...]) -> Piece | None:
        intent = self.intent(unit)
        task = Task.BOMB if intent.task is Task.FREE and unit.design.role == "bombers" else intent.task
        quarry = intent.targets if task in (Task.CHASE, Task.BOMB) else ()
        wanted = (*ordered, *self._standing.priorities.get(unit.id, ()), *quarry)
        least_worth = LEAST_WORTH.get(task, PLAIN_WORTH) if unit.flies else 0
        return choose_target(self._board, unit, self._enemies, wanted, least_worth)
