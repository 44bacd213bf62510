import pytest

from tests.engine.changing import with_setup
from tests.engine.games.brigade.builder import ATTACK, Table, regiment


@pytest.mark.parametrize(
    "typed",
    [
        "HQ2 priority of fires",
        "Gold has priority of fire",
        "give Gold priority of fires",
        "shift priority of fire to Gold",
        "priority of fires to HQ2",
        "HQ1 priority of fires; HQ2 priority of fires",
    ],
)
def test_the_order_is_read(typed):
    assert regiment().lines(typed) == ["HQ2 priority of fires"]


def test_the_extra_die_moves_at_once_and_stays():
    table = Table(ATTACK).play("all shell off", "HQ1, HQ2 shell A1; RGT shell off; Gold priority of fires")
    assert table.dice("fires") == [3, 4]
    assert table.play().dice("fires") == [3, 4]


def test_a_side_with_two_keeps_two():
    table = Table(with_setup(ATTACK, {"armies.soviet.brigade.traits": ["priority of fires"]}))
    table.set("HQ1", damage=3).play("", "HQ2 priority of fires")
    assert [table.hq(unit).has_priority for unit in ("RGT", "HQ1", "HQ2")] == [True, False, True]


@pytest.mark.parametrize(
    ("side", "units", "why"),
    [
        ("us", "TF", "no priority of fires"),
        ("soviet", "HQ3", "has no Fires"),
        ("soviet", "RGT", "goes to a battalion"),
        ("soviet", "GA", "`HQ2 priority of fires`"),
        ("soviet", "HQ1, HQ2", "Only 1 battalion"),
    ],
)
def test_a_refusal_says_why(side, units, why):
    assert why in Table(ATTACK).refusal(f"{units} priority of fires", side)


def test_the_panel_offers_it_to_the_battalion_that_could_take_it():
    seen = Table(ATTACK).match.viewpoint("soviet")
    offered = (each.line for hq in seen.view.force.hqs for each in seen.rules.shortlist(seen.view, seen.plan, hq))
    assert [line for line in offered if "priority" in line] == ["HQ2 priority of fires"]
