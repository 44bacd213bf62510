"""Hull damage, threshold checks and repairs."""

import pytest

from engine.games.full_thrust.model.units import Fate
from tests.engine.games.full_thrust.builder import firing, missile, plotting, raid, ship


def hit(name, before, damage, threshold, **condition):
    """Two missiles' dice are scripted to add up to the damage, which is 4 to 24."""
    incoming = missile(24, 27)
    faces = [damage // 4 + (die < damage % 4) for die in range(4)]
    table = firing(GS=ship(1, 71), M1=incoming, M2=incoming, **{name: ship(24, 30, damage=before, **condition)})
    return table.play(dice={"M1 warhead": faces[:2], "M2 warhead": faces[2:], "threshold": threshold})


@pytest.mark.parametrize(
    ("name", "before", "damage", "needs"),
    [
        ("NY", 0, 4, 6),
        ("LA", 0, 4, 6),
        ("LA", 4, 4, 5),
        ("LA", 0, 8, 4),
        ("XI", 3, 4, 6),
        ("XI", 10, 4, 5),
        ("XI", 17, 4, 4),
        ("XI", 0, 14, 4),
        ("XI", 7, 14, 3),
        ("XI", 0, 21, 2),
        ("T1", 14, 4, 4),
    ],
)
def test_one_check_is_made_at_the_deepest_row_and_is_worse_for_each_extra_row(name, before, damage, needs):
    table = hit(name, before, damage, [needs - 1, needs])
    assert table[name].lost == ["FC1"]
    assert len(table.rolls(name, "threshold")) == 1


@pytest.mark.parametrize(("before", "damage"), [(0, 6), (7, 6), (21, 7)])
def test_there_is_no_check_until_a_row_is_completed(before, damage):
    table = hit("XI", before, damage, 6)
    assert (table["XI"].damage, table["XI"].lost) == (before + damage, [])


def test_a_ship_with_no_hull_left_is_gone_without_a_check():
    table = hit("NY", 0, 7, 6)
    assert (table["NY"].fate, table.rolls("NY", "threshold")) == (Fate.DESTROYED, [])


def test_every_working_system_is_checked_but_not_what_is_lost_or_fired():
    table = firing(EF=ship(24, 30, damage=4, lost=["A1"], spent=["MISSILE1"]), F1=ship(24, 25))
    table.play("EF fire SUB1 at F1, hold SUB2", dice={"F1 C1": 6, "threshold": 6})
    expected = "A1 DRIVE FC1 FC2 FC3 SCREEN1 SCREEN2 A2 A3 B1 B2 SUB2 MISSILE2 PDAF1 PDAF2 PDAF3 ECM SENSORS"
    assert sorted(table["EF"].lost) == sorted([*expected.split(), "DCP1", "DCP2", "DCP3"])


@pytest.mark.parametrize(("losses", "thrust"), [(0, 2), (1, 0), (2, 0)])
def test_the_drive_is_halved_then_stopped(losses, thrust):
    damaged = hit("LA", 0, 4, [6], lost=["DRIVE"] * losses)["LA"]
    assert (damaged.thrust, damaged.lost.count("DRIVE")) == (thrust, min(2, losses + 1))


def mend(order, dice, **condition):
    return plotting(GS=ship(24, 5, **condition), T1=ship(24, 70)).finish_turn(order, dice=dice)["GS"]


def test_each_party_restores_its_own_job_on_a_6():
    assert mend("GS repair B1, A2, FC1", {"DCP1": 5, "DCP2": 6}, lost=["FC1", "A2", "B1"]).lost == ["FC1", "B1"]


def test_parties_that_share_a_job_do_not_move_on_to_another():
    assert mend("GS repair A1", {"GS": 6}, lost=["DRIVE", "A1"]).lost == ["DRIVE"]


@pytest.mark.parametrize(("dice", "thrust"), [({"DCP3": 6}, 3), ({"DCP1": 6, "DCP3": 6}, 6), ({"GS": 6}, 6)])
def test_each_6_undoes_one_drive_loss(dice, thrust):
    assert mend("GS repair drive", dice, lost=["DRIVE", "DRIVE"]).thrust == thrust


def test_hull_parties_needle_hits_and_fired_ordnance_are_past_repair():
    condition = {"damage": 9, "lost": ["DCP1", "A1"], "ruined": ["A1"], "spent": ["SUB1", "MISSILE1"]}
    assert "nothing that can be repaired" in raid(GS=condition).refusal("GS repair A1")
    after = mend(None, {"GS": 6}, **condition)
    assert {field: getattr(after, field) for field in condition} == condition


def test_every_job_named_gets_a_party():
    table = raid(GS={"lost": ["SCREEN1", "SCREEN2", "DRIVE", "DCP3"]})
    assert table.lines("Spee repair screens and drive") == ["GS repair SCREEN1 DRIVE"]
