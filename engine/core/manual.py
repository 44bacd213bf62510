"""Looks topics up in a game's manual."""

import re

from engine.core.words import fold


def topics(manual: str) -> dict[str, str]:
    """Each `##` section's text, by its heading."""
    _, *parts = re.split(r"^## (.+)\n", manual, flags=re.MULTILINE)
    return {heading: text.strip() for heading, text in zip(parts[::2], parts[1::2], strict=True)}


def best_topic(manual: str, query: str) -> str | None:
    """The heading that holds the query, or else that of the section which mentions it most."""
    wanted = fold(query).strip()
    fit = {
        heading: (wanted == fold(heading), wanted in fold(heading), fold(text).count(wanted))
        for heading, text in topics(manual).items()
    }
    best = max(fit, key=fit.__getitem__)
    return best if any(fit[best]) else None
