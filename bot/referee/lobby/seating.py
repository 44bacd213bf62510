"""Who sits where once a game has begun: teams, substitutes, leaving and coming back."""

from bot.referee.callers import Caller, Power, RefusedError, require
from bot.referee.clock import clocks
from bot.referee.referee import Referee
from bot.referee.views import PlayerView, view_of
from bot.store.desk import GM
from bot.store.records import ANYONE, Game, Note, Notice, Seat, Status, Terms, Topic
from bot.workers import pool
from engine.core.reports.prose import counted

LARGEST_TEAM = 8


def seat_of(game: Game, caller: Caller) -> Seat:
    require(game, caller, Power.COMMAND)
    return next(seat for seat in game.seats if seat.user_id == caller.user_id)


def check_newcomer(game: Game, user_id: int, side: str) -> None:
    if user_id == game.gm_id:
        raise RefusedError("The GM holds no seat.")
    if game.secrets_seen_by(user_id) == GM:
        raise RefusedError("Whoever has been this game's GM cannot play in it.")
    if game.secrets_seen_by(user_id) not in (None, side):
        raise RefusedError("Whoever has seen one side's secrets cannot sit on another side.")
    if (seat := game.seat_of(user_id)) and (seat.side == side or game.status is Status.PLAYING):
        raise RefusedError(f"That player is already on {game.scenario.side(seat.side).name}.")


def sit_in_lobby(game: Game, user_id: int, side: str, join_id: str) -> None:
    """It gives up the user's old seat, and takes the side from the computer."""
    _check_room(game, side)
    kept = [seat for seat in game.seats if seat.user_id != user_id and (seat.user_id or seat.side != side)]
    game.seats = [*kept, Seat(side=side, user_id=user_id, join_id=join_id)]


def come_back(game: Game, seat: Seat, now: float) -> list[Notice]:
    """Any act of a player's shows that they are here."""
    seat.missed = 0
    if not seat.autopilot:
        return []
    game.clock.paused &= any(other.is_present for other in game.seats)
    seat.autopilot = False
    for each in game.seats_on(seat.side):
        each.offered_to = None
    clocks.refresh(game, now)
    return [Notice.of(game, Note("{0} is back.", (seat.user_id or 0,), shows_clock=True))]


def take_seat(game: Game, user_id: int, side: str, now: float, old: Seat | None = None) -> list[Notice]:
    """Seat a newcomer in a game under way, in place of `old` or as one more of the team."""
    check_newcomer(game, user_id, side)
    if not old:
        _check_room(game, side)
    game.clock.paused &= any(other.is_present for other in game.seats)
    # Going out and coming in again must buy no time.
    if old and not game.secrets_seen_by(user_id):
        clocks.refresh(game, now)
    team = game.seats_on(side)
    away_used = old.away_used if old else max(each.away_used for each in team)
    seat = Seat(side=side, user_id=user_id, join_id="", asked=team[0].asked, away_used=away_used)
    if old:
        seat.units = old.units
        for vote in game.votes:
            vote.agreed = [other for other in vote.agreed if other != side]
    game.seats = [seat if each is old else each for each in game.seats] if old else [*game.seats, seat]
    game.has_seen_secrets[user_id] = side
    note = Note(f"{{0}} now plays {game.scenario.side(side).name}.", (user_id,), shows_clock=True)
    return [Notice.of(game, note), Notice(topic=Topic.BRIEFING, destination=user_id, side=side)]


def seat_to_replace(game: Game, terms: Terms) -> Seat:
    for seat in game.seats_on(terms.side) if terms.side else game.seats:
        if seat.user_id == terms.leaver:
            return seat
    raise RefusedError("That player has no seat in this game.")


def offer_seat(game: Game, seat: Seat, newcomer: int | None) -> Notice:
    """Nobody is seated unasked, since a seat brings DMs."""
    seat.offered_to, name = newcomer or ANYONE, game.scenario.side(seat.side).name
    if newcomer:
        return Notice.of(game, Note(f"{{0}} is offered a seat on {name}.", (newcomer,), (newcomer,), offer=seat.side))
    return Notice.of(game, Note(f"A seat on {name} is open to a substitute.", offer=seat.side))


async def leave(referee: Referee, caller: Caller) -> None:
    async with referee.holding(caller, Status.LOBBY, Status.PLAYING) as game:
        seat = seat_of(game, caller)
        if game.status is Status.PLAYING and game.guild_id is None:
            raise RefusedError("Nobody could take over a game in a DM. Use `/game end` or `/game concede`.")
        await referee.commit(game, vacate(game, seat))


def vacate(game: Game, seat: Seat) -> list[Notice]:
    if game.status is Status.LOBBY:
        game.seats.remove(seat)
        return [Notice(topic=Topic.SEATS, destination=game.channel_id)]
    notices = [Notice.of(game, Note("{0} has left the game.", (seat.user_id or 0,)))]
    if team := [other for other in game.seats_on(seat.side) if other is not seat]:
        game.seats.remove(seat)
        _keep_one_commander(team)
        team[0].away_used = max(team[0].away_used, seat.away_used)
        if not any(other.is_present for other in team):
            notices.append(offer_seat(game, team[0], None))
    else:
        seat.empty()
        notices.append(offer_seat(game, seat, None))
    game.clock.paused |= not any(other.is_present for other in game.seats)
    return notices


async def assign(referee: Referee, caller: Caller, user_id: int, text: str | None) -> str:
    """Give units to one of the caller's team, or with no text let them share whatever is not given out."""
    async with referee.holding(caller, Status.PLAYING) as game:
        side, seat = seat_of(game, caller).side, game.seat_of(user_id)
        if seat is None or seat.side != side:
            raise RefusedError("Units can be given only to a player on your own side.")
        team = game.seats_on(side)
        units = await pool.tiny(_selected, view_of(game, seat), text) if text else None
        for other in team:
            other.units = other.units and other.units - (units or frozenset())
        if units is None or any(other.units is None for other in team if other is not seat):
            seat.units = units and units | (seat.units or frozenset())
        await referee.commit(game)
    return f"They now command {counted(len(seat.units), 'unit')}." if seat.units else "They command all the rest."


def _selected(view: PlayerView, text: str) -> frozenset[str]:
    return frozenset(view.viewpoint.select(text))


def _check_room(game: Game, side: str) -> None:
    if len(game.seats_on(side)) >= LARGEST_TEAM:
        raise RefusedError(f"A side can have {LARGEST_TEAM} players at most.")


def _keep_one_commander(team: list[Seat]) -> None:
    """Someone must have the units that nobody was given."""
    if all(seat.units is not None for seat in team):
        team[0].units = None
