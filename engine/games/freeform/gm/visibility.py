"""Edits that overrule sight ranges."""

import re

from msgspec.structs import replace

from engine.core.commands.words import key_of
from engine.core.errors import OrderError
from engine.games.freeform.gm.phrases import leading_counter, only_counter, sides_in, split_at_place
from engine.games.freeform.model.boards import Place
from engine.games.freeform.model.pieces import Sighting, as_seen
from engine.games.freeform.model.state import State
from engine.games.freeform.rules.sight import contacts, vanish


def hide(state: State, text: str) -> str:
    counter = only_counter(state, text)
    vanish(state, counter)
    state.counters[counter.id] = replace(counter, hidden=True, public=False, shown_to=())
    return f"{counter.title} is hidden from all other sides, however close they come."


def reveal(state: State, text: str) -> str:
    counter, rest = leading_counter(state, text)
    sides, place = _audience(state, rest)
    if place:
        counter = replace(counter, at=place, trail=())
    if not sides:
        state.counters[counter.id] = replace(counter, hidden=False, public=True, shown_to=())
        return f"{counter.title} is seen by everyone, the channel too, wherever it goes."
    shown_to = tuple(dict.fromkeys((*counter.shown_to, *sides)))
    state.counters[counter.id] = replace(counter, shown_to=shown_to)
    return f"{counter.title} is seen by {state.side_names(shown_to)} wherever it goes."


def fog(state: State, text: str) -> str:
    counter = only_counter(state, text)
    state.counters[counter.id] = replace(counter, hidden=False, public=False, shown_to=())
    return f"{counter.title} is seen by those who have it within their sight range."


def report(state: State, text: str) -> str:
    """A ghost, true or false."""
    counter, rest = leading_counter(state, text)
    sides, place = _audience(state, rest)
    if not sides or counter.side in sides:
        raise OrderError(f"Name the other sides that hear of it, as in `report {counter.id} to SIDE`.")
    if watchers := tuple(side for side in sides if contacts(state, side, [counter])):
        raise OrderError(f"It is in sight of {state.side_names(watchers)}, who would not believe it. `hide` it first.")
    rumour = replace(as_seen(counter), at=place or counter.at, facing="", public=False, destroyed=False)
    for side in sides:
        state.sightings.setdefault(side, {})[counter.alias] = Sighting(rumour, state.turn, reported=True)
    return f"{counter.title} is reported at {state.board.name(rumour.at)} to {state.side_names(sides)}."


def _audience(state: State, text: str) -> tuple[tuple[str, ...], Place | None]:
    """Reads `[to SIDES] [at PLACE]` in either order. No sides is everyone."""
    place = None
    if re.search(r"(?i)(^|\s)at\s", text):
        before, at, after = split_at_place(state, text)
        text, place = f"{before} {after}", state.board.checked(state.board.parse(at))
    if not text.strip(" ."):
        return (), place
    names = re.sub(r"(?i)^to\b", "", text.strip()).strip()
    return () if key_of(names) in ("all", "everyone") else sides_in(state, names), place
