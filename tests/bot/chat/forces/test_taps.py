"""A group moves in without typing a command."""

import pytest

from tests.bot.chat.server import labels_of, text_of
from tests.bot.chat.test_battletech import MECH
from tests.engine.games.battletech.test_megamek import BOARD


async def panel_of_alice(server):
    await server.alice.types("game new", scenario="lance-battle")
    return await server.alice.presses(await server.alice.presses(server.posts()[-1], "Join Steiner"), "Bring a lance")


async def uploads(person, panel, *files):
    form = await person.member.click(panel, label="Upload files")
    return person._answer(await person.member.submit_modal(form, {"orders": list(files)}))


async def test_units_and_boards_are_uploaded_in_a_form_and_the_channel_keeps_its_next_steps(server):
    alice = server.alice
    panel = await uploads(alice, await panel_of_alice(server), MECH, MECH)
    assert "2 'Mechs" in text_of(panel)
    news = server.posts()[-1]
    assert (labels_of(news), news.attachments) == (["Join Kurita", "Computer plays Kurita", "Bring a lance"], [])
    assert "reads only" in text_of(await uploads(alice, panel, ("notes.txt", b"hello")))
    assert "6 hexes wide" in text_of(await uploads(alice, panel, (BOARD.name, BOARD.data)))


async def test_a_list_over_the_budget_goes_in_to_be_trimmed_and_holds_up_the_start(server):
    alice = server.alice
    panel = await panel_of_alice(server)
    await alice.types("force terms", budget=4000)
    await alice.types("game computer", side="Kurita")
    panel = await uploads(alice, panel, *[MECH] * 6)
    assert all(words in text_of(panel) for words in ("6 'Mechs", "over the budget"))
    assert "That would make a force" in text_of(await uploads(alice, panel, MECH))
    assert "over the budget" in text_of(await alice.types("game start"))
    while "over the budget" in text_of(panel):
        panel = await alice.presses(await alice.picks(panel, "Badger"), "Remove")
    assert "Badger" in text_of(panel)
    assert "has started" in text_of(await alice.types("game start"))


@pytest.mark.slow
async def test_teammates_join_by_taps_and_each_brings_their_own_survivors_to_the_next_lobby(server):
    alice, bob = server.alice, server.bob

    async def team_up():
        panel = await panel_of_alice(server)
        await bob.presses(await bob.presses(server.posts()[-2], "Join Steiner"), "Ask to join its team")
        await alice.presses(server.posts()[-1], "Agree")
        return panel

    assert not any("survivors" in label for label in labels_of(await team_up()))
    await alice.types("force add", design="archer", pilot="Ada")
    await bob.types("force upload", file=MECH)
    await alice.types("game computer", side="Kurita")
    await alice.types("game start")
    await server.moderator().types("game end")

    panel = await alice.presses(await team_up(), "My survivors of Lance Battle")
    assert ("Ada" in text_of(panel), "Badger" in text_of(panel)) == (True, False)
    for _ in range(2):
        panel = await bob.presses(await bob.types("force list"), "My survivors of Lance Battle")
        assert all(words in text_of(panel) for words in ("Ada", "Badger", "2 'Mechs"))


async def test_someone_with_no_seat_is_led_from_the_panel_to_one(server):
    await server.alice.types("game new", scenario="lance-battle")
    panel = await server.bob.presses(server.posts()[-1], "Bring a lance")
    seated = await server.bob.presses(panel, "Join Steiner to bring yours")
    assert "Upload files" in labels_of(await server.bob.presses(seated, "Bring a lance"))
