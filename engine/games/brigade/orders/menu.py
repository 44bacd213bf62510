"""The orders that menus offer for a company or an HQ."""

import math
from collections.abc import Iterable, Iterator

from engine.core.contract import Choice
from engine.games.brigade.model.force import Headquarters, Mission
from engine.games.brigade.model.moves import cover_for
from engine.games.brigade.model.pieces import middle, nearest
from engine.games.brigade.model.plan import Plan, riders_of
from engine.games.brigade.model.table.grid import SQUARE, square_of
from engine.games.brigade.model.table.places import COMPASS
from engine.games.brigade.model.view import View
from engine.games.brigade.orders.fire import bar_to_calling, bar_to_mortars, bar_to_priority, bar_to_shooting
from engine.games.brigade.orders.units import bar_to_moving, battalion_name, companies_of
from engine.games.brigade.orders.writer import PRIORITY
from engine.games.brigade.rules.targeting import best_squares
from engine.geometry.table import Box, Point, advance

NEAREST_CONTACTS = 3
FIRE_ORDERS = [("fire", order) for order in ("fire at will", "fire within 15", "hold fire")]
MORTAR_ORDERS = [("mortars", f"mortars {task}") for task in ("smoke", "support", "off")]


def choices(view: View, plan: Plan, unit: str) -> list[Choice]:
    force = view.force
    if not any(unit in table for table in (force.hqs, force.companies, force.stands)):
        return []
    if unit in force.hqs:
        offers = [*_battalion_orders(view, force.hqs[unit]), *_addressed(unit, _hq_orders(view, unit))]
    else:
        offers = [] if bar_to_shooting(force, unit) else _addressed(unit, _gunnery(view, unit))
    if not bar_to_moving(force, unit):
        stands = force.members(unit)
        moves = _addressed(unit, _moves(view, unit, plan.places.get(unit) or middle(stands)))
        # The main action comes first: moving for an attacker, and firing for the rest.
        advancing = unit not in force.hqs and force.mission_of(stands[0]) is Mission.ATTACK
        offers = [*moves, *offers] if advancing else [*offers, *moves]
    return offers


def _addressed(subject: str, orders: Iterable[tuple[str, str]]) -> list[Choice]:
    return [Choice(action, f"{subject} {order}") for action, order in dict.fromkeys(orders)]


def _battalion_orders(view: View, hq: Headquarters) -> list[Choice]:
    force = view.force
    if not (companies := companies_of(force, hq.id)):
        return []
    goals = view.battle.objectives if hq.mission is Mission.ATTACK else ()
    orders = [("attack", f"attack {goal.name}") for goal in goals]
    orders += [("halt", "halt"), *FIRE_ORDERS] if goals else FIRE_ORDERS
    orders += [] if bar_to_mortars(force, companies[0]) else MORTAR_ORDERS
    return _addressed(battalion_name(force, hq), orders)


def _squares_around(at: Point, bounds: Box) -> list[str]:
    places = (advance(at, heading, 2 * SQUARE) for heading in (90, 180, 270, 0))
    inner = Box(
        bounds.left + SQUARE / 2, bounds.bottom + SQUARE / 2, bounds.right - SQUARE / 2, bounds.top - SQUARE / 2
    )
    return [square for place in places if (square := square_of(inner.nearest(place))) != square_of(at)]


def _moves(view: View, unit: str, at: Point) -> Iterator[tuple[str, str]]:
    for objective in view.battle.objectives:
        yield "move", f"move {objective.name} press on"
    yield from (("move", f"move {square}") for square in _squares_around(at, view.battle.table))
    if any(stand.halted for stand in view.force.members(unit)):
        yield "move", "press on"
    yield "move", "halt"
    if any(not stand.in_cover and cover_for(view, stand) for stand in view.force.members(unit)[:1]):
        yield "move", "take cover"
    if contact := nearest(at, view.spotted):
        yield from (("move", f"{order} {contact.id}") for order in ("close to within 15 of", "back off from"))
    if view.may_deploy and view.army.zone:
        yield from (("deploy", f"deploy {square}") for square in _squares_around(at, view.army.zone))
    yield from (("face", f"face {heading}") for heading in COMPASS[::2])
    if riders_of(view.force, unit):
        yield from (("ride", order) for order in ("dismount", "mount"))


def _gunnery(view: View, unit: str) -> Iterator[tuple[str, str]]:
    yield from FIRE_ORDERS
    at = middle(view.force.members(unit))
    near = sorted(view.spotted, key=lambda contact: math.dist(at, contact.at))[:NEAREST_CONTACTS]
    for target in (*(contact.id for contact in near), "tanks", "infantry", "none"):
        yield "target", f"target {target}"
    if not bar_to_mortars(view.force, unit):
        yield from MORTAR_ORDERS


def _hq_orders(view: View, unit: str) -> Iterator[tuple[str, str]]:
    force, hq = view.force, view.force.hqs[unit]
    if not hq.is_brigade:
        yield from (
            ("mission", f"mission {each.value}") for each in Mission if each is not (hq.next_mission or hq.mission)
        )
    if not (hq.has_priority or bar_to_priority(force, unit)):
        yield "priority", PRIORITY
    if bar_to_calling(force, unit):
        return
    for aim in ("at will", *map(square_of, best_squares(force, view.spotted)[:NEAREST_CONTACTS])):
        yield from (("fires", f"{verb} {aim}") for verb in ("shell", "air"))
    for company in companies_of(force, unit)[:1]:
        yield from (("fires", f"{verb} {company}") for verb in ("smoke", "support"))
    yield "fires", "shell off"
