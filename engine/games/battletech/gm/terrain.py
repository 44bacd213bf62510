"""The edit `terrain`."""

from msgspec.structs import replace

from engine.core.commands.edit_words import take_amount
from engine.core.commands.words import Words, is_number
from engine.core.errors import OrderError
from engine.core.reports.prose import backticked, did_you_mean, listed
from engine.games.battletech.gm.consistency import call_off_rams
from engine.games.battletech.gm.positions import hideout_of, require_hideout
from engine.games.battletech.model import river
from engine.games.battletech.model.board import Board, Cell, Ground, label
from engine.games.battletech.model.state import State
from engine.games.battletech.orders.places import take_hexes
from engine.geometry.hexes import Hex

MOST_LEVELS = 20
"""Above or below level 0, or of water."""
KINDS = {
    "clear": Cell(),
    "rough": Cell(ground=Ground.ROUGH),
    "rubble": Cell(ground=Ground.RUBBLE),
    "paved": Cell(ground=Ground.PAVED),
    "building": Cell(ground=Ground.BLOCKED),
    "light woods": Cell(woods=1),
    "heavy woods": Cell(woods=2),
    "water": river.FLOOD,
}
_SYNONYMS = {"woods": "light woods", "road": "paved", "blocked": "building", "depth": "water", "water depth": "water"}


def terrain(state: State, text: str) -> str:
    places = take_hexes(words := Words(text), state.board.grid)
    kind, level = _take_kind(words)
    require_hideout(state)
    cells = dict(state.board.unsounded.cells)
    for place in places:
        cells[place] = replace(kind or cells[place], level=cells[place].level if level is None else level)
        _make_way(state, place, cells[place])
    grid = state.board.grid
    rows = (" ".join(cells[x, y].code for x in range(1, grid.columns + 1)) for y in range(1, grid.rows + 1))
    changed = {place for place in places if cells[place] != river.FLOOD}
    state.board = Board(tuple(rows), tuple(each for each in state.board.soundings if each[0] not in changed))
    for orders in state.secrets.values():
        orders.soundings = tuple(each for each in orders.soundings if each[0] not in changed)
    done = f"{listed(map(label, places))}: {', '.join(dict.fromkeys(_describe(cells[place]) for place in places))}."
    is_river = river.depths(state, state.east_bank).keys() & places
    return done + (" The river still runs under that; `river` moves it." if is_river else "")


def _take_kind(words: Words) -> tuple[Cell | None, int | None]:
    """The ground and its level. Either may be left as it is."""
    words.rest = [word for word in words.rest if word not in (",", "to", "on", "at")]
    level = _take_level(words)
    name = " ".join(words.take_while(lambda word: word != "level" and not is_number(word)))
    kind = KINDS.get(_SYNONYMS.get(name, name))
    if kind and kind.water and is_number(words.peek()):
        kind = replace(kind, depth=take_amount(words, "the depth", 1, MOST_LEVELS))
    level = _take_level(words) if level is None else level
    if words or (kind is None and (name or level is None)):
        known = backticked((*KINDS, "water 2", "level 1"), "or")
        raise OrderError(f"After the hexes, give {known}.{'' if kind else did_you_mean(name, KINDS)}")
    return kind, level


def _take_level(words: Words) -> int | None:
    return take_amount(words, "the level", -MOST_LEVELS, MOST_LEVELS) if words.accept("level") else None


def _make_way(state: State, place: Hex, cell: Cell) -> None:
    if place == hideout_of(state):
        raise OrderError(f"The ambusher hides in {label(place)}, which must stay river bank. `move` it first.")
    if holder := state.holder(place):
        if cell.ground is Ground.BLOCKED:
            raise OrderError(f"{holder.name} is in {label(place)}, and cannot stand in a building. `move` it first.")
        call_off_rams(state, holder)


def _describe(cell: Cell) -> str:
    name = next((name for name, kind in KINDS.items() if kind == replace(cell, level=0)), "the same ground")
    return f"{f'water of depth {cell.depth}' if cell.water else name} on level {cell.level}"
