import pytest

from engine.games.brigade.model.pieces import Works
from engine.games.brigade.rules.modifiers import attack_value, bar_to_fire, defence_value, is_on_flank
from engine.geometry.table import advance
from tests.engine.games.brigade.builder import ATTACK, NOTHING, ONE_HIT, TWO_HITS, company, far_off, field, land

SOURCE = {
    "M1": (6, [3, 3], [30, 20], 3, 5, "Stab TI Large"),
    "M1A1": (6, [4, 2], [35, 10], 3, 5, "Stab TI Large"),
    "M2": (5, [2, 3], [35, 25], 1, 3, "Stab TI Large"),
    "M3": (5, [3, 2], [35, 25], 2, 4, "Stab TI Large"),
    "M60A2": (4, [3, 4], [35, 20], 3, 3, "ATGM TI Large"),
    "US infantry": (2, [1, 3], [10, 15], 1, 3, "NVG Large"),
    "T-64": (5, [3, 3], [30, 20], 2, 3, "Stab ATGM"),
    "BMP-2": (5, [2, 3], [30, 25], 1, 3, "ATGM"),
    "BMP-1": (4, [1, 2], [20, 20], 1, 2, "ATGM"),
    "Soviet infantry": (2, [1, 3], [15, 15], 1, 3, ""),
    "CRP": (5, [2, 3], [30, 20], 3, 3, "ATGM TI"),
}
SILENT = {"us": "AL hold fire", "soviet": "TK hold fire"}


def duel(us, soviet, distance):
    table = field(AL=company(us, 50, 20), TK=company(soviet, 50, 20 + distance))
    return table["AL1"], table["TK1"]


def test_the_platoons_have_the_figures_of_the_source():
    columns = ("speed", "attack", "range", "defence", "initiative")
    rows = {row["name"]: (*map(row.get, columns), " ".join(row.get("traits", ()))) for row in ATTACK.setup["platoons"]}
    assert rows == SOURCE


@pytest.mark.parametrize(
    ("firer", "target", "distance", "moved", "value"),
    [
        ("M1A1", "T-64", 6, False, 5),
        ("M1A1", "Soviet infantry", 6, False, 3),
        ("M1", "T-64", 5, False, 6),
        ("M1", "T-64", 20, False, 4),
        ("M1", "T-64", 20.1, False, 3),
        ("M1", "T-64", 10, True, 4),
        ("M60A2", "T-64", 35, False, 4),
        ("M60A2", "Soviet infantry", 10, True, 4),
    ],
)
def test_attack_modifiers(firer, target, distance, moved, value):
    assert attack_value(*duel(firer, target, distance), moved=moved).total == value


@pytest.mark.parametrize(("damage", "attack", "defence"), [(0, 4, 4), (1, 3, 3), (2, 1, 1)])
def test_damage_lowers_both_values_and_a_degraded_stand_is_not_large(damage, attack, defence):
    m1, t64 = duel("M1", "T-64", 10)
    m1.damage = damage
    assert (attack_value(m1, t64, moved=False).total, defence_value(m1).total) == (attack, defence)


@pytest.mark.parametrize(
    ("works", "cover", "value"), [("none", False, 2), ("none", True, 3), ("hasty", True, 3), ("deliberate", True, 4)]
)
def test_cover_and_prepared_positions_do_not_add_together(works, cover, value):
    _, t64 = duel("M1", "T-64", 10)
    t64.works, t64.in_cover = Works(works), cover
    assert defence_value(t64).total == value


def test_the_front_is_120_degrees():
    m1, _ = duel("M1", "T-64", 10)
    assert [is_on_flank(m1, advance(m1.at, angle, 9)) for angle in (60, 61, 180, 299, 300)] == [0, 1, 1, 1, 0]


@pytest.mark.parametrize(
    ("firer", "target", "distance", "moved", "may"),
    [
        ("BMP-2", "M1", 30, False, True),
        ("BMP-2", "M1", 30.1, False, False),
        ("BMP-2", "M1", 10, True, False),
        ("BMP-2", "US infantry", 10, True, True),
        ("T-64", "M1", 10, True, True),
    ],
)
def test_range_and_missiles_after_moving(firer, target, distance, moved, may):
    assert (not bar_to_fire(*reversed(duel(target, firer, distance)), moved=moved)) is may


def test_a_stand_needs_its_own_line_of_sight():
    table = field(land("hill", 50, 32), AL=company("M1", 50, 20), SC=company("M3", 70, 45), TK=company("T-64", 50, 45))
    assert table.spotted("us")
    assert not table.play("SC hold fire", "TK hold fire").rolls("attack")


