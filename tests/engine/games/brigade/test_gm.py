"""What each of the GM's edits does, and who learns of it."""

from random import Random

import msgspec
import pytest

from engine import Match, OrderError
from engine.games.brigade import RULES
from engine.games.brigade.model.force import Call
from engine.games.brigade.model.pieces import Works
from tests.engine.games.brigade.builder import ATTACK, TWO_HITS, Table, company, far_off, field, land, regiment
from tests.playing import positions

SILENT = {"us": "all hold fire", "soviet": "all hold fire"}


def facing_off(*terrain, **more):
    """Two M1s and a T-64 in sight of each other, and a loaded BMP that nobody sees."""
    carrier = company("BMP-2", 105, 85, riders="Soviet infantry")
    return field(*terrain, AL=company("M1", 50, 20, 2), TK=company("T-64", 50, 45), RB=carrier, **more)


def known(table, viewer):
    return msgspec.json.encode(table.view(viewer))


def refusal(table, line):
    with pytest.raises(OrderError) as caught:
        table.edit(line)
    return str(caught.value)


def test_move_forms_a_company_up_and_keeps_its_orders_and_defences():
    table = facing_off(land("woods", 25, 25, 9)).set("AL1", works=Works.DELIBERATE, route=((90.0, 10.0),))
    table.edit("move al to C3 facing east")
    assert {table["AL1"].at, table["AL2"].at} == {(25, 23), (25, 27)}
    assert (table["AL1"].heading, table["AL1"].in_cover, table["AL1"].works) == (90, True, Works.DELIBERATE)
    assert table["AL1"].route == ((90, 10),)


def test_a_carrier_takes_its_infantry_along_but_infantry_moved_alone_gets_down():
    table = facing_off().edit("move RB1 to 100,70")
    assert (table["RB2"].at, table["RB2"].aboard) == ((100, 70), True)
    table.edit("move RB2 90,70").play()
    assert (table["RB2"].at, table["RB2"].aboard) == ((90, 70), False)


def test_a_move_updates_what_both_sides_see():
    table = facing_off().edit("move TK to A10")
    assert (table.spotted("us"), table.spotted("soviet")) == ([], [])
    assert table.view("us").contacts["X1"].at == (50, 45)
    assert table.edit("move RB to E5").spotted("us") == ["X2"]
    assert "BMP-2 (`X2`) appears" in table.log("us")
    assert table.log(None) == ""


@pytest.mark.parametrize(
    "line",
    ["move RB to J10", "turn RB north", "damage RB 3", "remove RB", "hide RB", "add soviet T-64 at A10", "reveal AL"],
)
def test_an_edit_out_of_sight_tells_the_enemy_and_the_public_nothing(line):
    table = facing_off().play(**SILENT)
    before = [known(table, viewer) for viewer in ("us", None)]
    table.edit(line)
    assert [known(table, viewer) for viewer in ("us", None)] == before
    assert table.log("us") == ""


def test_an_edit_leaves_every_contact_that_it_does_not_touch_as_it_was():
    for match in positions(ATTACK, 2, "computer"):
        before = match.save()
        match.edit(["score us +0"])
        assert match.save() == before


def test_nothing_is_spotted_by_an_edit_while_the_sides_may_still_deploy():
    table = Table(ATTACK).edit("move AL to F7; move RA to F8")
    assert table.spotted("us") == table.spotted("soviet") == []
    assert len(table.edit("reveal AL").spotted("soviet")) == 3


def test_turn_outlasts_an_old_order_to_face():
    table = facing_off().play("AL face west hold fire", SILENT["soviet"]).edit("turn AL1 to south-east").play()
    assert (table["AL1"].heading, table["AL2"].heading) == (135, 270)


def test_damage_adds_up_is_seen_and_is_shared_once_by_infantry_aboard():
    table = facing_off().edit("damage RB 1; damage TK1 1; damage TK degraded")
    assert [table[unit].damage for unit in ("RB1", "RB2", "TK1")] == [1, 1, 2]
    assert table.view("us").contacts["X1"].damage == 2


def test_dispersing_a_side_ends_the_game_at_the_next_resolution_with_the_usual_points():
    table = facing_off().edit("damage Blue 9")
    assert table.match.outcome is None
    assert "Victory for Soviet Army by 28 points to 0" in table.play().match.outcome.text


def test_repair_brings_back_a_wreck_that_everyone_saw():
    table = facing_off().play(soviet="TK hold fire", attack=[TWO_HITS] * 8)
    assert len(table.view(None).common.wrecks) == 1
    table.edit("repair TK 1")
    assert (table["TK1"].damage, table.spotted("us"), table.view(None).common.wrecks) == (2, ["X1"], [])
    assert table.edit("repair TK")["TK1"].damage == 0


def test_infantry_brought_back_without_its_carrier_is_on_foot():
    table = facing_off().edit("damage RB1 3; repair RB2")
    assert (table["RB1"].damage, table["RB2"].damage, table["RB2"].aboard) == (3, 0, False)


