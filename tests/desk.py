"""Sets games up at the referee, below Discord."""

from datetime import UTC, datetime

from bot.referee.callers import Caller
from bot.referee.gm import invitations
from bot.referee.lobby import opening
from bot.referee.outbox.delivery import Delivery, deliver
from bot.referee.play import orders
from bot.referee.referee import Referee
from bot.store import Store
from bot.store.records import TimeLimit
from engine import load_scenario

ALICE, BOB, CAROL = 101, 102, 103
CHANNEL, HOUR = 7, 3600


def caller(user_id, channel_id=CHANNEL, **more):
    return Caller(user_id=user_id, channel_id=channel_id, **{"guild_id": 1, "request_id": user_id, **more})


class Desk:
    def __init__(self, path):
        self.path, self.store, self.time = path, Store(path), 1_800_000_000.0
        self.referee = Referee(self.store, lambda: datetime.fromtimestamp(self.time, UTC))

    async def begin(self, scenario="patrol-clash", channel_id=CHANNEL, period=48 * HOUR, gm_id=None):
        scenario = load_scenario(scenario) if isinstance(scenario, str) else scenario
        game_id = await opening.open_game(self.referee, caller(ALICE, channel_id), scenario, TimeLimit(period), gm_id)
        if gm_id:
            await invitations.accept(self.referee, caller(gm_id, channel_id))
        for user_id, side in zip((ALICE, BOB), scenario.sides, strict=False):
            await opening.join(self.referee, caller(user_id, channel_id), side.id)
        await opening.start(self.referee, caller(ALICE, channel_id))
        return game_id

    async def both_ready(self):
        self.time += HOUR
        for user_id in (ALICE, BOB):
            await orders.ready(self.referee, caller(user_id))

    def due(self):
        heads = (self.store.outbox.head(queue, self.time) for queue in self.store.outbox.due(self.time))
        return sorted(filter(None, heads), key=lambda notice: notice.id)

    async def letters(self, answer=lambda letter: Delivery.DONE):
        """Deliver all that is due, and return what was offered to the carrier."""
        offered = []

        async def carrier(letter):
            offered.append(letter)
            return answer(letter)

        while notices := self.due():
            for notice in notices:
                await deliver(self.referee, notice, carrier)
        return offered
