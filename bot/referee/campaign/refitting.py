"""What a player does between battles: spending, giving and getting ready."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from msgspec import structs

from bot.referee.callers import Caller, RefusedError
from bot.referee.campaign import marching, shares
from bot.referee.campaign.views import token_for
from bot.referee.lobby import seating
from bot.referee.referee import Referee
from bot.store.notices import Note, Notice, Shortcut
from bot.store.records import Game, Seat, Status
from bot.workers import pool
from engine.core.campaign import edits, refit
from engine.core.campaign.roster_edits import berths_named
from engine.core.campaign.state import Berth, Campaign
from engine.core.reports.prose import listed

Change = Callable[[Game, Campaign, list[Berth], str], None]


@asynccontextmanager
async def between_battles(referee: Referee, caller: Caller) -> AsyncIterator[tuple[Game, Campaign]]:
    found = await referee.find(caller, Status.LOBBY)
    async with referee.holding(structs.replace(caller, game_id=found.id), *Status) as game:
        if not (game.is_refit and game.campaign):
            raise RefusedError("That is done between a campaign's battles, so nothing was changed. Try `/campaign`.")
        yield game, game.campaign


async def buy(referee: Referee, caller: Caller, token: str) -> None:
    await _spend(referee, caller, _buy, token)


async def take_back(referee: Referee, caller: Caller) -> None:
    await _spend(referee, caller, _take_back)


async def give_rest(referee: Referee, caller: Caller, key: str) -> None:
    """To the player of the member with this key."""
    await _spend(referee, caller, _give_rest, key)


async def usual(referee: Referee, caller: Caller) -> None:
    """Spend what is left as the deadline would, and get ready."""
    await _spend(referee, caller, _usual, ready=True)


async def set_ready(referee: Referee, caller: Caller, *, ready: bool) -> None:
    """What is not spent is saved."""
    async with between_battles(referee, caller) as (game, _):
        if caller.user_id in game.umpires and not game.seat_of(caller.user_id):
            game.desk.refitting = not ready
            await marching.commit_or_begin(referee, game, [])
        else:
            await _save(referee, game, _seat(game, caller), caller, ready=ready)


async def assign(referee: Referee, caller: Caller, user_id: int, text: str) -> str:
    """A player may hand over their own members, or those of an empty seat, and the GM anyone's."""
    async with between_battles(referee, caller) as (game, campaign):
        taker, is_gm = game.seat_of(user_id), caller.user_id in game.umpires
        if not (taker and (force := campaign.force_on(game.scenario, taker.side))):
            raise RefusedError("That person has no seat on a side whose force lasts.")
        if not is_gm and _seat(game, caller).side != taker.side:
            raise RefusedError("Units can be given only to a player on your own side.")
        named = (berths_named(campaign, name, [force])[force] for name in text.split(",")[:50])
        members = {berth.member.key: berth.member.name for berths in named for berth in berths}
        for seat, berths in shares.holdings(game, campaign, taker.side):
            is_theirs = seat.user_id not in (None, caller.user_id, user_id)
            if is_theirs and not is_gm and any(berth.member.key in members for berth in berths):
                raise RefusedError("Only its own player or the GM can hand a unit over.")
        shares.give(game, taker, set(members))
        shares.ask_owners(game, campaign)
        taker.ready = False
        done = edits.record(campaign, [(f"gave {listed(members.values())} to a player", force)] if is_gm else [])
        note = Note(f"{{0}} has given {{1}} units of {campaign.rosters[force].name}.", (caller.user_id, user_id))
        await referee.commit(game, [Notice.of(game, note)], marching.on_record(game, done))
        return listed(members.values())


def _seat(game: Game, caller: Caller) -> Seat:
    if not (seat := game.seat_of(caller.user_id)):
        raise RefusedError("You have no seat in this campaign. `/game join` asks for one.")
    return seat


async def _spend(referee: Referee, caller: Caller, change: Change, given: str = "", *, ready: bool = False) -> None:
    async with between_battles(referee, caller) as (game, campaign):
        seat = _seat(game, caller)
        if not shares.berths_of(game, campaign, seat):
            raise RefusedError("You have no unit of your own to refit. A teammate can give you one: `/game assign`.")
        game.campaign = await pool.run(_changed, game, caller, change, given)
        await _save(referee, game, seat, caller, ready=ready or (seat.ready and change is _give_rest))


def _changed(game: Game, caller: Caller, change: Change, given: str) -> Campaign:
    assert game.campaign
    change(game, game.campaign, shares.berths_of(game, game.campaign, _seat(game, caller)), given)
    return game.campaign


async def _save(referee: Referee, game: Game, seat: Seat, caller: Caller, *, ready: bool) -> None:
    """As a join does in a first lobby, the tap goes into the dice."""
    notices, was_awaited = seating.come_back(game, seat, referee.now()), seat.is_awaited
    seat.ready, seat.join_id = ready, str(caller.request_id or seat.join_id)
    game.desk.refitting = not ready if seat is game.gm_seat else game.desk.refitting
    if was_awaited and not game.awaited and game.is_waiting:
        notices.append(_call_to_lead(game))
    await marching.commit_or_begin(referee, game, notices)


def _call_to_lead(game: Game) -> Notice:
    leader = game.gm_id or game.organiser_id
    task = "press Ready" if game.campaign and game.campaign.battle else "name the next battle"
    note = Note(f"The players are ready. {{0}}, please {task}.", (leader,), (leader,), shortcut=Shortcut.CAMPAIGN)
    return Notice.of(game, note)


def _buy(game: Game, campaign: Campaign, berths: list[Berth], token: str) -> None:
    for berth in berths:
        for work in refit.offers(campaign.forces, berth):
            if token_for(berth, work) == token:
                return refit.buy(campaign.forces, berths, berth, work)
    raise RefusedError("That has been done already, or is no longer on offer, so nothing was spent.")


def _take_back(game: Game, campaign: Campaign, berths: list[Berth], _: str) -> None:
    refit.take_back(berths)


def _usual(game: Game, campaign: Campaign, berths: list[Berth], _: str) -> None:
    refit.spend(campaign.forces, berths)


def _give_rest(game: Game, campaign: Campaign, berths: list[Berth], key: str) -> None:
    roster = next(each for each in campaign.rosters.values() if any(berth is berths[0] for berth in each.berths))
    if not (takers := [berth for berth in roster.berths if berth.member.key == key and berth not in berths]):
        raise RefusedError("That unit is no teammate's, so nothing was given.")
    refit.pay(takers, amount := refit.funds(berths))
    refit.pay(berths, -amount)
