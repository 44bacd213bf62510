"""Orders in players' own words. The phrases are model-written and model-labelled."""

from pathlib import Path

import pytest

from engine import Match, OrderError, load_scenario

ROWS = [line.split("\t") for line in (Path(__file__).parent / "phrases.tsv").read_text(encoding="utf-8").splitlines()]


@pytest.fixture(scope="module")
def match():
    match = Match.start(load_scenario("three-banners"), 1)
    match.edit(["move DR to 0706; reveal DR to crown"])
    return match


@pytest.mark.parametrize(("phrase", "meaning"), [row for row in ROWS if row[1] != "refused"])
def test_a_phrase_is_understood_and_its_draft_reads_back(match, phrase, meaning):
    lines = match.viewpoint("crown").replaced([phrase]).lines
    assert "; ".join(lines).replace(match.state.counters["DR"].alias, "DR") == meaning
    assert match.viewpoint("crown").replaced(lines).lines == lines


@pytest.mark.parametrize("phrase", [phrase for phrase, meaning in ROWS if meaning == "refused"])
def test_a_phrase_with_no_sure_meaning_is_refused(match, phrase):
    with pytest.raises(OrderError):
        match.viewpoint("crown").replaced([phrase])
