"""Databases that released versions wrote still open whole, and their games play on."""

import json
import lzma
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.chat.layout.notifications import post_for
from bot.referee.campaign import refitting
from bot.referee.clock import pausing, settings
from bot.referee.club import ladders
from bot.referee.lobby import opening
from bot.referee.play import ending, lookups
from bot.referee.play.chronicle import chronicle_for
from bot.referee.play.resolving import attend
from bot.referee.votes import requests
from bot.store.records import Status
from engine import Match
from engine.core.record import verify
from tests.bot.referee.club.test_results import Threads
from tests.bot.store.make_released import play_phase
from tests.desk import ALICE, BOB, HOUR, Desk, caller
from tests.discord_limits import check_post

RELEASES = sorted(Path(__file__).with_name("released").glob("*.db.xz"))


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
async def released(request, tmp_path):
    desk = Desk(tmp_path / "maproom.db")
    desk.path.write_bytes(lzma.decompress(request.param.read_bytes()))
    await desk.referee.open()
    desk.time, _ = await desk.store.uptime.read()
    desk.games = [await desk.referee.load(row["id"]) for row in await desk.store.database.rows("SELECT id FROM games")]
    yield desk
    await desk.store.database.close()


def assert_kept(old, new, place):
    """A struct may gain fields, and nothing else."""
    if isinstance(old, dict):
        for key in old:
            assert key in new, f"{place}.{key}"
            assert_kept(old[key], new[key], f"{place}.{key}")
    elif isinstance(old, list) and any(isinstance(each, dict | list) for each in old):
        for pair in zip(old, new, strict=True):
            assert_kept(*pair, place)
    elif isinstance(old, list):
        # A set is stored in any order.
        assert sorted(old, key=str) == sorted(new, key=str), place
    else:
        assert old == new, place


async def test_every_position_opens_whole_and_every_unsent_report_is_delivered(released):
    for game in released.games:
        positions = [await released.store.history.position(game.id, step + 1) for step in range(game.step)]
        assert (game.picture is None) == (game.scenario.picture is None)
        for stored in filter(None, [*positions, game.snapshot, game.desk.review and game.desk.review.result]):
            assert_kept(json.loads(stored), json.loads(Match.load(stored).save()), game.scenario.title)
    assert (await settings.of(released.referee, BOB)).zone == "Europe/Berlin"
    letters = {letter.notice.game_id: letter for letter in await released.letters()}
    single = [game for game in released.games if not (game.campaign_id or game.stakes.league)]
    assert letters.keys() == {game.id for game in single if game.guild_id and game.status is not Status.OVER}
    assert not await released.store.database.rows("SELECT * FROM outbox")
    for letter in letters.values():
        check_post(post_for(letter))


async def test_every_game_plays_on_with_its_drafts_and_its_dice_still_verify(released):
    referee, dice = released.referee, 0
    for game in (game for game in released.games if not game.campaign_id):
        alice = caller(ALICE, game.channel_id, guild_id=game.guild_id, game_id=game.id)
        player = caller(game.seats[0].user_id, game.channel_id, guild_id=game.guild_id, game_id=game.id)
        if game.status is Status.LOBBY:
            await opening.start(referee, alice)
        if game.clock.paused:
            await pausing.resume(referee, player)
        if game.status is not Status.OVER:
            for _ in range(2):
                await play_phase(released, game.id)
            assert (await referee.load(game.id)).step > game.step
        if (await referee.load(game.id)).status is Status.PLAYING:
            await ending.end_alone(referee, caller(999, game.channel_id, moderator=True), insist=True)
        record = (await lookups.export(referee, alice))[1]()
        dice += verify(record)
        assert (await chronicle_for(referee, alice)).chapters
        drafts = json.loads(game.snapshot)["drafts"] if game.snapshot else {}
        played = "\n".join(
            event.text for event in await released.store.history.events_of_steps(game.id, game.step, 999)
        )
        assert all(line in played for lines in drafts.values() for line in lines), game.scenario.title
    assert dice > 500


@pytest.mark.parametrize("released", RELEASES[3:], ids=lambda path: path.name, indirect=True)
async def test_campaigns_and_leagues_play_on_to_their_ends(released):
    referee = released.referee
    for channel in (4, 5):
        while (game := await referee.find(alice := caller(ALICE, channel))).status is not Status.OVER:
            released.time += HOUR
            await (refitting.usual if game.is_refit else requests.concede)(referee, alice)
            await attend(referee, game.id)
        assert released.store.campaigns.load(game.campaign_id).result
    for game in (game for game in released.games if game.campaign_id):
        verify((await lookups.export(referee, caller(ALICE, game.channel_id, game_id=game.id)))[1]())
    await requests.concede(referee, caller(BOB, released.store.leagues.in_channel(6).fixtures[1].channel_id))
    await Threads().attend(released)
    assert released.store.leagues.in_channel(6).status is Status.OVER
    assert [each.won for each in (await ladders.ladder_for(referee, caller(ALICE), None)).places] == [2, 0]


async def test_it_is_backed_up_first_and_what_it_had_deleted_is_wiped(tmp_path):
    desk = Desk(tmp_path / "maproom.db")
    desk.path.write_bytes(lzma.decompress(RELEASES[0].read_bytes()))
    with closing(sqlite3.connect(desk.path)) as connection:
        # As the released version leaves it, where SQLite is built not to overwrite.
        connection.executescript(
            "PRAGMA secure_delete = OFF; INSERT INTO preferences VALUES (1, printf('%.*c', 99999, '~'));"
            "DELETE FROM preferences WHERE user_id = 1"
        )
        before = list(connection.iterdump())
    await desk.referee.open()
    await desk.store.database.close()
    with closing(sqlite3.connect(f"{desk.path}.v1-backup1")) as connection:
        assert list(connection.iterdump()) == before
    assert desk.path.read_bytes().count(b"~" * 20) == 0
