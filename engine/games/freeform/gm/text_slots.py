"""Slots for the labels and notes in edits, which keep their case and marks."""

import re
from collections.abc import Iterator
from typing import Any

from engine.core.commands.patterns import Reading
from engine.core.commands.reader import Reader
from engine.core.commands.slots.values import Text
from engine.core.commands.tokens import words_of
from engine.core.errors import OrderError
from engine.games.freeform.gm.notes import read_notes, split_at_notes

_DETAIL = re.compile(
    r"(?i)(sight|speed|strength)\W+(range\W+)?(\d|none\b)|(hidden|public)\W*$|(gm|secret|notes?)\s*:"
    r"|(?-i:hidden|public|facing|symbol|id|side|named|notes?)\b|(gm|secret)\W*notes?\b"
)
_LAST_DETAIL = re.compile(r"(?i)(?:[,.;]\s*(hidden|public)|[^\s:]\s+((?:sight|speed|strength) \d+))[\s.]*$")


class Label(Text):
    """A name, up to the first detail after it, so that it never swallows one. Quotation marks hold it together."""

    what = "a name"

    def __init__(self, before: str = "", *, stops: bool = True) -> None:
        self._before, self._stops = before, stops

    def readings(self, reader: Reader, at: int) -> Iterator[Reading]:
        tokens, last = reader.tokens, min(reader.length, at + 40)
        is_quoted = tokens.typed(at, at + 1)[:1] in '"“'
        if self._before and self._before not in reader.words:
            board = reader.context.board
            why = f"Say where, as in `at {board.name(board.middle)}`. Places run {board.extent}."
            reader.refuse(at, reader.length, OrderError(why))
        for end in range(at + 1, last + 1):
            name, rest = (
                tokens.typed(at, end).strip(" ,"),
                tokens.typed(end, reader.length) if end < reader.length else "",
            )
            detail = name[-1:] in '"”' if is_quoted else self._stops and _DETAIL.match(rest.lstrip(" ,"))
            if reader.words[end] == self._before or (detail and not self._before):
                yield end, 0, name.rstrip(".") if not rest else name
            if detail:
                if self._before and not is_quoted and reader.words[end] != self._before:
                    why = f"Put `{reader.words[end]}` after the place, since all that comes before `at` is the label."
                    reader.refuse(at, reader.length, OrderError(why), is_weak=True)
                return

    def offer(self, context: Any) -> tuple[str, ...]:
        return "Reserve", "Vanguard", "Old Mill", "Flank Guard"


class Notes(Text):
    """From `notes:` or `gm notes:` to the end of the line."""

    what = "notes"

    def readings(self, reader: Reader, at: int) -> Iterator[Reading]:
        before, notes = split_at_notes(reader.tokens.typed(at, reader.length))
        if notes and not before.strip(" ,.)"):
            if found := _LAST_DETAIL.search(notes):
                why = f"Put `{found[1] or found[2]}` before the notes, or put the notes in quotation marks."
                reader.refuse(at, reader.length, OrderError(why))
            else:
                yield reader.length, 0, read_notes(notes)

    def spell(self, context: Any, value: Any) -> Any:
        return None


class AfterColon(Text):
    """The rest of the line. A colon shows where the name before it ends."""

    def readings(self, reader: Reader, at: int) -> Iterator[Reading]:
        name = reader.tokens.typed(1, at)
        if ":" not in name.rstrip(":( \"“'"):
            yield reader.length, 0 if ":" in name else 1, reader.tokens.typed(at, reader.length)

    def offer(self, context: Any) -> tuple[str, ...]:
        return "short of supplies", "will break if charged"


class Word(Text):
    """One word as it was typed, such as an id or `anti-tank`."""

    what = "a word"

    def readings(self, reader: Reader, at: int) -> Iterator[Reading]:
        word = re.split(r"[\s,]", reader.tokens.typed(at, reader.length))[0]
        yield at + max(1, len(words_of(word))), 0, word.rstrip(".")
