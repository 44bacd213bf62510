"""The results of finished games, and the ladders that are made from the rated ones."""

from collections.abc import Callable, Iterator
from enum import Enum
from itertools import groupby

import msgspec
from msgspec import Struct

from bot.store.batches import Write
from bot.store.database import Database
from bot.store.records import Game

COUNTED_AT_ONCE = 50
"""Games, since every other write waits meanwhile."""
_TO_COUNT = (
    "SELECT * FROM results LEFT JOIN standings USING (guild_id, rules, user_id) WHERE rated AND game_id = ? "
    "ORDER BY team, user_id"
)
_OF_PLAYER = "FROM results own WHERE user_id = ?1 AND (?2 IS NULL OR guild_id = ?2) AND rated >= ?3"
_OPPONENTS = (
    "SELECT json_group_array(user_id) FROM results WHERE game_id = own.game_id AND team != own.team AND rated >= ?3"
)
_PLACE = (
    "1 + (SELECT count(*) FROM standings WHERE guild_id = own.guild_id AND rules = own.rules AND rating > own.rating)"
)


class Verdict(Enum):
    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"
    NOT_WON = "not won"
    """Against the referee's own enemy, where the rules do not tell a defeat from a split result."""


class Result(Struct, frozen=True):
    game_id: int
    title: str
    team: str
    """The name of the side or army."""
    verdict: Verdict
    rated: bool
    at: float
    opponents: list[int]


class Standing(Struct, frozen=True):
    """One person on one ladder. A newcomer has no `mu` or `sigma` yet."""

    rules: str
    user_id: int
    mu: float | None = None
    sigma: float | None = None
    rating: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    place: int = 0


Team = tuple[Verdict, list[Standing]]


class Results:
    def __init__(self, database: Database) -> None:
        self._database = database

    def uncounted(self) -> list[int]:
        """The first few games that the ladders have yet to take in."""
        query = "SELECT DISTINCT at, game_id FROM results WHERE NOT counted ORDER BY at, game_id LIMIT ?"
        return [row["game_id"] for row in self._database.look_up(query, COUNTED_AT_ONCE)]

    async def count(self, rate: Callable[[list[Team]], list[Standing]]) -> None:
        """Take those in. A result is marked in the transaction that changes the standings, so it counts once."""
        async with self._database.transaction() as connection:
            for game_id in self.uncounted():
                rows = list(await connection.execute_fetchall(_TO_COUNT, (game_id,)))
                teams = [
                    (Verdict(verdict), [_standing(dict(row)) for row in members])
                    for (_, verdict), members in groupby(rows, lambda row: (row["team"], row["verdict"]))
                ]
                await connection.executemany(
                    "REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    [(rows[0]["guild_id"], *msgspec.structs.astuple(each)[:-1]) for each in rate(teams)],
                )
                await connection.execute_fetchall("UPDATE results SET counted = 1 WHERE game_id = ?", (game_id,))

    def of_player(self, user_id: int, guild_id: int | None, most: int, *, rated_only: bool) -> list[Result]:
        """The latest first. With no server, those of every place."""
        query = f"SELECT *, ({_OPPONENTS}) AS opponents {_OF_PLAYER} ORDER BY at DESC LIMIT ?4"
        rows = self._database.look_up(query, user_id, guild_id, rated_only, most)
        fields = (dict(row) | {"opponents": msgspec.json.decode(row["opponents"])} for row in rows)
        return [msgspec.convert(each, Result, strict=False) for each in fields]

    def tally(self, user_id: int, guild_id: int | None, *, rated_only: bool) -> dict[Verdict, int]:
        query = f"SELECT verdict, count(*) {_OF_PLAYER} GROUP BY verdict"
        return {Verdict(row[0]): row[1] for row in self._database.look_up(query, user_id, guild_id, rated_only)}

    def ladders(self, guild_id: int) -> dict[str, int]:
        """How many people are on each of a server's ladders, the fullest first."""
        query = "SELECT rules, count(*) FROM standings WHERE guild_id = ? GROUP BY rules ORDER BY 2 DESC"
        return {row[0]: row[1] for row in self._database.look_up(query, guild_id)}

    def top(self, guild_id: int, rules: str, most: int) -> list[Standing]:
        query = f"SELECT *, {_PLACE} AS place FROM standings own WHERE guild_id = ? AND rules = ? ORDER BY rating DESC"
        return [_standing(dict(row)) for row in self._database.look_up(f"{query} LIMIT ?", guild_id, rules, most)]

    def standings_of(self, guild_id: int, user_id: int) -> list[Standing]:
        query = f"SELECT *, {_PLACE} AS place FROM standings own WHERE +guild_id = ? AND user_id = ?"
        return [_standing(dict(row)) for row in self._database.look_up(query, guild_id, user_id)]


def _standing(row: dict[str, object]) -> Standing:
    return msgspec.convert({name: value for name, value in row.items() if value is not None}, Standing)


def recording(game: Game, game_id: int) -> Write:
    """What the commit that ends a game adds. Any later commit finds it there already."""
    rows = [
        (game_id, user_id, game.guild_id, game.scenario.game, game.scenario.title, *rest)
        for user_id, *rest in _outcomes(game)
    ]
    league = [(game.stakes.league,)] if game.stakes.league and game.result else []
    return {
        "INSERT OR IGNORE INTO results VALUES {rows}": rows,
        "UPDATE leagues SET changes = changes + 1 WHERE id IN (VALUES {rows})": league,
    }


def _outcomes(game: Game) -> Iterator[tuple[int, str, str, bool, float, bool]]:
    """Those who agreed to rate a game have its result, whoever finished it."""
    if game.winners is None:
        return
    teams = {side.id: side.army or side.name for side in game.scenario.sides}
    rated = game.stakes.players if len({teams[side] for side in game.stakes.players.values()}) > 1 else {}
    winners = {teams[side] for side in game.winners}
    otherwise = Verdict.LOST if winners else Verdict.DRAWN if len(set(teams.values())) > 1 else Verdict.NOT_WON
    for user_id, side in ({seat.user_id: seat.side for seat in game.seats if seat.user_id} | rated).items():
        verdict = Verdict.WON if teams[side] in winners else otherwise
        yield user_id, teams[side], verdict.value, user_id in rated, game.clock.opened_at, user_id not in rated
