"""Who may use the desk, and how a GM comes and goes."""

from types import SimpleNamespace
from unittest.mock import AsyncMock

from bot.chat.commands import components
from bot.chat.posts import Action, Signal
from tests.bot.chat.server import Person, labels_of, markdown_of, text_of

COMMANDS = {
    "view": [{}, {"side": "channel"}, {"side": "nonsense"}, {"unit": "any"}],
    "log": [{}],
    "review": [{"mode": "off"}],
    "edit": [{}, {"text": "result draw"}],
    "order": [{"side": "any", "text": "run on"}],
    "resolve": [{}],
    "rewind": [{"phases": 0}],
    "roll": [{"dice": "d6"}],
    "say": [{"text": "Hello"}],
    "assistant": [{}],
    "deadline": [{"to": "fixed 1h"}],
}
REFUSALS = ("Only the GM can use the GM's desk.", "There is no game 1 here.")


async def forged_click(server, person, action, argument):
    """Most of the GM's buttons are on messages that nobody else can see, so this sends the id alone."""
    send = AsyncMock()
    interaction = SimpleNamespace(
        id=1,
        user=person,
        channel_id=server.channel.id,
        guild_id=server.guild.id,
        permissions=SimpleNamespace(manage_channels=True),
        message=None,
        command=None,
        namespace=[],
        client=server.env.bot,
        filesize_limit=10 << 20,
        edit_original_response=send,
        data={
            "custom_id": str(Signal(action, 1, 1, argument)),
            "components": [{"component": {"value": "result draw"}}],
        },
        response=SimpleNamespace(defer=AsyncMock(), send_message=send, send_modal=send),
        followup=SimpleNamespace(send=send),
    )
    await components.route(server.env.bot.referee, interaction)
    return send.call_args.kwargs.get("content", "a form")


async def test_all_but_the_gm_are_refused_every_command_and_button(server, gm):
    organiser, spectator, other_gm = server.carol, Person(server, "sam"), Person(server, "otto")
    await organiser.types("game new", scenario="patrol-clash", gm=gm.member)
    invitation, lobby = server.posts()[-2:]
    await gm.presses(invitation, "Be the GM")
    for person, label in zip((server.alice, server.bob), labels_of(lobby), strict=False):
        await person.presses(lobby, label)
    await organiser.types("game start")
    elsewhere = server.guild.create_text_channel("other")
    await organiser.types("game new", elsewhere, scenario="patrol-clash", gm=other_gm.member)
    await other_gm.presses(server.posts(elsewhere)[-2], "Be the GM")
    await gm.types("gm review")
    await server.both_ready()
    store = server.env.bot.store
    before = await store.games.load(1), await store.history.events_of_steps(1, 0, 9)
    assert set(COMMANDS) == {command.name for command in server.env.bot.tree.get_command("gm").commands}
    arguments = {Action.RECORD: "1.1", Action.SECTION: "1 Orders"}
    buttons = {action: arguments.get(action, "1") for action in Action if action.value.startswith("gm ")}

    commands = COMMANDS | {"assistant": [{"person": spectator.member}]}
    for person in (server.alice, spectator, organiser, other_gm):
        for name, variants in commands.items():
            for options in variants:
                await person.types(f"gm {name}", **options)
            await person.types(f"gm {name}", elsewhere, game=1, **options)
        person.heard += [await forged_click(server, person, *button) for button in buttons.items()]
        tried = sum(map(len, COMMANDS.values())) + len(COMMANDS) + len(buttons)
        assert [text for text in person.heard[-tried:] if not text.removeprefix("❌ ").startswith(REFUSALS)] == []
        for command, option in [
            ("view", "unit"),
            ("view", "side"),
            ("edit", "text"),
            ("order", "side"),
            ("say", "side"),
        ]:
            assert await person.completes(f"gm {command}", option, "") == []
    assert (await store.games.load(1), await store.history.events_of_steps(1, 0, 9)) == before
    assert "Approved" in await forged_click(server, gm, Action.APPROVE, str(before[0].desk.review.version))


async def test_all_sides_appoint_a_gm_who_must_accept(server, gm):
    await server.begin()
    assert "has none" in text_of(await gm.types("gm view"))
    assert "cannot be one" in text_of(await server.alice.types("game appoint", gm=server.bob.member))
    await server.alice.types("game appoint", gm=gm.member)
    assert "Be the GM" not in labels_of(server.posts()[-1])
    await server.bob.presses(server.posts()[-1], "Agree")
    invitation = server.posts()[-1]
    assert "Only the person" in text_of(await server.carol.presses(invitation, "Be the GM"))
    assert "until you accept" in text_of(await gm.types("gm view"))
    await gm.presses(invitation, "Be the GM")
    assert "not ready" in text_of(await gm.types_in_dm("gm view"))
    assert "you are the GM" in text_of(await gm.types("games"))


async def test_a_gm_cannot_hand_the_post_on_alone(server, gm):
    await server.begin(gm=gm.member)
    await gm.types("game appoint", gm=server.carol.member)
    assert labels_of(server.posts()[-1]) == ["Agree", "No"]


async def test_a_dismissed_gm_loses_the_desk_and_can_never_play(server, gm):
    await server.begin(gm=gm.member)
    side = (await gm.completes("gm say", "side", ""))[0]
    await gm.types("gm review")
    await server.both_ready()
    await server.alice.types("game dismiss")
    await server.bob.presses(server.posts()[-1], "Agree")
    assert "Waiting for" in markdown_of(server.posts()[-1])
    assert "has none" in text_of(await gm.types("gm view"))
    assert "cannot play in it" in text_of(await gm.types("game join", side=side))
    await server.both_ready()
    assert len(gm.dms) == 1


async def test_a_gm_named_in_a_lobby_can_step_down_and_play(server, gm):
    await server.alice.types("game new", scenario="patrol-clash", gm=gm.member)
    invitation, lobby = server.posts()[-2:]
    await gm.presses(invitation, "Be the GM")
    await gm.types("game dismiss")
    assert "You play" in text_of(await gm.presses(lobby, labels_of(lobby)[0]))
