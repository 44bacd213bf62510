"""What is stored. A Game holds every secret, so it stays inside the store and the referee."""

from enum import Enum

from msgspec import Struct

from engine import Scenario


class Status(Enum):
    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"


class Act(Struct, frozen=True):
    """The last thing that a player did, kept to recognise a repeat."""

    text: str
    step: int
    at: float


class Seat(Struct, kw_only=True):
    side: str
    user_id: int | None
    """None for the computer."""
    join_id: str
    units: frozenset[str] | None = None
    ready: bool = False
    late: bool = False
    """Whether the last phase resolved at its deadline without this seat."""
    wants_end: bool = False
    last_act: Act | None = None
    held: list[str] = []
    """Commands kept aside until the player says that they were meant for this step."""
    unsaved: str = ""
    """Text from the editor that was refused, kept so that it can be mended."""


class Game(Struct, kw_only=True):
    id: int = 0
    channel_id: int
    guild_id: int | None
    organiser_id: int
    gm_id: int | None
    scenario: Scenario
    secret: str
    period: int | None
    """The seconds allowed for each phase."""
    status: Status = Status.LOBBY
    step: int = 0
    snapshot: bytes | None = None
    opened_at: float = 0
    """When this phase began."""
    deadline: float | None = None
    wake_at: float | None = None
    """When the referee must next resolve it unasked."""
    faulted: bool = False
    result: str | None = None
    seats: list[Seat] = []

    def seat_of(self, user_id: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.user_id == user_id), None)


class Topic(Enum):
    LOBBY = "lobby"
    SEATS = "seats"
    REPORT = "report"
    END_VOTE = "end vote"
    FAULT = "fault"


class Notice(Struct, frozen=True, kw_only=True):
    """A message owed. It names what to tell, and is put into words and pictures when it is sent."""

    topic: Topic
    destination: int
    side: str | None = None
    """With a side, the destination is a user and the message is secret. Without, it is a channel."""
    id: int = 0
    game_id: int = 0
    step: int = 0
    attempts: int = 0
