"""The orders that menus offer for a company or an HQ."""

import math
from collections.abc import Iterator

from engine.core.contract import Choice
from engine.games.brigade.fires import best_squares
from engine.games.brigade.grid import SQUARE, square_of
from engine.games.brigade.orders.order import bar_to_moving
from engine.games.brigade.orders.vocabulary import COMPASS
from engine.games.brigade.orders.weapons import bar_to_calling, bar_to_mortars, bar_to_shooting
from engine.games.brigade.plan import Plan, riders_of
from engine.games.brigade.state import Mission, View, middle
from engine.geometry.table import Box, Point, advance

NEAREST_CONTACTS = 3


def choices(view: View, plan: Plan, unit: str) -> list[Choice]:
    force = view.force
    if not any(unit in table for table in (force.hqs, force.companies, force.stands)):
        return []
    orders = [*_staff_work(view, unit)] if unit in force.hqs else []
    if not bar_to_moving(force, unit):
        orders += _manoeuvres(view, unit, plan.places.get(unit) or middle(force.members(unit)))
    if not bar_to_shooting(force, unit):
        orders += _gunnery(view, unit)
    return [Choice(action, f"{unit} {order}") for action, order in dict.fromkeys(orders)]


def _squares_around(at: Point, bounds: Box) -> list[str]:
    places = (advance(at, heading, 2 * SQUARE) for heading in range(0, 360, 90))
    inner = Box(
        bounds.left + SQUARE / 2, bounds.bottom + SQUARE / 2, bounds.right - SQUARE / 2, bounds.top - SQUARE / 2
    )
    return [square_of(place) for place in places if inner.holds(place)]


def _manoeuvres(view: View, unit: str, at: Point) -> Iterator[tuple[str, str]]:
    if view.may_deploy and view.army.zone:
        yield from (("deploy", f"deploy {square}") for square in _squares_around(at, view.army.zone))
    for objective in view.battle.objectives:
        yield "move", f"move {objective.name} press on"
    yield from (("move", f"move {square}") for square in _squares_around(at, view.battle.table))
    if any(stand.halted for stand in view.force.members(unit)):
        yield "move", "press on"
    yield "move", "halt"
    yield from (("face", f"face {heading}") for heading in COMPASS[::2])
    if riders_of(view.force, unit):
        yield from (("ride", order) for order in ("dismount", "mount"))


def _gunnery(view: View, unit: str) -> Iterator[tuple[str, str]]:
    yield from (("fire", order) for order in ("fire at will", "fire within 15", "hold fire"))
    at = middle(view.force.members(unit))
    near = sorted(view.spotted, key=lambda contact: math.dist(at, contact.at))[:NEAREST_CONTACTS]
    for target in (*(contact.id for contact in near), "tanks", "infantry", "none"):
        yield "target", f"target {target}"
    if not bar_to_mortars(view.force, unit):
        yield from (("mortars", f"mortars {task}") for task in ("smoke", "support", "off"))


def _staff_work(view: View, unit: str) -> Iterator[tuple[str, str]]:
    force, hq = view.force, view.force.hqs[unit]
    if not hq.is_brigade:
        yield from (
            ("mission", f"mission {each.value}") for each in Mission if each is not (hq.next_mission or hq.mission)
        )
    if bar_to_calling(force, unit):
        return
    for aim in ("at will", *map(square_of, best_squares(force, view.spotted)[:NEAREST_CONTACTS])):
        yield from (("fires", f"{verb} {aim}") for verb in ("shell", "air"))
    for company in [each.id for each in force.companies.values() if each.hq == unit and force.members(each.id)][:1]:
        yield from (("fires", f"{verb} {company}") for verb in ("smoke", "support"))
    yield "fires", "shell off"
