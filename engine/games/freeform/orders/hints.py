"""Understands lines that are not orders, so that each refusal can say what to type instead."""

from collections.abc import Iterator
from functools import partial

from engine.core.commands import phrases
from engine.core.commands.patterns import Reading
from engine.core.commands.reader import Reader
from engine.core.commands.slots.mixtures import OneOf
from engine.core.commands.slots.values import Text
from engine.core.commands.verbs import Verb
from engine.core.errors import OrderError
from engine.games.freeform.model.ground.terrain import COVERS, find_kind
from engine.games.freeform.orders.movement import Given
from engine.games.freeform.orders.slots import SLOTS

_ACTIONS = (
    "attack charge assault fire shoot engage bombard shell dig entrench fortify defend burn blow destroy build "
    "ambush hide rest forage rally search scout guard watch deploy load"
)
_LAST_RESORT = 1000


class _Rest(Text):
    """The rest of a line, if it has no other reading and does not begin with one of the side's counters."""

    def __init__(self, first: str = "") -> None:
        self.first = frozenset(first.split()) or None

    def readings(self, reader: Reader, at: int) -> Iterator[Reading]:
        if at and reader.words[at] not in reader.context.view.own_words:
            yield reader.length, _LAST_RESORT, reader.tokens.typed(at, reader.length).lstrip(",-– ")


def _for_the_gm(order: Given, action: str = "hold fire") -> None:
    line = f"{', '.join(order.units[:8])}: {action}"
    raise OrderError(
        f"The bot only moves counters, and the GM judges the rest. Put it after a colon: `{line}`.", [line]
    )


def _needs_a_colon(order: Given, side: str, text: str) -> None:
    line = f"to {side}: {text}"
    raise OrderError(f"A message follows a colon: `{line}`.", [line])


def _gm_needs_a_colon(order: Given, text: str) -> None:
    line = f"side: {text}"
    raise OrderError(f"Words for the GM follow a colon: `{line}`.", [line])


def _which_ground(order: Given, ground: str) -> None:
    kind = find_kind(ground.split()[0])
    nearest = f", or `{order.units[0]} move to the nearest {kind}`" if kind in COVERS else ""
    raise OrderError(f"Say which {kind} by its place{nearest}. Places run {order.view.board.extent}.")


class _Ground(Text):
    """A kind of terrain at the end of a line, if no landmark has that name."""

    skips_filler = True

    def readings(self, reader: Reader, at: int) -> Iterator[Reading]:
        if at + 1 == reader.length and find_kind(reader.words[at]):
            yield reader.length, _LAST_RESORT, reader.words[at]


_hint = partial(Verb, only_refuses=True)
VERBS = (
    _hint("free text", ("{action}", *phrases.HOLD_FIRE), _for_the_gm, slots={"action": _Rest(_ACTIONS)}),
    _hint(
        "message",
        "(tell|ask|warn|inform|(message|msg|dm) [to]|[say|write|send word] to) {side} {text}",
        _needs_a_colon,
        slots={"text": _Rest(), "side": OneOf("a place", SLOTS["side"])},  # So that `to Ashbury` lists no sides.
        side=True,
    ),
    _hint(
        "message", "[tell|ask] (gm|umpire|referee|ref) {text}", _gm_needs_a_colon, slots={"text": _Rest()}, side=True
    ),
    _hint("move", "([<go>] <to>|follow|<go> along) {ground}", _which_ground, slots={"ground": _Ground()}),
)
