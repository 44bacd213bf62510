"""Reads the orders that are kept as typed: free text for the GM, and messages to other sides.

Only a colon makes free text, so a mistyped move is refused and never passes for it.
"""

import re

from engine.core.commands.words import MAX_ORDER_LENGTH, Words, name_words
from engine.core.contract import Units
from engine.core.errors import OrderError
from engine.core.scenario.references import find_side
from engine.games.freeform.model.plan import WHOLE_SIDE, Plan
from engine.games.freeform.model.text import as_text, side_named
from engine.games.freeform.model.view import View
from engine.games.freeform.orders.reader import own_counters, read_order
from engine.games.freeform.orders.vocabulary import MESSAGE_WORDS, RUNNING_WORDS, SIDE_WORDS, VERBS

LONGEST_TEXT = 900
MOST_TEXTS = 10
"""A turn, for one counter, for the whole side, or to one other side."""


def read_text(view: View, plan: Plan, line: str, units: Units) -> set[str] | None:
    head, *tail = re.split("[:：]", _unwrapped(line), maxsplit=1)
    # A slash is no part of an order, but may be of a label, as in 1/7 Cavalry.
    head = head.replace("/", " ")
    if not tail:
        is_ours = head != line and Words(head).peek() not in ("", *RUNNING_WORDS)
        return read_order(view, plan, Words(head), units) if is_ours else None
    words = list(name_words(head[:MAX_ORDER_LENGTH]))
    key = "".join(words)
    is_message = bool(words[1:]) and words[0] == "to" and find_side(view.sides, " ".join(words[1:]))
    is_counter = (key in view.own_ids or key in view.own_labels) and not is_message
    if (
        key in SIDE_WORDS
        or words in (["to", "gm"], ["to", "the", "gm"])
        or (not is_counter and find_side(view.sides, key) == view.side)
    ):
        _keep(plan.texts, WHOLE_SIDE, tail[0])
        return {WHOLE_SIDE}
    if is_counter:
        return _for_counters(view, plan, [key], tail[0], units)
    if words and words[0] in MESSAGE_WORDS:
        return _message(view, plan, words[1:], tail[0])
    if side := find_side(view.sides, key):
        raise OrderError(f"To send that to {view.sides[side]}, begin with `to {side}:`.")
    if any(word in VERBS or word in RUNNING_WORDS for word in words):
        return None
    return _for_counters(view, plan, Words(head).rest, tail[0], units)


def _unwrapped(line: str) -> str:
    """Without a list's number, which could pass for a counter's id, or the backticks of a copied example."""
    return re.sub(r"^`([^`]*)`$", r"\1", re.sub(r"^\d{1,3}[.)]\s+(?=[^\s:])", "", line))


def _for_counters(view: View, plan: Plan, named: list[str], text: str, units: Units) -> set[str]:
    counters = own_counters(view, named, units)
    for counter in counters:
        _keep(plan.texts, counter.id, text)
    return {counter.id for counter in counters}


def _message(view: View, plan: Plan, address: list[str], text: str) -> set[str]:
    while address[1:] and address[0] in MESSAGE_WORDS and not find_side(view.sides, " ".join(address)):
        address.pop(0)
    if (side := side_named(view, " ".join(address))) == view.side:
        raise OrderError("That is your own side. Words for the GM begin with `side:`.")
    _keep(plan.messages, side, text)
    return {WHOLE_SIDE}


def _keep(texts: dict[str, list[str]], key: str, typed: str) -> None:
    if not (text := as_text(typed, "Free text", LONGEST_TEXT)):
        raise OrderError("Write something after the colon, on the same line.")
    kept = texts.setdefault(key, [])
    if text not in kept:
        if len(kept) >= MOST_TEXTS:
            raise OrderError(f"That would be more than {MOST_TEXTS} such lines in a turn. Join some together.")
        kept.append(text)
