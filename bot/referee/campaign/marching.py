"""Ends a refit, and begins the next battle."""

import logging
from collections.abc import Sequence

from bot.referee.callers import Caller, RefusedError
from bot.referee.campaign import shares
from bot.referee.clock import clocks
from bot.referee.gm import access
from bot.referee.lobby import starting
from bot.referee.referee import Referee
from bot.store.notices import Note, Notice, Topic
from bot.store.records import Game, Status
from bot.workers import StoppingError, pool
from engine import Event, Scenario
from engine.core.campaign import progress, refit
from engine.core.campaign.state import Campaign, Ruling

log = logging.getLogger(__name__)

STUCK = "The next battle could not be set up, so the campaign is paused. `/game start` tries again, and says why."


async def start(referee: Referee, game: Game, caller: Caller) -> None:
    """The GM may cut a refit short. A player may not, since the budgets are other people's."""
    if not (game.campaign and game.campaign.battle):
        raise RefusedError("The next battle has yet to be named, with `/campaign battle:`.")
    others = [seat for seat in game.awaited if seat.user_id != caller.user_id]
    if caller.user_id not in game.umpires and (others or game.desk.refitting or not game.seat_of(caller.user_id)):
        raise RefusedError(
            "The battle begins when everyone is ready, or at the deadline. `/campaign` shows who is not."
        )
    await _begin(referee, game)


async def commit_or_begin(referee: Referee, game: Game, notices: list[Notice]) -> None:
    """What was done is committed first, so that a battle which cannot be set up loses none of it."""
    await referee.commit(game, notices)
    if clocks.is_due(game, referee.now()):
        await begin_when_due(referee, game)


async def begin_when_due(referee: Referee, game: Game) -> None:
    try:
        await _begin(referee, game)
    except StoppingError:
        raise
    except Exception:
        log.exception("Game %d of a campaign cannot be set up", game.id)
        game = await referee.load(game.id)
        game.clock.paused = True
        await referee.commit(game, [Notice.of(game, Note(STUCK))])


async def close(referee: Referee, game: Game, result: str, acts: Sequence[Event] = ()) -> None:
    """End a campaign between its battles, which frees the channel and opens their records."""
    game.status, game.result, game.clock.deadline, game.clock.paused = Status.OVER, result, None, False
    game.is_sealed = False
    await referee.commit(game, [Notice(topic=Topic.CAMPAIGN, destination=game.channel_id)], acts)


def on_record(game: Game, rulings: list[Ruling]) -> list[Event]:
    """The organiser's naming of a battle is no act of a GM's."""
    return access.on_record(game, *(f"{ruling.text}." for ruling in rulings)) if game.gm_id else []


async def _begin(referee: Referee, game: Game) -> None:
    late = tuple(seat.user_id for seat in game.awaited if seat.user_id)
    game.campaign, scenario = await pool.run(_fitted_out, game)
    if scenario is None:
        await close(referee, game, "The campaign is over.")
        return
    game.scenario, game.desk.refitting, game.clock.paused = scenario, False, False
    names = ", ".join(f"{{{number}}}" for number in range(len(late)))
    notices = [Notice.of(game, Note(f"The usual refit was made for {names}.", late))] if late else []
    await starting.begin(referee, game, notices, roll_for_sides=False)


def _fitted_out(game: Game) -> tuple[Campaign, Scenario | None]:
    """Whoever is not ready gets the usual refit, as do the computer's forces."""
    campaign = game.campaign
    assert campaign
    for side in campaign.sides(game.scenario).values():
        for seat, berths in shares.holdings(game, campaign, side):
            if not (seat.ready and seat.user_id):
                refit.spend(campaign.forces, berths)
    return campaign, None if progress.end_if_spent(campaign) else progress.deployed(campaign, game.scenario)
