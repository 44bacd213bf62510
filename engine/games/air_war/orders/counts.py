"""The slots for numbers of units, in picks and reserves."""

from collections.abc import Iterator

from engine.core.commands.notation import Slots
from engine.core.commands.patterns import Reading, Slot
from engine.core.commands.reader import Reader
from engine.core.commands.slots.mixtures import Many, OneOf, Phrase
from engine.core.commands.slots.values import Custom, Keyword, Listed, Number
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.designs import Design
from engine.games.air_war.orders.roster import AirOrder, roster_of

Count = tuple[Design, int | None]
"""With None, as many as may be had."""
Numbers = tuple[Count, ...]

_DESIGN = "{design} [fighter|[dive] bomber|plane|aircraft|gun] [(for|as) (escort|cover)]"
_NUMBER_FIRST = (
    f"({{n}}|{{n:plus}}|[a] {{n:word}}) [x|of] {_DESIGN}|{_DESIGN} [,] (x {{n}}|{{n:times}})"
    f"|{{picks:n}} pick (of|on|for|in|worth of) {_DESIGN}|{{pairs:n}} pairs of {_DESIGN}"
    f"|(no|without [any]|skip|none of) {_DESIGN} [at all] {{n=0}}"
)
_THE_MOST = (
    "(all|only|nothing but|max [out] [on]|maximum|[spend|put] (rest|remainder"
    "|everything else|whats left) [all] [in|on|as]"
    f"|fill [up|rest] [up] with) {_DESIGN}|as many {_DESIGN} as (possible|allowed|(i|we) can [get|have])"
    "|{design} (only|for rest)"
)
_BETWEEN = "[,] [and|plus|with|along with|as well as|(escorted|backed [up]|covered|supported) by] [then]"


def _take_times(_: object, words: Words) -> int | None:
    """As in `x3`."""
    return int(words.take()[1:]) if words.peek()[:1] == "x" and words.peek()[1:].isdecimal() else None


def _designs(order: AirOrder) -> dict[str, Design]:
    return roster_of(order).directory.designs[order.view.side]


class _OneOfADesign(Listed[AirOrder, Design]):
    """A design with no number means one, but a plural leaves the number open."""

    def readings(self, reader: Reader, at: int) -> Iterator[Reading]:
        for end, cost, design in super().readings(reader, at):
            if reader.words[end - 1].endswith("s"):
                fault = f"Say how many {design.plural}, as in `2 {design.plural}`."
                reader.refuse(at, end, OrderError(fault), is_weak=True)
            else:
                yield end, cost, design


class _WhilePicking(Slot[AirOrder, object]):
    """Later in the game, `2 Stukas` and `Stuka 2` begin other orders."""

    def __init__(self, slot: Slot[AirOrder, object]) -> None:
        self.what, self._slot = slot.what, slot

    def read(self, reader: Reader, at: int) -> list[Reading]:
        return self._slot.read(reader, at) if reader.context.view.stage is Stage.FORCES else []


def _counted(design: Design, n: int | None = None, picks: int = 0, pairs: int = 0) -> Count:
    return design, picks * design.per_pick or 2 * pairs or n


def _counts(pattern: str) -> Slot[AirOrder, Numbers]:
    words = {"pair|couple|brace": 2, "single|lone|1 (single|lone)": 1, "trio": 3, "[1] dozen": 12, "half dozen": 6}
    slots: Slots = {
        "n": Number("the number of units", 0, 99),
        "plus": Number("the number of units", 0, 99, signed=True),
        "word": Keyword("the number of units", words),
        "times": Custom("the number of units", _take_times),
        "design": Listed("a type of yours", _designs),
        "one": _OneOfADesign("a type of yours", _designs),
    }
    return Many(Phrase("a number and a type", pattern, _counted, **slots), _BETWEEN)


# A list puts all its numbers first or all of them last, so that no number can go to the wrong type.
_NUMBER_LAST = _counts("{design} [,] ({n}|none {n=0})")
_ONE = "{design:one} [(for|as) (escort|cover)] {n=1}"
COUNT_SLOTS: Slots = {
    "counts": OneOf("a number and a type", _counts(f"{_NUMBER_FIRST}|{_THE_MOST}|{_ONE}"), _NUMBER_LAST),
    "numbered": _WhilePicking(
        OneOf("a number and a type", _counts(f"{_NUMBER_FIRST}|{_THE_MOST}|(a|an) {_ONE}"), _NUMBER_LAST)
    ),
    "side": _WhilePicking(Listed("your side", lambda o: {o.view.battle.names[o.view.side]: o.view.side})),
}
