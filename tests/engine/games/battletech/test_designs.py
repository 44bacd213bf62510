"""Later technology in designs: reading it, laying it out, and its Battle Value."""

import csv

import pytest
from msgspec.structs import replace

from engine import Match, ScenarioError, load_scenario, with_files
from engine.core.contract import File
from engine.games.battletech import RULES
from engine.games.battletech.model.battle_value import battle_value, design_value, machine_value
from engine.games.battletech.model.designs import Engine, Part
from engine.games.battletech.model.designs.equipment_tables import EQUIPMENT
from engine.games.battletech.model.mech import as_built
from engine.games.battletech.model.tables import LT, RT
from engine.games.battletech.scenario.design_sheet import DesignSheet
from engine.games.battletech.scenario.mtf.spellings import slot_called
from engine.games.battletech.scenario.stock import design_called, stock_designs
from tests.engine.games.battletech.builder import LANCE, break_item, equip, fight, with_setup
from tests.engine.games.battletech.test_megamek import BODY, NEW, SAMPLES, unit, with_samples

LATER = SAMPLES / "mtf-later"
PUBLISHED = {
    "LCT-1V": 432, "COM-2D": 541, "JR7-D": 875, "PXH-1": 1041, "CN9-A": 945, "HBK-4G": 1041, "GRF-1N": 1272,
    "SHD-2H": 1064, "SCP-1N": 1019, "WVR-6R": 1101, "RFL-3N": 1039, "CPLT-C1": 1399, "MAD-3R": 1363, "AWS-8Q": 1605,
    "ZEU-6S": 1348, "AS7-D": 1897, "NGS-4S": 1159, "GRF-3M": 1521, "WVR-7K": 1331, "AWS-9M": 1812, "AS7-K": 2175,
    "Adder": 2083, "Nova Prime": 2663, "Vulture": 2351, "Timber Wolf Prime": 2737, "Ryoken": 2110, "WVR-7D": 1314,
}  # fmt: skip


def rows_of(path):
    return list(csv.DictReader(path.read_text(encoding="utf-8").splitlines())) if path.exists() else []


def sample(name):
    return File(name, (LATER / name).read_bytes())


def built(name):
    return as_built(design_called(name))


def test_the_built_in_designs_have_their_published_battle_values():
    assert {name: design_value(design_called(name)) for name in PUBLISHED} == PUBLISHED


def test_a_design_written_out_builds_the_same_design():
    assert all(DesignSheet.of(design).built() == design for design in stock_designs())


def test_a_pilots_skills_scale_battle_value():
    assert [battle_value(replace(built(name), gunnery=3, piloting=4)) for name in ("AS7-K", "Mad Cat")] == [2871, 3613]


def test_each_member_of_a_c3_network_adds_a_twentieth_of_the_whole():
    pair = [replace(built(name), network="A") for name in ("AS7-K", "Mad Cat")]
    assert battle_value(pair[0], pair) == 2175 + (2175 + 2737) // 20


def test_a_lost_weapon_lowers_battle_value():
    break_item(atlas := built("AS7-K"), "Gauss Rifle", "RT")
    assert machine_value(atlas) < 2175 - 320


def test_a_bare_name_is_the_chassis_own_version():
    mech = equip(built("AS7-D"), LT="ER PPC, IS ER PPC", clan=True)
    assert [gun.weapon.damage for gun in mech.guns()] == [15, 10]


def test_artemis_serves_the_first_rack_that_is_not_a_streak():
    mech = equip(built("AS7-D"), LT="Streak SRM 2, LRM 5, LRM 10, Artemis IV")
    assert [bool(gun.linked) for gun in mech.guns()] == [False, True, False]


def test_a_clan_chassis_has_case_only_where_something_can_explode():
    design = equip(built("AS7-D"), LT="Gauss Rifle", RT="Gauss Rifle ammo", clan=True).design
    assert (design.case_in(LT), design.case_in(RT)) == (Part.CASE, None)


