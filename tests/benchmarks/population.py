"""A database full of games in mid-play, in equal shares of every scenario in which the computer orders something."""

import sqlite3
import time
from contextlib import closing
from random import Random

from msgspec import Struct

from bot.store import Store
from bot.store.records import Game, GameClock, Seat, Status, TimeLimit
from engine import load_scenario, scenario_names
from tests.playing import positions

GAMES_A_SERVER = 20
WEEK = 7 * 86400


class Table(Struct):
    """A stored game, and what one of its awaited players might type."""

    channel: int
    guild: int
    player: int
    orders: list[str]
    readers: int
    """How many reports a resolution sends."""
    awaited: list[int] = []


def openings():
    """Positions from all through a game, each with a side's draft half written, and the lines of the other half."""
    for name in scenario_names():
        found = []
        for match in positions(load_scenario(name), 77, "computer", most=8):
            side = match.waiting_on[0]
            if lines := match.viewpoint(side).replaced(match.advice(side)).lines:
                match.replace(side, lines[: len(lines) // 2])
                found.append((match, side, lines[len(lines) // 2 :][:1]))
        if found:
            yield found


async def populate(path, games):
    store, random, tables, scenarios = Store(path), Random(0), [], list(openings())
    await store.database.open()
    await store.database.rows("PRAGMA synchronous = OFF")
    for number in range(1, games + 1):
        match, side, orders = random.choice(scenarios[number % len(scenarios)])
        users = {each: 10**6 + 10 * number + at for at, each in enumerate(match.sides)}
        table = Table(10**9 + number, 10**5 + number // GAMES_A_SERVER, users[side], orders, len(users) + 1)
        table.awaited = [users[each] for each in match.phase.asked]
        game = Game(
            channel_id=table.channel,
            guild_id=table.guild,
            organiser_id=table.player,
            gm_id=None,
            scenario=match.scenario,
            secret=f"{number:064x}",
            status=Status.PLAYING,
            step=1,
            lineage=[[1]],
            snapshot=match.save(),
            clock=GameClock(time_limit=TimeLimit(WEEK), opened_at=time.time(), deadline=time.time() + WEEK),
            wake_at=time.time() + WEEK,
            seats=[
                Seat(side=each, user_id=user, join_id="", asked=each in match.phase.asked)
                for each, user in users.items()
            ],
        )
        await store.games.commit(game, events=match.events[-30:], new_step=True)
        tables.append(table)
    await store.database.close()
    return tables


def set_deadlines(path, games, moment):
    """Of the first so many games. It leaves the database at its version."""
    with closing(sqlite3.connect(path)) as connection, connection:
        query = "UPDATE games SET wake_at = ?1, clock = json_set(clock, '$.deadline', ?1 + 0.0) WHERE id <= ?2"
        connection.execute(query, (moment, games))
