"""Edits that add, change and remove counters."""

import re

from msgspec.structs import replace

from engine.core.errors import OrderError
from engine.games.freeform.gm.details import Details, read_details
from engine.games.freeform.gm.phrases import (
    first_word,
    leading,
    leading_counter,
    only_counter,
    split_at_place,
)
from engine.games.freeform.model.pieces import Counter
from engine.games.freeform.model.state import State
from engine.games.freeform.model.symbols import symbol_suiting
from engine.games.freeform.model.text import find_owner, side_named
from engine.games.freeform.rules.sight import vanish
from engine.games.freeform.scenario.forces import CounterMaker, form_of
from engine.games.freeform.scenario.schema import CounterForm

_DETAIL = re.compile(r"\b(hidden|public)\b|(?i:\s(hidden|public)$|\b(sight|speed|strength)\W+\d+|\bnotes?\s*:)")


def add(state: State, text: str) -> str:
    side, rest = leading(text, lambda typed: find_owner(state, typed))
    side = side or side_named(state, first_word(text)[0])
    label, place, rest = split_at_place(state, rest)
    if found := _DETAIL.search(label):
        raise OrderError(f"Put `{found[0].strip()}` after the place, since all that comes before `at` is the label.")
    details = read_details(state, rest)
    if "label" in details:
        details.setdefault("symbol", label or symbol_suiting(details["label"]))
    return enlist(state, {"side": side, "label": label, "at": place} | details)


def enlist(state: State, details: Details) -> str:
    counter = CounterMaker(state, (state.salt, state.counters, details)).counter(CounterForm(**details))
    state.board.checked(counter.at)
    state.counters[counter.id] = counter
    return f"Added {described(state, counter)}."


def change(state: State, text: str) -> str:
    counter, rest = leading_counter(state, text)
    if not (details := read_details(state, rest)):
        raise OrderError(f"Say what to change, as in `set {counter.id} sight 3`.")
    if "strength" in details:
        details["damage"] = 0
    if details.get("hidden") or details.get("public"):
        raise OrderError(f"Use `hide {counter.id}` or `reveal {counter.id}` for that.")
    return f"Now {described(state, amend(state, counter, details))}."


def write_notes(state: State, text: str) -> str:
    counter, notes = leading_counter(state, text)
    amend(state, counter, {"notes": notes})
    return f"{counter.title} has {'new' if notes else 'no'} notes for its owner."


def write_secret(state: State, text: str) -> str:
    counter, notes = leading_counter(state, text)
    amend(state, counter, {"gm_notes": notes})
    return f"{counter.title} has {'new' if notes else 'no'} notes for the GM."


def remove(state: State, text: str) -> str:
    counter = only_counter(state, text)
    vanish(state, counter)
    del state.counters[counter.id]
    return f"Removed {counter.title}."


def described(state: State, counter: Counter) -> str:
    board, notes = state.board, (("notes", counter.notes), ("GM notes", counter.gm_notes))
    parts = [
        f"{state.side_name(counter.side)} {counter.symbol} at {board.name(counter.at)}",
        f"sight {board.length(counter.sight)}",
        "" if counter.speed is None else f"speed {counter.speed:g}",
        f"strength {counter.strength}" * bool(counter.strength),
        f"facing {counter.facing}" * bool(counter.facing),
        "hidden" * counter.hidden + "public" * counter.public,
        *(f"{kind} “{text[:40]}{'…' * (len(text) > 40)}”" for kind, text in notes if text),
    ]
    return f"{counter.title}: {', '.join(filter(None, parts))}"


def amend(state: State, counter: Counter, details: Details) -> Counter:
    form = replace(form_of(counter, state.board), **details)
    after = CounterMaker(state, counter, replacing=counter.id).counter(form)
    keeps_orders = after.side == counter.side
    route, trail = counter.route * (after.can_move and keeps_orders), counter.trail * keeps_orders
    after = replace(after, at=counter.at, route=route, trail=trail)
    state.counters = {each.id: each for each in (after if old is counter else old for old in state.counters.values())}
    state.sightings.get(after.side, {}).pop(after.alias, None)
    return after
