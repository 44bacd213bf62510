"""The slots of the GM's edits."""

import re
from collections.abc import Iterator
from random import Random
from typing import Any

from engine.core.commands.notation import Slots
from engine.core.commands.patterns import Reading
from engine.core.commands.reader import Reader
from engine.core.commands.slots.mixtures import Many
from engine.core.commands.slots.places import Compass
from engine.core.commands.slots.units import Pool, Unit, Units
from engine.core.commands.slots.values import TOTAL, Custom, Listed, Number, Text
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
    if (key := f"M{words.take().removeprefix('m')}") not in state.dispatches and key not in state.delivered:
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


def _sides(state: State) -> dict[str, tuple[str, ...]]:
    """By their ids and names. An army's name gives all of its commanders, the chief first."""
    armies = {name: tuple(state.allies(chief)) for chief, name in state.forces.items()}
    return {side: (side,) for side in state.sides} | {name: (side,) for side, name in state.sides.items()} | armies


class _Sides(Many[State, Any]):
    def readings(self, reader: Reader, at: int) -> Iterator[Reading]:
        for end, cost, groups in super().readings(reader, at):
            yield end, cost, tuple(dict.fromkeys(side for group in groups for side in group))

    def spell(self, context: State, value: tuple[Any, ...]) -> str:
        return ", ".join(value)


_SIDE = Listed[State, str]("a side", lambda state: {text: sides[0] for text, sides in _sides(state).items()})
SLOTS: Slots = {
    "unit": Unit[State]("a counter", _counters),
    "side": _SIDE,
    "sides": _Sides(Listed("a side", _sides)),
    "units": Units[State]("a counter", _counters),
    "owner": Listed[State, str](
        "a side",
        lambda state: (
            {text: sides[0] for text, sides in _sides(state).items()}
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
