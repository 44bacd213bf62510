"""Parts a counter's notes for its owner from those for the GM."""

import re

_FOR_GM = r"\b(?:(?:gm(?:['’]s)?|secret)[ _-]?notes?\b\s*:?)|(?:^|(?<=[,.;]))\s*(?:gm|secret)\s*:"
_FIRST = re.compile(rf"(?i)(?P<gm>{_FOR_GM}|\b(?:gm|secret)\s*:)|\bnotes?\b\s*:?")
_NEXT = re.compile(rf"(?i)(?P<gm>{_FOR_GM})|\bnotes\s*:")


def split_at_notes(text: str) -> tuple[str, str]:
    """What comes before any notes, and the notes from the word that begins them."""
    found = _FIRST.search(text)
    return (text[: found.start()], text[found.start() :]) if found else (text, "")


def read_notes(text: str) -> dict[str, str]:
    """The text begins with a heading. Each kind runs to the end, or to the next heading."""
    notes: dict[str, str] = {}
    heading = _FIRST.match(text)
    while heading:
        key, after = "gm_notes" if heading["gm"] else "notes", _NEXT.search(text, heading.end())
        part = text[heading.end() : after.start() if after else None].strip(" ,")
        notes[key], heading = ", ".join(filter(None, (notes.get(key), part))), after
    return notes
