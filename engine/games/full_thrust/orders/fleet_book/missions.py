"""Missions for fighter groups. Giving one to a group that is aboard launches it."""

from collections.abc import Callable
from dataclasses import replace

from engine.core.commands.slots.places import COMPASS_POINTS
from engine.core.errors import OrderError
from engine.games.full_thrust.model.fleet_book.fighters import LAND, home_of, is_spent, nearest
from engine.games.full_thrust.model.movement import STEADY
from engine.games.full_thrust.model.plan import Duty, Helm, Mission, Plan
from engine.games.full_thrust.model.units import FighterGroup
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.orders.roster import FleetOrder, Targets, one_of, ships_of
from engine.games.full_thrust.orders.slots import Wish
from engine.geometry.table import Point, advance


def attack(order: FleetOrder, enemy: Targets | None = None, enemies: Targets | None = None, **_: object) -> None:
    view, targets = order.view, enemy or enemies or ()
    _give(order, lambda group: Mission(Duty.ATTACK, one_of(view, targets, view.place_of(group), "An attack").id))


def intercept(order: FleetOrder, bandits: Targets = ()) -> None:
    """Of several, each takes the nearest. With none named it takes whichever is nearest, turn by turn."""
    view, foes = order.view, [order.view.fighters[each.id] for each in bandits]

    def mission(group: FighterGroup) -> Mission:
        quarry = nearest(view.place_of(group), (foe for foe in foes if foe.is_flying))
        return Mission(Duty.INTERCEPT, quarry.id if quarry else foes[0].id if len(foes) == 1 else "")

    _give(order, mission)


def screen(order: FleetOrder, friend: Targets = (), **_: object) -> None:
    """With no ship named, it screens its carrier."""
    view = order.view
    if not (ships := [view.ships[each.id] for each in friend if each.id in view.ships]) and friend:
        raise OrderError("A group can screen only a ship. To clear the way for other fighters, give it `intercept`.")

    def mission(group: FighterGroup) -> Mission:
        own = [view.ships[group.carrier]] if view.is_afloat(group.carrier) else view.afloat(view.side)
        if not (ship := nearest(view.place_of(group), ships or own)):
            raise OrderError("You have no ship to screen.")
        return Mission(Duty.SCREEN, ship.id)

    _give(order, mission)


def go(order: FleetOrder, route: tuple[Point, ...] = (), direction: str = "", distance: float | None = None) -> None:
    """With nowhere to go, it waits where it is."""
    if route[1:] or bool(direction) != (distance is not None):
        raise OrderError(f"A group flies straight to one place, as in `{order.units[0]} go 30,42` or `go 20 north`.")

    def mission(group: FighterGroup) -> Mission:
        if not (route or direction or group.is_flying):
            raise OrderError(f"{group.id} is aboard, and stays there until it has a mission.")
        at = route[0] if route else order.view.place_of(group)
        at = advance(at, 45 * COMPASS_POINTS.index(direction), distance or 0) if direction else at
        x, y = order.view.battle.table.nearest(at)
        return Mission(Duty.GO, point=(int(x * 100 + 1e-6) / 100, int(y * 100 + 1e-6) / 100))

    _give(order, mission)


def land(order: FleetOrder, friend: Targets = (), **_: object) -> None:
    def mission(group: FighterGroup) -> Mission:
        home = home_of(order.view, group)
        if group.is_flying and friend and home and home.id not in [each.id for each in friend]:
            why = "its own carrier, or failing that the nearest with a free hangar"
            raise OrderError(f"{group.id} lands on {home.name}: {why}. Try `{group.id} land`.")
        return LAND

    _give(order, mission)


def launch(order: FleetOrder, salvo: Wish | None = None, targets: Targets | None = None, **_: object) -> None:
    """At a ship, it is an attack. Otherwise the groups screen their carriers until they are told more."""
    wish = salvo or Wish(targets=targets)
    if wish.point:
        go(order, (wish.point,))
    elif wish.targets is not None:
        attack(order, wish.targets)
    else:
        _give(order, _screen_carrier)


def stay_aboard(order: FleetOrder) -> None:
    def stay(unit: str) -> None:
        if order.view.fighters[unit].is_flying:
            raise OrderError(f"{unit} is in flight. Try `{unit} land`.")
        order.plan.missions.pop(unit, None)

    order.each(stay)


def objection(view: View, plan: Plan, group: FighterGroup, duty: Duty) -> str:
    """Why a group cannot take a mission of this kind, if it cannot."""
    if not group.is_flying:
        if why := f"{group.id} is already aboard." if duty is Duty.LAND else _why_grounded(view, plan, group):
            return why
    elif duty not in (Duty.LAND, Duty.GO) and (not group.endurance or (duty is Duty.ATTACK and is_spent(group))):
        return f"{group.id} has no {'torpedoes' if group.endurance else 'endurance'} left. Try `{group.id} land`."
    if duty is Duty.ATTACK and group.design.type == "interceptor":
        return f"{group.id} is a group of interceptors, which cannot attack ships. Try `{group.id} intercept`."
    return ""


def _why_grounded(view: View, plan: Plan, group: FighterGroup) -> str:
    carrier, helm = view.ships[group.carrier], plan.helm.get(group.carrier)
    if group.ready_turn is None:
        return f"{group.id} is too damaged to fly again."
    if group.ready_turn > view.turn:
        return f"{group.id} is rearming, and may launch on turn {group.ready_turn}."
    if not carrier.is_in_control:
        return f"{carrier.name} has lost its bridge, and cannot launch {group.id}."
    if isinstance(helm, Helm) and helm != STEADY:
        return f"{carrier.name} can launch {group.id} only if it uses no thrust. Give `{carrier.id} steady` first."
    return ""


def _screen_carrier(group: FighterGroup) -> Mission:
    if group.is_flying:
        raise OrderError(f"{group.id} is already in flight.")
    return Mission(Duty.SCREEN, group.carrier)


def _give(order: FleetOrder, mission_for: Callable[[FighterGroup], Mission]) -> None:
    """A carrier stands for all its groups."""
    view = order.view

    def give(unit: str) -> None:
        mission = mission_for(group := view.fighters[unit])
        if why := objection(view, order.plan, group, mission.duty):
            raise OrderError(why)
        order.plan.missions[unit] = mission

    if ships := ships_of(order):
        groups = [group.id for group in view.groups(view.side) if group.carrier in order.units]
        if not groups:
            raise OrderError(f"{ships[0].name} has no fighters." if len(ships) == 1 else "None of them has fighters.")
        order = replace(order, units=groups, by_group=groups)
    order.each(give)
