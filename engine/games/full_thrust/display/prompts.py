"""What a side is asked for, with examples that are legal now."""

import math
from collections.abc import Iterator
from itertools import chain

from engine.core.contract import Units
from engine.core.reports.prose import listed
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.designs import Kind
from engine.games.full_thrust.model.fire import targets_of
from engine.games.full_thrust.model.fleet_book.fighters import is_ready
from engine.games.full_thrust.model.fleet_book.policies import policy_is_on
from engine.games.full_thrust.model.fleet_book.salvoes import loaded_mounts
from engine.games.full_thrust.model.missiles import threats_to
from engine.games.full_thrust.model.movement import nearest_legal
from engine.games.full_thrust.model.plan import Helm, Plan, Policy
from engine.games.full_thrust.model.systems import can_jam
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.orders.fleet_book.menu import missions_for, salvoes

MOST_NAMED = 4


def prompt(view: View) -> str:
    return {Step.DEPLOY: _deploy, Step.PLOT: _plot, Step.FIRE: _fire}[view.step](view)


def _deploy(view: View) -> str:
    ship, (x, y) = next(iter(view.own.formation.items()))
    return (
        f"Keep the formation on your map, or move ships inside your zone, as in `{ship} at {x:g},{y:g}` "
        "(inches from the left and bottom edges). A group keeps its shape."
    )


def _plot(view: View) -> str:
    ships = view.afloat(view.side)
    if not ships:
        return "You have no ship on the table. Unless the GM gives you one, this is the last turn."
    first = next((ship for ship in ships if not ship.design.hangars), ships[0])
    helm = nearest_legal(view, first, Helm(-1, 2))
    speed = min(8, *map(view.speed_limit, ships))
    how = "Turn to port (P) or starboard (S) and change speed"
    if view.battle.is_vector:
        how = "Rotate (TP, TS) and burn the main drive (MD)"
    text = f"{how}, as in `{first.id} {helm}`, or give a standing order such as `all speed {speed}`."
    text += "".join(_ordnance(view))
    launcher = next((ship for ship in ships if ship.working(Kind.MISSILE)), None)
    if launcher and view.enemies(view.side):
        nearest = min(view.enemies(view.side), key=lambda enemy: math.dist(launcher.at, enemy.at))
        text += f" Missiles: `{launcher.id} launch 1 at {nearest.id}`."
    text += " Ships with no order keep their course and speed."
    return f"{text} Your fire is automatic; `fire ask` takes it back." if view.side in view.auto_fire else text


def _ordnance(view: View) -> Iterator[str]:
    for group in view.groups(view.side)[:1]:
        if texts := missions_for(view, Plan(), group):
            yield f" Fighters: `{group.id} {texts[0]}`."
    if launchers := [ship for ship in view.afloat(view.side) if loaded_mounts(ship)]:
        lines = (f"{ship.id} {text}" for ship in launchers for text in salvoes(view, ship))
        automatic = (f"{ship.id} launch auto" for ship in launchers if ship.design.launchers)
        if line := next(chain(lines, automatic), None):
            yield f" Salvoes: `{line}`."


def _fire(view: View) -> str:
    ships = view.afloat(view.side)
    text = "Weapons with no order fire as your map shows."
    if shot := next(((ship, target) for ship in ships for target in targets_of(view, ship)), None):
        text += f" To choose, give `{shot[0].id} fire {shot[1].id}`."
    return " ".join(filter(None, (text, situation(view, None), "`fire auto` skips this step from now on.")))


def situation(view: View, units: Units) -> str:
    if view.step is Step.PLOT and view.battle.is_fleet_book:
        return " ".join(_unused_ordnance(view))
    ships = view.afloat(view.side) if view.step is Step.FIRE else []
    if exposed := [ship for ship in ships if can_jam(ship) and ship.id not in view.own.ecm and threats_to(view, ship)]:
        return f"Missiles threaten {listed(ship.name for ship in exposed)}: `{exposed[0].id} ecm` may spoof them."
    return ""


def _unused_ordnance(view: View) -> Iterator[str]:
    """Nothing launches without an order, so it is easily forgotten."""
    if ready := [group.id for group in view.groups(view.side) if not group.is_flying and is_ready(view, group)]:
        yield f"Ready to launch: {listed(ready) if len(ready) <= MOST_NAMED else f'{len(ready)} fighter groups'}."
    manual = (ship for ship in view.afloat(view.side) if not policy_is_on(view, Plan(), ship.id, Policy.LAUNCH_AUTO))
    if line := next((f"{ship.id} {text}" for ship in manual for text in salvoes(view, ship)), None):
        yield f"Salvoes are in range: `{line}`."
