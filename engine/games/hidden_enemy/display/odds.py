"""A section's chance of drawing contact this turn, from what the French know."""

from collections import Counter
from functools import cache
from itertools import product

from engine.games.hidden_enemy.model.actions import Action, actions_of, end_of_turn_target, pace
from engine.games.hidden_enemy.model.activation_deck import COMMAND_RANGE, deck, escort_on_his_card, next_to_be_ordered
from engine.games.hidden_enemy.model.board import Board
from engine.games.hidden_enemy.model.chances import modifiers, throw_chance
from engine.games.hidden_enemy.model.marching import route_of
from engine.games.hidden_enemy.model.units import Section, gap
from engine.geometry.routes import split_route


def contact_chance(board: Board, section: Section) -> float:
    """Over every fall of the cards and every throw of its movement dice, with all others where they now stand."""
    by_voice, by_bugle = activation_chances(board, section.id)
    waiting = throw_chance(modifiers(board, section, section.at, idle=not end_of_turn_target(board, section)))
    chance = (1 - by_voice - by_bugle) * waiting
    actions, route = actions_of(board, section), route_of(board, section) or [section.at]
    dice = actions.count(Action.MOVE) + actions.count(Action.ASSAULT)
    throws = Counter(sum(pace(section, face) for face in faces) for faces in product(range(1, 7), repeat=dice))
    for inches, ways in throws.items():
        terms = modifiers(board, section, split_route(route, inches)[0][-1], idle=not actions)
        acting = by_voice * throw_chance(terms) + by_bugle * throw_chance({**terms, "bugle": 1})
        chance += acting * ways / throws.total()
    return chance


def activation_chances(board: Board, unit: str) -> tuple[float, float]:
    """That the section acts without the bugle, and that it acts by the bugle."""
    escort = escort_on_his_card(board)
    cards = {each.id: len(each.leaders) - (each is board.escort) for each in board.sections.values()}

    def draws(done: frozenset[str], has_card: bool) -> list[tuple[int, tuple[float, float]]]:
        """For the cards that could change anything: how many, and the chances once one has been drawn."""
        found = [(count, after(done | {each}, has_card)) for each, count in cards.items() if count and each not in done]
        if escort and has_card:
            ordered = next_to_be_ordered(board, escort, done)
            if ordered and ordered.id == unit and gap(ordered, escort) > COMMAND_RANGE:
                return [*found, (1, (0, 1))]
            found.append((1, after(done | {ordered.id} if ordered else done, False)))
        return found

    @cache
    def after(done: frozenset[str], has_card: bool) -> tuple[float, float]:
        return (1, 0) if unit in done else _mean([*draws(done, has_card), (1, (0, 0))])

    # The end card is not in the deck for the first draw, which may be an enemy's.
    first = draws(frozenset(), True)
    return _mean([*first, (len(deck(board)) - sum(count for count, _ in first), after(frozenset(), True))])


def _mean(draws: list[tuple[int, tuple[float, float]]]) -> tuple[float, float]:
    total = sum(count for count, _ in draws) or 1
    by_voice, by_bugle = (sum(count * chances[way] for count, chances in draws) / total for way in (0, 1))
    return by_voice, by_bugle
