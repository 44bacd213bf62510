"""The links and cookies that open the table. Only a hash of each token is kept."""

import hashlib

from msgspec import Struct, structs

from bot.store.batches import Write
from bot.store.database import Database

MOST_HELD = 100
"""Of each kind, by one person in one game. The oldest go first."""
_PRUNE = (
    "DELETE FROM passes WHERE digest IN (SELECT digest FROM passes WHERE game_id = ? AND user_id = ? AND is_link = ? "
    f"ORDER BY expires_at DESC LIMIT -1 OFFSET {MOST_HELD})"
)
_UNSEATED = (
    "DELETE FROM passes WHERE game_id IN (VALUES {rows}) AND role != '' "
    "AND user_id IS NOT (SELECT gm_id FROM games WHERE id = passes.game_id) "
    "AND NOT EXISTS (SELECT 1 FROM assistants WHERE game_id = passes.game_id AND user_id = passes.user_id) "
    "AND NOT EXISTS (SELECT 1 FROM seats WHERE game_id = passes.game_id AND user_id = passes.user_id)"
)


class Pass(Struct, frozen=True):
    game_id: int
    user_id: int
    role: str
    """A side's id, GM, or "" for a spectator."""
    is_link: bool
    expires_at: float


class Passes:
    def __init__(self, database: Database) -> None:
        self._database = database

    def find(self, token: str, now: float) -> Pass | None:
        query = "SELECT * FROM passes WHERE digest = ? AND expires_at > ?"
        for _, game_id, user_id, role, is_link, expires_at in self._database.look_up(query, _digest(token), now):
            return Pass(game_id, user_id, role, bool(is_link), expires_at)
        return None

    async def add(self, token: str, given: Pass) -> None:
        async with self._database.transaction() as connection:
            row = (_digest(token), *structs.astuple(given))
            await connection.execute("INSERT INTO passes VALUES (?, ?, ?, ?, ?, ?)", row)
            await connection.execute(_PRUNE, (given.game_id, given.user_id, given.is_link))

    async def remove(self, game_id: int, user_id: int) -> None:
        """A pass to one battle of a campaign leads to the next, so those to the others go too."""
        query = (
            "DELETE FROM passes WHERE user_id = ?2 AND game_id IN "
            "(SELECT ?1 UNION SELECT id FROM games WHERE campaign_id = (SELECT campaign_id FROM games WHERE id = ?1))"
        )
        await self._database.rows(query, game_id, user_id)


def ending(game_id: int) -> Write:
    """Deletes the passes of those who have lost their seat or post, so that none works again if they come back."""
    return {_UNSEATED: [(game_id,)]}


def _digest(token: str) -> bytes:
    return hashlib.sha256(token.encode(errors="replace")).digest()
