"""A three-sided kriegsspiel on a photograph of a map, from its lobby to its closing report."""

from io import BytesIO

import pytest
from PIL import ExifTags, Image, ImageDraw

from engine.core.record import read_record, verify
from tests.bot.chat.server import HOUR, Person, labels_of, markdown_of, text_of

SET_UP = """sides Blue, Red, Green
title The Border War
briefing The truce ends at dawn. Whoever holds the mill wins.
turns 3
grid square 12x8
scale 2 km per square
courier 1
add neutral Mill at F4 symbol objective public
Side\tName\tType\tSquare\tSight\tNotes
Blue\tUhlans\tcavalry\tB2\t2\tFresh horses
Blue\t9th Line\tinfantry\tA1\t1\tShort of powder
Red\tBattery\tartillery\tK2\t2\t
Green\tForesters\trecon\tF8\t1\tKnow the paths"""
SECRETS = ("Uhlans", "9th Line", "Battery", "Foresters", "powder", "redoubt", "valley", "marsh", "Smoke", "bells")
SEA = (70, 130, 200)


def photograph():
    """A map with the sea to the west, as a phone held on its side stores it."""
    picture = Image.new("RGB", (900, 600), (226, 214, 176))
    ImageDraw.Draw(picture).rectangle((0, 0, 150, 600), SEA)
    exif, data = Image.Exif(), BytesIO()
    exif[ExifTags.Base.Orientation] = 6
    picture.transpose(Image.Transpose.ROTATE_90).save(data, "JPEG", exif=exif)
    return "IMG_0042.JPG", data.getvalue()


def secrets_in(messages):
    return {word for message in messages for word in SECRETS if word in text_of(message)}


async def set_up(server, gm):
    await gm.types("game new", scenario="freeform", deadline="1h", file=photograph())
    slip = await gm.writes(await gm.types("gm edit"), "Type or paste edits", SET_UP.replace("K2", "Z99"))
    assert ("Z99" in text_of(slip), "text is kept" in text_of(slip), "draft" in text_of(slip)) == (True, True, False)
    form = await gm.member.click(await gm.types("gm edit"), label="Type or paste edits")
    desk = await gm.submits(form, form.modal["components"][0]["component"]["value"].replace("Z99", "K2"))
    assert all(name in text_of(desk) for name in SECRETS[:4])
    assert "Nobody plays Blue, Red and Green yet" in markdown_of(desk)
    lobby = server.posts()[-1]
    assert labels_of(lobby) == ["Join Blue", "Join Red", "Join Green", "Start", "Details"]
    for person, label in zip((server.alice, server.bob, server.carol), labels_of(lobby), strict=False):
        await person.presses(lobby, label)
    assert "The GM starts this game" in text_of(await server.alice.types("game start"))
    await gm.presses(server.posts()[-1], "Start")
    return lobby


@pytest.mark.slow
async def test_three_sides_play_on_an_uploaded_picture(server, gm):
    blue, red, green = players = server.alice, server.bob, server.carol
    lobby = await set_up(server, gm)
    shown = Image.open(BytesIO(await lobby.attachments[0].read())).convert("RGB")
    west, east = (shown.getpixel((int(shown.width * x), shown.height // 2 + 20)) for x in (0.1, 0.9))
    assert (shown.width > shown.height, west[2] > west[0], east[2] > east[0]) == (True, True, False)

    await blue.types("order", text="Uhlans move to J2; 9th Line: build a redoubt")
    await blue.types("order", text="to Green: let us pass, and the valley is yours")
    await red.types("order", text="Battery move to K3")
    await blue.types("ready")
    await red.types("ready")
    before = [len(server.posts()), *(len(player.dms) for player in (blue, red))]
    await server.env.advance_time(HOUR + 1)
    (digest,) = gm.dms
    assert ("redoubt" in text_of(digest), "move to K3" in text_of(digest)) == (True, False)
    orders = await gm.picks(digest, "Orders")
    assert all(words in text_of(orders) for words in ("move to J2", "redoubt", "valley", "move to K3", "was late"))

    await gm.writes(await gm.presses(digest, "Edit"), "Edit the result", "move Uhlans to E2\nhalt Uhlans")
    for side, words in (("Blue", "A marsh holds you up."), ("Red", "Smoke rises."), ("Green", "You hear bells.")):
        desk = await gm.writes(await gm.picks(await gm.types("gm view"), side, -2), "Add narration", words)
    desk = await gm.writes(desk, "Add narration", "Rain falls on the border.")
    preview = await gm.types("gm view", side="Blue")
    assert [len(server.posts()), *(len(player.dms) for player in (blue, red))] == before
    await gm.presses(await gm.types("gm view"), "Approve")

    reports = [*(player.dms[-1] for player in players), server.posts()[-1]]
    maps = [await report.attachments[0].read() for report in reports]
    assert (len(set(maps)), maps[0]) == (4, await preview.attachments[0].read())
    assert markdown_of(reports[0]).splitlines()[1:4] == markdown_of(preview).splitlines()[2:5]
    assert all("Rain falls" in text_of(report) for report in reports)
    assert "In turn 2" not in markdown_of(reports[0])
    _, own, shared, change, *_ = text_of(reports[0]).splitlines()
    assert ("marsh" in own, "Rain falls" in shared, change.startswith("✍️ The GM changed Uhlans")) == (True, True, True)
    assert "cavalry at E2" in text_of(reports[0])
    assert secrets_in([*blue.dms, await blue.types("log", turn=2)]) == {"Uhlans", "9th Line", "marsh"}
    assert secrets_in([*red.dms, await red.types("log", turn=2)]) == {"Battery", "Smoke"}
    assert secrets_in(green.dms) == {"Foresters", "bells"}

    await blue.types("order", text="Uhlans move to J2")
    await gm.presses(await gm.types("gm resolve"), "Approve")
    assert "From Blue, sent on turn 1: “let us pass, and the valley is yours”" in text_of(green.dms[-1])
    assert "Uhlans (Blue) come into sight at J2" in text_of(red.dms[-1])
    assert secrets_in(red.dms) == {"Battery", "Smoke", "Uhlans"}
    spectator = Person(server, "sam")
    assert secrets_in([*server.posts(), await spectator.types("log", turn=1), await spectator.types("map")]) == set()
    export = (await (await spectator.types("game export")).attachments[0].read()).decode()
    assert not any(word in export for word in SECRETS)

    await gm.types("gm edit", text="score Green +2")
    desk = await gm.types("gm resolve")
    assert "It ends the game" in text_of(desk)
    assert "did not wait for Blue, Red and Green" in text_of(await gm.picks(desk, "What happens"))
    await gm.presses(gm.dms[-1], "Approve")
    closing = server.posts()[-1]
    assert ("🏁" in markdown_of(closing), "Green" in markdown_of(closing)) == (True, True)
    assert [file.filename for file in closing.attachments] == ["map.jpg", "replay.gif"]
    report = (await (await spectator.presses(closing, "Report")).attachments[0].read()).decode()
    assert all(words in report for words in ("redoubt", "valley", "marsh", "move Uhlans to E2"))
    record = read_record(await (await spectator.presses(closing, "Export")).attachments[0].read())
    assert (verify(record), len(record.scenario.setup["counters"])) == (0, 5)
