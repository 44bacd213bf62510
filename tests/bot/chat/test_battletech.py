"""Two people play Deep Trouble to its end, and others bring their own files to a Lance Battle."""

import re

import pytest

from tests.bot.chat.server import HOUR, labels_of, markdown_of, text_of
from tests.engine.games.battletech.terrain.test_boards import board_file
from tests.engine.games.battletech.test_megamek import BOARD, BODY, NEW, unit


@pytest.mark.slow
async def test_two_people_play_deep_trouble_to_the_end(server):
    await server.begin("deep-trouble")
    people = [server.alice, server.bob]
    prompts = [text_of(await person.types("orders")) for person in people]
    davion, kurita = people if "secret hex" in prompts[0] else reversed(people)
    assert "Saved" in text_of(await davion.types("order", text="hide 1317; spring within 1"))
    assert "Saved" in text_of(await kurita.types("order", text="PA enter 3205; all exit"))
    await server.both_ready()

    assert "1317" in text_of(await davion.types("unit", name="Crusader"))
    for command, options in [("unit", {"name": "Crusader"}), ("log", {}), ("map", {}), ("orders", {})]:
        await kurita.types(command, **options)
    assert "1317" not in "".join([*kurita.heard, *map(text_of, [*server.posts(), *kurita.dms])])

    for _ in range(120):
        report = server.posts()[-1]
        if "Game over" in markdown_of(report):
            break
        await server.env.advance_time(HOUR)
        for person in people:
            if f"<@{person.id}>" in markdown_of(report):
                await person.presses(await person.types("orders"), "Suggest")
                await person.types("ready")
    assert "got through" in text_of(report)
    assert any("rises from the river in 1317" in text_of(post) for post in server.posts())


def attached(file):
    return file.name, file.data


MECH = attached(unit())


async def lobby_of_three(server):
    """Alice organises and has no seat. Bob is Steiner, and Kurita is free."""
    await server.alice.types("game new", scenario="lance-battle")
    lobby = server.posts()[-1]
    await server.bob.presses(lobby, labels_of(lobby)[0])
    return server.alice, server.bob, server.carol


async def upload(person, **options):
    return text_of(await person.types("game upload", **options))


async def start_against_carol(server):
    lobby = server.posts()[-1]
    await server.carol.presses(lobby, next(label for label in labels_of(lobby) if "Kurita" in label))
    await server.alice.types("game start")
    return " ".join(await server.bob.completes("unit", "name", ""))


async def test_uploaded_units_and_a_board_are_played_with(server):
    alice, bob, _ = await lobby_of_three(server)
    assert "Steiner now fields Badger BD-1 and Badger BD-1: 120 tons" in await upload(bob, file=MECH, file2=MECH)
    assert "1 of building and 1 of swamp" in await upload(alice, file=attached(BOARD))
    refusal = await upload(bob, file=MECH, file2=attached(unit(NEW + BODY.replace("ISMG|", "ISPlasmaHammer|"))))
    assert "no rules for “ISPlasmaHammer”" in refusal

    assert len((await start_against_carol(server)).split()) == 2 + 4
    assert "AC/20" in text_of(await bob.types("unit", name="Badger 2"))
    assert re.search(r"Badger 2 \(\w+, Steiner\) is in 0[1-6]0[1-6]", text_of(server.posts()[-1]))
    assert "now fields" not in await upload(bob, file=MECH)


async def test_an_upload_with_no_file_undoes_the_earlier_ones(server):
    alice, bob, _ = await lobby_of_three(server)
    await upload(bob, file=MECH)
    await upload(alice, file=attached(BOARD), file2=MECH, side="Kurita")
    assert await upload(bob) == "Steiner has its built-in lance again."
    assert "Kurita has its built-in lance again" in await upload(alice, side="Kurita")
    assert "built-in map is back" in await upload(alice)
    assert len((await start_against_carol(server)).split()) == 8
    assert re.search(r"Kurita\) is in \d\d1\d", text_of(server.posts()[-1]))


async def test_players_equip_their_own_side_and_the_organiser_the_rest(server):
    alice, bob, carol = await lobby_of_three(server)
    for person, side in [(alice, "Steiner"), (bob, "Kurita"), (carol, "Kurita"), (carol, "Steiner")]:
        assert "Only its own player" in await upload(person, file=MECH, side=side)
        assert "Only its own player" in await upload(person, side=side)
    assert "Say which side" in await upload(carol, file=MECH)
    assert "organiser" in await upload(bob, file=attached(BOARD))
    assert "Kurita now fields" in await upload(alice, file=MECH, side="Kurita")
    assert len((await start_against_carol(server)).split()) == 4 + 1


async def test_later_equipment_is_ordered_in_words_and_shown_on_the_sheet(server):
    _, bob, _ = await lobby_of_three(server)
    slots = "ISUltraAC5|" * 5 + "ISUltraAC5 Ammo|ISAntiMissileSystem|ISAMS Ammo"
    await upload(bob, file=attached(unit(NEW + BODY.replace("ISMediumLaser (R)|ISMG|ISMG Ammo (100)", slots))))
    await start_against_carol(server)
    if "nothing to order" in (reply := text_of(await bob.types("order", text="ultra single shot; turn off the AMS"))):
        await server.carol.types("ready")
        reply = text_of(await bob.types("order", text="ultra single shot; turn off the AMS"))
    assert "set W2 to rate 1" in reply
    await server.env.advance_time(HOUR)
    await bob.types("ready")
    assert "`set W2 to rate 1` and `AMS off`" in text_of(await bob.types("unit", name="Badger"))
    assert "jams on 2" in text_of(await bob.types("rules", topic="rotary"))


async def test_two_boards_uploaded_together_are_joined_and_their_terrain_is_played(server):
    alice, bob, carol = await lobby_of_three(server)
    streets = dict.fromkeys(range(36), "pavement:1")
    west, east = (attached(board_file(name, 6, 6, streets)) for name in ("West", "East"))
    assert "It joins West and East, 2 to a row" in await upload(alice, file=west, file2=east)
    await start_against_carol(server)
    mover, unit = (bob, "ST") if f"<@{bob.id}>" in markdown_of(server.posts()[-1]) else (carol, "JA")
    reply = text_of(await mover.types("order", text=f"{unit} run FFLF"))
    assert "8% risk of a skid" in reply
    assert "may skid as it turns" in reply
