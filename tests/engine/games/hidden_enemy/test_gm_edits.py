"""Each of the GM's edits has its effect."""

import pytest

from engine.games.hidden_enemy.model.board import Losses
from engine.games.hidden_enemy.model.ground import Shelter
from engine.games.hidden_enemy.model.tasks import Activity, Task
from engine.games.hidden_enemy.model.units import Fate
from tests.engine.games.hidden_enemy.builder import Table, at_the_walls, busy, group, section, smoke


def test_a_unit_moves_into_a_squares_cover_or_to_a_point_and_the_players_are_told():
    table = busy().edit("move 1st Legion to C3", "move smoke a 40,20", "move CO to marines")
    assert (table["L1"].at, table["A"].at, table.state.escort.id) == ((15, 15), (40, 20), "MA")
    assert any("1st Legion" in line and "at C3" in line for line in table.heard())


def test_el_crim_can_be_put_outside_the_walls_and_back():
    table = busy().edit("move El Crim to E5")
    assert table["EC"].fate is Fate.LOOSE
    table.play(flight=6)
    assert table["EC"].fate is Fate.RUNNING
    assert not table.state.ground.walls.cuts(*table["EC"].trail[:2])
    assert table.edit("move EC to compound")["EC"].is_inside


def test_damage_counts_in_the_losses_and_repair_takes_it_back():
    table = busy().edit("damage L2 2", "damage L2 1 wounded", "damage L2 1 walking", "damage L2 Pigeon")
    assert (table["L2"].men, table["L2"].rating, table.state.losses) == (6, 1, Losses(dead=3, wounded=2))
    assert table["W2"].men == 1
    assert table.edit("repair L2 1")["L2"].men == 7
    table.edit("damage L2 3 shock", "repair L2")
    assert (table["L2"].men, table["L2"].rating, table["L2"].shock, table.state.losses) == (10, 2, 0, Losses())
    assert table["W2"] is None


def test_enough_damage_breaks_a_unit_and_repair_brings_it_back():
    table = busy().edit("damage L1 20 shock", "damage B 99")
    assert (table["L1"], table["B"], table.state.escort.id) == (None, None, "L2")
    table.edit("repair L1", "repair B")
    assert (table["L1"].men, table["L1"].shock, table["B"].men, table.state.escort.id) == (10, 0, 5, "L2")


def test_damage_to_smoke_is_told_to_nobody():
    table = busy().edit("damage A 1")
    assert (table["A"].men, table.heard()) == (2, [])


@pytest.mark.parametrize(("edit", "ending"), [("damage L1 10", "column is broken"), ("damage EC", "is dead")])
def test_an_edit_that_decides_the_day_ends_the_game_at_the_next_resolution(edit, ending):
    table = Table(L1=section(24, 8)).edit(edit)
    assert table.match.outcome is None
    assert "closing report" in table.viewpoint.prompt()
    table.match.resolve()
    assert ending in table.match.outcome.text


def test_added_enemies_come_out_of_the_pool_and_removed_ones_go_back():
    table = busy().edit("add enemy mob 20 at B5 named The Riders")
    assert (table["C"].name, table["C"].men, table.state.pool) == ("The Riders", 20, 55)
    assert table.edit("remove the riders").state.pool == 75
    assert "has 5 men left" in table.edit("pool 5").edit_refusal("add enemy band at B5")


def test_an_added_section_takes_orders_and_has_cards():
    table = busy().edit("add French marines 6 at A1 named Zouaves")
    table.play("Zouaves move to A4", cards=["of R1"], move=3)
    assert (table["R1"].men, table["R1"].spec.figure, table["R1"].at) == (6, "marine", (3, 9))


def test_ids_show_no_gap_for_what_is_hidden():
    table = busy().edit(*(f"add {unit} hidden" for unit in ("enemy band at A6", "french section at A1")))
    table.edit("add enemy sniper at H6", "add french section at H1")
    assert (table["C"].men, table["R1"].at) == (1, (45, 3))
    table.edit("reveal X1", "reveal Q1 at B1")
    assert (table["D"].men, table["R2"].at) == (8, (9, 3))


@pytest.mark.parametrize(("unit", "viewer"), [("B", "french"), ("L1", None)])
def test_hide_and_remove_look_the_same_to_others(unit, viewer):
    hidden, removed = busy().edit(f"hide {unit}"), busy().edit(f"remove {unit}")
    assert hidden.match.viewpoint(viewer).view == removed.match.viewpoint(viewer).view
    assert hidden[unit] is None
    assert hidden.edit(f"reveal {unit}")[unit].at == busy()[unit].at


def test_a_side_knows_of_its_own_section_off_the_table():
    assert "off the table: Marines" in busy().edit("hide MA").viewpoint.score()


def test_orders_that_name_a_removed_group_are_dropped():
    table = Table(L1=section(24, 8, job=Task(Activity.FIRE, "A")), L2=section(16, 8), A=smoke(24, 24))
    table.match.submit("french", ["L2 fire at A"])
    table.edit("remove A")
    assert (table["L1"].job, table.viewpoint.lines, table.match.waiting_on) == (None, [], ("french",))


def test_revealing_the_compound_shows_the_garrison_that_the_gm_chose():
    table = busy().edit("guard 9", "add enemy Guthrie hidden", "nerve EC 1")
    assert (table.heard(), table.state.secrets.nerve, table.state.pool) == ([], 1, 71)
    table.edit("reveal compound")
    assert (table["BG"].men, table["RF"].men, table["GU"].is_inside) == (9, 4, True)


