"""Reads a pasted row by its header's columns."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import zip_longest

from engine.core.errors import OrderError
from engine.games.freeform.gm.forces import Details
from engine.games.freeform.gm.paste.cells import GAP, Row, place_in, with_pair_joined
from engine.games.freeform.gm.paste.header import Column
from engine.games.freeform.gm.paste.values import is_blank, value_of
from engine.games.freeform.model.common import Common
from engine.games.freeform.model.text import find_owner, side_named

_DITTO = ("〃", "''", "ditto", "^")


def fits_header(game: Common, columns: list[Column], cells: list[str]) -> bool:
    """Whether it has a place where the header has, and no stranger where the side is."""
    given = _by_key(columns, _lined_up(game, columns, cells))
    return bool(place_in(game, _place(game, given))) and bool("side" not in given or find_owner(game, given["side"]))


def by_columns(game: Common, columns: list[Column], row: Row, side_above: str) -> Details:
    """An empty side is the one above, as merged cells paste."""
    cells = _fitted(columns, _lined_up(game, columns, row.cells), row.separator)
    given, details, extras = _by_key(columns, cells), Details(), []
    for column, cell in zip(columns, cells, strict=False):
        if column.key and not is_blank(cell):
            with _naming(columns, column.key):
                details[column.key] = value_of(game, column.key, cell, row.separator, column.unit)
        elif not is_blank(cell) and (column.heading or not cell.isdigit()):
            extras.append(f"{column.heading}: {cell}" if column.heading else cell)
    with _naming(columns, "side"):
        details["side"] = _side(game, given.get("side", ""), side_above)
    with _naming(columns, "at", "x"):
        details["at"] = _checked_place(game, given)
    details["label"] = details.get("label") or details.get("symbol", "")
    details["gm_notes"] = ", ".join(filter(None, (details.get("gm_notes"), *extras)))
    return {key: value for key, value in details.items() if key not in ("x", "y")}


@contextmanager
def _naming(columns: list[Column], *keys: str) -> Iterator[None]:
    try:
        yield
    except OrderError as error:
        heading = next((each.heading for each in columns if each.key in keys), "")
        raise OrderError(f"Column “{heading}”: {error}" if heading else str(error)) from None


def _by_key(columns: list[Column], cells: list[str]) -> dict[str, str]:
    return {column.key: cell for column, cell in zip(columns, cells, strict=False) if not is_blank(cell)}


def _side(game: Common, cell: str, above: str) -> str:
    if cell and cell.lower() not in _DITTO:
        return find_owner(game, cell) or side_named(game, cell)
    if not above:
        raise OrderError("That row has no side. Write `neutral` for none.")
    return above


def _place(game: Common, given: dict[str, str]) -> str:
    x, y = given.get("x", ""), given.get("y", "")
    pair = {"none": f"{x} {y}".replace(",", "."), "hex": f"{x:0>2}{y:0>2}", "square": f"{x}{y}"}[game.map.grid]
    return given.get("at") or (pair if x and y else "")


def _checked_place(game: Common, given: dict[str, str]) -> str:
    if ("x" in given) != ("y" in given):
        raise OrderError("That row needs both its x and its y.")
    if not (place := _place(game, given)):
        raise OrderError("That row has no place. Give it one, or leave the row out until it is on the map.")
    game.board.checked(game.board.parse(place))
    return place


def _lined_up(game: Common, columns: list[Column], cells: list[str]) -> list[str]:
    """A chat box drops the empty cells at the start or the end of a text, and the side's column shows how many."""
    keys = [each.key for each in columns]
    if "side" in keys:
        wanted = keys.index("side")
        found = [index for index, cell in enumerate(cells[: wanted + 2]) if find_owner(game, cell)]
        if found and wanted not in found and found[0] < wanted and len(cells) + wanted - found[0] <= len(keys):
            cells = [""] * (wanted - found[0]) + cells
        elif found == [wanted + 1] and not cells[0]:
            cells = cells[1:]
    return with_pair_joined(game, cells, keys.index("at")) if "at" in keys else cells


def _fitted(columns: list[Column], cells: list[str], separator: str) -> list[str]:
    keys, last = [each.key for each in columns], len(columns) - 1
    # A spare cell could as well be the end of one that is for the GM, which must not run into the owner's notes.
    has_secrets = any(each.key == "gm_notes" or (each.heading and not each.key) for each in columns[:last])
    if separator in ",;" and (keys[last] == "gm_notes" or (keys[last] == "notes" and not has_secrets)):
        if cells[last + 1 :] and cells[last].isdigit() and cells[last - 1].isdigit():
            raise OrderError(
                f"“{cells[last - 1]},{cells[last]}” may be one number. Put quotation marks round it or the notes."
            )
        cells = [*cells[:last], f"{separator} ".join(filter(None, cells[last:]))]
    is_short = separator == GAP and any(
        key not in ("notes", "gm_notes") for key, cell in zip_longest(keys, cells) if cell is None
    )
    if is_short or any(cells[last + 1 :]):
        advice = (
            "Put a dash in each empty cell." if is_short else "Put quotation marks round any cell with a comma in it."
        )
        raise OrderError(f"That row has {len(cells)} cells, but the header has {len(columns)}. {advice}")
    return cells
