"""Turns a pattern, as a game writes it, into the parts that match it.

`a|b` is either, `(a b|c)` groups, `[a]` may be left out, and `<go>` is a set of synonyms. `{place}` is filled by the
slot of that name, and `{goal:place}` gives its value another name. `{hidden=yes}` sets a value and takes no words.
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from engine.core.commands.patterns import Filling, Gap, Node, Setting, Slot, Word
from engine.core.commands.reading.groups import Alternatives, Fixed, Optional, Series
from engine.core.commands.tokens import words_of
from engine.core.commands.vocabulary import SYNONYMS

Slots = Mapping[str, Slot[Any, Any]]

_PIECE = re.compile(r"\{[^}]*\}|<\w+>|[()\[\]|]|[^\s()\[\]|{<]+")
_CLOSERS = {"(": ")", "[": "]"}
_FIXED: dict[tuple[str, ...], Node] = {}
"""By their pieces, so that patterns share the groups that they have in common."""


def compile_pattern(pattern: str, slots: Slots) -> Node:
    """Raises ValueError for a pattern that is badly written, or names a slot that there is not."""
    pieces = _PIECE.findall(pattern)[::-1]
    try:
        node = _alternatives(pieces, slots)
    except (KeyError, IndexError) as error:
        raise ValueError(f"The pattern `{pattern}` cannot be read: {error!r}") from error
    if pieces:
        raise ValueError(f"The pattern `{pattern}` has a stray `{pieces[-1]}`.")
    return node


def gaps_in(node: Node) -> list[Gap]:
    return [leaf for leaf in node.leaves() if isinstance(leaf, Gap)]


def names_in(node: Node) -> list[str]:
    """The names that a pattern can give a value to."""
    return [leaf.name for leaf in node.leaves() if isinstance(leaf, Gap | Setting)]


def words_in(nodes: Iterable[Node]) -> frozenset[str]:
    """The fixed words of some patterns and of their slots."""
    leaves = {leaf for node in nodes for leaf in node.leaves()}
    fixed = frozenset(leaf.word for leaf in leaves if isinstance(leaf, Word))
    return fixed.union(*(leaf.slot.words for leaf in leaves if isinstance(leaf, Gap)))


def written(nodes: Iterable[Node], filling: Filling) -> str | None:
    """The wording of the first pattern that gives just these values."""
    for node in nodes:
        if (found := node.write(filling)) and found[1] == filling.keys():
            return " ".join(filter(None, found[0])).replace(" ,", ",")
    return None


def _alternatives(pieces: list[str], slots: Slots) -> Node:
    options = [_series(pieces, slots)]
    while pieces and pieces[-1] == "|":
        pieces.pop()
        options.append(_series(pieces, slots))
    return Alternatives(options) if options[1:] else options[0]


def _series(pieces: list[str], slots: Slots) -> Node:
    parts: list[Node] = []
    while pieces and pieces[-1] not in ("|", ")", "]"):
        part = _part(pieces, slots)
        if parts and isinstance(part, Optional) and isinstance(parts[-1], Optional) and part.sets and parts[-1].sets:
            part = Optional([*parts.pop().parts, *part.parts])
        parts.append(part)
    return Series(parts) if parts[1:] else parts[0]


def _part(pieces: list[str], slots: Slots) -> Node:
    piece = pieces.pop()
    if piece in _CLOSERS:
        before = [*pieces, piece]
        inner = _alternatives(pieces, slots)
        if pieces.pop() != _CLOSERS[piece]:
            raise KeyError(_CLOSERS[piece])
        group = Optional([inner]) if piece == "[" else inner
        return group if group.sets else _FIXED.setdefault(tuple(before[len(pieces) :]), Fixed(group))
    if piece[0] != "{":
        return _fixed(piece)
    name, is_set, value = piece[1:-1].partition("=")
    if is_set:
        return Setting(
            name, int(value) if value.lstrip("-").isdigit() else {"yes": True, "no": False}.get(value, value)
        )
    name, _, kind = name.partition(":")
    return Gap(name, slots[kind or name])


@cache
def _fixed(piece: str) -> Node:
    if piece[0] == "<":
        return Fixed(compile_pattern(SYNONYMS[piece[1:-1]], {}))
    first, *others = words_of(piece)
    return Series([Word(first, piece), *(Word(word, "") for word in others)]) if others else Word(first, piece)
