"""Players who keep playing while the bot comes and goes, and remember what they were told."""

import asyncio
from contextlib import suppress

from bot.chat.posts import Signal
from engine import load_scenario
from tests.loopback.fake import UnansweredError


def place_of(report):
    """The game and step of a report, or None for any other message."""
    signal = Signal.parse(report.buttons["Full log"]) if "Full log" in report.buttons else None
    return signal and (signal.game_id, signal.step)


class Crowd:
    def __init__(self, fake, random):
        self.fake, self._random = fake, random
        self.is_up = asyncio.Event()
        self.saved = {}
        """The order that each player was told was saved, by game, step and player."""
        self.readied = set()
        """Each game, step and player for which Ready was pressed, answered or not."""
        self.unanswered = 0

    async def play(self, channel, players, name):
        """One game after another, until cancelled."""
        sides = [side.id for side in load_scenario(name).sides]
        while True:
            await self._insist(self.fake.command, players[0], channel, "game new", scenario=name, deadline="none")
            for player, side in zip(players, sides, strict=False):
                await self._insist(self.fake.command, player, channel, "game join", side=side)
            seen = [len(self.fake.dms(player)) for player in players]
            await self._insist(self.fake.command, players[0], channel, "game start")
            await asyncio.gather(*(self._sit(players[at], channel, seen[at]) for at in range(len(sides))))

    async def _sit(self, player, channel, seen):
        dms = self.fake.dms(player)
        while True:
            while len(dms) == seen:  # noqa: ASYNC110
                await asyncio.sleep(0.005)
            report, seen = dms[seen], seen + 1
            if "Export" in report.buttons:
                return
            if "Ready" in report.buttons:
                await self._order(player, channel, (*place_of(report), player))
                self.readied.add((*place_of(report), player))
                await self._insist(self.fake.press, player, report, "Ready")

    async def _order(self, player, channel, key):
        text = ""
        for _ in ("a unit", "its order"):
            choices = await self._insist(self.fake.complete, player, channel, "order", text=f"{text} ")
            text = self._random.choice(choices)["value"] if choices else text
        answer = await self._insist(self.fake.command, player, channel, "order", text=text)
        if answer.text.startswith("Saved"):
            self.saved[key] = text

    async def _insist(self, action, *arguments, **options):
        while True:
            await self.is_up.wait()
            with suppress(UnansweredError):
                return await action(*arguments, **options)
            self.unanswered += 1
