"""Who is asking, and the roles that they hold in a game."""

from enum import Enum

from msgspec import Struct

from bot.store.records import Game


class RefusedError(Exception):
    """Nothing was changed. The message says why, as plain text."""


class Caller(Struct, frozen=True, kw_only=True):
    user_id: int
    channel_id: int
    guild_id: int | None
    """None in a DM."""
    request_id: int = 0
    """Made by Discord, so that the host cannot choose it. That of a join goes into the dice."""
    arrived: float | None = None
    """When the request came in, if that was before now."""
    moderator: bool = False
    file_limit: int = 10 * 2**20
    """The largest file that the answer may carry, in bytes."""
    game_id: int | None = None
    """The game that a button or an option names."""
    step: int | None = None
    """The step that a button was made for. A typed command has none."""
    as_gm: bool = False
    """In a DM, whether it is about a game that the caller is GM of."""


class Role(Enum):
    ANYONE = "anyone"
    PLAYER = "a player in this game"
    ORGANISER = "the organiser"
    GM = "the GM"
    ASSISTANT = "an assistant"
    MODERATOR = "a moderator"


def roles(game: Game, caller: Caller) -> set[Role]:
    held = {
        Role.ANYONE: True,
        Role.PLAYER: game.seat_of(caller.user_id) is not None,
        Role.ORGANISER: caller.user_id == game.organiser_id,
        Role.GM: caller.user_id == game.gm_id,
        Role.ASSISTANT: any(each.user_id == caller.user_id for each in game.assistants),
        Role.MODERATOR: caller.moderator and caller.channel_id == game.channel_id,
    }
    return {role for role, holds in held.items() if holds}
