"""Designs and force lists as MegaMek reads them, in ways that its samples do not show."""

import base64
import gzip
from uuid import UUID

import pytest
from defusedxml.ElementTree import fromstring

from engine import Match, ScenarioError, with_files
from engine.games.battletech.model.battle_value import design_value
from engine.games.battletech.model.designs import Cockpit
from engine.games.battletech.model.designs.slot_numbers import numbered
from engine.games.battletech.scenario.mtf_files import read_unit
from engine.games.battletech.scenario.stock import stock_designs
from tests.engine.games.battletech.builder import LANCE, break_item
from tests.engine.games.battletech.test_forces import BADGER, WARHAMMER, battle, mul, read, result
from tests.engine.games.battletech.test_megamek import BODY, NEW, SAMPLES, unit, with_samples

RIGHT_TORSO = "ISMediumLaser (R)|ISMG|ISMG Ammo (100)|"


def badger(right_torso=RIGHT_TORSO, *changes):
    text = BODY.replace(RIGHT_TORSO, right_torso)
    for old, new in changes:
        text = text.replace(old, new)
    return unit(NEW + text)


def built(*args):
    return read_unit(badger(*args).data).built()


def slots_of(design, loc=None):
    slots = zip(numbered(design), design.layout.slots, strict=True)
    return {(where, number): item.name for (where, number), (_, item) in slots if loc in (None, where)}


@pytest.mark.parametrize(("tech", "damage"), [("Inner Sphere", 5), ("Clan", 7), ("Mixed (Clan Chassis)", 7)])
def test_a_slot_that_names_no_side_holds_the_chassis_own_version(tech, damage):
    guns = built("ER Medium Laser|Medium Laser|", ("Inner Sphere", tech)).layout.guns
    assert [gun.weapon.damage for gun in guns if gun.loc == "RT"] == [damage, 5]


def test_a_spelling_of_one_sides_item_serves_for_the_others():
    bins = [item.ammo for item in built("CLMG Ammo (200)|CLLBXAC5 CL Ammo|").layout.items if item.loc == "RT"]
    assert [(ammo.clan, ammo.shots, ammo.kind) for ammo in bins] == [(True, 200, ""), (True, 20, "cluster")]


def test_the_first_slot_of_a_weapon_says_which_way_it_faces():
    guns = built("ISLargeLaser (R)|ISLargeLaser|ISLargeLaser|ISLargeLaser|").layout.guns
    assert [gun.rear for gun in guns if gun.loc == "RT"] == [True, False]


def test_two_split_weapons_may_share_the_center_torso():
    gauss = "ISHeavyGaussRifle#{}|".format
    changes = [
        ("ISAC20 (Split)|" * 8, ""),
        ("Autocannon/20|AC/20|IS Ammo AC/20|", gauss(1) * 10),
        ("Head:", f"{gauss(1)}{gauss(2)}Head:"),
    ]
    guns = built(gauss(2) * 10, *changes).layout.guns
    assert [gun.loc for gun in guns if gun.weapon.name == "Heavy Gauss Rifle"] == ["CT", "CT"]


def test_each_array_takes_the_guns_that_are_in_a_row():
    guns = [gun for gun in built("ISMG|ISMG|ISMG|ISMGA|" * 2).layout.guns if gun.linked]
    assert [sum(each.linked == gun.linked for each in guns) for gun in guns] == [3] * 6


def test_a_small_cockpit_costs_a_twentieth_less_whatever_its_life_support():
    small = built(RIGHT_TORSO, ("Mass:", "Cockpit:Small Cockpit|Mass:"))
    assert (small.cockpit, design_value(small)) == (Cockpit.SMALL, round(1004 * 0.95))


@pytest.mark.parametrize("line", ["heat sink kit:RISC Heat Sink Override Kit", "clancaseoptedoutlocs:LT"])
def test_a_part_that_takes_no_slot_and_is_not_played_is_refused_by_name(line):
    with pytest.raises(ScenarioError, match=f"no rules for .*{line.partition(':')[2]}"):
        built(RIGHT_TORSO, ("Mass:", f"{line}|Mass:"))


def test_equipment_moves_up_past_empty_slots_but_not_past_endo_steel():
    assert slots_of(built("-Empty-|Endo Steel|-Empty-|ISMG|"), "RT") == {("RT", 2): "Machine Gun"}


@with_samples
def test_the_built_in_designs_number_their_slots_as_megamek_does():
    paths = {path.stem: path for path in SAMPLES.glob("mtf*/*.mtf")}
    pairs = [(design, read_unit(paths[design.name].read_bytes())) for design in stock_designs() if design.name in paths]
    assert len(pairs) >= 15
    assert [design.name for design, sheet in pairs if slots_of(design) != slots_of(sheet.built())] == []


def test_a_list_that_numbers_a_slot_otherwise_is_warned_of():
    warned = ["could misplace" in " ".join(read(mul(WARHAMMER.replace('"9"', index)))[1]) for index in ('"6"', '"9"')]
    assert warned == [False, True]


def test_no_unharmed_slot_follows_a_hit_on_the_same_weapon():
    quirks = "".join(f'<slot index="{index}" type="PPC" quirks="accurate"/>' for index in (5, 6, 7))
    match = battle(WARHAMMER.replace("<Game", f'<location index="4">{quirks}</location><Game'))
    break_item(match.state.active("kurita")[0], "PPC", "RA")
    slots = fromstring(result(match).data).findall("survivors/entity/location[@index='4']/slot")
    assert [(slot.get("isDestroyed"), slot.get("quirks")) for slot in slots] == [("true", "accurate")]


def test_a_result_gives_every_unit_an_id_that_mekhq_can_parse_and_leaves_its_ejection_seat_alone():
    entity = WARHAMMER.replace("mech-1", "-1").replace("pilot-1", "-1").replace(' autoeject="true"', "")
    record = fromstring(result(battle(entity)).data)
    assert len({UUID(each.get("externalId")) for tag in ("entity", "pilot") for each in record.iter(tag)}) == 10
    assert {pilot.get("autoeject") for pilot in record.iter("pilot")} == {None}


def test_a_lance_keeps_its_network_when_its_master_answers_to_another():
    files = [
        unit(NEW.replace("BD-1", model) + BODY.replace(RIGHT_TORSO, gear))
        for model, gear in (("M", "ISC3MasterUnit|" * 5), ("S", "ISC3SlaveUnit|"))
    ]
    links = (("M", "company", "company"), ("M", "lance", "company"), ("S", "slave", "lance"))
    force = mul(*(f'<entity chassis="Badger" model="{m}" c3UUID="{own}" c3MasterIs="{to}"/>' for m, own, to in links))
    mechs = Match.start(with_files(LANCE, "kurita", [*files, force])[0], 1).state.active("kurita")
    assert [mech.network for mech in mechs] == ["", mechs[1].id, mechs[1].id]


def test_a_packed_design_that_cannot_be_played_is_named():
    packed = base64.b64encode(gzip.compress(badger("ISClaw|").data)).decode()
    with pytest.raises(ScenarioError, match=r"Badger BD-1.*ISClaw"):
        read(mul(BADGER.format(f"<construction_data>{packed}</construction_data>")))


def test_a_list_that_is_too_long_is_refused_with_what_to_do():
    with pytest.raises(ScenarioError, match="Bring 2 fewer: save a shorter list"):
        battle(*[WARHAMMER] * 14)
