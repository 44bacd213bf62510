"""Standing orders that a section carries out turn after turn."""

import re

import pytest

from engine import Match
from engine.core.scene.maps import Stroke
from engine.games.hidden_enemy.model.tasks import Activity, Task
from tests.engine.games.hidden_enemy.builder import HOLD, Table, busy, group, mob, section


def places(table, orders, turns, unit="L1", **dice):
    """Where the section is after each turn."""
    return [tuple(round(x, 1) for x in table.play(() if turn else orders, **dice)[unit].at) for turn in range(turns)]


def test_a_section_turns_at_a_waypoint_without_losing_inches_and_holds_at_the_end():
    table = Table(L1=section(3, 3))
    assert places(table, "L1 move to C3 via A3", 3, move=5) == [(3, 13), (11, 15), (15, 15)]
    assert table["L1"].task == HOLD


def test_a_patrol_goes_round_and_round():
    assert [x for x, _ in places(Table(L1=section(3, 3)), "L1 patrol C1, A1", 4, move=4)] == [11, 11, 3, 11]


@pytest.mark.parametrize(
    ("order", "end"),
    [
        ("move 7 west", (17, 27)),
        ("move two squares south", (24, 15)),
        ("head east", (47, 27)),
        ("head north", (24, 47)),
        ("move 13 north", (24, 37.5)),
        ("move 6 west then 6 south", (18, 21)),
    ],
)
def test_a_direction_ends_at_its_distance_or_short_of_an_edge_or_a_wall(order, end):
    table = Table(guard=0, L1=section(24, 27))
    assert (places(table, f"L1 {order}", 3, move=6)[-1], table["L1"].task) == (end, HOLD)


@pytest.mark.parametrize(
    ("order", "near", "far"),
    [("close to 12 of A", 12, 12), ("keep 12 from A", 12, 6), ("keep at least 12 from A", 4, 4)],
)
def test_a_range_is_kept_as_the_enemy_moves(order, near, far):
    """The band is at 24 inches up the table, and is then put at 18."""
    table = Table(L1=section(6, 4), A=group(6, 24))
    assert places(table, f"L1 {order}, hold fire", 1, move=6) == [(6, near)]
    table.edit("move A to 6,18")
    assert places(table, (), 1, move=6) == [(6, far)]


def test_with_its_enemy_gone_a_section_takes_up_its_march():
    table = Table(L1=section(6, 4, march=Task(Activity.ADVANCE)), A=group(6, 24)).play("L1 close with A")
    assert table.edit("remove A")["L1"].task.verb is Activity.ADVANCE


@pytest.mark.parametrize(("order", "end"), [("follow L1", (6, 9)), ("stay 6 east of L1", (12, 12))])
def test_a_follower_keeps_with_its_leader_and_holds_when_he_is_gone(order, end):
    table = Table(L1=section(6, 6), L2=section(6, 3))
    assert places(table, f"L1 move 6 north; L2 {order}", 1, "L2", cards="Entennille Pigéon", move=6) == [end]
    assert table.edit("remove L1")["L2"].task == HOLD


def test_the_next_task_begins_when_one_is_done():
    table = Table(L1=section(3, 3), A=group(15, 9)).play("L1 sneak to A2 then assault A", move=6)
    assert (table["L1"].at, table["L1"].task) == ((3, 9), Task(Activity.ASSAULT, "A"))
    assert table.play(move=6).dice("melee", "L1")


def test_a_section_that_holds_its_fire_shoots_only_at_a_target_that_it_is_given():
    table = Table(L1=section(24, 8), A=mob(24, 30, men=4))
    assert table.play("L1 hold fire", cards="Entennille A").dice("fire", "L1") == 0
    assert table.play("L1 fire at A").dice("fire", "L1") == 10
    assert table.play("L1 hold fire").dice("fire", "L1") == 0
    assert table.play("L1 fire auto").dice("fire", "L1") == 10


def test_standing_orders_are_stored_and_are_shown_on_the_sheet_and_the_map():
    table = Table(L1=section(3, 3)).play("L1 sneak to C3 via A3 then patrol D3, D4; L1 hold fire")
    viewpoint = Match.load(Match(table.match.scenario, table.match.dice, table.state).save()).viewpoint("french")
    (orders,) = (line for line in viewpoint.sheet("L1") if line.startswith("Orders"))
    assert "sneak to C3 by way of A3, 23″ to go, then patrol D3 and D4" in orders
    assert orders.endswith("hold fire")
    assert [line.points for line in viewpoint.scene().lines if line.stroke is Stroke.FORECAST] == [
        ((3, 4), (3, 15), (15, 15))
    ]


@pytest.mark.parametrize(
    "order",
    [
        "move to C3 via A2, A3 then advance",
        "close with A then assault B via F2",
        "keep 33 from the compound",
        "keep away from A",
        "follow L2",
        "follow L2 at 6",
        "follow L2 at 6 west",
        "patrol B2, C2",
        "rally then tend W1 then hold",
        "fire at A",
    ],
)
def test_what_a_section_is_said_to_be_doing_can_be_typed_back(order):
    table = busy()
    (entry,) = table.draft(f"L1 {order}").entries
    assert table.draft(entry.line).entries == [entry]
    said = re.sub(r", \d+″ to go|, with \d+ dice.*| in the open:.*", "", entry.effect.partition(" · ")[0])
    (again,) = table.draft(said).entries
    assert again.effect == entry.effect


@pytest.mark.parametrize(
    ("orders", "warning"),
    [
        ("L1 follow L2; L2 follow L1", "nobody leads"),
        ("L1 hold fire", "with mob A in sight"),
        ("L1 take cover", "`L1 move to cover` goes there now"),
        ("L2 assault A", "6 dice against the 9"),
        ("L2 sneak", "no longer hides it"),
    ],
)
def test_an_order_that_is_legal_but_unwise_is_warned_of(orders, warning):
    table = Table([(9, 9)], L1=section(24, 8), L2=section(16, 8, men=3, shot_at=True), A=mob(24, 30))
    assert any(warning in each for each in table.draft(orders).warnings)
    assert table.draft("all advance").warnings == []
