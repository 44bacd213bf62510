"""Keeps games in SQLite. There is no SQL anywhere else."""

from pathlib import Path

from bot.store.database import Database
from bot.store.direct_channels import DirectChannels
from bot.store.games import Games
from bot.store.history import History
from bot.store.outbox import Outbox
from bot.store.preferences import PlayerPreferences
from bot.store.uptime import Uptime


class Store:
    def __init__(self, path: Path) -> None:
        self.database = Database(path)
        self.games = Games(self.database)
        self.history = History(self.database)
        self.outbox = Outbox(self.database)
        self.direct_channels = DirectChannels(self.database)
        self.preferences = PlayerPreferences(self.database)
        self.uptime = Uptime(self.database)
