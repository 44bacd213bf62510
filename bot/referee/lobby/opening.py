"""Opening a game, taking seats and starting."""

from collections.abc import Mapping, Sequence

from bot.referee.authority import Power, require, using
from bot.referee.callers import Caller, RefusedError
from bot.referee.campaign import marching
from bot.referee.club.stakes import basis_of, is_met
from bot.referee.forces import owners
from bot.referee.gm import appointment, opposition
from bot.referee.lobby import seating, starting
from bot.referee.rate_limits import room_for_game
from bot.referee.referee import Referee
from bot.referee.views import PlayerView, view_of
from bot.referee.votes import votes
from bot.store.notices import Notice, Topic
from bot.store.records import ANYONE, Game, GameClock, Proposal, Seat, Stakes, Status, Terms, TimeLimit
from engine import Scenario
from engine.core.campaign.state import Campaign
from engine.core.computer.advice import REGULAR, level_named
from engine.core.dice import new_secret
from engine.core.registry import rules_for
from engine.core.scenario.schema import Side


class ChannelTakenError(RefusedError):
    def __init__(self) -> None:
        super().__init__(
            "This channel already has a game. Use another channel or a thread, or end it with `/game end`."
        )


class SideTakenError(RefusedError):
    """A Join button may be pressed just after someone else's, so it does not ask to join their team."""

    def __init__(self, game_id: int, side: Side) -> None:
        super().__init__(f"{side.name} is taken. To ask to join its team, give `/game join`.")
        self.game_id, self.side = game_id, side.id


async def open_game(
    referee: Referee,
    caller: Caller,
    scenario: Scenario,
    time_limit: TimeLimit,
    gm_id: int | None = None,
    *,
    secret: str | None = None,
    picture: bytes | None = None,
    seats: Mapping[str, int | None] | None = None,
    levels: Mapping[str, str] | None = None,
    notices: Sequence[Notice] = (),
    stakes: Stakes | None = None,
    campaign: Campaign | None = None,
) -> int:
    """Returns the game's number. A GM other than the caller is invited. Only the command line ever gives a `secret`.

    `seats` gives sides to the caller, and with None to the computer, at its `levels`.
    If nobody else is needed, the game starts.
    """
    if gm_id and caller.guild_id is None:
        raise RefusedError("A game in a DM cannot have a GM.")
    levels = {side: level_named(level) for side, level in (levels or {}).items() if seats and seats[side] is None}
    async with referee.lock(caller.channel_id), room_for_game(referee, caller):
        latest = await referee.store.games.latest_in(caller.channel_id)
        if latest and (await referee.load(latest)).status is not Status.OVER:
            raise ChannelTakenError
        game = Game(
            channel_id=caller.channel_id,
            guild_id=caller.guild_id,
            organiser_id=caller.user_id,
            gm_id=gm_id if gm_id == caller.user_id else None,
            scenario=scenario,
            secret=secret or new_secret(),
            clock=GameClock(time_limit=time_limit),
            picture=picture,
            campaign=campaign,
            seats=[
                Seat(side=side, user_id=user, join_id=str(caller.request_id), level=levels.get(side, REGULAR))
                for side, user in (seats or {}).items()
            ],
        )
        if stakes:
            game.stakes, stakes.basis = stakes, basis_of(game)
        invitations = [appointment.invite(game, gm_id)] if gm_id and not game.gm_id else []
        lobby = [*invitations, Notice(topic=Topic.LOBBY, destination=game.channel_id), *notices]
        is_full = all(side.optional or game.seats_on(side.id) for side in scenario.sides)
        if not is_full or notices or gm_id or rules_for(scenario.game).needs_gm:
            await referee.commit(game, lobby)
        else:
            await starting.begin(referee, game, lobby, roll_for_sides=False)
    return game.id


