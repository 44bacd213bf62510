"""The largest games that the limits allow are checked, played and described."""

from random import Random

import pytest
from msgspec.structs import replace

from engine import Match
from engine.core.scenario.schema import Side
from engine.core.scene.terrain import Cover
from engine.games.freeform import RULES
from engine.games.freeform.model.ground.maps import Map, board_of
from engine.games.freeform.model.ground.painting import MOSAIC_CELLS
from engine.games.freeform.model.ground.terrain import COVERS
from engine.games.freeform.scenario.schema import MOST_COUNTERS, MOST_FEATURES, MOST_MARKERS
from engine.games.freeform.scenario.terrain import MOST_PLACES
from engine.geometry.shapes import Shape
from tests.engine.games.freeform.builder import BLANK, game

MAPS = {"hex": (80, 80), "square": (26, 80), "none": (1000, 1000)}


def largest(grid, sides, radius):
    """Every counter sees every other."""
    random, board = Random(0), board_of(Map(grid, *MAPS[grid]), None)

    def place():
        return board.name(board.anywhere(random))

    counter = {"sight": 9999, "speed": 3, "notes": "n" * 900, "gm_notes": "g" * 900}
    setup = {
        "map": dict(zip(("grid", "width", "height"), (grid, *MAPS[grid]), strict=True)),
        "counters": [
            counter | {"side": f"s{n % sides}", "label": f"The Duke's Own Regiment of Foot no {n}", "at": place()}
            for n in range(MOST_COUNTERS)
        ],
        "markers": [{"name": f"Mark {n}", "at": place()} for n in range(MOST_MARKERS)],
        "terrain": [
            {"kind": random.choice(list(COVERS)), "at": " ".join(place() for _ in range(MOST_PLACES)), "radius": radius}
            for _ in range(MOST_FEATURES)
        ],
    }
    return replace(BLANK, sides=tuple(Side(f"s{n}", f"S{n}", "Win.") for n in range(sides)), setup=setup, turn_limit=2)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("grid", "sides", "radius"), [("hex", 8, 10), ("square", 2, 0), ("none", 8, 1), ("none", 2, 1000)]
)
def test_the_largest_game_plays_to_its_end(grid, sides, radius):
    RULES.check(scenario := largest(grid, sides, radius))
    match = Match.start(scenario, 0)
    while not match.outcome:
        for side in match.waiting_on:
            match.submit(side, match.advice(side) if match.turn == 1 else ["all withdraw"])
        match.resolve()
    scene = match.scene("s0")
    assert len(scene.counters) == MOST_COUNTERS
    assert len(scene.terrain.patches) <= MOSAIC_CELLS**2


def test_much_paint_with_no_grid_becomes_a_mosaic_that_lies_where_it_was_painted():
    woods = " ".join(f"{x},60" for x in range(20, 80))
    match = game("grid none", *[f"terrain {woods} woods radius 5"] * 8, "terrain 0,0 to 30,75 water")
    patches = match.scene(None).terrain.patches

    def covers(point):
        return [patch.cover for patch in patches if Shape(patch.outline).holds(point)]

    assert len(patches) < 50
    assert [covers(at) for at in ((51, 62), (26, 61), (51, 48))] == [[Cover.WOODS], [Cover.OPEN_WATER], []]


@pytest.mark.parametrize("at", ["0101", "0202", "0504", "0805", "0908"])
def test_a_radius_paints_just_the_hexes_within_it(at):
    match = game("grid hex 9x8", f"terrain {at} woods radius 3")
    board, tiles = match.state.board, match.scene(None).terrain.tiles
    near = [board.distance(board.parse(at), cell) <= 3 for cell in board.grid]
    assert [tile.cover is Cover.WOODS for tile in tiles] == near


@pytest.mark.slow
def test_removing_many_counters_drops_just_their_orders():
    match = Match.start(largest("hex", 2, 0), 0)
    own = [each.id for each in match.state.counters.values() if each.side == "s0"]
    match.submit("s0", [f"{unit} move to 4040" for unit in own])
    match.edit([f"remove {unit}" for unit in own[1::2]])
    assert match.viewpoint("s0").lines == [f"{unit} move to 4040" for unit in own[::2]]
