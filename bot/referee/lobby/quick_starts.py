"""Games that open with one tap: against the computer, and a rematch."""

from contextlib import suppress

from msgspec import structs

from bot.referee.callers import Caller, RefusedError
from bot.referee.forces import owners
from bot.referee.lobby import opening
from bot.referee.referee import Referee, expect
from bot.referee.views import PlayerView, view_of
from bot.store.notices import Note, Notice, Topic
from bot.store.records import Game, Status, TimeLimit, private_channel
from bot.workers import pool
from engine import Scenario
from engine.core.computer.advice import REGULAR


async def against_computer(referee: Referee, caller: Caller, scenario: Scenario, level: str = REGULAR) -> int:
    """The caller takes the first side. Nobody is kept waiting, so there is no deadline."""
    seats = {side.id: None if at else caller.user_id for at, side in enumerate(scenario.sides) if not side.optional}
    return await opening.open_game(
        referee, caller, scenario, TimeLimit(), seats=seats, levels=dict.fromkeys(seats, level)
    )


async def in_private(referee: Referee, caller: Caller, scenario: Scenario) -> int:
    """A person has one private game at a time. If that is unfinished, it is the one that they get."""
    alone = structs.replace(caller, channel_id=private_channel(caller.user_id), guild_id=None)
    with suppress(opening.ChannelTakenError):
        await against_computer(referee, alone, scenario)
    return await referee.store.games.latest_in(alone.channel_id) or 0


async def rematch(referee: Referee, caller: Caller) -> PlayerView:
    """Opens the same game again in its channel, or joins it. Only the caller and the computer are seated."""
    old = await referee.find(caller)
    expect(old, Status.OVER)
    if old.campaign_id:
        raise RefusedError("That battle is part of a campaign, so it has no rematch. `/campaign` shows what is next.")
    seat = old.seat_of(caller.user_id)
    if not seat and caller.user_id != old.gm_id:
        raise RefusedError("Only those who played can ask for a rematch. `/game new` opens a game of your own.")
    if old.clock.barrier:
        raise RefusedError("Maproom cannot post in that game's channel. Give `/game new` in another.")
    there = structs.replace(caller, channel_id=old.channel_id, guild_id=old.guild_id, game_id=None)
    if await referee.store.games.latest_in(old.channel_id) == old.id:
        with suppress(opening.ChannelTakenError):
            return view_of(await referee.load(await _open_again(referee, there, old)), None)
    new = await referee.load(await referee.store.games.latest_in(old.channel_id) or 0)
    if new.status is not Status.LOBBY or structs.replace(new.scenario, forces=old.scenario.forces) != old.scenario:
        raise RefusedError("Another game has been opened since that one, so nothing was done. Try `/game status`.")
    if not seat or new.seat_of(caller.user_id):
        return view_of(new, None)
    view, _ = await opening.join(referee, structs.replace(there, game_id=new.id), _next_side(old, seat.side))
    return view


async def _open_again(referee: Referee, caller: Caller, old: Game) -> int:
    seats: dict[str, int | None] = {}
    invitations, levels = [], {}
    for seat in old.seats:
        side = old.scenario.side(_next_side(old, seat.side))
        # A seat that its player left is empty too, but is on autopilot.
        if seat.user_id == caller.user_id or not (seat.user_id or seat.autopilot):
            seats[side.id], levels[side.id] = seat.user_id, seat.level
        elif seat is old.gm_seat:
            seats[side.id], levels[side.id] = None, seat.level
        elif seat.user_id:
            text = f"{{0}} asks for a rematch. {{1}}, you would play {side.name}."
            note = Note(text, (caller.user_id, seat.user_id), (seat.user_id,), offer=side.id)
            invitations.append(Notice(topic=Topic.NOTE, destination=old.channel_id, note=note))
    return await opening.open_game(
        referee,
        caller,
        await pool.run(owners.as_brought, old) if old.scenario.forces else old.scenario,
        old.clock.time_limit,
        old.gm_id,
        picture=old.picture,
        seats=seats,
        levels=levels,
        notices=invitations,
    )


def _next_side(game: Game, side: str) -> str:
    """Two sides are swapped. More move round by one. Against the GM, or with forces brought, everyone stays."""
    sides = [each.id for each in game.scenario.sides]
    return side if game.gm_seat or game.scenario.forces else sides[(sides.index(side) + 1) % len(sides)]
