"""A game at one moment, present or past, through the eyes of one viewer whom the caller may be."""

import hashlib
from collections.abc import Callable
from functools import partial

import msgspec
from msgspec import Struct, structs

from bot.referee.authority import Power, may
from bot.referee.callers import Caller, RefusedError
from bot.referee.gm.views import GmView, view_as
from bot.referee.referee import Referee
from bot.referee.views import PlayerView, match_of, view_of
from bot.store.history import Packed
from bot.store.records import Game, Seat, Status
from bot.workers import pool
from engine import Event, Match, seen_by
from engine.core.overview import Overview

TRUTH, PUBLIC = "*truth", "*public"
LOOK_BACK = 4
"""How many phases in which a side was not asked its story can make up for."""


class Moment(Struct, frozen=True, kw_only=True):
    view: PlayerView
    """With the events that its viewer may know. For the truth it is the public's, with every event."""
    seen_as: str
    """A side's id, PUBLIC or TRUTH."""
    overview: Overview | None
    """Only for the truth."""
    desk: GmView | None
    """Only for the GM, in the present of a game under way."""
    at: int
    last: int
    """The numbers of this position and of the present one, from 0."""
    sees_all: bool
    may_order: bool
    version: str


async def moment_of(
    referee: Referee, caller: Caller, at: int | None = None, seen_as: str = "", *, whole: bool = False
) -> Callable[[], Moment]:
    """It is to be called in a worker. Its events are those since its viewer was last asked, or with `whole` all."""
    game = await referee.find(caller, Status.PLAYING)
    seat, history = game.seat_of(caller.user_id), referee.store.history
    own = seat.side if seat else TRUTH if _sees_all(game, caller) else PUBLIC
    if (seen_as := seen_as or own) != own and not _sees_all(game, caller):
        raise RefusedError("You can see only your own view until the game ends.")
    if seen_as not in (TRUTH, PUBLIC, *game.scenario.side_names):
        raise RefusedError("This game has no such side.")
    lineage = game.lineage[: None if at is None else at + 1]
    recent = [history.packed_steps(game.id, steps) for steps in lineage[-LOOK_BACK - 1 :]]
    earlier = [history.packed_events(game.id, step, step) for steps in lineage[:-1] if whole for step in steps]
    latest = history.packed_events(game.id, game.step, game.step)
    return partial(_opened, game, caller, seen_as, len(lineage) - 1, recent, earlier, latest, referee.now())


async def version_of(referee: Referee, caller: Caller) -> str:
    """It changes when what the caller may know does, and at no other time."""
    game = await referee.find(caller, Status.PLAYING)
    latest = referee.store.history.packed_events(game.id, game.step, game.step)
    # Sets are encoded in the order of their hashes, which only the workers share.
    return await pool.run(_version, structs.replace(game, picture=None), caller.user_id, latest)


def _sees_all(game: Game, caller: Caller) -> bool:
    return may(game, caller, Power.SEE_ALL) or may(game, caller, Power.READ_RECORD)


def _opened(
    game: Game,
    caller: Caller,
    seen_as: str,
    at: int,
    recent: list[Packed],
    earlier: list[Packed],
    latest: Packed,
    now: float,
) -> Moment:
    last, version, sees_all = len(game.lineage) - 1, _version(game, caller.user_id, latest), _sees_all(game, caller)
    seat, side = game.seat_of(caller.user_id), None if seen_as in (TRUTH, PUBLIC) else seen_as
    is_own = seat is not None and seat.side == side
    game.actor_id = caller.user_id
    desk = GmView(game) if at == last and may(game, caller, Power.CHANGE_ALL) else None
    events = [event for step in (*(earlier or _unasked(recent[:-1], side)), recent[-1]) for event in step.events]
    if at < last:
        game = structs.replace(game, snapshot=recent[-1].snapshot)
    if desk and desk.desk.review:
        past, view = events if earlier else [], view_as(game, side, [], now)
        events, view = [*past, *desk.events], structs.replace(view, events=[*seen_by(past, side), *view.events])
    else:
        view = view_of(game, seat if is_own else Seat(side=side, user_id=None, join_id="") if side else None, events)
    is_truth = seen_as == TRUTH
    return Moment(
        view=structs.replace(view_of(game, None), events=events) if is_truth else view,
        seen_as=seen_as,
        overview=(desk.overview if desk else match_of(game).overview()) if is_truth else None,
        desk=desk,
        at=at,
        last=last,
        sees_all=sees_all,
        may_order=is_own and at == last and view.may_order,
        version=version,
    )


def _unasked(steps: list[Packed], side: str | None) -> list[Packed]:
    """The last of these steps, back to one at which the side was asked."""
    first = len(steps)
    while side and first and side not in Match.load(steps[first - 1].snapshot).phase.asked:
        first -= 1
    return steps[first:]


def _version(game: Game, user_id: int, latest: Packed) -> str:
    events: list[Event] = latest.events
    view = view_of(game, game.seat_of(user_id), events)
    known: list[object] = [
        getattr(view, name) for name in view.__struct_fields__ if name not in ("position", "picture")
    ]
    if user_id in game.umpires:
        known += [game.snapshot, game.desk, len(events)]
    else:
        known += [view.viewpoint.view, view.viewpoint.lines, view.units]
    return hashlib.sha256(msgspec.msgpack.encode(known)).hexdigest()[:16]
