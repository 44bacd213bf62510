"""`maproom play`, below the browser."""

import io
import re
from importlib.resources import files

import aiohttp
import pytest
from PIL import Image

from bot.referee.play.resolving import attend
from engine import scenario_names


async def start(person, form, side, opponent="computer", **more):
    source = re.search(rb'name="source" value="([^"]+)"', form.data)[1].decode()
    return await person.send("POST", "/start", data={"source": source, "side": side, "opponent": opponent, **more})


def upload(data):
    (form := aiohttp.FormData()).add_field("file", data, filename="mine.toml")
    return form


@pytest.mark.parametrize("name", scenario_names())
async def test_every_scenario_starts_from_any_seat(person, name):
    form = await person.send("GET", f"/new/{name}")
    sides = re.findall(r'name="side" value="([^"]+)"', form.data.decode())
    for game, side in enumerate(sides[-2:], 1):
        assert (await start(person, form, side)).url.path == f"/game/{game}/"
        state = await person.send("GET", f"/game/{game}/look/state")
        assert state["edits"] == (side == "*gm")


async def test_a_file_as_notepad_saves_it_opens_and_a_bad_one_says_why(person):
    text = (
        (files("engine") / "scenarios/patrol-clash.toml").read_text(encoding="utf-8").replace("Patrol Clash", "Mêlée")
    )
    form = await person.send("POST", "/open", data=upload(text.replace("\n", "\r\n").encode("utf-8-sig")))
    await start(person, form, "league")
    assert (await person.look("state"))["title"] == "Mêlée"
    refused = await person.send("POST", "/open", data=upload(text.replace("turn_limit", "turns").encode()))
    assert re.search(r'class="fault".*turn', refused.data.decode(), re.DOTALL)


async def test_the_curtain_signs_out_and_a_saved_game_resumes_until_it_is_deleted(person):
    await start(person, await person.send("GET", "/new/patrol-clash"), "union", "people")
    await person.act("order", text="RE +1")
    await person.act("ready")
    assert (await person.look("state"))["othersTurn"]
    assert b"Pass the screen to League" in (await person.send("GET", "curtain")).data
    assert (await person.look("state")).status == 401
    await person.send("POST", "sit", data={"user": "2"})
    assert "RE +1" not in (await person.look("state")).text
    assert b"/game/1/curtain" in (await person.send("GET", "/")).data
    assert (await person.send("POST", "delete", {"Origin": "http://elsewhere.example"})).status == 403
    assert b"/game/1/curtain" not in (await person.send("POST", "delete")).data


async def test_a_veteran_is_chosen_on_the_form_and_suggest_says_why(person, desk):
    form = await person.send("GET", "/new/pirate-hunt")
    assert form.data.count(b"favours this side") == 1
    assert b"no level called" in (await start(person, form, "navy", level="elite")).data
    await start(person, form, "navy", level="veteran")
    assert [seat.level for seat in (await desk.referee.load(1)).seats] == ["regular", "veteran"]
    await person.act("suggest")
    assert "Why: to " in (await person.look("state")).text
    await person.act("ready")
    thinking = await person.look("state")
    assert "The computer is thinking" in thinking.text
    await attend(desk.referee, 1)
    after = await person.look("state")
    assert (after["step"], "Why:" in after.text) == (thinking["step"] + 1, False)


async def test_the_blank_game_is_set_up_by_its_gm_on_a_picture(person):
    page = (await person.send("GET", "/new/freeform")).data.decode()
    assert 'value="*gm" checked' in page
    Image.new("RGB", (800, 600), "red").save(picture := io.BytesIO(), "PNG", compress_level=0)
    for data in (b"not a picture", picture.getvalue()):
        form = aiohttp.FormData({"source": re.search(r'name="source" value="([^"]+)"', page)[1], "side": "*gm"})
        form.add_field("picture", io.BytesIO(data), filename="map.png")
        answer = await person.send("POST", "/start", data=form)
        assert (b'class="fault"' in answer.data) == (len(data) < 100)
    drawn = Image.open(io.BytesIO((await person.look("map")).data.partition(b"\n")[2])).convert("RGB")
    red, green, _ = drawn.resize((1, 1)).getpixel((0, 0))
    assert red > 2 * green


async def test_a_file_that_is_too_large_is_refused_on_the_page(person):
    refused = await person.send("POST", "/open", data=upload(io.BytesIO(b"#" * 2**21)))
    assert re.search(r'class="fault".*mine.toml', refused.data.decode())
