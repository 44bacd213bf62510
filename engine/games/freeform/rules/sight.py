"""Who sees which counter, and what each side remembers. Terrain may shorten sight, but blocks no line."""

from collections.abc import Callable, Iterator
from functools import cache

from engine.games.freeform.model.ground.boards import Circle, Place
from engine.games.freeform.model.pieces import Counter, Sighting, as_seen
from engine.games.freeform.model.state import State
from engine.geometry.table import TOLERANCE


def watch(state: State, viewer: str | None) -> Callable[[Place], bool]:
    """Tells whether a side would see a counter at a place."""
    return _watch(state, _eyes(state, viewer))


def _eyes(state: State, viewer: str | None) -> list[Circle]:
    return state.eyes_of([each for each in state.counters.values() if each.side == viewer])


def _watch(state: State, eyes: list[Circle]) -> Callable[[Place], bool]:
    board, cover = state.board, state.ground.cover
    is_in_range = board.coverage(eyes)

    @cache
    def within(most: float) -> Callable[[Place], bool]:
        return board.coverage([(at, min(sight, most)) for at, sight in eyes])

    return (lambda at: is_in_range(at) and within(cover(at))(at)) if state.effects else is_in_range


def contacts(state: State, viewer: str | None, among: list[Counter] | None = None) -> dict[str, Counter]:
    """The counters not its own that a side sees now, or with None those that everyone sees, by alias."""
    eyes, army = _eyes(state, viewer), state.allies(viewer)
    sees = _watch(state, eyes)
    left = min((at[0] - sight for at, sight in eyes), default=0) - TOLERANCE
    right = max((at[0] + sight for at, sight in eyes), default=0) + TOLERANCE
    seen = {
        each.alias: each
        for each in among or state.counters.values()
        if (
            each.public
            or viewer in each.shown_to
            or (left <= each.at[0] <= right and (not each.hidden or each.side in army) and sees(each.at))
        )
        and each.side != viewer
    }
    return {alias: as_seen(seen[alias]) for alias in sorted(seen)}


def memory(state: State, side: str) -> dict[str, Sighting]:
    """What a side has noted, with what it glimpsed and was sent in the last turn. The later news wins."""
    known = dict(state.sightings.get(side, {}))
    for each in _reported(state, side):
        old = known.get(each.counter.alias)
        if each.counter.side != side and (not old or each.turn > old.turn):
            known[each.counter.alias] = each
    glimpsed = (each.seen for each in state.glimpses if each.side == side)
    return known | {each.alias: Sighting(each, state.last_turn, True, side) for each in glimpsed}


def _reported(state: State, side: str) -> Iterator[Sighting]:
    """A letter shows at least where its writer was, unless it is to another army."""
    for dispatch in (each for each in state.delivered.values() if each.reader == side):
        is_open = bool(dispatch.taken_by) or side in state.allies(dispatch.sender)
        for each in state.bags.get(dispatch.bag, ()):
            if dispatch.has_sightings or (is_open and each.counter.commander and each.counter.side == dispatch.sender):
                yield each


def is_remembered(state: State, side: str, sighting: Sighting, age: int) -> bool:
    """A commander never forgets where he last heard of another of his army."""
    army, counter = state.armies.get(side), sighting.counter
    return age <= state.ghost_turns or bool(army and counter.commander and state.armies.get(counter.side) == army)


def remember(state: State, side: str, seen: dict[str, Counter]) -> None:
    """Note down what the side has in sight."""
    known = memory(state, side).items()
    kept = {alias: each for alias, each in known if is_remembered(state, side, each, state.turn + 1 - each.turn)}
    state.sightings[side] = kept | {alias: Sighting(counter, state.turn) for alias, counter in seen.items()}


def introduce(state: State, commander: Counter, sides: list[str]) -> None:
    """Tell these sides where a commander is now."""
    sighting = Sighting(as_seen(commander), state.turn, True, commander.side)
    for side in (side for side in sides if side != commander.side):
        state.sightings.setdefault(side, {})[commander.alias] = sighting


def unglimpse(state: State, counter: Counter) -> None:
    """The GM has altered its march, so nothing came of it on the way."""
    state.glimpses = [each for each in state.glimpses if counter.alias not in (each.watcher, each.seen.alias)]


def vanish(state: State, counter: Counter) -> None:
    """Those who have kept a counter in sight keep no ghost of it. Others keep theirs, or they would learn of it."""
    state.glimpses = [each for each in state.glimpses if each.seen.alias != counter.alias]
    for side, known in state.sightings.items():
        if (last := known.get(counter.alias)) and last.was_in_sight(state.turn) and contacts(state, side, [counter]):
            del known[counter.alias]
