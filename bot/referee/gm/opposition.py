"""The GM openly plays the opposition from a seat, as a player does. The computer orders the units that they leave."""

from bot.referee.callers import RefusedError
from bot.referee.clock import clocks
from bot.referee.views import match_of
from bot.store.notices import Note, Notice, Topic
from bot.store.records import Game, Seat, Status
from engine.core.registry import rules_for


def sit(game: Game, side: str, join_id: str, now: float) -> list[Notice]:
    """On a side that no other person plays. The seat keeps the computer's level."""
    _check(game, side)
    notices = stand_up(game)
    if not game.seats_on(side):
        game.seats.append(Seat(side=side, user_id=None, join_id=join_id))
    seat, desk = game.seats_on(side)[0], game.desk
    seat.user_id, seat.autopilot, seat.offered_to, seat.missed, seat.ready = game.gm_id, False, None, 0, False
    desk.commanded, desk.awaited = (
        [each for each in sides if each != side] for sides in (desk.commanded, desk.awaited)
    )
    desk.kept = [each for each in desk.kept if each.side != side]
    if game.status is Status.LOBBY:
        return [Notice(topic=Topic.SEATS, destination=game.channel_id)]
    seat.asked = side in match_of(game).phase.asked
    clocks.refresh(game, now)
    note = Note(f"The GM, {{0}}, now plays {game.scenario.side(side).name}.", (game.gm_id or 0,), shows_clock=True)
    return [*notices, Notice.of(game, note), Notice(topic=Topic.BRIEFING, destination=game.gm_id or 0, side=side)]


def stand_up(game: Game) -> list[Notice]:
    """Give any seat of the GM's to the computer, or in a lobby leave it free."""
    if not (seat := game.gm_seat):
        return []
    if game.is_gathering:
        game.seats.remove(seat)
        return [Notice(topic=Topic.SEATS, destination=game.channel_id)]
    seat.empty()
    seat.autopilot, seat.offered_to = False, None
    game.clock.paused |= not any(other.is_present for other in game.seats)
    return [Notice.of(game, Note(f"The computer now plays {game.scenario.side(seat.side).name}."))]


def _check(game: Game, side: str) -> None:
    name, force = game.scenario.side(side).name, rules_for(game.scenario.game).referee_force
    if len(game.scenario.sides) < 2:
        raise RefusedError(f"{name} is the players' side. Command the other with `/gm order` and the side “{force}”.")
    if people := [seat for seat in game.seats_on(side) if seat.user_id]:
        is_own = people[0] is game.gm_seat
        raise RefusedError(f"You already play {name}." if is_own else "The GM can play only a side that has no player.")
    if game.status is Status.PLAYING and game.stakes.rated:
        raise RefusedError("This game is rated, so the GM, who sees every secret, cannot take a side in it.")
    if game.desk.review:
        raise RefusedError("Approve the held phase first, or send it back.")
