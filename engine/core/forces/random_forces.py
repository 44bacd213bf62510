"""Draws a force at random, as near to a budget as the designs allow."""

from bisect import bisect_left, bisect_right
from math import ceil
from random import Random

from engine.core.errors import ScenarioError
from engine.core.forces.contract import Catalogue, Listing
from engine.core.forces.fielding import forces_for
from engine.core.forces.members import MOST_MEMBERS, Member
from engine.core.forces.picking import choose, designs_on_offer
from engine.core.reports.prose import counted
from engine.core.scenario.schema import Scenario

TRIES, NEAR_ENOUGH = 60, 0.98
LEAST_SHARE, MOST_SHARE = 0.55, 1.45
"""Of an equal share of what is left, so that a force has a spread of sizes and no token members."""


def random_force(
    scenario: Scenario,
    catalogue: Catalogue,
    random: Random,
    *,
    budget: int,
    era: int = 0,
    size: int = 0,
    room: int = MOST_MEMBERS,
    present: int = 0,
) -> list[Member]:
    """Without a `size` it makes those `present` up to the game's usual number, or as near as suits the budget."""
    forces, when = forces_for(scenario.game), f" from {era} or earlier" if era else ""
    civil = {member.design for member in forces.designs(scenario) if not forces.is_for_battle(member)}
    designs = [
        each for each in designs_on_offer(scenario, catalogue, era).values() if each.price and each.name not in civil
    ]
    if not designs:
        raise ScenarioError(f"There is no {forces.noun}{when} to draw from.")
    if max(size, 1) > room:
        raise ScenarioError(f"The side has room for {counted(room, f'more {forces.noun}')}.")
    designs.sort(key=lambda each: (each.price, each.name))
    prices = [each.price for each in designs]
    needed = ceil(budget / prices[len(prices) * 4 // 5])
    size = size or max(1, min(max(forces.usual_size - present, needed), budget // prices[0], room))
    if size * prices[0] > budget:
        raise ScenarioError(
            f"{budget:,} {forces.points} cannot buy {counted(size, forces.noun)}: "
            f"the cheapest{when} costs {prices[0]:,}."
        )
    # Members may cost more together than apart, so one draw in a while is over the budget.
    for _ in range(TRIES):
        members = [choose(scenario, each.name, catalogue) for each in _best_draw(designs, prices, random, budget, size)]
        if forces.total(members) <= budget:
            return members
    raise ScenarioError(f"No draw came within {budget:,} {forces.points}. Try a larger budget.")


def _best_draw(designs: list[Listing], prices: list[int], random: Random, budget: int, size: int) -> list[Listing]:
    draws = []
    for _ in range(TRIES):
        draws.append(draw := _draw(prices, random, budget, size))
        if sum(prices[at] for at in draw) >= NEAR_ENOUGH * budget:
            break
    best = max(draws, key=lambda draw: sum(prices[at] for at in draw))
    return [designs[at] for at in sorted(best, reverse=True)]


def _draw(prices: list[int], random: Random, left: int, size: int) -> list[int]:
    """Places in the sorted prices. Each leaves enough for the rest, and the last spends what it can."""
    draw = []
    for to_come in reversed(range(size)):
        share = left / (to_come + 1)
        end = max(1, bisect_right(prices, min(left - to_come * prices[0], share * MOST_SHARE)))
        start = bisect_left(prices, share * (LEAST_SHARE if to_come else NEAR_ENOUGH))
        draw.append(random.randrange(min(start, end - 1), end))
        left -= prices[draw[-1]]
    return draw
