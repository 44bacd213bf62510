"""Keeps games in SQLite. There is no SQL anywhere else."""

from pathlib import Path

from bot.store.campaigns import Campaigns
from bot.store.database import Database
from bot.store.departures import Departures
from bot.store.direct_channels import DirectChannels
from bot.store.erasure import Erasure
from bot.store.games import Games
from bot.store.history import History
from bot.store.illustrations import Illustrations
from bot.store.leagues import Leagues
from bot.store.names import Names
from bot.store.outbox import Outbox
from bot.store.passes import Passes
from bot.store.preferences import PlayerPreferences
from bot.store.results import Results
from bot.store.uptime import Uptime


class Store:
    def __init__(self, path: Path) -> None:
        self.database = Database(path)
        self.games = Games(self.database)
        self.campaigns = Campaigns(self.database)
        self.history = History(self.database)
        self.illustrations = Illustrations(self.database)
        self.outbox = Outbox(self.database)
        self.direct_channels = DirectChannels(self.database)
        self.names = Names(self.database)
        self.passes = Passes(self.database)
        self.preferences = PlayerPreferences(self.database)
        self.results = Results(self.database)
        self.leagues = Leagues(self.database)
        self.departures = Departures(self.database)
        self.erasure = Erasure(self.database)
        self.uptime = Uptime(self.database)
