"""Cuts a GM's text into edits."""

import re
from collections.abc import Iterable

from engine.core.commands.words import MAX_ORDERS, fold
from engine.core.errors import OrderError

VERBS = ("move", "turn", "damage", "repair", "add", "remove", "hide", "reveal", "terrain", "score")
"""Every game answers these, if only to say why one has no meaning in it. The core answers `result`."""

_VERB = re.compile(r"\s*(?:[-•*]\s+)?([^\s:]*)[\s:]*(.*)", re.DOTALL)


def split_edits(text: Iterable[str]) -> list[str]:
    """Semicolons separate edits only in a text of one line, since the rows of a pasted list may hold them."""
    texts = [text] if isinstance(text, str) else text
    parts = (each.splitlines() if len(each.strip().splitlines()) > 1 else each.split(";") for each in texts)
    lines = [line.strip() for part in parts for line in part if line.strip()]
    if len(lines) > MAX_ORDERS:
        raise OrderError(f"That is {len(lines)} edits; the limit is {MAX_ORDERS} at a time.")
    if not lines:
        raise OrderError("That holds no edit.")
    return lines


def verb_of(line: str) -> tuple[str, str]:
    verb, rest = _VERB.findall(line)[0]
    return fold(verb).strip(), rest.strip()
