from random import Random

import pytest

from engine.games.full_thrust.model.movement import Move, travel
from engine.games.full_thrust.model.navigation import Lookout
from engine.games.full_thrust.model.plan import Helm
from engine.games.full_thrust.model.units import Fate
from tests.engine.games.full_thrust.builder import plotting, raid, ship

FAR = ship(1, 71)


@pytest.mark.parametrize(
    ("start", "order", "end", "course", "velocity"),
    [
        (ship(24, 66, 6, 6), "+2", (24, 58), 6, 8),
        (ship(24, 66, 6, 6), "S1+1", (22.25, 59.469), 7, 7),
        (ship(12, 6, 1, 10), "P2+3", (8.75, 18.129), 11, 13),
        (ship(20, 20, 11, 14), "S3-2", (25.196, 29), 2, 12),
        (ship(30, 10, 2, 9), "P4+3", (24.804, 19), 10, 12),
        (ship(10, 10, 4, 0), "S2", (10, 10), 6, 0),
    ],
)
def test_worked_examples(start, order, end, course, velocity):
    moved = plotting(BA=start, T1=FAR).play(f"BA {order}")["BA"]
    assert moved.at == pytest.approx(end, abs=5e-4)
    assert (moved.course, moved.velocity) == (course, velocity)


@pytest.mark.parametrize(("course", "end"), [(12, (24, 36)), (3, (30, 30)), (6, (24, 24)), (9, (18, 30))])
def test_with_no_order_a_ship_keeps_its_course_and_speed(course, end):
    moved = plotting(GS=ship(24, 30, course, 6), T1=FAR).play()["GS"]
    assert moved.at == pytest.approx(end)
    assert (moved.course, moved.velocity) == (course, 6)


@pytest.mark.parametrize(("name", "thrust", "turn"), [("T1", 2, 1), ("XI", 4, 2), ("LA", 5, 3), ("BA", 7, 4)])
def test_a_ship_turns_by_half_its_thrust_rounded_up_and_pays_for_it(name, thrust, turn):
    table = raid()
    side, spare = table[name].side, thrust - turn
    assert table.lines(f"{name} P{turn}-{spare}", side) == [f"{name} P{turn}-{spare}"]
    assert f"can turn {turn} point" in table.refusal(f"{name} S{turn + 1}", side)
    assert f"needs {thrust + 1}" in table.refusal(f"{name} P{turn}+{spare + 1}", side)


def test_a_ship_may_stop_but_not_reverse():
    table = plotting(GS=ship(24, 30, 12, 3), T1=FAR)
    assert "cannot go backwards" in table.refusal("GS -4")
    assert table.play("GS -3")["GS"].at == (24, 30)


def test_a_stationary_ship_pivots_under_the_same_limit():
    assert "can turn 3 points at most" in plotting(GS=ship(24, 30), T1=FAR).refusal("GS S4")


def test_ships_do_not_collide():
    table = plotting(GS=ship(24, 30, 12, 5), T1=ship(24, 40, 6, 5)).finish_turn()
    assert table["GS"].at == pytest.approx(table["T1"].at)
    assert table["GS"].damage == table["T1"].damage == 0


def test_one_drive_loss_halves_thrust_rounding_down():
    table = raid(BA={"lost": ["DRIVE"]})
    assert table.lines("BA P2+1") == ["BA P2+1"]
    assert "has thrust 3 with its drive damaged" in table.refusal("BA +4")


def test_with_two_drive_losses_a_ship_coasts():
    table = plotting(BA=ship(24, 30, 12, 5, lost=["DRIVE", "DRIVE"]), T1=FAR)
    assert "has thrust 0" in table.refusal("BA -1")
    assert table.play()["BA"].at == pytest.approx((24, 35))


def helm_log(table, name, turns):
    return [(table.finish_turn()[name].course, table[name].velocity) for _ in range(turns)]


def test_a_standing_order_turns_first_then_changes_speed_until_it_is_done():
    table = plotting(GS=ship(47, 71), T1=ship(24, 40, 6, 2)).finish_turn(geescp="Ngu course 4 speed 7")
    assert (table["T1"].course, table["T1"].velocity) == (5, 3)
    assert helm_log(table, "T1", 4) == [(4, 4), (4, 6), (4, 7), (4, 7)]


@pytest.mark.parametrize(("order", "after"), [("steady", (6, 4)), ("P1", (5, 4)), ("course 7", (7, 4))])
def test_any_new_movement_order_ends_a_standing_one(order, after):
    table = plotting(GS=ship(1, 1), T1=ship(24, 70, 6, 2)).finish_turn(geescp="Ngu speed 12")
    assert helm_log(table.finish_turn(geescp=f"Ngu {order}"), "T1", 1) == [after]


def test_a_ship_about_to_leave_is_warned_with_an_order_that_saves_it():
    table = plotting(GS=ship(40, 30, 3, 10), T1=FAR)
    (warning,) = table.draft("").warnings
    assert warning.startswith("EUS Graff Spee will leave the table this turn")
    assert table.draft(warning.split("`")[1]).warnings == []


def test_the_warning_comes_on_the_last_turn_that_can_save_the_ship():
    table = plotting(GS=ship(1, 1), T1=ship(24, 20, 12, 14))
    assert table.draft("T1 -2", "geescp").warnings == []
    assert "will be bound to leave" in table.draft("T1 +2", "geescp").warnings[0]


def test_a_ship_past_saving_is_said_to_be():
    (warning,) = plotting(GS=ship(1, 1), T1=ship(24, 60, 12, 18)).draft("", "geescp").warnings
    assert warning.endswith("whatever you order: Ngu.")


def test_there_is_no_warning_for_the_exit_edge_or_for_after_the_last_turn():
    assert plotting(GS=ship(1, 1), T1=ship(24, 20, 6, 18)).draft("", "geescp").warnings == []
    assert plotting(turn=30, GS=ship(1, 1), T1=ship(24, 50, 12, 18)).draft("", "geescp").warnings == []


def can_be_saved(board, piece, move, seen):
    """Tries every legal order on every turn, until the ship has stopped or escaped."""
    if move.fate or not move.velocity:
        return move.fate is not Fate.LOST
    position = (round(move.end[0], 5), round(move.end[1], 5), move.course, move.velocity)
    if position in seen:
        return False
    seen.add(position)
    helms = (
        Helm(turn, change)
        for change in range(-piece.thrust, piece.thrust + 1)
        for turn in range(-4, 5)
        if abs(turn) + abs(change) <= piece.thrust
        and 2 * abs(turn) <= piece.thrust + 1
        and 0 <= move.velocity + change <= board.speed_limit(piece)
    )
    moves = (travel(board.battle, piece.side, move.end, move.course, move.velocity, helm) for helm in helms)
    return any(can_be_saved(board, piece, each, seen) for each in moves)


@pytest.mark.parametrize("lost", [[], ["DRIVE"]])
@pytest.mark.parametrize("name", ["T1", "XI", "LA", "GS", "BA"])
def test_the_look_ahead_agrees_with_a_search_of_every_order(name, lost):
    table, random, verdicts = raid(**{name: {"lost": lost}}), Random(name), set()
    board, piece = table.match.state, table[name]
    for _ in range(120):
        at = random.uniform(0, 48), random.uniform(0, 72)
        move = Move((at,), random.randint(1, 12), random.randint(0, board.speed_limit(piece)), None)
        doomed = Lookout(table.match.viewpoint(None).view, piece).is_doomed(move)
        assert doomed != can_be_saved(board, piece, move, set()), move
        verdicts.add(doomed)
    assert verdicts == {True, False}