def test_repairing_a_battalion_mends_its_morale():
    table = facing_off()
    table.hq("HQ").broken = True
    assert not table.edit("repair Red").hq("HQ").broken


def test_an_added_stand_has_a_place_in_the_chain_of_command_and_takes_orders():
    table = regiment().edit("add soviet T-64 at K9 named Kilo Força; add Soviet Army bmp 2 B9 in Steel")
    table.edit("add us US infantry at C4 facing west in Bravo")
    assert [(table[unit].company, table[unit].hq) for unit in ("ZA1", "ZB1", "BR7")] == [
        ("ZA", "HQ2"),
        ("ZB", "HQ3"),
        ("BR", "TF"),
    ]
    assert table.lines("kilo forca halt") == ["ZA halt"]
    assert {"ZA", "ZB"} <= {unit.id for unit in table.match.overview().units()}


def test_a_new_id_does_not_betray_the_enemys_additions_and_is_never_given_twice():
    table = facing_off().edit("add soviet T-64 at A10 hidden; add us M1 at A1; remove YA; add us M1 at A1")
    assert [*table.view("us").force.companies] == ["AL", "YB"]


def test_a_battle_saved_without_its_list_of_platoons_can_add_those_in_play():
    saved = msgspec.json.decode(facing_off().match.save())
    del saved["state"]["battle"]["platoons"]
    assert Match.load(msgspec.json.encode(saved)).edit(["add us M1 at A1"]).done


def test_remove_leaves_no_contact_order_or_points_behind():
    table = facing_off(blue={"fires": 3}).play("AL hold fire target X1; TF shell X1", SILENT["soviet"])
    table.match.submit("us", ["AL2 target X1"])
    table.match.submit("soviet", ["TK halt"])
    assert table.match.edit(["remove TK"]).spoiled == {"us", "soviet"}
    assert (table.view("us").contacts, table["AL1"].targets, table.hq("TF").call) == ({}, (), Call())
    assert table.edit("move RB to E5").spotted("us") == ["X2"]
    assert "US Army 24 and Soviet Army 0" in table.match.overview().secrets()[0]


def test_a_removed_carrier_takes_only_the_infantry_that_is_aboard():
    assert [*facing_off().edit("remove RB1").view("soviet").force.stands] == ["TK1"]
    table = facing_off().play(soviet="RB dismount").edit("remove RB1").play()
    assert table["RB2"].carrier == ""


def test_removing_an_hq_leaves_its_battalion_and_removing_a_battalion_takes_its_hq():
    force = regiment().edit("remove HQ1; remove Gold; remove RGT").view("soviet").force
    assert [*force.hqs] == ["HQ1", "HQ3", "HQ4"]
    assert not {"HQ1", "GA", "GA1"} & {*force.stands, *force.companies}


def test_to_the_enemy_hiding_looks_just_like_removing():
    hidden, removed = (facing_off().edit(f"{verb} TK") for verb in ("hide", "remove"))
    assert not hidden.view("us").contacts
    assert (known(hidden, "us"), hidden.log("us")) == (known(removed, "us"), removed.log("us"))


@pytest.mark.parametrize("order", ["TK move F4", "TK fire at will"])
def test_a_hidden_stand_stays_hidden_until_it_moves_or_fires(order):
    table = facing_off().edit("hide TK; turn AL north").play(**SILENT)
    assert table.spotted("us") == []
    assert table.play(soviet=order).spotted("us") == ["X2"]


def test_a_hidden_stand_is_found_from_as_near_as_one_in_cover():
    table = facing_off().edit("add soviet T-64 at 50,28 hidden")
    assert table.spotted("us") == ["X1"]
    assert table.play(**SILENT).spotted("us") == ["X1", "X2"]


def test_a_revealed_stand_is_seen_until_spotting_next_loses_it_and_is_not_told():
    table = facing_off().edit("reveal RB")
    assert table.log("soviet") == ""
    assert table.edit("turn AL south").spotted("us") == ["X1", "X2"]
    assert table.match.twin("us", Random(0)).viewpoint("us").view == table.view("us")
    assert table.play(**SILENT).spotted("us") == ["X1"]
    assert table.view("us").contacts["X2"].at == (105, 85)


def test_terrain_blocks_sight_and_gives_cover_at_once():
    table = facing_off().edit("terrain 50,33 hill 30 by 8")
    assert table.spotted("us") == []
    assert "changed the terrain" in table.log(None)
    assert table.edit("terrain 50,33 clear").spotted("us") == ["X1"]
    table.edit("terrain 50,45 fields; terrain 50,45 town")
    assert (table["TK1"].in_cover, len(table.view(None).battle.features), table.spotted("us")) == (True, 1, [])


