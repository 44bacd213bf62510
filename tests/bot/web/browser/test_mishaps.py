"""Double taps, a lost connection and a second tab, in Chromium."""

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.slow

TAP_TWICE = """async () => {
  const taps = [1, 2].map(() => new MouseEvent("click", { bubbles: true, detail: 1, clientX: 9, clientY: 9 }));
  for (const tap of taps) {
    document.querySelector("#commit").dispatchEvent(tap);
    while (document.querySelector("main[aria-busy=true]")) await new Promise((done) => setTimeout(done, 10));
  }
}"""


async def seated(address, browser, opponent):
    screen = await browser("phone")
    await screen.page.route("**/poster/*", lambda route: route.fulfill(status=204))
    await screen.visit(f"{address}new/patrol-clash")
    await screen.press(f"input[value={opponent}]")
    await screen.press("text=Start the battle")
    await screen.shows("#heading", "Union")
    await screen.settle()
    return screen


async def test_a_double_tap_on_ready_does_not_give_away_the_next_phase(address, browser):
    screen = await seated(address, browser, "computer")
    step = (await screen.facts("state"))["step"]
    await screen.page.evaluate(TAP_TWICE)
    assert (await screen.facts("state"))["step"] == step + 1


async def test_a_page_that_loads_while_cut_off_catches_up_and_stops_saying_so(address, browser):
    screen = await seated(address, browser, "computer")
    await screen.page.route("**/look/*", lambda route: route.abort())
    await screen.page.reload()
    await screen.shows("#notice", "cannot be reached")
    await screen.page.unroute("**/look/*")
    await screen.shows("#heading", "Turn 1")
    await expect(screen.page.locator("#notice")).to_be_empty()
    screen.forgive("ERR_FAILED")


async def test_a_tab_neither_shows_nor_orders_the_seat_that_another_tab_has_taken(address, browser):
    first = await seated(address, browser, "people")
    second = await first.another_tab()
    await second.visit(f"{second.page.url}curtain")
    await second.press("text=I am League")
    await second.shows("#heading", "League")
    await first.press("#commit")
    await first.shows("#notice", "changed seats")
    assert (await first.text("#chips"), "League" in await first.text("#heading")) == ("", False)
    assert not (await second.facts("state"))["othersTurn"]
    first.forgive("409")
