"""Orders as casual players might type them. The rows are model-written and model-labelled; no meaning means refused."""

from pathlib import Path

import pytest

from tests.engine.games.brigade.builder import ATTACK, Table

ROWS = [line.split("\t") for line in Path(__file__).with_name("phrases.tsv").read_text(encoding="utf-8").splitlines()]
TABLE = Table(ATTACK).edit("move EC to A2; move FO to L2").play()
TABLE.edit("reveal AL1 at C6").edit("reveal CH1 at J6").edit("reveal EC at F6")


@pytest.mark.parametrize(("typed", "meant"), [row for row in ROWS if row[1]])
def test_a_fair_order_is_understood_and_its_echo_can_be_typed_back(typed, meant):
    lines = TABLE.lines(typed)
    assert lines == TABLE.lines(meant) == TABLE.lines(";".join(lines))


@pytest.mark.parametrize("typed", [row[0] for row in ROWS if not row[1]])
def test_an_unclear_or_illegal_order_is_refused(typed):
    assert TABLE.refusal(typed)
