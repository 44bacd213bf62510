"""Whatever a GM does to a game, it plays on to its end and keeps its secrets."""

import re
from random import Random

import pytest

from engine import Match, OrderError, load_scenario, scenario_names, seen_by
from engine.core.commands.edits import VERBS, verb_of
from engine.core.scenario.catalogue import parse_options
from engine.core.simulation import PLAYERS, play
from tests.playing import positions
from tests.twin_world import differences

NUMBERS = (-1, 0, 1, 2, 3, 7, 12, 30, 99, 100000)


@pytest.fixture(params=[*scenario_names(), "deep-trouble river=winding", "lance-battle alternation=units", "tutorial"])
def scenario(request):
    if request.param == "tutorial":
        return request.getfixturevalue("tutorial")
    name, _, options = request.param.partition(" ")
    return load_scenario(name, parse_options(options))


def garbled(line, others, random):
    """As offered, or with another number in it, or with its end from another edit."""
    words, other = line.split(), random.choice(others).split()
    numbers = list(re.finditer(r"(?<![A-Za-z\d])\d+", line))
    if numbers and random.random() < 0.3:
        found = random.choice(numbers)
        return f"{line[: found.start()]}{random.choice(NUMBERS)}{line[found.end() :]}"
    return " ".join([*words[: random.randint(1, 2)], *other[random.randint(1, 2) :]]) if random.random() < 0.2 else line


def meddle(match, random, tries):
    """Returns the edits that were accepted. One that is refused must change nothing."""
    accepted = []
    for _ in range(tries):
        examples = match.rules.edit_examples(match.state, random)
        line, before, phase = garbled(random.choice(examples), examples, random), match.save(), match.phase
        try:
            match.edit([line])
        except OrderError:
            assert match.save() == before, line
        else:
            accepted.append(line)
            assert (match.turn, match.phase.id, match.outcome) == (phase.turn, phase.id, None), line
    return accepted


def test_a_game_answers_every_verb_and_accepts_its_own_examples(scenario):
    match = Match.start(scenario, 0)
    assert {edit.verb for edit in match.rules.edits} >= set(VERBS)
    for position in positions(scenario, 1, "computer", most=4):
        examples = position.overview().edit_examples()
        assert {verb_of(line)[0] for line in examples} <= {edit.verb for edit in match.rules.edits}
        for line in examples:
            assert Match.load(position.save()).edit([line]).done


def check_meddled_game(scenario, seed):
    """Returns the position after each round of edits, as saved."""
    random, match, saves = Random(seed), Match.start(scenario, seed), []
    player = PLAYERS[random.choice(["computer", "random"])]
    rounds = {0, *random.sample(range(1, 12), 3)}
    for number in range(max(rounds) + 1):
        for side in match.waiting_on:
            match.replace(side, player(match.viewpoint(side)))
        if number in rounds and meddle(match, random, 5):
            saves.append(match.save())
            match = Match.load(saves[-1])
            assert not any(match.viewpoint(side).orders.spoiled for side in match.sides)
            assert all(match.overview().sheet(unit.id) for unit in match.overview().units())
            assert match.true_scene().alt_text
        match.resolve()
        if match.outcome:
            return saves
    list(play(match, [player] * len(match.sides)))
    assert match.turn <= scenario.turn_limit
    return saves


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.slow
async def test_an_edited_game_plays_to_its_end_and_keeps_its_secrets(scenario, seed, desk):
    saves = check_meddled_game(scenario, seed)
    match = Match.load(saves[-1])
    viewer = (None, *match.sides)[(seed + 1) % (len(match.sides) + 1)]
    assert await differences(desk, match, viewer, Random(seed)) == []


def test_an_edit_that_a_viewer_cannot_see_tells_it_nothing(scenario):
    random, told = Random(3), 0
    for match in positions(scenario, 3, "computer", most=4):
        for _ in range(4):
            before, match.events = Match.load(match.save()), []
            meddle(match, random, 1)
            before.admit(match.scenario)
            for viewer in (None, *match.sides):
                told += len(seen_by(match.events, viewer))
                if before.viewpoint(viewer).view == match.viewpoint(viewer).view:
                    assert seen_by(match.events, viewer) == []
    assert told


def test_orders_for_a_removed_unit_never_pass_to_one_with_a_like_name():
    """With company BR gone, `BR` alone would read as the start of Brigade HQ."""
    match = Match.start(load_scenario("brigade-attack"), 3)
    match.submit("us", ["BDE deploy B2", "BR deploy A4"])
    ruling = match.edit(["remove BR"])
    assert (match.viewpoint("us").lines, ruling.spoiled) == (["BDE deploy B2"], {"us"})
    assert any("`BR deploy A4` is no longer legal" in event.text for event in seen_by(ruling.events, "us"))
