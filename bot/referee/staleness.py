"""Catches commands that were meant for a phase which has since resolved."""

from bot.referee.callers import Caller, RefusedError
from bot.store.records import Act, Game, Seat

READY = "/ready"
QUICK_REPEAT = 20
JUST_LATE = 15 * 60
"""Seconds after a missed deadline, and never more than a tenth of the time allowed."""


class ConfirmError(RefusedError):
    """The command was kept aside. Giving it again, or confirming it, applies it to the new phase."""

    def __init__(self, game: Game, phase: str) -> None:
        super().__init__(f"That phase has just resolved, and the game is now at {phase}.")
        self.game_id, self.step = game.id, game.step


def check_step(game: Game, caller: Caller) -> None:
    if caller.step is not None and caller.step != game.step:
        raise RefusedError("That was for an earlier phase, so nothing was changed. `/orders` opens the present one.")


def is_meant_for_last_phase(game: Game, seat: Seat, act: Act) -> bool:
    last = seat.last_act
    if game.step == 1:
        return False
    if last and last.step == game.step:
        # Having been asked, a player may go on drafting; but getting ready cannot be undone, so that asks for itself.
        return last.held and act.text == READY and last.text != READY
    overtaken = act.at < game.opened_at
    repeated = last is not None and last.text == act.text and act.at - last.at <= QUICK_REPEAT
    just_late = seat.late and act.at - game.opened_at <= min(JUST_LATE, (game.period or 0) / 10)
    return overtaken or repeated or just_late
