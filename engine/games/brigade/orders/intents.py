"""What the standing orders do: to keep some range from a contact, follow a friend, patrol or take cover."""

from engine.core.commands.names import Found
from engine.core.errors import OrderError
from engine.games.brigade.model.force import Force
from engine.games.brigade.model.intents import leaders_of
from engine.games.brigade.model.moves import Move, cover_for
from engine.games.brigade.model.pace import STEP
from engine.games.brigade.model.pieces import Aim, Intent, gap
from engine.games.brigade.model.table.grid import SQUARE
from engine.games.brigade.model.table.sight import OPEN_SIGHT
from engine.games.brigade.model.table.terrain import Land
from engine.games.brigade.orders.movement import Steps, send
from engine.games.brigade.orders.places import FURTHEST, degrees
from engine.games.brigade.orders.targets import NEAREST, Command
from engine.games.brigade.orders.units import able, bar_to_moving, give, hq_of, living_contact
from engine.games.brigade.rules.modifiers import POINT_BLANK

FOLLOWING_DISTANCE = 15
OUT_OF_SIGHT = OPEN_SIGHT + STEP


def close_with(order: Command, enemy: str, distance: int = POINT_BLANK) -> None:
    _give_intent(order, Intent(Aim.CLOSE, living_contact(order.view, enemy), distance))


def keep_range(order: Command, enemy: str, distance: int) -> None:
    _give_intent(order, Intent(Aim.KEEP, living_contact(order.view, enemy), distance))


def avoid(order: Command, enemy: str = NEAREST, distance: int | None = None) -> None:
    """With no distance, a unit goes out of sight, or a square further if it is there already."""
    view = order.view
    contacts = [view.contacts[living_contact(view, enemy)]] if enemy else view.spotted
    for unit in able(order, bar_to_moving):
        now = min(gap(stand.at, contacts) for stand in view.force.members(unit)) if contacts else 0
        wanted = distance or min(max(OUT_OF_SIGHT, round(now) + SQUARE), FURTHEST)
        give(order, order.plan.moves, unit, Move(intent=Intent(Aim.AVOID, enemy, wanted)))


def follow(order: Command, friend: tuple[Found, ...], distance: int = FOLLOWING_DISTANCE, direction: str = "") -> None:
    view = order.view
    leader, is_whole = _leader(view.force, friend)
    station = degrees(direction, view.army.forward) if direction else None
    intent = Intent(Aim.FOLLOW, leader, distance, station, is_whole)
    if not (leaders := leaders_of(view.force, intent)):
        raise OrderError(f"{leader} has no stand on the table to follow.")

    def objection(force: Force, unit: str) -> str:
        is_leader = any(unit in (stand.id, stand.company) for stand in leaders)
        return f"{unit} cannot follow itself." if is_leader else bar_to_moving(force, unit)

    for unit in able(order, objection):
        give(order, order.plan.moves, unit, Move(intent=intent))


def patrol(order: Command, route: Steps) -> None:
    send(order, route, Move(intent=Intent(Aim.PATROL)))


def take_cover(order: Command, land: Land | None = None) -> None:
    view = order.view

    def objection(force: Force, unit: str) -> str:
        if bar := bar_to_moving(force, unit):
            return bar
        if any(stand.in_cover or cover_for(view, stand, land) for stand in force.members(unit)):
            return ""
        return f"{unit} can reach no {land.value if land else 'wood or town'} without closing on the enemy."

    for unit in able(order, objection):
        give(order, order.plan.moves, unit, Move(intent=Intent(Aim.COVER, land=land)))


def _give_intent(order: Command, intent: Intent) -> None:
    for unit in able(order, bar_to_moving):
        give(order, order.plan.moves, unit, Move(intent=intent))


def _leader(force: Force, named: tuple[Found, ...]) -> tuple[str, bool]:
    """Its id, and whether that stands for a whole battalion."""
    ids, hq = {each.id for each in named}, hq_of(force, named[0].id)
    if len(ids) == 1:
        return named[0].id, False
    if ids != {hq.id, *(each.id for each in force.companies.values() if each.hq == hq.id)}:
        raise OrderError("Name one company or one battalion to follow.", [each.id for each in named[:3]])
    return hq.id, True
