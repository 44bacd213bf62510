"""A refit in Chromium."""

import pytest
from playwright.async_api import expect

from bot.referee.votes import requests
from tests.bot.referee.test_campaigns import begin
from tests.bot.web.client import serving
from tests.desk import ALICE, caller

pytestmark = pytest.mark.slow


async def test_a_phone_goes_from_a_lost_battle_through_its_refit_to_the_next(desk, browser):
    await begin(desk, sides=["french"])
    await requests.concede(desk.referee, caller(ALICE))
    async with serving(desk) as served:
        page = (await browser("phone")).page
        await page.goto(await served.links.for_caller(caller(ALICE, game_id=1)))
        await page.get_by_text("On with the campaign").tap()
        await expect(page.get_by_text("10 supplies")).to_be_visible()
        await page.get_by_text("Usual refit").tap()
        await expect(page.locator("#heading")).to_contain_text("Smoke over Tassa")
        await page.close()
