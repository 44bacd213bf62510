"""What one person may know of a game. Nothing else leaves the referee."""

from msgspec import Struct

from bot.store.records import Game, Seat, Status
from engine import Event, Match, Scenario, Viewpoint, seen_by
from engine.core.dice import commitment


class Place(Struct, frozen=True):
    """A seat, as everyone sees it."""

    side: str
    user_id: int | None
    awaited: bool
    wants_end: bool


class Sight(Struct, frozen=True, kw_only=True):
    game_id: int
    channel_id: int
    in_dm: bool
    organiser_id: int
    gm_id: int | None
    scenario: Scenario
    status: Status
    step: int
    period: int | None
    deadline: float | None
    places: list[Place]
    commitment: str
    secret: str | None
    """Published when the game is over."""
    result: str | None
    faulted: bool
    viewpoint: Viewpoint
    ready: bool
    events: list[Event]

    @property
    def from_turn(self) -> int:
        """The turn in which its events begin."""
        return self.events[0].turn if self.events else self.viewpoint.phase.turn

    @property
    def may_order(self) -> bool:
        return self.status is Status.PLAYING and self.viewpoint.is_asked

    @property
    def awaited(self) -> list[Place]:
        return [place for place in self.places if place.awaited]

    @property
    def free_sides(self) -> list[str]:
        return [side.id for side in self.scenario.sides if all(place.side != side.id for place in self.places)]


def match_of(game: Game) -> Match:
    """A lobby has no position yet, so it shows one made with dice that will not be used."""
    return Match.load(game.snapshot) if game.snapshot else Match.start(game.scenario, seed=0)


def awaited_seats(game: Game, match: Match) -> list[Seat]:
    asked = match.phase.asked if game.status is Status.PLAYING else ()
    return [seat for seat in game.seats if seat.side in asked and seat.user_id is not None and not seat.ready]


def side_seen(game: Game, seat: Seat | None) -> str | None:
    """Before the start a seat can still be changed, so it shows no more than the public sees."""
    return seat.side if seat and game.snapshot else None


def sight_of(game: Game, match: Match, seat: Seat | None, events: list[Event] | None = None) -> Sight:
    side, awaited = side_seen(game, seat), awaited_seats(game, match)
    return Sight(
        game_id=game.id,
        channel_id=game.channel_id,
        in_dm=game.guild_id is None,
        organiser_id=game.organiser_id,
        gm_id=game.gm_id,
        scenario=game.scenario,
        status=game.status,
        step=game.step,
        period=game.period,
        deadline=game.deadline,
        places=[Place(each.side, each.user_id, each in awaited, each.wants_end) for each in game.seats],
        commitment=commitment(game.secret),
        secret=game.secret if game.status is Status.OVER else None,
        result=game.result,
        faulted=game.faulted,
        viewpoint=match.viewpoint(side),
        ready=bool(seat and seat.ready),
        events=seen_by(events or [], side),
    )
