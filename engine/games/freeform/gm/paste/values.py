"""Reads one cell of a pasted row, as spreadsheets of any country write it."""

import re
from typing import Any

from engine.core.commands.words import fold, key_of
from engine.core.errors import OrderError
from engine.games.freeform.model.common import Common
from engine.games.freeform.model.ground.units import on_the_map
from engine.games.freeform.model.pieces import GREATEST
from engine.games.freeform.model.text import facing_named
from engine.games.freeform.scenario.forces import checked_distance

_NOTHING = ("none", "no", "na", "nil")
_YES = ("yes", "y", "true", "x", "1", "✓", "✔", "✅", "☑")
_NO = (*_NOTHING, "n", "false", "0", "☐", "✗", "❌")
_NUMBER = re.compile(r"(\d[\d.,]*|[.,]\d+)\s*([^\W\d_]*)")


def is_blank(cell: str) -> bool:
    return not cell.strip("-–—: ")


def value_of(game: Common, key: str, cell: str, separator: str, unit: str = "") -> Any:
    """One field of a counter's form. `unit` is the one that its heading gives."""
    if re.fullmatch(r"#[A-Z/0]+[!?]?", cell) and len(cell) > 3:
        raise OrderError(f"{cell} is a spreadsheet's error, not a value.")
    if key in ("hidden", "public"):
        if (answer := key_of(cell) or fold(cell)) not in (*_YES, *_NO, key):
            raise OrderError(f"Write yes or no, not “{cell[:20]}”.")
        return answer not in _NO
    if key in ("sight", "speed", "strength"):
        nothing = 0 if key == "sight" and key_of(cell) == "none" else None
        return nothing if key_of(cell) in _NOTHING else _amount(game, key, cell, separator, unit)
    if key == "facing":
        return "" if key_of(cell) in _NOTHING else facing_named(cell)
    return cell


def _amount(game: Common, key: str, cell: str, separator: str, unit: str) -> float:
    if not (found := _NUMBER.fullmatch(re.sub(r"(?<=\d)[\s'’](?=\d{3}(?!\d))|^\+", "", cell))):
        raise OrderError(f"“{cell[:20]}” is not a plain number. Give one, or move it to a column of notes.")
    number = _plain(found[1], separator, is_whole=key == "strength")
    if key == "strength":
        if found[2] not in ("", "men") or not (1 <= float(number) <= GREATEST and float(number).is_integer()):
            raise OrderError(f"A strength is a whole number from 1 to {GREATEST}, not “{cell[:20]}”.")
        return int(float(number))
    distance = on_the_map(game, min(float(number), GREATEST + 1), found[2] or unit)
    return checked_distance(game.board, distance, f"A {key}", whole=key == "sight")


def _plain(number: str, separator: str, *, is_whole: bool) -> str:
    """With a decimal point, and no marks for thousands. Sheets that use semicolons have decimal commas."""
    if found := re.fullmatch(r"([1-9]\d{0,2})([.,])(\d{3})", number):
        is_usual = found[2] == ("." if separator == ";" else ",")
        if not ((is_whole and (is_usual or found[3] != "000")) or (is_usual and found[2] == ",")):
            small = float(number.replace(",", "."))
            raise OrderError(f"“{number}” could be {found[1]}{found[3]} or {small:g}. Write one of those.")
        return found[1] + found[3]
    if found := re.fullmatch(r"([1-9]\d{0,2}([.,])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?", number):
        return f"{found[1].replace(found[2], '')}.{found[3] or 0}"
    if not re.fullmatch(r"\d*[.,]?\d+", number):
        raise OrderError(f"“{number[:20]}” is not a plain number.")
    return number.replace(",", ".")
