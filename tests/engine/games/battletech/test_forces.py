"""Bringing 'Mechs, keeping them between battles, and MegaMek's force lists."""

import base64
import gzip
from random import Random

import msgspec
import pytest
from defusedxml.ElementTree import fromstring
from msgspec.structs import replace

from engine import Match, ScenarioError, load_scenario, with_files
from engine.core.contract import File
from engine.core.forces.catalogue import EMPTY, PackedCatalogue, entry_for
from engine.core.forces.fielding import with_force
from engine.core.forces.force_files import read_force, write_force
from engine.core.forces.members import Force, Member, Pilot
from engine.core.forces.results import survivors
from engine.games.battletech import RULES
from engine.games.battletech.model.board import distance
from engine.games.battletech.model.designs import Guidance, Part
from engine.games.battletech.model.mech import Status, as_built
from engine.games.battletech.scenario.force.condition import condition_of
from engine.games.battletech.scenario.force.members import mech_of, member_of
from engine.games.battletech.scenario.mtf_files import read_unit
from engine.games.battletech.scenario.stock import design_called
from tests.engine.games.battletech.builder import LANCE, equip, with_setup
from tests.engine.games.battletech.test_megamek import BODY, NEW, SAMPLES, SAVINGS, mangled, unit, with_samples

FORCES = RULES.forces
WARHAMMER = """<entity chassis="Warhammer" model="WHM-6R" type="Biped" externalId="mech-1" camo="red">
<pilot name="Zoë Ott" gunnery="3" piloting="4" hits="1" externalId="pilot-1" autoeject="true"/>
<location index="1"><armor points="Destroyed"/><armor points="20" type="Internal"/><armor points="2" type="Rear"/>
<slot index="4" type="System" isHit="true" isDestroyed="true" isRepairable="false"/></location>
<location index="2"> Right Torso <slot index="9" type="IS Ammo SRM-6 Artemis-capable" shots="4"/></location>
<location index="5" isDestroyed="true"/><Game id="7"/></entity>"""
BADGER = '<entity chassis="Badger" model="BD-1" type="Biped"><pilot name="B" gunneryL="2" gunneryM="3"/>{}</entity>'


def mul(*entities):
    return File("lance.mul", f'<?xml version="1.0"?>\n<unit version="0.50.1">\n{"".join(entities)}\n</unit>'.encode())


def read(*files, catalogue=EMPTY):
    return FORCES.read(files, catalogue)


def catalogue_of(*files):
    return PackedCatalogue.of(entry_for("battletech", file) for file in files)


def member(design, **pilot):
    return FORCES.priced(Member(name=design, design=design, pilot=Pilot(**pilot)))


def battle(*entities):
    return Match.start(with_files(LANCE, "kurita", [mul(*entities)])[0], 1)


def result(match, side="kurita"):
    return FORCES.result_files(match.scenario, match.state, side)[0]


def lasting(mech):
    return mech.design, condition_of(mech), mech.out, mech.pilot, mech.gunnery, mech.piloting, mech.pilot_hits


def test_a_list_brings_its_pilots_damage_and_ammo():
    (mech,) = battle(WARHAMMER).state.active("kurita")
    assert (mech.pilot, mech.gunnery, mech.piloting, mech.pilot_hits, mech.auto_eject) == ("Zoë Ott", 3, 4, 1, True)
    assert (mech.armor["CT"], mech.structure["CT"], mech.armor["CTR"], mech.structure["LA"]) == (0, 20, 2, 0)
    assert (mech.hits(Part.GYRO), len(mech.guns())) == (1, 8)
    assert [(mech.ammo[each.index], each.ammo.guidance) for each in mech.bins()][1] == (4, Guidance.ARTEMIS)


def test_an_unknown_munition_is_loaded_as_standard_and_goes_back_as_it_came():
    file = mul(WARHAMMER.replace('"9" type="IS Ammo SRM-6 Artemis-capable', '"6" type="IS Ammo SRM-6 Inferno'))
    scenario, notes = with_files(LANCE, "kurita", [file])
    assert "“IS Ammo SRM-6 Inferno” is not played" in " ".join(notes)
    assert b'type="IS Ammo SRM-6 Inferno" shots="4"' in result(Match.start(scenario, 1)).data


def test_a_missing_design_is_named_and_found_in_the_upload_the_catalogue_or_the_list():
    members, notes = read(mul(WARHAMMER, BADGER.format("")))
    assert (len(members), "No design was found for Badger BD-1." in notes[0]) == (1, True)
    packed = f"<construction_data>{base64.b64encode(gzip.compress(unit().data)).decode()}</construction_data>"
    for found, _ in (
        read(unit(), mul(BADGER.format(""))),
        read(mul(BADGER.format("")), catalogue=catalogue_of(unit())),
        read(mul(BADGER.format(packed))),
    ):
        assert [(each.design, each.pilot.skills["gunnery"]) for each in found] == [("Badger BD-1", 2)]


