"""The one door to the desk, and the record of what is done there."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from msgspec import structs

from bot.referee.callers import Caller, Power, RefusedError, require
from bot.referee.referee import Referee, expect
from bot.referee.sight import match_of
from bot.referee.staleness import check_step
from bot.store.records import Game, Status
from engine import Event

RECORD = "the GM's record"
"""The phase of an event that records an act of the GM's."""


async def glance(referee: Referee, caller: Caller, *statuses: Status) -> Game:
    """The game whose GM the caller is, to read."""
    game = await referee.find(structs.replace(caller, as_gm=True), Status.LOBBY, Status.PLAYING)
    _admit(game, caller)
    expect(game, *(statuses or Status))
    return game


@asynccontextmanager
async def sitting(referee: Referee, caller: Caller, *statuses: Status) -> AsyncIterator[Game]:
    """The same, to change. By default it must be under way."""
    found = await glance(referee, caller)
    async with referee.holding(structs.replace(caller, game_id=found.id), *(statuses or [Status.PLAYING])) as game:
        _admit(game, caller)
        check_step(game, caller)
        yield game


def on_record(game: Game, *acts: str) -> list[Event]:
    """Events that only the GM sees until the game ends."""
    turn = match_of(game).turn if game.snapshot else 0
    return [Event(turn, RECORD, f"🖋️ The GM {act}", ()) for act in acts]


def _admit(game: Game, caller: Caller) -> None:
    if game.gm_id is None:
        raise RefusedError(
            "Only a GM can do that, and this game has none. The sides can name one with `/game appoint`."
        )
    require(game, caller, Power.JUDGE)
