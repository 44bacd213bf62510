"""Shooting."""

from collections.abc import Iterable
from typing import TypeVar

from engine.core.reports.prose import counted
from engine.games.hidden_enemy.casualties import check_morale, take_hits
from engine.games.hidden_enemy.dispatch import Toll
from engine.games.hidden_enemy.field import Field, is_smoke
from engine.games.hidden_enemy.ground import Ground, Shelter
from engine.games.hidden_enemy.state import Shot
from engine.games.hidden_enemy.units import Group, Kind, Section, by_distance, gap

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


def volley(field: Field, firer: Section | Group, target: Section | Group) -> None:
    score = score_to_hit(firer, target)
    if score is None:
        return
    field.fired.add(firer.id)
    field.state.firing_started = True
    if isinstance(target, Section):
        target.shot_at = True
    hits = sum(face >= score for face in field.roll_for("fire", firer, fire_dice(firer), needs=f"{score}+"))
    # Hits on smoke are secret too: counted against what it does next, they would give its size.
    text = f"{firer.name} fired on {target.name} at {gap(firer, target):.0f}″"
    field.log_about(firer if is_smoke(firer) else target, f"{text}: {counted(hits, 'hit')}.")
    if is_smoke(target):
        field.log(f"{text}: effect unseen.")
    toll = _effect(field, firer, target, hits)
    seen, by_french = Toll() if is_smoke(target) else toll, isinstance(firer, Section)
    field.dispatch.add_volley(firer.name, target.name, seen, by_french=by_french, unseen=is_smoke(target))
    told = is_smoke(target) or bool(toll.casualties + toll.shock)
    field.state.shots.append(Shot(firer.id, target.id, firer.at, target.at, by_french, told))
    check_morale(field, target, firer.at)


def _effect(field: Field, firer: Section | Group, target: Section | Group, hits: int) -> Toll:
    casualties = shock = 0
    if hits:
        shelter = shelter_of(field.ground, target)
        shock_on, casualty_on = EFFECT[shelter]
        faces = field.roll_for("effect", firer, hits, needs=f"{shock_on}+ for shock, {casualty_on}+ for a casualty")
        casualties = sum(face >= casualty_on for face in faces)
        shock = sum(face >= shock_on for face in faces) - casualties
        text = f"On {target.name}, {shelter.value}: {counted(casualties, 'casualty', 'casualties')} and {shock} shock."
        field.log_about(firer if is_smoke(firer) else target, text)
    if is_smoke(firer):
        field.log(
            f"{firer.name} fired on {target.name}: {counted(casualties, 'casualty', 'casualties')}, {shock} shock."
        )
    is_sniper = isinstance(firer, Group) and firer.kind is Kind.SNIPER
    return take_hits(field, target, casualties, shock, by_sniper=is_sniper)
