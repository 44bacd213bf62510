"""A campaign as its players and its GM meet it on Discord."""

import pytest

from engine.core.campaign.catalogue import built_in_campaign
from tests.bot.chat.server import HOUR, Person, labels_of, markdown_of, menus_of, text_of


async def begin(server, *people, gm=None, scenario="border-column", side="french"):
    await (gm or people[0]).types("game new", scenario=scenario, **({"gm": gm.member} if gm else {}))
    for person in people:
        await person.types("game join", side=side)
    await (gm or people[0]).types("game start")


async def fought(server, *people, edits="damage L1 4; damage L2 Aumont; result french wins"):
    """Returns the GM, who has decided the first battle."""
    await begin(server, *people, gm=(gail := Person(server, "gail")))
    await gail.types("gm edit", text=edits)
    return gail


def last(server):
    return text_of(server.posts()[-1])


async def test_a_campaign_is_found_and_opened_as_a_scenario_is(server):
    alice = server.alice
    assert await alice.completes("game new", "scenario", "bord") == ["border-column"]
    await alice.presses(await alice.types("campaign"), "Open The Border Column")
    assert all(words in last(server) for words in ("The Border Column", "The Bitter Well · Lobby", "SHA-256"))
    assert "Next: The Bitter Well" in text_of(await server.bob.types("campaign"))
    assert "Kasbah" not in " ".join([*alice.heard, last(server)])


async def test_the_list_of_games_names_the_campaign_of_each_battle(server):
    await fought(server, server.alice)
    assert text_of(await server.alice.types("games")).count("The Border Column: ") == 2
    await server.alice.types("ready")
    assert "The Border Column: **The Bitter Well" in text_of(await server.alice.types("games"))


async def test_each_player_spends_their_own_share_by_taps_and_the_next_battle_begins_when_all_are_ready(server):
    alice, bob = server.alice, server.bob
    gail = await fought(server, alice, bob)
    report, card = server.posts()[-2:]
    assert ("Rematch" in labels_of(report), "12 supplies" in text_of(card)) == (False, True)
    panel = await alice.presses(card, "My refit")
    assert all(words in text_of(panel) for words in ("8 supplies", "1st Legion", "Marines", "6 men"))
    offers = menus_of(panel)[0]
    panel = await alice.picks(panel, "Take on 1 recruit", 0)
    assert all(words in text_of(panel) for words in ("6 supplies", "7 men"))
    again = await alice.member.select(panel, [menus_of(panel)[0].options[-1].value], custom_id=offers.custom_id)
    assert "8 men" in text_of(again.response)
    panel = await alice.presses(again.response, "Take it all back")
    assert "8 supplies" in text_of(panel)
    assert "0 supplies" in text_of(await alice.picks(panel, "2nd Legion"))
    assert "12 supplies" in text_of(await bob.presses(card, "My refit"))
    await alice.presses(await alice.presses(card, "My refit"), "Ready")
    await bob.presses(card, "Usual refit, and ready")
    assert "please press Ready" in last(server)
    await gail.presses(await gail.types("campaign"), "Ready")
    assert "The Salt Works · Turn 1" in last(server)
    assert "6 men" in text_of(await alice.types("unit", name="L1"))
    assert "Aumont" not in text_of(await bob.types("unit", name="L2"))
    assert "another player's command" in text_of(await alice.types("order", text="L2 hold"))
    assert "between a campaign's battles" in text_of(await bob.presses(card, "Usual refit, and ready"))


@pytest.mark.slow
async def test_the_deadline_makes_the_usual_refit_after_a_reminder_and_gives_back_an_outage(server):
    await fought(server, server.alice)
    await server.restart(down_for=10 * HOUR)
    assert "was down for 10" in last(server)
    await server.env.advance_time(40 * HOUR)
    assert "is waiting for your refit" in text_of(server.alice.dms[-1])
    assert "Turn 1" not in last(server)
    await server.env.advance_time(9 * HOUR)
    assert "usual refit was made" in text_of(server.posts()[-2])
    assert "10 men" in text_of(await server.alice.types("unit", name="L1"))


@pytest.mark.slow
async def test_a_player_who_leaves_between_battles_leaves_their_units_to_whoever_the_team_lets_in(server):
    alice, bob, carol = server.alice, server.bob, server.carol
    await fought(server, alice, bob)
    card = server.posts()[-1]
    await bob.types("game leave")
    assert "only its own side" in text_of(await bob.types("campaign"))
    await carol.presses(card, "Join Ferrand's Column")
    await alice.presses(server.posts()[-1], "Agree")
    assert "2nd Legion" in text_of(await carol.presses(card, "My refit"))
    assert "Only its own player" in text_of(await carol.types("game assign", player=carol.member, units="L1"))
    await bob.types("game join", side="french")
    await alice.presses(request := server.posts()[-1], "Agree")
    await carol.presses(request, "Agree")
    assert "Marines" in text_of(await bob.presses(card, "My refit"))