async def join(referee: Referee, caller: Caller, side_name: str) -> tuple[PlayerView, bool]:
    """Take a free or offered seat, or else ask that side to be let in. Returns whether the caller is now seated."""
    async with using(referee, caller, Power.JOIN) as game:
        side, user_id = game.scenario.side(side_name), caller.user_id
        if user_id == game.gm_id:
            await referee.commit(game, opposition.sit(game, side.id, str(caller.request_id), referee.now()))
            return view_of(game, None), True
        seating.check_newcomer(game, user_id, side.id)
        check_challenged(game, user_id)
        seats = game.seats_on(side.id)
        people = [seat for seat in seats if seat.user_id]
        offers = [seat for wanted in (user_id, ANYONE) for seat in seats if seat.offered_to == wanted]
        if offers:
            await referee.commit(game, seating.take_seat(game, user_id, side.id, referee.now(), offers[0]))
        elif side.id in game.desk.commanded or game.gm_seat in seats:
            raise RefusedError(f"{side.name} is played by the GM.")
        elif not (seats or game.is_gathering):
            raise RefusedError(f"{side.name} has no part in this campaign.")
        elif seats and not people and not (game.is_gathering and user_id == game.organiser_id):
            raise RefusedError(f"{side.name} is taken by the computer.")
        elif game.is_gathering and (len(people) < max(1, len(side.seats)) or owners.has_units(game, user_id, side.id)):
            seating.sit_in_lobby(game, user_id, side.id, str(caller.request_id))
            if is_met(game):
                await starting.begin(referee, game, roll_for_sides=False)
            else:
                await referee.commit(game, [Notice(topic=Topic.SEATS, destination=game.channel_id)])
        elif caller.step is not None:
            raise SideTakenError(game.id, side)
        else:
            await votes.put(referee, game, caller, Terms(Proposal.ADMIT, side=side.id, newcomer=user_id))
        seat = game.seat_of(user_id)
        return view_of(game, None), seat is not None and seat.side == side.id


def check_challenged(game: Game, user_id: int) -> None:
    """A challenge to one person is kept for them until they are seated."""
    kept_for = game.stakes.challenged if game.status is Status.LOBBY else None
    if kept_for and not game.seat_of(kept_for) and user_id not in (kept_for, game.organiser_id):
        raise RefusedError("That challenge is to someone else. `/challenge` posts one of your own.")


async def seat_computer(referee: Referee, caller: Caller, side_name: str, level: str = REGULAR) -> PlayerView:
    """Give it a side, or change its level there."""
    async with using(referee, caller, Power.SET_UP) as game:
        side = game.scenario.side(side_name)
        if any(seat.side == side.id and seat.user_id not in (None, caller.user_id) for seat in game.seats):
            raise RefusedError(f"{side.name} is taken.")
        if any(seat.user_id for seat in game.seats_on(side.id)):
            owners.disown(game, caller.user_id)
        seat = Seat(side=side.id, user_id=None, join_id=str(caller.request_id), level=level_named(level))
        game.seats = [*(each for each in game.seats if each.side != side.id), seat]
        await referee.commit(game, [Notice(topic=Topic.SEATS, destination=game.channel_id)])
        return view_of(game, None)


async def start(referee: Referee, caller: Caller, *, roll_for_sides: bool = False) -> bool:
    """Returns whether it started. A roll may take a player's side from them, so it waits for their consent."""
    async with referee.holding(caller, Status.LOBBY) as game:
        if rules_for(game.scenario.game).needs_gm and game.gm_id and caller.user_id not in game.umpires:
            raise RefusedError("The GM starts this game, once it is set up.")
        if roll_for_sides:
            return await votes.put(referee, game, caller, Terms(Proposal.ROLL_FOR_SIDES))
        if game.is_refit:
            await marching.start(referee, game, caller)
            return True
        require(game, caller, Power.SET_UP)
        starting.check(game, roll_for_sides=False)
        await starting.begin(referee, game, roll_for_sides=False)
        return True
