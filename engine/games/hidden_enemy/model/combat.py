"""The tables and sums of fire, melee and shock."""

from collections.abc import Iterable
from typing import TypeVar

from engine.games.hidden_enemy.model.ground import Ground, Shelter
from engine.games.hidden_enemy.model.units import Group, Kind, Section, by_distance, gap

RIFLES = ((18, 4), (36, 5))
MIXED_ARMS = ((12, 5), (24, 6))
"""Each range, and the score to hit within it."""
EFFECT = {Shelter.OPEN: (3, 5), Shelter.COVER: (4, 6), Shelter.WALLS: (5, 6)}
"""The least scores for shock and for a casualty."""
CANNON_DICE = 8
Target = TypeVar("Target", Section, Group)


def arms_of(firer: Section | Group) -> tuple[tuple[int, int], ...]:
    return RIFLES if firer.has_rifles else MIXED_ARMS


def score_to_hit(firer: Section | Group, target: Section | Group) -> int | None:
    return next((score for reach, score in arms_of(firer) if gap(firer, target) <= reach + 1e-6), None)


def fire_dice(firer: Section | Group) -> int:
    is_cannon = isinstance(firer, Group) and firer.kind is Kind.CANNON
    return max(0, (CANNON_DICE if is_cannon else firer.men) - firer.shock // 2)


def shelter_of(ground: Ground, body: Section | Group) -> Shelter:
    return Shelter.COVER if isinstance(body, Group) and body.scrapes else ground.shelter(body.at)


def can_fire(ground: Ground, firer: Section | Group, target: Section | Group) -> bool:
    return score_to_hit(firer, target) is not None and ground.is_clear(firer.at, target.at)


def nearest_in_sight(ground: Ground, firer: Section | Group, others: Iterable[Target]) -> Target | None:
    return next((other for other in by_distance(others, firer) if can_fire(ground, firer, other)), None)


FRONTAGE = 8
"""How many of one enemy group can get at a section."""


def melee_dice(body: Section | Group) -> int:
    if isinstance(body, Section):
        return max(0, body.men + sum(leader.rating for leader in body.leaders) - body.shock // 2)
    return max(0, min(body.men, FRONTAGE) + body.rating - body.shock // 2)


def is_broken(body: Section | Group) -> bool:
    return body.shock >= 2 * body.men


def is_shaken(body: Section | Group) -> bool:
    return body.shock * 2 >= body.men
