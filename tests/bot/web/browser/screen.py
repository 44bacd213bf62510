"""A person at the table in a browser, whose taps are counted."""

import asyncio
import json
import os
import re
import sys
import time
from contextlib import asynccontextmanager

from playwright.async_api import expect

from tests.loopback.process import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"
PATIENCE = 60_000
DOUBLE_TAP = 0.45
TO_SCREEN = """([x, y]) => {
  const at = new DOMPoint(x, -y).matrixTransform(document.querySelector("#board svg").getScreenCTM());
  return [at.x, at.y];
}"""
WITH_FIXED_DICE = """
import random
from bot.cli.main import main
from bot.referee.lobby import opening
from bot.web import local
from engine.core.dice import Dice
fixed = random.Random(1)
opening.new_secret = lambda: Dice.seeded(fixed.randrange(1000)).secret
local.secrets = type("Fixed", (), {"randbits": fixed.getrandbits})
main()
"""
expect.set_options(timeout=PATIENCE)


@asynccontextmanager
async def playing(folder, port=0):
    """`maproom play` in a process of its own. Gives its address."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", WITH_FIXED_DICE, "play", "--no-browser", "--port", str(port)),
        env=os.environ | {"MAPROOM_PLAY_DB": str(folder / "play.db")},
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )
    try:
        yield re.search(r"http://127\.0\.0\.1:\d+/", (await process.stdout.readline()).decode())[0]
    finally:
        process.terminate()
        _, log = await process.communicate()
    assert (process.returncode, log) == (0, b"")


class Screen:
    def __init__(self, page, errors, is_touch):
        self.page, self.errors, self.is_touch, self.taps = page, errors, is_touch, 0
        self._pressed_at = 0.0
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))

    @classmethod
    async def opened(cls, context, errors, *, is_touch):
        return cls(await context.new_page(), errors, is_touch)

    async def another_tab(self):
        tab = await Screen.opened(self.page.context, self.errors, is_touch=self.is_touch)
        await tab.visit(self.page.url)
        return tab

    def forgive(self, words):
        """Errors that a test causes on purpose."""
        self.errors[:] = [error for error in self.errors if not re.search(words, error)]

    async def visit(self, address):
        await self.page.goto(address)
        await self.settle()

    async def settle(self):
        """The table says when it is waiting for the server."""
        await self.page.wait_for_load_state()
        await expect(self.page.locator("main[aria-busy=true]")).to_have_count(0)

    async def press(self, selector):
        self.taps += 1
        target = self.page.locator(selector).filter(visible=True).first
        if is_act := await target.get_attribute("data-act"):
            await asyncio.sleep(self._pressed_at + DOUBLE_TAP - time.monotonic())
        await (target.tap() if self.is_touch else target.click())
        self._pressed_at = time.monotonic() if is_act else self._pressed_at
        await self.settle()

    async def begin(self, address, title, side=None, opponent="computer"):
        await self.visit(address)
        await self.press(f".posters a:has-text('{title.split(chr(39))[0]}')")
        for value in filter(None, (side, opponent)):
            await self.press(f"input[value='{value}']")
        await self.press("text=Start the battle")
        await expect(self.page.locator("#board image").first).to_be_attached()
        await self.settle()

    async def facts(self, name):
        """What the page itself is told, asked for with its own cookie."""
        data = await (await self.page.request.get(f"{self.page.url}look/{name}")).body()
        return json.loads(data.partition(b"\n")[0])

    async def place_of(self, label):
        return next(piece["at"] for piece in (await self.facts("map"))["pieces"] if label in piece["labels"])

    async def point(self, at):
        self.taps += 1
        x, y = await self.page.evaluate(TO_SCREEN, at)
        await (self.page.touchscreen.tap(x, y) if self.is_touch else self.page.mouse.click(x, y))
        await self.settle()

    async def drag(self, *fingers):
        """Each finger is its start and its end, on the screen."""
        if self.is_touch:
            touch = await self.page.context.new_cdp_session(self.page)
            for kind, share in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1), ("touchEnd", None)):
                points = [
                    {"id": number, "x": x + (to_x - x) * share, "y": y + (to_y - y) * share}
                    for number, ((x, y), (to_x, to_y)) in enumerate(fingers if share is not None else ())
                ]
                await touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
                # A finger that leaves at speed is a fling, and Chromium then swallows the next tap.
                await asyncio.sleep(0.15)
        else:
            ((start, end),) = fingers
            await self.page.mouse.move(*start)
            await self.page.mouse.down()
            await self.page.mouse.move(*end, steps=3)
            await self.page.mouse.up()
        await self.settle()

    async def shows(self, selector, text):
        await expect(self.page.locator(selector)).to_contain_text(text)

    async def text(self, selector):
        return await self.page.locator(selector).text_content()

    async def serious_findings(self):
        await self.page.evaluate(AXE.read_text(encoding="utf-8"))
        found = (await self.page.evaluate("axe.run({preload: false})"))["violations"]
        return [(each["id"], each["nodes"][0]["html"]) for each in found if each["impact"] in ("serious", "critical")]
