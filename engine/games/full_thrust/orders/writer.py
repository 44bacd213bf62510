"""Spells a plan out as order lines, each with what it will do."""

import math
from collections.abc import Iterator

from engine.core.contract import Entry
from engine.core.reports.prose import counted, listed
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.designs import Kind, System
from engine.games.full_thrust.model.fire import aim_of, bearing_on, expected_damage
from engine.games.full_thrust.model.missiles import flight_for, flight_path, salvo_flight
from engine.games.full_thrust.model.movement import move_of, move_text, place_text
from engine.games.full_thrust.model.plan import Flight, Helm, Plan, Salvo, Steer
from engine.games.full_thrust.model.units import Missile, Ship, Warhead
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.orders.fleet_book import writer as fleet_book
from engine.games.full_thrust.orders.fleet_book.writer import Said
from engine.games.full_thrust.orders.spelling import goal_effect, group_named, steer_text
from engine.games.full_thrust.rules.helmsman import plot_helms, still_to_do
from engine.geometry.table import Point


def write_plan(view: View, plan: Plan) -> list[Entry]:
    entries = []
    if plan.auto_fire:
        entries.append(Entry("", "fire auto", "your gunners choose their targets from now on, until `fire ask`"))
    elif plan.auto_fire is False:
        entries.append(Entry("", "fire ask", "you are asked for fire orders whenever something is in range"))
    helms = plot_helms(view, plan) if plan.helm or plan.missions else {}
    for ship in view.afloat(view.side):
        said = [*_ship_orders(view, plan, ship, helms), *_fire_orders(view, plan, ship)]
        entries += [Entry(ship.id, f"{ship.id} {order}", f"{ship.name} {effect}") for order, effect in said]
    plotted = {unit: move_of(view, view.ships[unit], helm).end for unit, helm in helms.items()} if plan.missions else {}
    for group in view.groups(view.side):
        said = list(fleet_book.group_orders(view, plan, group, plotted))
        entries += [Entry(group.carrier, f"{group.id} {order}", f"{group.id} {effect}") for order, effect in said]
    for missile in view.flying(view.side):
        said = list(_missile_orders(view, plan, missile))
        entries += [Entry(missile.launcher, f"{missile.id} {order}", effect) for order, effect in said]
    return entries


def _ship_orders(view: View, plan: Plan, ship: Ship, helms: dict[str, Helm]) -> Iterator[Said]:
    if place := plan.places.get(ship.id):
        yield f"at {place[0]:g},{place[1]:g}", f"deploys at {place_text(place)}"
    if order := plan.helm.get(ship.id):
        text, effect = _helm(view, ship, order, helms[ship.id])
        yield text, effect + fleet_book.carrier_note(view, plan, ship, order)
    yield from (fleet_book.ship_orders if view.battle.is_fleet_book else _second_edition_orders)(view, plan, ship)
    if (targets := plan.targets.get(ship.id)) is not None:
        names = listed(view.ships[target].name for target in targets)
        effect = f"prefers to fire on {names} from now on" if targets else "has no preferred target"
        yield _target_order(view, targets), effect


def _second_edition_orders(view: View, plan: Plan, ship: Ship) -> Iterator[Said]:
    if salvos := plan.launches.get(ship.id):
        orders, effects = zip(*(_salvo(view, ship, salvo) for salvo in salvos), strict=True)
        yield "launch " + ", ".join(orders), "launches " + listed(effects)
    if target := plan.locks.get(ship.id):
        yield f"lock {target}", f"tries to lock on to {view.ships[target].name} (5 gives +1, 6 gives +2)"
    if ship.id in plan.ecm:
        yield "ecm", "spoofs missiles on 5+ this turn; its beams are at -1 next turn"
    if jobs := plan.repairs.get(ship.id):
        yield f"repair {' '.join(jobs)}", f"works on {listed(dict.fromkeys(jobs))}; each party needs a 6"


def _target_order(view: View, targets: tuple[str, ...]) -> str:
    """A whole group is written as its name, which keeps the line short however large the fleet."""
    return f"target {group_named(view, targets) or ', '.join(targets) or 'none'}"


