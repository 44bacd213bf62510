"""The largest game that a scenario and a GM can make still plays."""

import pytest
from msgspec.structs import replace

from engine import Match, OrderError
from tests.engine.changing import with_setup
from tests.engine.games.air_war.builder import BRITAIN, LW, RAF

LETTERS = "ABCDEFGH"
PREFIXES = {LW: "X", RAF: "Y"}


def largest_force(prefix):
    """As fast, as long in range and as hard to kill as a design may be."""
    card = {"defence": 12, "speed": 4, "anti_soldier": [12, 12, 12], "anti_vehicle": [12, 12, 12], "long_range": 16}
    designs = [
        card | {"code": prefix + letter, "name": f"Type {prefix}{letter}", "per_pick": 3, "abilities": abilities}
        for letter, abilities in zip(LETTERS, [["Fighter"], ["Fighter", "Bomber"]] * 4, strict=True)
    ]
    codes = [design["code"] for design in designs]
    return {"designs": designs, "picks": 12, "reserves": 12, "default_picks": codes, "default_reserves": []}


def largest_game(turns):
    changes = {
        "columns": 40,
        "rows": 40,
        "target": 500,
        "map": {},
        "towns.hexes": [f"{column:02}{row:02}" for column in (8, 14, 20, 26, 32) for row in (8, 16, 24, 32)],
        "towns.names": [f"Ham{letter}" for letter in "abcdefghijklmnopqrtu"],
    }
    for side, prefix in PREFIXES.items():
        changes |= {f"forces.{side}.{key}": value for key, value in largest_force(prefix).items()}
    match = Match.start(replace(with_setup(BRITAIN, changes), turn_limit=turns), 1)
    match.resolve()
    match.resolve()
    match.edit([f"add {side} {prefix}{letter}" for side, prefix in PREFIXES.items() for letter in LETTERS * 3])
    return match


def test_a_side_holds_sixty_units():
    with pytest.raises(OrderError, match="60 units"):
        largest_game(1).edit("add raf YA")


@pytest.mark.slow
def test_the_largest_game_plays_to_its_end():
    match = largest_game(12)
    while not match.outcome:
        for side in match.waiting_on:
            match.submit(side, match.advice(side))
            assert match.scene(side).counters
        match.resolve()
    assert match.turn == 12
