"""The slot for a flight that is given step by step."""

from collections.abc import Iterable, Iterator
from typing import Any

from engine.core.commands.notation import Slots
from engine.core.commands.patterns import Reading, Slot, Value
from engine.core.commands.reader import Reader
from engine.core.commands.slots.mixtures import Many, OneOf, Phrase
from engine.core.commands.slots.values import Custom, Keyword, Number
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.games.air_war.model.flight import Step, Steps

MOST_STEPS = 20
_COUNTED_STEPS = {"a": Step.AHEAD, "f": Step.AHEAD, "l": Step.LEFT, "r": Step.RIGHT}
_LEFT, _RIGHT = "[to] (left|port) [turn]|l", "[to] (right|starboard) [turn]|r"
_AHEAD = "ahead|f|fwd|forward|straight [ahead|on|forward]|dead ahead|onward"
_BEFORE_AN_ARTICLE = ("then", "and", "hang", "make", "take", "do")
_TURNS = ("left", "right", "port", "starboard", "hard", "sharp", "slip", "sideslip")
_SLIP = "(slip|sideslip|side slip|slide|jink|drift|skid|sidestep|side step)"
_TURN = "(turn|bank|veer|swing|wheel|curve|roll|come|hang|make|take|do|go|fly|move|continue|carry on)"


def starting_with(slot: Slot[Any, Value], words: Iterable[str]) -> Slot[Any, Value]:
    """A pattern that begins with this slot is then tried only at these words, which makes every order quicker."""
    slot.first = frozenset(words)
    return slot


def _take_counted_step(_: object, words: Words) -> Steps:
    """As in `a3`."""
    word = words.take()
    return (_COUNTED_STEPS[word[0]],) * int(word[1])


class _LetterA(Slot[Any, Step]):
    """`a` is a step wherever it can be one, so reading it must be cheaper than skipping it as an article."""

    what, first = "a step", frozenset("a")

    def readings(self, reader: Reader, at: int) -> Iterator[Reading]:
        before, after = reader.words[at - 1], reader.words[at + 1]
        is_article = before in _BEFORE_AN_ARTICLE and after in _TURNS  # As in `then a left`.
        if not is_article or reader.tokens.typed(at, at + 1) == "A":
            yield at + 1, -2, Step.AHEAD


def _two_or_more(first: Steps, rest: tuple[Steps, ...] = ()) -> tuple[Steps, ...]:
    """Alone, `2 left` might mean two hexes ahead and then a turn."""
    if not rest and first[0] is not Step.AHEAD:
        raise OrderError("Put each number after its step, as in `ahead 2, left`.")
    return first, *rest


def _steps(pattern: str) -> Slot[Any, Steps]:
    step = Keyword(
        "a step",
        {
            _AHEAD: Step.AHEAD,
            _LEFT: Step.LEFT,
            _RIGHT: Step.RIGHT,
            f"{_SLIP} ({_LEFT})|(left|port) {_SLIP}|sl": Step.SLIP_LEFT,
            f"{_SLIP} ({_RIGHT})|(right|starboard) {_SLIP}|sr": Step.SLIP_RIGHT,
        },
    )
    count = Number("the steps", 1, MOST_STEPS, unit="hex|space|step|time|more")
    times = Keyword("a number", {f"x{n}|x {n}": n for n in range(2, 5)} | {"twice": 2, "once": 1})
    slots: Slots = {"step": OneOf("a step", step, _LetterA()), "word": step, "n": count, "times": times}
    return Phrase("a step", pattern, lambda step=Step.AHEAD, n=1: (step,) * n, **slots)


_STEP = OneOf(
    "a step",
    _steps(
        f"[{_TURN}|another] [60 degrees] {{step}} [[for|by] {{n}}|{{n:times}}|again|60 degrees|120 [degrees] {{n=2}}]"
    ),
    _steps(
        f"([{_TURN}] (hard|sharp|120 degrees)|(break|peel off|peel away) [hard]) {{step}} ({{n=2}}|{{n}}|{{n:times}})"
    ),
    # In `ahead, 2 left` the number might go with either step.
    _steps(f"((then|and) [{_TURN}]|, {_TURN}) {{n}} [x] {{step:word}}|, ({{n}} ({_AHEAD})|1 {{step:word}})"),
    starting_with(Custom("a step", _take_counted_step), (f"{s}{n}" for s in _COUNTED_STEPS for n in range(1, 10))),
)
_THEN = "[,] [and] [then]"
STEPS = Many(_STEP, _THEN, most=8)
_COUNTED = starting_with(_steps("{n} {step:word}"), "1234")
COUNTED_STEPS = Phrase(
    "a step", f"{{first}} [{_THEN} {{rest}}]", _two_or_more, first=_COUNTED, rest=Many(_COUNTED, _THEN, most=8)
)
"""Each has its number first, as in `2 ahead 1 left`."""
