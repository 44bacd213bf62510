"""Playing and judging at the table, below the browser."""

import re

import pytest

from bot.referee.play import orders
from bot.referee.views import match_of
from engine import load_scenario, scenario_names
from engine.core.scene.maps import Look
from tests.desk import ALICE, BOB, CAROL, caller
from tests.playing import positions
from tests.twin_world import store


async def draft_of(desk, user_id=ALICE):
    return (await orders.editable_text(desk.referee, caller(user_id)))[0].splitlines()


async def test_a_unit_is_sent_anywhere_that_it_can_go_in_three_taps(served, desk):
    await desk.begin("lance-battle")
    match = match_of(await desk.referee.load(1))
    side = match.waiting_on[0]
    player, atlas = await served.seat((ALICE, BOB)[match.sides.index(side)]), match.viewpoint(side).atlas
    unit = match.viewpoint(side).own_units()[0].id
    piece = next(each for each in (await player.look("map"))["pieces"] if each["labels"] == [unit])
    selected = (await player.look("tap", pieces=piece["labels"], point=piece["at"]))["units"]
    assert len(atlas.reach(unit)) > 20
    for place in atlas.reach(unit):
        point = atlas.place(place).at
        line = (await player.look("tap", units=selected, point=point)).options[0]
        assert place in line + match.viewpoint(side).effect_of(line)
    assert "Saved" in (await player.act("order", text=line)).text
    assert (await player.look("tap", units=selected, how="next"))["units"] not in ([], selected)


@pytest.mark.parametrize("name", [name for name in scenario_names() if name != "freeform"])
@pytest.mark.slow
async def test_a_tap_on_any_counter_of_ones_own_selects_its_unit(served, desk, name):
    match = [each for each in positions(load_scenario(name), 1, "computer", most=6) if each.waiting_on][:5][-1]
    viewpoint = match.viewpoint(match.waiting_on[0])
    player = await served.seat((await store(desk, match, viewpoint.side)).user_id, channel_id=1)
    ink, own = (
        viewpoint.scene().sides[match.sides.index(viewpoint.side)][0],
        {unit.id for unit in viewpoint.own_units()},
    )
    counters = [
        each for each in viewpoint.scene().counters if each.ink is ink and each.look is Look.SOLID and each.label
    ]
    assert counters
    for counter in counters[:: len(counters) // 4 + 1]:
        (unit,) = (await player.look("tap", pieces=[counter.label], point=counter.at))["units"]
        assert unit in own


async def test_several_units_are_ordered_at_once_and_the_draft_is_discords_too(served, desk):
    await desk.begin()
    alice = await served.seat(ALICE)
    both = (await alice.look("tap", units=["RE"], pieces=["KE"], how="several"))["units"]
    assert (await alice.look("tap", units=both, pieces=["KE"], how="several"))["units"] == ["RE"]
    await alice.act("order", text=(await alice.look("tap", units=both, pieces=["ME"])).options[0])
    first, second = await draft_of(desk)
    assert (first[:2], second[:2], "ME" in first) == ("RE", "KE", True)
    await alice.act("remove", text=first)
    await orders.add(desk.referee, caller(ALICE), "WR +1")
    assert "WR +1" in (await alice.look("state")).text
    await alice.act("undo")
    assert await draft_of(desk) == [second]


async def test_a_refusal_offers_what_may_have_been_meant(served, desk):
    await desk.begin()
    alice = await served.seat(ALICE)
    token, line = re.findall(r'data-text="(\w+)">([^<]+)<', (await alice.act("order", text="RE +1 snork")).html)[0]
    await alice.act("confirm", text=token)
    assert await draft_of(desk) == [line]


async def test_a_stale_tab_changes_nothing_and_says_why(served, desk):
    await desk.begin()
    alice = await served.seat(ALICE)
    page = await alice.look("state")
    await orders.add(desk.referee, caller(ALICE), "RE +1")
    for act in ("undo", "clear", "ready"):
        assert "changed somewhere else" in (await alice.act(act, page)).text
    assert await draft_of(desk) == ["RE +1"]
    await desk.both_ready()
    for act in ("order", "suggest", "ready"):
        assert "moved on" in (await alice.act(act, page, text="fire auto")).text
    assert await draft_of(desk) == []


async def test_the_slider_shows_the_past_as_the_side_saw_it_and_takes_no_orders(served, desk):
    await desk.begin("hill-defence")
    alice = await served.seat(ALICE)
    before = await alice.look("map")
    await alice.act("order", text="all move north")
    await desk.both_ready()
    assert (await alice.look("map")).data != before.data == (await alice.look("map", at=0)).data
    assert [(await alice.look("state", at=at))["orders"] for at in (0, 1, 99)] == [False, True, True]
    assert "only your own view" in (await alice.look("map", side="*truth")).text


async def test_the_gm_drags_a_counter_narrates_and_approves_what_was_shown(served, desk):
    await desk.begin(gm_id=CAROL)
    gm, alice = await served.seat(CAROL), await served.seat(ALICE)
    await gm.act("review", text="on")
    await gm.act("edit", pieces=["RE"], point=[20.2, 29.9])
    assert match_of(await desk.referee.load(1)).viewpoint(None).atlas.units["RE"] == (20, 30)
    assert "The GM edited" in (await gm.look("log")).text
    await orders.add(desk.referee, caller(BOB), "ME +1")
    await desk.both_ready()
    old = await gm.look("state")
    assert "ME +1" in old.text
    await gm.act("narrate", side="union", text="The void is cold.")
    assert "void" in (await gm.look("state", side="union"))["parts"]["story"]
    assert "void" not in (await gm.look("state", side="league"))["parts"]["story"] + (await alice.look("state")).text
    assert "amended" in (await gm.act("approve", old)).text
    await gm.act("approve")
    assert "The void is cold." in (await alice.look("state")).text


async def test_a_tap_that_fits_no_order_offers_some_that_can_be_given(served, desk):
    await desk.begin("rheiners-raid")
    answer = await (await served.seat(ALICE)).look("tap", units=["XI"], point=[19, 38])
    assert "No order of this phase fits that" in answer.text
    assert answer.options[0].startswith("XI at ")


async def test_a_held_phase_shows_nothing_to_a_player_and_a_sides_whole_log_to_the_gm(served, desk):
    await desk.begin("hill-defence", gm_id=CAROL)
    gm, alice = await served.seat(CAROL), await served.seat(ALICE)
    await gm.act("narrate", side="us", text="Dawn breaks.")
    await gm.act("narrate", side="soviet", text="Comrades!")
    await desk.both_ready()
    await gm.act("review", text="on")
    before = [(await alice.look(name)).data for name in ("map", "log", "forces")]
    await desk.both_ready()
    assert [(await alice.look(name)).data for name in ("map", "log", "forces")] == before
    log = (await gm.look("log", side="us")).text
    assert ("Dawn breaks." in log, "Comrades!" in log) == (True, False)
    assert "no unit in play" in (await gm.act("edit", pieces=[""], point=[5, 5])).text
