"""The orders that the panel offers a unit: the likeliest, and those that point at something."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from engine.core.commands.offers import Choice, worded
from engine.core.pointing.atlas import Spot
from engine.games.full_thrust.model.arcs import DEGREES_PER_POINT, turned
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.designs import Kind
from engine.games.full_thrust.model.fire import expected_damage, targets_of
from engine.games.full_thrust.model.fleet_book.fighters import launching, ready_aboard
from engine.games.full_thrust.model.fleet_book.salvoes import loaded_mounts
from engine.games.full_thrust.model.missiles import MAX_TURN, MOVE, flight_path, quarry_of
from engine.games.full_thrust.model.movement import (
    legal_helms,
    move_of,
    move_text,
    nearest_legal,
    place_text,
    turn_limit,
)
from engine.games.full_thrust.model.plan import Duty, Flight, Helm, Plan
from engine.games.full_thrust.model.units import Missile, Ship
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.orders import menu
from engine.games.full_thrust.orders.fleet_book.menu import missions_for, salvoes
from engine.games.full_thrust.orders.fleet_book.missions import objection
from engine.games.full_thrust.orders.slots import HARD

OTHER_ORDERS = ("escape", "full speed", "stop", "reverse course")
NEAR = 3
"""A move that ends within so many inches of a place is offered for it."""
MISSIONS = {"attack": "Attack", "intercept": "Intercept", "screen": "Screen or land", "land": "Screen or land"}


def shortlist(view: View, plan: Plan, unit: str) -> list[Choice]:
    if missile := view.missiles.get(unit):
        if view.step is Step.FIRE:
            return worded("Fire", unit, *menu.strikes(view, missile))
        enemies = [] if quarry_of(view, missile, plan) else view.enemies_within(view.side, missile.at, math.inf)
        return worded("Target", unit, *(f"target {enemy.id}" for enemy in enemies))
    if group := view.fighters.get(unit):
        texts = missions_for(view, plan, group) if view.step is Step.PLOT else []
        return [Choice(MISSIONS[text.split()[0]], f"{unit} {text}") for text in texts]
    if not (ship := view.ships.get(unit)):
        return []
    if view.step is Step.DEPLOY:
        taken = {f"at {x:g},{y:g}" for x, y in plan.places.values()}
        return worded("Deploy", unit, *(text for text in menu.places(view, plan, ship) if text not in taken))
    return _shots(view, ship) if view.step is Step.FIRE else _plots(view, plan, ship)


def aimed(view: View, plan: Plan, unit: str, spot: Spot) -> Iterator[Choice]:
    ship, missile, name = view.ships.get(unit), view.missiles.get(unit), spot.name
    if unit in view.fighters:
        ways = ("intercept",) if name in view.fighters else ("attack", "screen", "land on") if spot.is_unit else ("go",)
        yield from worded("Mission", unit, *(f"{way} {name}" for way in ways))
        return
    counts = range(1, len(ship.working(Kind.MISSILE)) + len(loaded_mounts(ship)) + 1) if ship else ()
    launches = worded("Attack", unit, *(f"launch {count} at {name}" for count in counts))
    if spot.at and not spot.is_unit:
        moves = (
            [] if view.step is not Step.PLOT else _helms(view, ship) if ship else _flights(missile) if missile else []
        )
        gaps = {choice: math.dist(choice.at, spot.at) for choice in moves if choice.at}
        near = [replace(each, action="Move") for each in sorted(gaps, key=gaps.__getitem__) if gaps[each] <= NEAR]
        steering = worded("Move", unit, f"at {name}", f"go to {name}", f"patrol {name}")
        yield from (*near[:1], *steering, *launches, *near[1:20])
        return
    firing = worded("Attack", unit, f"fire {name}")
    if view.step is Step.FIRE:
        yield from firing
        for weapon in ship.weapons if ship else ():
            yield Choice("One weapon at a time", f"{unit} fire {weapon.label} at {name}", adds=True)
        yield from _needles(ship, view.ships[name]) if ship and name in view.ships else ()
    if ship and view.step is Step.PLOT and view.battle.is_fleet_book:
        yield from worded("Attack", unit, *_ordnance(view, plan, ship, name))
    ranges = (f"keep {inches} from {name}" for inches in (11, 23, 35))
    yield from worded("Move", unit, *(f"{way} {name}" for way in ("chase", "follow", "face", "withdraw from")), *ranges)
    yield from (*launches, *worded("Attack", unit, f"lock {name}", f"target {name}"))


def _ordnance(view: View, plan: Plan, ship: Ship, enemy: str) -> list[str]:
    """A strike by the fighters aboard, and every salvo that would reach that ship."""
    can_strike = any(not objection(view, plan, group, Duty.ATTACK) for group in ready_aboard(view, ship))
    in_range = [text for text in salvoes(view, ship) if text.endswith(f" {enemy}") and ship.id not in plan.launches]
    return [f"launch fighters at {enemy}"] * can_strike + in_range[:1]


def _needles(ship: Ship, target: Ship) -> Iterator[Choice]:
    """At one system of each kind."""
    for needle in ship.working(Kind.NEEDLE)[:2]:
        for system in {each.kind: each for each in target.design.all_systems if target.has(each)}.values():
            yield Choice("Needle beams", f"{ship.id} fire {needle.label} at {system.label} of {target.id}", adds=True)


def delegation(view: View) -> Choice | None:
    is_asked = view.step is Step.FIRE and view.side not in view.auto_fire
    return Choice("Let my gunners choose from now on", "fire auto") if is_asked else None


def _shots(view: View, ship: Ship) -> list[Choice]:
    targets = list(targets_of(view, ship))
    worth = {each.id: sum(expected_damage(view, ship, each, ship.weapons).values()) for each in targets}
    texts = [f"fire {enemy}" for enemy in sorted(worth, key=lambda enemy: -worth[enemy])]
    return worded("Fire", ship.id, *texts[:2], "hold fire", *texts[2:]) if texts else []


def _plots(view: View, plan: Plan, ship: Ship) -> list[Choice]:
    """First come a goal for the helmsman and the moves that are most unlike each other."""
    if not ship.thrust or ship.id in launching(view, plan):
        return []
    helms, hard = {choice.line: choice for choice in _helms(view, ship)}, turn_limit(ship.thrust, view.battle.edition)
    spread = [Helm(), Helm(0, ship.thrust), *(Helm(turn) for turn in (-hard, hard, -1, 1)), Helm(0, -ship.thrust)]
    if view.battle.is_vector:
        spread = [
            nearest_legal(view, ship, helm) for helm in (*spread[:2], Helm(-2, HARD), Helm(2, HARD), Helm(6, HARD))
        ]
    first = [helms.pop(line) for helm in spread if (line := f"{ship.id} {helm}") in helms]
    chases = (f"chase {enemy.id}" for enemy in view.enemies_within(view.side, ship.at, math.inf)[:3])
    goals = worded("Straight on", ship.id, *(["escape"] if view.fleet.exit_edge else []), *chases, "withdraw")
    nearest = view.enemies_within(view.side, ship.at, math.inf)[:1] if view.battle.is_fleet_book else []
    strikes = worded("Straight on", ship.id, *(_ordnance(view, plan, ship, nearest[0].id) if nearest else ()))
    usual = {f"{ship.id} {helm}" for helm in _usual(view, ship)}
    rest = sorted(helms.values(), key=lambda choice: choice.line not in usual)
    return [*strikes, goals[0], *first, *goals[1:], *rest]


def _usual(view: View, ship: Ship) -> Iterator[Helm]:
    """Small changes of speed, and the greatest. The rest come last, for a fast ship's menus may overflow."""
    for helm in legal_helms(view, ship):
        if not helm.turn or abs(helm.change) in (0, 1, 2, ship.thrust - abs(helm.turn)):
            yield helm


def _helms(view: View, ship: Ship) -> list[Choice]:
    choices = []
    helms = legal_helms(view, ship)
    for helm in sorted(helms, key=lambda helm: (abs(helm.turn), -helm.change)):
        move = move_of(view, ship, helm)
        action = "Turn to port" if helm.turn < 0 else "Turn to starboard" if helm.turn else "Straight on"
        choices.append(Choice(action, f"{ship.id} {helm}", move.end, move.course * DEGREES_PER_POINT, move_text(move)))
    return choices


def _flights(missile: Missile) -> list[Choice]:
    choices = []
    for flight in (Flight(turn, inches) for turn in range(-MAX_TURN, MAX_TURN + 1) for inches in range(MOVE + 1)):
        end, course = flight_path(missile.at, missile.course, flight)[-1], turned(missile.course, flight.turn)
        note = f"ends at {place_text(end)} on course {course}"
        choices.append(Choice("Move", f"{missile.id} {flight}", end, course * DEGREES_PER_POINT, note))
    return choices
