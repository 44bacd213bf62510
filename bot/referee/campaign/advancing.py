"""Takes a campaign on when a battle ends. The next lobby commits with the result, so that counts exactly once."""

import logging

from msgspec import structs

from bot.referee.campaign import shares
from bot.referee.clock import clocks
from bot.referee.referee import Referee
from bot.referee.views import match_of
from bot.store.desk import GM, Assistant, Desk
from bot.store.notices import Notice, Topic
from bot.store.records import Game, GameClock, Seat, Status
from bot.workers import StoppingError, pool
from engine import Scenario
from engine.core.campaign import progress
from engine.core.campaign.plan import sides_in
from engine.core.campaign.state import Campaign
from engine.core.computer.advice import REGULAR
from engine.core.dice import new_secret

log = logging.getLogger(__name__)


async def follow(referee: Referee, game: Game) -> list[Notice]:
    """Call it just before the commit that ends a game. Returns what is to be posted after its last report."""
    if game.campaign_id is None or game.status is not Status.OVER:
        return []
    campaign = referee.store.campaigns.load(game.campaign_id)
    try:
        campaign, game.seats = await pool.run(_concluded, game, campaign)
    except StoppingError:
        raise
    except Exception:
        # A game must always be able to end.
        log.exception("The forces of game %d cannot be counted, so it is left out of its campaign", game.id)
        progress.abandon(campaign, game.scenario, "Maproom could not count the survivors.", game.id)
    game.campaign, game.is_sealed = campaign, not campaign.result
    game.sequel = None if campaign.result else _sequel(game, campaign, referee.now())
    return [Notice(topic=Topic.CAMPAIGN, destination=game.channel_id)]


def _concluded(game: Game, campaign: Campaign) -> tuple[Campaign, list[Seat]]:
    match = match_of(game)
    shares.note_owners(game, campaign, match)
    if game.winners is None:
        progress.abandon(campaign, game.scenario, game.result or "", game.id)
    else:
        progress.conclude(campaign, match, game.result or "", game.winners, game.id)
    return campaign, game.seats


def _sequel(game: Game, campaign: Campaign, now: float) -> Game:
    clock = game.clock
    sequel = Game(
        channel_id=game.channel_id,
        guild_id=game.guild_id,
        organiser_id=game.organiser_id or next((seat.user_id for seat in game.seats if seat.user_id), 0),
        gm_id=game.gm_id,
        scenario=game.scenario,
        secret=new_secret(),
        clock=GameClock(time_limit=clock.time_limit, opened_at=now, lost_seen=clock.lost_seen, barrier=clock.barrier),
        has_seen_secrets=dict(game.has_seen_secrets),
        desk=_desk_after(game),
        seats=[_seat_after(seat) for seat in game.seats],
        campaign_id=game.campaign_id,
        campaign=campaign,
    )
    set_scene(sequel, campaign, campaign.battle.scenario if campaign.battle else game.scenario)
    latecomers = {seat.user_id for seat in game.seats if seat.is_latecomer}
    for seat in (seat for seat in sequel.seats if seat.user_id in latecomers):
        shares.welcome(sequel, campaign, seat)
    shares.ask_owners(sequel, campaign)
    # After a battle that was called off, nothing begins until everyone says so.
    if not (is_called_off := campaign.chapters[-1].verdict == "abandoned"):
        clocks.restart(sequel, now)
    seats = sequel.seats
    is_deserted = any(seat.autopilot for seat in seats) and not any(seat.is_present for seat in seats)
    sequel.clock.paused = is_deserted or (is_called_off and not sequel.is_waiting)
    return sequel


def _seat_after(seat: Seat) -> Seat:
    kept = ("side", "user_id", "join_id", "members", "missed", "autopilot", "offered_to", "level")
    return Seat(**{name: getattr(seat, name) for name in kept}, first_asked=dict.fromkeys(seat.first_asked, 0))


def _desk_after(game: Game) -> Desk:
    desk = game.desk
    return Desk(
        assistants=[
            Assistant(user_id=each.user_id, accepted=True, number=each.number, sides=each.sides)
            for each in game.assistants
        ],
        assistants_named=desk.assistants_named,
        reviewing=desk.reviewing,
        approves_quiet=desk.approves_quiet,
        commanded=desk.commanded,
        refitting=game.gm_id is not None,
    )


def set_scene(game: Game, campaign: Campaign, scenario: Scenario) -> None:
    """Move a lobby to another battle, whose sides may have other ids. The computer plays any that is new."""
    was, now = sides_in(campaign.plan, game.scenario), sides_in(campaign.plan, scenario)
    moved = {side: now[first] for first, side in was.items() if first in now}
    level = next((seat.level for seat in game.seats if seat.user_id is None and not seat.autopilot), REGULAR)
    game.scenario = progress.setting(campaign, scenario)
    game.seats = [structs.replace(seat, side=moved[seat.side]) for seat in game.seats if seat.side in moved]
    free = [side.id for side in game.scenario.sides if not (side.optional or game.seats_on(side.id))]
    game.seats += [Seat(side=side, user_id=None, join_id="", level=level) for side in free]
    # Whoever played a side that this battle lacks has still seen its secrets.
    game.has_seen_secrets = {user: moved.get(side, side) for user, side in game.has_seen_secrets.items()}
    game.votes = [vote for vote in game.votes if moved.get(vote.terms.side, GM) == (vote.terms.side or GM)]
    game.desk.commanded = [moved[side] for side in game.desk.commanded if side in moved]
    game.desk.later = [each for each in game.desk.later if moved.get(each.side, "") == each.side]
    asked = [each for each in game.desk.questions if each.side in moved]
    game.desk.questions = [structs.replace(each, side=moved[each.side]) for each in asked]
    for assistant in game.desk.assistants:
        assistant.sides = [moved[side] for side in assistant.sides if side in moved]
