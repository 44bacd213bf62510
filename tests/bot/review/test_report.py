import zlib
from importlib.resources import files

import msgspec
import pytest

from bot.chat.layout.notifications import post_for
from bot.referee.play.chronicle import Chronicle, chronicle_for
from bot.referee.votes import requests
from bot.review.report import html_report
from bot.store.history import Packed
from engine import Match, load_scenario
from engine.core.simulation import PLAYERS, play
from tests.benchmarks.large import write_campaign
from tests.desk import BOB, caller

HOSTILE = "<script>alert(1)</script> @everyone"


@pytest.fixture
async def finished(desk, tmp_path):
    """A short game in which a side and a ship have names that look like markup."""
    text = (files("engine") / "scenarios" / "patrol-clash.toml").read_text(encoding="utf-8")
    path = tmp_path / "hostile.toml"
    path.write_text(text.replace('"Union"', f'"{HOSTILE}"').replace('"Wren"', f'"{HOSTILE}"'), encoding="utf-8")
    await desk.begin(load_scenario(path))
    for _ in range(3):
        await desk.both_ready()
    await requests.concede(desk.referee, caller(BOB))
    return desk


async def test_hostile_names_stay_text_in_every_message(finished):
    posts = [post_for(letter) for letter in await finished.letters()]
    text = "\n".join(post.text + post.detail for post in posts)
    assert r"\<script\>" in text
    assert "<script>" not in text
    assert "@everyone" not in text


@pytest.mark.parametrize("limit", [60_000, 150_000])
async def test_the_report_is_fitted_to_the_upload_limit(finished, limit):
    chronicle = await chronicle_for(finished.referee, caller(BOB))
    report = html_report(chronicle, limit)
    assert len(report) <= limit < len(html_report(chronicle))
    assert b"UklGR" in report


@pytest.mark.slow
def test_the_report_of_a_long_game_of_three_sides_fits_with_every_turn(tmp_path):
    match = Match.start(load_scenario(write_campaign(tmp_path, turns=21)), 1)
    chapters = [Packed(zlib.compress(match.save()), [])]
    chapters += (
        Packed(zlib.compress(match.save()), [zlib.compress(msgspec.json.encode(events))])
        for events in play(match, [PLAYERS["random"]] * 3)
    )
    report = html_report(Chronicle(match.scenario, "A draw.", "secret", chapters))
    assert (len(report) <= 10 * 2**20, report.count(b'data-view="truth"')) == (True, len(chapters))
