"""Turns a standing intent, such as closing with an enemy, into this turn's move."""

from collections.abc import Container, Sequence

from msgspec.structs import replace

from engine.core.errors import OrderError
from engine.games.battletech.model.board import distance
from engine.games.battletech.model.combat.arcs import firing_arc
from engine.games.battletech.model.mech import Mech, Mode
from engine.games.battletech.model.movement.costs import MoveCosts
from engine.games.battletech.model.movement.navigation import path_for
from engine.games.battletech.model.movement.pathfinding import costs_to
from engine.games.battletech.model.movement.paths import Path
from engine.games.battletech.model.movement.reach import PILOT_MP, Landing, landings
from engine.games.battletech.model.movement.withdrawal import check_retreat
from engine.games.battletech.model.plan import OUT_OF_RANGE, STAY, Move, Station
from engine.games.battletech.model.tables import Arc
from engine.games.battletech.model.terrain.cells import ULTRA_WOODS
from engine.games.battletech.model.view import Table
from engine.geometry.hexes import Hex

CUT_OFF = 9999
"""The cost from a hex that has no way there."""


def planned_path(table: Table, mech: Mech, move: Move) -> Path:
    """This turn's path for any movement order. Raises OrderError."""
    path = path_for(table, mech, _to_station(table, mech, move.station, move.mode) if move.station else move)
    if mech.withdrawing and not (move.exit or move.eject):
        check_retreat(table, mech, path)
    return path


def measured_from(table: Table, mech: Mech, station: Station) -> list[Mech]:
    """Empty once there is no such 'Mech on the map."""
    return [each for each in table.active() if each.id == station.unit] if station.unit else table.enemies(mech.side)


def past_waypoints(move: Move, trail: Sequence[Hex]) -> Move:
    """The order without the waypoints on this trail. A patrol puts them back at its end."""
    for place in trail:
        if move.patrol and move.to and place == move.via[0]:
            move = replace(move, via=(*move.via[1:], move.to), to=place)
        elif move.via and place == move.via[0]:
            move = replace(move, via=move.via[1:])
    return move


def nearest_woods(table: Table, mech: Mech, taken: Container[Hex | None], least: int = 1) -> Hex | None:
    """The nearest free hex of woods at least this dense that it can walk to."""
    cells, ground = table.board.cells, MoveCosts.for_move(table, mech)
    costs = costs_to(replace(ground, march=None), mech.at, False)
    woods = (
        place for place in costs if place in cells and least <= cells[place].woods < ULTRA_WOODS and place not in taken
    )
    free = (place for place in woods if table.holder(place) in (None, mech))
    return min(free, key=lambda place: (distance(mech.at, place), -cells[place].woods, costs[place]), default=None)


def _to_station(table: Table, mech: Mech, station: Station, mode: Mode | None) -> Move:
    """The gentlest move that best keeps the distance: out of the water, facing an enemy, and not running."""
    if not (others := measured_from(table, mech, station)):
        raise OrderError(f"{table.mechs[station.unit].name if station.unit else 'The enemy'} is not on the map.")
    nearest = min(others, key=lambda other: distance(mech.at, other.at))
    least = station.least
    if least == OUT_OF_RANGE:
        least = max(least, *(other.design.reach + 1 for other in others))

    def faults(landing: Landing) -> tuple[float, ...]:
        place, facing = landing.at, landing.facing_for(nearest.at)
        gap, is_turned_away = min(distance(place, other.at) for other in others), False
        if nearest.side != mech.side:
            is_turned_away = firing_arc(place, facing, nearest.at) is not Arc.FRONT
        too_far = 0.0
        if station.most is not None and gap > station.most:
            too_far = gap + costs_to_nearest.get(place, CUT_OFF)
        depth = table.board.cells[place].layer(landing.aloft).depth if place != mech.at else 0
        return max(0, least - gap), too_far, depth, is_turned_away, landing.mode is Mode.RUN

    ground = replace(MoveCosts.for_move(table, mech), march=None)
    costs_to_nearest = {} if station.most is None else costs_to(ground, nearest.at, False)
    options = [] if mech.prone or mech.entering else [Landing(Mode.STAND, mech.at, [mech.facing], mech.aloft)]
    if not options or any(faults(options[0])):
        modes, taken = (
            (mode,) if mode else (Mode.WALK, Mode.RUN),
            {each.at for each in table.active() if each is not mech},
        )
        options += [each for each in landings(table, mech, PILOT_MP, modes, careful=True) if each.at not in taken]
    best = min(options, key=lambda each: (*faults(each), distance(mech.at, each.at)), default=None)
    if table.board.is_treacherous and best and any(faults(best)[:2]) and best.at == mech.at:
        # No safe move helps, so it chances the ground.
        daring = (each for each in landings(table, mech, PILOT_MP, (mode or Mode.WALK,)) if not table.holder(each.at))
        weak = MoveCosts.for_move(table, mech).weak
        best = min((best, *(each for each in daring if not (each.aloft and each.at in weak))), key=faults)
    return best.move(best.facing_for(nearest.at)) if best and best.mode is not Mode.STAND else STAY
