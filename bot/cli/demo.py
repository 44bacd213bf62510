"""Has the computer play a game through the real referee and store, and writes what a channel would see."""

from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

import render
from bot.referee import lobby, lookups
from bot.referee.callers import Caller
from bot.referee.chronicle import chronicle_for
from bot.referee.dispatch import Delivery, Letter, deliver
from bot.referee.referee import Referee
from bot.referee.resolving import attend
from bot.review.report import html_report
from bot.store import Store
from bot.store.records import Pace, Topic
from engine import EngineError, Scenario
from engine.core.dice import Dice

HOST = Caller(user_id=1, channel_id=1, guild_id=1)


async def play_demo(scenario: Scenario, seed: int | None, out: Path) -> str:
    """Returns the result in words."""
    with TemporaryDirectory() as folder:
        referee = Referee(Store(Path(folder) / "demo.db"), lambda: datetime.now(UTC))
        await referee.open()
        try:
            await _play(referee, scenario, seed, out)
            chronicle, (_, record) = await chronicle_for(referee, HOST), await lookups.export(referee, HOST)
        finally:
            await referee.store.database.close()
    _write(out / "report.html", html_report(chronicle))
    _write(out / "game.json", record.to_json())
    return chronicle.result


async def _play(referee: Referee, scenario: Scenario, seed: int | None, out: Path) -> None:
    async def save_map(letter: Letter) -> Delivery:
        if letter.notice.topic is Topic.FAULT:
            raise EngineError("The game's rules failed, so the demo cannot go on.")
        if letter.notice.topic is Topic.REPORT:
            _write(out / f"map-{letter.sight.step:03}.png", render.png(letter.sight.viewpoint.scene()))
        return Delivery.DONE

    secret = None if seed is None else Dice.seeded(seed).secret
    game_id = await lobby.open_game(referee, HOST, scenario, Pace(), secret=secret)
    for number, side in enumerate(scenario.sides, 1):
        await lobby.seat_computer(referee, msgspec.structs.replace(HOST, request_id=number), side.id)
    await lobby.start(referee, HOST)
    while notices := (await referee.store.outbox.due(referee.now()))[0]:
        await deliver(referee, notices[0], save_map)
        await attend(referee, game_id)


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
