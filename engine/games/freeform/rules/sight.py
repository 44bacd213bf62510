"""Who sees which counter. Terrain blocks nothing: where it should, the GM hides the counter."""

from engine.games.freeform.model.pieces import Counter, Sighting, as_seen, eyes_of
from engine.games.freeform.model.state import State


def contacts(state: State, viewer: str | None, among: list[Counter] | None = None) -> dict[str, Counter]:
    """The counters not its own that a side sees now, or with None those that everyone sees, by alias."""
    everything = state.counters.values()
    is_in_range = state.board.coverage(eyes_of(each for each in everything if each.side == viewer))

    def is_seen(counter: Counter) -> bool:
        return counter.public or viewer in counter.shown_to or (not counter.hidden and is_in_range(counter.at))

    seen = (each for each in among or everything if each.side != viewer and is_seen(each))
    return {each.alias: as_seen(each) for each in sorted(seen, key=lambda counter: counter.alias)}


def remember(state: State, side: str) -> dict[str, Counter]:
    """Note down what the side has in sight, and return it."""
    seen = contacts(state, side)
    kept = {
        alias: sighting
        for alias, sighting in state.sightings.get(side, {}).items()
        if state.turn - sighting.turn < state.ghost_turns
    }
    state.sightings[side] = kept | {alias: Sighting(counter, state.turn) for alias, counter in seen.items()}
    return seen


def vanish(state: State, counter: Counter) -> None:
    """Those who have kept a counter in sight keep no ghost of it. Others keep theirs, or they would learn of it."""
    for side, known in state.sightings.items():
        if (last := known.get(counter.alias)) and last.was_in_sight(state.turn) and contacts(state, side, [counter]):
            del known[counter.alias]
