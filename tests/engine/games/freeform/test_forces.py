"""Counters that carry over from one battle to the next."""

import pytest

from engine import File, Match, ScenarioError, load_scenario, with_files
from engine.core.forces.force_files import read_force, write_force
from engine.core.forces.members import Force
from engine.core.forces.results import survivors
from engine.games.freeform import RULES
from tests.engine.games.freeform.builder import BLANK, counter, game, place, prepared, seen

FIRST = (
    "add Blue Hussars at C4 id HU sight 2 speed 4 strength 5 notes: blown horses gm notes: will desert",
    "add Blue Guns at D4 strength 2",
    "add Blue Scouts at E4",
    "add Red Foot at P12 strength 3",
    "number Hussars fodder 6 change -1 alert 2",
    "number Hussars plague 3 for gm",
)


def saved(match, side="blue"):
    return File("force.toml", write_force(Force(game="freeform", units=tuple(survivors(match, side)))))


def after(*edits):
    (match := game(*FIRST)).edit(edits)
    return match


def test_a_counter_keeps_its_strength_damage_numbers_and_notes():
    match = after("damage Hussars 2", "reveal Hussars")
    file = saved(match)
    assert read_force(file).units == tuple(survivors(match, "blue"))
    sequel = Match.start(with_files(BLANK, "blue", [file])[0], 2)
    old, new = counter(match, "Hussars"), counter(sequel, "Hussars")
    kept = ("id", "symbol", "at", "sight", "speed", "strength", "damage", "notes", "gm_notes", "numbers")
    assert [getattr(new, name) for name in kept] == [getattr(old, name) for name in kept]
    assert (new.damage, seen(sequel, None), seen(sequel, "red")) == (2, {}, {})


def test_the_destroyed_and_the_removed_are_lost_and_those_gained_survive():
    match = after("damage Guns 2", "remove Scouts", "add Blue Militia at A1")
    left = {each.name: each.lost for each in survivors(match, "blue")}
    assert left == {"Hussars": False, "Guns": True, "Scouts": True, "Militia": False}


def test_players_get_neither_the_gms_notes_nor_the_gms_numbers():
    known = RULES.forces.for_players(survivors(game(*FIRST), "blue")[0]).data
    assert (known["notes"], "gm_notes" in known) == ("blown horses", False)
    assert known["numbers"] == [{"name": "fodder", "value": 6, "change": -1}]


def test_counters_stand_in_for_their_namesakes_and_then_take_the_other_listed_places():
    scenario = prepared("add Blue Anyone at A9", "add Blue Guns at B9", "add Red Foot at P1 id HU")
    sequel = Match.start(with_files(scenario, "blue", [saved(game(*FIRST))])[0], 2)
    assert [place(sequel, each) for each in ("Hussars", "Guns", "Scouts")] == ["A9", "B9", "A9"]
    assert (counter(sequel, "HU").label, len(sequel.state.counters)) == ("Foot", 4)


@pytest.mark.parametrize("grid", ["hex 20x15", "none"])
def test_on_another_map_the_sides_gather_at_opposite_edges(grid):
    match, scenario = game(*FIRST), prepared(f"grid {grid}")
    for side in match.sides:
        scenario, _ = with_files(scenario, side, [saved(match, side)])
    assert list(seen(Match.start(scenario, 2), "red")) == ["Foot"]


def test_the_gm_can_edit_brought_counters_in_the_lobby():
    scenario = prepared("move Hussars to H8", scenario=with_files(BLANK, "blue", [saved(after("damage Hussars 1"))])[0])
    sequel = Match.start(scenario, 2)
    assert (place(sequel, "Hussars"), counter(sequel, "Hussars").damage, len(sequel.state.counters)) == ("H8", 1, 3)


def test_an_army_fights_on_after_a_commander_is_replaced():
    match = Match.start(scenario := load_scenario("two-armies"), 1)
    match.edit(["kill Lenz", "replace Lenz with Girard"])
    for side in ("varga", "lenz"):
        scenario, _ = with_files(scenario, side, [saved(match, side)])
    sequel = Match.start(scenario, 2).state
    assert [sequel.commander_of(side).label for side in ("varga", "lenz")] == ["Varga", "Girard"]


@pytest.mark.parametrize(
    ("data", "reason"),
    [("strength = 2, damage = 3", "Damage runs"), ("sight = -1", "from 0"), ('symbol = "dragon"', "symbol")],
)
def test_a_faulty_counter_is_refused_by_name(data, reason):
    text = f'game = "freeform"\n[[units]]\nname = "Guard"\ndata = {{ {data} }}'
    with pytest.raises(ScenarioError, match=f"Guard: .*{reason}"):
        read_force(File("force.toml", text.encode()))
