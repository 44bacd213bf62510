"""Orders in a casual player's words. The phrases are model-written and model-labelled."""

import csv
from functools import cache
from pathlib import Path

import pytest
from msgspec.structs import replace

from engine import Match, OrderError
from tests.engine.games.hidden_enemy.builder import HECK

LINES = Path(__file__).with_name("phrases.tsv").read_text(encoding="utf-8").splitlines()
ROWS = list(csv.reader(LINES[1:], delimiter="\t", quoting=csv.QUOTE_NONE))
COVER = {"scrub": ["F3", "B3", "G5", "A5", "E6"], "rocks": ["C4", "D5", "H3", "B7"]}
CONTACT = (
    "move L1 to E2; move L2 to D2; move MA to E3; add enemy mob at E5; add enemy band 8 at F5; "
    "damage L2 2 wounded; damage MA 3 shock"
)


@cache
def viewpoint(position):
    match = Match.start(replace(HECK, setup={**HECK.setup, "scrub": 0, "rocks": 0, "cover": COVER}), 1)
    if position == "contact":
        match.edit([CONTACT])
    return match.viewpoint("french")


@pytest.mark.parametrize(("position", "typed", "means"), [row for row in ROWS if row[2] != "refused"])
def test_a_fair_order_is_understood_and_its_echo_can_be_typed_back(position, typed, means):
    lines = viewpoint(position).replaced([typed]).lines
    assert lines == viewpoint(position).replaced([means]).lines
    assert lines == viewpoint(position).replaced(lines).lines


@pytest.mark.parametrize(("position", "typed"), [row[:2] for row in ROWS if row[2] == "refused"])
def test_a_doubtful_order_is_refused(position, typed):
    with pytest.raises(OrderError):
        viewpoint(position).replaced([typed])


@pytest.mark.parametrize(
    ("typed", "says", "offers"),
    [
        ("L1 move to 24,18", "24,18 is in E4", "L1 move to E4"),
        ("L1 sneak to 3,3", "3,3 is in A1", "L1 sneak to A1"),
        ("L1 fire at them", "mob A or band B", "L1 fire at B"),
        ("L2 fall back if fired on", "only three things", "L2 take cover"),
    ],
)
def test_a_refusal_speaks_of_the_order_that_was_meant(typed, says, offers):
    with pytest.raises(OrderError, match=says) as refusal:
        viewpoint("contact").replaced([typed])
    assert offers in refusal.value.suggestions