def test_an_ambush_waits_for_its_range_and_the_order_stands():
    table = field(AL=company("M1", 50, 20), TK=company("T-64", 50, 44))
    assert not table.play("AL fire within 15", "TK move 50,1 press on; TK hold fire").rolls("attack")
    assert table.play().dice("attack") == [4]


def test_a_kind_of_target_can_be_preferred():
    def shot_at(order):
        table = field(AL=company("M1", 50, 20), TK=company("T-64", 45, 32), IN=company("Soviet infantry", 55, 32))
        return table.play(order, "all hold fire").view(None).common.shots[0].end

    assert (shot_at("AL target tanks"), shot_at("AL target infantry")) == ((45, 32), (55, 32))


def test_mortars_help_three_stands_of_a_company_and_no_more_than_their_value():
    table = field(
        options={"dice": "d10"},
        red={"mortars": 4},
        AL=company("US infantry", 50, 20),
        TK=company("T-64", 42, 30, 4, mortars="support"),
        RB=company("T-64", 58, 30, 2, mortars="support"),
    ).play("AL hold fire")
    assert [roll.modifier for roll in table.rolls("attack")] == [2, 2, 2, 1, 2, 1]


def shelling(dice="pool", traits=(), **us):
    return field(
        options={"dice": dice},
        red={"fires": 3, "traits": list(traits)},
        AL=company("M2", 55, 25, 2, deliberate=True),
        BR=company("M2", 62, 25),
        TK=far_off(),
        **us,
    )


@pytest.mark.parametrize(("traits", "dice"), [((), 3), (["priority of fires"], 4)])
def test_each_fires_hit_is_a_die_on_every_stand_in_the_square(traits, dice):
    table = shelling(traits=traits).play(soviet="HQ shell F3", fires=[TWO_HITS, ONE_HIT, NOTHING, NOTHING])
    assert (table.dice("fires"), table.dice("attack"), table.dice("defence")) == ([dice], [3, 3], [4, 4])


def test_under_the_d10_the_hits_are_the_attack_value():
    table = shelling("d10").play(soviet="HQ shell F3", fires=[TWO_HITS, ONE_HIT, NOTHING], attack=[6, 5])
    assert [roll.modifier for roll in table.rolls("attack")] == [-1, -1]
    assert (table["AL1"].damage, table["AL2"].damage) == (1, 0)


def test_artillery_hits_friends_too_and_the_side_is_warned():
    table = shelling()
    assert "may hit your own TK1" in table.match.viewpoint("soviet").replaced(["HQ shell L10"]).warnings[0]
    assert table.play(soviet="HQ shell L10", fires=[TWO_HITS] * 3, attack=[TWO_HITS] * 6)["TK1"].is_dispersed


def test_air_defence_hits_come_off_first_and_aircraft_ignore_positions():
    table = shelling(blue={"air_defence": 1}, brigade={"air_defence": 2})
    table.play(soviet="HQ air F3", fires=[TWO_HITS] * 3, air_defence=[ONE_HIT, ONE_HIT])
    assert (table.dice("air defence"), table.dice("attack"), table.dice("defence")) == ([2], [4, 4], [2, 2])


def test_artillery_can_be_spent_as_smoke():
    table = field(blue={"fires": 2}, AL=company("M1", 50, 20), TK=company("T-64", 50, 38))
    assert table.play("TF smoke AL; AL hold fire", fires=[ONE_HIT, NOTHING]).dice("defence") == [5]
    assert table.play(fires=[NOTHING, NOTHING]).dice("defence") == [4]


def test_observers_fire_only_on_contacts_in_sight_and_never_beside_friends():
    def calls(x, y):
        table = field(red={"fires": 3}, AL=company("M1", 52, 22), TK=company("T-64", x, y))
        return table.play(**SILENT).dice("fires")

    assert (calls(52, 55), calls(52, 70), calls(57, 27)) == ([3], [], [])


def test_a_battalion_without_its_hq_has_one_cohesion_die_and_no_fires_or_mortars():
    red = {"fires": 3, "mortars": 4, "posts": [[50, 90]]}
    table = field(red=red, AL=company("M1", 50, 20), TK=company("T-64", 50, 38, mortars="smoke"))
    table.set("HQ", damage=3).set("TK1", damage=1).play(soviet="TK hold fire")
    assert (table.dice("fires"), table.dice("defence"), table.dice("cohesion")) == ([], [1], [1])


def test_the_log_gives_the_state_that_a_damaged_stand_ends_in():
    table = field(options={"dice": "d10"}, AL=company("M1", 50, 20), TK=company("T-64", 50, 35)).set("TK1", damage=2)
    assert "total 5, dispersed" in table.play(attack=[1]).log(None)
