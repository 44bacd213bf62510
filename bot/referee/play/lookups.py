"""Questions that leave the game as it is."""

from collections.abc import Callable
from functools import partial

import msgspec

from bot.referee.authority import Power, may
from bot.referee.callers import Caller, RefusedError
from bot.referee.campaign.lookups import with_campaign
from bot.referee.referee import Referee
from bot.referee.views import PlayerView, known_to, match_of, view_of
from bot.store.desk import GM
from bot.store.history import Packed
from bot.store.records import Game, Status
from engine import Event, Match, Scenario
from engine.core.record import Record

MOST_FINISHED = 5


class Bookmark(msgspec.Struct, frozen=True):
    """A place in the log. It counts only the events that its reader may know, since buttons show it."""

    step: int
    events: int | None = None
    """Of that step. None is all."""


async def look(referee: Referee, caller: Caller) -> PlayerView:
    """The game as it stands, with the events of its latest report."""
    game = await referee.find(caller, Status.PLAYING)
    events = await referee.store.history.events_of_steps(game.id, game.step, game.step)
    return view_of(game, game.seat_of(caller.user_id), events)


async def log_of_turn(referee: Referee, caller: Caller, turn: int | None) -> tuple[int, PlayerView]:
    """A turn's number and events; by default those of the latest turn in which anything has happened."""
    game = await referee.find(caller, Status.PLAYING)
    view = view_of(game, game.seat_of(caller.user_id))
    latest = view.phase.turn if game.snapshot else 1
    if turn is not None and turn > latest and not (game.snapshot and view.position.rewinds):
        raise RefusedError(f"The game has had turns 1 to {latest}.")
    for number in [turn] if turn else [latest, max(1, latest - 1)]:
        if events := _known(game, caller, await events_of_turn(referee, game, number)):
            break
    return number, msgspec.structs.replace(view, events=events)


async def events_of_turn(referee: Referee, game: Game, turn: int) -> list[Event]:
    """Secrets included. What happened at set-up is logged as turn 0, and shown with the first turn."""
    set_up = await referee.store.history.events_of_turn(game.id, 0) if turn == 1 else []
    return set_up + await referee.store.history.events_of_turn(game.id, turn)


async def log_since(referee: Referee, caller: Caller, mark: Bookmark) -> Callable[[], PlayerView]:
    """It may hold a whole game's events, so it is to be called in a worker."""
    game = await referee.find(caller, Status.PLAYING)
    first = mark.step + 1 if mark.events is None else mark.step
    return partial(_view_since, game, caller, referee.store.history.packed_events(game.id, first, game.step), mark)


def _view_since(game: Game, caller: Caller, history: Packed, mark: Bookmark) -> PlayerView:
    view = view_of(game, game.seat_of(caller.user_id))
    return msgspec.structs.replace(view, events=_known(game, caller, history.events)[mark.events :])


async def mark_log_seen(referee: Referee, caller: Caller) -> Bookmark | None:
    """Returns where the caller had got to, or None if they have no seat."""
    async with referee.holding(caller, Status.PLAYING, Status.OVER) as game:
        if not (seat := game.seat_of(caller.user_id)):
            return None
        known = _known(game, caller, await referee.store.history.events_of_steps(game.id, game.step, game.step))
        before, seat.seen_step, seat.seen_events = Bookmark(seat.seen_step, seat.seen_events), game.step, len(known)
        if before != Bookmark(game.step, len(known)):
            await referee.commit(game)
        return before


async def export(referee: Referee, caller: Caller) -> tuple[int, Callable[[], Record]]:
    """The game's number, and what makes its record, which is to be called in a worker."""
    game = await referee.find(caller, Status.PLAYING)
    if game.snapshot is None:
        raise RefusedError("The game has not started, so it has no record.")
    return game.id, partial(_record, game, caller, referee.store.history.packed_events(game.id, 0, game.step))


def _record(game: Game, caller: Caller, history: Packed) -> Record:
    match, view = match_of(game), view_of(game, game.seat_of(caller.user_id))
    return Record(
        viewer=None if view.secret else view.side,
        result=view.result,
        commitment=view.commitment,
        secret=view.secret,
        join_ids=match.dice.join_ids,
        rewinds=match.dice.rewinds,
        draft=view.viewpoint.lines,
        events=_known(game, caller, history.events),
        scenario=_exported_scenario(game, match),
    )


async def games_of(referee: Referee, user_id: int) -> list[PlayerView]:
    return [view_of(game, game.seat_of(user_id)) for game in await referee.games_of(user_id)]


async def all_games_of(referee: Referee, user_id: int) -> list[PlayerView]:
    """With those that they organise, and the last few that they finished."""
    games = referee.store.games
    ids = [*await games.others_of(user_id, MOST_FINISHED), *await games.of_player(user_id), *await games.of_gm(user_id)]
    return [with_campaign(referee, game, view_of(game, game.seat_of(user_id))) for game in await referee.load_all(ids)]


def _known(game: Game, caller: Caller, events: list[Event]) -> list[Event]:
    """The events that the caller may know. The whole record opens when a game has been played and is over."""
    seat = game.seat_of(caller.user_id) if game.snapshot else None
    return events if may(game, caller, Power.READ_RECORD) else known_to(seat, events)


def _exported_scenario(game: Game, match: Match) -> Scenario:
    """A GM may have written the forces, and may mean them as a surprise."""
    if game.is_sealed:
        return msgspec.structs.replace(game.scenario, setup={}, forces={})
    if game.status is Status.OVER:
        return game.scenario
    scenario = msgspec.structs.replace(match.rules.public_part(game.scenario), forces={})
    return (
        msgspec.structs.replace(scenario, setup={}) if game.gm_id or GM in game.has_seen_secrets.values() else scenario
    )
