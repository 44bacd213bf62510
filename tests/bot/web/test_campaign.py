"""A campaign at the table, below the browser."""

import re

import pytest

from bot.referee.passes import revoke
from bot.referee.votes import requests
from tests.bot.referee.test_campaigns import begin
from tests.bot.web.test_local import start
from tests.desk import ALICE, CAROL, caller


@pytest.mark.slow
async def test_a_campaign_is_refitted_and_goes_on_at_the_local_table(person, desk):
    assert b"/new/mercenary-contract" in (await person.send("GET", "/games")).data
    await start(person, await person.send("GET", "/new/border-column"), "french")
    while not (await desk.referee.load(1)).result:
        await person.act("ready")
        desk.time += 60
    assert 'href="campaign"' in (await person.look("state")).html
    assert b"Between battles" in (await person.send("GET", "/games")).data
    offer = re.search(r'name="buy" value="(\w+)"', (await person.send("GET", "campaign")).data.decode())[1]
    for said in ("✔", "done already"):
        assert said in (await person.send("POST", "campaign", data={"game": "2", "buy": offer})).data.decode()
    assert (await person.send("POST", "campaign", data={"game": "2", "usual": "yes"})).url.path == "/game/2/"
    assert (await person.send("GET", "/game/2/look/state"))["title"] == (await desk.referee.load(2)).scenario.title
    assert b"earlier refit" in (await person.send("POST", "campaign", data={"game": "1", "undo": "all"})).data
    assert (await person.send("GET", "/games")).data.count(b"The Border Column: ") == 1
    await person.send("POST", "/game/2/delete")
    assert await desk.store.database.rows("SELECT id FROM campaigns UNION SELECT id FROM games") == []


async def test_a_link_to_one_battle_shows_a_player_the_refit_until_it_is_revoked_and_an_onlooker_no_roster(served):
    await begin(served.desk, sides=["french"])
    alice, onlooker = await served.seat(ALICE), await served.seat(CAROL)
    await requests.concede(served.desk.referee, caller(ALICE))
    assert [b"Kowal" in (await each.send("GET", "campaign")).data for each in (alice, onlooker)] == [True, False]
    assert b"no seat" in (await onlooker.send("POST", "campaign", data={"game": "2", "usual": "yes"})).data
    assert b"when the campaign ends" in (await alice.send("GET", "report")).data
    await revoke(served.desk.referee, caller(ALICE))
    assert (await alice.send("GET", "campaign")).status == 401
