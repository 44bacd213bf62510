"""Edits that add, change and remove counters."""

from typing import Any

from msgspec.structs import replace

from engine.core.errors import OrderError
from engine.games.freeform.model.ground.boards import Place
from engine.games.freeform.model.pieces import Cause, Counter, Halt, Removed
from engine.games.freeform.model.state import State
from engine.games.freeform.rules.sight import unglimpse, vanish
from engine.games.freeform.rules.turn import marching_as
from engine.games.freeform.scenario.forces import CounterMaker, form_of
from engine.games.freeform.scenario.schema import CounterForm

Details = dict[str, Any]
"""Some of the fields of a `CounterForm`."""
MOST_REMOVED = 50
"""Of a side, whose names are remembered."""
_NONE = {"speed": None, "strength": None, "facing": ""}


def add(state: State, place: Place, label: str = "", **values: Any) -> str:
    """With `named`, the words before the place are its symbol."""
    details = _details(values)
    if "label" in details and label:
        details.setdefault("symbol", label)
    return enlist(state, {"label": label, "at": state.board.name(place)} | details)


def _details(values: Details) -> Details:
    details: Details = {key: _NONE[key] if key in _NONE and value == "none" else value for key, value in values.items()}
    if name := details.pop("name", ""):
        details["label"] = name
    notes: Details = details.pop("notes", {})
    return details | notes


def enlist(state: State, details: Details) -> str:
    counter = CounterMaker(state, (state.salt, state.counters, details)).counter(CounterForm(**details))
    state.board.checked(counter.at)
    state.counters[counter.id] = counter
    return f"Added {described(state, counter)}."


def change(state: State, unit: str, **values: Any) -> str:
    if not (details := _details(values)):
        raise OrderError(f"Say what to change, as in `set {unit} sight 3`.")
    if "strength" in details:
        details["damage"] = 0
    if details.get("hidden") or details.get("public"):
        raise OrderError(f"Use `hide {unit}` or `reveal {unit}` for that.")
    return f"Now {described(state, amend(state, state.counters[unit], details))}."


def write_notes(state: State, unit: str, text: str = "", *, key: str) -> str:
    counter = amend(state, state.counters[unit], {key: text})
    return f"{counter.title} has {'new' if text else 'no'} notes for {'its owner' if key == 'notes' else 'the GM'}."


def remove(state: State, unit: str) -> str:
    vanish(state, counter := state.counters[unit])
    del state.counters[unit]
    # Each side's are counted by themselves, or the loss of an old name would betray another side's removals.
    same_side = [each for each in state.removed if each.side == counter.side][1 - MOST_REMOVED :]
    others = (each for each in state.removed if each.side != counter.side)
    state.removed = (*others, *same_side, Removed(unit, counter.label, counter.side, state.turn))
    return f"Removed {counter.title}."


def described(state: State, counter: Counter) -> str:
    board, notes = state.board, (("notes", counter.notes), ("GM notes", counter.gm_notes))
    parts = [
        f"{state.side_name(counter.side)} {counter.symbol} at {board.name(counter.at)}",
        f"sight {board.length(counter.sight)}",
        "" if counter.speed is None else f"speed {counter.speed:g}",
        f"strength {counter.strength}" if counter.strength else "",
        counter.facing and f"facing {counter.facing}",
        "hidden" if counter.hidden else "public" if counter.public else "",
        *(f"{kind} “{text[:40]}{'…' if text[40:] else ''}”" for kind, text in notes if text),
    ]
    return f"{counter.title}: {', '.join(filter(None, parts))}"


def amend(state: State, counter: Counter, details: Details) -> Counter:
    form = replace(form_of(counter, state.board), **details)
    if form.side != counter.side:
        form = replace(form, commander=False)
    after = CounterMaker(state, counter, replacing=counter.id).counter(form)
    after = replace(after, at=counter.at, trail=counter.trail if after.side == counter.side else ())
    if after.side == counter.side and after.can_move:
        after = replace(marching_as(after, counter), facing=after.facing, ordered_on=counter.ordered_on)
    elif after.side == counter.side:
        after = replace(after, halt=Halt(Cause.GM, counter.route[-1]) if counter.route else counter.halt)
    else:
        unglimpse(state, counter)
    state.counters = {each.id: each for each in (after if old is counter else old for old in state.counters.values())}
    state.sightings.get(after.side, {}).pop(after.alias, None)
    return after
