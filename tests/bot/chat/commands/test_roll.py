from engine.core.record import read_record, verify
from tests.bot.chat.server import markdown_of, text_of

ROLLS = ("3d6!", "d66", "1d20+1d4", "2d6+3+1", "8d6>=5", "4d6kh3", "6x2d6", "d%", "4dF", "20d2!+20d2!")


async def test_every_kind_of_roll_is_logged_with_dice_that_verify(server):
    await server.begin(gm=server.carol.member)
    for dice in ROLLS:
        await server.alice.types("roll", dice=dice, public=True)
        for secret in (True, False):
            await server.carol.types("gm roll", dice=dice, secret=secret)
    await server.carol.types("game end")
    record = read_record(await (await server.bob.types("game export")).attachments[0].read())
    assert sum(bool(event.rolls) for event in record.events) == 3 * len(ROLLS)
    assert verify(record) > 3 * 78


async def test_a_label_is_shown_and_logged_as_text(server):
    await server.begin(gm=server.carol.member)
    label = f"**{{0}}** @everyone <@{server.bob.id}> [x](https://a.example)"
    answer = await server.alice.types("roll", dice=f"2d6 # {label}", public=True)
    await server.carol.types("gm roll", dice=f"2d6 # {label}", reason="fog")
    for message in (answer, server.posts()[-1], await server.bob.types("log")):
        raw = markdown_of(message) + "".join(embed.description for embed in message.embeds)
        assert "**{0}**" in text_of(message)
        assert not any(live in raw for live in ("**{0}", "@everyone", f"<@{server.bob.id}>", "https://"))
    assert "fog" in text_of(server.posts()[-1])


async def test_a_refusal_is_private_and_throws_nothing(server):
    await server.begin()
    assert "“r1” is not understood" in text_of(await server.alice.types("roll", dice="4d6r1"))
    assert "rolls" not in text_of(await server.alice.types("log"))
