"""Messages between the players who share a side's view, or whose commanders stand together. Each is in their logs."""

from msgspec import structs

from bot.referee.authority import Power, seat_for, using
from bot.referee.callers import Caller, RefusedError
from bot.referee.gm.messages import checked
from bot.referee.referee import Referee
from bot.referee.views import PlayerView, known_to, turn_of, view_of
from bot.store.notices import Note, Notice, Shortcut, Topic
from bot.store.records import Game, Seat
from bot.workers import pool
from engine import Event
from engine.core.reports.prose import counted

TALK = "team talk"
"""The phase of an event that holds a player's words to their team."""


async def say(referee: Referee, caller: Caller, text: str) -> list[str]:
    """Returns who hears it. The log gives the writer's number in the team, as it names no person."""
    async with using(referee, caller, Power.TALK) as game:
        (seat, near), text = await listeners(game, caller), checked(text)
        team, name, turn = game.seats_on(seat.side), game.scenario.side(seat.side).name, turn_of(game)
        writer = f"Player {team.index(seat) + 1}"
        notices, events = [], []
        for side in (seat.side, *near):
            to_team = side == seat.side and len(team) > 1
            title = f"({writer.lower()}) to your team" if to_team else f"({name}), who is with you"
            note = Note(f"💬 {{0}} {title}:", (caller.user_id,), quote=text, shortcut=Shortcut.TALK)
            readers = [each.user_id for each in game.seats_on(side) if each.user_id and each is not seat]
            notices += [Notice(topic=Topic.NOTE, destination=user_id, side=side, note=note) for user_id in readers]
            # Between battles, the side may yet get another id.
            audience = tuple(each.open_mailbox() for each in team) if game.is_refit else (side,)
            events.append(Event(turn, TALK, f"💬 {writer if to_team else name}: {text}", audience))
        await referee.commit(game, notices, events)
        teammates = [counted(count, "teammate")] if (count := _teammates(game, seat)) else []
        return [*teammates, *(game.scenario.side(side).name for side in near)]


async def between_battles(referee: Referee, game: Game, seat: Seat) -> PlayerView:
    """The refit, with what the seat has heard in it."""
    events = await referee.store.history.events_of_steps(game.id, 0, 0)
    return structs.replace(view_of(game, None), events=known_to(seat, events))


async def listeners(game: Game, caller: Caller) -> tuple[Seat, tuple[str, ...]]:
    """The caller's seat, and the other sides that are within earshot. It is refused if nobody would hear."""
    seat = seat_for(game, caller, Power.TALK)
    near = () if game.is_refit else await pool.tiny(_within_earshot, view_of(game, seat))
    if not (near or _teammates(game, seat)):
        if game.scenario.side(seat.side).army:
            raise RefusedError("No other commander is with you. Send a dispatch with `/order`, as in `to NAME: text`.")
        raise RefusedError("No other player shares your view, so you have no team to write to.")
    return seat, near


def _teammates(game: Game, seat: Seat) -> int:
    return sum(each is not seat and each.user_id is not None for each in game.seats_on(seat.side))


def _within_earshot(view: PlayerView) -> tuple[str, ...]:
    return view.viewpoint.within_earshot()
