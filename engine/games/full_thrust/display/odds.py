"""The chances of one ship's fire on another, as they stand now."""

import math
from collections import defaultdict

from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.core.reports.prose import counted
from engine.games.full_thrust.model.arcs import ARC_NAMES, arcs_to
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.fire import bearing_on, die_damage, die_modifier, screen_against
from engine.games.full_thrust.model.plan import Plan
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.orders.fire import names_weapon
from engine.games.full_thrust.orders.order import take_names, verb_of


def odds(view: View, plan: Plan, words: Words) -> list[str] | None:
    """For `SHIP fire TARGET`, with any ship of either side as the attacker."""
    attacker = take_names(view, words)
    if verb_of(words.take()) != "fire" or names_weapon(view, words.peek()) or view.step is Step.DEPLOY:
        return None
    words.accept("at", "on")
    if not attacker or not words:
        raise OrderError("Name two ships, as in `Spee fire Ngu`.")
    ship = view.ship(view.names.one(" ".join(attacker), {each.id for each in view.afloat(view.side or None)}))
    if ship is None:
        return [
            "A missile that gets past point defence (each mount kills it on a 6) does two dice of damage, 7 on average."
        ]
    target = view.ships.get(view.names.one(" ".join(words.rest), {each.id for each in view.enemies(ship.side)}))
    if target is None or target.side == ship.side or ship.fate or target.fate or ship.id in view.own.hidden:
        raise OrderError("Name two ships on the table, from different sides.")
    return _volley(view, ship, target)


def _volley(view: View, ship: Ship, target: Ship) -> list[str]:
    arc = ARC_NAMES[arcs_to(ship.at, ship.course, target.at)[0]]
    lines = [f"{ship.name} on {target.name}, as they stand: {math.dist(ship.at, target.at):.1f}″, in the {arc} arc."]
    chances = {0: 1.0}
    for weapon, dice in bearing_on(ship, target, ship.weapons).items():
        modifier, screen = die_modifier(view, ship, weapon, target), screen_against(weapon, target)
        terms = [counted(dice, "die", "dice")]
        if modifier:
            terms.append(f"{modifier:+} each")
        if screen:
            terms.append(f"screen {screen}")
        lines.append(f"`{weapon.label}` {', '.join(terms)}")
        for _ in range(dice):
            chances = _with_die(chances, modifier, screen)
    if len(lines) == 1:
        return [*lines, "No weapon bears."]
    rows = target.design.rows_filled
    threshold = sum(chance for damage, chance in chances.items() if rows(target.damage + damage) > rows(target.damage))
    kill = sum(chance for damage, chance in chances.items() if damage >= target.hull)
    mean = sum(damage * chance for damage, chance in chances.items())
    summary = f"Some damage {1 - chances[0]:.0%}, a row filled {threshold:.0%}, destroyed {kill:.0%}."
    return [*lines, f"Average damage {mean:.1f}. {summary}"]


def _with_die(chances: dict[int, float], modifier: int, screen: int) -> dict[int, float]:
    after: dict[int, float] = defaultdict(float)
    for damage, chance in chances.items():
        for face in range(1, 7):
            after[damage + die_damage(face, modifier, screen)] += chance / 6
    return after