@pytest.mark.slow
async def test_the_gm_changes_money_units_story_and_the_next_battle_on_the_record(server):
    alice = server.alice
    gail = await fought(server, alice)
    assert "pay 200" in text_of(await gail.types("gm edit"))
    assert "Nothing was changed" in text_of(await gail.types("gm edit", text="pay 5 to L1; remove nobody"))
    await gail.types("gm edit", text="Pay 5 to marines; repair 1st legion; next the needle")
    await gail.types("gm edit", text="story It rains; the men sing.")
    assert all(words in last(server) for words in ("Next: The Needle", "It rains; the men sing."))
    (file,) = (await gail.presses(await gail.types("campaign"), "Roster file")).attachments
    edited = (await file.read()).replace(b'"Tanguy"', '"Quéméner"'.encode())
    assert "Only a GM" in text_of(await alice.types("campaign", file=("french.toml", edited)))
    await gail.types("campaign", file=("french.toml", edited))
    page = await alice.types("campaign")
    assert all(words in text_of(page) for words in ("17 supplies", "Quéméner"))
    assert "paid Marines 5 supplies" in text_of(await alice.presses(page, "The story"))
    await gail.types("gm edit", text="result draw: Peace breaks out.")
    assert all(words in last(server) for words in ("ends in a draw", "Peace breaks out."))
    await alice.presses(server.posts()[-1], "Play it again")
    assert "The Bitter Well · Lobby" in text_of(server.posts()[-1])


async def test_a_battle_that_is_called_off_is_fought_again_and_ending_the_campaign_takes_every_player(server):
    alice, bob = server.alice, server.bob
    await begin(server, alice, bob)
    await server.moderator().types("game end")
    assert all(words in last(server) for words in ("called off", "Next: The Bitter Well"))
    assert "already has a game" in text_of(await server.carol.types("game new", scenario="patrol-clash"))
    assert "when everyone is ready" in text_of(await alice.types("game start"))
    assert "My refit" in labels_of(await alice.types("ready"))
    await server.env.advance_time(100 * HOUR)
    await alice.types("game end")
    assert "end the whole campaign" in last(server)
    await bob.presses(server.posts()[-1], "Agree")
    assert "was ended early" in last(server)
    assert "is open" in text_of(await server.carol.types("game new", scenario="patrol-clash"))


@pytest.mark.slow
async def test_an_open_ended_campaign_waits_for_each_battle_to_be_named(server):
    alice = server.alice
    await alice.types("campaign", battle="where the heck are they?")
    await alice.types("game join", side="french")
    await alice.types("game start")
    await alice.presses(await alice.types("game concede"), "Concede")
    await alice.presses(server.posts()[-1], "Usual refit, and ready")
    await server.env.advance_time(100 * HOUR)
    assert "name the next battle" in last(server)
    assert await alice.completes("campaign", "battle", "") == ["where-the-heck"]
    assert "Only the organiser" in text_of(await server.bob.types("campaign", battle="where-the-heck"))
    assert "is for battletech" in text_of(await alice.types("campaign", battle="lance-battle"))
    await alice.presses(await alice.types("campaign", battle="where-the-heck"), "Usual refit, and ready")
    assert "Turn 1" in last(server)


@pytest.mark.slow
async def test_one_person_plays_a_campaign_in_a_dm(server):
    alice = server.alice
    await alice.types_in_dm("game new", scenario="The Border Column", deadline="none")
    await alice.presses(lobby := alice.dms[-1], "Join Ferrand's Column")
    await alice.presses(lobby, "Start")
    await alice.presses(await alice.types_in_dm("game concede"), "Concede")
    assert "Next: Smoke over Tassa" in text_of(alice.dms[-1])
    await alice.presses(await alice.types_in_dm("campaign"), "Usual refit, and ready")
    assert "Smoke over Tassa · Turn 1" in markdown_of(alice.dms[-1])


async def test_a_campaign_file_as_notepad_saves_it_opens(server):
    text = built_in_campaign("border-column").data.decode().replace("The Border Column", "Mêlée")
    await server.alice.types("game new", file=("mine.toml", text.replace("\n", "\r\n").encode("utf-8-sig")))
    assert "Mêlée" in last(server)


async def test_between_battles_no_look_up_or_completion_knows_the_next_enemy(server):
    alice = server.alice
    await begin(server, alice, gm=(gail := Person(server, "gail")), scenario="mercenary-contract", side="lance")
    await gail.types("gm edit", text="result lance wins")
    assert "Next: Gallows Ridge" in last(server)
    assert ("GR" in (units := await alice.completes("unit", "name", "")), "JE" in units) == (False, True)
    for command, options in (("odds", {"text": "SH fire GR"}), ("unit", {"name": "GR"}), ("map", {}), ("orders", {})):
        assert "Griffin" not in text_of(await alice.types(command, **options))


async def test_a_campaign_is_no_challenge_or_league_but_its_lobby_and_its_empty_seats_can_be_found(server):
    alice, bob = server.alice, server.bob
    for command in ("challenge", "league new"):
        assert "That is a campaign" in text_of(await alice.types(command, scenario="border-column"))
    await alice.types("game new", scenario="border-column")
    assert "The Border Column, a campaign" in text_of(await bob.types("game find"))
    await alice.types("game join", side="french")
    await alice.types("game start")
    await alice.presses(await alice.types("game concede"), "Concede")
    await alice.types("game leave")
    assert "needs a substitute" in text_of(found := await bob.types("game find"))
    assert "You can refit" in text_of(await bob.presses(found, "Join"))
