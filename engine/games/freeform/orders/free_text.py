"""Reads the orders that are kept as typed: free text for the GM, and messages to other sides.

Only a colon makes free text, so a mistyped move is refused and never passes for it.
"""

import re

from engine.core.commands.tokens import tokenise, words_of
from engine.core.commands.words import MAX_ORDERS
from engine.core.contract import Units
from engine.core.errors import OrderError
from engine.games.freeform.model.plan import WHOLE_SIDE, Plan
from engine.games.freeform.model.text import as_text
from engine.games.freeform.model.view import View
from engine.games.freeform.orders.addresses import Address, address_of, parsed, split_at_colon
from engine.games.freeform.orders.reporting import check_can_write, enclose
from engine.games.freeform.orders.timing import read_timed
from engine.games.freeform.orders.verbs import LANGUAGE

LONGEST_TEXT = 900
MOST_TEXTS = 10
"""A turn, for one counter, for the whole side, or to one other side."""
MOST_CHARACTERS = 50_000
"""Of all that a side writes in a turn."""
_QUOTES = ('"', "“", "”", "„")
_FOR_THE_SIDE = ("send sightings", "cancel side", "cancel messages", "run on", "run off", "wake")
_EVERYDAY = set(words_of("be being not on up down over out off away new next first want need put look find"))
"""An order may begin with one of these, but so may any sentence."""


def read_text(view: View, plan: Plan, line: str, units: Units) -> set[str] | None:
    if (touched := read_timed(view, plan, line, units)) is not None:
        return touched
    head, *tail = split_at_colon(line)
    if not tail:
        return None
    if not (address := address_of(view, head, units)):
        _refuse_order_with_text(view, head, tail[0], units)
        return None
    return _keep(view, plan, address, _text_of(tail[0]))


def _keep(view: View, plan: Plan, address: Address, text: str) -> set[str]:
    texts = plan.messages if address.is_message else plan.texts
    if address.is_message:
        check_can_write(view)
    if address.has_sightings:
        enclose(view, plan, address.keys)
    for key in address.keys:
        if text not in (kept := texts.setdefault(key, [])):
            kept.append(text)
            plan.characters += len(text)
        if len(kept) > MOST_TEXTS:
            raise OrderError(f"That would be more than {MOST_TEXTS} such lines in a turn. Join some together.")
    if plan.characters > MOST_CHARACTERS:
        plan.characters = sum(len(each) for kept in (*plan.texts.values(), *plan.messages.values()) for each in kept)
    if plan.characters > MOST_CHARACTERS:
        raise OrderError(f"A side may write {MOST_CHARACTERS:,} characters a turn. `side:` says a thing once for all.")
    return {WHOLE_SIDE} if address.is_message else set(address.keys)


def split_line(view: View, line: str) -> list[str]:
    """A semicolon after free text may end it or belong to it. Where either could be meant, the player is asked."""
    parts, pieces, address = line.split(";"), list[str](), None
    if not 1 < len(parts) <= MAX_ORDERS:
        return parts
    while parts:
        part = _take_quoted(parts)
        following = _address(view, part)
        if not address or following or _is_closed(pieces[-1]) or _ends_text(view, address, pieces, part, parts):
            pieces.append(part)
            address = following
        elif part.strip():
            pieces[-1] += f";{part}"
            _text_of(split_at_colon(pieces[-1])[1])  # One that has grown too long is refused at once.
    return pieces


def _address(view: View, part: str) -> Address | None:
    head, *tail = split_at_colon(part)
    try:
        return address_of(view, head, None) if tail else None
    except OrderError:
        return Address(())


def _take_quoted(parts: list[str]) -> str:
    """The next part, with any that follow it up to the end of a text in quotation marks."""
    length = 1
    if "".join(split_at_colon(parts[0])[1:]).lstrip().startswith(_QUOTES) and sum(map(parts[0].count, _QUOTES)) == 1:
        length = next((n for n, part in enumerate(parts[1:50], 2) if part.rstrip().endswith(_QUOTES)), 1)
    return ";".join(parts.pop(0) for _ in range(length))


def _is_closed(piece: str) -> bool:
    text = split_at_colon(piece)[1].strip()
    return text.startswith(_QUOTES) and text[1:].endswith(_QUOTES)


def _ends_text(view: View, address: Address, before: list[str], part: str, after: list[str]) -> bool:
    """An order that names its counters ends text for the GM. To end a message, it must name them by secret ids."""
    clauses, words = parsed(view, part), tokenise(part[:LONGEST_TEXT]).words
    named = [each for clause in clauses if isinstance(clause.subject, tuple) for each in clause.subject]
    if clauses and all(clause.verb.name in _FOR_THE_SIDE for clause in clauses):
        return True
    is_by_secret_ids = all(each.id.lower() in words and each.id not in view.by_alias for each in named)
    if named and not any(each.by_group for each in named) and (is_by_secret_ids or not address.is_message):
        return True
    if not (clauses or _is_like_an_order(view, words)):
        return False
    head, text = split_at_colon(before[-1])
    whole = ";".join((*before[:-1], f'{head}: "{text.strip()};{part.rstrip()}"', *after))
    apart = "; ".join(each.strip() for each in (*before[:-1], part, *after, before[-1]))
    what = "message" if address.is_message else "text"
    raise OrderError(
        f"Is “{part.strip()[:60]}” part of the {what}, or an order? If it is part of it, put the whole {what} in "
        f"quotation marks. If it is an order, give it before the {what}, or by itself.",
        (whole, apart),
    )


def _is_like_an_order(view: View, words: tuple[str, ...]) -> bool:
    """A mistyped move must not be sent off as text."""
    first = set(words[:3]) - _EVERYDAY
    is_ours = any(word in LANGUAGE.grammar.index or word in view.own_words or word == "undo" for word in first)
    return is_ours or any(word in ("to", "via") for word in words[:6]) or any(word[-1].isdigit() for word in words[:4])


def _text_of(typed: str) -> str:
    """Quotation marks round a text with a semicolon only hold it together, so it has no others."""
    if ";" in (text := typed.strip()):
        text = re.sub('["“”„]', "'", text[1:-1] if text.startswith(_QUOTES) and text.endswith(_QUOTES) else text)
    if not (text := as_text(text, "Free text", LONGEST_TEXT)):
        raise OrderError("Write something after the colon, on the same line.")
    return text


def _refuse_order_with_text(view: View, head: str, text: str, units: Units) -> None:
    clauses = parsed(view, head, units)
    if clauses and isinstance(subject := clauses[-1].subject, tuple) and not parsed(view, f"{head} {text}", units):
        note = f"{', '.join(each.id for each in subject[:8])}: {text.strip()}"
        raise OrderError(f"Give the order and the free text separately: `{head.strip()}; {note[:200]}`.")
