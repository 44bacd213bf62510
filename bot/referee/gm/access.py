"""Lets the GM and the assistants alone use the desk, and records what is done there."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from msgspec import structs

from bot.referee.authority import Power, require
from bot.referee.callers import Caller, RefusedError
from bot.referee.play.staleness import QUICK_REPEAT, token_of
from bot.referee.referee import Referee
from bot.referee.views import match_of, turn_of
from bot.store.desk import signature
from bot.store.records import Game, Status
from engine import Event, OrderError

RECORD = "the GM's record"
"""The phase of an event that records an act of the GM's."""
RESOLVE = "resolve"


async def game_of_gm(referee: Referee, caller: Caller) -> Game:
    """The game whose GM or assistant the caller is, to read."""
    game = await referee.find(structs.replace(caller, as_gm=True), Status.LOBBY, Status.PLAYING)
    _admit(game, caller, Power.SEE_ALL)
    game.actor_id = caller.user_id
    return game


@asynccontextmanager
async def changing(referee: Referee, caller: Caller, *statuses: Status, command: str = "") -> AsyncIterator[Game]:
    """The GM's game, to change. By default it must be under way. Name the `command` if its phase matters."""
    arrived, found = caller.arrived or referee.now(), await game_of_gm(referee, caller)
    async with referee.holding(structs.replace(caller, game_id=found.id), *(statuses or [Status.PLAYING])) as game:
        _admit(game, caller, Power.CHANGE_ALL)
        check_phase(game, caller)
        is_stale = bool(command) and caller.step is None and _is_meant_for_last_phase(game, command, arrived)
        game.umpire.last_step, game.umpire.last_command = game.step, token_of(command)
        if is_stale:
            await referee.commit(game)
            phase = match_of(game).phase
            raise RefusedError(
                f"The game has just moved to turn {phase.turn}, {phase.title}, so nothing was changed. "
                "If you mean that for this phase, give it again."
            )
        try:
            yield game
        except OrderError as error:
            raise RefusedError(f"{error}\nNothing was changed.") from None


def check_phase(game: Game, caller: Caller) -> None:
    if caller.step not in (None, game.step):
        raise RefusedError("That was for an earlier phase, so nothing was changed. `/gm view` opens the present one.")


def on_record(game: Game, *acts: str) -> list[Event]:
    """Events that only the umpires see until the game ends, signed by the one who is acting."""
    turn = turn_of(game)
    return [Event(turn, RECORD, f"🖋️ {signature(game.umpire.number)} {act}", ()) for act in acts]


def _is_meant_for_last_phase(game: Game, command: str, arrived: float) -> bool:
    """It was overtaken, or is a quick repeat, or another umpire has just moved on, or nobody has seen the phase."""
    since, umpire = arrived - game.clock.opened_at, game.umpire
    if game.step <= 1 or umpire.last_step == game.step or since > QUICK_REPEAT:
        return False
    by_another = any(each.last_step == game.step for each in (game.desk, *game.assistants))
    return since < 0 or by_another or command == RESOLVE or umpire.last_command == token_of(command)


def _admit(game: Game, caller: Caller, power: Power) -> None:
    if caller.user_id in game.umpires:
        require(game, caller, power)
        return
    if game.desk.assistant(caller.user_id):
        raise RefusedError("You are not an assistant until you accept. Press Assist, in the game's channel.")
    if caller.user_id == game.desk.invited:
        raise RefusedError(
            "You are not the GM until you accept. Press Be the GM, or give `/game appoint` your own name."
        )
    if game.gm_id is None:
        raise RefusedError(
            "Only a GM can do that, and this game has none. The sides can name one with `/game appoint`."
        )
    require(game, caller, power)
