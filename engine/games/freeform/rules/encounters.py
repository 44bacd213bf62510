"""Steps all the marches of a turn together, and catches the enemies who meet or sight each other on the way."""

import math
from bisect import bisect_right
from collections.abc import Container, Iterator, Mapping
from statistics import mode

from msgspec.structs import replace

from engine.games.freeform.model.ground.boards import Place
from engine.games.freeform.model.pieces import NEUTRAL, Aim, Cause, as_seen
from engine.games.freeform.model.state import Encounter, Glimpse, State
from engine.games.freeform.rules.columns import Column
from engine.geometry.table import TOLERANCE

MOST_MOMENTS = 24
Pair = tuple[Column, Column]


class Marches:
    def __init__(self, state: State, columns: list[Column], in_sight: Mapping[str, Container[str]]) -> None:
        """`in_sight` has the aliases that each side saw as the turn began."""
        self._state, self._board, self._ground, self._in_sight = state, state.board, state.ground, in_sight
        self._columns = [each for each in columns if each.before.side != NEUTRAL and not each.before.destroyed]
        self._by_sight = state.halts == "sight"
        self._half = math.dist(*map(self._board.centre, ((1, 1), (1, 1 + self._board.stride)))) / 2
        self._close: dict[Pair, Place] = {}
        self._sighted: dict[Pair, Place] = {}

    def run(self) -> None:
        """Halts columns, and leaves the encounters and glimpses in the state."""
        board, pairs = self._board, list(self._neighbours())
        moments = min(MOST_MOMENTS, math.ceil(max((each.pace for each in self._columns), default=0) / board.stride))
        for moment in range(1, moments + 1):
            moved = {each for each in self._columns if each.advance(moment / moments)}
            for one, other, reach in pairs if moved else ():
                if (one in moved or other in moved) and (gap := board.distance(one.at, other.at)) <= reach:
                    self._check(one, other, gap)
        for one, other, _ in pairs:
            if abs(one.at[0] - other.at[0]) <= board.stride and board.distance(one.at, other.at) <= board.stride:
                self._close[one, other] = one.at
        engaged = {each for pair in self._close for each in pair}
        distant = {pair: at for pair, at in self._sighted.items() if pair[0] not in engaged}
        self._state.encounters = [*_grouped(self._close, is_close=True), *_grouped(distant, is_close=False)]
        glimpses = {(one.before.side, other): (one, at) for (one, other), at in self._sighted.items()}
        self._state.glimpses = [
            Glimpse(side, one.before.alias, replace(as_seen(other.after), at=at))
            for (side, other), (one, at) in glimpses.items()
        ]

    def _neighbours(self) -> Iterator[tuple[Column, Column, float]]:
        """The enemies who could come to each other's notice, and the greatest gap at which they might."""
        board, army = self._board, {side: self._state.army_name(side) for side in self._state.sides}
        columns = sorted(self._columns, key=lambda each: each.at)
        sights = {each: self._best_sight(each) for each in columns}
        across = [each.at[0] for each in columns]
        longest, keenest = (max(values, default=0) for values in ([each.length for each in columns], sights.values()))
        rows = [(each.at[1], army[each.before.side], each) for each in columns]
        for index, (y, ours, one) in enumerate(rows):
            widest = one.length + longest + keenest
            for other_y, theirs, other in rows[index + 1 : bisect_right(across, one.at[0] + widest)]:
                if theirs != ours and abs(y - other_y) <= widest - longest + other.length:
                    ways, reach = one.length + other.length, board.stride
                    if (gap := board.distance(one.at, other.at)) > ways + keenest:
                        continue
                    for watcher, seen in ((one, other), (other, one)):
                        if self._is_new(watcher, seen):
                            reach = max(reach, sights[watcher])
                    if gap <= ways + reach:
                        leaps = 2 * board.stride + (one.pace + other.pace) / MOST_MOMENTS
                        yield one, other, max(reach, leaps) + TOLERANCE

    def _best_sight(self, column: Column) -> float:
        places = (column.after.trail or (column.at,)) if self._by_sight else ()
        return max((self._board.stride, *(self._ground.sight(column.before, at) for at in places)))

    def _is_new(self, watcher: Column, other: Column) -> bool:
        return self._by_sight and other.before.alias not in self._in_sight[watcher.before.side]

    def _check(self, one: Column, other: Column, gap: float) -> None:
        board = self._board
        has_met = gap <= one.leap + other.leap + board.stride and self._have_met(one, other)
        is_past = has_met and math.dist(board.centre(one.at), board.centre(other.at)) >= self._half
        if has_met or gap <= board.stride:
            self._close.setdefault((one, other), one.at)
        for watcher, seen in ((one, other), (other, one)):
            if seen.before.hidden and watcher.before.side not in seen.before.shown_to:
                continue
            if has_met and self._state.halts != "never":
                watcher.stop(Cause.CONTACT, step_back=is_past)
            elif self._by_sight:
                self._look(watcher, seen, gap)

    def _look(self, watcher: Column, seen: Column, gap: float) -> None:
        board, ground, intent = self._board, self._ground, watcher.before.intent
        if gap > min(ground.sight(watcher.before, watcher.at), ground.cover(seen.at)) + TOLERANCE:
            return
        if gap <= board.stride < board.distance(watcher.last_at, seen.at):
            watcher.stop(Cause.CONTACT)
        if self._is_new(watcher, seen):
            self._sighted[watcher, seen] = seen.at
            if not (intent and intent.aim is Aim.WITHDRAW):
                watcher.stop(Cause.SIGHTING)

    def _have_met(self, one: Column, other: Column) -> bool:
        """Whether they came to one place in this moment, or crossed. Those who were together may part."""
        centre = self._board.centre
        was = complex(*centre(one.last_at)) - complex(*centre(other.last_at))
        change = complex(*centre(one.at)) - complex(*centre(other.at)) - was
        share = min(1, max(0, -(was / change).real)) if change else 0
        return abs(was + change * share) < self._half <= abs(was)


def _grouped(pairs: Mapping[Pair, Place], *, is_close: bool) -> Iterator[Encounter]:
    """Pairs that share a counter make one encounter."""
    groups: dict[Column, list[Column]] = {}
    for one, other in pairs:
        ours, theirs = groups.setdefault(one, [one]), groups.setdefault(other, [other])
        if ours is not theirs:
            ours += theirs
            groups.update(dict.fromkeys(theirs, ours))
    places: dict[Column, list[Place]] = {}
    for (one, _), at in pairs.items():
        places.setdefault(groups[one][0], []).append(at)
    for first, spots in places.items():
        yield Encounter(tuple(each.before.alias for each in groups[first]), mode(spots), is_close)
