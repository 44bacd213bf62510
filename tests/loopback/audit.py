"""Holds what players were told against what the database says."""

import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from engine import Match
from tests.desk import Desk
from tests.loopback.crowd import place_of


class Audit:
    def __init__(self, crowd, database):
        self.crowd, self._database, self._history = crowd, database, {}
        self.faults, self.counts = [], Counter()

    def after_kill(self):
        """History may only grow. It reads a copy, so that the bot has to recover the database itself."""
        with TemporaryDirectory() as folder:
            for suffix in ("", "-wal"):
                if (file := Path(f"{self._database}{suffix}")).exists():
                    shutil.copy(file, f"{folder}/copy{suffix}")
            with closing(sqlite3.connect(f"{folder}/copy")) as connection:
                rows = connection.execute("SELECT id, game_id, step, events FROM events")
                history = {row[:3]: hash(row[3]) for row in rows}
        changed = {key[1:] for key, _ in self._history.items() - history.items()}
        self.faults += [f"The events and dice of game {game} step {step} changed." for game, step in changed]
        self._history = history

    async def at_end(self):
        desk = Desk(self._database)
        await desk.referee.open()
        try:
            games = [
                await desk.referee.load(row["id"]) for row in await desk.store.database.rows("SELECT id FROM games")
            ]
            for game in games:
                await self._replay(desk.store.history, game)
            if [row[0] for row in await desk.store.database.rows("PRAGMA integrity_check")] != ["ok"]:
                self.faults.append("The database is damaged.")
        finally:
            await desk.store.database.close()
        steps = {game.id: game.step for game in games}
        lost = [key for key in self.crowd.saved if key[1] > steps.get(key[0], 0)]
        self.faults += [f"A saved order of game {game} step {step} was lost." for game, step, _ in lost]
        self._count_reports(games)
        self.counts.update({"games": len(games), "orders saved": len(self.crowd.saved)})

    async def _replay(self, history, game):
        """Each step must be one resolution of the last, with the orders that were said to be saved."""
        for step in range(1, game.step + 1):
            match, place = Match.load(await history.position(game.id, step)), f"game {game.id} step {step}"
            ordered = [seat for seat in game.seats if (game.id, step, seat.user_id) in self.crowd.saved]
            for seat in ordered:
                match.amend(seat.side, [self.crowd.saved[game.id, step, seat.user_id]])
            if step == game.step:
                stored = Match.load(game.snapshot)
                if any(stored.viewpoint(seat.side).lines != match.viewpoint(seat.side).lines for seat in ordered):
                    self.faults.append(f"A saved order of {place} was lost.")
                return
            asked = [seat.user_id for seat in game.seats if seat.side in match.phase.asked]
            if any((game.id, step, player) not in self.crowd.readied for player in asked):
                self.faults.append(f"Nobody was ready for {place}, yet it resolved.")
            if match.resolve() != await history.events_of_steps(game.id, step + 1, step + 1):
                self.faults.append(f"The orders or dice of {place} are not those that were given.")
            self.counts.update(phases=1, dice=sum(len(roll.faces) for event in match.events for roll in event.rolls))

    def _count_reports(self, games):
        rest = self.crowd.fake.rest
        arrived = Counter((place_of(each), each.channel.id) for posts in rest.messages.values() for each in posts)
        for game in games:
            channels = [game.channel_id, *(rest.dm_of(seat.user_id).id for seat in game.seats)]
            for step, channel in ((step + 1, channel) for step in range(game.step) for channel in channels):
                self.counts["reports"] += 1
                if (times := arrived[(game.id, step), channel]) != 1:
                    self.faults.append(f"A report of game {game.id} step {step} arrived {times} times.")
