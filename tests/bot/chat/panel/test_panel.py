"""The orders panel, as a player uses it."""

import pytest

from bot.chat.commands import play_handlers
from bot.referee.callers import RefusedError
from bot.referee.play.staleness import token_of
from tests.bot.chat.server import labels_of, menus_of, text_of
from tests.desk import ALICE, BOB, CAROL, caller


async def pick(person, panel, prompt, label):
    """From the menu whose prompt holds these words."""
    return await person.picks(panel, label, [prompt in menu.placeholder for menu in menus_of(panel)].index(True))


async def draft_of(person):
    return (await person.opens_editor(await person.types("orders")))[1].splitlines()


@pytest.mark.slow
async def test_the_panel_opens_on_a_unit_and_moves_on_after_each_order(server):
    await server.begin()
    alice, titles = server.alice, []
    panel = await alice.types("orders")
    first_map = await panel.attachments[0].read()
    while "Order 1" in labels_of(panel):
        titles.append(text_of(panel).partition("### ")[2].splitlines()[0])
        panel = await alice.presses(panel, "Order 1")
        await server.restart()
    assert titles == ["Resolute (RE)", "Kestrel (KE)", "Wren (WR)"]
    assert [option.label[0] for option in menus_of(panel)[0].options[:3]] == ["✓"] * 3
    assert await panel.attachments[0].read() != first_map


@pytest.mark.slow
async def test_a_column_a_row_and_a_facing_send_a_mech_into_the_woods(server):
    await server.begin("lance-battle")
    alice = server.alice
    if "Order 1" not in labels_of(await alice.types("orders")):
        await server.bob.types("ready")
    panel = await pick(alice, await alice.types("orders"), "column", "Column 12")
    row = next(option for option in menus_of(panel)[-1].options if "1202" in option.label)
    assert (row.label, row.description) == ("● 1202", "walk or run · light woods")
    panel = await pick(alice, await pick(alice, panel, "row", "1202"), "Facing", "run to 1202 facing S")
    assert "Archer (AR)" in text_of(panel)
    assert (await draft_of(alice))[0].startswith("TH run to 1202 facing S")


@pytest.mark.slow
async def test_a_group_and_several_ticked_units_take_one_order(server):
    await server.begin("brigade-attack")
    bob = server.bob
    panel = await pick(bob, await bob.types("orders"), "unit or a group", "Steel (")
    await pick(bob, panel, "Fire", "hold fire")
    assert await draft_of(bob) == ["SA hold fire", "SB hold fire"]
    panel = await bob.picks(await bob.presses(await bob.types("orders"), "Several"), ["RA ·", "GB ·"])
    panel = await pick(bob, panel, "Fire", "fire within 15")
    assert (await draft_of(bob))[:2] == ["RA fire within 15", "GB fire within 15"]
    await bob.presses(panel, "Undo")
    assert await draft_of(bob) == ["SA hold fire", "SB hold fire"]


async def test_undo_goes_back_to_the_unit_and_an_old_undo_changes_nothing(server):
    await server.begin()
    alice = server.alice
    panel = await alice.types("orders")
    assert "Undo" not in labels_of(panel)
    panel = await alice.presses(await alice.presses(panel, "Order 1"), "Order 2")
    other = await alice.types("orders")
    assert "### Kestrel" in text_of(await alice.presses(panel, "Undo"))
    assert "nothing was undone" in text_of(await alice.presses(other, "Undo"))
    assert len(await draft_of(alice)) == 1


async def test_a_tap_from_an_earlier_phase_changes_nothing(server):
    await server.begin()
    panel = await server.alice.types("orders")
    await server.both_ready()
    assert "earlier phase, so nothing was changed" in text_of(await server.alice.presses(panel, "Order 1"))
    assert await draft_of(server.alice) == []


@pytest.mark.slow
async def test_the_gunners_can_be_left_to_choose_from_the_first_fire_phase(server):
    await server.begin()
    alice, label = server.alice, "Let my gunners choose from now on"
    while label not in labels_of(panel := await alice.types("orders")):
        assert "Fire" not in text_of(panel).splitlines()[0]
        await server.both_ready()
    assert "Fire" in text_of(panel).splitlines()[0]
    assert label not in labels_of(await alice.presses(panel, label))
    assert await draft_of(alice) == ["fire auto"]


async def test_a_range_is_answered_with_a_map_and_a_place_can_be_zoomed(server):
    await server.begin("lance-battle")
    answer = await server.carol.types("odds", text="range 0101 to 0104")
    assert "range 3" in text_of(answer)
    assert answer.attachments
    assert (await server.carol.types("map", zoom="0907")).attachments
    assert "runs from 0101 to 2017" in text_of(await server.carol.types("map", zoom="4545"))


@pytest.mark.slow
async def test_only_the_gm_can_zoom_the_true_map(server):
    await server.begin("three-banners")
    near, far = [(await server.gm.types("gm view", zoom=zoom)).attachments[0] for zoom in ("HU", "0210")]
    assert await near.read() != await far.read()
    assert not (await server.alice.types("gm view", zoom="HI")).attachments


@pytest.mark.parametrize(
    ("user", "sends", "why"),
    [
        (CAROL, ("RE||||",), "Only a player"),
        (BOB, (f"RE||||{token_of('RE steady')}",), "no longer open to you"),
        (ALICE, ("RE/0", token_of("RE steady")), "no longer in use"),
    ],
)
async def test_a_strangers_tap_or_one_on_an_earlier_releases_menu_is_refused(desk, user, sends, why):
    game = await desk.begin()
    before = (await desk.referee.load(game)).snapshot
    with pytest.raises(RefusedError, match=why):
        await play_handlers.pick(desk.referee, caller(user), *sends)
    assert (await desk.referee.load(game)).snapshot == before


@pytest.mark.slow
async def test_after_a_choice_of_ammo_the_same_mech_is_offered_its_targets(server):
    await server.begin("clan-trial")
    alice = server.alice
    while "Turn 2 · Combat" not in text_of(panel := await alice.types("orders")):
        for person in (alice, server.bob):
            await server.env.advance_time(600)
            if "Suggest" in labels_of(panel := await person.types("orders")):
                await person.presses(await person.presses(panel, "Suggest"), "Ready")
            if "Turn 2 · Combat" in text_of(server.posts()[-1]):
                break
    more = await alice.presses(await pick(alice, panel, "a group", "Ryoken"), "More orders")
    after = text_of(await pick(alice, more, "Equipment", "to HE"))
    assert all(words in after for words in ("fires HE ammo", "### Ryoken", "1. fire"))
