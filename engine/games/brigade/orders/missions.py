"""What the orders to attack, defend, screen and withdraw do. To a battalion, each is a change of mission."""

from functools import partial

from engine.core.errors import OrderError
from engine.games.brigade.model.force import Force, Headquarters, Mission
from engine.games.brigade.model.moves import Move
from engine.games.brigade.model.plan import as_ordered
from engine.games.brigade.orders.movement import Steps, halt, move, send
from engine.games.brigade.orders.slots import Stretch
from engine.games.brigade.orders.targets import Command
from engine.games.brigade.orders.units import able, hq_of, is_battalion, is_hq_alone


def set_mission(order: Command, mission: Mission, route: Steps = (), frontage: int | None = None) -> None:
    """A company may be told to carry out its battalion's mission at a place, which is then just a move."""
    force = order.view.force
    if not route or any(
        (hq := hq_of(force, unit)).id == unit or _ordered(order, hq) is not mission for unit in order.units
    ):
        for unit in able(order, partial(_bar_to_mission, mission)):
            order.plan.missions[unit] = mission
    if route:
        send(order, route, Move(presses_on=mission is Mission.ATTACK, frontage=frontage))


def attack(order: Command, route: Steps = (), frontage: int | None = None) -> None:
    """With a place, it is a move that presses on."""
    if not route:
        set_mission(order, Mission.ATTACK)
        return
    force = order.view.force
    if is_hq_alone(order):
        raise OrderError(f"You command only its HQ, which cannot fight. Give `{order.units[0]} mission attack`.")
    for hq in (force.hqs[unit] for unit in order.units if is_battalion(force, unit)):
        if hq.mission is not Mission.ATTACK or hq.next_mission or hq.id in order.plan.missions:
            order.plan.missions[hq.id] = Mission.ATTACK
    send(order, route, Move(presses_on=True, frontage=frontage))


def dig_in_at(order: Command, route: Steps = ()) -> None:
    force = as_ordered(order.view, order.plan)
    if is_new := any(_ordered(order, hq_of(force, unit)) is not Mission.DEFEND for unit in order.units):
        set_mission(order, Mission.DEFEND)
    stands = (stand for unit in order.units for stand in force.members(unit))
    if route:
        move(order, route)
    elif not is_new or any(stand.route or stand.intent for stand in stands):
        halt(order)


def withdraw(order: Command, route: Steps = (), frontage: int | None = None) -> None:
    """Anything less than a battalion has no mission of its own, and so is sent to its side's edge."""
    force = order.view.force
    if any(is_battalion(force, unit) for unit in order.units):
        set_mission(order, Mission.WITHDRAW, route, frontage)
    else:
        send(order, route or (Stretch("back", None),), Move(presses_on=not route, frontage=frontage))


def _ordered(order: Command, hq: Headquarters) -> Mission:
    return order.plan.missions.get(hq.id) or hq.next_mission or hq.mission


def _bar_to_mission(mission: Mission, force: Force, unit: str) -> str:
    if (hq := hq_of(force, unit)).is_brigade:
        return f"{unit} is the brigade's HQ, and only battalions have missions."
    if unit == hq.id:
        return ""
    return f"A mission is for a whole battalion: `{hq.id} mission {mission.value}`. Or give {unit} a place to move to."
