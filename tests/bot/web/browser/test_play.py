"""`maproom play` in Chromium."""

import pytest
from playwright.async_api import expect

from engine import load_scenario, scenario_names
from tests.bot.web.browser.screen import TO_SCREEN, playing

pytestmark = [pytest.mark.slow, pytest.mark.flaky(reruns=1)]  # Made-up touches depend on the browser's timing.


async def tap_a_phase_in(screen, most=4):
    """The likeliest order for each of a few units, and Ready."""
    page, step = screen.page, (await screen.facts("state"))["step"]
    if await page.locator("#unit-1").count():
        await screen.press("#unit-1")
    for _ in range(most):
        if not await page.locator("#likeliest").count():
            break
        await screen.press("#likeliest")
        await expect(page.locator("#notice .refused")).to_have_count(0)
    await screen.press("#commit")
    return step


async def test_a_whole_game_by_taps_alone_and_its_report(address, browser, size, tmp_path):
    screen = await browser(size)
    await screen.begin(address, "Pirate Hunt")
    while "Game over" not in await screen.text("#heading"):
        assert await tap_a_phase_in(screen) < (await screen.facts("state"))["step"]
    await expect(screen.page.locator("#story .result")).to_be_visible()
    await screen.page.locator("#slider").fill("1")
    await screen.shows("#heading", "Turn 1")
    await screen.press("#present")
    async with screen.page.expect_download() as download:
        await screen.press("text=Save the report")
    await (await download.value).save_as(report := tmp_path / "report.html")
    await screen.visit(report.as_uri())
    await expect(screen.page.locator("#board image")).to_be_in_viewport(ratio=0.99)
    await screen.page.locator("#turn").fill("1")
    await screen.shows("section:not([hidden]) h2", "Turn 2")
    assert await screen.serious_findings() == []


async def test_a_turn_of_every_other_scenario(address, browser, size):
    screen = await browser(size)
    for name in sorted(set(scenario_names()) - {"pirate-hunt"}):
        await screen.begin(address, load_scenario(name).title)
        while "Turn 1 " in await screen.text("#heading"):
            await tap_a_phase_in(screen, most=2)
            if "curtain" in screen.page.url:
                await screen.press("button.primary")
        await screen.shows("#heading", "Turn 2 ")


async def test_a_lances_turn_by_pointing_at_the_map(address, browser, size):
    screen = await browser(size)
    await screen.begin(address, "Lance Battle")
    await screen.press("#fit")
    screen.taps, attacks = 0, 0
    while "Turn 1 " in (heading := await screen.text("#heading")):
        await screen.press("#fit")
        screen.taps -= 1
        for unit in ("TH", "AR", "HA", "ST"):
            before, (x, y) = screen.taps, await screen.place_of(unit)
            if not await screen.page.locator(f"[aria-pressed=true][data-units='[\"{unit}\"]']").count():
                await screen.point((x, y))
            await screen.point((x, y - 4 * 3**0.5) if "Movement" in heading else await screen.place_of("WH"))
            if "Movement" in heading or await screen.page.locator("#likeliest").count():
                await screen.press("#likeliest")
                await screen.shows(".draft", unit)
                attacks += "Movement" not in heading
            assert screen.taps - before <= 3
        await screen.press("#commit")
    assert screen.taps <= 25
    assert attacks


async def target_of_the_wolverine(screen):
    """Selects it, in a combat phase."""
    if "Combat" not in await screen.text("#heading"):
        return None
    await screen.press("[data-units='[\"WV\"]']")
    word = (await screen.page.locator("#likeliest").get_attribute("data-text")).split()[-1]
    return word if any(word in piece["labels"] for piece in (await screen.facts("map"))["pieces"]) else None


async def test_a_mech_stays_selected_after_a_setting_and_after_one_weapon(address, browser):
    screen = await browser("phone")
    await screen.begin(address, "Clan Trial", "garrison")
    while not (enemy := await target_of_the_wolverine(screen)):
        await screen.press("text=Suggest")
        await screen.press("#commit")
    await screen.press("#more")
    await screen.press("[data-text$='rate 2']")
    await screen.shows(".picked h2", "Wolverine")
    await screen.press("#fit")
    await screen.point(await screen.place_of(enemy))
    await screen.press("#pick summary")
    await screen.press("[data-adds]")
    await screen.shows(".draft", f"at {enemy}")
    await screen.shows(".picked h2", "Wolverine →")


