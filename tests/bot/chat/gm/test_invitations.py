"""Nobody is a GM before accepting, or over a player who has not agreed. A lobby's secrets stay its GM's."""

import re

import pytest

from tests.bot.chat.commands.test_forget_me import forget
from tests.bot.chat.server import labels_of, markdown_of, text_of


async def named(server, gm, scenario="patrol-clash"):
    """Returns the invitation."""
    await server.alice.types("game new", scenario=scenario, gm=gm.member)
    invitation, lobby = server.posts()[-2:]
    for person, label in zip((server.alice, server.bob), labels_of(lobby), strict=False):
        await person.presses(lobby, label)
    return invitation


async def test_a_named_gm_gets_nothing_until_accepting_and_holds_nobody_up(server, gm):
    invitation = await named(server, gm)
    assert f"<@{gm.id}> has been asked to be the GM" in server.bob.heard[-1]
    await server.alice.types("game start")
    assert "has no GM" in text_of(await server.bob.types("ask", text="May I ram?"))
    assert "until you accept" in text_of(await gm.types("gm view"))
    assert ("in no game" in text_of(await gm.types("games")), gm.dms) == (True, [])
    await gm.presses(invitation, "Be the GM")
    assert "Orders" in text_of(await gm.types("gm view"))


async def test_naming_oneself_needs_no_accepting(server, gm):
    await gm.types("game new", scenario="patrol-clash", gm=gm.member)
    assert len(server.posts()) == 1
    await gm.types("game dismiss")
    assert "You are the GM" in text_of(await gm.types("game appoint", gm=gm.member))


async def test_a_game_that_needs_its_gm_waits_for_the_answer(server, gm):
    invitation = await named(server, gm, "freeform")
    assert "yet to press Be the GM" in text_of(await server.alice.types("game start"))
    assert "Only the person" in text_of(await server.bob.presses(invitation, "No, thanks"))
    await gm.presses(invitation, "No, thanks")
    assert "needs a GM, and has none" in text_of(await server.alice.types("game start"))
    assert "Only the person" in text_of(await gm.presses(invitation, "Be the GM"))


async def test_any_player_can_withdraw_an_invitation(server, gm):
    invitation = await named(server, gm)
    await server.alice.types("game start")
    assert "Only a player" in text_of(await server.carol.types("game dismiss"))
    await server.bob.types("game dismiss")
    assert "Only the person" in text_of(await gm.presses(invitation, "Be the GM"))


@pytest.mark.parametrize("how", ["lobby", "substitute", "teammate", "named"])
async def test_a_player_who_joined_after_the_request_is_asked_too(server, gm, how):
    alice, bob, carol = server.alice, server.bob, server.carol
    if how == "named":
        invitation = await named(server, gm)
        await alice.types("game start")
    else:
        await (alice.types("game new", scenario="patrol-clash") if how == "lobby" else server.begin())
        for person in (alice,) if how == "lobby" else (alice, bob):
            await person.types("game appoint", gm=gm.member)
        invitation = server.posts()[-1]
    if how in ("substitute", "named"):
        await bob.types("game leave")
    await carol.types("game join", side="league")
    if how == "teammate":
        await bob.presses(server.posts()[-1], "Agree")
    assert "has joined since" in text_of(await gm.presses(invitation, "Be the GM"))
    request = server.posts()[-1]
    assert re.findall(r"<@(\d+)>", markdown_of(request).partition("Waiting for")[2]) == [str(carol.id)]
    assert "has none" in text_of(await gm.types("gm view"))
    await carol.presses(request, "Agree")
    assert "Only you see this" in text_of(await gm.types("gm view"))


async def secret_lobby(server, gm):
    await gm.presses(await named(server, gm, "freeform"), "Be the GM")
    await gm.types("gm edit", text="add Red Ambushers at C4 hidden")
    await gm.types("gm say", text="Ambushers wait", side="red")


@pytest.mark.parametrize("closer", ["organiser", "gm", "moderator", "forgetting"])
async def test_a_lobby_that_is_closed_opens_no_secret(server, gm, closer):
    await secret_lobby(server, gm)
    assert "Ambushers" in text_of(await gm.types("gm log"))
    if closer == "forgetting":
        for person in (server.bob, gm, server.alice):
            await forget(person)
    else:
        await {"organiser": server.alice, "gm": gm, "moderator": server.moderator()}[closer].types("game end")
    assert "lobby was closed" in markdown_of(server.posts()[-1])
    asks = [("log", {}), ("log", {"turn": 1}), ("log", {"since": True}), ("map", {}), ("rules", {}), ("orders", {})]
    asks += [("game export", {}), ("game export", {"report": True}), ("game status", {}), ("gm view", {})]
    for person in (server.alice, server.bob, server.carol):
        for command, options in asks:
            answer = await person.types(command, **options)
            assert "Ambushers" not in text_of(answer)
            assert all(each.filename.endswith(".png") for each in answer.attachments)


@pytest.mark.parametrize("command", ["game dismiss", "game appoint"])
async def test_a_lobbys_players_cannot_take_a_secret_set_up_from_its_gm(server, gm, command):
    await secret_lobby(server, gm)
    await server.alice.types(command, **{"gm": server.carol.member} if "appoint" in command else {})
    request = server.posts()[-1]
    assert "It happens when" in text_of(await server.bob.presses(request, "Agree"))
    await gm.presses(request, "No")
    assert "Ambushers" in text_of(await gm.types("gm view"))
