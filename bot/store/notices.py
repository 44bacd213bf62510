"""The messages that a game owes, as the outbox stores them."""

from enum import Enum

from msgspec import Struct, field, structs

from bot.store.records import Game


class Topic(Enum):
    LOBBY = "lobby"
    SEATS = "seats"
    FORCES = "forces"
    REPORT = "report"
    BRIEFING = "briefing"
    REMINDER = "reminder"
    NOTE = "note"
    FAULT = "fault"
    RULING = "ruling"
    REVIEW = "review"
    BARRIER = "barrier"
    CAMPAIGN = "campaign"


class Shortcut(Enum):
    """A button that a note offers."""

    ORDERS = "orders"
    EXPORT = "export"
    ASSIST = "assist"
    TALK = "talk"
    CAMPAIGN = "campaign"
    RATE = "rate"


class Note(Struct, frozen=True, omit_defaults=True):
    """A short message in plain text, where `{0}`, `{1}` and so on stand for the `users`."""

    text: str
    users: tuple[int, ...] = ()
    pings: tuple[int, ...] = ()
    shows_clock: bool = False
    vote: int | None = field(default=None, name="motion")
    """The vote that it asks about."""
    offer: str | None = None
    """The side on which it offers a seat."""
    quote: str = ""
    """Someone's own words, shown below it."""
    question: int | None = None
    """The question that it brings the GM."""
    invites_gm: bool = False
    commands: str = ""
    """The side whose orders it asks the GM for."""
    shortcut: Shortcut | None = None
    picture: str = ""

    def without(self, user_id: int) -> "Note":
        text = self.text
        for index in (index for index, user in enumerate(self.users) if user == user_id):
            text = text.replace(f"{{{index}}}", "Someone" if text.startswith(f"{{{index}}}") else "someone")
        users = tuple(0 if user == user_id else user for user in self.users)
        return structs.replace(self, text=text, users=users, pings=tuple(set(self.pings) - {user_id}))


class Notice(Struct, frozen=True, kw_only=True):
    """A message owed. It names what to tell, and is put into words and pictures when it is sent."""

    topic: Topic
    destination: int
    side: str | None = None
    """With a side, GM or ORGANISER, the destination is a user and the message is secret. Without, it is a channel."""
    note: Note | None = None
    id: int = 0
    game_id: int = 0
    step: int = 0
    attempts: int = 0
    due_at: float | None = 0
    """It is not sent before then."""

    @classmethod
    def of(cls, game: Game, note: Note) -> "Notice":
        return cls(topic=Topic.NOTE, destination=game.channel_id, note=note)