async def test_the_map_is_dragged_zoomed_and_measured_and_stays_sharp(address, browser, size):
    screen = await browser(size)
    await screen.begin(address, "Lance Battle")
    page, picture = screen.page, screen.page.locator("#board g:nth-child(2) image").last

    async def box():
        return [float(each) for each in (await page.locator("#board svg").get_attribute("viewBox")).split()]

    first, whole = await box(), await picture.get_attribute("width")
    if screen.is_touch:
        await screen.drag(((170, 250), (100, 250)), ((220, 250), (290, 250)))
    else:
        await page.mouse.move(400, 400)
        await page.mouse.wheel(0, -600)
    await expect(picture).not_to_have_attribute("width", whole)
    closer = await box()
    assert closer[2] < first[2] / 2
    await screen.drag(((250, 250), (150, 250)))
    assert (await box())[0] > closer[0]
    await screen.press("#fit")
    assert (await box())[2] > closer[2] * 2
    await screen.press("#ruler")
    await screen.drag([await page.evaluate(TO_SCREEN, await screen.place_of(unit)) for unit in ("TH", "HA")])
    await screen.shows("#notice", "From 1001 to 0801: range 2")


async def test_two_at_one_screen_have_a_curtain_and_their_game_outlives_the_server(browser, size, tmp_path):
    screen = await browser(size)
    async with playing(tmp_path) as address:
        await screen.begin(address, "Patrol Clash", opponent="people")
        await tap_a_phase_in(screen, most=1)
        await screen.shows("main h1", "Pass the screen to League")
        assert await screen.serious_findings() == []
    async with playing(tmp_path) as address:
        await screen.visit(address)
        await screen.press(".saved a")
        await screen.press("text=I am League")
        await screen.shows("#orders", "No orders yet")
        await tap_a_phase_in(screen, most=1)
        await screen.shows("#heading", "Fire")
        await screen.page.goto("about:blank")  # Or it would go on calling the server that has stopped.


async def test_it_works_by_keyboard(address, browser):
    screen = await browser("desktop")
    await screen.begin(address, "Patrol Clash")
    keys = screen.page.keyboard

    async def tab_to(target):
        for _ in range(60):
            await keys.press("Tab")
            if await screen.page.evaluate("document.activeElement.id") == target:
                return
        pytest.fail(f"The Tab key never reaches {target}.")

    for target, key in (("unit-1", "Enter"), ("board", "ArrowUp"), (None, "Enter"), ("likeliest", "Enter")):
        if target:
            await tab_to(target)
        await keys.press(key)
        await screen.settle()
    await screen.shows(".draft", "RE ")
    await tab_to("typed")
    await keys.type("kestrel faster by one\n")
    await screen.shows(".draft", "KE +1")
    await expect(screen.page.locator("#typed")).to_have_value("")
    await tab_to("commit")
    await keys.press("Enter")
    await screen.shows("#heading", "Fire")


@pytest.mark.parametrize(("size", "theme"), [("phone", "dark"), ("desktop", "light")])
async def test_axe_finds_nothing_serious_on_any_screen(address, browser, size, theme):
    screen, found = await browser(size, color_scheme=theme), []
    for path in ("", "new/lance-battle"):
        await screen.visit(address + path)
        found += await screen.serious_findings()
    await screen.begin(address, "Lance Battle")
    for target in ("#unit-1", "#likeliest", *(f"[data-page={name}]" for name in ("story", "log", "rules", "forces"))):
        await screen.press(target)
        found += await screen.serious_findings()
    await screen.press("[data-sheet]")
    found += await screen.serious_findings()
    await screen.begin(address, "Three Banners", "*gm")
    ground = "getComputedStyle(document.body).backgroundColor"
    before = await screen.page.evaluate(ground)
    await screen.press("#theme")
    assert await screen.page.evaluate(ground) != before
    assert found + await screen.serious_findings() == []
