"""Orders to deploy, move, halt, face, mount and dismount, and changes of mission."""

from msgspec.structs import replace

from engine.core.errors import OrderError
from engine.games.brigade.model.force import Force, Mission
from engine.games.brigade.model.formations import final_heading, places_for_group
from engine.games.brigade.model.grid import kept_inside, square_of
from engine.games.brigade.model.pieces import middle
from engine.games.brigade.model.plan import Move, Plan, as_ordered, riders_of
from engine.games.brigade.orders.order import Order, bar_to_moving
from engine.games.brigade.orders.places import heading_from, read_facing, read_place, read_route, tidied

WIDEST_FRONTAGE = 40
MISSIONS = {mission.value: mission for mission in Mission} | {"retreat": Mission.WITHDRAW}


def read_deploy(order: Order) -> None:
    view = order.view
    if not (zone := view.army.zone) or not view.may_deploy:
        raise OrderError("Units deploy only with the first turn's orders, and only if the side has a zone. Use `move`.")
    units, place = _movers(order), read_place(view, order.words)
    if not zone.holds(place):
        raise OrderError(
            f"That is outside your zone. The nearest square in it is `{square_of(kept_inside(zone, place))}`."
        )
    for unit, at in places_for_group(order.force, units, place, view.army.forward).items():
        order.give(order.plan.places, unit, tidied(view, kept_inside(zone, at)))


def read_move(order: Order, *, presses_on: bool = False) -> None:
    units, (*way, end), frontage = _movers(order), read_route(order), _read_frontage(order)
    ends = {units[0]: end}
    if len(units) > 1:
        force = _deployed(order)
        heading = final_heading([stand for unit in units for stand in force.members(unit)], (*way, end))
        close = any(tidied(order.view, each.at) == end for each in order.view.battle.objectives)
        ends = places_for_group(force, units, end, heading, close=close)
    for unit, at in ends.items():
        order.give(order.plan.moves, unit, Move((*way, tidied(order.view, at)), presses_on, frontage))


def read_attack(order: Order) -> None:
    """Given to a battalion or its HQ, it is a mission too. With a place, it is a move that presses on."""
    if order.is_done():
        _give_mission(order, Mission.ATTACK)
        return
    for unit in order.units:
        hq = order.force.hqs.get(unit)
        if (
            hq
            and not hq.is_brigade
            and (hq.mission is not Mission.ATTACK or hq.next_mission or unit in order.plan.missions)
        ):
            order.plan.missions[unit] = Mission.ATTACK
    if order.is_staff_only():
        raise OrderError(f"You command only its HQ, which cannot fight. Give `{order.units[0]} mission attack`.")
    read_move(order, presses_on=True)


def read_mission(order: Order) -> None:
    name = order.words.take() if order.verb == "mission" else order.verb
    if name not in MISSIONS:
        raise OrderError("The missions are `attack`, `defend`, `screen` and `withdraw`.")
    _give_mission(order, MISSIONS[name])
    if not order.is_done():
        read_move(order, presses_on=name == "attack")


def read_press(order: Order) -> None:
    order.words.accept("on")
    if not order.is_done():
        read_move(order, presses_on=True)
        return
    moves = order.plan.moves
    for unit in _movers(order):
        for member in order.family(moves, unit):
            if moves[member].route:
                moves[member] = replace(moves[member], presses_on=True)
            else:
                del moves[member]
        moves.setdefault(unit, Move(presses_on=True))


def read_halt(order: Order) -> None:
    if order.words.rest and not order.is_done():
        raise OrderError(f"`{order.verb}` takes nothing after it. To go somewhere and stop there, use `move`.")
    for unit in _movers(order):
        order.give(order.plan.moves, unit, Move())


def read_face(order: Order) -> None:
    units = _movers(order)
    if order.is_done():
        raise OrderError("Say which way, as in `face north` or `face southeast`, or name a place.")
    facing, force, moves = read_facing(order.view, order.words), _deployed(order), order.plan.moves
    for unit in units:
        end = moves[unit].route[-1] if moves.get(unit, Move()).route else middle(force.members(unit))
        order.give(order.plan.facings, unit, heading_from(end, facing))


def read_riding(order: Order) -> None:
    force = order.force
    if order.words.peek() in ("at", "in", "on"):
        raise OrderError(f"Give the move first, as in `move C4 {order.verb}`.")
    for unit in order.pick(lambda unit: "" if riders_of(force, unit) else f"{unit} has no infantry with a carrier."):
        rider = unit if unit in force.companies else riders_of(force, unit)[0].id
        order.give(order.plan.riding, rider, order.verb != "dismount")


def _movers(order: Order) -> list[str]:
    return order.pick(lambda unit: bar_to_moving(order.force, unit))


def _deployed(order: Order) -> Force:
    return as_ordered(order.view, Plan(places=order.plan.places))


def _read_frontage(order: Order) -> float | None:
    if not order.words.accept("frontage"):
        return None
    width = order.words.whole_number("the frontage, as in `frontage 15`")
    order.words.accept("cm")
    if not 1 <= width <= WIDEST_FRONTAGE:
        raise OrderError(f"A frontage is from 1 to {WIDEST_FRONTAGE} cm.")
    return width


def _give_mission(order: Order, mission: Mission) -> None:
    def objection(unit: str) -> str:
        hq = order.force.hqs[order.hq_of(unit)]
        if hq.is_brigade:
            return f"{unit} is the brigade's HQ, and only battalions have missions."
        if unit == hq.id:
            return ""
        return f"A mission is for a whole battalion: `{hq.id} mission {mission.value}`. Or give {unit} a `move`."

    for unit in order.pick(objection):
        order.plan.missions[unit] = mission
