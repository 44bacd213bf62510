"""Messages laid out with Components V2."""

from msgspec import structs

from bot.chat.commands import components
from bot.chat.posts import Action, Button, Item, Post, Signal, Upload
from tests.bot.chat.server import labels_of, text_of

GALLERY, TEXT, RULE, SECTION, FILE, ROW = 12, 10, 14, 9, 13, 1


def button(label):
    return Button(label, Signal(Action.MAP, 1, 1, label))


CARD = Post(
    "Words",
    "More words",
    buttons=[button("Next")],
    uploads=[Upload("map.png", b"1", "A map"), Upload("small.png", b"2", "A thumbnail"), Upload("game.json", b"{}")],
    rows=[[button("Left"), button("Right")]],
    card=True,
    items=[Item("With a picture", "small.png"), Item("With a button", button("Beside"))],
)


async def answers(server, monkeypatch, *posts):
    """The first answers a report's button, and each of the others a button on the answer before it."""
    waiting = list(posts)

    async def handler(*_):
        return waiting.pop(0)

    monkeypatch.setitem(components._HANDLERS, Action.MAP, handler)
    await server.begin()
    shown = [await server.alice.presses(server.posts()[-1], "My map")]
    while waiting:
        shown.append(await server.alice.presses(shown[-1], "Next"))
    return shown


async def test_a_card_has_its_picture_first_and_its_buttons_last(server, monkeypatch):
    (card,) = await answers(server, monkeypatch, CARD)
    assert [each["type"] for each in card.components] == [GALLERY, TEXT, RULE, TEXT, SECTION, SECTION, FILE, ROW, ROW]
    assert labels_of(card) == ["Beside", "Left", "Right", "Next"]
    assert text_of(card).startswith("Words\nMore words\nWith a picture\nWith a button\nA map")


async def test_a_plain_answer_can_become_a_card_and_then_stays_one(server, monkeypatch):
    plain = Post("Plain", "In an embed", buttons=[button("Next")])
    first, _, last = await answers(server, monkeypatch, plain, CARD, plain)
    assert (last.id, last.flags.components_v2, text_of(last)) == (first.id, True, "Plain\nIn an embed")


async def test_what_is_too_long_to_replace_a_card_comes_whole_beside_it(server, monkeypatch):
    card, long = await answers(server, monkeypatch, CARD, structs.replace(Post("Log"), detail="x" * 4096))
    assert (text_of(long), text_of(card)[:5]) == ("Log\n" + "x" * 4096, "Words")
