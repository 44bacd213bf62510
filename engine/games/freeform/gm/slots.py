"""The slots of the GM's edits."""

import re
from random import Random

from engine.core.commands.notation import Slots
from engine.core.commands.slots.mixtures import Many
from engine.core.commands.slots.places import Compass
from engine.core.commands.slots.units import Pool, Unit
from engine.core.commands.slots.values import TOTAL, Custom, Listed, Number, Text, side_slot
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.core.reports.prose import backticked
from engine.games.freeform.gm.text_slots import AfterColon, Label, Notes, Word
from engine.games.freeform.model.pieces import GREATEST, NEUTRAL
from engine.games.freeform.model.state import State
from engine.games.freeform.orders.slots import place_slot, take_distance


def _counters(state: State) -> Pool:
    return Pool(state.names(), state.counters, lambda unit: f"`{unit}` has been removed.")


def _somewhere(state: State) -> list[str]:
    return [state.board.name(state.board.anywhere(Random(seed))) for seed in range(state.turn, state.turn + 12)]


def _take_message(state: State, words: Words) -> str | None:
    if not re.fullmatch(r"m?\d+", words.peek()):
        return None
    if (key := f"M{words.take().removeprefix('m')}") not in state.dispatches:
        raise OrderError(
            f"Name a message that is on its way. Those are: {backticked(list(state.dispatches)[:20]) or 'none'}."
        )
    return key


def _take_strength(_: State, words: Words) -> int | None:
    """It may have commas for its thousands."""
    if not words.peek().isdigit():
        return None
    digits = words.take()
    while words.peek() == "," and re.fullmatch(r"\d{3}", "".join(words.rest[1:2])):
        digits += words.take().strip(",") + words.take()
    return int(digits)


def _take_length(state: State, words: Words) -> float | None:
    if words.peek().isdigit() and words.rest[1:2] == [","]:
        words.rest.insert(0, str(_take_strength(state, words)))
    return take_distance(state, words)


_SIDE: Listed[State, str] = side_slot(lambda state: state.sides)
SLOTS: Slots = {
    "unit": Unit[State]("a counter", _counters),
    "side": _SIDE,
    "sides": Many(_SIDE),
    "owner": Listed[State, str](
        "a side",
        lambda state: (
            {text: side for side, name in state.sides.items() for text in (side, name)}
            | dict.fromkeys((NEUTRAL, "none", "nobody"), NEUTRAL)
        ),
    ),
    "place": place_slot(lambda state: state, State.landmarks, _somewhere),
    "facing": Compass(),
    "length": Custom("a distance", _take_length, offer=lambda _: "1234"),
    "strength": Custom("a whole number", _take_strength, offer=lambda _: "246"),
    "n": Number("the amount", 1, GREATEST, offer=(1, 2, 3)),
    "change": TOTAL,
    "message": Custom("a message that is on its way", _take_message, offer=lambda state: list(state.dispatches)[:20]),
    "label": Label("at"),
    "marker": Label("at", stops=False),
    "name": Label(),
    "notes": Notes(),
    "word": Word(),
    "text": Text(),
    "words": AfterColon(),
}
