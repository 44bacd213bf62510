"""Over whole computer games, every viewer is told of each loss and hit that it may know of, within the budget.

What happened is read from the states before and after each phase, by `tests/casualties.py`.
"""

from collections import defaultdict
from itertools import chain

import pytest
from msgspec.structs import astuple, replace

from engine import Match, load_scenario, scenario_names, seen_by
from engine.core.events import facts_in
from engine.core.reports.facts import Attack, Harm, Loss, News, Who
from engine.core.reports.story import BUDGET
from engine.core.simulation import PLAYERS, play
from tests.casualties import bodies

MAY_FIRE_UNSEEN = {"brigade", "hidden-enemy"}
"""In any other game, every attacker is known."""


def reports(scenario, seed, monkeypatch):
    """For each report: the viewpoint, its events, and the units hit and lost since the last."""
    match, changes = Match.start(scenario, seed), []
    viewers, resolve = (None, *match.sides), match.rules.resolve

    def watched(state, plans, umpire):
        before = [bodies(match, state, viewer) for viewer in viewers]
        resolve(state, plans, umpire)
        for viewer, known in zip(viewers, before, strict=True):
            changes.extend(
                (viewer, known[unit], now) for unit, now in bodies(match, state, viewer).items() if unit in known
            )

    monkeypatch.setattr(match.rules, "resolve", watched)
    while not match.outcome:
        # With a person on one side only, a report runs on through the computer's phases.
        person = match.sides[seed % len(match.sides)]
        if person in match.waiting_on:
            match.submit(person, match.advice(person))
        changes.clear()
        events = match.resolve([side for side in match.sides if side != person])
        for viewer in viewers:
            pairs = [(was, now) for each, was, now in changes if each == viewer and now.is_watched and not was.is_lost]
            hit = [was for was, now in pairs if any(a < b for a, b in zip(was.wounds, now.wounds, strict=False))]
            yield match.viewpoint(viewer), seen_by(events, viewer), hit, [was for was, now in pairs if now.is_lost]


def faults(viewpoint, events, hit, lost):
    story, facts = str(viewpoint.story(events)), facts_in(events, viewpoint.side)
    rows = {row.id: row for force in viewpoint.roster(events) for row in force.rows}
    if len(story) > BUDGET:
        yield "over the budget"
    for unit in lost:
        if unit.id not in rows or not rows[unit.id].is_gone:
            yield f"the loss of {unit.id} is not in the roster"
        elif unit.side == viewpoint.side and unit.id not in story and rows[unit.id].name.lower() not in story.lower():
            yield f"the loss of {unit.id} is not in its own side's story"
    for unit in hit:
        if unit.id not in rows or not rows[unit.id].hits:
            yield f"the hit on {unit.id} is not in the roster"
            continue
        for attack in (
            fact for fact in facts if isinstance(fact, Attack) and fact.is_hit and fact.target.id == unit.id
        ):
            if attack.by is None and viewpoint.scenario.game not in MAY_FIRE_UNSEEN:
                yield f"the attacker of {unit.id} is not named"
            elif attack.by and not any(
                name in rows[unit.id].hits for name in (attack.by.name, attack.by.group) if name
            ):
                yield f"the attacker of {unit.id} is not in the roster"


def check_a_game(scenario, seed, monkeypatch):
    found, casualties = [], 0
    for viewpoint, events, hit, lost in reports(scenario, seed, monkeypatch):
        found += [f"turn {events[-1].turn}, {viewpoint.side}: {each}" for each in faults(viewpoint, events, hit, lost)]
        casualties += len(hit) + len(lost)
    assert found == []
    assert casualties or viewpoint.rules.needs_gm


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (1, 2, 3))])
@pytest.mark.parametrize("name", scenario_names())
def test_each_known_loss_and_hit_is_told_within_the_budget(name, seed, monkeypatch):
    check_a_game(load_scenario(name), seed, monkeypatch)


def test_the_teaching_game_tells_its_losses_and_hits(tutorial, monkeypatch):
    check_a_game(tutorial, 0, monkeypatch)


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda fact: News("") if isinstance(fact, Loss) else fact, "the loss of"),
        (lambda fact: replace(fact, damage=0) if isinstance(fact, Attack | Harm) else fact, "the hit on"),
        (lambda fact: replace(fact, by=None) if isinstance(fact, Attack) else fact, "is not named"),
        (lambda fact: replace(fact, target=Who("?", "?")) if isinstance(fact, Attack) else fact, "the hit on"),
    ],
)
def test_the_check_fails_if_the_rules_leave_something_out(spoil, fault, monkeypatch):
    found = []
    for viewpoint, events, hit, lost in reports(load_scenario("patrol-clash"), 0, monkeypatch):
        spoiled = [replace(event, facts=tuple(map(spoil, event.facts))) for event in events]
        found += faults(viewpoint, spoiled, hit, lost)
    assert any(fault in each for each in found)


def strangers(scenario, spoil=lambda fact: fact):
    """The ids in a viewer's facts of others' units that it has never been shown."""
    match = Match.start(scenario, 0)
    shown, named = defaultdict(set), defaultdict(set)
    for _ in chain([None], play(match, [PLAYERS["computer"]] * len(match.sides))):
        for viewer in (None, *match.sides):
            shown[viewer] |= {each.id for each in bodies(match, match.state, viewer).values()}
            shown[viewer] |= {unit.id for unit in match.viewpoint(viewer).units()}
    for viewer in shown:
        for fact in map(spoil, facts_in(seen_by(match.events, viewer), viewer)):
            units = (each for field in astuple(fact) for each in (field if isinstance(field, tuple) else [field]))
            named[viewer] |= {unit.id for unit in units if isinstance(unit, Who) and unit.id and unit.side != viewer}
    return {viewer: ids for viewer in shown if (ids := named[viewer] - shown[viewer])}


@pytest.mark.slow
@pytest.mark.parametrize("name", scenario_names())
def test_no_fact_names_a_unit_that_its_reader_was_never_shown(name):
    assert strangers(load_scenario(name)) == {}


@pytest.mark.slow
def test_that_check_fails_if_an_enemy_stand_goes_by_its_true_id():
    scenario = load_scenario("hill-defence")
    side, force = next(iter(Match.start(scenario, 0).state.forces.items()))
    stand = Who(next(iter(force.stands)), "A tank", side)
    found = strangers(scenario, lambda fact: replace(fact, by=stand) if isinstance(fact, Attack) else fact)
    assert found[scenario.sides[1].id] == {stand.id}
