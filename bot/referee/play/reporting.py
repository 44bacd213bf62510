"""What goes into a person's report, and into the roster and the replay behind it."""

from collections.abc import Callable
from functools import partial
from itertools import chain

from msgspec import structs

from bot.referee.callers import Caller, RefusedError
from bot.referee.referee import Referee
from bot.referee.views import PlayerView, view_of
from bot.store.history import Packed
from bot.store.records import Game, Seat, Status
from engine import Event

MOST_MISSED = 20
"""How many missed reports one can make up for. The roster has every hit and loss before those."""
MOST_REPLAYED = 8
"""Reports of one turn."""


async def events_to_report(referee: Referee, game: Game, seat: Seat | None, step: int) -> list[Event]:
    """Secrets included: those of this step, after those of any that the seat's player was sent no report of."""
    first, last = (seat and seat.reported) or (step, step)
    first = first if last == step else min(step, last + 1)
    missed = [each for each in chain(*game.lineage) if first <= each < step][-MOST_MISSED:]
    history = referee.store.history
    return [event for each in (*missed, step) for event in await history.events_of_steps(game.id, each, each)]


async def latest(referee: Referee, caller: Caller) -> PlayerView:
    game = await referee.find(caller, Status.PLAYING)
    seat = game.seat_of(caller.user_id)
    return view_of(game, seat, await events_to_report(referee, game, seat, game.step))


async def whole_game(referee: Referee, caller: Caller) -> Callable[[], PlayerView]:
    """The game as it stands, with all its events but those that were rewound. It is to be called in a worker."""
    game = await referee.find(caller, Status.PLAYING)
    history = referee.store.history
    steps = [history.packed_events(game.id, step, step) for step in chain(*game.lineage)]
    return partial(_view_after, game, caller.user_id, steps)


async def turn_so_far(referee: Referee, caller: Caller) -> Callable[[], tuple[PlayerView, PlayerView]]:
    """The game as a report's turn began, and as that report shows it. It is to be called in a worker."""
    game = await referee.find(caller, Status.PLAYING)
    if not (at := next((at for at, steps in enumerate(game.lineage) if (caller.step or game.step) in steps), 0)):
        raise RefusedError("There is nothing to replay: that turn has been rewound, or has yet to be played.")
    recent = game.lineage[max(0, at - MOST_REPLAYED) : at + 1]
    return partial(_turn, game, caller.user_id, [referee.store.history.packed_steps(game.id, each) for each in recent])


def _turn(game: Game, user_id: int, steps: list[Packed]) -> tuple[PlayerView, PlayerView]:
    def at(step: Packed, events: list[Packed]) -> PlayerView:
        return _view_after(structs.replace(game, snapshot=step.snapshot), user_id, events)

    first = len(steps) - 2
    before = at(steps[first], [])
    while first and (earlier := at(steps[first - 1], [])).phase.turn == before.phase.turn:
        first, before = first - 1, earlier
    return before, at(steps[-1], steps[first + 1 :])


def _view_after(game: Game, user_id: int, steps: list[Packed]) -> PlayerView:
    return view_of(game, game.seat_of(user_id), [event for step in steps for event in step.events])
