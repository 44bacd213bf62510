"""Fits plain text into Discord's Markdown and limits."""

import re
from collections.abc import Iterable

CONTENT_LIMIT = 2000
EMBED_LIMIT = 4096
CARD_LIMIT = 4000
"""Of all the text in a card."""
NOT_A_COMMAND = "`\u2060/"
"""Stands for a backtick and a slash in people's own text, until our commands have been made tappable."""

_QUOTED = re.compile(r"(“.*”)")
_CODE = re.compile(r"(`[^`\n]+`)")
_MARKUP = re.compile(r"[\\`*_~|\[\]<>#]|^-")


def plain(text: str) -> str:
    """Text that Discord shows as it is: no markup, link or mention. Words in backticks stay code."""
    parts = _CODE.split(" ".join(text.split()))
    escaped = "".join(part if index % 2 else _MARKUP.sub(r"\\\g<0>", part) for index, part in enumerate(parts))
    return escaped.replace("@", "@\u200b").replace("://", ":\u200b//").replace("`/", NOT_A_COMMAND)


def with_commands(text: str) -> str:
    """The same for the referee's own sentences, whose commands can be tapped. They put people's words in quotes."""
    parts = _QUOTED.split(plain(text))
    return "".join(part if index % 2 else part.replace(NOT_A_COMMAND, "`/") for index, part in enumerate(parts))


def plain_lines(text: str) -> list[str]:
    return [plain(line) for line in text.splitlines()]


def as_code(typed: str) -> str:
    """What someone typed, handed back on one line for them to copy."""
    return plain("`" + shortened("; ".join(typed.replace("`", "").splitlines()), 1500) + "`")


def length(text: str) -> int:
    """In UTF-16 units, the stricter of the two ways to count."""
    return len(text.encode("utf-16-le")) // 2


def shortened(text: str, limit: int) -> str:
    if length(text) <= limit:
        return text
    return text.encode("utf-16-le")[: (limit - 1) * 2].decode("utf-16-le", "ignore") + "…"


def pages(lines: Iterable[str], limit: int) -> list[str]:
    """Whole lines, as many to a page as fit."""
    done: list[list[str]] = [[]]
    used = 0
    for line in lines:
        line = shortened(line, limit)
        if done[-1] and used + length(line) > limit:
            done.append([])
            used = 0
        done[-1].append(line)
        used += length(line) + 1
    return ["\n".join(page) for page in done]


def fitted(lines: Iterable[str], limit: int, more: str = "…") -> str:
    """As many lines as fit, and `more` if some were left out."""
    first, *rest = pages(lines, limit - length(more) - 1)
    return f"{first}\n{more}" if rest else first


def moment(seconds: float) -> str:
    """Each reader sees it in their own time zone."""
    return f"<t:{int(seconds)}:F> (<t:{int(seconds)}:R>)"
