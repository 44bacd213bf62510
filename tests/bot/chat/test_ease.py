import re
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from engine import load_scenario, scenario_names
from tests.bot.chat.server import HOUR, Person, labels_of, markdown_of, text_of

SCENARIOS = [name for name in scenario_names() if name != "freeform"]
"""The blank one has no units."""


def turn_of(post):
    found = re.search(r"Turn (\d+)", markdown_of(post))
    return int(found[1]) if found else 99


async def tap_an_order(person, panel, random):
    """Give one of the likeliest orders of the unit in hand, if any has something to decide."""
    if labels := [label for label in labels_of(panel) if label.startswith("Order ")]:
        panel = await person.presses(panel, random.choice(labels))
        assert "Undo" in labels_of(panel)
    return panel


@pytest.mark.parametrize("scenario", SCENARIOS)
@pytest.mark.slow
async def test_three_turns_can_be_played_with_taps_alone(server, scenario):
    random, tapped = Random(1), 0
    await server.begin(scenario)
    while turn_of(report := server.posts()[-1]) <= 3:
        await server.env.advance_time(HOUR)
        for person in (server.alice, server.bob, server.carol):
            if f"<@{person.id}>" in markdown_of(report):
                panel = await tap_an_order(person, await person.presses(report, "My orders"), random)
                tapped += "Undo" in labels_of(panel)
                await person.presses(panel, "Ready")
        if server.gm:
            await server.gm.presses(server.gm.dms[-1], "Approve")
        assert server.posts()[-1].id != report.id
    assert tapped >= 2


@pytest.mark.parametrize("scenario", [name for name in SCENARIOS if not load_scenario(name).sides[0].first_orders])
async def test_the_first_dm_teaches_with_three_legal_orders(server, scenario):
    await server.begin(scenario)
    # Where the sides take turns, the dice say who is asked first.
    player = server.alice if "Your move" in text_of(server.alice.dms[0]) else server.bob
    first = text_of(player.dms[0])
    assert "🎯" in first
    examples = re.findall(r"^`(.+?)`", first.partition("you could give:\n")[2].partition("\n\n")[0], re.MULTILINE)
    assert len(set(examples)) == 3
    for example in examples:
        await player.presses(await player.types("orders"), "Clear")
        assert "Saved" in text_of(await player.types("order", text=example))


async def test_the_log_offers_what_happened_since_the_player_last_looked(server):
    alice = server.alice
    await server.begin()
    await server.both_ready()
    await alice.types("log")
    await server.both_ready()
    await server.both_ready()
    since = text_of(await alice.presses(await alice.types("log"), "Since I last looked"))
    assert "Wren (steady) ends at 34, 30" in since
    assert "ends at 34, 36" not in since
    assert "Nothing has happened" in text_of(await alice.types("log", since=True))
    await server.bob.types("roll", dice="d20", public=True)
    assert text_of(await alice.presses(await alice.types("log"), "Since I last looked")).count("🎲") == 1


async def test_a_roll_is_public_and_logged(server):
    assert "2d6" in text_of(await server.alice.types("roll", dice="two dice"))
    assert "log" not in text_of(await server.alice.types("roll", dice="d20", public=True))
    await server.begin()
    first, second, total = map(
        int,
        re.search(
            r"(\d)\D+(\d)\W*(?:\+ ?1)? → \*\*(\d+)",
            markdown_of(await server.alice.types("roll", dice="2D6 + 1", public=True)),
        ).groups(),
    )
    assert total == first + second + 1
    assert f"Union rolls 2d6+1 for {total}." in text_of(await server.carol.types("log"))


async def test_odds_give_the_chances_and_what_goes_into_them(server):
    await server.begin()
    for _ in range(3):
        await server.both_ready()
    # From (28, 31) to (14, 18) is 19 inches, just to starboard: an A and a B throw 3 dice, each missing half the time.
    odds = text_of(await server.carol.types("odds", text="resolute fire zephyr"))
    assert "`A1` 2 dice" in odds
    assert "Average damage 2.0. Some damage 88%" in odds


async def test_the_end_brings_luck_a_replay_and_a_report(server):
    await server.begin()
    assert "only when a game has been played out" in text_of(await server.alice.types("game export", report=True))
    for _ in range(4):
        await server.both_ready()
    await server.bob.presses(await server.bob.types("game concede"), "Concede")
    last = server.posts()[-1]
    assert re.search(r"Union: [\d.]+ pips (better|worse) than expected over \d+ dice", markdown_of(last))
    assert Image.open(BytesIO(await last.attachments[1].read())).n_frames >= 3
    page = (await (await server.carol.presses(last, "Report")).attachments[0].read()).decode()
    assert "As League saw it" in page
    assert not re.search(r"(src|href)=\"http", page)


async def test_a_players_own_name_stays_text_and_is_not_in_the_report(server):
    server.alice, server.bob = Person(server, "<script>"), Person(server, "@everyone")
    await server.begin()
    await server.alice.types("game extend")
    await server.bob.presses(await server.bob.types("game concede"), "Concede")
    page = await (await server.alice.types("game export", report=True)).attachments[0].read()
    said = "\n".join(markdown_of(each) for each in [*server.posts(), *server.alice.dms, *server.bob.dms])
    assert ("<script>" in said, "@everyone" in said, "script" in said, b"everyone" in page) == (
        False,
        False,
        True,
        False,
    )
