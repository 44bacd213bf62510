"""Has the computer play a game through the real referee and store, and writes what a channel would see."""

from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

import render
from bot.referee.callers import Caller, RefusedError
from bot.referee.lobby import opening
from bot.referee.lobby.uploads import with_picture
from bot.referee.outbox.delivery import Delivery, deliver_next
from bot.referee.outbox.notifications import Notification
from bot.referee.play import lookups
from bot.referee.play.chronicle import chronicle_for
from bot.referee.play.resolving import attend
from bot.referee.referee import Referee
from bot.review.report import html_report
from bot.store import Store
from bot.store.records import TimeLimit, Topic
from engine import EngineError, File, Scenario
from engine.core.dice import Dice
from engine.core.registry import rules_for

HOST = Caller(user_id=1, channel_id=1, guild_id=1)


def on_picture(scenario: Scenario, path: Path) -> tuple[Scenario, bytes | None]:
    """As if the picture had been uploaded in the lobby."""
    if not rules_for(scenario.game).takes_picture:
        raise EngineError(f"{scenario.title} draws its own map, so it takes no --picture.")
    with path.open("rb") as file:
        data = file.read(render.MAX_PICTURE_BYTES + 1)
    try:
        return with_picture(scenario, File(path.name, data))
    except RefusedError as error:
        raise EngineError(f"{path}: {error}") from error


async def play_demo(scenario: Scenario, seed: int | None, out: Path, picture: bytes | None) -> str:
    """Returns the result in words."""
    with TemporaryDirectory() as folder:
        referee = Referee(Store(Path(folder) / "demo.db"), lambda: datetime.now(UTC))
        await referee.open()
        try:
            await _play(referee, scenario, seed, out, picture)
            chronicle, (_, record) = await chronicle_for(referee, HOST), await lookups.export(referee, HOST)
        finally:
            await referee.store.database.close()
    _write(out / "report.html", html_report(chronicle))
    _write(out / "game.json", record().to_json())
    return chronicle.result


async def _play(referee: Referee, scenario: Scenario, seed: int | None, out: Path, picture: bytes | None) -> None:
    async def save_map(notification: Notification) -> Delivery:
        if notification.notice.topic is Topic.FAULT:
            raise EngineError(f"A phase {notification.view.overran or 'failed'}, so the demo cannot go on.")
        if notification.notice.topic is Topic.REPORT:
            _write(
                out / f"map-{notification.view.step:03}.png",
                render.png(notification.view.viewpoint.scene(since=notification.view.events), picture),
            )
        return Delivery.DONE

    secret = None if seed is None else Dice.seeded(seed).secret
    game_id = await opening.open_game(referee, HOST, scenario, TimeLimit(), secret=secret, picture=picture)
    for number, side in enumerate(scenario.sides, 1):
        await opening.seat_computer(referee, msgspec.structs.replace(HOST, request_id=number), side.id)
    await opening.start(referee, HOST)
    while queues := referee.store.outbox.due(referee.now()):
        await deliver_next(referee, queues[0], save_map)
        await attend(referee, game_id)


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
