"""Looks topics up in a game's manual."""

import re
from functools import lru_cache

from engine.core.commands.words import name_words

_KEYWORDS = re.compile(r"<!--(.*?)-->")
"""A comment holds words that people might search for, and is not shown."""
_EMPTY_WORDS = frozenset(("a", "an", "the", "how", "to", "do", "i", "what", "is", "of", "my", "and", "can"))


def topics(manual: str) -> dict[str, str]:
    """Each `##` section's text, by its heading."""
    return {heading: _KEYWORDS.sub("", text).strip() for heading, text in _sections(manual).items()}


def best_topic(manual: str, query: str) -> str | None:
    """The section whose heading or keywords fit the query best, or else the one that mentions it most."""
    wanted = _stems(query[:100])
    sections = _sections(manual)

    def fit(heading: str) -> tuple[int, ...]:
        text, title = sections[heading], _stems(heading)
        keywords, body = _stems(" ".join(_KEYWORDS.findall(text))), _stems(text)
        exact = bool(wanted) and wanted == title
        return exact, sum(word in title or word in keywords for word in wanted), sum(map(body.count, wanted))

    best = max(sections, key=fit)
    return best if any(fit(best)) else None


@lru_cache(maxsize=16)
def _sections(manual: str) -> dict[str, str]:
    _, *parts = re.split(r"^## (.+)\n", manual, flags=re.MULTILINE)
    return dict(zip(parts[::2], parts[1::2], strict=True))


def _stems(text: str) -> list[str]:
    """Crude, but enough to make `moving`, `moves` and `move` one word."""
    words = (word for word in name_words(text) if word not in _EMPTY_WORDS)
    return [re.sub(r"(.)\1$", r"\1", re.sub(r"(?<=...)(ing|ment|es|ed|e|s)$", "", word)) for word in words]
