"""The table beside the real bot, in its own process, on the loopback Discord."""

import pytest

from bot.cli.play import listen
from tests.bot.web.browser.screen import TO_SCREEN
from tests.desk import ALICE, BOB, CAROL
from tests.loopback.fake import FakeDiscord
from tests.loopback.process import BotProcess
from tests.loopback.table import begin, until

pytestmark = [pytest.mark.slow, pytest.mark.flaky(reruns=1)]  # Made-up touches depend on the browser's timing.
OPEN = "Open the table"


@pytest.fixture
async def discord(tmp_path, monkeypatch):
    with listen(0) as listener:
        monkeypatch.setenv("MAPROOM_URL", f"http://127.0.0.1:{listener.getsockname()[1]}")
    async with FakeDiscord() as fake:
        channel = fake.add_channel()
        async with BotProcess(fake, tmp_path / "maproom.db") as bot:
            yield fake, channel, bot
        assert "ERROR" not in bot.log


async def test_two_tabs_and_discord_share_one_draft_through_a_restart(discord, browser, size):
    fake, channel, bot = discord
    await begin(fake, channel)
    await until(lambda: fake.dms(ALICE) and "My orders" in fake.posts(channel)[-1].buttons)
    assert not any(OPEN in post.buttons for post in fake.posts(channel))
    one = await browser(size)
    await one.visit(link := fake.dms(ALICE)[-1].buttons[OPEN])
    assert one.page.url == link.partition("#")[0]
    await one.press("#unit-1")
    await one.press("#likeliest")
    line, two = await one.text(".draft code"), await one.another_tab()
    await two.shows(".draft", line)
    panel = await fake.command(ALICE, channel, "orders")
    assert (line in panel.text, OPEN in panel.buttons) == (True, True)
    await fake.command(ALICE, channel, "order", text="WR +1")
    for tab in (one, two):
        await tab.shows(".draft", "WR +1")

    assert await bot.stop() == 0
    assert link.partition("#")[2] not in bot.log
    await bot.start()
    await fake.command(ALICE, channel, "order", text="KE +2")
    await two.shows(".draft", "KE +2")
    await fake.command(BOB, channel, "ready")
    await two.press("#commit")
    await one.shows("#heading", "Fire")

    await fake.press(ALICE, await fake.command(ALICE, channel, "table"), "Revoke my links")
    for tab in (one, two):
        await tab.shows("#notice", "expired or been revoked")
        assert not await tab.text("#orders")
    one.forgive("401|ERR_CONNECTION_REFUSED")


async def test_a_gm_reviews_a_turn_while_a_spectator_watches(discord, browser, size):
    fake, channel, _ = discord
    await fake.command(CAROL, channel, "game new", scenario="three-banners")
    for player, side in ((ALICE, "crown"), (BOB, "league")):
        await fake.command(player, channel, "game join", side=side)
    await fake.command(CAROL, channel, "game computer", side="clans")
    await fake.command(CAROL, channel, "game start")
    gm, watcher = await browser(size), await browser(size)
    await gm.visit((await fake.command(CAROL, channel, "gm view")).buttons[OPEN])
    await watcher.visit((await fake.command(CAROL + 1, channel, "table")).buttons[OPEN])
    for player in (ALICE, BOB):
        await fake.command(player, channel, "ready")
    await watcher.shows("#actions", "with the GM")
    await gm.shows("#actions", "Approve")
    await gm.press("#fit")
    x, y = await gm.page.evaluate(TO_SCREEN, await gm.place_of("HU"))
    await gm.drag(((x, y), (x + 60, y)))
    await gm.shows("#orders", "Result: move")
    for side, words in (("crown", "Drums to the north."), ("", "Dawn breaks.")):
        await gm.page.locator(f"#narration-{side}").fill(words)
        await gm.press(f"#narration-{side} + button")
    await gm.press("#commit")
    await watcher.shows("#story", "Dawn breaks.")
    assert "Drums" not in await watcher.text("main")
    await until(lambda: "Drums to the north." in fake.dms(ALICE)[-1].text)
