"""What is sent to a worker process, and back."""

import pickle

import pytest

from engine import Match, OrderError, ScenarioError, load_scenario, read_scenario, scenario_names
from engine.core.contract import File


def sent(thing):
    return pickle.loads(pickle.dumps(thing))


@pytest.mark.parametrize("name", scenario_names())
def test_a_match_and_its_windows_survive(name):
    match = Match.start(load_scenario(name), 1)
    side = match.waiting_on[0]
    draft = match.replace(side, match.advice(side))
    assert sent(draft) == draft
    assert sent(match.viewpoint(side)).entries() == draft.entries
    assert sent(match.overview()).units() == match.overview().units()
    ruling = match.edit(match.overview().edit_examples(1)[:1])
    assert sent(ruling) == ruling
    copy = sent(match)
    assert copy.rules is match.rules
    assert (copy.resolve(), copy.state) == (match.resolve(), match.state)


def test_a_refusal_keeps_its_suggestions():
    error = sent(OrderError("No.", ["RE P1"]).about("RE P9"))
    assert (str(error), error.suggestions, error.line) == ("“RE P9”: No.", ("RE P1",), "RE P9")


@pytest.mark.parametrize("text", [b"game = 3", b"game = ", b'game = "brigade"\ntitel = "x"'])
def test_a_scenario_error_keeps_its_words(text):
    with pytest.raises(ScenarioError) as caught:
        read_scenario(File("a.toml", text))
    assert str(sent(caught.value)) == str(caught.value)
