"""Lists the orders that each verb offers for a unit's menu. All of them are legal."""

import math
from collections.abc import Callable, Iterable, Iterator

from engine.games.hidden_enemy.model.chances import within_call
from engine.games.hidden_enemy.model.combat import can_fire
from engine.games.hidden_enemy.model.ground import SQUARE
from engine.games.hidden_enemy.model.units import Section, by_distance
from engine.games.hidden_enemy.model.view import View
from engine.games.hidden_enemy.orders.movement import square_ahead
from engine.games.hidden_enemy.orders.slots import PlayerOrder

Offer = Callable[[PlayerOrder], Iterable[str]]

_NEARBY = 15


def for_section(lines: Callable[[View, Section], Iterable[str]]) -> Offer:
    def offer(order: PlayerOrder) -> Iterable[str]:
        section = order.view.sections.get(order.units[0])
        return lines(order.view, section) if section else ()

    return offer


def always(*lines: str) -> Offer:
    return for_section(lambda view, section: lines)


@for_section
def fire(view: View, section: Section) -> list[str]:
    groups = by_distance(view.groups.values(), section)
    return [f"fire at {group.id}" for group in groups if can_fire(view.ground, section, group)]


@for_section
def summon(view: View, section: Section) -> list[str]:
    return ["summon"] if within_call(view, section) else []


@for_section
def assault(view: View, section: Section) -> Iterator[str]:
    if within_call(view, section) and view.chief.is_at_large:
        yield "assault compound"
    near = by_distance(view.groups.values(), section, _NEARBY)
    yield from (f"assault {group.id}" for group in near[:2] if not group.is_garrison)


@for_section
def rally(view: View, section: Section) -> list[str]:
    return ["rally"] if section.shock else []


@for_section
def tend(view: View, section: Section) -> Iterator[str]:
    if section.carried:
        yield "tend"
    yield from (f"tend {wounded.id}" for wounded in by_distance(view.wounded.values(), section)[:2])


@for_section
def move(view: View, section: Section) -> list[str]:
    steps = ((2, 0), (0, -2), (0, 2), (-2, 0))
    squares = (square_ahead(view, section, up * SQUARE, aside * SQUARE) for up, aside in steps)
    elsewhere = (square for square in squares if square != view.ground.square_of(section.at))
    return [f"move to {square}" for square in dict.fromkeys((*_cover_near(view, section), *elsewhere))]


@for_section
def sneak(view: View, section: Section) -> list[str]:
    return [f"sneak to {goal}" for goal in ("compound", *_cover_near(view, section))]


def _cover_near(view: View, section: Section) -> list[str]:
    elsewhere = (piece.centre for piece in view.ground.pieces if not piece.holds(section.at))
    return [view.ground.square_of(at) for at in sorted(elsewhere, key=lambda at: math.dist(at, section.at))[:4]]


@for_section
def follow(view: View, section: Section) -> list[str]:
    return [f"follow {other.id}" for other in by_distance(view.sections.values(), section) if other is not section][:2]


def join(order: PlayerOrder) -> list[str]:
    escort = order.view.escort if _is_commandant(order) else None
    return [f"join {unit}" for unit in order.view.sections if escort and unit != escort.id]


def bugle(order: PlayerOrder) -> list[str]:
    return [f"bugle {word}" for word in ("on", "off")] if _is_commandant(order) and order.view.escort else []


def spare(order: PlayerOrder) -> list[str]:
    accomplice = order.view.setup.enemy.accomplice
    return [f"{verb} {accomplice.id}" for verb in ("spare", "shoot")] if accomplice and _is_commandant(order) else []


def _is_commandant(order: PlayerOrder) -> bool:
    return order.units == [order.view.setup.commandant.id]
