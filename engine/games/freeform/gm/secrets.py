"""What the GM should know that is on no map or draft."""

from collections.abc import Iterator
from itertools import combinations, islice

from engine.games.freeform.model.pieces import NEUTRAL
from engine.games.freeform.model.state import State

MOST_CLASHES = 20
ALIASES_A_LINE = 12


def secrets(state: State) -> list[str]:
    return [*_dispatches(state), *islice(_clashes(state), MOST_CLASHES), *_confidences(state), *_aliases(state)]


def _dispatches(state: State) -> Iterator[str]:
    for key, each in state.dispatches.items():
        how = f"now at {state.board.name(each.at)}" if each.at else f"due with the reports of turn {each.due}"
        whom = "a detached counter" if each.unit else state.sides[each.to]
        yield f"✉️ `{key}` from {state.sides[each.sender]} to {whom}, sent on turn {each.sent}, {how}: “{each.text}”"


def _clashes(state: State) -> Iterator[str]:
    """Counters of different sides that stand so close that the GM may have something to judge."""
    board = state.board
    troops = [each for each in state.counters.values() if each.side != NEUTRAL and not each.destroyed]
    for one, other in combinations(troops, 2):
        is_near = abs(one.at[0] - other.at[0]) <= board.stride and other.side not in state.allies(one.side)
        if is_near and (gap := board.distance(one.at, other.at)) <= board.stride:
            where = f"{board.length(gap)} apart, near" if gap else "both at"
            yield f"⚔️ {one.title} and {other.title} are {where} {board.name(one.at)}."


def _confidences(state: State) -> Iterator[str]:
    for side, fall in state.falls.items():
        yield f"{state.sides[side]} has been {fall.fate}."
    for counter in state.counters.values():
        if counter.gm_notes:
            yield f"{counter.title}: {counter.gm_notes}"
        if counter.shown_to:
            yield f"{counter.title} is revealed to {state.side_names(counter.shown_to)}."
    for marker in state.markers:
        if marker.shown_to:
            yield f"The marker {marker.name} is shown only to {state.side_names(marker.shown_to)}."


def _aliases(state: State) -> Iterator[str]:
    pairs = [f"`{each.id}` as `{each.alias}`" for each in state.counters.values() if each.id != each.alias]
    for start in range(0, len(pairs), ALIASES_A_LINE):
        yield f"Other sides know {', '.join(pairs[start : start + ALIASES_A_LINE])}."
