"""Lobby edits that choose the grid and the scale."""

import re

from msgspec.structs import replace

from engine.core.commands.words import fold
from engine.core.errors import OrderError
from engine.games.freeform.model.ground.boards import Board, Place
from engine.games.freeform.model.ground.cells import Cells
from engine.games.freeform.model.ground.maps import Grid, Map, board_of, fitted, scale_for, scale_line
from engine.games.freeform.model.pieces import GREATEST
from engine.games.freeform.model.state import State
from engine.games.freeform.scenario.setup import check_fit
from engine.games.freeform.scenario.terrain import widest_radius

_GRIDS: dict[str, Grid] = {"hex": "hex", "square": "square", "none": "none", "no": "none", "off": "none"}
_USUAL = {"hex": (20, 15), "square": (16, 12), "none": (100, 75)}
_NUMBER = r"(\d{1,9}(?:\.\d{1,9})?|\.\d{1,9})"
_GRID = re.compile(rf"(hex|square|none|no|off)(?:e?s|agons?)?(?:[\s,]*{_NUMBER}(?:\s*(?:x|×|by|\s)\s*{_NUMBER})?)?\.?")
_SCALE = re.compile(
    rf"(?i)(?:(?:1|one)?\s*(hex|square|cell|width)\s*(?:=|is|:)?\s*)?{_NUMBER}\s*([^\W\d_]+)"
    r"\s*(?:(?:per|an?|each|to an?|/)\s*(hex|square|cell)|(wide|across))?\.?"
)


def set_grid(state: State, text: str) -> str:
    if not (found := _GRID.fullmatch(fold(text).strip())):
        raise OrderError("Write `grid hex 20x15`, `grid square 12x8` or `grid none`.")
    grid, old = _GRIDS[found[1]], state.map
    # On a picture, or where a grid comes or goes, the map stays as many of its unit across.
    across = old.width * old.scale if old.unit and (state.picture or "none" in (grid, old.grid)) else None
    width = float(found[2] or (across if across and grid == "none" else _USUAL[grid][0]))
    height = float(found[3] or (width * old.height / old.width if grid == "none" else max(2, round(width * 0.75))))
    scale = 1.0 if grid == "none" else scale_for(across, width) if across and width else old.scale
    return _redraw(state, Map(grid, width, height, scale, old.unit))


def set_scale(state: State, text: str) -> str:
    if not (found := _SCALE.fullmatch(re.sub(r"(?<=\d),(?=\d{3})", "", text.strip()))):
        raise OrderError("Write `scale 2 km per hex`, `scale 500 m per square` or `scale 40 km wide`.")
    old, amount, unit = state.map, float(found[2]), found[3].lower()
    is_width = bool(found[5]) or (found[1] or "").lower() == "width"
    if old.grid != "none":
        return _redraw(state, replace(old, scale=scale_for(amount, old.width) if is_width else amount, unit=unit))
    if not is_width and (found[1] or found[4]):
        raise OrderError(f"The map has no grid, so give its width, as in `scale 40 {unit} wide`.")
    return _redraw(state, replace(old, width=amount, height=amount * old.height / old.width, unit=unit))


def _redraw(state: State, wanted: Map) -> str:
    """Things keep their places' names on a blank map of the same kind, and otherwise their spots on the map."""
    plan = fitted(wanted, state.picture)
    old, new = state.board, board_of(plan, state.picture)
    is_moved = plan.grid != state.map.grid or bool(state.picture and plan.width != state.map.width)
    state.map = plan
    if is_moved:
        _transfer(state, old, new)
    check_fit(state)
    facts = [f"Places run {new.extent}", scale_line(plan, new), "the picture sets the height" if state.picture else ""]
    if plan != wanted:
        facts.append(f"its shape needs {plan.width:g} columns, not {wanted.width:g}")
    kept = " Counters keep their spots on the map, and their sight and speed keep their lengths on it."
    return "; ".join(filter(None, facts)) + "." + (kept if is_moved and state.counters else "")


def _transfer(state: State, old: Board, new: Board) -> None:
    def spot(place: Place) -> Place:
        (x, y), before, after = old.centre(place), old.table, new.table
        across, up = (x - before.left) / before.width, (y - before.bottom) / before.height
        return new.nearest((after.left + across * after.width, after.bottom + up * after.height))

    def resized(distance: float, most: float = GREATEST) -> float:
        exact = distance * new.corners[1][0] / old.corners[1][0]
        return min(most, max(1, round(exact)) if isinstance(new, Cells) and exact else float(f"{exact:.3g}"))

    for each in state.counters.values():
        speed = each.speed and resized(each.speed)
        state.counters[each.id] = replace(each, at=spot(each.at), sight=resized(each.sight), speed=speed)
    state.courier_speed, state.command_range = resized(state.courier_speed), resized(state.command_range)
    state.effects = tuple(replace(each, cover=each.cover and resized(each.cover)) for each in state.effects)
    state.markers = [replace(each, at=spot(each.at)) for each in state.markers]
    state.terrain = tuple(
        replace(
            each, places=tuple(map(spot, each.places)), radius=each.radius and resized(each.radius, widest_radius(new))
        )
        for each in state.terrain
    )