@pytest.mark.parametrize(
    ("file", "says"),
    [
        (File("a.mul", b'<!DOCTYPE unit [<!ENTITY a "b">]><unit>&a;</unit>'), "DOCTYPE"),
        (File("a.mul", b"<!DOCTYPE unit><unit/>"), "DOCTYPE"),
        (File("a.mul", b"<unit><entity></unit>"), "a.mul cannot be used: it is not well-formed XML"),
        (File("a.mul", b"<html/>"), "not a MegaMek force list"),
        (mul(), "lists no units"),
        (mul(BADGER.format("")), "No design was found for Badger BD-1"),
        (mul(WARHAMMER.replace('gunnery="3"', 'gunnery="9"')), "Zoë Ott has a skill"),
        (mul(WARHAMMER.replace('"20"', '"lots"')), "whole number, not “lots”"),
        (mul(*[BADGER.format("")] * 101), "may list 100"),
        (
            mul(
                BADGER.format(
                    f"<construction_data>{base64.b64encode(gzip.compress(bytes(10**6))).decode()}</construction_data>"
                )
            ),
            "over 200 KB",
        ),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_bad_list_is_refused_with_its_cause(file, says):
    with pytest.raises(ScenarioError, match=says):
        with_files(LANCE, "kurita", [file])


@pytest.mark.parametrize("saving", SAVINGS)
def test_a_list_reads_the_same_however_it_was_saved(saving):
    if saving != "capitals":
        saved = File("a.mul", SAVINGS[saving](mul(WARHAMMER).data.decode()).encode())
        assert lasting(mech_of(read(saved)[0][0])) == lasting(mech_of(read(mul(WARHAMMER))[0][0]))
    else:
        assert read(mul(WARHAMMER.replace("entity", "ENTITY").replace("pilot ", "Pilot ")))[0][0].pilot.wounds == 1


def test_a_mangled_list_is_refused_or_starts_a_game():
    random, started = Random(0), 0
    for _ in range(60):
        try:
            started += bool(result(Match.start(with_files(LANCE, "kurita", [mangled(mul(WARHAMMER), random)])[0], 0)))
        except ScenarioError:
            continue
    assert 0 < started < 60


def test_a_result_keeps_what_mekhq_knows_each_unit_by():
    match = battle(WARHAMMER)
    match.edit(["damage ST center torso", "damage HA left leg"])
    (own,), wreck = match.state.active("kurita"), match.state.mechs["ST"]
    wreck.killed_by, match.state.mechs["AR"].status = own.id, Status.EXITED
    record = fromstring(result(match).data)
    entity = record.find("survivors/entity")
    assert (record.get("version"), entity.get("externalId"), entity.get("camo")) == ("0.50.1", "mech-1", "red")
    assert (entity.find("pilot").get("externalId"), entity.find("Game").get("id")) == ("pilot-1", "7")
    assert entity.find("location/slot[@index='4']").get("isRepairable") == "false"
    assert [len(record.findall(f"{name}/entity")) for name in ("survivors", "salvage", "retreated")] == [1, 3, 1]
    assert {kill.get("killed"): kill.get("killer") for kill in record.iter("kill")} == {
        "Stinger STG-3R": "mech-1",
        "Hatchetman HCT-3F": "None",
    }
    assert len({each.get("id") for each in record.iter("Game")}) == 5
    assert b"mech-1" not in result(match, "steiner").data


def test_an_ejected_pilot_is_a_unit_of_its_own_in_the_result():
    match = battle(WARHAMMER)
    (own,) = match.state.active("kurita")
    own.status, own.ejected = Status.DESTROYED, True
    record = fromstring(result(match).data)
    assert record.find("survivors/entity[@type='Leg']/pilot").get("externalId") == "pilot-1"
    assert record.find("salvage/entity[@externalId='mech-1']/pilot").get("ejected") == "true"
    (lost,) = survivors(match, "kurita")
    assert (lost.lost, lost.pilot.dead) == (True, False)


@pytest.mark.parametrize("seed", range(4))
def test_damage_reads_back_the_same_from_a_list_and_from_a_force_file(seed):
    random, match = Random(seed), Match.start(load_scenario("clan-trial"), 1)
    for mech in match.state.active("garrison"):
        match.edit([f"damage {mech.id} {random.randint(1, 45)} {random.choice(['LA', 'RA', 'LL'])}"])
        match.edit([f"damage {mech.id} {random.choice(['gyro', 'engine', 'sensors', '2 pilot', '5 CTR'])}"])
    for mech in (mechs := match.state.active("garrison")):
        mech.ammo = {index: random.randint(0, shots) for index, shots in mech.ammo.items()}
    saved = write_force(Force(game="battletech", units=tuple(survivors(match, "garrison"))))
    for members in (read(result(match, "garrison"))[0], read_force(File("a.toml", saved)).units):
        assert [lasting(mech_of(each)) for each in members] == list(map(lasting, mechs))


def test_a_spent_one_shot_launcher_reads_back_spent():
    design = unit(NEW + BODY.replace("ISMG|", "RL15|RL15|"))
    match = Match.start(with_files(LANCE, "kurita", [design])[0], 1)
    (mech,) = match.state.active("kurita")
    mech.ammo = dict.fromkeys(mech.ammo, 0)
    assert list(mech_of(read(design, result(match))[0][0]).ammo.values()) == [0, 0, 0]


def test_survivors_add_their_kills_and_experience():
    match = Match.start(with_force(LANCE, "kurita", [member("AS7-D", kills=1, experience=1)]), 1)
    match.edit(["damage ST head"])
    match.state.mechs["ST"].killed_by = match.state.active("kurita")[0].id
    assert [(each.pilot.kills, each.pilot.experience) for each in survivors(match, "kurita")] == [(2, 5)]
    assert [(each.key, each.pilot.dead) for each in survivors(match, "steiner") if each.lost] == [("ST", True)]


def test_all_the_work_on_offer_leaves_a_mech_as_new():
    (worn,), _ = read(mul(WARHAMMER))
    assert [work.id for work in FORCES.work(worn)] == ["rebuild", "armor", "reload", "heal"]
    while offers := FORCES.work(worn):
        worn = offers[0].after
    assert (worn.condition, worn.price, worn.pilot.wounds) == ("", 1715, 0)


def test_training_takes_experience_and_a_wreck_is_replaced_at_its_value():
    (piloting,) = FORCES.work(member("AS7-D", experience=4))
    assert (piloting.cost, piloting.after.pilot) == (190, Pilot(skills={"piloting": 4}, experience=1))
    (new,) = FORCES.work(replace(member("AS7-D", dead=True), lost=True))
    assert (new.cost, new.after.lost, new.after.pilot) == (1997, False, Pilot())


@pytest.mark.parametrize(
    ("damage", "says"),
    [
        ({"armor": {"LA": 99}}, "built with 34"),
        ({"criticals": {"LT": [12]}}, "slot 12"),
        ({"ammo": {"HD 1": 1}}, "HD 1"),
    ],
)
def test_damage_that_the_design_could_not_have_is_refused(damage, says):
    with pytest.raises(ScenarioError, match=says):
        FORCES.priced(Member(name="A", data={"design": "AS7-D", "damage": damage}))


def test_twelve_mechs_start_together_where_the_listed_ones_would():
    mechs = Match.start(with_force(LANCE, "kurita", [member("Panther")] * 12), 1).state.active("kurita")
    assert [len({getattr(mech, key) for mech in mechs}) for key in ("id", "name", "at")] == [12] * 3
    assert mechs[0].at == (11, 17)
    assert all(distance(mech.at, mechs[0].at) < 7 and mech.facing == 0 for mech in mechs)


def test_a_master_links_three_slaves_and_the_force_pays_for_it():
    force = [member_of(equip(as_built(design_called("Panther")), LT=gear)) for gear in ("C3 Master", *["C3 Slave"] * 4)]
    mechs = Match.start(with_force(LANCE, "kurita", force), 1).state.active("kurita")
    assert [mech.network for mech in mechs] == [mechs[0].id] * 4 + [""]
    assert FORCES.total(force) == 5 * force[0].price + 4 * (4 * force[0].price // 20)


def test_a_scenario_and_a_gm_may_name_a_design_in_the_catalogue():
    catalogue = catalogue_of(unit(f"{NEW}clanname:Brock|{BODY}"))
    named = LANCE.setup["forces"] | {"kurita": [{"id": "BA", "name": "B", "design": "brock bd-1"}]}
    scenario = FORCES.with_named(with_setup(LANCE, forces=named), catalogue)
    assert Match.start(scenario, 1).state.mechs["BA"].design.name == "Badger (Brock) BD-1"
    match = Match.start(LANCE, 1)
    match.edit(["add kurita Badger BD-1 at 0505"], catalogue=catalogue)
    assert match.state.holder((5, 5)).name == "Badger"


def test_a_lobby_stored_with_an_upload_in_its_setup_still_fields_it():
    sheets = [msgspec.to_builtins(read_unit(unit().data))] * 2
    match = Match.start(with_setup(LANCE, uploaded_forces={"kurita": sheets}), 1)
    assert [each.name for each in survivors(match, "kurita")] == ["Badger", "Badger 2"]


@with_samples
@pytest.mark.slow
def test_every_sample_list_is_read_and_its_result_reads_back_the_same():
    paths = (*(SAMPLES / "mtf-later").glob("*.mtf"), *(SAMPLES / "mul" / "units").iterdir())
    catalogue = PackedCatalogue.of(
        filter(None, (entry_for("battletech", File(path.name, path.read_bytes())) for path in paths))
    )
    for name, count in {"Example": 9, "Clan Boxset": 24, "bbo": 1, "Allied": 1, "The Blackcoats": 3}.items():
        members, _ = read(File("a.mul", next((SAMPLES / "mul").glob(f"{name}*")).read_bytes()), catalogue=catalogue)
        assert len(members) == count
        match = Match.start(with_force(LANCE, "kurita", members[:12]), 1)
        again, notes = read(result(match), catalogue=catalogue)
        assert [lasting(mech_of(each)) for each in again] == list(map(lasting, match.state.active("kurita")))
        assert not any("skipped" in note for note in notes)
    assert RULES.inspect(File("a.mul", (SAMPLES / "mul" / "My Campaign.mul").read_bytes())).facts["units"] == 0
