import re

import pytest
from msgspec.structs import replace

from engine import Match, ScenarioError, load_scenario
from engine.core.simulation import PLAYERS, play
from engine.games.brigade import RULES
from engine.games.brigade.model.force import Task
from tests.engine.changing import with_setup
from tests.engine.games.brigade.builder import ATTACK, company, field, land
from tests.playing import played, wins_over_random

RED = "armies.soviet.battalions.0"


def changed(path, value):
    return with_setup(ATTACK, {path: value})


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("width", 500, "setup.width"),
        ("armies", {}, "`setup.armies.us` is missing"),
        ("platoons.0.range", [50, 20], "range"),
        ("platoons.1.name", "M1", "used twice"),
        ("terrain.0.at", [float("nan"), 1], "terrain"),
        ("objectives.0.at", [130, 10], "on the table"),
        ("objectives.0.owner", "sovjet", r"setup.objectives\[0\].owner.*Did you mean `soviet`"),
        ("terrain", [land("hill", 50, 50)] * 21, "21 pieces of terrain reach into E5, and the limit is 20"),
        ("terrain.0.name", "Aldorf", "used twice"),
        ("objectives.0.name", "C 5", "something else"),
        ("objectives.0.name", "RIDGE", "used twice"),
        ("victory.winning_margin", 0, "winning_margin"),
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
        (f"{RED}.companies.0.stands", ["T-46"], r"battalions\[0\].companies\[0\].stands\[0\].*Did you mean `T-64`"),
        (f"{RED}.companies.0.name", "RB 1", "used twice"),
        (f"{RED}.companies.0.name", "X 1", "a contact"),
        (f"{RED}.companies.0.riders", "Soviet infantry", "carriers to ride in"),
        (f"{RED}.companies.0.posts", [[5, 5]], "inside its side's zone"),
        (f"{RED}.companies.0.posts", [], "needs `posts`"),
    ],
)
def test_a_bad_scenario_is_refused(path, value, message):
    with pytest.raises(ScenarioError, match=message):
        RULES.check(changed(path, value))


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("objectives.0.owner", "US"),
        ("objectives.0.owner", "us army"),
        ("armies", {side.upper(): army for side, army in ATTACK.setup["armies"].items()}),
        (f"{RED}.id", "hq1"),
        (f"{RED}.companies.0.id", "ra"),
        (f"{RED}.companies.0.stands", ["t-64"] * 3),
        (f"{RED}.companies.1.riders", "SOVIET  Infantry"),
    ],
)
def test_names_match_in_any_letter_case(path, value):
    assert Match.start(changed(path, value), 1).state == Match.start(ATTACK, 1).state


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("objectives.0.name", "The Farm"),
        ("objectives.0.name", "Höhe-203a"),
        (f"{RED}.name", "HQ1"),
        *(("objectives.0.name", name) for name in ("North", "Cover", "Two Bridges", "Home", "Enemy", "Hill 203")),
        *((f"{RED}.name", name) for name in ("Guard", "Scouts", "Infantry", "Follow", "First", "North")),
        *((f"{RED}.companies.0.id", unit) for unit in ("FOR", "AN", "NO", "SE", "TWO", "IN", "CM", "THE", "OF")),
    ],
)
@pytest.mark.slow
def test_menus_and_prompts_are_legal_whatever_the_names(path, value):
    viewpoint = Match.start(changed(path, value), 1).viewpoint("soviet")
    choices = [*viewpoint.choices("HQ1"), *viewpoint.choices(next(iter(viewpoint.view.force.companies)))]
    for line in (*(each.line for each in choices), *re.findall(r"`(.+?)`", viewpoint.prompt()), *viewpoint.advice()):
        lines = viewpoint.replaced([line]).lines
        assert lines
        assert viewpoint.replaced(lines).lines == lines


def test_a_side_past_the_limit_of_stands_is_refused(monkeypatch):
    monkeypatch.setattr("engine.games.brigade.scenario.forces.MOST_STANDS", 41)
    with pytest.raises(ScenarioError, match="Soviet Army past the limit of 41"):
        RULES.check(ATTACK)


def test_a_company_may_start_facing_another_way():
    stands = Match.start(changed(f"{RED}.companies.0.facing", "east"), 1).state.forces["soviet"].members("RA")
    assert ({stand.heading for stand in stands}, len({stand.at[0] for stand in stands})) == ({90}, 1)


@pytest.mark.parametrize(
    ("head_start", "winner", "level"),
    [
        (0, "us", "decisive victory"),
        (1, "us", "marginal victory"),
        (22, None, "draw"),
        (27, "soviet", "marginal victory"),
    ],
)
def test_the_lead_in_points_sets_the_level_of_victory(head_start, winner, level):
    """The US keeps its 24 points of objectives."""
    scenario = changed("armies.soviet.head_start", head_start)
    scenario.setup["victory"] = {"winning_margin": 3}
    outcome = played(replace(scenario, turn_limit=1), 1, lambda viewpoint: ["all hold fire; all shell off"]).outcome
    assert (outcome.winner, outcome.level) == (winner, level)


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


@pytest.mark.slow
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


def test_hill_defence_has_only_the_support_that_the_source_gives():
    forces = Match.start(load_scenario("hill-defence"), 1).state.forces
    support = {side: (hq.fires, hq.mortars) for side, force in forces.items() for hq in force.hqs.values()}
    assert support == {"us": (0, 1), "soviet": (0, 0)}
