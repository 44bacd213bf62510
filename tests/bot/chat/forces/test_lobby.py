"""People bring forces to a lobby on Discord, and take the survivors away."""

import re

import pytest

from bot.referee.forces.owners import owner_tag
from engine import File
from engine.core.forces.force_files import read_force
from tests.bot.chat.server import labels_of, text_of
from tests.bot.chat.test_battletech import MECH


async def team_against_carol(server):
    """Alice and Bob share Steiner, and each has brought a 'Mech."""
    alice, bob, carol = server.alice, server.bob, server.carol
    await alice.types("game new", scenario="lance-battle")
    for person, side in ((alice, "Steiner"), (carol, "Kurita"), (bob, "Steiner")):
        await person.types("game join", side=side)
    await alice.presses(server.posts()[-1], "Agree")
    await alice.types("force add", design="archer", pilot="Ada", skills="3/4")
    await bob.types("force upload", file=MECH)
    return alice, bob, carol


async def fills(person, message, label, first, second=None):
    shown = await person.member.click(message, label=label)
    answers = {"orders": first} | ({} if second is None else {"second": second})
    return person._answer(await person.member.submit_modal(shown, answers))


async def files_of(message):
    return {each.filename: await each.read() for each in message.attachments}


@pytest.mark.slow
async def test_teammates_command_what_they_brought_and_keep_it_through_survivors_and_a_rematch(server):
    alice, bob, carol = await team_against_carol(server)
    assert re.search(r"Archer ARC-2R \([\d,]+\), Badger BD-1 \([\d,]+\)", text_of(server.posts()[-1]))
    assert "teammate's" in text_of(await bob.types("force remove", unit="Archer"))
    await alice.types("game start")
    assert "Saved" not in text_of(await alice.types("order", text="Badger hold"))
    assert "Ada" in text_of(await carol.types("unit", name="Archer"))
    assert "still on" in text_of(await bob.types("force save"))

    await server.moderator().types("game end")
    end = server.posts()[-1]
    files = await files_of(await bob.presses(end, "Survivors"))
    force = read_force(File("left.toml", files["steiner-force.toml"]))
    assert [member.owner for member in force.units] == [owner_tag(alice.id), owner_tag(bob.id)]
    assert b"<record" in files["steiner-result.mul"]
    assert "Only its own players" in text_of(await carol.types("force save", side="Steiner"))
    assert owner_tag(bob.id).encode() not in b"".join((await files_of(await carol.types("game export"))).values())

    for person in (alice, bob, carol):
        await person.presses(end, "Rematch")
    assert await bob.completes("force remove", "unit", "") == ["2", "all"]
    assert "has started" in text_of(await alice.types("game start"))


async def test_units_go_with_a_player_who_changes_sides_and_leave_with_one_who_leaves(server):
    alice, bob, carol = await team_against_carol(server)
    await carol.types("game leave")
    await bob.types("game join", side="Kurita")
    assert "Badger" not in text_of(await alice.types("force list"))
    assert "Badger" in text_of(await alice.types("force list", side="Kurita"))
    await bob.types("game leave")
    assert "Badger" not in text_of(await alice.types("force list", side="Kurita"))


@pytest.mark.slow
async def test_a_force_and_its_terms_are_set_by_taps_alone(server, units):
    alice = server.alice
    await alice.types("game new", scenario="lance-battle")
    panel = await alice.presses(await alice.presses(server.posts()[-1], "Join Steiner"), "Bring a lance")
    terms = await fills(alice, await alice.presses(panel, "Terms"), "Budget and era", "3,500 BV", "3050")
    assert "Up to 3,500 BV a side · designs up to 3050" in text_of(server.posts()[-1])
    found = await fills(alice, await alice.presses(terms, "Bring a lance"), "Search", "badger 17")
    unit = await alice.picks(await alice.picks(found, "BD-17"), "Badger")
    panel = await fills(alice, unit, "Pilot and skills", "@everyone *Ace*", "2/3")
    assert "Badger BD-17 · @\u200beveryone *Ace* 2/3" in text_of(panel).replace("**", "")

    await alice.types("game computer", side="Kurita")
    assert "built-in lance of Kurita costs" in text_of(await alice.types("game start"))
    await alice.presses(await alice.presses(panel, "Kurita"), "Random lance")
    assert "has started" in text_of(await alice.types("game start"))


async def test_designs_and_boards_of_the_catalogue_are_picked_by_name(server, units):
    alice = server.alice
    await alice.types("game new", scenario="lance-battle")
    assert await alice.completes("force add", "design", "badg 30") == ["Badger BD-30"]
    assert await alice.completes("force map", "board", "marsh") == ["Little Marsh"]
    assert "6 hexes wide" in text_of(await alice.types("force map", board="marsh"))
    assert "organiser" in text_of(await server.bob.types("force map"))


@pytest.mark.slow
async def test_a_lobby_for_four_starts_with_the_sides_that_are_taken(server):
    await server.alice.types("game new", scenario="fleet-action")
    for person, side in ((server.alice, "Dominion"), (server.bob, "Federation"), (server.carol, "Hegemony")):
        await person.types("game join", side=side)
    assert {"Start", "Join Guild"} <= set(labels_of(server.posts()[-1]))
    await server.carol.types("force random")
    await server.alice.types("game start")
    status = text_of(await server.carol.types("game status"))
    assert "Hegemony" in status
    assert "Guild" not in status


@pytest.mark.slow
async def test_a_gm_sees_every_secret_force_and_the_organiser_not_the_computers(server):
    alice, gwen = server.alice, server.carol
    await alice.types("game new", scenario="lance-battle", gm=gwen.member)
    await gwen.presses(server.posts()[-2], "Be the GM")
    await alice.types("game join", side="Steiner")
    await gwen.types("force terms", secret=True)
    await gwen.types("force add", design="Javelin", side="Kurita")
    await alice.types("force add", design="Panther")
    assert "Panther" in text_of(await gwen.types("force list", side="Steiner"))
    assert "secret until the start" in text_of(await alice.types("force list", side="Kurita"))
    assert "Only its own player" in text_of(await alice.types("force random", side="Kurita"))
