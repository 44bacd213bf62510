"""A section's chance of drawing contact this turn, and of its fire from another square, from what the French know."""

import re
from collections import Counter
from functools import cache
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.core.pointing.atlas import Start
from engine.core.reports.prose import counted
from engine.games.hidden_enemy.display.atlas import standing_place
from engine.games.hidden_enemy.model.actions import Action, actions_on, end_of_turn_target, pace
from engine.games.hidden_enemy.model.activation_deck import COMMAND_RANGE, deck, escort_on_his_card, next_to_be_ordered
from engine.games.hidden_enemy.model.board import Board
from engine.games.hidden_enemy.model.chances import modifiers, throw_chance
from engine.games.hidden_enemy.model.combat import EFFECT, fire_dice, score_to_hit, shelter_of
from engine.games.hidden_enemy.model.marching import open_way
from engine.games.hidden_enemy.model.plan import Plan
from engine.games.hidden_enemy.model.units import Group, Section, gap
from engine.games.hidden_enemy.model.view import View
from engine.games.hidden_enemy.orders.names import names_of
from engine.geometry.routes import split_route
from engine.geometry.table import Point


class Forecast(NamedTuple):
    """A section's next turn."""

    route: list[Point]
    blocker: Group | None
    actions: list[Action]
    contact: float


def odds(view: View, plan: Plan, words: Words, start: Start | None = None) -> list[str] | None:
    """For `L1 fire at A from C4`. From where the section stands, the order's own effect says as much."""
    if not start or not (found := re.fullmatch(r"(?i)(.+?) (?:fires?|shoots?)(?: at| on)? (.+)", words.text)):
        return None
    own, enemy = map(names_of(view).one, found.groups())
    if own not in view.sections or enemy not in view.groups:
        raise OrderError("Name one of your sections, and then a group of the enemy.")
    section, group = replace(view.sections[own], at=standing_place(view, start.at)), view.groups[enemy]
    text = f"{section.name} at {group.name}, from {view.ground.describe(section.at)}: range {gap(section, group):.0f}″"
    if not view.ground.is_clear(section.at, group.at):
        return [f"{text}, and no line of sight."]
    if not (score := score_to_hit(section, group)):
        return [f"{text}, which is too far."]
    dice, shelter = fire_dice(section), shelter_of(view.ground, group)
    hits, (shock, casualty) = dice * (7 - score) / 6, EFFECT[shelter]
    results = f"{hits * (7 - casualty) / 6:.1f} casualties and {hits * (casualty - shock) / 6:.1f} shock"
    return [f"{text}, {counted(dice, 'die', 'dice')} on {score}+.", f"It is {shelter.value}: on average, {results}."]


def forecast(board: Board, section: Section) -> Forecast:
    route, blocker = open_way(board, section)
    actions = actions_on(board, section, route)
    return Forecast(route, blocker, actions, _contact_chance(board, section, route or [section.at], actions))


def _contact_chance(board: Board, section: Section, route: list[Point], actions: list[Action]) -> float:
    """Over every fall of the cards and every throw of its movement dice, with all others where they now stand."""
    by_voice, by_bugle = activation_chances(board, section.id)
    waiting = throw_chance(modifiers(board, section, section.at, idle=not end_of_turn_target(board, section)))
    chance = (1 - by_voice - by_bugle) * waiting
    dice = actions.count(Action.MOVE) + actions.count(Action.ASSAULT)
    for inches, ways in _throws(tuple(pace(section, face) for face in range(1, 7)), dice):
        terms = modifiers(board, section, split_route(route, inches)[0][-1], idle=not actions)
        acting = by_voice * throw_chance(terms) + (by_bugle and by_bugle * throw_chance({**terms, "bugle": 1}))
        chance += acting * ways / 6**dice
    return chance


@cache
def _throws(faces: tuple[int, ...], dice: int) -> tuple[tuple[int, int], ...]:
    """Each total, and the ways to throw it. There are two paces, and two dice at most."""
    return tuple(Counter(map(sum, product(faces, repeat=dice))).items())


def activation_chances(board: Board, unit: str) -> tuple[float, float]:
    """That the section acts without the bugle, and that it acts by the bugle."""
    escort = escort_on_his_card(board)
    cards = {each.id: len(each.leaders) - (each is board.escort) for each in board.sections.values()}
    known: dict[tuple[frozenset[str], bool], tuple[float, float]] = {}

    def draws(done: frozenset[str], has_card: bool) -> list[tuple[int, tuple[float, float]]]:
        """For the cards that could change anything: how many, and the chances once one has been drawn."""
        found = [(count, after(done | {each}, has_card)) for each, count in cards.items() if count and each not in done]
        if escort and has_card:
            ordered = next_to_be_ordered(board, escort, done)
            if ordered and ordered.id == unit and gap(ordered, escort) > COMMAND_RANGE:
                return [*found, (1, (0, 1))]
            found.append((1, after(done | {ordered.id} if ordered else done, False)))
        return found

    def after(done: frozenset[str], has_card: bool) -> tuple[float, float]:
        if unit in done:
            return 1, 0
        if (done, has_card) not in known:
            known[done, has_card] = _mean([*draws(done, has_card), (1, (0, 0))])
        return known[done, has_card]

    # The end card is not in the deck for the first draw, which may be an enemy's.
    first = draws(frozenset(), True)
    return _mean([*first, (len(deck(board)) - sum(count for count, _ in first), after(frozenset(), True))])


def _mean(draws: list[tuple[int, tuple[float, float]]]) -> tuple[float, float]:
    total, by_voice, by_bugle = 0, 0.0, 0.0
    for count, (voice, bugle) in draws:
        total, by_voice, by_bugle = total + count, by_voice + count * voice, by_bugle + count * bugle
    return (by_voice / total, by_bugle / total) if total else (0, 0)
