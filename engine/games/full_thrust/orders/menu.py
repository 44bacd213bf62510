"""The legal orders that can be offered for one ship or missile."""

from collections.abc import Iterator

from engine.core.contract import Choice
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.designs import Kind
from engine.games.full_thrust.model.fire import targets_of
from engine.games.full_thrust.model.missiles import MAX_TURN, MOVE, strikeable
from engine.games.full_thrust.model.movement import legal_helms
from engine.games.full_thrust.model.plan import Flight, Plan
from engine.games.full_thrust.model.systems import can_jam, repairable
from engine.games.full_thrust.model.units import Missile, Ship
from engine.games.full_thrust.model.view import View

_Offer = tuple[str, list[str]]
"""An action, and the orders that carry it out."""


def choices(view: View, plan: Plan, unit: str) -> list[Choice]:
    piece = view.ships.get(unit) or view.missiles.get(unit)
    if not piece or piece.side != view.side or (piece.fate if isinstance(piece, Ship) else piece.spent):
        return []
    offers = _ship_offers(view, plan, piece) if isinstance(piece, Ship) else _missile_offers(view, piece)
    return [Choice(action, f"{unit} {order}") for action, orders in offers for order in orders]


def _ship_offers(view: View, plan: Plan, ship: Ship) -> Iterator[_Offer]:
    if view.step is Step.DEPLOY and (zone := view.fleet.zone):
        xs = [zone.left + zone.width * step / 8 for step in range(1, 8)]
        yield "Deploy", [f"at {x:g},{y:g}" for y in (zone.bottom, zone.centre[1], zone.top) for x in xs]
    elif view.step is Step.PLOT:
        yield from _plot_offers(view, plan, ship)
    elif view.step is Step.FIRE:
        if targets := list(targets_of(view, ship)):
            yield "Fire", [*(f"fire {target.id}" for target in targets), "hold"]
        if can_jam(ship) and ship.id not in view.own.ecm:
            yield "ECM", ["ecm"]


def _plot_offers(view: View, plan: Plan, ship: Ship) -> Iterator[_Offer]:
    enemies = [enemy.id for enemy in view.enemies(view.side)]
    helms = legal_helms(ship.thrust, ship.velocity, view.speed_limit(ship))
    yield "Move", [str(helm) for helm in sorted(helms, key=lambda helm: abs(helm.turn) + abs(helm.change))]
    if ship.id not in plan.ecm:
        counts = range(1, len(ship.working(Kind.MISSILE)) + 1)
        yield "Launch", [f"launch {count} at {enemy}" for count in counts for enemy in enemies]
        yield "Lock", [f"lock {enemy}" for enemy in enemies if ship.working(Kind.SENSORS)]
    if ship.working(Kind.ECM) and ship.id not in plan.launches and ship.id not in plan.locks:
        yield "ECM", ["ecm"]
    if ship.working(Kind.REPAIR_PARTY):
        yield "Repair", [f"repair {system.label}" for system in repairable(ship)]
    yield "Target", [f"target {enemy}" for enemy in [*enemies, "none"]]


def _missile_offers(view: View, missile: Missile) -> Iterator[_Offer]:
    if view.step is Step.PLOT:
        turns = range(-MAX_TURN, MAX_TURN + 1)
        flights = [str(Flight(turn, distance)) for distance in range(MOVE, 0, -6) for turn in turns]
        yield "Move", [*(f"target {enemy.id}" for enemy in view.enemies(view.side)), *flights]
    elif targets := strikeable(view, missile):
        yield "Fire", [*(f"fire {target.id}" for target in targets), "hold"]
