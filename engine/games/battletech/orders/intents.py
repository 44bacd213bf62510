"""The orders that say where a 'Mech is to be, and leave the steps to its pilot."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.core.errors import OrderError
from engine.games.battletech.model.board import COMPASS, ahead, label
from engine.games.battletech.model.mech import Mech, Mode
from engine.games.battletech.model.movement.costs import MoveCosts, jump_mp
from engine.games.battletech.model.movement.intents import nearest_woods
from engine.games.battletech.model.movement.pathfinding import costs_to
from engine.games.battletech.model.plan import OUT_OF_RANGE, STAY, Move, Station
from engine.games.battletech.orders.mechs import MechOrder, for_each_mech
from engine.games.battletech.orders.moves import keep_whole, one_mode
from engine.games.battletech.orders.targets import Aim, aimed_at, standing, start_hex
from engine.geometry.hexes import Hex


@for_each_mech
def go_to(order: MechOrder, mech: Mech, route: tuple[Hex, ...], mode: Mode | None = None, compass: str = "") -> None:
    said = {word for each in order.clauses[order.position].bound for word in each.words}
    for other in (each for each in (Mode.WALK, Mode.RUN) if each in said):  # A route may hold `then run to`.
        mode = one_mode(mode, other)
    _check_waypoints(order, mech, route, mode)
    keep_whole(order, mech, Move(mode, route[-1], COMPASS.index(compass) if compass else None, via=route[:-1]))


@for_each_mech
def patrol(order: MechOrder, mech: Mech, route: tuple[Hex, ...], mode: Mode = Mode.WALK) -> None:
    """With one hex, it goes between there and where it stands."""
    route = route if route[1:] else (*route, start_hex(order, mech))
    if len(set(route)) == 1:
        raise OrderError(f"{mech.name} needs two different hexes to patrol between.")
    _check_waypoints(order, mech, route, mode)
    keep_whole(order, mech, Move(mode, route[-1], via=route[:-1], patrol=True))


@for_each_mech
def head(order: MechOrder, mech: Mech, direction: str, distance: int = 0, mode: Mode | None = None) -> None:
    """With no distance it goes as far as it can jump, or on foot to the edge of the map."""
    view, line = order.view, list(_hexes_towards(order, start_hex(order, mech), direction))
    if not line or distance > len(line):
        raise OrderError(f"The map ends {len(line)} hexes {direction} of {mech.name}.")
    line = line[: distance or (jump_mp(view, mech) if mode is Mode.JUMP and mech.is_active else 0) or None]
    cells = view.board.cells
    free = [place for place in line if not (cells[place].is_barred or cells[place].building or view.holder(place))]
    keep_whole(order, mech, Move(mode, (line if distance else free or line)[-1]))


@for_each_mech
def get_behind(order: MechOrder, mech: Mech, enemy: Aim, mode: Mode | None = None) -> None:
    other = aimed_at(order, mech, enemy)
    if (place := ahead(other.at, other.facing + 3)) not in order.view.board.cells:
        raise OrderError(f"{other.name} has its back to the edge of the map.")
    keep_whole(order, mech, Move(mode, place, other.facing))


@for_each_mech
def take_cover(order: MechOrder, mech: Mech, mode: Mode | None = None, density: int = 1) -> None:
    taken = {move.to for unit, move in (order.view.own.moves | order.plan.moves).items() if unit != mech.id}
    here = replace(standing(order, mech), at=start_hex(order, mech))
    if (place := nearest_woods(order.view, here, taken, density)) is None:
        raise OrderError(f"{mech.name} has no way to any free {'heavy ' if density > 1 else ''}woods.")
    keep_whole(order, mech, STAY if place == here.at else Move(mode, place))


@for_each_mech
def close_with(order: MechOrder, mech: Mech, enemy: Aim = "", distance: int = 1, mode: Mode | None = None) -> None:
    unit = aimed_at(order, mech, enemy).id if enemy else ""
    keep_whole(order, mech, Move(mode, station=Station(unit, most=distance)))


@for_each_mech
def follow(order: MechOrder, mech: Mech, friend: str, distance: int = 1, mode: Mode | None = None) -> None:
    if friend == mech.id:
        raise OrderError(f"{mech.name} cannot follow itself.")
    keep_whole(order, mech, Move(mode, station=Station(friend, most=distance)))


@for_each_mech
def keep_range(
    order: MechOrder,
    mech: Mech,
    distance: int = OUT_OF_RANGE,
    enemy: Aim = "",
    mode: Mode | None = None,
    or_more: bool = False,
    beyond: bool = False,
) -> None:
    """With no enemy it is from all of them, and with no distance it withdraws."""
    unit = aimed_at(order, mech, enemy).id if enemy else ""
    distance += beyond
    is_least = or_more or beyond or distance >= OUT_OF_RANGE
    keep_whole(
        order, mech, Move(mode, station=Station(unit, min(distance, OUT_OF_RANGE), None if is_least else distance))
    )


def _hexes_towards(order: MechOrder, place: Hex, direction: str) -> Iterator[Hex]:
    """East and west keep to the row."""
    across = {"E": 1, "W": -1}.get(direction)
    while True:
        place = (place[0] + across, place[1]) if across else ahead(place, COMPASS.index(direction))
        if place not in order.view.board.cells:
            return
        yield place


def _check_waypoints(order: MechOrder, mech: Mech, route: tuple[Hex, ...], mode: Mode | None) -> None:
    """A move plans only its first legs, so the rest are checked here."""
    if not route[1:]:
        return
    if mode is Mode.JUMP:
        raise OrderError("A jump lasts one turn and goes to one hex. Waypoints are for walking and running.")
    ground = replace(MoveCosts.of(order.view, mech.side), march=None)
    connected = costs_to(ground, route[-1], mode is Mode.RUN)
    if cut_off := [place for place in (start_hex(order, mech), *route) if place not in connected]:
        raise OrderError(f"{mech.name} has no way to {mode or 'go'} from {label(cut_off[0])} to {label(route[-1])}.")
