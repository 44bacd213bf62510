"""The twin-world test, over every route of the table and its live updates."""

import json
from random import Random

import pytest
from msgspec import structs

from bot.referee.gm import editing, messages
from bot.referee.play import orders
from bot.web import looks
from bot.web.address import Address
from bot.web.server import Table
from engine import Match, load_scenario, scenario_names, seen_by
from engine.core.simulation import PLAYERS
from tests import hunt
from tests.desk import ALICE, BOB, CAROL, caller
from tests.playing import positions
from tests.twin_world import rumour, store

QUICK = ("hill-defence", "where-the-heck")
ROUTES = {"", "enter", "look/{name}", "live", "report", "picture/{name}", "act", "revoke", "survivors", "campaign"}


async def everything(served, match, viewer, counters):
    who = await store(served.desk, match, viewer)
    person = await served.seat(who.user_id, channel_id=who.channel_id)
    mine = [unit.id for unit in match.viewpoint(viewer).own_units()][:1]
    asks = [(name, {"at": at}) for name in ("state", "forces", "log", "rules") for at in (None, 0)]
    asks += [("state", {"side": side}) for side in ("*truth", *match.sides)]
    asks += [("map", {"units": units, "pixels": 400}) for units in ([], mine)]
    asks += [("tap", {"units": mine, "how": how}) for how in ("", "more", "next")]
    for label, at in counters:
        asks += [("tap", {"units": mine, "pieces": pieces, "point": at}) for pieces in ([], [label])]
        asks += [("measure", {"start": counters[0][1], "point": at})]
    asks += [("sheet", {"units": [label]}) for label, _ in counters[:2]]
    assert {name for name, _ in asks} == set(looks.LOOKS)
    answers = {f"{name} {json.dumps(ask)}": await person.look(name, **ask) for name, ask in asks}
    answers |= {path: await person.send("GET", path) for path in ("", "report")}
    refused = {path: await person.send("GET", path) for path in ("survivors", "campaign")}
    async with person.following() as heard:
        version = await heard()
    for act in ("suggest", "undo", "edit", "approve", "narrate", "rule", "answer"):
        answers[act] = await person.act(act, text="score 1")
    answers |= {"afterwards": await person.look("state"), "revoke": await person.post("revoke")}
    await served.desk.store.database.rows("DELETE FROM games")
    assert all(answer.status == 200 for answer in answers.values())
    return {"live": version} | {name: answer.data for name, answer in (answers | refused).items()}


async def differences(served, match, viewer, random):
    twin = match.twin(viewer, random)
    twin.events = [*seen_by(match.events, viewer), rumour(match, viewer)]
    every = sorted({(each.label, each.at) for world in (match, twin) for each in world.true_scene().counters})
    counters = random.sample(every, min(5, len(every))) or [("?", match.true_scene().table.centre)]
    real, other = [await everything(served, world, viewer, counters) for world in (match, twin)]
    return [name for name in real if real[name] != other[name]]


def test_no_route_is_left_out(desk):
    paths = {each.canonical for each in Table(desk.referee, Address.local(1)).app.router.resources()}
    assert paths == {"/", "/static/{name}", *(f"/game/{{game}}/{path}" for path in ROUTES)}


@pytest.mark.parametrize(
    "name", [name if name in QUICK else pytest.param(name, marks=pytest.mark.slow) for name in scenario_names()]
)
@pytest.mark.slow
async def test_twin_worlds_look_the_same_at_the_table(served, name):
    random, matches = Random(0), list(positions(load_scenario(name), 9, "computer", most=6))
    for match in matches[2:4] or matches:
        for side in match.waiting_on:
            match.replace(side, PLAYERS["computer"](match.viewpoint(side)))
        for viewer in (None, *match.sides):
            assert await differences(served, match, viewer, random) == []


@pytest.mark.usefixtures("hunt_game")
async def test_a_leaky_game_is_caught_at_the_table(served):
    found = await differences(served, Match.start(hunt.scenario(hunt.LEAKS[1]), 1), "fox", Random(0))
    assert any(name.startswith("map") for name in found)


async def test_a_table_hears_nothing_of_secret_acts_not_even_by_its_heartbeat(served, desk, monkeypatch):
    monkeypatch.setattr("bot.web.live.HEARTBEAT", 0.2)
    await desk.begin("hill-defence", gm_id=CAROL)
    referee, alice, gm = desk.referee, await served.seat(ALICE), await served.seat(CAROL)
    bob = (await orders.look_to_order(referee, caller(BOB))).viewpoint
    async with alice.following() as heard, gm.following() as gm_heard:
        first, gms_first = await heard(), await gm_heard()
        await orders.suggest(referee, caller(BOB))
        await editing.edit(referee, caller(CAROL), f"damage {bob.own_units()[-1].id} 1")
        await messages.say(referee, caller(CAROL), "For your eyes only.", messages.Address(bob.side))
        assert [await heard() for _ in range(3)] == ["", "", ""]
        assert {await gm_heard() for _ in range(3)} - {"", gms_first}
        assert (await alice.look("state"))["version"] == first
        await orders.ready(referee, caller(BOB))
        while not (latest := await heard()):
            pass
    assert first != latest == (await alice.look("state"))["version"]


async def test_peoples_words_stay_words(served, desk):
    nasty, scenario = '<img src=x onerror="a">', load_scenario("three-banners")
    sides = [structs.replace(side, name=f"{nasty}{at}", aim=nasty) for at, side in enumerate(scenario.sides[:2])]
    scenario = structs.replace(load_scenario("patrol-clash"), title=nasty, briefing=f"`{nasty}`", credit=nasty)
    sides = tuple(structs.replace(new, id=old.id) for old, new in zip(scenario.sides, sides, strict=True))
    await desk.begin(structs.replace(scenario, sides=sides), gm_id=CAROL)
    alice, gm = await served.seat(ALICE), await served.seat(CAROL)
    answers = [await gm.act("narrate", text=nasty), await alice.act("order", text=nasty)]
    answers += [await each.look(name) for each in (alice, gm) for name in ("state", "forces", "log", "rules")]
    assert all("&lt;img" in answer.html and "<img" not in answer.html for answer in answers[1:])
