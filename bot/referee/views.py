"""What one person may know of a game. Nothing else leaves the referee."""

from functools import cached_property

from msgspec import Struct, structs

from bot.referee.campaign.views import CampaignView, campaign_view
from bot.referee.clock.clocks import expected_deadline
from bot.referee.club.stakes import is_rated
from bot.store.records import Barrier, Game, Seat, Status, TimeLimit
from engine import Event, Match, Scenario, Viewpoint, seen_by
from engine.core.computer.advice import REGULAR, VETERAN
from engine.core.contract import Phase, Units
from engine.core.dice import commitment
from engine.core.forces.fielding import public_forces
from engine.core.registry import rules_for

Holdings = tuple[Units, list[frozenset[str]]]
"""The units that a seat was given, and those given to each seat of its side."""


class PublicSeat(Struct, frozen=True):
    """A seat, as everyone sees it."""

    side: str
    user_id: int | None
    awaited: bool
    away: bool
    autopilot: bool
    level: str = REGULAR


class Position:
    """A game as stored, which gives out only what one seat may know.

    It is opened when first used, which for anything costly is in a worker. It travels there unopened.
    """

    def __init__(self, scenario: Scenario, snapshot: bytes | None, side: str | None, holdings: Holdings) -> None:
        self._scenario, self._snapshot, self.side, self._holdings = scenario, snapshot, side, holdings

    def __reduce__(self) -> tuple[object, ...]:
        return Position, (self._scenario, self._snapshot, self.side, self._holdings)

    @cached_property
    def _match(self) -> Match:
        """A lobby has no position yet, so it shows one made with dice that will not be used."""
        return Match.load(self._snapshot).admit(self._scenario) if self._snapshot else Match.start(self._scenario, 0)

    @property
    def viewpoint(self) -> Viewpoint:
        return self._match.viewpoint(self.side)

    @cached_property
    def phase(self) -> Phase:
        return self._match.phase

    @property
    def rewinds(self) -> int:
        return self._match.dice.rewinds

    @cached_property
    def units(self) -> Units:
        return _units(self._match, self.side, self._holdings)


class PlayerView(Struct, frozen=True, kw_only=True):
    game_id: int
    channel_id: int
    guild_id: int | None
    organiser_id: int
    gm_id: int | None
    invited_gm: int | None
    """Who has been asked to be the GM, and has not accepted yet."""
    assistants: dict[int, int] = {}
    """The number of each, by their id."""
    scenario: Scenario
    status: Status
    step: int
    time_limit: TimeLimit
    deadline: float | None
    paused: bool
    barrier: Barrier | None
    seats: list[PublicSeat]
    rechecking: bool
    """Whether the phase is openly kept waiting because of an edit."""
    commitment: str
    secret: str | None
    """The dice secret, once the game is over."""
    result: str | None
    faulted: bool
    overran: str
    """Why the phase was stopped, if it was for its cost."""
    held: bool
    """Whether the phase is resolved, and waits for the GM."""
    picture: bytes | None
    position: Position
    asked: bool
    ready: bool
    events: list[Event]
    phases_met: list[str] = []
    """The titles of the phases that this person has had to answer before the present one."""
    reasons: dict[str, str] = {}
    """Why Suggest gave each of its lines."""
    is_thinking: bool = False
    """Whether the phase waits only for a veteran computer."""
    brought: tuple[str, ...] = ()
    """The sides that have brought a force. The `scenario` holds those only in a lobby, and only if they are open."""
    campaign_id: int | None = None
    campaign: CampaignView | None = None
    """In a lobby, and where it has been asked for."""
    is_rated: bool = False
    is_challenge: bool = False

    @property
    def side(self) -> str | None:
        return self.position.side

    @property
    def viewpoint(self) -> Viewpoint:
        return self.position.viewpoint

    @property
    def phase(self) -> Phase:
        return self.position.phase

    @property
    def units(self) -> Units:
        """The units that this person commands, if not the whole side's."""
        return self.position.units

    @property
    def is_refit(self) -> bool:
        return self.status is Status.LOBBY and bool(self.campaign and self.campaign.chapters)

    @property
    def in_dm(self) -> bool:
        return self.guild_id is None

    @property
    def is_private(self) -> bool:
        return self.channel_id < 0

    @property
    def from_turn(self) -> int:
        """The turn in which its events begin."""
        return self.events[0].turn if self.events else self.viewpoint.phase.turn

    @property
    def illustrations(self) -> list[str]:
        """The names of the pictures that its events carry."""
        return list(dict.fromkeys(event.picture for event in self.events if event.picture))

    @property
    def may_order(self) -> bool:
        return self.status is Status.PLAYING and self.asked and not self.held

    @property
    def awaited(self) -> list[PublicSeat]:
        return [seat for seat in self.seats if seat.awaited]

    @property
    def free_sides(self) -> list[str]:
        return [side.id for side in self.scenario.sides if all(seat.side != side.id for seat in self.seats)]


