"""Finds the game that a caller means, and lets one action at a time change it."""

import asyncio
from collections.abc import AsyncIterator, Callable, Hashable, Sequence
from contextlib import asynccontextmanager, suppress
from datetime import datetime
from weakref import WeakValueDictionary

from msgspec import structs

from bot.referee.callers import Caller, RefusedError, Role, roles
from bot.referee.clock import clocks
from bot.referee.clock.outages import Outages
from bot.referee.outbox.pacing import paced
from bot.referee.views import view_of
from bot.store import Store
from bot.store.notices import Notice
from bot.store.records import Game, Status, private_channel
from engine import Event

Clock = Callable[[], datetime]

MOST_POINTED_TO = 5
STILL_PLAYING = 15 * 60
"""Seconds after a move in a private game, in which a typed command is taken to be about that game."""


class WhichGameError(RefusedError):
    def __init__(self, games: list[Game]) -> None:
        super().__init__("You are in several games, so say which.")
        self.games = [view_of(game, None) for game in games]


class NoGameHereError(RefusedError):
    def __init__(self, elsewhere: list[Game]) -> None:
        """`elsewhere` are the caller's games in the server's other channels."""
        super().__init__("This channel has no game. Open one with `/game new`, or see `/help`.")
        self.games = [view_of(game, None) for game in elsewhere]


class NoSuchGameError(RefusedError):
    def __init__(self, game_id: int) -> None:
        super().__init__(f"There is no game {game_id} here.")


class BetweenBattlesError(RefusedError):
    def __init__(self, game_id: int) -> None:
        super().__init__("The campaign is between battles, so nothing was done. `/campaign` shows where it stands.")
        self.game_id = game_id


