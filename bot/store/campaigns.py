"""Campaigns. One goes on for as long as one of its games is open, and is deleted with the last of them."""

import zlib

import msgspec

from bot.store.batches import Write
from bot.store.database import Database
from bot.store.records import Game
from engine.core.campaign.state import Campaign

WITH_ITS_GAME = (
    "(SELECT campaign FROM campaigns WHERE id = games.campaign_id AND games.status = 'lobby') AS campaign, "
    "EXISTS (SELECT 1 FROM games AS open WHERE open.channel_id = games.channel_id AND open.status != 'over' "
    "AND open.campaign_id = games.campaign_id) AS is_sealed"
)
"""The columns that a game is loaded with."""


class Campaigns:
    def __init__(self, database: Database) -> None:
        self._database = database

    def load(self, campaign_id: int) -> Campaign:
        ((data,),) = self._database.look_up("SELECT campaign FROM campaigns WHERE id = ?", campaign_id)
        return decoded(data)

    def games(self, campaign_id: int) -> list[int]:
        """The earliest first."""
        query = "SELECT id FROM games WHERE campaign_id = ? ORDER BY id"
        return [row["id"] for row in self._database.look_up(query, campaign_id)]


def decoded(data: bytes) -> Campaign:
    return msgspec.json.decode(zlib.decompress(data), type=Campaign)


def id_of(game: Game, game_id: int) -> int | None:
    return game.campaign_id or (game_id if game.campaign else None)


def saving(game: Game, game_id: int) -> Write:
    if not game.campaign:
        return {}
    data = zlib.compress(msgspec.json.encode(game.campaign), 3)
    return {"INSERT OR REPLACE INTO campaigns VALUES {rows}": [(id_of(game, game_id), data)]}


def following(game_id: int, sequel_id: int) -> Write:
    """A battle that was finished in DMs, after its channel had gone, leaves the next as near to being purged."""
    statement = (
        "INSERT INTO departures SELECT column2, barrier, at FROM (VALUES {rows}) JOIN departures ON game_id = column1"
    )
    return {statement: [(game_id, sequel_id)]}
