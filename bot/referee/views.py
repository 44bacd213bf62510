"""What one person may know of a game. Nothing else leaves the referee."""

from msgspec import Struct

from bot.referee.clock.clocks import expected_deadline
from bot.store.records import Barrier, Game, Pace, Seat, Status
from engine import Event, Match, Scenario, Viewpoint, seen_by
from engine.core.contract import Units
from engine.core.dice import commitment
from engine.core.registry import rules_for


class PublicSeat(Struct, frozen=True):
    """A seat, as everyone sees it."""

    side: str
    user_id: int | None
    awaited: bool
    away: bool
    autopilot: bool


class PlayerView(Struct, frozen=True, kw_only=True):
    game_id: int
    channel_id: int
    guild_id: int | None
    organiser_id: int
    gm_id: int | None
    scenario: Scenario
    status: Status
    step: int
    pace: Pace
    deadline: float | None
    paused: bool
    barrier: Barrier | None
    places: list[PublicSeat]
    commitment: str
    secret: str | None
    """Published when the game is over."""
    result: str | None
    rewinds: int
    faulted: bool
    held: bool
    """Whether the phase is resolved, and waits for the GM."""
    picture: bytes | None
    viewpoint: Viewpoint
    units: Units
    """Those that this person commands, if not the whole side's."""
    asked: bool
    ready: bool
    events: list[Event]

    @property
    def in_dm(self) -> bool:
        return self.guild_id is None

    @property
    def from_turn(self) -> int:
        """The turn in which its events begin."""
        return self.events[0].turn if self.events else self.viewpoint.phase.turn

    @property
    def may_order(self) -> bool:
        return self.status is Status.PLAYING and self.asked and not self.held

    @property
    def awaited(self) -> list[PublicSeat]:
        return [place for place in self.places if place.awaited]

    @property
    def free_sides(self) -> list[str]:
        return [side.id for side in self.scenario.sides if all(place.side != side.id for place in self.places)]


def match_of(game: Game) -> Match:
    """A lobby has no position yet, so it shows one made with dice that will not be used."""
    return Match.load(game.snapshot) if game.snapshot else Match.start(game.scenario, seed=0)


def is_reviewed(game: Game) -> bool:
    return game.gm_id is not None and (game.desk.reviewing or rules_for(game.scenario.game).needs_gm)


def known_to(seat: Seat | None, events: list[Event]) -> list[Event]:
    return seen_by(events, seat.side, seat.mailbox) if seat else seen_by(events, None)


def units_of(game: Game, match: Match, seat: Seat) -> Units:
    given = [other.units for other in game.seats_on(seat.side) if other.units is not None]
    if seat.units is not None or not given:
        return seat.units
    return frozenset(unit.id for unit in match.viewpoint(seat.side).own_units()).difference(*given)


def view_of(game: Game, match: Match, seat: Seat | None, events: list[Event] | None = None) -> PlayerView:
    # Before the start a seat can still be changed, so it shows no more than the public sees.
    seat = seat if game.snapshot else None
    side, held = seat.side if seat else None, game.desk.review is not None
    return PlayerView(
        game_id=game.id,
        channel_id=game.channel_id,
        guild_id=game.guild_id,
        organiser_id=game.organiser_id,
        gm_id=game.gm_id,
        scenario=game.scenario,
        status=game.status,
        step=game.step,
        pace=game.clock.pace,
        deadline=expected_deadline(game.clock),
        paused=game.clock.paused,
        barrier=game.clock.barrier,
        places=[
            PublicSeat(each.side, each.user_id, each.is_awaited and not held, each.holding, each.autopilot)
            for each in game.seats
        ],
        commitment=commitment(game.secret),
        secret=game.secret if game.status is Status.OVER else None,
        result=game.result,
        rewinds=match.dice.rewinds,
        faulted=game.clock.retry_at is not None,
        held=held,
        picture=game.picture,
        viewpoint=match.viewpoint(side),
        units=units_of(game, match, seat) if seat else None,
        asked=bool(seat and seat.asked),
        ready=bool(seat and seat.ready),
        events=known_to(seat, events or []),
    )
