"""Over whole games, a fact holds only what its audience may know. The twin-world test never resolves a phase."""

from itertools import chain

import pytest
from msgspec import structs

from engine import Match, load_scenario, seen_by
from engine.core.reports.facts import Attack, Who
from engine.core.simulation import PLAYERS
from engine.games.hidden_enemy.model.units import Kind

pytestmark = pytest.mark.slow


def resolutions(name, seed, wanderer=None, **options):
    """The match after each resolution, and its events."""
    match = Match.start(load_scenario(name, options), seed)
    while not match.outcome:
        for side in match.waiting_on:
            match.submit(side, PLAYERS["random" if side == wanderer else "regular"](match.viewpoint(side)))
        yield match, match.resolve()


def facts_for(viewer, events):
    return [fact for event in seen_by(events, viewer) for fact in event.facts]


def named_in(facts):
    values = (value for fact in facts for value in structs.astuple(fact))
    return [each for value in values for each in ([value], value)[type(value) is tuple] if isinstance(each, Who)]


@pytest.mark.parametrize(("name", "night"), [("hill-defence", "false"), ("brigade-attack", "true")])
def test_brigade_names_an_enemy_only_as_a_contact_or_as_the_public_saw_it(name, night):
    strangers = 0
    for match, events in resolutions(name, 1, night=night):
        state = match.state
        in_the_open = {("", each.at) for each in state.common.pieces}
        for viewer in (None, *match.sides):
            contacts = {(each.id, each.at) for each in state.contacts[viewer].values()} if viewer else set()
            others = {(each.id, each.at) for each in named_in(facts_for(viewer, events)) if each.side != viewer}
            assert others <= {("", None), *in_the_open, *contacts}
            strangers += len(others)
        for event in events:
            for fact in event.facts:
                if isinstance(fact, Attack) and fact.by is None:
                    assert event.audience == (fact.target.side,)
                if isinstance(fact, Attack) and event.audience and event.audience != (fact.target.side,):
                    assert fact.chance is None or ("", fact.target.at) in in_the_open
    assert strangers > 10


def test_deep_trouble_keeps_the_ambusher_and_a_winding_river_from_the_other_side():
    soundings = lurking = 0
    # The computer keeps out of the river, and a random player wades in.
    games = (resolutions("deep-trouble", seed, who, river="winding") for seed in range(4) for who in (None, "defender"))
    for match, events in chain.from_iterable(games):
        if match.state.risen_at is None:
            lurking += 1
            assert "CR" not in {each.id for each in named_in(facts_for("defender", events))}
        for event in events:
            for fact in (each for each in event.facts if "finds depth" in str(each)):
                soundings += 1
                assert event.audience == (fact.unit.side,)
    assert min(soundings, lurking) > 0


def test_no_fact_gives_the_size_of_a_group_under_smoke():
    shots = 0
    for seed in range(4):
        for _, events in resolutions("where-the-heck", seed):
            for fact in (each for each in facts_for(None, events) if isinstance(each, Attack)):
                if fact.by and Kind.SMOKE.value in fact.by.name.lower():
                    shots += 1
                    assert fact.chance is None
                if Kind.SMOKE.value in fact.target.name.lower():
                    shots += 1
                    assert (fact.damage, fact.chance, fact.toll) == (None, None, {})
    assert shots
