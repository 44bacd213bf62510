from copy import deepcopy

import pytest
from msgspec.structs import replace

from engine import Match, ScenarioError, load_scenario
from engine.core.simulation import PLAYERS, play
from engine.games.brigade import RULES
from engine.games.brigade.state import Task
from tests.engine.games.brigade.builder import ATTACK, company, field, regiment
from tests.playing import played, positions, wins_over_random

RED = "armies.soviet.battalions.0"


def changed(path, value):
    setup = table = deepcopy(ATTACK.setup)
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
    for step in steps:
        table = table[step]
    table[last] = value
    return replace(ATTACK, setup=setup)


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("width", 500, "setup.width"),
        ("armies", {}, "two sides"),
        ("platoons.0.range", [50, 20], "range"),
        ("platoons.1.name", "M1", "used twice"),
        ("terrain.0.at", [float("nan"), 1], "terrain"),
        ("objectives.0.at", [130, 10], "on the table"),
        ("objectives.0.owner", "nato", "its owner"),
        ("objectives.0.name", "C4", "means something"),
        ("objectives.0.name", "St. Vith", "cannot be typed"),
        ("armies.us.zone.top", 300, "must be on the table"),
        (f"{RED}.name", "Fire Brigade", "means something"),
        (f"{RED}.name", "Tank", "means something"),
        (f"{RED}.id", "RA1", "used twice"),
        (f"{RED}.id", "TF", "used twice"),
        (f"{RED}.companies.0.id", "C4", "id"),
        (f"{RED}.companies.0.id", "GO", "means something"),
        (f"{RED}.companies.0.id", "RB", "used twice"),
        (f"{RED}.companies.0.stands", ["T-72"], "no platoon called"),
        (f"{RED}.companies.0.riders", "Soviet infantry", "carriers to ride in"),
        (f"{RED}.companies.0.posts", [[5, 5]], "inside its side's zone"),
        (f"{RED}.companies.0.posts", [], "needs `posts`"),
    ],
)
def test_a_bad_scenario_is_refused(path, value, message):
    with pytest.raises(ScenarioError, match=message):
        RULES.check(changed(path, value))


def test_an_unknown_dice_system_is_refused():
    with pytest.raises(ScenarioError, match="dice"):
        load_scenario("hill-defence", {"dice": "d20"})


def test_brigade_attack_has_sixty_stands_and_takes_no_more_than_fifteen_waits():
    match = played(ATTACK, 1)
    assert sum(len(force.stands) for force in match.state.forces.values()) >= 60
    assert match.waits <= ATTACK.turn_limit <= 15


def test_quiet_turns_run_on_until_a_side_has_news():
    table = field(AL=company("M1", 50, 5), TK=company("Soviet infantry", 50, 68)).play("run on", "TK move 50,5; run on")
    assert 2 < table.match.turn <= 5
    while not table.spotted("us"):
        table.play("run on", "run on")
    assert table.match.turn == 5


@pytest.mark.parametrize("side", ["us", "soviet"])
def test_the_computer_beats_the_random_player(side):
    assert wins_over_random(ATTACK, side, range(10)) >= 0.8


def test_the_computer_scouts_attacks_and_calls_fires_only_on_what_it_has_spotted():
    match, tasks = Match.start(ATTACK, 3), set()
    for _ in play(match, [PLAYERS["computer"]] * 2):
        for side in match.waiting_on:
            viewpoint = match.viewpoint(side)
            match.replace(side, viewpoint.advice())
            for call in match.viewpoint(side).plan.calls.values():
                assert call.square is None
                assert call.unit in ("", *(contact.id for contact in viewpoint.view.spotted))
                tasks.add(call.task)
    assert Task.AIR in tasks
    assert {"PA move", "RA move"} <= {line[:7] for line in Match.start(ATTACK, 3).advice("soviet")}


@pytest.mark.parametrize("name", ["hill-defence", "brigade-attack"])
def test_the_map_is_cropped_to_the_action(name):
    matches = list(positions(load_scenario(name), 1, "computer"))
    for viewer in (None, "us", "soviet"):
        scenes = [match.scene(viewer) for match in matches]
        assert any(scene.focus != scene.table for scene in scenes)
        for match, scene in zip(matches, scenes, strict=True):
            hqs = match.viewpoint(viewer).view.force.hqs
            assert all(scene.focus.holds(each.at) for each in scene.counters if each.label not in ("", *hqs))


def test_a_crowded_map_stacks_a_companys_unharmed_stands_until_it_is_zoomed():
    viewpoint = regiment().set("RA1", damage=1).match.viewpoint("soviet")
    stacked, zoomed = (
        {each.label + each.status for each in viewpoint.scene(zoom=zoom).counters} for zoom in (None, "RA")
    )
    assert {"RA1", "RA×2", "RB+×3", "PA1"} <= stacked
    assert {"RA1", "RA2", "RA3", "RB1+"} <= zoomed


def test_hill_defence_has_only_the_support_that_the_source_gives():
    forces = Match.start(load_scenario("hill-defence"), 1).state.forces
    support = {side: (hq.fires, hq.mortars) for side, force in forces.items() for hq in force.hqs.values()}
    assert support == {"us": (0, 1), "soviet": (0, 0)}
