"""What the orders to deploy, move, halt, face, mount and dismount do."""

from collections.abc import Mapping

from msgspec.structs import replace

from engine.core.errors import OrderError
from engine.games.brigade.model.force import Force
from engine.games.brigade.model.formations import final_heading, places_for_group
from engine.games.brigade.model.moves import Leg, Move
from engine.games.brigade.model.pieces import middle
from engine.games.brigade.model.plan import Plan, as_ordered, riders_of
from engine.games.brigade.model.table.grid import kept_inside, square_of, whole_place
from engine.games.brigade.model.table.places import heading_to, place_text
from engine.games.brigade.orders.places import degrees
from engine.games.brigade.orders.slots import Stretch
from engine.games.brigade.orders.targets import NEAREST, Command
from engine.games.brigade.orders.units import able, bar_to_moving, give, listed_under, nearest_contact
from engine.geometry.table import Point

Steps = tuple[Point | Stretch, ...]


def deploy_at(order: Command, place: Point) -> None:
    view = order.view
    if not (zone := view.army.zone) or not view.may_deploy:
        advice = f"Try `{', '.join(order.units)} move {place_text(view.battle, place)}`."
        raise OrderError(f"Units deploy only with the first turn's orders, and only if the side has a zone. {advice}")
    units = able(order, bar_to_moving)
    if not zone.holds(place):
        square = square_of(kept_inside(zone, place))
        raise OrderError(
            f"That is outside your zone. The nearest square in it is `{square}`.",
            [f"{', '.join(units)} deploy {square}"],
        )
    for unit, at in places_for_group(view.force, units, place, view.army.forward).items():
        give(order, order.plan.places, unit, whole_place(view.battle.table, kept_inside(zone, at)))


def move(order: Command, route: Steps, frontage: int | None = None) -> None:
    send(order, route, Move(frontage=frontage))


def head(order: Command, direction: str = "forward", distance: int | None = None) -> None:
    send(order, (Stretch(direction, distance),), Move())


def send(order: Command, route: Steps, how: Move, units: list[str] | None = None) -> None:
    """Units that are sent to one place form up round it."""
    view, units = order.view, units or able(order, bar_to_moving)
    *way, end = (
        Leg(degrees(step.direction, view.army.forward), step.distance) if isinstance(step, Stretch) else step
        for step in route
    )
    ends: Mapping[str, Point | Leg] = dict.fromkeys(units, end)
    if len(units) > 1 and not isinstance(end, Leg):
        ends = _formed_up(order, units, Move((*way, end)))
    for unit, at in ends.items():
        give(order, order.plan.moves, unit, replace(how, route=(*way, at)))


def press_on(order: Command, route: Steps = (), frontage: int | None = None) -> None:
    if route:
        send(order, route, Move(presses_on=True, frontage=frontage))
        return
    moves = order.plan.moves
    for unit in able(order, bar_to_moving):
        for member in listed_under(order, moves, unit):
            if not moves[member].is_new:
                del moves[member]
            elif moves[member].route:
                moves[member] = replace(moves[member], presses_on=True)
        moves.setdefault(unit, Move(presses_on=True))


def halt(order: Command) -> None:
    for unit in able(order, bar_to_moving):
        give(order, order.plan.moves, unit, Move())


def face(order: Command, direction: str = "", place: Point | None = None, enemy: str = NEAREST) -> None:
    view, force = order.view, _deployed(order)
    for unit in able(order, bar_to_moving):
        if direction:
            heading = degrees(direction, view.army.forward)
        else:
            start = middle(force.members(unit))
            end = (start, *order.plan.moves.get(unit, Move()).places(view.battle.table, start))[-1]
            heading = heading_to(end, place or (view.contacts.get(enemy) or nearest_contact(view, unit)).at)
        give(order, order.plan.facings, unit, heading)


def ride(order: Command, *, rides: bool, route: Steps = (), here: bool = False) -> None:
    force = order.view.force
    for unit in able(order, _bar_to_riding):
        give(order, order.plan.riding, unit if unit in force.companies else riders_of(force, unit)[0].id, rides)
    if route:
        move(order, route)
    elif here:
        halt(order)


def _bar_to_riding(force: Force, unit: str) -> str:
    return "" if riders_of(force, unit) else f"{unit} has no infantry with a carrier."


def _deployed(order: Command) -> Force:
    return as_ordered(order.view, Plan(places=order.plan.places))


def _formed_up(order: Command, units: list[str], move: Move) -> dict[str, Point]:
    battle, force = order.view.battle, _deployed(order)
    stands = [stand for unit in units for stand in force.members(unit)]
    places = move.places(battle.table, middle(stands))
    close = any(battle.landmarks[each.name] == places[-1] for each in battle.objectives)
    ends = places_for_group(force, units, places[-1], final_heading(stands, places), close=close)
    return {unit: whole_place(battle.table, at) for unit, at in ends.items()}
