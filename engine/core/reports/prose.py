"""Wording shared by reports and refusals. Engine text is plain, and backticks mark something to type."""

import re
from collections.abc import Collection, Iterable
from difflib import get_close_matches


def listed(items: Iterable[str], last: str = "and") -> str:
    *rest, final = list(items) or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def backticked(things_to_type: Iterable[str], last: str = "and") -> str:
    return listed((f"`{each}`" for each in things_to_type), last)


def counted(number: int, noun: str, plural: str = "") -> str:
    regular = f"{noun[:-1]}ies" if noun.endswith("ny") else f"{noun}s"
    return f"{number} {noun if number == 1 else plural or regular}"


def plural_of(kind: str) -> str:
    """Of a kind of unit: "T-64s", but "infantry"."""
    return kind if kind.endswith(("s", "ry")) else f"{kind}s"


def did_you_mean(typed: str, known: Iterable[str]) -> str:
    """A sentence to append to a refusal, or nothing when no known word is close."""
    spellings = {word.casefold(): word for word in known}
    close = get_close_matches(typed.casefold(), spellings, n=1, cutoff=0.65)
    return f" Did you mean `{spellings[close[0]]}`?" if close else ""


def first_hint(typed: Iterable[str], known: Collection[str]) -> str:
    """`did_you_mean` for the first of these words that is close to a known one."""
    return next(filter(None, (did_you_mean(word, known) for word in typed)), "")


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def gist(text: str, limit: int) -> str:
    """If it is over the limit, it goes without the workings in its brackets."""
    return text if len(text) <= limit else re.sub(r" \([^()]*\)", "", text)
