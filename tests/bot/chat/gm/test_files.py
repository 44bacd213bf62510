"""Scenario files and pictures, as `/game new` and `/game upload` take or refuse them."""

from importlib.resources import files
from io import BytesIO

from PIL import Image

import render
from engine.core.scenario.files import MAX_FILE_BYTES
from tests.bot.chat.gm.test_freeform import photograph
from tests.bot.chat.server import labels_of, markdown_of, text_of

PATROL = (files("engine") / "scenarios" / "patrol-clash.toml").read_text(encoding="utf-8")


def png(size):
    data = BytesIO()
    Image.new("1", size).save(data, "PNG")
    return data.getvalue()


async def test_a_scenario_file_is_played_once_its_mistakes_are_mended(server):
    async def new(text, **options):
        return text_of(await server.alice.types("game new", file=("Mine.TOML", text.encode()), **options))

    mine = PATROL.replace('title = "', 'title = "Émile’s **@everyone** ', 1)
    refusal = await new(mine.replace("turn_limit", "turn_limt"))
    assert all(words in refusal for words in ("Line ", "`turn_limt`", "Did you mean `turn_limit`?"))
    assert "Line 1" in await new('game = "full')
    assert "over the limit of 2 MB" in await new(mine + "#" * MAX_FILE_BYTES)
    assert "not both" in await new(mine, scenario="patrol-clash")
    assert server.posts() == []
    await new("\ufeff" + mine.replace("\n", "\r\n"))
    lobby = server.posts()[-1]
    for person, label in zip((server.alice, server.bob), labels_of(lobby), strict=False):
        await person.presses(lobby, label)
    await server.alice.types("game start")
    await server.both_ready()
    assert "Émile’s \\*\\*@\u200beveryone\\*\\*" in markdown_of(server.posts()[-1])
    assert "Waiting for" in markdown_of(server.posts()[-1])


async def test_a_picture_that_cannot_be_used_is_refused_with_the_cause(server, gm, monkeypatch):
    name, photo = photograph()
    assert "cannot be played on a picture" in text_of(
        await gm.types("game new", scenario="patrol-clash", file=(name, photo))
    )
    assert "which `scenario`" in text_of(await gm.types("game new", file=(name, photo)))
    await gm.types("game new", scenario="freeform")
    for file, cause in [
        ((name, photo[:700]), "damaged or cut short"),
        (("scan.pdf", b"%PDF-1.7"), "a PDF"),
        (("notes.png", b"Not a picture"), "not a picture"),
        (("huge.png", png((9000, 9000))), "megapixels"),
    ]:
        assert cause in text_of(await gm.types("game upload", file=file))
    assert "Only the GM" in text_of(await server.alice.types("game upload", file=(name, photo)))
    monkeypatch.setattr(render, "MAX_PICTURE_BYTES", len(photo) - 1)
    assert "over the limit" in text_of(await gm.types("game upload", file=(name, photo)))
    assert (len(server.posts()), (await server.env.bot.store.games.load(1)).picture) == (1, None)
