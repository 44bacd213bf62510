"""A GM plays the enemy: standing orders, ambushes and the pack."""

from random import Random

import pytest

from engine.core.scene.maps import Look, Stroke
from engine.games.hidden_enemy.model.units import Fate, Kind
from tests.engine.games.hidden_enemy.builder import Table, at_the_walls, busy, group, mob, section, smoke


def facing(**groups):
    return Table(L1=section(24, 8), L2=section(12, 8), **groups)


def targets(table, unit):
    return [each.target.id for each in table.attacks() if each.by.id == unit and each.verb in ("fires on", "snipes at")]


@pytest.mark.parametrize(
    ("order", "fired_at"),
    [
        ("auto", ["L1"]),
        ("fire at 2nd Legion", ["L2"]),
        ("hold", ["L1"]),
        ("hold fire", []),
        ("lie in wait", []),
        ("lie in wait until 14", ["L1"]),
    ],
)
def test_a_group_fires_as_ordered_when_its_card_comes(order, fired_at):
    table = facing(A=group(24, 22)).edit("order A hold fire", f"order band a {order}")
    assert targets(table.play(cards="A"), "A") == fired_at


def test_without_its_card_a_group_does_nothing_and_its_order_stands():
    table = facing(A=group(27, 21)).edit("order A move to H4").play()
    assert table["A"].at == (27, 21)
    assert table.play(cards="A", move=6)["A"].at == pytest.approx((39, 21))
    assert table.play(cards="A", move=6)["A"].at == pytest.approx((45, 21))
    assert "A will hold." in table.match.overview().secrets()


def test_a_mob_can_be_held_and_smoke_sent_to_charge():
    table = facing(A=mob(40, 30), B=smoke(12, 24)).edit("order A hold", "order B charge L2")
    table.play(cards="A B", charge=6)
    assert table["A"].at == (40, 30)
    assert table.dice("melee", "B") == 3
    assert any("Smoke B turns out to be a band of 3" in line for line in table.heard())


def test_a_shaken_group_rallies_first_unless_it_is_to_retreat():
    table = facing(A=group(24, 20, shock=3), B=group(12, 20, shock=3)).edit("order A charge", "order B fall back")
    table.play(cards="A B", move=3)
    assert (table["A"].at, table["A"].shock, table["B"].at) == ((24, 20), 2, pytest.approx((12, 26)))


def test_a_group_that_runs_leaves_by_the_far_edge():
    table = facing(A=group(40, 40)).edit("order A run for the border").play(cards="A", move=4)
    assert table["A"] is None


def test_el_crim_holds_runs_or_surrenders_as_ordered():
    table = at_the_walls(nerve=1).but(firing_started=True).edit("order el crim hold").play(nerve=6)
    assert table["EC"].fate is Fate.HOLED_UP
    assert busy().edit("order EC run").play()["EC"].fate is Fate.RUNNING
    assert table.edit("order EC surrender").play("L1 summon")["EC"].fate is Fate.TAKEN


def test_guthrie_rides_where_he_is_sent_and_stays_there():
    table = Table(guthrie=3, L1=section(24, 8)).edit("order Guthrie move to G8").play()
    assert table["GU"].fate is Fate.LOOSE
    assert table.play(flight=6).play(flight=6).play(flight=6)["GU"].at == pytest.approx((39, 45), abs=0.05)


def test_an_ambush_springs_on_a_section_that_moves_into_range():
    table = Table(cover=[(27, 21)], L1=section(27, 4)).edit("add enemy band 7 at E4 hidden")
    assert table.play("L1 move to E3", move=2)["A"] is None
    table.play(move=2)
    assert (table["A"].men, table.dice("fire", "A"), table.dice("fire", "L1")) == (7, 7, 10)


def test_an_ambush_that_holds_is_spotted_at_six_inches():
    table = Table(L1=section(27, 8)).edit("add enemy band at E4 hidden", "order X1 hold")
    assert table.play("L1 move to E5", move=3)["A"] is None
    table.play(move=6)
    assert (table["L1"].at, table.dice("fire", "A")) == (pytest.approx((27, 19)), 0)
    assert "A will hold." in table.match.overview().secrets()


def test_a_hidden_group_is_seen_when_it_moves_into_the_open():
    table = Table(cover=[(39, 33), (45, 33)], L1=section(27, 8)).edit("add enemy band at G6 hidden")
    assert table.edit("order X1 move to H6").play(move=3).state.secrets.ambushes["X1"].at == pytest.approx((45, 33))
    assert table.edit("order X1 move to H4").play(move=3)["A"].at == pytest.approx((45, 27))


