"""Cuts a typed line into plain lower-case words, and remembers where each was typed."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from functools import lru_cache
from itertools import accumulate

from msgspec import Struct

MAX_DIGITS = 9

_LOOKALIKES = str.maketrans(
    dict.fromkeys("−–—―‐‑‒", "-") | dict.fromkeys("'‘’ʼ`\"“”„′″", "") | dict.fromkeys("()[]:!*#", " ") | {"&": ","}
)
_LIST_MARK = re.compile(r"\s*(?:(?:[-•]|\d{1,3}[.)]|/order(?: text:)?)\s+(?=[^\s:])|@(?=\w))")
_TOKEN = re.compile(
    r"""(?P<word>
        (?P<stem>[^\W\d_]+)\d+(?:-|\s*\.{2,}\s*)(?P=stem)\d+  # A range such as T1-T4 must not read as its two ends.
        | w/(?![\do]) | [^\W\d_]+\d* | (?:[+-]\ *)?\d+(?:\.\d+)? | (?<![\w.])\.\d+ | -+> | =>
    )
    | [\s._=👍🙂😀🙏🫡] | (?<=\w)-(?=\w) | (?<=[a-z]{2})/(?=\d) | \?[\s?]*$
    | (?P<mark>.)""",
    re.VERBOSE,
)
_SMALL_NUMBERS = (
    "zero one two three four five six seven eight nine ten "
    "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBER_WORDS = {word: number for number, word in enumerate(_SMALL_NUMBERS.split())}
NUMBER_WORDS |= {word: 10 * number for number, word in enumerate(_TENS.split(), 2)}
_RESPELLED = {
    **{word: str(number) for word, number in NUMBER_WORDS.items()},
    **dict.fromkeys(("->", "-->", "=>", "→", "➡", ">"), "to"),
    **dict.fromkeys(("doesnt", "mustnt", "shouldnt", "wont"), "dont"),
    "@": "at",
    "+": "and",
    "-": ",",
    "w/": "with",
    "dozen": "12",
    "×": "x",
    "°": "degrees",
}
_BEFORE_NOT = ("do", "does", "must", "should", "will", "shall")
_SIGNS = {"plus": "+", "minus": "-"}


class Tokens(Struct, frozen=True):
    """`P2+three` is `p2`, `+3`. A character that means nothing is a word by itself, which no pattern takes."""

    text: str
    words: tuple[str, ...]
    spans: tuple[tuple[int, int], ...]
    """Where each word is in the folded text."""

    def typed(self, start: int, end: int) -> str:
        """These words as they were typed, with their capitals and the punctuation round them."""
        ends = _ends_when_folded(self.text)
        first = bisect_left(ends, self.spans[start - 1][1]) + 1 if start else 0
        last = bisect_right(ends, self.spans[end][0]) if end < len(self.words) else len(self.text)
        while first < last and unicodedata.combining(self.text[first]):
            first += 1
        return self.text[first:last].strip().lstrip(":：= \t")

    def is_attached(self, index: int) -> bool:
        """Whether the word follows the one before with no space, as the `s` of `109s` does."""
        return index > 0 and self.spans[index - 1][1] == self.spans[index][0]

    def with_word(self, index: int, word: str) -> "Tokens":
        return Tokens(self.text, (*self.words[:index], word, *self.words[index + 1 :]), self.spans)


@lru_cache(maxsize=16)
def _ends_when_folded(text: str) -> list[int]:
    return list(accumulate(len(fold(char)) for char in text))


def fold(text: str) -> str:
    """Drop letter case, accents, quotation marks and invisible characters."""
    if text.isascii():
        return text.translate(_LOOKALIKES).lower()
    decomposed = unicodedata.normalize("NFKD", text.translate(_LOOKALIKES)).casefold()
    return "".join(char for char in decomposed if unicodedata.category(char) not in ("Mn", "Cf"))


def tokenise(text: str) -> Tokens:
    words: list[str] = []
    spans: list[tuple[int, int]] = []
    folded, mark = fold(text), _LIST_MARK.match(text)
    for found in _TOKEN.finditer(folded, mark.end() if mark else 0):
        if not found.lastgroup:
            continue
        word, (start, end) = _respelled(found[0]), found.span()
        if words and (merged := _merged(folded[slice(*spans[-1])], found[0], words[-1], word)):
            words[-1], spans[-1] = merged, (spans[-1][0], end)
        else:
            words.append(word)
            spans.append((start, end))
    return Tokens(text, tuple(words), tuple(spans))


@lru_cache(maxsize=8192)
def words_of(name: str) -> tuple[str, ...]:
    """The words of a name or of a fixed phrase."""
    return tokenise(name).words


def fault_in(word: str) -> str:
    """Why no pattern could take this word, or nothing."""
    if word[0] == "#":
        return f"a number may have {MAX_DIGITS} digits at most."
    if re.fullmatch(r"\D+\d+(-|\.+)\D+\d+", word):
        return f"“{word.upper()}” looks like a range. List each one, or name a group."
    if len(word) == 1 and not word.isalnum() and word != ",":
        return f"the character {f'“{word}”' if word.isprintable() else f'U+{ord(word):04X}'} means nothing there."
    return ""


def _respelled(typed: str) -> str:
    if typed.isalpha() or typed in _RESPELLED:
        return _RESPELLED.get(typed, typed)
    if len(typed) > MAX_DIGITS and sum(map(str.isdigit, typed)) > MAX_DIGITS:
        return f"#{typed}"
    return "0" + typed if typed[0] == "." else typed.replace(" ", "")


def _merged(first_typed: str, second_typed: str, first: str, second: str) -> str:
    """The one word that two make, as `twenty five`, `minus 2` and `do not` do, or nothing."""
    if (second == "not" and first in _BEFORE_NOT) or (first, second) == ("not", "to"):
        return "dont"
    if (first in _SIGNS or first_typed == "+") and second.isdecimal():
        return _SIGNS.get(first, "+") + second
    if NUMBER_WORDS.get(first_typed, 0) >= 20 and 0 < NUMBER_WORDS.get(second_typed, 0) < 10:
        return str(int(first) + int(second))
    return ""