@pytest.mark.parametrize(("engine", "hits"), [(Engine.STANDARD, 0), (Engine.CLAN_XL, 2), (Engine.XL, 3)])
def test_a_lost_side_torso_counts_all_its_engine_slots_as_hit(engine, hits):
    game = fight(WH="0505 N", TH="0510 N")
    equip(game["WH"], engine=engine)
    game.edit("damage WH left torso")
    assert (game["WH"].hits(Part.ENGINE), game["WH"].is_active) == (hits, hits < 3)


def test_the_gm_names_a_quads_legs_and_later_gear():
    game = fight(WH="0505 N", TH="0510 N")
    mech = equip(game["WH"], quad=True, LT="Guardian ECM, SRM 2 (OS)")
    mech.ammo = dict.fromkeys(mech.ammo, 0)
    game.edit("damage WH rear left leg; damage WH 3 FRL; damage WH ECM; repair WH SRM 2 (OS)")
    assert (game["WH"].structure["LL"], game["WH"].armor["RA"], game["WH"].working(Part.ECM)) == (0, 17, [])
    assert list(game["WH"].ammo.values()) == [1]
    assert "rear left leg gone" in " ".join(game.match.viewpoint(None).sheet("WH"))


def test_quirks_are_said_to_be_ignored():
    assert "Quirks are ignored." in with_files(LANCE, "kurita", [unit(f"{NEW}quirk:stable|{BODY}")])[1]


def test_clan_trial_is_even_and_counts_battle_value_lost():
    match = Match.start(load_scenario("clan-trial"), 1)
    clan, garrison = (sum(map(battle_value, match.state.active(side))) for side in match.sides)
    assert abs(clan - garrison) < 50
    match.edit(["damage AS head"])
    assert "BV lost: Clan 0, Garrison 3,350." in match.viewpoint(None).score()


@with_samples
def test_every_spelling_in_the_table_of_equipment_is_known():
    for row in rows_of(SAMPLES.parents[1] / "rules" / "equipment.csv"):
        slots = {slot_called(f"{spelling} (omnipod)") for spelling in row["spellings"].split("|")}
        assert len(slots) == 1, row["id"]
        if (name := slots.pop().name) in EQUIPMENT:
            assert (EQUIPMENT[name].megamek[0], EQUIPMENT[name].bv) == (row["id"], float(row["bv"] or 0))
        else:
            assert row["rule"] in ("filler", "stealth", "tsm")


@with_samples
def test_every_later_sample_loads_with_its_battle_value_or_is_refused_by_name():
    missed = []
    for row in rows_of(LATER / "expected.csv"):
        if row["step"]:
            facts = RULES.inspect(sample(row["file"])).facts
            assert facts["mass"] == int(row["mass"])
            missed += [row["file"]] if row["bv"] not in ("", str(facts["bv"])) else []
            continue
        with pytest.raises(ScenarioError, match="no rules for") as refusal:
            RULES.inspect(sample(row["file"]))
        said = str(refusal.value).partition("no rules for")[2].lower().replace("“", "")
        assert any(part.strip() in said for part in row["refused_for"].split(";")), row["file"]
    assert missed == ["Vulcan VT-7T.mtf"]  # It comes to 1499.5 exactly, and is published as 1499.


PLAYABLE = [row["file"] for row in rows_of(LATER / "expected.csv") if row["step"]]
GAMES = -(-len(PLAYABLE) // 6)


@pytest.mark.parametrize("game", [pytest.param(n, marks=[pytest.mark.slow] * (n > 1)) for n in range(GAMES)])
def test_every_sample_design_plays_a_computer_game(game):
    scenario, files = (
        replace(with_setup(LANCE, uploaded_map="\n".join([". . f . . . . ."] * 9)), turn_limit=3),
        PLAYABLE[game::GAMES],
    )
    for side, names in (("steiner", files[::2]), ("kurita", files[1::2])):
        scenario, _ = with_files(scenario, side, map(sample, names))
    match = Match.start(scenario, game)
    while match.outcome is None:
        for side in match.waiting_on:
            match.submit(side, match.advice(side))
        match.resolve()
    for mech in match.state.mechs.values():
        assert mech.design.name in match.viewpoint(None).sheet(mech.id)[0]
        assert match.viewpoint(None).diagram(mech.id).labels
    assert any(mech.health < 1 for mech in match.state.mechs.values())
