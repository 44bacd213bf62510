"""A finished game from beginning to end, with nothing hidden."""

from msgspec import Struct

from bot.referee.authority import Power, rule_for
from bot.referee.callers import Caller, RefusedError
from bot.referee.referee import Referee
from bot.store.history import Packed
from bot.store.records import Game, Status
from engine import Event, Scenario


class Chronicle(Struct, frozen=True):
    scenario: Scenario
    result: str
    secret: str
    chapters: list[Packed]
    """Each position, with the events that led to it. Rewound phases are left out."""
    picture: bytes | None = None

    @property
    def events(self) -> list[Event]:
        return [event for chapter in self.chapters for event in chapter.events]


async def chronicle_for(referee: Referee, caller: Caller) -> Chronicle:
    return await chronicle_of(referee, await referee.find(caller, Status.OVER))


async def chronicle_of(referee: Referee, game: Game) -> Chronicle:
    if game.is_sealed and game.result:
        raise RefusedError(
            "The report shows every secret, so it is made when the campaign ends. Export has your own log."
        )
    if not rule_for(game, Power.READ_RECORD):
        raise RefusedError("The report shows every side's secrets, so it is made only when a game has been played out.")
    chapters = [referee.store.history.packed_steps(game.id, steps) for steps in game.lineage]
    return Chronicle(game.scenario, game.result or "", game.secret, chapters, game.picture)
