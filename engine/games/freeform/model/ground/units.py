"""Converts a length that is given in some unit into the map's own distances."""

import math

from engine.core.commands.words import singular_key
from engine.core.errors import OrderError
from engine.games.freeform.model.common import Common
from engine.games.freeform.model.ground.cells import Cells

_LENGTHS = {
    1: "m metre meter",
    1000: "km kilometre kilometer",
    0.01: "cm",
    0.0254: "inch inches",
    0.3048: "ft foot feet",
    0.9144: "yd yard",
    1609.344: "mi mile",
}
_METRES = {singular_key(word): metres for metres, words in _LENGTHS.items() for word in words.split()}


def cells_per(game: Common, unit: str) -> float | None:
    """How much of the map's distance one of this unit is, or None if the map's scale does not say."""
    key, own, board = singular_key(unit), singular_key(game.map.unit or "units"), game.board
    if not unit or (
        isinstance(board, Cells) and key in map(singular_key, (*board.nouns, "cell", "space", "step", "tile"))
    ):
        return 1
    if key == own:
        return 1 / game.map.scale
    return _METRES[key] / _METRES[own] / game.map.scale if key in _METRES and own in _METRES else None


def on_the_map(game: Common, amount: float, unit: str) -> float:
    """On a grid, a length in the scale's unit is rounded to whole cells."""
    if (factor := cells_per(game, unit)) is None:
        raise OrderError(f"The map has no scale in “{unit[:20]}”. Give a distance such as {game.board.length(2)}.")
    is_scaled = isinstance(game.board, Cells) and (
        factor != 1 or singular_key(unit) == singular_key(game.map.unit) != ""
    )
    return math.floor(round(amount * factor, 6) + 0.5) if is_scaled else round(amount * factor, 6)
