"""Finds what an order points at, from where one 'Mech stands."""

from engine.core.errors import OrderError
from engine.games.battletech.model.board import COMPASS, distance
from engine.games.battletech.model.combat.arcs import towards
from engine.games.battletech.model.combat.fire_control import FireControl
from engine.games.battletech.model.combat.pilot_choices import volley_of
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.movement.forecast import at_the_start
from engine.games.battletech.model.plan import Attack
from engine.games.battletech.orders.mechs import MechOrder
from engine.games.battletech.orders.slots import Unnamed
from engine.geometry.hexes import Hex

Aim = str | Unnamed
Facing = Aim | Hex
"""A point of the compass, a 'Mech or a hex."""


def standing(order: MechOrder, mech: Mech) -> Mech:
    """The 'Mech where its move will begin."""
    return at_the_start(order.view, order.plan).mechs[mech.id]


def start_hex(order: MechOrder, mech: Mech) -> Hex:
    return standing(order, mech).at if mech.is_active else order.view.own.hideout or mech.at


def aimed_at(order: MechOrder, mech: Mech, aim: Aim) -> Mech:
    view = order.view
    if aim is Unnamed.SAME and mech.id not in order.memo:
        raise OrderError("Name the enemy.")
    if isinstance(aim, str):
        unit = aim
    elif aim is Unnamed.SAME:
        unit = order.memo[mech.id]
    else:
        unit = _best(order, mech) if aim is Unnamed.BEST else _nearest(order, mech)
    order.memo[mech.id] = unit
    return view.mechs[unit]


def facing_from(order: MechOrder, mech: Mech, place: Hex, compass: str, goal: Facing | None) -> int | None:
    """The facing that an order gives, by the compass or towards something."""
    if goal is None:
        return COMPASS.index(compass) if compass else None
    end = goal if isinstance(goal, tuple) else aimed_at(order, mech, goal).at
    if end == place:
        raise OrderError(f"{mech.name} cannot face its own hex. Give one of {', '.join(COMPASS)}.")
    return towards(place, end)


def _nearest(order: MechOrder, mech: Mech) -> str:
    gaps = {enemy.id: distance(start_hex(order, mech), enemy.at) for enemy in order.view.enemies(mech.side)}
    nearest = [unit for unit, gap in gaps.items() if gap == min(gaps.values())]
    if len(nearest) != 1:
        raise OrderError(f"{' and '.join(nearest)} are equally near. Say which." if gaps else "No enemy is on the map.")
    return nearest[0]


def _best(order: MechOrder, mech: Mech) -> str:
    if not mech.is_active or not any(FireControl(order.view, mech).targets()):
        raise OrderError(f"{mech.name} has no shot from where it is.")
    if not (shots := volley_of(order.view, mech, Attack(), order.view.own.amended(order.plan)).shots):
        raise OrderError(f"{mech.name} has no good shot within its heat limit. Name a target and the weapons.")
    return shots[0].target
