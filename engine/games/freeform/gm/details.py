"""A counter's details as a GM writes them, such as `sight 3 speed 2 hidden notes: short of powder`."""

import re
from typing import Any

from engine.core.errors import OrderError
from engine.core.prose import did_you_mean
from engine.games.freeform.gm.phrases import distance_in, whole_number
from engine.games.freeform.keys import key_of
from engine.games.freeform.muster import GREATEST
from engine.games.freeform.state import Common

Details = dict[str, Any]
"""Some of the fields of a `CounterForm`."""

_NOTES = re.compile(r"(?i)\b(gm[ _-]?)?notes?\b\s*:?")
_MORE_NOTES = {"notes": re.compile(r"(?i)(?<!gm )\bnotes?\s*:"), "gm_notes": re.compile(r"(?i)\bgm[ _-]?notes?\b\s*:?")}
_WORDS = ("sight", "speed", "strength", "facing", "symbol", "id", "named", "hidden", "public", "notes")
_NOTHING = ("", "none", "no", "na")
_YES, _NO = ("yes", "y", "true", "x", "1"), (*_NOTHING, "n", "false", "0")


def read_details(game: Common, text: str) -> Details:
    head, details = _split_notes(text)
    units = units_pattern(game)
    stray, *pairs = re.split(
        rf"(?i)(?<![^\s,])((?:sight(?: range)?|speed|strength)[\s:=]+(?:none|[-+]?[\d.]+(?:\s*(?:{units}))?)"
        r"|(?:facing|symbol|id)[\s:=]+[\w-]+|(?-i:hidden|public)|named|label|^side|(?-i:side))(?![^\s,:=])",
        re.sub(r"(?i)\b(hidden|public)\s*$", lambda flag: flag[0].lower(), head),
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


def units_pattern(game: Common) -> str:
    return "|".join(filter(None, ("hexes", "hex", "squares", "square", game.map.unit)))


def _split_notes(text: str) -> tuple[str, Details]:
    """Notes run to the end, or to where those of the other kind begin."""
    if not (found := _NOTES.search(text)):
        return text, {}
    keys = ("gm_notes", "notes") if found[1] else ("notes", "gm_notes")
    parts = _MORE_NOTES[keys[1]].split(text[found.end() :], maxsplit=1)
    return text[: found.start()], dict(zip(keys, parts, strict=False))


def value_of(game: Common, key: str, text: str) -> Any:
    """One field of the form, from a phrase or from a cell of a list."""
    if key in ("hidden", "public"):
        if key_of(text) not in (*_YES, *_NO):
            raise OrderError(f"Write yes or no for {key}, not “{text[:20]}”.")
        return key_of(text) in _YES
    if key in ("sight", "speed", "strength") and key_of(text) in _NOTHING:
        return 0 if key == "sight" and key_of(text) == "none" else None
    if key in ("sight", "speed"):
        return distance_in(game, text, f"the {key}")
    if key == "strength":
        return whole_number(text, "the strength", 1, GREATEST)
    return "" if key == "facing" and key_of(text) in ("", "none") else text


def _expect_nothing(text: str) -> None:
    if words := [word for word in re.findall(r"[^\s,.]+", text) if word.lower() not in ("and", "with")]:
        hint = (
            did_you_mean(words[0], set(_WORDS) - {words[0].lower()}) or " Details are written as in `sight 3 speed 2`."
        )
        raise OrderError(f"“{' '.join(words)[:40]}” means nothing there.{hint}")
