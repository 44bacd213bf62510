"""What is stored. A Game holds every secret, so it stays inside the store and the referee."""

import hmac
import secrets
from enum import Enum

from msgspec import Struct, field

from bot.store.desk import Assistant, Desk, Umpire
from engine import Scenario
from engine.core.campaign.state import Campaign
from engine.core.computer.advice import REGULAR

ANYONE = 0
ORGANISER = "*organiser"
"""Stands where a side would, for a message to the organiser."""
TEAM_PHASE = "the team"
"""The phase of an event that tells a side what its own players have done."""


def private_channel(user_id: int) -> int:
    """Stands for the channel of a person's private game, which is played in the answers to their taps alone."""
    return -user_id


class Status(Enum):
    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"


class Act(Struct, frozen=True):
    """A command that was just given, kept to recognise a repeat."""

    text: str
    step: int
    at: float


class Seat(Struct, kw_only=True, omit_defaults=True):
    side: str
    user_id: int | None
    """None for the computer."""
    join_id: str
    units: frozenset[str] | None = None
    """With None, all the side's units that no teammate has been given."""
    members: frozenset[str] = frozenset()
    """In a campaign, the keys of the members of its side's force that are this seat's."""
    is_latecomer: bool = False
    """Whether its player joined a campaign's battle under way, and so is owed a member after it."""
    missed: int = 0
    """Deadlines in a row that passed with no sign of the player."""
    autopilot: bool = field(default=False, name="minded")
    """Whether the computer plays for an absent player."""
    offered_to: int | None = None
    """Who may take the seat over: a user, or ANYONE."""
    away_used: float = 0
    holding: bool = False
    """Whether its player's days away are holding the clock."""
    seen_step: int = 0
    """The step at which the player last opened the log."""
    seen_events: int | None = None
    """How many of that step's events they could know by then. None is all."""
    last_act: Act | None = None
    late: bool = False
    """Whether the last phase resolved at its deadline without this seat."""
    mailbox: str = ""
    """Stands for this seat in votes, and as the audience of events. It is random, so that it names no person."""
    first_asked: dict[str, int] = {}
    """The step at which it first had to answer each kind of phase, by the phase's title."""
    reported: tuple[int, int] | None = None
    """The first and last step of the latest report that its player was sent."""
    level: str = REGULAR
    """At which the computer plays it."""
    # For this phase only:
    reasons: dict[str, str] = {}
    """Why Suggest gave each of its lines."""
    asked: bool = False
    ready: bool = False
    rechecking: bool = False
    """Whether it has yet to get ready since an edit that the channel could not see. No other player is told."""
    wrote: list[str] = []
    """The lines of a team's draft that are this seat's."""
    reminded: bool = False
    held: list[str] = []
    """Commands kept aside until the player says that they were meant for this step."""
    unsaved: str = ""
    """Text from the editor that was refused, kept so that it can be mended."""
    unsaved_basis: str = ""
    """A token of the draft that it was written from."""

    def empty(self) -> None:
        self.user_id, self.autopilot, self.unsaved, self.held, self.last_act = None, True, "", [], None

    def open_mailbox(self) -> str:
        self.mailbox = self.mailbox or f"*{secrets.token_hex(4)}"
        return self.mailbox

    @property
    def is_present(self) -> bool:
        return self.user_id is not None and not self.autopilot

    @property
    def is_awaited(self) -> bool:
        return self.asked and self.is_present and not self.ready


class TimeLimit(Struct, frozen=True, omit_defaults=True):
    """How long each phase waits: so many seconds, or until a minute of the day, or with neither for ever."""

    seconds: int | None = None
    daily: int | None = None
    zone: str = "UTC"
    fixed: bool = False
    """Whether phases resolve at these times only, however early or late their players are."""


class Barrier(Enum):
    """Why the bot cannot post in a game's channel."""

    PERMISSIONS = "permissions"
    LOCKED = "locked"
    REMOVED = "removed"
    DELETED = "deleted"


