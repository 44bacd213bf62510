"""What is stored for a game's GM. No player may see any of it."""

from enum import Enum

from msgspec import Struct, field

from engine import Event
from engine.core.contract import Entry, Units

GM = "*gm"
"""Stands where a side would, for a message to the GM and for someone who has been one. No side's id has a star."""


class Message(Struct, frozen=True, omit_defaults=True):
    """From the GM to everyone, to a side, or to one seat of a side."""

    id: int
    text: str
    side: str = ""
    mailbox: str = ""
    turn: int = 0
    """If it is for later, the turn whose first report carries it."""
    picture: str = ""


class Question(Struct, frozen=True):
    id: int
    text: str
    side: str
    mailbox: str


class Change(Enum):
    POSITION = "position"
    """An edit to the position that the phase starts from."""
    ORDERS = "orders"
    ALL_ORDERS = "all orders"
    LATER_ORDERS = "later orders"
    """For a side that the computer plays, when it is next asked."""
    RESULT = "result"
    """An edit to the position that the phase ends in."""
    NARRATION = "narration"
    SCRIPT = "script"
    """Narration for many, each part under a heading that says who hears it."""


ORDERS = (Change.ORDERS, Change.ALL_ORDERS)
WORDS = (Change.NARRATION, Change.SCRIPT)


class Amendment(Struct, frozen=True, omit_defaults=True):
    change: Change
    text: str
    side: str = ""
    mailbox: str = ""
    refusal: str = ""
    """Why later orders could not be given when their time came."""
    by: int = 0
    """The number of the assistant who made it, or 0 for the GM."""
    to: str = ""
    """For narration, a heading in place of a `side`."""
    picture: str = ""


class Call(Struct, frozen=True, omit_defaults=True):
    """How a phase came to be resolved. Whoever comes or goes during a review changes none of it."""

    late: tuple[str, ...] = ()
    """The sides that were not ready."""
    late_seats: tuple[str, ...] = ()
    """The mailboxes of the seats that were not ready."""
    by_gm: bool = False
    computers: tuple[str, ...] = ()
    """The sides with no player present."""
    autopilot: tuple[tuple[str, Units], ...] = field(default=(), name="minded")
    """The side and the units of each absent player whose team is present, and of a GM who plays."""
    levels: dict[str, str] = {}
    """Of the sides at which the computer is not a regular."""
    on_cadence: bool = False
    """Whether the game runs on a fixed cadence, where nobody need get ready."""


class Review(Struct, kw_only=True):
    """A resolution held for the GM. The game's own snapshot stays as the players left it."""

    call: Call
    amendments: list[Amendment] = []
    version: int = 0
    """An approval names it, so that what is published is what the GM saw."""
    orders: dict[str, list[Entry]] = {}
    spoiled: list[str] = []
    """The sides whose orders the amendments made illegal."""
    done: dict[Change, list[str]] = {}
    """What each edit did, to the position and to the result."""
    result: bytes = b""
    events: list[Event] = []
    kept: list[Amendment] = []
    """The later orders that are still to be given after it."""
    remind_at: float | None = None
    reminders: int = 0
    held_at: float | None = None
    publish_at: float | None = None
    """When a quiet turn approves itself."""


class Umpire(Struct, kw_only=True, omit_defaults=True):
    """What the GM and each assistant have to themselves."""

    number: int = 0
    """Signs an assistant's acts, since the record names no person. The GM's is 0."""
    sides: list[str] = []
    """Those that an assistant looks after. With none, all."""
    unsaved: str = ""
    """Pasted edits that were refused, kept so that they can be mended."""
    unsaved_script: str = ""
    last_step: int = 0
    """The latest step that they are taken to know of."""
    last_command: str = ""
    """A token of their last command, to recognise a repeat."""


class Assistant(Umpire, kw_only=True, omit_defaults=True):
    user_id: int
    accepted: bool = False


def signature(number: int) -> str:
    return f"Assistant {number}" if number else "The GM"


class Desk(Umpire, kw_only=True, omit_defaults=True):
    """What the umpires share, with what is the GM's own."""

    assistants: list[Assistant] = []
    """With those who have been asked, and have yet to accept."""
    assistants_named: int = 0
    """How many there have been, so that no number signs for two people."""
    reviewing: bool = False
    approves_quiet: bool = False
    """Whether a turn that leaves nothing to judge approves itself."""
    review_times: list[float] = []
    """How long the latest approvals took, in seconds."""
    review: Review | None = None
    later: list[Message] = []
    questions: list[Question] = []
    commanded: list[str] = []
    """The sides that the GM plays in the computer's place."""
    kept: list[Amendment] = []
    """Orders for the computer's sides, to be given when those are next asked."""
    awaited: list[str] = []
    """The sides whose orders this phase waits for from the GM."""
    spoiled: list[str] = []
    """The sides that have lost orders to an edit in this phase."""
    refitting: bool = False
    """Whether a campaign's next battle waits for the GM to get ready."""
    invited: int | None = None
    """Who has been asked to be the GM, and has not accepted yet."""
    invited_by: list[str] = []
    """Who agreed to that, as in a vote."""
    named_in_lobby: bool = False
    """Whether the lobby has shown that person from the first, so that to join it is to agree."""
    serial: int = 0
    """Numbers the GM's secret acts, which would show as gaps in the game's own numbers."""

    def assistant(self, user_id: int | None) -> Assistant | None:
        return next((each for each in self.assistants if each.user_id == user_id), None)

    def next_number(self) -> int:
        self.serial += 1
        return self.serial
