"""Forces, maps and options on the set-up form of `maproom play`."""

import html
import re

import aiohttp

from bot.referee.play import ending
from engine import File
from engine.core.forces.force_files import read_force
from tests.bot.web.test_local import start
from tests.engine.core.forces.test_files import zipped
from tests.engine.games.battletech.test_megamek import unit


async def test_picks_uploads_a_random_force_a_board_and_an_option_make_the_game(person, desk, units):
    page = (await person.send("GET", "/new/lance-battle")).data.decode()
    assert '<option value="Badger BD-30">' in page
    words = {"source": re.search('name="source" value="([^"]+)"', page)[1], "side": "steiner", "budget": "4,000"}
    words |= {"picks-steiner": "Badger BD-7, Ada, 3/4\r\n", "random-kurita": "on", "maps": "Little Marsh"}
    (form := aiohttp.FormData(words | {"option-alternation": "units"})).add_field(
        "files-steiner", unit().data, filename="a.mtf"
    )
    assert (await person.send("POST", "/start", data=form)).url.path == "/game/1/"
    scenario = (game := await desk.referee.load(1)).scenario
    assert 3600 <= sum(member.price for member in scenario.forces["kurita"]) <= 4000
    assert scenario.options["alternation"] == "units"

    await ending.finish(desk.referee, game, "It is over.")
    assert "survivors?side=steiner" in (await person.look("state")).html
    force = read_force(File("a.toml", (await person.send("GET", "survivors?side=steiner")).data))
    assert [(member.design, member.pilot.name) for member in force.units] == [
        ("Badger BD-1", ""),
        ("Badger BD-7", "Ada"),
    ]
    assert b"<record" in (await person.send("GET", "survivors?side=steiner&type=.mul")).data


async def test_a_refusal_keeps_what_was_typed(person):
    form = await person.send("GET", "/new/lance-battle")
    page = html.unescape((await start(person, form, "kurita", **{"picks-kurita": "Panther\nArhcer"})).data.decode())
    assert "Did you mean <code>Archer" in page
    assert "Panther\nArhcer</textarea>" in page
    assert 'value="kurita" checked' in page


async def test_optional_sides_take_part_only_if_asked_to(person, desk):
    await start(person, await person.send("GET", "/new/fleet-action"), "dominion", **{"with-hegemony": "on"})
    assert list((await desk.referee.load(1)).scenario.side_names) == ["dominion", "federation", "hegemony"]


async def test_what_an_upload_left_out_is_told_before_the_table_opens(person):
    page = (await person.send("GET", "/new/lance-battle")).data.decode()
    form = aiohttp.FormData({"source": re.search('name="source" value="([^"]+)"', page)[1], "side": "steiner"})
    form.add_field("files-steiner", zipped({"a.mtf": unit().data, "tank.blk": b""}).data, filename="a.zip")
    assert b"neither units nor maps: tank.blk" in (await person.send("POST", "/start", data=form)).data
    assert "Steiner" in (await person.look("state")).html
