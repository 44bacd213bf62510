"""The menus that pick units, a target, a column and a row."""

import math
from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from bot.chat.panel.picks import EVERYONE, UNORDERED, WHOLE_SIDE, Pick, Screen, some
from bot.chat.panel.screens import Showing
from bot.chat.posts import Action, Menu, Option, Signal
from engine.core.pointing.grids import Cell
from engine.core.pointing.menus import LARGEST_GROUP
from engine.geometry.table import Point

MOST_OPTIONS = 25
PAGE = MOST_OPTIONS - 2
"""Two options may be for turning a long menu."""
MOST_GROUPS = 8


def unit_menu(shown: Showing) -> Menu:
    units, pick = shown.menus.units, shown.pick
    options = [
        Option(f"{'✓ ' if unit.id in shown.ordered else ''}{unit.id} · {unit.name}", str(Pick(unit.id)), unit.summary)
        for unit in units
    ]
    rest = [unit.id for unit in units if unit.id not in shown.ordered]
    groups = [(f"#{at}", name, ids) for at, (name, ids) in enumerate(shown.menus.groups.items())][:MOST_GROUPS]
    groups += [] if "all" in shown.menus.groups else [(EVERYONE, "all", [unit.id for unit in units])]
    groups += [(UNORDERED, "all without orders", rest)] if len(rest) < len(units) else []
    more = [
        Option(f"👥 {name[0].upper()}{name[1:]} ({len(ids)})", str(Pick(who)), ", ".join(ids))
        for who, name, ids in groups
        if 1 < len(ids) <= LARGEST_GROUP
    ]
    if len(units) > 2:
        more.append(Option("☑ Several units…", str(Pick(screen=Screen.SEVERAL)), "Tick those that get the same order"))
    more.append(Option("🚩 The whole side", str(Pick(WHOLE_SIDE)), "Run on through quiet turns, and other policy"))
    if pick.screen is not Screen.DRAFT:
        more.append(Option("📋 The whole draft", str(Pick(screen=Screen.DRAFT)), "All your orders, on the map"))
    options = options + more if len(options + more) <= MOST_OPTIONS else more + options
    return _menu(shown, "u", "Pick a unit or a group", options, str(Pick(pick.who)))


def several_menu(shown: Showing) -> Menu:
    """A tick cannot turn a menu, so buttons do."""
    first = min(shown.pick.start_of("s") or 0, len(shown.menus.units) - 1)
    units = list(enumerate(shown.menus.units))[first : first + MOST_OPTIONS]
    options = [Option(f"{unit.id} · {unit.name}", str(Pick(some([at]))), unit.summary) for at, unit in units]
    return Menu("Tick the units", signal(shown, "s"), options, most=len(options))


def target_menu(shown: Showing) -> list[Menu]:
    """Enemies come first, then named places, then friends, and of each the nearest first."""
    atlas, here, side = shown.viewpoint.atlas, _whereabouts(shown), shown.view.side
    named = set(atlas.landmarks)
    targets = [
        (2 * (unit.side == side), atlas.units.get(unit.id), unit.id, f"{unit.id} · {unit.name}", unit.summary)
        for unit in shown.viewpoint.units()
        if unit.id not in shown.units and unit.name not in named and (unit.id in atlas.units or unit.side != side)
    ]
    targets += [(1, at, f"@{n}", name, atlas.grid.name_at(at)) for n, (name, at) in enumerate(atlas.landmarks.items())]
    targets.sort(key=lambda each: (each[0], math.dist(here, each[1]) if each[1] else math.inf))
    is_placed = any(unit in atlas.units for unit in shown.units)
    options = [
        Option(
            f"{'🎯📍🤝'[kind]} {label}",
            str(Pick(shown.pick.who, Screen.PLACE, key)),
            f"{atlas.grid.range(here, at)} away · {summary}" if at and is_placed else summary,
        )
        for kind, at, key, label, summary in targets
    ]
    return [_menu(shown, "t", "Point at a unit or a named place", options, _present(shown))] if options else []


def place_menus(shown: Showing) -> list[Menu]:
    """The column, and once that is picked the row. Each opens round the units, and says what they can reach."""
    atlas, who, column = shown.viewpoint.atlas, shown.pick.who, picked_column(shown)
    grid, reach = atlas.grid, atlas.reach(shown.units[0]) if len(shown.units) == 1 else {}
    home, rows = grid.cell_of(_whereabouts(shown)), range(len(grid.rows))
    holders = defaultdict[Cell, list[str]](list)
    for unit in shown.viewpoint.units():
        if at := atlas.units.get(unit.id):
            holders[grid.cell_of(at)].append(unit.id)

    def of_column(number: int) -> str:
        near = [row for row in rows if reach and grid.name((number, row)) in reach]
        span = f"can reach rows {grid.rows[near[0]]} to {grid.rows[near[-1]]}" if near else ""
        return _joined(span, " ".join(unit for cell, ids in holders.items() if cell[0] == number for unit in ids))

    def row_option(cell: Cell) -> Option:
        name = grid.name(cell)
        notes = _joined(reach.get(name, ""), atlas.ground(grid.centre(cell)), " ".join(holders.get(cell, ())))
        return Option(f"{'● ' if name in reach else ''}{name}", str(Pick(who, Screen.PLACE, name)), notes)

    columns = [
        Option(f"Column {name}", str(Pick(who, Screen.COLUMN, str(at))), of_column(at))
        for at, name in enumerate(grid.columns)
    ]
    selected = "" if column is None else columns[column].value
    found = [_menu(shown, "c", "Any place: pick its column", columns, selected, home[0])]
    if column is not None:
        options = [row_option((column, row)) for row in rows]
        found.append(_menu(shown, "r", "Now pick its row", options, _present(shown), home[1]))
    return found


def picked_column(shown: Showing) -> int | None:
    grid, pick, spot = shown.viewpoint.atlas.grid, shown.pick, shown.spot
    if pick.screen is Screen.COLUMN and pick.place.isdecimal():
        return min(int(pick.place), len(grid.columns) - 1)
    return grid.cell_of(spot.at)[0] if spot and spot.at and pick.place == grid.name_at(spot.at) else None


def signal(shown: Showing, argument: object) -> Signal:
    return Signal(Action.PICK, shown.view.game_id, shown.view.step, str(argument))


def _whereabouts(shown: Showing) -> Point:
    atlas = shown.viewpoint.atlas
    return next((atlas.units[unit] for unit in shown.units if unit in atlas.units), atlas.grid.table.centre)


def _present(shown: Showing) -> str:
    return str(replace(shown.pick, turned=""))


def _joined(*notes: str) -> str:
    return " · ".join(filter(None, notes))


def _menu(shown: Showing, letter: str, prompt: str, options: Sequence[Option], selected: str, near: int = 0) -> Menu:
    """A long one shows the part that holds its answer, or else the option numbered `near`."""
    if len(options) <= MOST_OPTIONS:
        return Menu(prompt, signal(shown, letter), list(options), selected)
    near = next((at for at, option in enumerate(options) if option.value == selected), near)
    start = shown.pick.start_of(letter)
    start = min(max(near - PAGE // 2, 0) if start is None else start, len(options) - PAGE)

    def turn(label: str, to: int) -> Option:
        return Option(label, str(replace(shown.pick, turned=f"{letter}{max(to, 0)}")))

    before = [turn(f"▲ {start} more", start - PAGE)] if start else []
    after = [turn(f"▼ {left} more", start + PAGE)] if (left := len(options) - start - PAGE) else []
    return Menu(prompt, signal(shown, letter), [*before, *options[start : start + PAGE], *after], selected)