def test_score_sets_the_total_and_a_signed_number_changes_it():
    table = facing_off().edit("damage TK1 3; score us +7; score us 5; score us 5; score soviet 4")
    table.edit("score Soviet Army +6; score us -1")
    assert "US Army 4 and Soviet Army 10" in table.match.overview().secrets()[0]
    table.match.state.turn = ATTACK.turn_limit
    assert "Victory for Soviet Army by 10 points to 4" in table.play(**SILENT).match.outcome.text


@pytest.mark.parametrize(("edit", "told"), [("score us 5", "points of US Army to 5"), ("score us +2", "US Army +2")])
def test_everyone_is_told_the_gms_number_and_nothing_of_the_earned_points(edit, told):
    poor, rich = facing_off().edit(edit), facing_off().edit("hide TK; damage TK1 3").edit(edit)
    assert told in poor.match.viewpoint(None).score()
    assert (poor.view(None), poor.log(None)) == (rich.view(None), rich.log(None))


def test_an_id_beats_a_name_and_a_name_that_both_sides_use_is_refused():
    table = field(AL=company("M1", 5, 5, name="TK"), TK=far_off(), blue={"name": "Guard"}, red={"name": "Guard"})
    assert table.edit("damage TK 1")["TK1"].damage == 1
    assert "`TF battalion`" in refusal(table, "damage Guard 1")
    assert table.edit("damage TF battalion 1")["AL1"].damage == 1


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("move AL to Z4", "needs a place"),
        ("move AL to 500,5", "off the table"),
        ("move X1 to C4", "own numbers for contacts"),
        ("move TF to C4", "has no stand"),
        ("turn AL sideways", "point of the compass"),
        ("damage AL turret", "needs the levels"),
        ("damage AL -1", "needs the levels"),
        ("repair AL", "no damage"),
        ("damage AL degraded; damage AL disrupted", "or worse already"),
        ("hide AL; hide AL", "hidden already"),
        ("reveal AL; reveal AL", "revealed already"),
        ("hide RB2", "aboard RB1"),
        ("remove Blue", "no platoon"),
        ("remove TF", "already off the table"),
        ("add us T-46 at C4", "`T-64`"),
        ("add nato M1 at C4", "needs a side"),
        ("add us M1 at C4 in TK", "its own side"),
        ("add us M1 at C4 in AL named Kilo", "Only a new company"),
        ("add us M1 at C4 named Blue", "is taken"),
        ("add us M1 at C4 named Open Fire", "means something"),
        ("terrain C4 swamp", "woods, town, hill"),
        ("terrain C4 woods 200", "4 to 80"),
        ("terrain C4 clear", "already clear"),
        ("score us 100000", "the limits are"),
    ],
)
def test_a_refusal_names_its_cause(line, message):
    assert message in refusal(facing_off(), line)


@pytest.mark.parametrize(
    ("limit", "line"), [("forces.MOST_STANDS", "add us M1 A1"), ("terrain.MOST_FEATURES", "terrain A1 hill")]
)
def test_edits_keep_to_a_scenarios_limits(monkeypatch, limit, line):
    monkeypatch.setattr(f"engine.games.brigade.gm.{limit}", 2)
    assert " 2 " in refusal(regiment(), line)


def test_the_unveiled_view_lists_every_stand_by_an_id_that_edits_take():
    table = facing_off().edit("hide TK")
    view = RULES.unveiled(table.match.state)
    sides = {unit.id: unit.side for unit in RULES.units(view)}
    assert sides == {"AL1": "us", "AL2": "us", "TK1": "soviet", "RB1": "soviet", "RB2": "soviet"}
    assert "gone to ground" in RULES.sheet(view, "TK1")[1]
    assert table.view(None).force.stands == {}
    assert all(table.edit(f"damage {unit} 1")[unit].damage for unit in sides)


def test_the_gm_is_told_who_sees_whom():
    secrets = facing_off().edit("hide AL2").match.overview().secrets()
    assert {"US Army sees TK1 as X1.", "Soviet Army sees AL1 as X1."} <= set(secrets)


@pytest.mark.parametrize("name", ["BR", "Bravo", "BR1"])
def test_a_removed_units_id_or_name_never_passes_for_part_of_another(name):
    table = regiment().edit("add us M1 at A1 named Bravo Two; remove BR")
    assert "has been removed" in refusal(table, f"damage {name} 1")
    assert "no longer in the game" in table.refusal(f"{name} halt", "us")


def test_a_new_name_stops_at_the_keywords_after_it():
    table = regiment().edit("add us M1 at A1 named Black Swan facing east in Cavalry hidden")
    stand = table["YA1"]
    assert (table.view("us").force.companies["YA"].name, stand.hq) == ("Black Swan", "CAV")
    assert (stand.heading, stand.gone_to_ground) == (90, True)


def test_an_edit_names_its_place_as_the_map_does():
    done = regiment().match.edit(["move RA to 92,83", "move RB to 61,27"]).done
    assert done == ["RA is now at 3 west 2 south of J9.", "RB is now at Ridge."]
