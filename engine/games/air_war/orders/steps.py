"""The slot for a flight that is given step by step."""

from collections.abc import Iterator
from typing import Any

from engine.core.commands.patterns import Reading, Slot
from engine.core.commands.reader import Reader
from engine.core.commands.slots.mixtures import Many, OneOf, Phrase
from engine.core.commands.slots.values import Custom, Keyword, Number
from engine.core.commands.words import Words
from engine.games.air_war.model.flight import Step, Steps

MOST_STEPS = 20
_COUNTED_STEPS = {"a": Step.AHEAD, "f": Step.AHEAD, "l": Step.LEFT, "r": Step.RIGHT}
_LEFT, _RIGHT = "[to] (left|port)|l", "[to] (right|starboard)|r"
_AHEAD = "ahead|f|fwd|forward|straight [ahead|on|forward]|onward"


def _take_counted_step(_: object, words: Words) -> Steps | None:
    """As in `a3`."""
    letter, count = words.peek()[:1], words.peek()[1:]
    if letter in _COUNTED_STEPS and count in tuple("123456789"):
        words.take()
        return (_COUNTED_STEPS[letter],) * int(count)
    return None


class _LetterA(Slot[Any, Step]):
    """`a` is a step wherever it can be one, so reading it must be cheaper than skipping it as an article."""

    what, first = "a step", frozenset("a")

    def readings(self, reader: Reader, at: int) -> Iterator[Reading]:
        yield at + 1, -2, Step.AHEAD


def _steps(pattern: str) -> Slot[Any, Steps]:
    step = Keyword(
        "a step",
        {
            _AHEAD: Step.AHEAD,
            _LEFT: Step.LEFT,
            _RIGHT: Step.RIGHT,
            f"(slip|sideslip|side slip|slide) ({_LEFT})|sl": Step.SLIP_LEFT,
            f"(slip|sideslip|side slip|slide) ({_RIGHT})|sr": Step.SLIP_RIGHT,
        },
    )
    count = Number("the steps", 1, MOST_STEPS, unit="hex|space|step|time|more")
    return Phrase(
        "a step", pattern, lambda step=Step.AHEAD, n=1: (step,) * n, step=OneOf("a step", step, _LetterA()), n=count
    )


_STEP = OneOf(
    "a step",
    _steps("[turn|bank|veer|go|fly|move] [60 degrees] {step} [[for|by] {n}|twice {n=2}|once]"),
    _steps("(hard|break [hard]|(turn|bank) hard) {step} {n=2}"),
    _steps("(,|then|and) [go|fly|move] {n} (ahead|forward|straight [ahead|on])"),
    _steps("(,|then|and) [go|fly|move|turn] 1 {step}"),
    Custom("a step", _take_counted_step),
)
STEPS = Many(_STEP, "[,] [and] [then]", most=8)
