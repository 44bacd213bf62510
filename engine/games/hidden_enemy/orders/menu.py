"""Lists the orders that a player can pick from."""

import math
from collections.abc import Iterator

from engine.core.contract import Choice
from engine.games.hidden_enemy.model.combat import can_fire
from engine.games.hidden_enemy.model.ground import SQUARE
from engine.games.hidden_enemy.model.plan import Plan
from engine.games.hidden_enemy.model.surrender import within_call
from engine.games.hidden_enemy.model.units import Reaction, Section, by_distance
from engine.games.hidden_enemy.model.view import View
from engine.games.hidden_enemy.orders.tasks import square_ahead

_NEARBY = 15


def choices(view: View, plan: Plan, unit: str) -> list[Choice]:
    if unit == view.setup.commandant.id:
        return list(_for_commandant(view, unit))
    if not (section := view.sections.get(unit)):
        return []
    return [
        *(Choice("task", f"{unit} {task}") for task in dict.fromkeys(_tasks(view, section))),
        *(Choice("reaction", f"{unit} {reaction.value}") for reaction in Reaction),
        *(Choice("wounded", f"{unit} {verb} wounded") for verb in ("carry", "leave")),
    ]


def _for_commandant(view: View, unit: str) -> Iterator[Choice]:
    if view.escort:
        yield from (Choice("bugle", f"{unit} bugle {word}") for word in ("on", "off"))
        yield from (Choice("join", f"{unit} join {other}") for other in view.sections if other != view.escort.id)
    if villain := view.setup.enemy.accomplice:
        yield from (Choice("prisoner", f"{verb} {villain.id}") for verb in ("spare", "shoot"))


def _tasks(view: View, section: Section) -> Iterator[str]:
    ground = view.ground
    yield from ("advance", "sneak to compound")
    yield from (
        f"fire at {each.id}" for each in by_distance(view.groups.values(), section) if can_fire(ground, section, each)
    )
    if within_call(view, section):
        yield from ["summon"] + ["assault compound"] * view.chief.is_at_large
    near = by_distance(view.groups.values(), section, _NEARBY)
    yield from (f"assault {group.id}" for group in near[:2] if not group.is_garrison)
    yield from ["rally"] * bool(section.shock) + ["tend"] * bool(section.carried)
    yield from (f"tend {wounded.id}" for wounded in by_distance(view.wounded.values(), section)[:2])
    elsewhere = (piece for piece in ground.pieces if not piece.holds(section.at))
    covers = sorted(elsewhere, key=lambda piece: math.dist(piece.centre, section.at))[:4]
    squares = [ground.square_of(piece.centre) for piece in covers]
    yield from (*(f"move to {each}" for each in squares), "hold", *(f"sneak to {each}" for each in squares))
    for up, aside in ((2, 0), (0, -2), (0, 2), (-2, 0)):
        if (square := square_ahead(view, section, up * SQUARE, aside * SQUARE)) != ground.square_of(section.at):
            yield f"move to {square}"
