"""The chances of one ship's fire on another, as they stand now or from another place."""

import math
from collections import defaultdict
from contextlib import suppress

from msgspec.structs import replace

from engine.core.commands import phrases
from engine.core.commands.language import Language
from engine.core.commands.order import Order
from engine.core.commands.verbs import Verb
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.core.pointing.atlas import Start
from engine.core.reports.prose import counted
from engine.games.full_thrust.model.arcs import ARC_NAMES, arcs_to
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.fire import bearing_on, die_damage, die_modifier, screen_against
from engine.games.full_thrust.model.plan import Plan
from engine.games.full_thrust.model.units import Ship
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
    """For `SHIP fire TARGET`, with any ship of either side as the attacker."""
    if start:
        start.facing_among(_COURSES)
    for side in sorted(view.battle.fleets, key=lambda side: side != view.side) if view.step is not Step.DEPLOY else ():
        with suppress(OrderError):
            named = _QUESTION.read(view, side, words.text)
            attackers, targets = (
                named.intersection(roster_of(view, each).own) for each in (side, view.battle.enemy_of(side))
            )
            if len(attackers) == len(targets) == 1:
                ship = view.ships.get(attackers.pop())
                return _volley(view, ship, view.ships[targets.pop()], start) if ship else [MISSILE_ODDS]
    return None


def _volley(view: View, ship: Ship, target: Ship, start: Start | None) -> list[str]:
    where = "as they stand"
    if start:
        hour = start.facing_among(_COURSES)
        ship = replace(ship, at=start.at, course=ship.course if hour is None else hour + 1)
        where = f"from {start.name} on course {ship.course}"
    arc = ARC_NAMES[arcs_to(ship.at, ship.course, target.at)[0]]
    lines = [f"{ship.name} on {target.name}, {where}: {math.dist(ship.at, target.at):.1f}″, in the {arc} arc."]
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
