"""Finding a campaign by taps, and talking between its battles."""

import pytest

from tests.bot.chat.campaign.test_campaign import fought, last
from tests.bot.chat.server import Person, labels_of, menus_of, text_of


async def test_a_team_talks_and_asks_its_gm_who_answers_and_rolls(server):
    alice, bob = server.alice, server.bob
    gail = await fought(server, alice, bob)
    assert "You have 8 supplies" in text_of(await alice.types("orders")).replace("**", "")
    await alice.types("team", text="Who pays for the doctor?")
    await bob.writes(bob.dms[-1], "Reply", "I do.")
    talk = text_of(await alice.types("team"))
    assert all(words in talk for words in ("the doctor?", "Player 2: I do."))
    assert "Only a player" in text_of(await server.carol.types("team"))

    await alice.types("ask", text="Can we hire a guide?")
    await gail.writes(await gail.presses(await gail.types("gm view"), "Question 1"), "Answer", "For 2 supplies.")
    assert "For 2 supplies." in text_of(alice.dms[-1])
    await gail.types("gm roll", dice="2d6", reason="the guide")
    assert "rolls 2d6" in last(server)

    await gail.types("game start")
    log = text_of(await alice.types("log", turn=1))
    assert all(words in log for words in ("I do.", "hire a guide"))
    assert "hire a guide" not in text_of(await bob.types("log", turn=1))
    assert "doctor" not in text_of(await server.carol.types("log", turn=1))


@pytest.mark.slow
async def test_talk_and_questions_stay_with_a_team_whose_side_gets_another_id(server):
    alice, bob, carol, gail = server.alice, server.bob, server.carol, Person(server, "gail")
    await gail.types("campaign", battle="lance-battle", gm=gail.member)
    for person, side in ((alice, "Steiner"), (carol, "Kurita"), (bob, "Steiner")):
        await person.types("game join", side=side)
    await alice.presses(server.posts()[-1], "Agree")
    await gail.types("game start")
    await carol.presses(await carol.types("game concede"), "Concede")
    await alice.types("team", text="Left flank.")
    await alice.types("ask", text="Is it raining?")
    question = gail.dms[-1]
    await gail.types("campaign", battle="clan-trial")
    await gail.writes(question, "Answer", "It pours.")
    assert "It pours." in text_of(alice.dms[-1])
    await gail.types("game start")
    logs = [text_of(await each.types("log", turn=1)) for each in (bob, carol)]
    assert ["Left flank." in log for log in logs] == [True, False]


@pytest.mark.slow
async def test_an_open_ended_campaign_is_opened_and_led_by_taps(server):
    alice = server.alice
    offers = await alice.presses(await alice.types("help"), "Campaigns")
    assert len(offers.attachments) == 2
    await alice.picks(offers, "Where the Heck")
    await alice.presses(lobby := server.posts()[-1], "Join French")
    await alice.presses(lobby, "Start")
    await alice.presses(await alice.types("game concede"), "Concede")
    card = server.posts()[-1]
    assert menus_of(await server.bob.presses(card, "Campaign")) == []
    await alice.picks(await alice.presses(card, "Campaign"), "Where the Heck")
    assert "Next: Where the Heck" in last(server)


async def test_an_open_ended_campaign_takes_a_deadline_and_a_gm(server):
    gail = Person(server, "gail")
    assert "first `battle`" in text_of(await gail.types("campaign", deadline="12h"))
    await gail.types("campaign", battle="where-the-heck", deadline="12h", gm=gail.member)
    assert all(words in last(server) for words in ("12 hours", "is the GM"))


@pytest.mark.slow
async def test_a_campaigns_opposition_has_a_join_button_only_where_there_is_a_gm(server):
    other = server.guild.create_text_channel("other")
    await server.alice.types("game new", scenario="mercenary-contract")
    await server.bob.types("game new", other, scenario="mercenary-contract", gm=server.bob.member)
    assert ["Join Raiders" in labels_of(server.posts(each)[-1]) for each in (None, other)] == [False, True]
