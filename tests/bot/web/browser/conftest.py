"""Chromium, at a phone's size with touch and at a desktop's. A test fails if any page logs an error."""

import os
import shutil

import pytest
from playwright.async_api import async_playwright

from tests.bot.web.browser.screen import Screen, playing

SIZES = {
    "phone": {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True},
    "desktop": {"viewport": {"width": 1280, "height": 800}},
}


@pytest.fixture(params=SIZES)
def size(request):
    return request.param


@pytest.fixture
async def address(tmp_path):
    async with playing(tmp_path) as address:
        yield address


@pytest.fixture
async def browser():
    """Gives a function that opens a screen with cookies of its own."""
    if not (chromium := shutil.which("chromium")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on the PATH.")
    errors = []
    async with async_playwright() as playwright:
        running = await playwright.chromium.launch(executable_path=chromium, args=["--disable-background-networking"])

        async def screen(size, **more):
            context = await running.new_context(**SIZES[size], **more)
            return await Screen.opened(context, errors, is_touch=size == "phone")

        yield screen
        await running.close()
    assert errors == []