def match_of(game: Game) -> Match:
    """The position of a game that has started."""
    return Match.load(game.snapshot or b"")


def turn_of(game: Game) -> int:
    """Before the start it is 0."""
    return match_of(game).turn if game.snapshot else 0


def is_reviewed(game: Game) -> bool:
    return game.gm_id is not None and (game.desk.reviewing or rules_for(game.scenario.game).needs_gm)


def has_veteran(game: Game) -> bool:
    """Whether a computer that searches plays one of its sides."""
    return any(seat.level == VETERAN for seat in game.seats) and bool(rules_for(game.scenario.game).veteran_advice)


def known_to(seat: Seat | None, events: list[Event]) -> list[Event]:
    return seen_by(events, seat.side, seat.mailbox) if seat else seen_by(events, None)


def units_of(game: Game, match: Match, seat: Seat) -> Units:
    return _units(match, seat.side, _holdings(game, seat))


def _holdings(game: Game, seat: Seat | None) -> Holdings:
    return (
        (seat.units, [each.units for each in game.seats_on(seat.side) if each.units is not None])
        if seat
        else (None, [])
    )


def _units(match: Match, side: str | None, holdings: Holdings) -> Units:
    own, given = holdings
    if own is not None or not given:
        return own
    return frozenset(unit.id for unit in match.viewpoint(side).own_units()).difference(*given)


def _public(game: Game, seat: Seat) -> PublicSeat:
    desk, is_open = game.desk, game.desk.review is None
    if seat.side in (*desk.commanded, *desk.awaited) and seat is game.seats_on(seat.side)[0]:
        return PublicSeat(seat.side, game.gm_id, seat.side in desk.awaited and is_open, away=False, autopilot=False)
    return PublicSeat(seat.side, seat.user_id, seat.is_awaited and is_open, seat.holding, seat.autopilot, seat.level)


def view_of(game: Game, seat: Seat | None, events: list[Event] | None = None) -> PlayerView:
    # Before the start a seat can still be changed, so it shows no more than the public sees.
    seat = seat if game.snapshot else None
    side, held = seat.side if seat else None, game.desk.review is not None
    is_settled = game.snapshot or game.is_refit
    scenario = structs.replace(game.scenario, forces={}) if is_settled else public_forces(game.scenario)
    return PlayerView(
        game_id=game.id,
        channel_id=game.channel_id,
        guild_id=game.guild_id,
        organiser_id=game.organiser_id,
        gm_id=game.gm_id,
        invited_gm=game.desk.invited,
        assistants={each.user_id: each.number for each in game.assistants},
        scenario=scenario,
        brought=tuple(sorted(game.scenario.forces)),
        status=game.status,
        step=game.step,
        time_limit=game.clock.time_limit,
        deadline=expected_deadline(game.clock),
        paused=game.clock.paused,
        barrier=game.clock.barrier,
        seats=[_public(game, each) for each in game.seats],
        rechecking=game.clock.recheck_announced and bool(game.rechecking),
        commitment=commitment(game.secret),
        secret=game.secret if game.status is Status.OVER and game.snapshot and not game.is_sealed else None,
        result=game.result,
        faulted=game.clock.retry_at is not None,
        overran=game.clock.overran,
        held=held,
        picture=game.picture,
        position=Position(scenario, game.snapshot, side, _holdings(game, seat)),
        asked=bool(seat and seat.asked),
        ready=bool(seat and seat.ready and not seat.rechecking),
        events=known_to(seat, events or []),
        campaign_id=game.campaign_id,
        campaign=campaign_view(game, game.campaign) if game.campaign else None,
        is_rated=is_rated(game),
        is_challenge=game.stakes.challenged is not None,
        reasons=seat.reasons if seat else {},
        is_thinking=has_veteran(game) and game.status is Status.PLAYING and not (held or game.is_waiting),
        phases_met=[title for title, step in seat.first_asked.items() if step < game.step] if seat else [],
    )
