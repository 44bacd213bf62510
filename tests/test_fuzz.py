"""Whatever is typed as an order, an odds query or an edit, the answer is a result or a refusal."""

from contextlib import suppress
from random import Random

import pytest

from engine import Match, OrderError, load_scenario, scenario_names
from tests.playing import positions

ODD_WORDS = (
    *(
        "0",
        "-1",
        "+999999999",
        "0.0001",
        "1e9",
        "nan",
        "inf",
        "0000",
        "9999",
        "1,1",
        "-5,-5",
        "²",
        "½",
        "٣",
        "A0",
        "Z99",
    ),
    *("all", "except", "and", "to", "at", ",", ";", ":", "`", '"', "\x00", "\u202e", "é", "🎲", "@everyone", "x" * 600),
)


def mangled(line, words, random):
    parts = line.split()
    for _ in range(random.randint(1, 3)):
        at, word = random.randint(0, len(parts)), random.choice(random.choice((words, ODD_WORDS)))
        parts[at : at + random.randint(0, 1)] = random.choice(([], [word], [word, random.choice(words)]))
    return random.choice((" ", " ", " ", "")).join(parts)


def fuzz(name, seed, tries):
    """Returns how many orders were accepted, and how many refused."""
    random, accepted, refused = Random(seed), 0, 0
    for match in positions(load_scenario(name), seed, "random", most=5):
        edits = match.overview().edit_examples(seed)
        for side in match.waiting_on:
            viewpoint = match.viewpoint(side)
            lines = [*viewpoint.random_orders(random), *viewpoint.advice(), "run on", "wake me within 6"]
            words = " ".join([*lines, *edits]).split()
            for number in range(tries):
                line = mangled(random.choice(lines), words, random)
                try:
                    draft = viewpoint.amended([line])
                except OrderError:
                    refused += 1
                else:
                    accepted += 1
                    assert viewpoint.replaced(draft.lines).lines == draft.lines, line
                if number % 5 == 0:
                    with suppress(OrderError):
                        assert viewpoint.odds(line) is not None
                if number % 10 == 0:
                    with suppress(OrderError):
                        assert Match.load(match.save()).edit([mangled(random.choice(edits), words, random)]).done
    return accepted, refused


@pytest.mark.slow
@pytest.mark.parametrize("name", scenario_names())
def test_mangled_text_is_accepted_or_refused(name):
    accepted, refused = fuzz(name, 0, tries=40)
    assert accepted
    assert refused
