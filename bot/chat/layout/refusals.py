"""Says why a request failed."""

import logging
from math import ceil

from bot.chat.layout.drafts import confirmation, draft_changed, ending
from bot.chat.layout.parts import where
from bot.chat.posts import Action, Button, ButtonStyle, Post, Signal
from bot.chat.text import CONTENT_LIMIT, as_code, fitted, plain, plain_lines, shortened, with_commands
from bot.referee.callers import RefusedError
from bot.referee.lobby.opening import SideTakenError
from bot.referee.play.staleness import ConfirmError, DraftChangedError, UnreadError
from bot.referee.rate_limits import TooOftenError
from bot.referee.referee import BetweenBattlesError, NoGameHereError, WhichGameError
from bot.referee.votes.votes import SureError
from bot.store.errors import ClosedError, DiskFullError, LockedError
from bot.workers import OverBudgetError, StoppingError
from engine import EngineError, OrderError

log = logging.getLogger(__name__)

LABEL_LIMIT = 80
RESTARTING = "Maproom is restarting, so nothing was changed. Try again in a minute."
_FOR_THE_HOST: dict[type[Exception], str] = {
    DiskFullError: "Nothing was saved, because Maproom's disk is full.",
    LockedError: "Nothing was saved, because another program has locked Maproom's database. Try again in a minute.",
}
_UNKNOWN = "Something went wrong inside Maproom. `/orders` shows what is saved."


def refusal(error: Exception, typed: str = "") -> Post:
    """`typed` is handed back, so that it need not be typed again."""
    if isinstance(error, ConfirmError):
        return confirmation(error)
    if isinstance(error, DraftChangedError):
        return draft_changed(error)
    if isinstance(error, SureError):
        return ending(error)
    if isinstance(error, BetweenBattlesError):
        refit = Button("My refit", Signal(Action.REFIT, error.game_id, 0), ButtonStyle.PRIMARY)
        return Post("\n".join(_cause(error)), buttons=[refit])
    if isinstance(error, SideTakenError):
        ask = Button("Ask to join its team", Signal(Action.ENLIST, error.game_id, 0, error.side), ButtonStyle.PRIMARY)
        return Post("\n".join(_cause(error)), buttons=[ask])
    lines, buttons = _cause(error), _suggestions(error) if isinstance(error, UnreadError) else []
    if buttons:
        lines.append("Tap an order below to save it" + (", with the rest of what you sent." if ";" in typed else "."))
    if typed.strip() and isinstance(error, OrderError):
        lines.append("-# Nothing was saved, and your draft is as it was.")
    if typed.strip() and (not isinstance(error, OrderError) or ";" in typed):
        lines.append(f"You sent: {as_code(typed)}")
    return Post(fitted(lines, CONTENT_LIMIT), buttons=buttons)


def _suggestions(error: UnreadError) -> list[Button]:
    return [
        Button(
            shortened(line, LABEL_LIMIT), Signal(Action.CONFIRM, error.game_id, error.step, token), ButtonStyle.PRIMARY
        )
        for token, line in dict(zip(error.tokens, error.suggestions, strict=True)).items()
    ]


def _cause(error: Exception) -> list[str]:
    match error:
        case WhichGameError():
            games = [f"`game: {view.game_id}` {plain(view.scenario.title)} in {where(view)}" for view in error.games]
            advice = "Give the command again with its `game` option, or in the game's channel."
            return [f"{plain(str(error))} {advice}", *games]
        case NoGameHereError() if error.games:
            games = [f"**{plain(view.scenario.title)}** is in {where(view)}." for view in error.games]
            return ["❌ This channel has no game. Give that command where yours is.", *games]
        case TooOftenError():
            return [f"❌ {plain(str(error))} Try again <t:{ceil(error.again_at)}:R>."]
        case ClosedError() | StoppingError():
            return [f"❌ {RESTARTING}"]
        case OverBudgetError():
            return [f"❌ That {error}, which is more than one game may, so it was stopped."]
        case RefusedError():
            return [with_commands(line) for line in f"❌ {error}".splitlines()]
        case EngineError():
            return plain_lines(f"❌ {error}")
    log.error("A command failed", exc_info=error)
    return [f"❌ {_FOR_THE_HOST.get(type(error), _UNKNOWN)} Please tell whoever hosts the bot."]
