"""A force is not lost, its owner can be forgotten, and a GM's own stays secret."""

import re

import pytest
from msgspec import structs

from bot.chat.forces import handlers
from bot.referee import erasure
from bot.referee.callers import RefusedError
from bot.referee.forces import views
from bot.referee.forces.owners import owner_tag
from bot.referee.gm import invitations
from bot.referee.lobby import opening, quick_starts, uploads
from bot.referee.play import ending
from bot.referee.votes import requests
from bot.store.records import TimeLimit
from engine import File, ScenarioError, load_scenario, with_files
from engine.core.forces.catalogue import EMPTY
from engine.core.forces.picking import designs_on_offer
from tests.desk import ALICE, BOB, CAROL, caller
from tests.engine.core.forces.test_files import lance_file, zipped


async def lobby(desk, gm_id=None):
    await opening.open_game(desk.referee, caller(ALICE), load_scenario("lance-battle"), TimeLimit(), gm_id)
    for user_id, side in ((ALICE, "steiner"), (BOB, "kurita")):
        await opening.join(desk.referee, caller(user_id), side)


async def designs_of(desk, user_id):
    return [each.design for each in (await views.saved(desk.referee, caller(user_id), None))().force.units]


async def test_a_saved_force_is_not_doubled_and_does_not_displace_other_units_with_the_same_keys(desk):
    await lobby(desk)
    await handlers.add(desk.referee, bob := caller(BOB), None, ["Archer"])
    files = (await views.saved(desk.referee, bob, None))().files
    await uploads.upload(desk.referee, bob, files, None)
    assert await designs_of(desk, BOB) == ["Archer ARC-2R"]
    await handlers.remove(desk.referee, bob, None, "all")
    await handlers.add(desk.referee, bob, None, ["Stinger"])
    await uploads.upload(desk.referee, bob, files, None)
    assert await designs_of(desk, BOB) == ["Stinger STG-3R", "Archer ARC-2R"]


async def test_a_force_can_still_be_saved_by_its_own_side_after_the_organiser_has_closed_the_lobby(desk):
    await lobby(desk)
    await handlers.add(desk.referee, caller(BOB), None, ["Archer"])
    await ending.end_alone(desk.referee, caller(ALICE))
    assert await designs_of(desk, BOB) == ["Archer ARC-2R"]
    with pytest.raises(RefusedError, match="Only its own players"):
        await views.saved(desk.referee, caller(ALICE), "kurita")


async def test_someone_forgotten_leaves_no_tag_in_a_rematch_that_they_never_joined(desk):
    await lobby(desk)
    await handlers.add(desk.referee, caller(BOB), None, ["Archer"])
    await opening.start(desk.referee, caller(ALICE))
    await requests.concede(desk.referee, caller(BOB))
    await quick_starts.rematch(desk.referee, caller(ALICE))
    assert (await desk.referee.load(2)).scenario.forces["kurita"][0].owner == owner_tag(BOB)
    await erasure.forget(desk.referee, BOB)
    assert owner_tag(BOB).encode() not in desk.path.read_bytes()


async def test_only_the_gm_is_told_how_the_scenarios_own_force_breaks_the_terms(desk):
    await lobby(desk, CAROL)
    await invitations.accept(desk.referee, caller(CAROL))
    await handlers.set_terms(desk.referee, caller(ALICE), {"budget": 100})
    for user_id, words in ((ALICE, "Steiner breaks the terms"), (CAROL, "over the budget of 100")):
        with pytest.raises(RefusedError, match=words):
            await opening.start(desk.referee, caller(user_id))


@pytest.mark.parametrize("name", ["lance-battle", "hill-defence"])
def test_the_designs_on_offer_tell_nothing_of_a_scenarios_own_units(name):
    scenario = load_scenario(name)
    assert designs_on_offer(structs.replace(scenario, setup={}), EMPTY) == designs_on_offer(scenario, EMPTY) != {}


def test_a_unit_whose_file_gives_it_a_blank_name_is_called_by_its_design():
    blank = File("lance.toml", re.sub(rb'(?m)^name = ".*"', b'name = " "', lance_file()))
    scenario, _ = with_files(load_scenario("lance-battle"), "steiner", [blank])
    assert {each.name == each.design for each in scenario.forces["steiner"]} == {True}


def test_a_zip_of_too_many_forces_is_refused_before_they_are_all_read():
    files = dict.fromkeys((f"{number:02}.toml" for number in range(26)), lance_file()) | {"last.toml": b"["}
    with pytest.raises(ScenarioError, match="over 100 units"):
        with_files(load_scenario("lance-battle"), "steiner", [zipped(files)])
