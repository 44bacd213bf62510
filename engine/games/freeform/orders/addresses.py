"""Reads whom the words before a colon are for: some counters, the GM, or other sides."""

import re
from contextlib import suppress

from msgspec import Struct

from engine.core.commands.order import Orders
from engine.core.commands.reading.lines import Line
from engine.core.commands.words import MAX_ORDER_LENGTH, key_of, name_words
from engine.core.contract import Units
from engine.core.errors import OrderError
from engine.core.running import RunOrders
from engine.core.scenario.references import find_side
from engine.games.freeform.model.plan import WHOLE_SIDE, Plan
from engine.games.freeform.model.text import side_named
from engine.games.freeform.model.view import View
from engine.games.freeform.orders.reporting import by_rank
from engine.games.freeform.orders.verbs import LANGUAGE

_WHOLE_SIDE = (
    "side",
    "all",
    "everyone",
    "gm",
    "orders",
    "order",
    "umpire",
    "referee",
    "ref",
    "gamemaster",
    "gamesmaster",
    "judge",
    "moderator",
    "generalorders",
)
_SENDING = name_words(
    "to message messages msg dm pm tell send write letter courier dispatch despatch reply say whisper signal radio "
    "inform notify warn answer respond envoy herald messenger telegram mail email missive"
)
_BEFORE_A_NAME = _SENDING + name_words(
    "please pls a an the for note notes memo ask question word dear whole hey private secret quick back this rider"
    " runner with both let special instructions parley offer proposal attn fyi could would can will you i id we wed"
    " like want wish need is kindly pass give deliver lets my our following words text contact carry take ok also"
    " bear convey bring"
)
_AFTER_A_NAME = name_words(
    "note notes question message please player players commander only privately this that know saying"
)
_COLON = re.compile(r"(?i)(?P<time>\b(?:at|from|until) \d{1,2}:\d\d\b)|[:：]")
_ENCLOSURE = re.compile(r"(?i)[ ,(]+(?:with|enclosing) (?:my |our )?(?:sightings|map|report)\W*$")


class Address(Struct, frozen=True):
    keys: tuple[str, ...]
    """Counters' ids, WHOLE_SIDE, or for a message the sides."""
    is_message: bool = False
    has_sightings: bool = False


def split_at_colon(line: str) -> list[str]:
    """Without a list's number, which could pass for a counter's id, or the backticks of a copied example."""
    bare = re.sub(r"^`([^`]*)`$", r"\1", re.sub(r"^\d{1,3}[.)]\s+(?=[^\s:])", "", line.strip()))
    colon = next((each for each in _COLON.finditer(bare) if not each["time"]), None)
    return [bare[: colon.start()], bare[colon.end() :]] if colon else [bare]


def parsed(view: View, text: str, units: Units = None) -> Line:
    """The clauses of an order, or none if it is not one."""
    with suppress(OrderError):
        order = LANGUAGE.begin(view, Orders(Plan(), RunOrders()), units)
        return LANGUAGE.parse(order, text) if len(text) <= MAX_ORDER_LENGTH else ()
    return ()


def address_of(view: View, head: str, units: Units) -> Address | None:
    """None if the words name nobody, and so may be the start of an order."""
    enclosure = _ENCLOSURE.search(head[:MAX_ORDER_LENGTH])
    address = _address_of(view, head[: enclosure.start()], units) if enclosure else None
    if address and address.is_message:
        return Address(address.keys, is_message=True, has_sightings=True)
    return _address_of(view, head, units)


def _address_of(view: View, head: str, units: Units) -> Address | None:
    typed = list(name_words(head[:MAX_ORDER_LENGTH]))
    if (unit := view.own_ids.get(key_of(head[:100]))) and (units is None or unit in units) and unit in view.roster.own:
        return Address((unit,))
    words = list(typed)
    if (
        "to" in words[1:]
        and find_side(view.sides, " ".join(words[: words.index("to")]).removeprefix("from ")) == view.side
    ):
        typed = typed[words.index("to") :]
        words, head = list(typed), " ".join(typed)
    while words[1:] and words[0] in _BEFORE_A_NAME and not find_side(view.sides, " ".join(words)):
        words.pop(0)
    is_sent = len(words) < len(typed) or head.lstrip().startswith("@")
    sides = _sides(view, head, words)
    if not sides and words[1:] and words[-1] in _AFTER_A_NAME and not _counters(view, head, units):
        sides = _sides(view, "", words := words[:-1])
    if is_sent and not sides and (ranked := by_rank(view, "".join(words))):
        return Address(tuple(ranked), is_message=True)
    if "".join(words) in _WHOLE_SIDE:
        return Address((WHOLE_SIDE,))
    if sides and (is_sent or key_of(head) not in view.own_labels):
        return _to_sides(view, sides, is_sent=is_sent)
    if counters := _counters(view, head, units) or (is_sent and _counters(view, " ".join(words), units)):
        return Address(counters)
    if is_sent and typed[:1] and typed[0] in _SENDING and not parsed(view, head, units):
        return Address((side_named(view, " ".join(words)),), is_message=True)
    return None


def _sides(view: View, head: str, words: list[str]) -> list[str]:
    if side := _side(view, " ".join(words)):
        return [side]
    first, *others = (name_words(part) for part in re.split(r"(?i),|&|\band\b", head[:MAX_ORDER_LENGTH]))
    skipped = len(name_words(head[:MAX_ORDER_LENGTH])) - len(words)
    names = (" ".join(name).removeprefix("the ") for name in (first[skipped:], *others) if name)
    sides = [_side(view, name) or "" for name in names]
    return sides if all(sides) else []


def _side(view: View, name: str) -> str | None:
    """A command keeps its name under a successor, who can be written to by his own once he has been heard of."""
    others = (each for each in view.known.values() if each.commander and each.side != view.side)
    return find_side(view.sides, name) or next(
        (each.side for each in others if key_of(each.label) == key_of(name)), None
    )


def _to_sides(view: View, sides: list[str], *, is_sent: bool) -> Address:
    if sides == [view.side] and not is_sent:
        return Address((WHOLE_SIDE,))
    if view.side in sides:
        raise OrderError("That is your own side. Words for the GM begin with `side:`.")
    if not is_sent:
        raise OrderError(f"To send that to {view.side_names(tuple(sides))}, begin with `to {', '.join(sides)}:`.")
    return Address(tuple(sides), is_message=True)


def _counters(view: View, names: str, units: Units) -> tuple[str, ...]:
    """They are read as the subject of an order is."""
    clauses = parsed(view, f"{names} cancel", units)
    if len(clauses) != 1 or clauses[0].verb.name != "cancel":
        return ()
    if isinstance(subject := clauses[0].subject, OrderError):
        raise subject
    return tuple(each.id for each in subject or ())
