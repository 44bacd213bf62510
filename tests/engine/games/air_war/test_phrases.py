"""Orders in players' own words. The phrases are model-written and model-labelled."""

from pathlib import Path

import pytest

from tests.phrases.score import judge, read_rows


@pytest.mark.parametrize("row", read_rows(Path(__file__).with_name("phrases.tsv")), ids=lambda row: row.phrase)
def test_a_phrase_means_what_it_says_or_is_refused(row):
    result = judge(row)
    assert result.verdict in ("understood", "rightly refused"), result.got
