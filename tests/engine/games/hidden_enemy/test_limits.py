"""The largest scenario that can be written, with all that a GM can add, plays to its end."""

from itertools import product

import pytest
from msgspec.structs import replace

from engine import Match
from engine.games.hidden_enemy.scenario.schema import MOST_GROUPS, MOST_MEN, MOST_SECTIONS
from tests.engine.games.hidden_enemy.builder import HECK

SQUARES = [f"{column}{row}" for row, column in product(range(1, 11), "ABCDEFGHIJK")]
"""All but the last row, where the compound is."""


def largest(*, wooded):
    """Woods make each sight line dear. With none, everybody can fire at everybody."""
    sections = [
        {
            "id": f"S{n}",
            "name": f"Section {n}",
            "at": [9 * n, 3],
            "men": 20,
            "leaders": [{"rank": rank, "name": f"No{n}", "rating": 4} for rank in ("Captain", "Ensign", "Sergeant")],
        }
        for n in range(1, MOST_SECTIONS + 1)
    ]
    enemy = {"chief": {"id": "EC", "name": "El Crim"}, "most_men": MOST_MEN, "hearts": [1, 2] * 13}
    setup = {
        "width": 66,
        "length": 66,
        "compound": {"left": 30, "bottom": 60, "right": 36, "top": 64},
        "cover": {"woods": [each for each in SQUARES if each not in ("E10", "F10", "G10")] if wooded else []},
        "enemy": enemy,
        "commandant": {**HECK.setup["commandant"], "section": "S1"},
        "sections": sections,
    }
    return replace(HECK, setup=setup, sides=(replace(HECK.sides[0], seats=()),))


def crowded(*, wooded):
    match = Match.start(largest(wooded=wooded), 1)
    places = SQUARES[55 : 55 + MOST_GROUPS]
    match.edit([f"add enemy band 5 at {square}{' hidden' if n % 2 else ''}" for n, square in enumerate(places)])
    match.edit(["order EC hold"])
    return match


@pytest.mark.slow
@pytest.mark.parametrize("wooded", [True, False])
def test_the_largest_game_plays_to_its_end(wooded):
    match = crowded(wooded=wooded)
    while not match.outcome:
        assert match.submit("french", match.advice("french")).lines
        assert match.scene("french").counters
        match.resolve()
    assert 5 < match.turn <= HECK.turn_limit
