"""Orders in players' own words are understood, and none is misread."""

from collections import defaultdict

import pytest

from tests.phrases import score

ROWS = defaultdict(list)
for path in sorted(score.HERE.glob("*.tsv")):
    for row in score.read_rows(path):
        ROWS[row.position].append(row)


@pytest.mark.parametrize("position", ROWS)
@pytest.mark.slow
def test_every_phrase_is_understood_or_rightly_refused(position):
    results = [score.judge(row) for row in ROWS[position]]
    assert [score.describe(each) for each in results if each.verdict in ("misread", "not understood")] == []
