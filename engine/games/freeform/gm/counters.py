"""Edits that add, change, move, hurt and remove counters."""

import re

from msgspec.structs import replace

from engine.core.commands.edits import expect_end
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.games.freeform.forms import CounterForm
from engine.games.freeform.gm.details import Details, read_details
from engine.games.freeform.gm.phrases import (
    first_word,
    leading,
    leading_counter,
    split_at_place,
    take_place,
    whole_number,
)
from engine.games.freeform.muster import GREATEST, Muster, form_of
from engine.games.freeform.sight import vanish
from engine.games.freeform.state import Counter, State
from engine.games.freeform.symbols import symbol_suiting
from engine.games.freeform.wording import facing_named, find_owner, side_named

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
    counter = Muster(state, (state.salt, state.counters, details)).counter(CounterForm(**details))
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
    return f"Now {described(state, _amend(state, counter, details))}."


def write_notes(state: State, text: str) -> str:
    counter, notes = leading_counter(state, text)
    _amend(state, counter, {"notes": notes})
    return f"{counter.title} has {'new' if notes else 'no'} notes for its owner."


def write_secret(state: State, text: str) -> str:
    counter, notes = leading_counter(state, text)
    _amend(state, counter, {"gm_notes": notes})
    return f"{counter.title} has {'new' if notes else 'no'} notes for the GM."


def move(state: State, text: str) -> str:
    counter, rest = leading_counter(state, text)
    words = Words(rest)
    place = take_place(state, words)
    words.accept("facing")
    facing = facing_named(" ".join(words.rest)) if words else counter.facing
    trail = (counter.trail[0], place) if counter.trail and counter.trail[0] != place else ()
    route = () if counter.route[-1:] == (place,) else counter.route
    state.counters[counter.id] = replace(counter, at=place, facing=facing, trail=trail, route=route)
    marching = f" It is still bound for {state.board.name(route[-1])}: `halt {counter.id}` stops it." if route else ""
    return f"{counter.title} is at {state.board.name(place)}.{marching}"


def halt(state: State, text: str) -> str:
    counter = only_counter(state, text)
    state.counters[counter.id] = replace(counter, route=())
    return f"{counter.title} has no standing move."


def turn(state: State, text: str) -> str:
    counter, rest = leading_counter(state, text)
    words = Words(rest)
    words.take_while(("to", "face", "facing").__contains__)
    state.counters[counter.id] = replace(counter, facing=facing_named(" ".join(words.rest)))
    return f"{counter.title} faces {state.counters[counter.id].facing}."


def damage(state: State, text: str) -> str:
    counter, rest = leading_counter(state, text)
    return _wound(state, counter, whole_number(rest, "the damage", 1, GREATEST))


def repair(state: State, text: str) -> str:
    counter, rest = leading_counter(state, text)
    return _wound(state, counter, -(whole_number(rest, "the repair", 1, GREATEST) if rest else counter.damage))


def remove(state: State, text: str) -> str:
    counter = only_counter(state, text)
    vanish(state, counter)
    del state.counters[counter.id]
    return f"Removed {counter.title}."


def only_counter(state: State, text: str) -> Counter:
    counter, rest = leading_counter(state, text)
    expect_end(Words(rest))
    return counter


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


def _wound(state: State, counter: Counter, amount: int) -> str:
    if not counter.strength:
        raise OrderError(
            f"{counter.title} has no strength. Give it one with `set {counter.id} strength 4`, or remove it."
        )
    after = _amend(state, counter, {"damage": max(0, min(counter.strength, counter.damage + amount))})
    left = f"has strength {counter.strength - after.damage} of {counter.strength}"
    return f"{counter.title} {'is destroyed' if after.destroyed else left}."


def _amend(state: State, counter: Counter, details: Details) -> Counter:
    form = replace(form_of(counter, state.board), **details)
    after = Muster(state, counter, replacing=counter.id).counter(form)
    keeps_orders = after.side == counter.side
    route, trail = counter.route * (after.can_move and keeps_orders), counter.trail * keeps_orders
    after = replace(after, at=counter.at, route=route, trail=trail)
    state.counters = {each.id: each for each in (after if old is counter else old for old in state.counters.values())}
    state.sightings.get(after.side, {}).pop(after.alias, None)
    return after