class Referee:
    def __init__(self, store: Store, clock: Clock) -> None:
        self.store = store
        self.outages = Outages(store.uptime)
        self._clock = clock
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()
        self.on_commit: Callable[[int | None], None] = lambda _: None
        """Told of the game that may have work due, or of None for any."""
        self.on_change: Callable[[int], None] = lambda _: None
        """Told of every change to a game, secret ones included."""

    def now(self) -> float:
        return self._clock().timestamp()

    def lock(self, key: Hashable) -> asyncio.Lock:
        """A game's lock goes by its channel's id, which also covers opening a game that has no id yet."""
        return self._locks.setdefault(key, asyncio.Lock())

    async def open(self) -> None:
        await self.store.database.open()
        await self.outages.load()

    async def reset_clock(self, game: Game, now: float | None = None) -> list[Notice]:
        """Returns the notices that fall due, which must be committed with the game."""
        players = [seat.user_id for seat in (game.seats if game.rechecking else game.awaited) if seat.user_id]
        players += [game.gm_id] if game.gm_id and game.desk.review else []
        preferences = await self.store.preferences.of(players) if players else {}
        return clocks.reset(game, now or self.now(), preferences)

    async def commit(
        self,
        game: Game,
        notices: Sequence[Notice] = (),
        events: Sequence[Event] = (),
        *,
        new_step: bool = False,
        now: float | None = None,
    ) -> None:
        if game.status is Status.OVER:
            # The marks of forgotten people were kept only to stop them changing sides.
            game.has_seen_secrets = {user_id: side for user_id, side in game.has_seen_secrets.items() if user_id > 0}
        wake_at = game.wake_at
        notices = [*notices, *await self.reset_clock(game, now)]
        notices = [] if game.is_private else await paced(notices, self.store.direct_channels, self.now())
        if game.sequel:
            await self.reset_clock(game.sequel, now)
        await self.store.games.commit(game, notices, events, new_step=new_step)
        if sequel := game.sequel:
            game.sequel = None
            self.on_commit(sequel.id)
        self.on_change(game.id)
        # Any commit frees what a barrier has parked. After a full disk, the heartbeat is what ends the outage.
        if notices or game.wake_at != wake_at or self.outages.is_down or game.clock.barrier:
            self.on_commit(game.id)

    async def retry_parked(self, game_id: int | None = None, *, place: int | None = None) -> None:
        """Try once more the reports that a shut channel refused: one game's, a server's or channel's, or all."""
        if await self.store.outbox.unpark(game_id, place):
            self.on_commit(game_id)

    async def load(self, game_id: int) -> Game:
        if game := await self.store.games.load(game_id):
            clocks.give_back(game.clock, self.outages.lost)
            return game
        raise NoSuchGameError(game_id)

    async def games_of(self, user_id: int) -> list[Game]:
        """As a player, the GM or an assistant."""
        ids = [*await self.store.games.of_player(user_id), *await self.store.games.of_gm(user_id)]
        games = await self.load_all(ids)
        return [game for game in games if game.status is not Status.OVER] or games

    async def load_all(self, ids: Sequence[int]) -> list[Game]:
        games = []
        for game_id in dict.fromkeys(ids):
            with suppress(NoSuchGameError):
                games.append(await self.load(game_id))
            # Someone in hundreds of games must not hold up everyone else.
            await asyncio.sleep(0)
        return games

    async def find(self, caller: Caller, *statuses: Status) -> Game:
        """In a DM, where several games could be meant, those with one of the `statuses` come first."""
        if caller.game_id is not None:
            game = await self.load(caller.game_id)
            if game.channel_id != caller.channel_id and not _takes_part(game, caller):
                raise NoSuchGameError(game.id)
            return game
        here = await self.store.games.latest_in(caller.channel_id)
        games = [await self.load(here)] if here else []
        own_lobby = Status.LOBBY in statuses and any(game.status is Status.LOBBY for game in games)
        if caller.guild_id is None and not own_lobby:
            games = list({game.id: game for game in (*games, *await self.games_of(caller.user_id))}.values())
            unfinished = [game for game in games if game.status is not Status.OVER]
            unfinished = [game for game in unfinished if not self._is_left_aside(game)] or unfinished
            meant = [game for game in unfinished if (caller.user_id in game.umpires) == caller.as_gm] or unfinished
            games = [game for game in meant if game.status in statuses] or meant or games[-1:]
        elif Status.PLAYING in statuses and Status.LOBBY not in statuses:
            games = await self._or_private_game(games, caller)
        if len(games) > 1:
            raise WhichGameError(games)
        if not games and caller.guild_id:
            own = await self.load_all((await self.store.games.of_player(caller.user_id))[-MOST_POINTED_TO:])
            raise NoGameHereError([each for each in own if each.guild_id == caller.guild_id and not each.result])
        if not games:
            raise RefusedError("You are in no game. Open one with `/game new`, or see `/help`.")
        return games[0]

    async def _or_private_game(self, here: list[Game], caller: Caller) -> list[Game]:
        """Someone who is in the middle of a private game means that one, unless the channel's game concerns them."""
        for game in here:
            if game.status is Status.LOBBY or (game.status is Status.PLAYING and _takes_part(game, caller)):
                return here
        if not (game_id := await self.store.games.open_in(private_channel(caller.user_id))):
            return here
        private = await self.load(game_id)
        return here if here and self._is_left_aside(private) else [private]

    def _is_left_aside(self, game: Game) -> bool:
        moves = [game.clock.opened_at, *(seat.last_act.at for seat in game.seats if seat.last_act)]
        return game.is_private and self.now() - max(moves) > STILL_PLAYING

    @asynccontextmanager
    async def holding(self, caller: Caller, *statuses: Status, or_refit: bool = False) -> AsyncIterator[Game]:
        """The caller's game, which nobody else can change meanwhile. Changes are lost unless committed."""
        channel_id = caller.channel_id
        is_here = caller.game_id is None and caller.guild_id is not None
        if not is_here or await self.store.games.open_in(private_channel(caller.user_id)):
            found = await self.find(caller, *statuses)
            channel_id, caller = found.channel_id, structs.replace(caller, game_id=found.id)
        async with self.lock(channel_id):
            game = await self.find(caller, *statuses)
            if not (or_refit and game.is_refit):
                expect(game, *statuses)
            game.actor_id = caller.user_id
            yield game

    @asynccontextmanager
    async def holding_game(self, game_id: int) -> AsyncIterator[Game]:
        """The same, for what the referee does unasked."""
        async with self.lock((await self.load(game_id)).channel_id):
            yield await self.load(game_id)


def _takes_part(game: Game, caller: Caller) -> bool:
    return bool(roles(game, caller) - {Role.ANYONE, Role.MODERATOR})


_NOT_NOW = {
    Status.LOBBY: "The game has not started. The organiser starts it with `/game start` once every side is taken.",
    Status.PLAYING: "The game has already started.",
    Status.OVER: "That game is over. `/game export` gives its record, and `/game new` opens another.",
}


def expect(game: Game, *statuses: Status) -> None:
    if game.status not in statuses:
        raise BetweenBattlesError(game.id) if game.is_refit else RefusedError(_NOT_NOW[game.status])
