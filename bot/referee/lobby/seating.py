"""Changes who sits where: teams, substitutes, leaving and coming back."""

from bot.referee.authority import Power, seat_for
from bot.referee.callers import Caller, RefusedError
from bot.referee.campaign import shares
from bot.referee.clock import clocks
from bot.referee.forces import owners
from bot.referee.forces.access import is_public_change
from bot.referee.gm import opposition
from bot.referee.referee import Referee
from bot.store.desk import GM
from bot.store.notices import Note, Notice, Topic
from bot.store.records import ANYONE, Game, Proposal, Seat, Status
from engine.core.forces.fielding import with_force

LARGEST_TEAM = 8


def check_newcomer(game: Game, user_id: int, side: str) -> None:
    if user_id in game.umpires:
        raise RefusedError("An assistant holds no seat, and the GM can take only the opposition's, with `/game join`.")
    if game.secrets_seen_by(user_id) == GM:
        raise RefusedError("Whoever has been this game's GM cannot play in it.")
    if game.secrets_seen_by(user_id) not in (None, side):
        raise RefusedError("Whoever has seen one side's secrets cannot sit on another side.")
    if (seat := game.seat_of(user_id)) and (seat.side == side or game.is_timed):
        raise RefusedError(f"That player is already on {game.scenario.side(seat.side).name}.")


def sit_in_lobby(game: Game, user_id: int, side: str, join_id: str) -> None:
    """Seat someone in a lobby. They give up any seat that they had, and take the side from the computer."""
    _check_room(game, side)
    if game.stakes.rated and game.stakes.is_arranged and user_id != game.organiser_id and not game.seats_on(side):
        # Nobody is rated with a force that their opponent chose.
        game.scenario = with_force(game.scenario, side, ()) if side in game.scenario.forces else game.scenario
    if old := game.seat_of(user_id):
        owners.change_sides(game, user_id, old.side, side)
    kept = [seat for seat in game.seats if seat.user_id != user_id and (seat.user_id or seat.side != side)]
    game.seats = [*kept, Seat(side=side, user_id=user_id, join_id=join_id)]
    _arrive(game, user_id, side)


def come_back(game: Game, seat: Seat, now: float) -> list[Notice]:
    """Count a player as present, which any act of theirs shows."""
    seat.missed = 0
    if not seat.autopilot:
        return []
    game.clock.paused &= any(other.is_present for other in game.seats)
    seat.autopilot = False
    _arrive(game, seat.user_id or 0, seat.side)
    clocks.refresh(game, now)
    return [Notice.of(game, Note("{0} is back.", (seat.user_id or 0,), shows_clock=True))]


def take_seat(game: Game, user_id: int, side: str, now: float, old: Seat | None = None) -> list[Notice]:
    """Seat a newcomer in a game under way, in place of `old` or as one more of the team."""
    check_newcomer(game, user_id, side)
    if game.campaign_id:
        old = old or next((seat for seat in game.seats_on(side) if seat.user_id is None), None)
    if not old:
        _check_room(game, side)
    game.clock.paused &= any(other.is_present for other in game.seats)
    # Going out and coming in again must buy no time.
    if old and not game.secrets_seen_by(user_id):
        clocks.refresh(game, now)
    team = game.seats_on(side)
    away_used = old.away_used if old else max(each.away_used for each in team)
    seat = Seat(side=side, user_id=user_id, join_id="", asked=any(each.asked for each in team), away_used=away_used)
    seat.is_latecomer = bool(game.campaign_id and game.snapshot)
    if old:
        seat.units, seat.members = old.units, old.members
        _drop_requests_about(game, old)
    _arrive(game, user_id, side)
    game.seats = [seat if each is old else each for each in game.seats] if old else [*game.seats, seat]
    game.has_seen_secrets[user_id] = side
    if game.campaign:
        shares.welcome(game, game.campaign, seat)
    note = Note(f"{{0}} now plays {game.scenario.side(side).name}.", (user_id,), shows_clock=True)
    return [Notice.of(game, note), Notice(topic=Topic.BRIEFING, destination=user_id, side=side)]


def offer_seat(game: Game, seat: Seat, newcomer: int | None) -> Notice:
    """Offer a seat to one person or to anyone. Nobody is seated unasked, since a seat brings DMs."""
    seat.offered_to, name = newcomer or ANYONE, game.scenario.side(seat.side).name
    if newcomer:
        return Notice.of(game, Note(f"{{0}} is offered a seat on {name}.", (newcomer,), (newcomer,), offer=seat.side))
    return Notice.of(game, Note(f"A seat on {name} is open to a substitute.", offer=seat.side))


async def leave(referee: Referee, caller: Caller) -> None:
    async with referee.holding(caller, Status.LOBBY, Status.PLAYING) as game:
        seat = seat_for(game, caller, Power.LEAVE)
        if game.is_timed and game.guild_id is None:
            raise RefusedError("Nobody could take over a game in a DM. Use `/game end` or `/game concede`.")
        await referee.commit(game, vacate(game, seat))


def vacate(game: Game, seat: Seat) -> list[Notice]:
    if seat is game.gm_seat:
        return opposition.stand_up(game)
    if game.is_gathering:
        game.seats.remove(seat)
        before = game.scenario
        owners.withdraw(game, seat.user_id or 0, seat.side)
        news = (
            [Notice(topic=Topic.FORCES, destination=game.channel_id)] if is_public_change(before, game.scenario) else []
        )
        return [*news, Notice(topic=Topic.SEATS, destination=game.channel_id)]
    _drop_requests_about(game, seat)
    notices = [Notice.of(game, Note("{0} has left the game.", (seat.user_id or 0,)))]
    team = [other for other in game.seats_on(seat.side) if other is not seat]
    if game.campaign_id and any(other.is_present for other in team):
        # Its members stay together for a successor, whom the team must let in.
        seat.empty()
        notices.append(Notice.of(game, Note("The computer has their units until someone joins, or is given them.")))
    elif team and not game.campaign_id:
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


def _arrive(game: Game, user_id: int, side: str) -> None:
    """Whatever was settled for this side without this player no longer holds."""
    for seat in game.seats_on(side):
        seat.offered_to = None
    for vote in game.votes:
        vote.agreed = [voice for voice in vote.agreed if voice != side]
    desk = game.desk
    desk.commanded, desk.awaited = (
        [each for each in sides if each != side] for sides in (desk.commanded, desk.awaited)
    )
    desk.kept = [each for each in desk.kept if each.side != side]
    desk.assistants = [each for each in desk.assistants if each.user_id != user_id]
    if desk.invited == user_id:
        desk.invited, desk.named_in_lobby = None, False


def _drop_requests_about(game: Game, seat: Seat) -> None:
    """Call it as the seat's player goes."""
    game.votes = [
        vote
        for vote in game.votes
        if not (vote.terms.proposal is Proposal.ASSIGN and vote.terms.newcomer == seat.user_id)
        and not (vote.terms.proposal is Proposal.REPLACE and vote.terms.leaver == seat.user_id)
    ]


def _check_room(game: Game, side: str) -> None:
    if len(game.seats_on(side)) >= LARGEST_TEAM:
        raise RefusedError(f"A side can have {LARGEST_TEAM} players at most.")


def _keep_one_commander(team: list[Seat]) -> None:
    """Someone must have the units that nobody was given."""
    if all(seat.units is not None for seat in team):
        team[0].units = None
