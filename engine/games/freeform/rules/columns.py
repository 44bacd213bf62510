"""One counter's march, spread over the moments of a turn."""

from bisect import bisect_right
from itertools import accumulate

from msgspec.structs import replace

from engine.games.freeform.model.ground.boards import Board, Place
from engine.games.freeform.model.ground.cells import Cells
from engine.games.freeform.model.pieces import Aim, Cause, Counter, Halt


class Column:
    """It keeps an even pace, and is done early if it has speed to spare."""

    def __init__(self, board: Board, before: Counter, after: Counter) -> None:
        """`before` has its orders for the turn, and `after` has carried them out unhindered."""
        self._board, self.before, self.after = board, before, after
        self._marks = [0, *accumulate(map(board.distance, after.trail, after.trail[1:]))]
        self.length = self._marks[-1]
        self.pace = self.length if after.route or not self.length else max(self.length, after.speed or 0)
        self.at = self.last_at = before.at
        self.gone = self._last_gone = 0.0
        self.cause: Cause | None = None

    def advance(self, share: float) -> bool:
        """To where it is when this share of the turn has passed. Returns whether it moved."""
        self.last_at, self._last_gone = self.at, self.gone
        if self.cause or self.gone == self.length:
            return False
        gone = min(self.length, self.pace * share + 1e-9)
        self.gone = gone // 1 if isinstance(self._board, Cells) else gone
        if self.gone == self._last_gone:
            return False
        leg, trail = bisect_right(self._marks, self.gone) - 1, self.after.trail
        extra = self.gone - self._marks[leg]
        self.at = self._board.towards(trail[leg], trail[leg + 1], extra) if extra else trail[leg]
        return True

    @property
    def leap(self) -> float:
        return self.gone - self._last_gone

    def stop(self, cause: Cause, *, step_back: bool = False) -> None:
        if step_back:
            self.at, self.gone = self.last_at, self._last_gone
        if self.gone < self.length and self.cause is not Cause.CONTACT:
            self.cause = cause

    def ended(self) -> Counter:
        """Contact ends its orders. After a sighting it goes on next turn, unless it is told otherwise."""
        if not self.cause:
            return self.after
        before, passed = self.before, self.after.trail[: bisect_right(self._marks, self.gone)]
        trail = passed if passed[-1] == self.at else (*passed, self.at)
        goal = before.route[-1] if before.route and not before.intent else None
        halted = replace(self.after, at=self.at, trail=trail if trail[1:] else (), carried=0)
        if self.cause is Cause.CONTACT:
            return replace(halted, route=(), intent=None, halt=Halt(self.cause, goal))
        return replace(halted, route=self._route_left(trail), halt=Halt(self.cause, goal))

    def _route_left(self, trail: tuple[Place, ...]) -> tuple[Place, ...]:
        route, intent = self.before.route, self.before.intent
        for place in trail:
            if route[:1] == (place,):
                route = (*route[1:], place) if intent and intent.aim is Aim.PATROL else route[1:]
        return route
