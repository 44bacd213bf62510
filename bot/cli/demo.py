"""Has the computer play a game through the real referee and store, and writes what a channel would see."""

from datetime import UTC, datetime
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

import jinja2
import msgspec
from msgspec import Struct

import render
from bot.referee import lobby, lookups
from bot.referee.callers import Caller
from bot.referee.dispatch import Delivery, Letter, deliver
from bot.referee.referee import Referee
from bot.referee.resolving import resolve_if_due
from bot.store import Store
from bot.store.records import Topic
from engine import EngineError, Event, Scenario, Scene
from engine.core.dice import Dice
from engine.core.record import Record

HOST = Caller(user_id=1, channel_id=1, guild_id=1)


class Page(Struct):
    picture: str
    scene: Scene
    events: list[Event]


async def play_demo(scenario: Scenario, seed: int | None, out: Path) -> str:
    """Returns the result in words."""
    out.mkdir(parents=True, exist_ok=True)  # noqa: ASYNC240
    with TemporaryDirectory() as folder:
        store = Store(Path(folder) / "demo.db")
        await store.database.open()
        try:
            pages, record = await _play(Referee(store, lambda: datetime.now(UTC)), scenario, seed)
        finally:
            await store.database.close()
    _write(out, pages, record)
    return record.result or ""


async def _play(referee: Referee, scenario: Scenario, seed: int | None) -> tuple[list[Page], Record]:
    pages: list[Page] = []

    async def collect(letter: Letter) -> Delivery:
        if letter.notice.topic is Topic.FAULT:
            raise EngineError("The game's rules failed, so the demo cannot go on.")
        if letter.notice.topic is Topic.REPORT:
            pages.append(Page(f"map-{letter.sight.step:03}.png", letter.sight.viewpoint.scene(), letter.sight.events))
        return Delivery.DONE

    secret = None if seed is None else Dice.seeded(seed).secret
    game_id = await lobby.open_game(referee, HOST, scenario, None, secret=secret)
    for number, side in enumerate(scenario.sides, 1):
        await lobby.seat_computer(referee, msgspec.structs.replace(HOST, request_id=number), side.id)
    await lobby.start(referee, HOST)
    while notices := (await referee.store.outbox.due(referee.now()))[0]:
        await deliver(referee, notices[0], collect)
        await resolve_if_due(referee, game_id)
    return pages, (await lookups.export(referee, HOST))[1]


def _write(out: Path, pages: list[Page], record: Record) -> None:
    for page in pages:
        (out / page.picture).write_bytes(render.png(page.scene))
    source = (files("bot.cli") / "report.html.jinja").read_text(encoding="utf-8")
    html = jinja2.Environment(autoescape=True).from_string(source).render(pages=pages, record=record)
    (out / "report.html").write_text(html, encoding="utf-8")
    (out / "game.json").write_bytes(record.to_json())
