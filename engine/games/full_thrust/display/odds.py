"""The chances of an attack on a ship, as they stand now or from another place."""

import math
from contextlib import suppress
from functools import reduce

from msgspec.structs import replace

from engine.core.commands import phrases
from engine.core.commands.language import Language
from engine.core.commands.order import Order
from engine.core.commands.verbs import Verb
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.core.pointing.atlas import Start
from engine.core.reports.prose import counted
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


_QUESTION = Language[View, str](
    [Verb("fire", (*phrases.FIRE_AT, "<at> {enemy}"), _asked)], {}, roster=roster_of, cancel=lambda _: None, nouns=NOUNS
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
                unit, target = min(attackers), view.ships[min(named - attackers)]
                if unit in view.fighters:
                    return _attack_run(view.fighters[unit], target)
                return _volley(view, view.ships[unit], target, start) if unit in view.ships else [MISSILE_ODDS]
    return None


def _volley(view: View, ship: Ship, target: Ship, start: Start | None) -> list[str]:
    where = "as they stand"
    if start:
        hour = start.facing_among(_COURSES)
        ship = replace(ship, at=start.at, course=ship.course if hour is None else hour + 1)
        where = f"from {start.name} on course {ship.course}"
    arc, distance = ARC_NAMES[arcs_of(ship, target.at)[0]], math.dist(ship.at, target.at)
    lines, total = [f"{ship.name} on {target.name}, {where}: {distance:.1f}″, in the {arc} arc."], chances.NOTHING
    for weapon, dice in bearing_on(ship, target, ship.weapons).items():
        terms, each = _weapon(view, ship, target, weapon, dice)
        lines.append(f"`{weapon.label}` {terms}")
        total = reduce(chances.added, [each] * dice, total)
    lines.append(_summary(target, total) if lines[1:] else "No weapon bears.")
    return [*lines, *([_salvo(target)] if loaded_mounts(ship) else [])]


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


def _kills(target: Ship, row: int) -> tuple[str, list[tuple[int, float]]]:
    """The ship's own point defence, and the chance of each number of kills if all of it fires at one attacker."""
    pds, beams = (len(target.working(kind)) * target.is_in_control for kind in (Kind.PDS, Kind.BEAM_1))
    kills = chances.added(
        chances.times(pds, chances.beam_die(0, row, 0)), chances.times(beams, chances.beam_die(0, 2, 2))
    )
    return f"{pds} PDS and {counted(beams, 'class 1 beam')}", [(sum(each), chance) for each, chance in kills.items()]


def _salvo(target: Ship) -> str:
    defence, kills = _kills(target, 0)
    through = [sum(chance / 6 for dead, chance in kills if 1 <= left + dead <= 6) for left in range(1, 7)]
    damage = 3.5 * sum(left * chance for left, chance in enumerate(through, 1))
    return f"One salvo that finds it, against {defence}: average damage {damage:.1f}, some damage {sum(through):.0%}."


def _attack_run(group: FighterGroup, target: Ship) -> list[str]:
    if group.design.type == "interceptor" or is_spent(group):
        return [f"{group.id} cannot attack ships."]
    defence, kills = _kills(target, int(group.design.heavy))
    die = (
        chances.die_from(4)
        if group.has_torpedoes
        else chances.beam_die(group.design.type == "attack", target.screen, 0)
    )
    by_strength = [chances.times(strength, die) for strength in range(group.strength + 1)]
    results = chances.mixed((chance, by_strength[max(0, group.strength - dead)]) for dead, chance in kills)
    lost = sum(min(dead, group.strength) * chance for dead, chance in kills)
    return [
        f"{group.id} on {target.name}, alone against {defence}: it loses {lost:.1f} of {group.strength} on average.",
        _summary(target, chances.halved(results) if group.has_torpedoes else results),
    ]
