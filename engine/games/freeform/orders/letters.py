"""Reads the orders that are kept as typed: free text for the GM, and messages to other sides.

Only a colon makes free text, so a mistyped move is refused and never passes for it.
"""

import re
from contextlib import suppress

from engine.core.contract import Units
from engine.core.errors import OrderError
from engine.core.words import Words, name_words
from engine.games.freeform.orders.reader import carry_out, own_counters, read_order
from engine.games.freeform.orders.vocabulary import HOLD, MESSAGE_WORDS, MOVE, RUNNING_WORDS, SIDE_WORDS, VERBS
from engine.games.freeform.plan import WHOLE_SIDE, Plan
from engine.games.freeform.state import Counter, View
from engine.games.freeform.wording import as_text, find_side, key_of, side_named

LONGEST_TEXT = 900
MOST_TEXTS = 10
"""A turn, for one counter, for the whole side, or to one other side."""


def read_text(view: View, plan: Plan, line: str, units: Units) -> set[str] | None:
    head, *tail = re.split("[:：]", line, maxsplit=1)
    if not tail:
        # A slash is no part of an order, but may be of a label, as in 1/7 Cavalry.
        return read_order(view, plan, Words(line.replace("/", " ")), units) if "/" in line else None
    words = list(name_words(head[:200]))
    is_label = any(key_of(head) == key_of(counter.label) for counter in view.own)
    if key_of(head) in SIDE_WORDS or find_side(view, head) == view.side:
        _keep(plan.texts, WHOLE_SIDE, tail[0])
        return {WHOLE_SIDE}
    if not is_label and words[:1] and words[0] in MESSAGE_WORDS:
        return _message(view, plan, words[1:], tail[0])
    if not is_label and (side := find_side(view, head)):
        raise OrderError(f"To send that to {view.sides[side]}, begin with `to {side}:`.")
    if not is_label and any(word in VERBS or word in RUNNING_WORDS for word in words):
        return None
    counters = own_counters(view, [key_of(head)] if is_label else Words(head.replace("/", " ")).rest, units)
    if not _is_plain_order(view, plan, counters, tail[0]):
        for counter in counters:
            _keep(plan.texts, counter.id, tail[0])
    return {counter.id for counter in counters}


def _message(view: View, plan: Plan, address: list[str], text: str) -> set[str]:
    while address[1:] and address[0] in MESSAGE_WORDS and not find_side(view, " ".join(address)):
        address.pop(0)
    if (side := side_named(view, " ".join(address))) == view.side:
        raise OrderError("That is your own side. Words for the GM begin with `side:`.")
    _keep(plan.messages, side, text)
    return {WHOLE_SIDE}


def _is_plain_order(view: View, plan: Plan, counters: list[Counter], text: str) -> bool:
    """`HU: move to C4` is carried out, as its writer expects."""
    with suppress(OrderError):
        words = Words(text)
        if verb := words.accept(*MOVE, *HOLD):
            carry_out(view, plan, counters, verb, words)
            return True
    return False


def _keep(texts: dict[str, list[str]], key: str, typed: str) -> None:
    if not (text := as_text(typed, "Free text", LONGEST_TEXT)):
        raise OrderError("Write something after the colon, on the same line.")
    kept = texts.setdefault(key, [])
    if text not in kept:
        if len(kept) >= MOST_TEXTS:
            raise OrderError(f"That would be more than {MOST_TEXTS} such lines in a turn. Join some together.")
        kept.append(text)
