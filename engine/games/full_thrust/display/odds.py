"""The chances of an attack on a ship, as they stand now or from another place."""

import math
from contextlib import suppress
from functools import reduce

from msgspec.structs import replace

from engine.core.commands import phrases
from engine.core.commands.language import Language
from engine.core.commands.order import Order, Roster
from engine.core.commands.verbs import Verb
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.core.pointing.atlas import Start
from engine.core.reports.prose import counted
from engine.games.full_thrust.display import ordnance_odds
from engine.games.full_thrust.model import chances
from engine.games.full_thrust.model.arcs import ARC_NAMES, arcs_of
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.chances import Chances
from engine.games.full_thrust.model.fire import bearing_on, die_modifier, screen_against, torpedo_needs
from engine.games.full_thrust.model.fittings import Kind, System
from engine.games.full_thrust.model.fleet_book.fighters import is_spent
from engine.games.full_thrust.model.fleet_book.salvoes import loaded_mounts
from engine.games.full_thrust.model.plan import Plan
from engine.games.full_thrust.model.units import FighterGroup, Ship
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.orders.roster import roster_of
from engine.games.full_thrust.orders.slots import NOUNS

_COURSES = tuple(map(str, range(1, 13)))
MISSILE_ODDS = (
    "A missile that gets past point defence (each mount kills it on a 6) does two dice of damage, 7 on average."
)


def _asked(order: Order[View, str], enemy: str) -> None:
    order.touched.update((*order.units, enemy))


def _roster(view: View, side: str) -> Roster:
    """Fighter groups can be targets too."""
    roster = roster_of(view, side)
    foes = (group.id for group in view.groups() if group.side != side)
    return Roster(roster.names, roster.own, dict.fromkeys((*roster.enemies, *foes)), roster.describe)


_QUESTION = Language[View, str](
    [Verb("fire", (*phrases.FIRE_AT, "(<at>|intercept|dogfight) {enemy}"), _asked)],
    {},
    roster=_roster,
    cancel=lambda _: None,
    nouns=NOUNS,
)
"""In place of a plan it has the side that is supposed to fire."""


def odds(view: View, plan: Plan, words: Words, start: Start | None = None) -> list[str] | None:
    """For `SHIP fire TARGET`, with any ship or fighter group as the attacker."""
    if start:
        start.facing_among(_COURSES)
    for side in sorted(view.battle.fleets, key=lambda side: side != view.side) if view.step is not Step.DEPLOY else ():
        with suppress(OrderError):
            named = _QUESTION.read(view, side, words.text)
            attackers = named.intersection(roster_of(view, side).own)
            if len(attackers) == 1 and len(named) == 2:
                return _attack(view, min(attackers), min(named - attackers), start)
    return None


def _attack(view: View, unit: str, enemy: str, start: Start | None) -> list[str]:
    group, foe = view.fighters.get(unit), view.fighters.get(enemy)
    if foe:
        return ordnance_odds.dogfight(group, foe) if group else ["Ships fire at fighters only as point defence."]
    if group:
        return _by_fighters(view, group, view.ships[enemy])
    return _volley(view, view.ships[unit], view.ships[enemy], start) if unit in view.ships else [MISSILE_ODDS]


def _volley(view: View, ship: Ship, target: Ship, start: Start | None) -> list[str]:
    where = "as they stand"
    if start:
        hour = start.facing_among(_COURSES)
        ship = replace(ship, at=start.at, course=ship.course if hour is None else hour + 1)
        where = f"from {start.name} on course {ship.course}"
    arc, distance = ARC_NAMES[arcs_of(ship, target.at)[0]], math.dist(ship.at, target.at)
    lines, total = [f"{ship.name} on {target.name}, {where}: {distance:.1f}″, in the {arc} arc."], chances.NOTHING
    if not ship.fire_controls:
        return [*lines, f"It cannot fire without a working {'fire control' if ship.is_in_control else 'bridge'}."]
    bearing = bearing_on(ship, target, ship.weapons)
    is_fire_control_busy = ship.fire_controls == 1 and any(each.kind is not Kind.NEEDLE for each in bearing)
    for weapon, dice in bearing.items():
        terms, each = _weapon(view, ship, target, weapon, dice)
        if weapon.kind is Kind.NEEDLE and is_fire_control_busy:
            terms, each = "is left out, since it needs a fire control to itself", chances.NOTHING
        lines.append(f"`{weapon.label}` {terms}")
        total = reduce(chances.added, [each] * dice, total)
    lines.append(_summary(target, total) if lines[1:] else "No weapon bears.")
    return [*lines, *([ordnance_odds.salvo(view, target)] if loaded_mounts(ship) else [])]


def _weapon(view: View, ship: Ship, target: Ship, weapon: System, dice: int) -> tuple[str, Chances]:
    """Its terms, and the chances for each of its dice."""
    if weapon.kind is Kind.TORPEDO:
        needs = torpedo_needs(math.dist(ship.at, target.at))
        return f"hits on {needs}+, for a die of damage", chances.torpedo(needs)
    if weapon.kind is Kind.NEEDLE:
        return "does 1 hull on 5+, and wrecks a system on 6", chances.NEEDLE
    modifier, screen = die_modifier(view, ship, weapon, target), screen_against(weapon, target)
    terms = [counted(dice, "die", "dice"), f"{modifier:+} each" * bool(modifier), f"screen {screen}" * bool(screen)]
    return ", ".join(filter(None, terms)), chances.beam_die(modifier, screen, 0 if view.battle.is_fleet_book else None)


def _summary(target: Ship, results: Chances) -> str:
    hull = [(max(0, plain - target.armour) + piercing, chance) for (plain, piercing), chance in results.items()]
    rows = target.design.rows_filled
    threshold = sum(chance for damage, chance in hull if rows(target.damage + damage) > rows(target.damage))
    kill = sum(chance for damage, chance in hull if damage >= target.hull)
    return (
        f"Average damage {chances.mean(results):.1f}. Some damage {1 - results.get((0, 0), 0):.0%}, "
        f"a row filled {threshold:.0%}, destroyed {kill:.0%}."
    )


def _by_fighters(view: View, group: FighterGroup, target: Ship) -> list[str]:
    if group.design.type == "interceptor" or is_spent(group):
        return [f"{group.id} cannot attack ships."]
    text, results = ordnance_odds.attack_run(view, group, target)
    return [text, _summary(target, results)]