def _helm(view: View, ship: Ship, order: Helm | Steer, helm: Helm) -> Said:
    move = move_of(view, ship, helm)
    if isinstance(order, Helm):
        return str(order), move_text(move)
    if order.goal:
        return steer_text(order), f"{goal_effect(view, order.goal)}. This turn it plots {helm}, and {move_text(move)}"
    more = ", and keeps at it next turn" if still_to_do(order, move, ship.thrust) else ""
    return steer_text(order), f"({helm}) {move_text(move)}{more}"


def _salvo(view: View, ship: Ship, salvo: Salvo) -> Said:
    warhead = "" if salvo.warhead is Warhead.NORMAL else salvo.warhead.value
    order = [str(salvo.count), warhead, str(salvo.flight or ""), f"at {salvo.quarry}" if salvo.quarry else ""]
    effect = [
        counted(salvo.count, f"{warhead} missile".strip()),
        _destination(view, ship.at, ship.course, salvo_flight(view, ship, salvo)),
        f"after {view.ships[salvo.quarry].name}" if salvo.quarry else "",
    ]
    return " ".join(filter(None, order)), " ".join(filter(None, effect))


def _destination(view: View, start: Point, course: int, flight: Flight) -> str:
    path = flight_path(start, course, flight)
    return f"to {place_text(path[-1])}" if all(map(view.battle.bounds.holds, path)) else "off the table"


def _fire_orders(view: View, plan: Plan, ship: Ship) -> Iterator[Said]:
    if not (orders := plan.fire.get(ship.id)):
        return
    volleys: dict[tuple[str | None, str], list[System]] = {}
    for weapon in ship.weapons:
        if weapon.label in orders:
            unit = orders[weapon.label]
            volleys.setdefault((unit, aim_of(plan, ship, weapon, view.ships[unit]) if unit else ""), []).append(weapon)
    for index, ((target_id, aim), weapons) in enumerate(volleys.items()):
        labels = " ".join(weapon.label for weapon in weapons)
        if target_id is None:
            yield ("hold", "holds its fire") if weapons == ship.weapons else (f"hold {labels}", f"holds {labels}")
            continue
        target = view.ships[target_id]
        if aim:
            odds = f"{1 - (5 / 6) ** len(weapons):.0%}"
            yield f"fire {labels} at {aim} of {target_id}", f"aims at {aim} of {target.name}: {odds} to wreck it"
            continue
        # The short form wipes the ship's earlier fire orders, so only its first line can use it.
        everything = index == 0 and weapons == list(bearing_on(ship, target, ship.weapons))
        yield (
            f"fire {target_id}" if everything else f"fire {labels} at {target_id}",
            _volley(view, ship, target, weapons),
        )


def _volley(view: View, ship: Ship, target: Ship, weapons: list[System]) -> str:
    bearing = bearing_on(ship, target, weapons)
    mean = sum(expected_damage(view, ship, target, weapons).values())
    packs = sum(weapon.kind is Kind.PACK for weapon in weapons)
    torpedoes = sum(weapon.kind is Kind.TORPEDO for weapon in weapons)
    shots = ((sum(bearing.values()) - torpedoes, "die", "dice"), (torpedoes, "torpedo", "torpedoes"))
    return (
        f"fires {listed(counted(*each) for each in shots if each[0])} on {target.name} at "
        f"{math.dist(ship.at, target.at):.1f}″, for about {mean:.1f} damage"
        + (f", using up {counted(packs, 'pack')}" if packs else "")
    )


def _missile_orders(view: View, plan: Plan, missile: Missile) -> Iterator[Said]:
    flies = ""
    if view.step is Step.PLOT and (missile.id in plan.targets or missile.id in plan.flights):
        flies = "flies " + _destination(view, missile.at, missile.course, flight_for(view, missile, plan))
    if (targets := plan.targets.get(missile.id)) is not None:
        homes = f"homes on {view.ships[targets[0]].name}" if targets else "stops homing"
        yield _target_order(view, targets), listed(filter(None, (homes, flies)))
    if flight := plan.flights.get(missile.id):
        yield str(flight), flies
    if strike := plan.strikes.get(missile.id):
        if strike.target is None:
            yield "hold", "does not attack"
        else:
            order = f"fire {strike.system} at {strike.target}" if strike.system else f"fire {strike.target}"
            yield order, f"attacks {view.ships[strike.target].name}"
