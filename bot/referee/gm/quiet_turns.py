"""A turn that leaves nothing to judge can approve itself.

It is held like any other, for about as long as the umpires take, so that its speed does not tell the players that
nothing has happened anywhere.
"""

from random import SystemRandom

from bot.referee.clock.clocks import time_to_react
from bot.referee.clock.deadlines import HOUR
from bot.store.desk import Review
from bot.store.records import Game
from engine import Match
from engine.core.reports.facts import Attack, Loss

TIMES_KEPT = 8


def is_quiet(game: Game, review: Review) -> bool:
    """No matter to judge, open question, die, attack, loss or end of the game."""
    match = Match.load(review.result)
    is_fight = any(isinstance(fact, Attack | Loss) for event in review.events for fact in event.facts)
    has_dice = any(event.rolls for event in review.events)
    return not (game.desk.questions or match.outcome or is_fight or has_dice or match.overview().matters())


def pause_before_approval(game: Game) -> float:
    """Near to one of the latest reviews' times. Before there are any, it is up to an hour."""
    random, longest = SystemRandom(), time_to_react(game.clock.time_limit)
    if game.desk.review_times:
        return min(longest, random.choice(game.desk.review_times)) * random.uniform(0.75, 1.25)
    return min(longest, HOUR) * random.uniform(0.1, 1)


def note_approval(game: Game, review: Review, now: float) -> None:
    if review.held_at is not None:
        game.desk.review_times = [*game.desk.review_times, now - review.held_at][-TIMES_KEPT:]