def test_a_turn_reads_the_same_with_and_without_what_the_gm_has_hidden():
    plans = ("add enemy mob at A8 hidden", "add enemy smoke at H8 hidden", "order X2 run", "damage X1 9 shock")
    plain, laid = busy(), busy().edit(*plans, "order B fire at L2", "contacts off", "contacts next ace", "pool 9")
    assert (laid.heard(), laid.viewpoint.view) == ([], plain.viewpoint.view)
    for table in (plain, laid):
        table.play("all advance", cards="Pigéon A", move=3)
    assert (laid.heard(), laid.viewpoint.view) == (plain.heard(), plain.viewpoint.view)
    assert {unit: each.shock for unit, each in laid.state.secrets.ambushes.items()} == {"X1": 7}


def test_the_gm_sees_ambushes_and_orders_and_a_twin_has_others():
    table = busy().edit("add enemy cannon at A6 hidden", "order X1 fire at L2", "contacts next reinforcements")
    scene, secrets = table.match.true_scene(), table.match.overview().secrets()
    assert [each.look for each in scene.counters if each.label in ("X1", "B")] == [Look.SOLID, Look.GHOST]
    assert [line.points for line in scene.lines if line.stroke is Stroke.PLAN] == [((3, 33), (16, 8))]
    assert {"X1 will fire at L2.", "The pool: 70 men yet to appear."} <= set(secrets)
    twin = table.match.twin("french", Random(1)).state.secrets
    for name in ("ambushes", "commands", "deals_contacts", "next_king"):
        assert getattr(twin, name) != getattr(table.state.secrets, name)


def test_with_contacts_off_only_a_chosen_card_comes():
    table = Table(cover=[(24, 20)], hearts=[8, 13], L1=section(24, 4)).edit("contacts off")
    assert not table.play("L1 advance", contact=6, range=4).state.groups
    table.edit("contacts next cannon").play(contact=6, range=4).play(contact=6, range=4)
    assert ([each.kind for each in table.state.groups.values()], table.state.secrets.hearts) == ([Kind.CANNON], [8])
    assert table.edit("contacts on").play(contact=6, range=4)["B"].men == 8


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        ("order L1 hold", "not an enemy in play"),
        ("order A fire at B", "Name a section"),
        ("order A dance", "dance"),
        ("order run on", "Name enemy units"),
        ("order A follow A", "only another group"),
        ("order EC patrol A7, H7", "does not fight"),
        ("order A move to H8 via compound", "through the compound"),
        ("order BG charge", "never moves"),
        ("order EC fire", "does not fight"),
        ("order A move to compound", "Only the garrison"),
    ],
)
def test_an_order_that_cannot_be_obeyed_is_refused(edit, reason):
    assert reason in busy().edit_refusal(edit)


def test_of_several_those_that_cannot_obey_are_left_out():
    assert [*busy().edit("order all except A charge").state.secrets.commands] == ["B"]


def test_orders_to_the_enemy_are_read_as_the_players_are():
    table = busy().edit("order the smoke to shoot at the 2nd legion and B chrage the Marines, please")
    assert {"A will fire at L2.", "B will charge MA."} <= set(table.match.overview().secrets())


def test_a_group_goes_by_its_waypoints():
    table = facing(A=group(27, 21)).edit("order A move to G6 via G4").play(cards="A", move=4)
    assert table["A"].at == pytest.approx((35, 21))
    assert table.play(cards="A", move=4)["A"].at == pytest.approx((39, 25))
    table.play(cards="A", move=4)
    assert "A will hold." in table.match.overview().secrets()


def test_a_group_patrols_until_it_is_told_otherwise():
    table = facing(A=group(27, 21)).edit("order A patrol F4, G4")
    assert [round(table.play(cards="A", move=4)["A"].at[0]) for _ in range(3)] == [35, 35, 39]


@pytest.mark.parametrize(
    ("order", "at"),
    [
        ("head north 6", (24, 28)),
        ("close to 10 of L1", (24, 18)),
        ("keep 20 from L1", (24, 28)),
        ("take cover", (30, 22)),
    ],
)
def test_a_group_moves_by_direction_range_or_cover(order, at):
    table = facing(cover=[(30, 22)], A=group(24, 22)).edit(f"order A {order}")
    assert table.play(cards="A", move=6)["A"].at == pytest.approx(at)


def test_a_group_at_its_range_fires():
    table = facing(A=group(24, 22)).edit("order A keep 14 from L1").play(cards="A")
    assert (table["A"].at, targets(table, "A")) == ((24, 22), ["L1"])


def test_a_group_follows_one_that_was_in_ambush_under_its_new_letter():
    table = facing(A=group(39, 21)).edit("add enemy band at G6 hidden", "order A follow X1", "reveal X1")
    assert table.play(cards="A", move=6)["A"].at == pytest.approx((39, 30))
