"""Reads hexes and facings."""

from engine.core.commands.words import Words, compass_initials
from engine.core.errors import OrderError
from engine.games.battletech.model.board import COMPASS, GRID, label
from engine.geometry.hexes import Hex, HexGrid


def take_hex(words: Words, grid: HexGrid) -> Hex:
    words.take_while(("to", "at", "in", "into", "hex").__contains__)
    if (place := GRID.parse(word := words.take())) is None:
        raise OrderError(f"Give a hex as four digits, the column and then the row, as in `{label((8, 5))}`.")
    if not grid.holds(place):
        raise OrderError(f"{word} is off the map, which runs from 0101 to {label((grid.columns, grid.rows))}.")
    return place


def take_hexes(words: Words, grid: HexGrid) -> list[Hex]:
    places = [take_hex(words, grid)]
    while words.accept(",", "and") or GRID.parse(words.peek()):
        if GRID.parse(words.peek()):
            places.append(take_hex(words, grid))
    return places


def take_facing(words: Words) -> int | None:
    """If one comes next, with or without the word `facing`."""
    if compass_initials(words.peek()) in COMPASS:
        return take_direction(words)
    if words.rest[1:2] in (["facing"], ["face"]):
        words.accept(",", "and", "then")
    return take_direction(words) if words.accept("facing", "face") else None


def take_direction(words: Words) -> int:
    text = words.take()
    if text in ("north", "south", "n", "s"):
        text += words.accept("east", "west", "e", "w")
    if compass_initials(text) not in COMPASS:
        raise OrderError(f"A 'Mech faces a side of its hex: {', '.join(COMPASS)}.")
    return COMPASS.index(compass_initials(text))