class GameClock(Struct, kw_only=True, omit_defaults=True):
    time_limit: TimeLimit = field(name="pace")
    opened_at: float = 0
    """When this phase began."""
    deadline: float | None = None
    """As it stood when the clock was last running."""
    held_at: float | None = None
    held_until: float | None = None
    """When those who are away will be back."""
    paused: bool = False
    lost_seen: float = 0
    """How much of the bot's total time down has been given back to this game."""
    retry_at: float | None = None
    """Set while the rules are failing."""
    overran: str = ""
    """Why the phase was stopped, if it was for its cost. Only a person can then try it again."""
    barrier: Barrier | None = None
    purge_warned_at: float = 0
    """When its people were last warned that it will be deleted."""
    recheck_announced: bool = False
    """Whether the channel knows that the phase is kept open because of an edit."""
    edited_at: float = 0
    """When the GM last made an edit that only some sides could see."""
    cadence_from: float | None = None
    """The moment from which a fixed cadence is counted."""

    @property
    def is_stopped(self) -> bool:
        return self.paused or self.barrier is not None


class Proposal(Enum):
    END = "end"
    DRAW = "draw"
    PAUSE = "pause"
    EXTEND = "extend"
    REWIND = "rewind"
    REPLACE = "replace"
    ADMIT = "admit"
    APPOINT = "appoint"
    DISMISS = "dismiss"
    RELEASE = "release"
    CONCEDE = "concede"
    ASSIGN = "assign"
    ROLL_FOR_SIDES = "roll for sides"
    RATE = "rate"


class Terms(Struct, frozen=True, omit_defaults=True):
    proposal: Proposal
    amount: int = 0
    """Seconds to extend by, or phases to rewind."""
    side: str = ""
    leaver: int | None = None
    newcomer: int | None = None
    """Who would get the seat, the units or the GM's post."""
    units: tuple[str, ...] = ()


class Vote(Struct):
    """An open request for something that needs consent. It lapses when the phase resolves."""

    id: int
    terms: Terms
    agreed: list[str] = []
    """The mailboxes of the seats that have agreed, and GM if the GM has."""
    needs_gm: bool = False
    """Whether the GM must agree too, having a side or a secret set-up at stake."""
    accepted: bool = False
    """Whether the person who would be GM has accepted already."""
    basis: str = ""
    """In a request to rate the game, a digest of its set-up and seats as they were when it was made."""


class Stakes(Struct, kw_only=True, omit_defaults=True):
    """What a game counts for in the club."""

    rated: bool = False
    players: dict[int, str] = {}
    """Those who agreed to rate it, with their sides."""
    basis: str = ""
    """A digest of the set-up that was offered or agreed."""
    challenged: int | None = None
    """In a challenge, who may accept: a user, or ANYONE."""
    starts_itself: bool = False
    league: int | None = None

    @property
    def is_arranged(self) -> bool:
        """Whether its terms were stated before anyone took a seat."""
        return self.challenged is not None or self.league is not None


