"""A map's grid, size and scale, and the board that they make."""

import re
from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from engine.core.errors import OrderError
from engine.core.scenario.schema import Picture
from engine.games.freeform.model.ground.boards import Board
from engine.games.freeform.model.ground.cells import Cells, Hexes, Squares
from engine.games.freeform.model.ground.open_table import Open

MOST_COLUMNS = {"hex": 80, "square": 26}
MOST_ROWS = 80
NARROWEST, WIDEST = 2, 100_000
"""In the map's own unit."""
LONGEST_SHAPE = 10


Grid = Literal["hex", "square", "none"]


class Map(Struct, frozen=True, forbid_unknown_fields=True):
    grid: Grid = "square"
    width: float = 16.0
    """In cells, or in `unit`s where there is no grid."""
    height: float = 12.0
    scale: float = 1.0
    """The `unit`s across one cell."""
    unit: str = ""


@lru_cache(maxsize=64)
def board_of(plan: Map, picture: Picture | None) -> Board:
    """A picture sets the map's proportions, and so its height."""
    proportion = picture.height / picture.width if picture else None
    _check_size(plan, proportion)
    if plan.grid == "none":
        return Open(plan.width, plan.width * proportion if proportion else plan.height, plan.unit)
    return _cells(plan, int(plan.width), proportion)


def fitted(plan: Map, picture: Picture | None) -> Map:
    """With the nearest number of columns that leaves the picture 2 to 80 rows, and as many of its unit across."""
    if not picture or plan.grid == "none":
        return plan
    _check_size(plan, proportion := picture.height / picture.width)
    counts = range(2, MOST_COLUMNS[plan.grid] + 1)
    fitting = [count for count in counts if 2 <= _cells(plan, count, proportion).rows <= MOST_ROWS]
    if not fitting:
        raise OrderError("That picture is too long and thin for a grid. Crop it, or give `grid none`.")
    columns = min(fitting, key=lambda count: abs(count - plan.width))
    if columns == plan.width:
        return plan
    return replace(plan, width=float(columns), scale=scale_for(plan.width * plan.scale, columns) if plan.unit else 1.0)


def scale_for(across: float, columns: float) -> float:
    return float(f"{across / columns:.4g}")


def _cells(plan: Map, columns: int, proportion: float | None) -> Cells:
    size = columns, int(plan.height), proportion
    return Hexes(*size) if plan.grid == "hex" else Squares(*size, plan.scale, plan.unit)


def scale_line(plan: Map, board: Board) -> str:
    return f"1 {board.nouns[0]} = {plan.scale:g} {plan.unit}" if isinstance(board, Cells) and plan.unit else ""


def _check_size(plan: Map, proportion: float | None) -> None:
    if not re.fullmatch(r"([^\W\d_]{1,12})?", plan.unit):
        raise OrderError("A unit is one word of up to 12 letters, such as `km` or `yards`.")
    if plan.grid == "none" and plan.scale != 1:
        raise OrderError("A map with no grid has no cells to scale. Give its width in the unit instead.")
    most = MOST_COLUMNS.get(plan.grid)
    if most and (plan.width not in range(2, most + 1) or plan.height not in range(2, MOST_ROWS + 1)):
        raise OrderError(f"A {plan.grid} grid has 2 to {most} columns and 2 to {MOST_ROWS} rows.")
    if not NARROWEST <= plan.width * plan.scale <= WIDEST:
        raise OrderError(f"The map must be {NARROWEST} to {WIDEST} of its unit across. Choose another unit.")
    if not proportion and not 1 / LONGEST_SHAPE <= plan.height / plan.width <= LONGEST_SHAPE:
        raise OrderError(f"One side of the map may be at most {LONGEST_SHAPE} times as long as the other.")
