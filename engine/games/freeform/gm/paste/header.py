"""Reads a pasted list's header: what each column holds, and in what unit."""

import re
from difflib import get_close_matches

from msgspec import Struct
from msgspec.structs import replace

from engine.core.commands.words import key_of, name_words, singular_key
from engine.core.errors import OrderError
from engine.games.freeform.model.common import Common
from engine.games.freeform.model.ground.units import cells_per
from engine.games.freeform.model.text import find_owner

HEADINGS = {
    "side": "owner team faction player nation nationality country power allegiance army force",
    "label": "name unit counter formation designation regiment battalion ship piece",
    "id": "code",
    "symbol": "icon type kind arm branch class trooptype category",
    "at": "place position pos location loc hex square cell gridref grid gridsquare gridreference mapref coordinates "
    "coords start",
    "x": "column col",
    "y": "row",
    "sight": "sightrange vision visionrange spotting spottingrange los",
    "speed": "move movement mp",
    "strength": "str steps hp men",
    "facing": "heading faces",
    "notes": "comments remarks ownernotes playernotes",
    "gm_notes": "gm secret secretnotes umpirenotes refereenotes",
    "hidden": "concealed",
    "public": "",
}
"""Where two columns could give the same thing, the earlier word wins."""
_KEYS = {singular_key(word): key for key, others in HEADINGS.items() for word in (key, *others.split())}
_EXTRA_WORDS = ("unit", "start", "starting", "initial", "current", "max", "is")
_BRACKETED = re.compile(r"[(\[](.*?)[)\]]")


class Column(Struct, frozen=True):
    heading: str
    key: str = ""
    """The field that it gives. With none, it is kept in the GM's notes."""
    rank: int = 0
    unit: str = ""
    remark: str = ""
    """Why it is kept in the notes, if that may be a surprise."""


def is_header(game: Common, cells: list[str]) -> bool:
    keys = {_column(game, cell).key for cell in cells if cell} - {""}
    return len(keys) >= 2 and not any(find_owner(game, cell) for cell in cells)


def is_whole_header(game: Common, cells: list[str]) -> bool:
    """The sides may be given by rows of their own."""
    keys = {_column(game, cell).key for cell in cells if cell}
    return is_header(game, cells) and bool(keys & {"label", "symbol"}) and ("at" in keys or {"x", "y"} <= keys)


def read_header(game: Common, cells: list[str]) -> list[Column]:
    columns = [_column(game, cell) for cell in cells]
    _refuse_slips(columns)
    if not is_whole_header(game, cells):
        raise OrderError("A header needs columns for the side, the label and the place, with a counter on each row.")
    has_place = any(each.key == "at" for each in columns)
    return [
        replace(each, key="") if (has_place and each.key in ("x", "y")) or _is_beaten(each, columns) else each
        for each in columns
    ]


def described(columns: list[Column]) -> str:
    meanings = {"at": "place", "gm_notes": "GM notes"}
    read = ", ".join(f"{each.heading} as {meanings.get(each.key, each.key)}" for each in columns if each.key)
    others = ", ".join(each.heading for each in columns if each.heading and not each.key)
    kept = f"Your own notes will hold {others}." if others else ""
    return " ".join(filter(None, (f"Read {read}.", kept, *(each.remark for each in columns))))


def _column(game: Common, cell: str) -> Column:
    heading = " ".join(cell.split())
    words, aside = name_words(_BRACKETED.sub(" ", heading[:60])), " ".join(_BRACKETED.findall(heading[:60]))
    if (
        words[:1]
        and _KEYS.get(singular_key(words[0])) in ("sight", "speed")
        and singular_key("".join(words)) not in _KEYS
    ):
        length = 2 if words[1:2] == ("range",) else 1
        words, aside = words[:length], " ".join((*words[length:], aside))
    if singular_key("".join(words)) not in _KEYS:
        words = tuple(word for word in words if word not in _EXTRA_WORDS)
    if not (key := _KEYS.get(word := singular_key("".join(words)), "")):
        return Column(heading, remark="If Range is how far they see, call it Sight." if word == "range" else "")
    column = Column(heading, key, list(_KEYS).index(word))
    return _qualified(game, column, aside) if key_of(aside) else column


def _qualified(game: Common, column: Column, aside: str) -> Column:
    """As in `Sight (km)` and `Notes (GM only)`."""
    if column.key == "notes" and singular_key(aside) not in ("owner", "player"):
        return replace(column, key="")
    if column.key not in ("sight", "speed"):
        return column
    unit = " ".join(word for word in name_words(aside) if word not in ("in", "per", "a", "turn"))
    if cells_per(game, unit):
        return replace(column, unit=unit)
    return Column(column.heading, remark=f"The map has no scale in {unit}, so {column.heading} sets no {column.key}.")


def _is_beaten(column: Column, columns: list[Column]) -> bool:
    rivals = [each for each in columns if column.key and each.key == column.key and each is not column]
    if twin := next((each for each in rivals if each.rank == column.rank), None):
        raise OrderError(f"“{column.heading}” and “{twin.heading}” give the same thing. Paste one list at a time.")
    return any(each.rank < column.rank for each in rivals)


def _refuse_slips(columns: list[Column]) -> None:
    missing = [key for key in HEADINGS if all(each.key != key for each in columns)]
    for column in (each for each in columns if not (each.key or each.remark or "(" in each.heading)):
        if close := get_close_matches(column.heading.lower(), missing, 1, 0.8):
            raise OrderError(f"There is no column called “{column.heading[:40]}”. Did you mean `{close[0]}`?")
