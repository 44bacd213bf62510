"""Catches commands that were meant for a phase which has since resolved."""

import hashlib

from bot.referee.callers import Caller, RefusedError
from bot.referee.clock.deadlines import DAY
from bot.store.records import Act, Game, Seat
from engine import OrderError

READY = "/ready"
QUICK_REPEAT = 20
JUST_LATE = 15 * 60
"""Seconds after a missed deadline, and never more than a tenth of the time allowed."""
MOST_HELD = 15


class ConfirmError(RefusedError):
    """The command was kept aside. Giving it again, or confirming it, applies it to the new phase."""

    def __init__(self, game: Game, phase: str, text: str) -> None:
        super().__init__(f"That phase has just resolved, and the game is now at {phase}.")
        self.game_id, self.step, self.text, self.token = game.id, game.step, text, token_of(text)


class DraftChangedError(RefusedError):
    """The editor's text was kept aside, because it would have deleted orders that its writer had not seen."""

    def __init__(self, game: Game, text: str, draft: str) -> None:
        super().__init__("Your draft has changed since you opened the editor, so nothing was saved.")
        self.game_id, self.step, self.text, self.draft = game.id, game.step, text, draft


class UnreadError(OrderError):
    """An order was refused. What it may have meant is kept aside, for a button to save."""

    def __init__(self, game: Game, error: OrderError, texts: list[str]) -> None:
        super().__init__(str(error), error.suggestions)
        self.game_id, self.step, self.tokens = game.id, game.step, list(map(token_of, texts))


def token_of(text: str) -> str:
    """Ties a question's button to the command that it asks about."""
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def check_step(game: Game, caller: Caller) -> None:
    if caller.step is not None and caller.step != game.step:
        raise RefusedError("That was for an earlier phase, so nothing was changed. `/orders` opens the present one.")


def is_meant_for_last_phase(game: Game, seat: Seat, act: Act) -> bool:
    last = seat.last_act
    if game.step == 1 or act.text in seat.held or (last and last.step == game.step):
        return False
    # Having been asked once, a player may go on drafting. Getting ready cannot be undone, so that asks for itself.
    if seat.held and act.text != READY:
        return False
    overtaken = act.at < game.clock.opened_at
    repeated = last is not None and act.text in (last.text, READY) and act.at - last.at <= QUICK_REPEAT
    just_late = seat.late and act.at - game.clock.opened_at <= min(
        JUST_LATE, (game.clock.time_limit.seconds or DAY) / 10
    )
    return overtaken or repeated or just_late
