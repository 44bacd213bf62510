"""Who may sit at a game's table in a browser. A link is for one person and one seat, and is swapped for a session."""

import secrets
from collections import OrderedDict

from bot.referee.callers import Caller, RefusedError
from bot.referee.clock.deadlines import DAY, HOUR
from bot.referee.referee import Referee
from bot.store.desk import GM
from bot.store.passes import Pass
from bot.store.records import Game, Status

LINK_LASTS, SESSION_LASTS, WATCHING_LASTS = 3 * DAY, 30 * DAY, DAY
"""A spectator's is short, since the bot is not told when they lose sight of the channel."""
MOST_REMEMBERED = 5000
SPECTATOR = -1
"""Stands for a spectator, whose pass must show only the public view even if they take a seat later."""


class NoPassError(RefusedError):
    def __init__(self) -> None:
        super().__init__("This link has expired or been revoked. Give `/table` in Discord for a new one.")


class Links:
    """Messages that are sent within an hour share a link, so that a tap in Discord need not write another."""

    def __init__(self, referee: Referee, address: str) -> None:
        self._referee, self._address = referee, address
        self._recent: OrderedDict[tuple[int, int], str] = OrderedDict()

    async def for_caller(self, caller: Caller) -> str:
        referee = self._referee
        game = await referee.find(caller, Status.PLAYING)
        if game.snapshot is None:
            raise RefusedError("The table opens when the game starts.")
        role, key = role_in(game, caller.user_id), (game.id, caller.user_id)
        token = self._recent.pop(key, "")
        known = referee.store.passes.find(token, referee.now() + LINK_LASTS - HOUR)
        if not known or known.role != role:
            token = await issue(referee, game.id, caller.user_id, role, is_link=True)
        self._recent[key] = token
        if len(self._recent) > MOST_REMEMBERED:
            self._recent.popitem(last=False)
        return f"{self._address}/game/{game.id}/#{token}"


def role_in(game: Game, user_id: int) -> str:
    seat = game.seat_of(user_id)
    return GM if user_id in game.umpires else seat.side if seat else ""


async def issue(referee: Referee, game_id: int, user_id: int, role: str, *, is_link: bool) -> str:
    lasts = (LINK_LASTS if is_link else SESSION_LASTS) if role else WATCHING_LASTS
    token = secrets.token_urlsafe(32)
    await referee.store.passes.add(token, Pass(game_id, user_id, role, is_link, referee.now() + lasts))
    return token


async def redeem(referee: Referee, game_id: int, token: str) -> str:
    """The token of a new session, for that of a link."""
    link, _ = await _checked(referee, game_id, token, is_link=True)
    return await issue(referee, game_id, link.user_id, link.role, is_link=False)


async def admit(referee: Referee, game_id: int, token: str) -> tuple[Pass, Caller]:
    """Whom a session is for, if they still hold the seat or post that it was made for."""
    session, game = await _checked(referee, game_id, token, is_link=False)
    user_id = session.user_id if session.role else SPECTATOR
    return session, Caller(user_id=user_id, channel_id=game.channel_id, guild_id=game.guild_id, game_id=game.id)


async def revoke(referee: Referee, caller: Caller) -> None:
    """All the caller's links to this game, and the sessions that came of them."""
    game = await referee.find(caller, Status.PLAYING)
    await referee.store.passes.remove(game.id, caller.user_id)
    referee.on_change(game.id)


async def _checked(referee: Referee, game_id: int, token: str, *, is_link: bool) -> tuple[Pass, Game]:
    found = referee.store.passes.find(token, referee.now())
    if not found or (found.game_id, found.is_link) != (game_id, is_link):
        raise NoPassError
    game = await referee.load(game_id)
    if found.role not in ("", role_in(game, found.user_id)):
        raise NoPassError
    return found, game
