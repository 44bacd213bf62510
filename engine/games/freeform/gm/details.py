"""A counter's details as a GM writes them, such as `sight 3 speed 2 hidden notes: short of powder`."""

import re
from typing import Any

from engine.core.commands.words import fold, key_of
from engine.core.errors import OrderError
from engine.core.reports.prose import did_you_mean
from engine.games.freeform.gm.notes import read_notes, split_at_notes
from engine.games.freeform.gm.phrases import distance_in, whole_number, without_thousands
from engine.games.freeform.model.common import Common
from engine.games.freeform.scenario.forces import GREATEST

Details = dict[str, Any]
"""Some of the fields of a `CounterForm`."""

_WORDS = ("sight", "speed", "strength", "facing", "symbol", "id", "named", "hidden", "public", "notes")
_FLAG = re.compile(r"(?i)\b((?:named|label)\b.*?)(?=\b(?:hidden|public)\W*$|$)|\b(?:hidden|public)\b")
"""Within a name, only lower case or the last place makes `hidden` or `public` a detail."""
_NOTHING = ("", "none", "no", "na")
_YES = ("yes", "y", "true", "x", "1", "✓", "✔", "✅", "☑")
_NO = (*_NOTHING, "n", "false", "0", "-", "☐")


def read_details(game: Common, text: str) -> Details:
    head, notes = split_at_notes(text)
    if flag := re.search(r"(?i)[,.;]\s*(hidden|public)\W*$", notes):
        raise OrderError(f"Put `{flag[1].lower()}` before the notes, since all that follows is a part of them.")
    details: Details = {**read_notes(notes)}
    stray, *pairs = re.split(
        rf"(?i)(?<![^\s,])((?:sight(?: range)?|speed|strength)[\s:=]+(?:none|{amount_pattern(game)})"
        r"|facing[\s:=]+(?:north|south) (?:east|west)|(?:facing|symbol|id)[\s:=]+[\w-]+"
        r"|(?-i:hidden|public)|named|label|^side|(?-i:side))(?![^\s,:=])",
        _FLAG.sub(lambda found: found[1] or found[0].lower(), head.rstrip(" ,.")),
    )
    _expect_nothing(stray)
    for phrase, after in zip(pairs[::2], pairs[1::2], strict=True):
        key, value = re.findall(r"(\w+)(?: range)?[\s:=]*(.*)", phrase, re.IGNORECASE)[0]
        if (key := key.lower().replace("named", "label")) in ("label", "side"):
            details[key] = after.strip(" ,:=")
        else:
            details[key] = value_of(game, key, value or "yes")
            _expect_nothing(after)
    return details


def amount_pattern(game: Common) -> str:
    units = "|".join(filter(None, ("hexes", "hex", "squares", "square", game.map.unit)))
    return rf"[-+]?[\d.]+(?:,\d{{3}})*(?:\s*(?:{units}))?"


def value_of(game: Common, key: str, text: str) -> Any:
    """One field of the form, from a phrase or from a cell of a list."""
    if key in ("hidden", "public"):
        if (answer := key_of(text) or fold(text)) not in (*_YES, *_NO, key):
            raise OrderError(f"Write yes or no for {key}, not “{text[:20]}”.")
        return answer not in _NO
    if key in ("sight", "speed", "strength") and key_of(text) in _NOTHING:
        return 0 if key == "sight" and key_of(text) == "none" else None
    if key in ("sight", "speed"):
        return distance_in(game, without_thousands(text), f"the {key}")
    if key == "strength":
        return whole_number(without_thousands(text), "the strength", 1, GREATEST)
    return "" if key == "facing" and key_of(text) in ("", "none") else text


def _expect_nothing(text: str) -> None:
    if words := [word for word in re.findall(r"[^\s,.]+", text) if word.lower() not in ("and", "with")]:
        hint = (
            did_you_mean(words[0], set(_WORDS) - {words[0].lower()}) or " Details are written as in `sight 3 speed 2`."
        )
        raise OrderError(f"“{' '.join(words)[:40]}” means nothing there.{hint}")
