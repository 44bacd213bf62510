"""Gives a side the chance to order again after an edit, and tells nobody else whether it lost any orders.

All that others can notice depends on who could see the edit, and never on anyone's draft.
"""

from collections.abc import Collection

from bot.referee.callers import RefusedError
from bot.referee.clock import clocks
from bot.store.desk import ORDERS, Review
from bot.store.records import Game
from engine.core.reports.changes import Ruling
from engine.core.reports.prose import listed


def after_edit(game: Game, ruling: Ruling, seen_by: Collection[str], now: float) -> None:
    """An edit that the channel sees asks everyone again. Any other asks, in private, the sides that could see it."""
    game.desk.spoiled = sorted({*game.desk.spoiled, *ruling.spoiled})
    if any(event.audience is None for event in ruling.events):
        for seat in game.seats:
            seat.ready = seat.rechecking = False
        clocks.allow_reordering(game.clock, now)
        return
    for seat in game.seats:
        if seat.side in seen_by and seat.asked and seat.is_present:
            seat.rechecking, game.clock.recheck_announced, game.clock.edited_at = True, False, now


def check_resolve(game: Game) -> None:
    waiting = {seat.side for seat in (*game.awaited, *game.rechecking)}
    if names := _names(game, waiting.intersection(game.desk.spoiled)):
        raise RefusedError(
            f"Your edit dropped orders of {names}, and its players have not got ready since. Wait for them, or "
            "decide for them with `/gm order` and `ready: True`."
        )


def check_approval(game: Game, review: Review) -> None:
    present = {seat.side for seat in game.seats if seat.is_present}
    decided = {each.side for each in review.amendments if each.change in ORDERS}
    if names := _names(game, present.intersection(review.spoiled) - decided):
        raise RefusedError(
            f"Your edits dropped orders of {names}. Send back lets its players order again. Or decide for them: "
            "pick that side on the desk, and press Amend orders."
        )


def _names(game: Game, sides: Collection[str]) -> str:
    return listed(side.name for side in game.scenario.sides if side.id in sides)
