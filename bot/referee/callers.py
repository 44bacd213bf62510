"""Who is asking, and what they may do."""

from enum import Enum, auto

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
    game_id: int | None = None
    """The game that a button or an option names."""
    step: int | None = None
    """The step that a button was made for. A typed command has none."""
    as_gm: bool = False
    """In a DM, whether it is about a game that the caller is GM of."""


class Role(Enum):
    PLAYER = auto()
    ORGANISER = auto()
    GM = auto()
    MODERATOR = auto()


class Power(Enum):
    """What needs a role. Anyone may open a game, take a free seat and see the public view."""

    SET_UP = "set up and start the game"
    COMMAND = "do that"
    CONCEDE = "concede"
    VOTE = "ask for that"
    RULE = "do that without the sides' consent"
    JUDGE = "use the GM's desk"
    CLOSE_LOBBY = "close the lobby"
    END_ALONE = "end the game alone"


WHO_MAY = {
    Power.SET_UP: {Role.ORGANISER, Role.GM},
    Power.COMMAND: {Role.PLAYER},
    Power.CONCEDE: {Role.PLAYER},
    Power.VOTE: {Role.PLAYER},
    Power.RULE: {Role.GM},
    Power.JUDGE: {Role.GM},
    Power.CLOSE_LOBBY: {Role.ORGANISER, Role.GM, Role.MODERATOR},
    Power.END_ALONE: {Role.GM, Role.MODERATOR},
}
_NAMES = {
    Role.PLAYER: "a player in this game",
    Role.ORGANISER: "the organiser",
    Role.GM: "the GM",
    Role.MODERATOR: "a moderator",
}


def roles(game: Game, caller: Caller) -> set[Role]:
    held = {
        Role.PLAYER: game.seat_of(caller.user_id) is not None,
        Role.ORGANISER: caller.user_id == game.organiser_id,
        Role.GM: caller.user_id == game.gm_id,
        Role.MODERATOR: caller.moderator and caller.channel_id == game.channel_id,
    }
    return {role for role, holds in held.items() if holds}


def may(game: Game, caller: Caller, power: Power) -> bool:
    return bool(roles(game, caller) & WHO_MAY[power])


def require(game: Game, caller: Caller, power: Power) -> None:
    if not may(game, caller, power):
        who = [name for role, name in _NAMES.items() if role in WHO_MAY[power] and (role is not Role.GM or game.gm_id)]
        raise RefusedError(f"Only {' or '.join(who)} can {power.value}.")
