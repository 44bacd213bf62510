"""Splits an `.mtf` file into its name, its `key:value` lines and its blocks of critical slots."""

import re
import unicodedata
from itertools import takewhile

from msgspec import Struct

from engine.core.commands.words import key_of
from engine.core.errors import ScenarioError
from engine.games.battletech.model.tables import LOC_NAMES, QUAD_LEG_CODES, QUAD_LEG_NAMES, Loc

LONGEST_LINE, MOST_LINES = 200, 5000
"""Only prose makes a longer line, and nothing past that length is read."""
LOST_LETTER = "A letter of a name could not be read. Save the file as UTF-8 to keep it."
ARMOR_KEYS = {
    f"{code.lower()} armor": loc.value for loc, code in (*zip(Loc, Loc, strict=True), *QUAD_LEG_CODES.items())
}
ARMOR_KEYS |= {"rtl armor": "LTR", "rtr armor": "RTR", "rtc armor": "CTR"}
_HEADINGS = {name: loc for names in (LOC_NAMES, QUAD_LEG_NAMES) for loc, name in names.items()}
_FIGURES = {"mass", "walk mp", "heat sinks", *ARMOR_KEYS}
_NUMBER = re.compile(r"([0-9]{1,4})(\.0+)?( *[A-Za-z(].*)?")


class Sections(Struct):
    fields: dict[str, str]
    """By lower-case key."""
    blocks: dict[Loc, list[str]]

    def number(self, key: str) -> int:
        if not (found := _NUMBER.fullmatch(self.fields.get(key, ""))):
            raise ScenarioError(f"its `{key}:` line is missing, or does not give a whole number")
        return int(found[1])

    def says(self, key: str) -> str:
        """What a line says, without its case, spaces and punctuation."""
        return key_of(self.fields.get(key, ""))

    def name(self, key: str) -> str:
        text = unicodedata.normalize("NFC", self.fields.get(key, "")).replace("`", "'")
        return "".join(filter(str.isprintable, text))[:40]


def decoded(data: bytes) -> str:
    return data.decode("utf-8-sig", "replace")


def sections_of(content: str | bytes) -> Sections:
    text = content if isinstance(content, str) else decoded(content)
    lines = [line for line in map(str.strip, text.splitlines()) if line and line[0] != "#"]
    if len(lines) > MOST_LINES:
        raise ScenarioError(f"it has over {MOST_LINES} lines, so it is not a MegaMek unit file")
    lines = [" ".join(line[: 2 * LONGEST_LINE].split())[:LONGEST_LINE] for line in lines]
    found = Sections({}, {})
    for number, line in enumerate(lines, 1):
        if ":" in line:
            _note(found, line, lines[number : number + 12])
    if "chassis" not in found.fields:
        header = takewhile(lambda line: not line.lower().startswith("config"), lines)
        found.fields |= zip(("chassis", "model"), (line for line in header if ":" not in line), strict=False)
    return found


def _note(found: Sections, line: str, following: list[str]) -> None:
    key, _, value = line.partition(":")
    key, value = key.strip().lower(), value.strip()
    if key in _HEADINGS and not value:
        if _HEADINGS[key] in found.blocks:
            raise ScenarioError(f"it has two “{line}” blocks. Give one unit a file")
        found.blocks[_HEADINGS[key]] = list(takewhile(_is_slot, following))
    elif (first := found.fields.setdefault(key, value)) != value and key in _FIGURES and key_of(first) != key_of(value):
        raise ScenarioError(f"it has two `{key}:` lines that differ. Keep one")


def _is_slot(line: str) -> bool:
    """Newer files write a size into some slots, as in `Cargo:SIZE:1.0`."""
    return ":" not in line or ":size:" in line.lower()
