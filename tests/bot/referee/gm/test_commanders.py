"""The twin-world test between the commanders of one army, through two whole games that the GM judges."""

from random import Random

import msgspec
import pytest

from bot.chat.commands import play_handlers, report_handlers, team
from bot.chat.gm import handlers
from bot.chat.layout.notifications import post_for
from bot.referee.gm import editing, judging, review
from bot.referee.lobby import opening
from bot.referee.play import orders, talk
from bot.referee.play.staleness import token_of
from bot.referee.views import match_of
from engine.core.dice import Dice
from tests import twin_world
from tests.bot.referee.gm.test_desk import GM, freeform_lobby, stored, version
from tests.bot.web import test_secrets
from tests.bot.web.client import serving
from tests.desk import HOUR, Desk, caller
from tests.discord_limits import check_post

PLACES = {"Adler": "0101", "Brandt": "2015", "Claus": "2015", "Garnier": "2215"}
SET_UP = "; ".join(
    [
        "grid hex 24x16; army North: Claus, Adler, Brandt; army South: Garnier",
        *(f"commander {name} at {place}" for name, place in PLACES.items()),
        "add Brandt Hussars at 1915 speed 3; add Adler Guards at 0201",
    ]
)
ADLER, BRANDT, *_ = PLAYERS = [caller(user_id) for user_id in (11, 12, 13, 14)]


async def begin(desk):
    await freeform_lobby(desk, SET_UP)
    for name, player in zip(PLACES, PLAYERS, strict=True):
        await opening.join(desk.referee, player, name)
    await opening.start(desk.referee, GM)


async def play(desk, fate):
    """With a `fate`, Brandt is busy far from Adler, and then meets it. Both serve under Claus."""
    referee = desk.referee
    await begin(desk)
    if fate:
        await orders.add(referee, BRANDT, "Hussars move to 2114; Hussars: burn the mill")
        await orders.add(referee, BRANDT, "to Adler with sightings: Help!")
        await talk.say(referee, BRANDT, "Claus, we are lost.")
    for turn in (1, 2):
        desk.time += HOUR / 2
        for player in PLAYERS:
            await orders.ready(referee, player)
        if fate and turn == 1:
            await judging.narrate(
                referee, GM, "@Brandt, Claus: Smoke.\n@at 2015: Fire.", token_of(""), f"{fate} Brandt"
            )
        await review.approve(referee, GM, await version(desk))


async def all_that_adler_gets(path, fate):
    desk = Desk(path)
    await desk.referee.open()
    try:
        await play(desk, fate)
        referee, letters = desk.referee, await desk.letters()
        posts = [post_for(each) for each in letters if each.notice.destination in (ADLER.user_id, ADLER.channel_id)]
        got = {
            "sent": [(post.text, post.detail, post.pings, [each.draw() for each in post.drawings]) for post in posts]
        }
        for handler in (play_handlers.status, play_handlers.panel, play_handlers.chart, play_handlers.export):
            got[handler.__name__] = msgspec.msgpack.encode(await handler(referee, ADLER))
        got |= {"forces": await report_handlers.forces(referee, ADLER), "talk": await team.read(referee, ADLER)}
        got |= {f"log {turn}": await play_handlers.log(referee, ADLER, turn) for turn in (1, 2, 3)}
        got |= {name: await play_handlers.unit(referee, ADLER, name) for name in ("Adler", "Guards")}
        got["letter"] = await play_handlers.order(referee, ADLER, "to Brandt: Where are you?")
        async with serving(desk) as served:
            adler = await served.seat(ADLER.user_id)
            for name in ("state", "map", "forces", "log"):
                got |= {f"table {name} {at}": (await adler.look(name, at=at)).data for at in (None, 1)}
        return got
    finally:
        await desk.store.database.close()


@pytest.mark.slow
async def test_nothing_tells_a_commander_what_has_befallen_a_friend_out_of_sight(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.referee.lobby.opening.new_secret", lambda: Dice.seeded(0).secret)
    calm, *others = [await all_that_adler_gets(tmp_path / f"{fate}.db", fate) for fate in ("", "kill", "capture")]
    assert [[name for name in calm if calm[name] != other[name]] for other in others] == [[], []]


@pytest.mark.slow
async def test_each_commanders_twin_looks_the_same_on_discord_and_at_the_table(desk):
    await play(desk, "capture")
    match, random = match_of(await stored(desk)), Random(0)
    await desk.store.database.rows("DELETE FROM games")
    async with serving(desk) as served:
        for viewer in match.sides[:3]:
            assert await twin_world.differences(desk, match, viewer, random) == []
            assert await test_secrets.differences(served, match, viewer, random) == []


@pytest.mark.slow
async def test_the_desk_of_forty_commanders_keeps_within_discords_limits(desk):
    armies = {army: [f"General {army} {number}" for number in range(20)] for army in ("North", "South")}
    names = [name for each in armies.values() for name in each]
    lines = [f"army {army}: {', '.join(each)}" for army, each in armies.items()]
    places = [f"commander {name} at {at % 20 + 1:02}{at // 20 + 1:02}" for at, name in enumerate(names)]
    await freeform_lobby(desk, "\n".join(["grid hex 24x16", *lines, *places]))
    for user_id, name in enumerate(names, 1_456_074_443_980_800_000):
        await opening.join(desk.referee, caller(user_id), name)
    await opening.start(desk.referee, GM)
    await editing.edit(desk.referee, GM, "score General North 0 +1")
    posts = [await handlers.desk(desk.referee, GM), await handlers.resolve(desk.referee, GM)]
    posts += [await handlers.view(desk.referee, GM, names[-1]), await handlers.section(desk.referee, GM, "2 Orders")]
    for post in posts:
        check_post(post)
    assert set(names) <= {option.label for menu in posts[1].menus for option in menu.options}
    assert len((await handlers.script_form(desk.referee, GM, "")).text) <= 4000