class Game(Struct, kw_only=True):
    id: int = 0
    channel_id: int
    guild_id: int | None
    organiser_id: int
    gm_id: int | None
    scenario: Scenario
    secret: str
    status: Status = Status.LOBBY
    step: int = 0
    lineage: list[list[int]] = []
    """The positions that led to this one, each as the step that reached it and any that were rewound to it."""
    snapshot: bytes | None = None
    clock: GameClock
    wake_at: float | None = None
    """When the referee must next attend to it unasked."""
    result: str | None = None
    winners: list[str] | None = None
    """The ids of the sides that won. It is empty after a draw, and None if the game has had no result."""
    stakes: Stakes = field(default_factory=Stakes)
    votes: list[Vote] = field(default_factory=list, name="motions")
    last_passed: Act | None = field(default=None, name="carried")
    """The last vote to pass."""
    has_seen_secrets: dict[int, str] = field(default_factory=dict, name="veterans")
    """Everyone who has seen a side's secrets, and which side's, or else has been the GM. By id, or by `mark_of`."""
    serial: int = 0
    """Numbers its votes and free rolls."""
    desk: Desk = field(default_factory=Desk)
    campaign_id: int | None = None
    seats: list[Seat] = []
    picture: bytes | None = None
    """The one that its scenario names."""
    actor_id: int | None = None
    """Whose request it was loaded for, so that what is done can be signed. It is not stored."""
    new_illustration: tuple[str, bytes] | None = None
    """The name and data of a picture from the GM, for the next commit to keep."""
    campaign: Campaign | None = None
    """It is loaded only with a lobby, and every commit keeps it while it is here."""
    is_sealed: bool = False
    """Whether its campaign goes on, so that its secrets stay secret when it ends. It is not stored."""
    sequel: "Game | None" = None
    """The lobby of its campaign's next battle, for the commit that ends it to open."""

    @property
    def is_refit(self) -> bool:
        """Whether it is a campaign's lobby after the first, where the seats are settled and the clock runs."""
        return self.status is Status.LOBBY and bool(self.campaign and self.campaign.chapters)

    @property
    def is_gathering(self) -> bool:
        """Whether it is any other lobby."""
        return self.status is Status.LOBBY and not self.is_refit

    @property
    def is_timed(self) -> bool:
        return self.status is Status.PLAYING or self.is_refit

    @property
    def assistants(self) -> list[Assistant]:
        return [each for each in self.desk.assistants if each.accepted]

    @property
    def umpires(self) -> list[int]:
        """The ids of the GM and the assistants."""
        return [user_id for user_id in (self.gm_id, *(each.user_id for each in self.assistants)) if user_id]

    @property
    def umpire(self) -> Umpire:
        """The assistant who is acting, or else the GM."""
        return next((each for each in self.assistants if each.user_id == self.actor_id), self.desk)

    def umpires_of(self, side: str) -> list[int]:
        """The assistants who were given this side, or else the umpires who have no sides of their own."""
        given = {each.user_id: each.sides for each in self.assistants if each.sides}
        own = [user_id for user_id, sides in given.items() if side in sides]
        return own or [user_id for user_id in self.umpires if user_id not in given]

    @property
    def is_private(self) -> bool:
        return self.channel_id < 0

    def seat_of(self, user_id: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.user_id == user_id), None)

    @property
    def gm_seat(self) -> Seat | None:
        """The one from which the GM plays the opposition."""
        return self.seat_of(self.gm_id) if self.gm_id else None

    def mark_of(self, user_id: int) -> int:
        """Stands for someone who was forgotten. It differs in each game or campaign, and unlike an id is negative."""
        key = f"campaign {self.campaign_id}" if self.campaign_id else self.secret
        return -1 - int.from_bytes(hmac.digest(key.encode(), b"forgotten %d" % user_id, "sha256")[:6])

    def secrets_seen_by(self, user_id: int) -> str | None:
        return self.has_seen_secrets.get(user_id) or self.has_seen_secrets.get(self.mark_of(user_id))

    def seats_on(self, side: str) -> list[Seat]:
        return [seat for seat in self.seats if seat.side == side]

    @property
    def awaited(self) -> list[Seat]:
        return [] if self.desk.review else [seat for seat in self.seats if seat.is_awaited]

    @property
    def rechecking(self) -> list[Seat]:
        return [] if self.desk.review else [seat for seat in self.seats if seat.rechecking and seat.is_present]

    @property
    def is_waiting(self) -> bool:
        """Whether anyone must still act before the phase can resolve, or its fixed time must come."""
        if self.is_refit:
            return bool(self.awaited or self.desk.refitting or not (self.campaign and self.campaign.battle))
        is_early = self.clock.time_limit.fixed and not self.clock.retry_at
        return bool(is_early or self.awaited or self.rechecking or self.desk.awaited)

    def is_unattended(self, side: str) -> bool:
        """Whether the computer plays the whole side."""
        seats = self.seats_on(side)
        return bool(seats) and not any(seat.is_present for seat in seats)


class Preferences(Struct, kw_only=True, omit_defaults=True):
    zone: str | None = None
    quiet: tuple[int, int] | None = None
    """From and to, in minutes of the player's day."""
    reminders: bool = True
    away_until: float = 0
