"""Opening a game, taking seats and starting."""

from bot.referee.callers import Caller, Power, RefusedError, may, require
from bot.referee.lobby import seating
from bot.referee.play.computing import Played
from bot.referee.play.publishing import publish
from bot.referee.rate_limits import room_for_game
from bot.referee.referee import Referee
from bot.referee.views import PlayerView, view_of
from bot.referee.votes import votes
from bot.store.desk import GM
from bot.store.records import ANYONE, Game, GameClock, Notice, Proposal, Seat, Status, Terms, TimeLimit, Topic
from bot.workers import pool
from engine import Event, Match, Scenario
from engine.core.dice import Dice, new_secret
from engine.core.registry import rules_for
from engine.core.reports.prose import listed
from engine.core.umpire import Umpire


async def open_game(
    referee: Referee,
    caller: Caller,
    scenario: Scenario,
    time_limit: TimeLimit,
    gm_id: int | None = None,
    *,
    secret: str | None = None,
    picture: bytes | None = None,
) -> int:
    """Returns the game's number. Only the command line ever gives a `secret`."""
    if gm_id and caller.guild_id is None:
        raise RefusedError("A game in a DM cannot have a GM.")
    async with referee.lock(caller.channel_id), room_for_game(referee, caller):
        latest = await referee.store.games.latest_in(caller.channel_id)
        if latest and (await referee.load(latest)).status is not Status.OVER:
            raise RefusedError("This channel already has a game. Use another channel, or end it with `/game end`.")
        game = Game(
            channel_id=caller.channel_id,
            guild_id=caller.guild_id,
            organiser_id=caller.user_id,
            gm_id=gm_id,
            scenario=scenario,
            secret=secret or new_secret(),
            clock=GameClock(time_limit=time_limit),
            picture=picture,
        )
        await referee.commit(game, [Notice(topic=Topic.LOBBY, destination=game.channel_id)])
    return game.id


async def join(referee: Referee, caller: Caller, side_name: str) -> tuple[PlayerView, bool]:
    """Take a free or offered seat, or else ask that side to be let in. Returns whether the caller is now seated."""
    async with referee.holding(caller, Status.LOBBY, Status.PLAYING) as game:
        side, user_id = game.scenario.side(side_name), caller.user_id
        seating.check_newcomer(game, user_id, side.id)
        seats = game.seats_on(side.id)
        people = [seat for seat in seats if seat.user_id]
        offers = [seat for wanted in (user_id, ANYONE) for seat in seats if seat.offered_to == wanted]
        if offers:
            await referee.commit(game, seating.take_seat(game, user_id, side.id, referee.now(), offers[0]))
        elif seats and not people and (game.status is Status.PLAYING or user_id != game.organiser_id):
            raise RefusedError(f"{side.name} is taken by the computer.")
        elif game.status is Status.LOBBY and len(people) < max(1, len(side.seats)):
            seating.sit_in_lobby(game, user_id, side.id, str(caller.request_id))
            await referee.commit(game, [Notice(topic=Topic.SEATS, destination=game.channel_id)])
        elif caller.step is not None:
            raise RefusedError(f"{side.name} is taken. To ask to join its team, give `/game join`.")
        else:
            await votes.put(referee, game, caller, Terms(Proposal.ADMIT, side=side.id, newcomer=user_id))
        seat = game.seat_of(user_id)
        return view_of(game, None), seat is not None and seat.side == side.id


async def seat_computer(referee: Referee, caller: Caller, side_name: str) -> PlayerView:
    async with referee.holding(caller, Status.LOBBY) as game:
        require(game, caller, Power.SET_UP)
        side = game.scenario.side(side_name)
        if any(seat.side == side.id and seat.user_id != caller.user_id for seat in game.seats):
            raise RefusedError(f"{side.name} is taken.")
        seat = Seat(side=side.id, user_id=None, join_id=str(caller.request_id))
        game.seats = [*(each for each in game.seats if each.side != side.id), seat]
        return await _announce_seats(referee, game)


async def start(referee: Referee, caller: Caller, *, roll_for_sides: bool = False) -> None:
    async with referee.holding(caller, Status.LOBBY) as game:
        _check_starter(game, caller)
        if free := [side.name for side in game.scenario.sides if all(seat.side != side.id for seat in game.seats)]:
            raise RefusedError(f"Nobody plays {listed(free)} yet. Wait for a player, or use `/game computer`.")
        dice = Dice(game.secret, tuple(seat.join_id for seat in game.seats))
        rolls = _roll_for_sides(game, dice) if roll_for_sides else []
        played = await pool.run(_set_up, game.scenario, dice)
        for side in game.scenario.sides:
            # The first seat keeps whatever the scenario lists for seats that nobody took.
            for seat, units in zip(game.seats_on(side.id)[1:], side.seats[1:], strict=False):
                seat.units = frozenset(units)
        game.has_seen_secrets |= {seat.user_id: seat.side for seat in game.seats if seat.user_id}
        # Those who joined after a GM was asked have not agreed to one.
        game.status, game.desk.invited = Status.PLAYING, None
        await publish(referee, game, played.match(), [*rolls, *played.events])


def _set_up(scenario: Scenario, dice: Dice) -> Played:
    return Played.of(Match.start(scenario, dice=dice))


def _check_starter(game: Game, caller: Caller) -> None:
    if rules_for(game.scenario.game).needs_gm:
        if game.gm_id and not may(game, caller, Power.JUDGE):
            raise RefusedError("The GM starts this game, once it is set up.")
        if not game.gm_id and GM in game.has_seen_secrets.values():
            raise RefusedError("This game needs a GM, and its own has gone. `/game appoint` names another.")
    require(game, caller, Power.SET_UP)


def _roll_for_sides(game: Game, dice: Dice) -> list[Event]:
    """Each player throws two dice, again if any tie, and the highest takes the scenario's first side."""
    sides = game.scenario.sides
    if len(sides) < 2 or len(game.seats) != len(sides):
        raise RefusedError("A roll for sides needs two or more sides, with one player on each.")
    umpire, totals = Umpire(dice, 0, "sides"), [0] * len(sides)
    while len(set(totals)) < len(totals):
        totals = [sum(umpire.roll("roll for sides", seat.side, 2)) for seat in game.seats]
    results = []
    for side, (total, seat) in zip(
        sides, sorted(zip(totals, game.seats, strict=True), key=lambda pair: -pair[0]), strict=True
    ):
        results.append(f"whoever joined as {game.scenario.side(seat.side).name} throws {total} and plays {side.name}")
        seat.side = side.id
    umpire.announce(f"The roll for sides: {'; '.join(results)}.", headline=True)
    return umpire.close()


async def _announce_seats(referee: Referee, game: Game) -> PlayerView:
    await referee.commit(game, [Notice(topic=Topic.SEATS, destination=game.channel_id)])
    return view_of(game, None)
