"""Messages between the players who share a side's view. Each is in the side's log, so a DM is only a copy."""

from bot.referee.authority import Power, seat_for, using
from bot.referee.callers import Caller, RefusedError
from bot.referee.gm.messages import checked
from bot.referee.referee import Referee
from bot.referee.views import match_of
from bot.store.records import Game, Note, Notice, Seat, Shortcut, Topic
from engine import Event

TALK = "team talk"
"""The phase of an event that holds a player's words to their team."""


async def say(referee: Referee, caller: Caller, text: str) -> int:
    """Returns how many teammates it goes to. The log gives the writer's number in the team, as it names no person."""
    async with using(referee, caller, Power.TALK) as game:
        seat, text = seat_in_team(game, caller), checked(text)
        team = game.seats_on(seat.side)
        number = team.index(seat) + 1
        note = Note(f"💬 {{0}} (player {number}) to your team:", (caller.user_id,), quote=text, shortcut=Shortcut.TALK)
        readers = [each.user_id for each in team if each.user_id and each is not seat]
        await referee.commit(
            game,
            [Notice(topic=Topic.NOTE, destination=user_id, side=seat.side, note=note) for user_id in readers],
            [Event(match_of(game).turn, TALK, f"💬 Player {number}: {text}", (seat.side,))],
        )
        return len(readers)


def seat_in_team(game: Game, caller: Caller) -> Seat:
    seat = seat_for(game, caller, Power.TALK)
    if all(each is seat or not each.user_id for each in game.seats_on(seat.side)):
        raise RefusedError("No other player shares your view, so you have no team to write to.")
    return seat
