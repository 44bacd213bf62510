"""Turns a counter's form into a counter, with every check, and back."""

import re
from hashlib import sha256
from random import Random

import msgspec
from msgspec.structs import replace

from engine.core.commands.words import Words, key_of
from engine.core.errors import OrderError
from engine.games.freeform.model.ground.boards import Board
from engine.games.freeform.model.ground.cells import Cells
from engine.games.freeform.model.numbers import LARGEST, MOST_NUMBERS, Number
from engine.games.freeform.model.pieces import GREATEST, Counter
from engine.games.freeform.model.state import State
from engine.games.freeform.model.symbols import FIXED, symbol_named, symbol_suiting
from engine.games.freeform.model.text import as_name, as_text, facing_named, find_owner, side_named
from engine.games.freeform.scenario.schema import MOST_COUNTERS, CounterForm

LONGEST_NOTES = 900
SIGHT_IN_STRIDES = 3
_ORDER_WORDS = "move go goes ride sail fly to hold halt stop stay face turn then and but via side all gm run wake"
_ID = re.compile(r"[A-Z0-9]{1,4}")
_LETTERS, _DIGITS = "ABCDEFGHJKLMNPQRSTUVWXYZ", "23456789"


class CounterMaker:
    """Enlists counters, keeping their ids apart from each other and from all labels."""

    def __init__(self, state: State, salt: object, replacing: str = "") -> None:
        self._state = state
        others = [counter for counter in state.counters.values() if counter.id != replacing]
        self._ids = {key_of(text) for counter in others for text in (counter.id, counter.alias)}
        self._labels = {key_of(counter.label) for counter in others}
        self._remembered = {key_of(alias) for known in state.sightings.values() for alias in known}
        # Seeded by the secret set-up, so that no player can work out which ids were passed over.
        self._random = Random(sha256(msgspec.msgpack.encode(salt)).digest())
        self._room = MOST_COUNTERS - len(others)
        self._led = {counter.side for counter in others if counter.commander and not counter.destroyed}
        self._is_new = not replacing

    def reserve(self, texts: list[str]) -> None:
        self._remembered.update(map(key_of, texts))

    def counter(self, form: CounterForm) -> Counter:
        if self._room <= 0:
            raise OrderError(f"A game may have {MOST_COUNTERS} counters.")
        state, board, label = self._state, self._state.board, as_name(form.label, "A label")
        symbol = symbol_named(form.symbol) if form.symbol.strip() else symbol_suiting(label)
        own_id, alias = self._identify(form, label)
        speed = 0 if form.speed is None and symbol in FIXED else form.speed
        sight = SIGHT_IN_STRIDES * board.stride if form.sight is None else form.sight
        check_condition(form)
        side = find_owner(state, form.side) or side_named(state, form.side)
        return Counter(
            id=own_id,
            alias=alias,
            side=side,
            label=label,
            symbol=symbol,
            at=board.parse(form.at),
            facing=form.facing and facing_named(form.facing),
            destroyed=form.damage == form.strength,
            public=form.public,
            sight=checked_distance(board, sight, "A sight range"),
            speed=None if speed is None else checked_distance(board, speed, "A speed", whole=False),
            strength=form.strength,
            damage=form.damage,
            notes=as_text(form.notes, "Notes", LONGEST_NOTES),
            hidden=form.hidden,
            gm_notes=as_text(form.gm_notes, "Notes", LONGEST_NOTES),
            shown_to=tuple(dict.fromkeys(side_named(state, side) for side in form.shown_to)),
            commander=self._is_commander(form, side, label, symbol),
            numbers=checked_numbers(form.numbers),
        )

    def _is_commander(self, form: CounterForm, side: str, label: str, symbol: str) -> bool:
        """In an army, the first headquarters that a side is given is its commander, as is one with its name."""
        state = self._state
        if form.commander and side in self._led and form.damage != form.strength:
            raise OrderError(f"{state.side_name(side)} has a commander's counter already.")
        is_wanted = self._is_new and side in state.armies and side not in self._led and side not in state.falls
        if leads := form.commander or (is_wanted and (symbol == "hq" or key_of(label) == key_of(state.sides[side]))):
            self._led.add(side)
        return leads

    def _identify(self, form: CounterForm, label: str) -> tuple[str, str]:
        if key_of(label) in self._ids:
            raise OrderError(f"“{label}” is another counter's id, so it cannot be a label.")
        alias = self._checked_id(form.alias) if form.alias else self._drawn_id(label, form.id)
        own_id = self._checked_id(form.id) if form.id else alias
        self._ids |= {key_of(own_id), key_of(alias)}
        self._labels.add(key_of(label))
        self._room -= 1
        return own_id, alias

    def _checked_id(self, typed: str) -> str:
        if not _ID.fullmatch(text := typed.strip().upper()):
            raise OrderError(f"An id is 1 to 4 letters and digits, not “{typed[:20]}”.")
        if word := _order_word(text):
            raise OrderError(f"{text} cannot be an id, since orders use the word `{word}`.")
        if text.lower() in self._ids or text.lower() in self._labels:
            raise OrderError(f"{text} is already the id or the label of another counter.")
        return text

    def _drawn_id(self, label: str, own_id: str) -> str:
        """The label's initial, then a letter and a digit by chance."""
        initial = next((word[0] for word in label.upper().split() if word[0] in _LETTERS + "IO"), "U")
        while True:
            pairs = [letter + digit for letter in _LETTERS for digit in _DIGITS]
            for pair in self._random.sample(pairs, len(pairs)):
                key = (initial + pair).lower()
                if not any(key in taken for taken in (self._ids, self._labels, self._remembered, {key_of(own_id)})):
                    return initial + pair
            initial = self._random.choice(_LETTERS)


def is_id(text: str) -> bool:
    return bool(_ID.fullmatch(text)) and not _order_word(text)


def _order_word(text: str) -> str:
    return next((word for word in Words(text).rest if word in _ORDER_WORDS.split()), "")


def checked_distance(board: Board, distance: float, what: str, *, whole: bool = True) -> float:
    if not 0 <= distance <= GREATEST:
        raise OrderError(f"{what} runs from 0 to {GREATEST}.")
    if whole and isinstance(board, Cells) and distance % 1:
        raise OrderError(f"{what} is a whole number of {board.nouns[1]}, not {distance:g}.")
    return float(distance)


def checked_numbers(numbers: tuple[Number, ...]) -> tuple[Number, ...]:
    if len(numbers) > MOST_NUMBERS or len({key_of(each.name) for each in numbers}) < len(numbers):
        raise OrderError(f"A counter may have {MOST_NUMBERS} numbers, each with a name of its own.")
    for each in numbers:
        if not all(0 <= value <= LARGEST for value in (each.value, abs(each.change), each.alert or 0)):
            raise OrderError(f"A number and its threshold run from 0 to {LARGEST}, and it changes by no more.")
    return tuple(replace(each, name=as_name(each.name, "A number's name")) for each in numbers)


def form_of(counter: Counter, board: Board) -> CounterForm:
    same = {name: getattr(counter, name) for name in CounterForm.__struct_fields__}
    same["at"] = board.name(counter.at)
    return CounterForm(**same)


def check_condition(form: CounterForm) -> None:
    if form.strength is not None and not 1 <= form.strength <= GREATEST:
        raise OrderError(f"A strength runs from 1 to {GREATEST}.")
    if not 0 <= form.damage <= (form.strength or 0):
        raise OrderError("Damage runs from 0 to the counter's strength.")
    if form.hidden and form.public:
        raise OrderError("A counter cannot be both hidden and public.")
