"""Fighter groups: what each type can do, and where its mission takes it."""

import math
from collections.abc import Iterable, Mapping
from typing import TypeVar

from engine.games.full_thrust.model.board import Board
from engine.games.full_thrust.model.fittings import Fighters, Kind
from engine.games.full_thrust.model.movement import move_of
from engine.games.full_thrust.model.plan import Duty, Mission, Plan
from engine.games.full_thrust.model.units import FighterGroup, Ship
from engine.games.full_thrust.model.view import View
from engine.geometry.table import TOLERANCE, Point, toward, within

MAIN_MOVE, FAST_MOVE, SECONDARY_MOVE = 24, 36, 12
REACH = 6
"""To attack, to take up a screen, and to land."""
ENDURANCE, LONG_ENDURANCE = 6, 9
WAVE = 3
"""Our ruling: the most standard groups of a side that may attack one ship in a turn. Bombers are not counted."""
BOMBERS = ("attack", "torpedo")
LAND = Mission(Duty.LAND)

Piece = TypeVar("Piece", Ship, FighterGroup)


def embark(board: Board, ship: Ship) -> None:
    """Put a new ship's groups in its hangars."""
    for hangar, design in zip(ship.design.systems[Kind.HANGAR], ship.design.wings, strict=False):
        name = f"W{len(board.fighters) + 1}"
        board.fighters[name] = FighterGroup(
            id=name,
            side=ship.side,
            design=design,
            carrier=ship.id,
            hangar=hangar.label,
            strength=design.strength,
            endurance=full_endurance(design),
            has_torpedoes=design.type == "torpedo",
        )


def full_endurance(design: Fighters) -> int:
    return LONG_ENDURANCE if design.long_range else ENDURANCE


def main_move(group: FighterGroup) -> float:
    """Half as far on the turn that it launches."""
    return (FAST_MOVE if group.design.fast else MAIN_MOVE) / (1 if group.is_flying else 2)


def is_spent(group: FighterGroup) -> bool:
    return not group.endurance or (group.design.type == "torpedo" and not group.has_torpedoes)


def is_ready(board: Board, group: FighterGroup) -> bool:
    """Whether a group that is aboard may launch."""
    return group.ready_turn is not None and group.ready_turn <= board.turn and board.ships[group.carrier].is_in_control


def ready_aboard(board: Board, ship: Ship) -> list[FighterGroup]:
    aboard = (group for group in board.groups(ship.side) if group.carrier == ship.id and not group.is_flying)
    return [group for group in aboard if is_ready(board, group)]


def mission_of(view: View, group: FighterGroup, plan: Plan) -> Mission | None:
    """A group that is aboard has none, unless it is launching. One in flight with none stays where it is."""
    return plan.missions.get(group.id) or (view.own.missions.get(group.id) if group.is_flying else None)


def launching(board: Board, plan: Plan) -> set[str]:
    """The ships that launch fighters, and so use no thrust."""
    return {group.carrier for unit in plan.missions if not (group := board.fighters[unit]).is_flying}


def nearest(at: Point, pieces: Iterable[Piece], reach: float = math.inf) -> Piece | None:
    gaps = ((math.dist(at, piece.at), piece) for piece in pieces)
    gap, piece = min(gaps, key=lambda each: each[0], default=(0, None))
    return piece if gap <= reach + TOLERANCE else None


def ship_for(board: Board, group: FighterGroup, mission: Mission) -> Ship | None:
    """The ship that it is to attack, screen or land on."""
    if mission.duty is Duty.LAND:
        return home_of(board, group)
    if mission.duty not in (Duty.ATTACK, Duty.SCREEN):
        return None
    if board.is_afloat(mission.target):
        return board.ships[mission.target]
    ships = board.enemies(group.side) if mission.duty is Duty.ATTACK else board.afloat(group.side)
    return nearest(board.place_of(group), ships)


def as_it_stands(board: Board, group: FighterGroup, mission: Mission) -> Mission:
    """Once its ship or its quarry is gone, it takes the nearest of that kind."""
    if (quarry := board.fighters.get(mission.target)) and quarry not in board.groups():
        return Mission(Duty.INTERCEPT)
    ship = None if mission.duty is Duty.LAND else ship_for(board, group, mission)
    return Mission(mission.duty, ship.id) if ship else mission


def quarry_for(board: Board, group: FighterGroup, mission: Mission) -> FighterGroup | None:
    """The group that it is to intercept."""
    if (quarry := board.fighters.get(mission.target)) and quarry.is_flying and quarry.strength:
        return quarry
    return nearest(board.place_of(group), (each for each in board.airborne() if each.side != group.side))


def free_hangars(board: Board, ship: Ship) -> list[str]:
    if not ship.design.hangars:
        return []
    taken = {each.hangar for each in board.groups(ship.side) if each.carrier == ship.id and not each.is_flying}
    return [hangar.label for hangar in ship.working(Kind.HANGAR) if hangar.label not in taken]


def home_of(board: Board, group: FighterGroup) -> Ship | None:
    """Its carrier, or else the nearest friend with a free hangar."""
    if board.is_afloat(group.carrier) and free_hangars(board, carrier := board.ships[group.carrier]):
        return carrier
    return nearest(group.at, (ship for ship in board.afloat(group.side) if free_hangars(board, ship)))


def destination(board: Board, group: FighterGroup, mission: Mission, plotted: Mapping[str, Point]) -> Point:
    """Where its main move ends. `plotted` has where its own side's ships will be.

    For an interception it is only a guess, as the quarry moves first.
    """
    start, ship = board.place_of(group), ship_for(board, group, mission)
    if ship:
        aim = plotted[ship.id] if ship.side == group.side else move_of(board, ship).end
    elif mission.duty is Duty.INTERCEPT:
        quarry = quarry_for(board, group, mission)
        aim = quarry.at if quarry else plotted.get(group.carrier, start)
    else:
        aim = mission.point or start
    end = toward(start, board.battle.bounds.nearest(aim), main_move(group))
    is_attached = ship and mission.duty is Duty.SCREEN and (within(start, ship.at, REACH) or within(end, aim, REACH))
    return aim if is_attached else end
