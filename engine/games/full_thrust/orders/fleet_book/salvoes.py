"""Orders that fire salvo missiles."""

import math
from collections import Counter
from typing import Any

from engine.core.errors import OrderError
from engine.core.reports.prose import counted
from engine.games.full_thrust.model.arcs import ARC_NAMES, along, arcs_of
from engine.games.full_thrust.model.fleet_book.salvoes import aim_point, launches_of, loaded_mounts
from engine.games.full_thrust.model.movement import place_text
from engine.games.full_thrust.model.plan import Salvo
from engine.games.full_thrust.model.units import Ship, Warhead
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.orders.roster import FleetOrder, Targets, each_of, one_of, ships_of
from engine.games.full_thrust.orders.slots import Wish
from engine.games.full_thrust.orders.system_slots import Picked
from engine.geometry.table import Point


def launch_salvoes(order: FleetOrder, ship: Ship, wishes: tuple[Wish, ...]) -> None:
    view, salvos = order.view, list[Salvo]()
    if not (mounts := loaded_mounts(ship)):
        raise OrderError(f"{ship.name} has no salvo to launch.")
    if not ship.fire_controls:
        raise OrderError(f"{ship.name} needs a working {'fire control' if ship.is_in_control else 'bridge'} to launch.")
    for wish in wishes:
        aimed = _aimed(view, ship, wish, len(mounts))
        fired = launches_of(view, ship, [*salvos, aimed], may_fire_aft=view.battle.options.aft_fire)
        most = len(fired) - sum(salvo.count for salvo in salvos)
        count = most if wish.is_all else 1 if wish.count is None else wish.count
        is_vague = wish.is_plural and wish.count is None and not wish.is_all and most > 1
        if is_vague or not 0 < count <= most:
            raise OrderError(_why_not(view, ship, aimed, most, is_first=not salvos) + " Say how many." * is_vague)
        salvos.append(Salvo(count, quarry=aimed.quarry, point=aimed.point))
    order.plan.launches[ship.id] = tuple(salvos)


def launch_from(
    order: FleetOrder, mounts: tuple[Picked, ...], targets: Targets | None = None, point: Point | None = None
) -> None:
    """The mounts that are named say only how many, since the rules choose which of them fire."""
    view = order.view

    def launch(ship: Ship) -> None:
        aimed = _aimed(view, ship, Wish(targets=targets, point=point), len(loaded_mounts(ship)))
        able = [each.mount for each in launches_of(view, ship, [aimed], may_fire_aft=view.battle.options.aft_fire)]
        found = [each.among(able)[: each.count or (None if each.is_plural else 1)] for each in mounts]
        named, hint = {mount for some in found for mount in some}, f"{ship.id} launch 1 at {target_text(aimed)}"
        if able and any(len(some) < (each.count or 1) for each, some in zip(mounts, found, strict=True)):
            raise OrderError(f"{ship.name} can fire `{' '.join(each.label for each in able)}` there. Try `{hint}`.")
        if Counter(each.kind for each in named) != Counter(each.kind for each in able[: len(named)]):
            raise OrderError(f"Launchers fire before racks, so say only how many, as in `{hint}`.")
        launch_salvoes(order, ship, (Wish(len(named) or 1, targets=targets, point=point),))

    each_of(order, ships_of(order), launch)


def launch_ahead(order: FleetOrder, distance: float, **amount: Any) -> None:
    def launch(ship: Ship) -> None:
        point = order.view.battle.table.nearest(along(ship.at, ship.course, distance))
        launch_salvoes(order, ship, (Wish(point=point, **amount),))

    each_of(order, ships_of(order), launch)


def target_text(salvo: Salvo) -> str:
    return f"{salvo.point[0]:g},{salvo.point[1]:g}" if salvo.point else salvo.quarry or ""


def _aimed(view: View, ship: Ship, wish: Wish, count: int) -> Salvo:
    if (wish.turn, wish.distance, wish.warhead) != (None, None, Warhead.NORMAL) or (
        wish.targets is None and not wish.point
    ):
        lines = [f"{ship.id} launch 1 at {enemy.id}" for enemy in view.enemies_within(ship.side, ship.at, math.inf)[:6]]
        raise OrderError("Aim a salvo at a ship or at a place, as in `launch 1 at SHIP` or `launch 1 at 30,42`.", lines)
    if wish.point:
        return Salvo(count, point=(round(wish.point[0], 2) + 0.0, round(wish.point[1], 2) + 0.0))
    return Salvo(count, quarry=one_of(view, wish.targets or (), ship.at, "A salvo").id)


def _why_not(view: View, ship: Ship, salvo: Salvo, most: int, *, is_first: bool) -> str:
    if most or not is_first:
        hint = f" Try `{ship.id} launch {most} at {target_text(salvo)}`." * is_first
        return (
            f"{ship.name} can fire {counted(most, 'salvo', 'salvoes')}{' more' * (not is_first)} there this turn.{hint}"
        )
    aim = aim_point(view, salvo)
    what = f"{view.ships[salvo.quarry].name} is heading for {place_text(aim)}," if salvo.quarry else "That place is"
    return (
        f"{what} in the {ARC_NAMES[arcs_of(ship, aim)[0]]} arc of {ship.name}, where it cannot launch. "
        "Salvoes are aimed before ships move."
    )
