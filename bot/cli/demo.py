"""Has the computer play a game through the real referee and store, and writes what a channel would see."""

from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

import render
from bot.referee.callers import Caller, RefusedError
from bot.referee.campaign import marching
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
from bot.store.notices import Topic
from bot.store.records import TimeLimit
from engine import EngineError, File, Scenario
from engine.core.campaign.plan import Plan
from engine.core.campaign.state import Campaign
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


async def play_demo(playable: Scenario | Plan, seed: int | None, out: Path, picture: bytes | None) -> list[str]:
    """Returns what to print. Each of a campaign's battles has a folder of its own."""

    def folder_of(game_id: int) -> Path:
        return out / f"battle-{game_id}" if isinstance(playable, Plan) else out

    with TemporaryDirectory() as folder:
        referee = Referee(Store(Path(folder) / "demo.db"), lambda: datetime.now(UTC))
        await referee.open()
        try:
            await _open(referee, playable, seed, picture)
            battles = await _play(referee, seed, partial(_save_map, folder_of, picture))
            return [await _write_record(referee, game_id, folder_of(game_id)) for game_id in battles]
        finally:
            await referee.store.database.close()


async def _open(referee: Referee, playable: Scenario | Plan, seed: int | None, picture: bytes | None) -> None:
    scenario, campaign = (playable.first, Campaign.of(playable)) if isinstance(playable, Plan) else (playable, None)
    secret = None if seed is None else Dice.seeded(seed).secret
    await opening.open_game(referee, HOST, scenario, TimeLimit(), secret=secret, picture=picture, campaign=campaign)
    for number, side in enumerate(scenario.sides, 1):
        await opening.seat_computer(referee, msgspec.structs.replace(HOST, request_id=number), side.id)
    await opening.start(referee, HOST)


async def _play(referee: Referee, seed: int | None, send: Callable[[Notification], Awaitable[Delivery]]) -> list[int]:
    """Returns the games that were fought. A campaign stops where someone would have to name a battle."""
    battles = [(await referee.find(HOST)).id]
    while True:
        while queues := referee.store.outbox.due(referee.now()):
            await deliver_next(referee, queues[0], send)
            await attend(referee, battles[-1])
        if not (game := await referee.find(HOST)).is_refit:
            return battles
        game.secret = game.secret if seed is None else Dice.seeded(seed + len(battles)).secret
        if game.campaign and game.campaign.battle:
            await marching.begin_when_due(referee, game)
        if (game := await referee.find(HOST)).is_refit:
            await marching.close(referee, game, "The demo is over.")
        battles += [game.id] if game.snapshot else []


async def _save_map(folder_of: Callable[[int], Path], picture: bytes | None, notification: Notification) -> Delivery:
    view = notification.view
    if notification.notice.topic is Topic.FAULT:
        raise EngineError(f"A phase {view.overran or 'failed'}, so the demo cannot go on.")
    if notification.notice.topic is Topic.REPORT:
        drawn = render.png(view.viewpoint.scene(since=view.events), picture)
        _write(folder_of(view.game_id) / f"map-{view.step:03}.png", drawn)
    return Delivery.DONE


async def _write_record(referee: Referee, game_id: int, out: Path) -> str:
    host = msgspec.structs.replace(HOST, game_id=game_id)
    chronicle, (_, record) = await chronicle_for(referee, host), await lookups.export(referee, host)
    _write(out / "report.html", html_report(chronicle))
    _write(out / "game.json", record().to_json())
    return f"{chronicle.result}\nOpen {out / 'report.html'}"


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
