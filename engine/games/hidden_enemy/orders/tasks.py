"""Reads what a section is to do, and checks that it can."""

import re
from collections.abc import Callable

from engine.core.errors import OrderError
from engine.games.hidden_enemy.model.actions import target_of
from engine.games.hidden_enemy.model.combat import arms_of, can_fire, score_to_hit
from engine.games.hidden_enemy.model.ground import SQUARE
from engine.games.hidden_enemy.model.units import Activity, Fugitive, Group, Section, Task, Wounded, by_distance, gap
from engine.games.hidden_enemy.model.view import View
from engine.games.hidden_enemy.orders.names import names_of

Reader = Callable[[View, Section, list[str]], Task]

_SQUARE = re.compile(r"[a-z] ?\d+")


def _named(view: View, words: list[str]) -> Section | Group | Wounded | Fugitive | None:
    return view.marker(names_of(view).one(" ".join(words)))


def square_ahead(view: View, section: Section, inches: float, aside: float = 0) -> str:
    """The square that far up the table, or the last one short of the compound."""
    ground = view.ground
    x, y = ground.table.nearest((section.at[0] + aside, section.at[1] + inches))
    while ground.compound.holds(ground.spot(ground.square_of((x, y))) or (x, y)):
        y -= 1
    return ground.square_of((x, y))


def _destination(view: View, section: Section, words: list[str]) -> str:
    """A square, or the chief's id for the compound."""
    ground, text = view.ground, " ".join(words)
    example = f"`{section.id} move to {square_ahead(view, section, 2 * SQUARE)}`"
    if text in ("", "forwards", "ahead"):
        return view.chief.id
    if text in ("cover", "nearest cover") and (piece := view.cover_for(section)):
        return ground.square_of(piece.centre)
    if text == "back":
        return square_ahead(view, section, -SQUARE)
    if _SQUARE.fullmatch(text) and not view.marker(square := text.replace(" ", "").upper()):
        if not (spot := ground.spot(square)):
            raise OrderError(f"{ground.extent} Try {example}.")
    else:
        try:
            marker = _named(view, words)
        except OrderError as error:
            raise OrderError(f"{error} Name one square or one unit to go to, as in {example}.") from None
        if marker is None or isinstance(marker, Section):  # `L1 advance, L2 press on` must not send L1 to L2.
            raise OrderError(f"Name a square, as in {example}. Part the orders of different sections with `;`.")
        if marker is view.chief:
            return marker.id
        spot = ground.spot(ground.square_of(marker.at)) or marker.at
    return view.chief.id if ground.compound.holds(spot) else ground.square_of(spot)


def move(view: View, section: Section, words: list[str]) -> Task:
    goal = _destination(view, section, words)
    return Task(Activity.ADVANCE) if goal == view.chief.id else Task(Activity.MOVE, goal)


def sneak(view: View, section: Section, words: list[str]) -> Task:
    return Task(Activity.SNEAK, _destination(view, section, words))


def fall_back(view: View, section: Section, words: list[str]) -> Task:
    return move(view, section, words or ["back"])


def hold(view: View, section: Section, words: list[str]) -> Task:
    if words and " ".join(words) not in ("position", "here", "ground", "still"):
        raise OrderError(f"`hold` stands alone. To hold somewhere else, give `{section.id} move to` and a square.")
    return Task(Activity.HOLD)


def fire(view: View, section: Section, words: list[str]) -> Task:
    best = target_of(view, section)
    instead = f"Try `{section.id} fire at {best.id}`." if best else "It fires unbidden once it has a target."
    target = _named(view, words) if words and words != ["will"] else best
    if isinstance(target, Fugitive):
        if target is not view.chief or words != ["compound"] or not view.garrison:
            why = "is wanted alive" if view.setup.victory.wanted == "alive" else "keeps out of the line of fire"
            raise OrderError(f"{target.name} {why}. Try `{section.id} summon` or `{section.id} assault`.")
        target = view.garrison[0]
    if not isinstance(target, Group):
        raise OrderError(f"{'That is no enemy' if words else f'{section.name} can see no enemy'}. {instead}")
    if score_to_hit(section, target) is None:
        arms = f"{'rifles' if section.has_rifles else 'mixed arms'} reach {arms_of(section)[-1][0]}″"
        reach = f"{gap(section, target):.0f}″ from {target.name}, and {arms}"
        raise OrderError(f"{section.name}: that is {reach}. {instead}")
    if not can_fire(view.ground, section, target):
        raise OrderError(f"{section.name} cannot see {target.name}, for cover lies between. {instead}")
    return Task(Activity.FIRE, target.id)


def assault(view: View, section: Section, words: list[str]) -> Task:
    target = _named(view, words) if words else view.chief
    if isinstance(target, Group) and not target.is_garrison:
        return Task(Activity.ASSAULT, target.id)
    if not isinstance(target, Group | Fugitive):
        raise OrderError(f"That is no enemy. Try `{section.id} assault compound`.")
    fugitive = target if isinstance(target, Fugitive) and not target.is_inside else view.chief
    if not fugitive.is_at_large:
        raise OrderError(f"{fugitive.name} is already {fugitive.fate.value}.")
    return Task(Activity.ASSAULT, fugitive.id)


def rally(view: View, section: Section, words: list[str]) -> Task:
    if words:
        raise OrderError(f"A section rallies where it stands: `{section.id} rally`.")
    if not section.shock:
        raise OrderError(f"{section.name}: there is no shock to rally off. To stay put, give `{section.id} hold`.")
    return Task(Activity.RALLY)


def tend(view: View, section: Section, words: list[str]) -> Task:
    if words and words != ["wounded"]:
        if not isinstance(target := _named(view, words), Wounded):
            raise OrderError(f"Name wounded who are lying out, or give `{section.id} tend` alone.")
        return Task(Activity.TEND, target.id)
    if section.carried:
        return Task(Activity.TEND)
    if not view.wounded:
        raise OrderError(f"{section.name}: nobody is being carried, and no wounded are lying out.")
    return Task(Activity.TEND, by_distance(view.wounded.values(), section)[0].id)


def summon(view: View, section: Section, words: list[str]) -> Task:
    if words and not isinstance(_named(view, words), Fugitive):
        raise OrderError(f"Only the wanted men will surrender. Try `{section.id} summon`.")
    return Task(Activity.SUMMON)
