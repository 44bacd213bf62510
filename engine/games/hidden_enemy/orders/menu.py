"""The orders to pick from, and what a player might regret."""

import math
from collections.abc import Iterator

from engine.core.contract import Choice
from engine.games.hidden_enemy.casualties import untended
from engine.games.hidden_enemy.fire import can_fire
from engine.games.hidden_enemy.ground import SQUARE
from engine.games.hidden_enemy.orders.tasks import square_ahead
from engine.games.hidden_enemy.plan import Plan
from engine.games.hidden_enemy.quarry import within_call
from engine.games.hidden_enemy.state import View
from engine.games.hidden_enemy.units import Reaction, Section, Verb, by_distance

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


def warnings(view: View, plan: Plan) -> list[str]:
    sections = [plan.ordered(section) for section in view.sections.values()]
    found = []
    for wounded in untended(view):
        if sections and all(section.task.target != wounded.id for section in sections):
            nearest, place = by_distance(sections, wounded)[0], view.ground.square_of(wounded.at)
            found.append(f"{wounded.men} wounded left alone at {place}: `{nearest.id} tend {wounded.id}` goes back.")
    mover = "only the commandant's card can move them" if view.escort else "they can only stand and fire"
    found += [f"{section.name}: with no leader left, {mover}." for section in sections if not section.leaders]
    if sections and all(section.task.verb is Verb.HOLD for section in sections):
        found.append(f"Every section is holding, and {view.chief.name} will not come to you. `all advance` moves on.")
    return found