def test_guthrie_hidden_again_is_found_when_the_compound_is_stormed():
    table = at_the_walls(guard=1, guthrie=2).edit("hide GU")
    assert table["GU"] is None
    assert table.play("L1 assault compound", L1_melee=5, assault=2)["GU"].fate is Fate.TAKEN


def test_terrain_gives_cover_and_blocks_sight():
    table = busy().edit("terrain B2 rocks", "terrain C3 open")
    ground = table.state.ground
    assert (ground.describe((9, 9)), ground.shelter((15, 15))) == ("the rocks at B2", Shelter.OPEN)
    assert not ground.is_clear((3, 9), (15, 9))


@pytest.mark.parametrize(
    ("edits", "surrender", "winner", "level"),
    [
        (["score french 1", "score french +3"], 1, "french", "success"),
        (["score french 4", "score enemy 1"], 1, None, "costly affair"),
        (["score enemy 2"], 6, "french", "success"),
        (["score french -5"], 6, None, "poor day's work"),
    ],
)
def test_the_gms_points_count_in_the_result(edits, surrender, winner, level):
    table = at_the_walls(guard=10).but(turn=25).edit(*edits, "damage BG 10")
    assert "the GM's points" in table.viewpoint.score()
    outcome = table.play("L1 summon", surrender=surrender).match.outcome
    assert (outcome.winner, outcome.level) == (winner, level)


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        ("turn L1 to north", "Nothing has a facing"),
        ("move L1 to J9", "from A1 to H8"),
        ("move L1 to compound", "Only the garrison"),
        ("move L1 to 36,25", "within 2″ of band B"),
        ("damage BG 2", "reveal compound"),
        ("damage GU", "not in this game"),
        ("damage L1", "`damage L1 Brique`"),
        ("add enemy tank at B5", "`cannon`"),
        ("add enemy section at B5", "Add `sniper`"),
        ("repair L2", "nothing there to repair"),
        ("repair L1 2", "nothing there to repair"),
        ("repair L2 shock", "nothing there to repair"),
        ("repair L2 Pigeon", "nothing there to repair"),
        ("damage EC wounded", "cannot be wounded"),
        ("damage L1 -1", "-1"),
        ("add enemy smoke 11 at B5", "1 to 10"),
        ("add enemy band at B5 named marines", "another unit"),
        ("add germans band at B5", "`french` or `enemy`"),
        ("hide EC", "stays on the map"),
        ("remove EC", "needs him"),
        ("terrain D7 scrub", "touch the compound"),
        ("score french 1000", "limits are -99 and 99"),
    ],
)
def test_a_refusal_names_the_cause(edit, reason):
    assert reason in busy().edit_refusal(edit)


def test_the_limits_on_units_hold():
    assert "last section" in Table(L1=section(24, 8)).edit_refusal("hide L1")
    assert "6 sections" in busy().edit(*["add french section at A1"] * 3).edit_refusal("add french section at A1")
    table = Table(L1=section(24, 8), A=group(3, 40)).edit(*["add enemy sniper at H6"] * 29)
    assert table["Z17"].men == 1
    assert "30 groups" in table.edit_refusal("add enemy sniper at H6")


@pytest.mark.parametrize(
    ("before", "edits"),
    [("hide B", ("damage B 99", "repair B")), ("add enemy Guthrie hidden", ("move Guthrie to compound",))],
)
def test_what_is_unseen_stays_so_when_it_is_mended_or_moved(before, edits):
    table = busy().edit(before)
    view = table.match.viewpoint("french").view
    assert table.edit(*edits).match.viewpoint("french").view == view


@pytest.mark.parametrize(("edits", "total"), [(["5"], 5), (["2", "5"], 5), (["2", "+5"], 7), (["2", "-5"], -3)])
def test_a_bare_score_sets_the_total_and_a_signed_one_changes_it(edits, total):
    assert busy().edit(*(f"score french {each}" for each in edits)).state.awards == {"french": total}


@pytest.mark.parametrize(
    "edit",
    [
        "add enemy band 7 at B5 hidden named The Riders",
        "add enemy band 7 at B5 named The Riders hidden",
        "add enemy band 7 named The Riders at B5 hidden",
        "add hidden enemy band of 7 men in B5 called The Riders",
    ],
)
def test_a_name_never_swallows_the_words_after_it(edit):
    group = busy().edit(edit).state.secrets.ambushes["X1"]
    assert (group.name, group.men, group.at) == ("The Riders", 7, (9, 27))


@pytest.mark.parametrize("leaving", ["remove MA", "hide MA", "damage MA 20 shock"])
def test_the_id_of_a_section_that_is_gone_is_not_the_start_of_anothers_name(leaving):
    table = busy().edit("add french section at A1 named Marauders", leaving)
    assert "MA is" in table.refusal("MA hold")
    assert "MA" in table.edit_refusal("damage MA 1")
    assert table["R1"].men == 10


def test_the_name_of_a_removed_group_is_not_the_start_of_anothers_and_can_be_used_again():
    table = busy().edit("add enemy mob at A5 named Ngu", "add enemy mob at H5 named Nguyen", "remove Ngu")
    assert "C is not on the table" in table.refusal("L1 assault Ngu")
    assert "C has left the game" in table.edit_refusal("damage Ngu 1")
    assert table.edit("add enemy mob at A5 named Ngu").draft("L1 assault Ngu").lines == ["L1 assault E"]


def test_only_so_many_groups_can_be_added_in_a_game():
    assert "200 groups" in busy().but(groups_met=200).edit_refusal("add enemy sniper at H6")
