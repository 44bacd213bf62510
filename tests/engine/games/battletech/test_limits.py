"""The worst scenarios play, and what they leave in memory is bounded."""

import gc
import tracemalloc
from random import Random

import pytest

from engine import Match
from engine.core.running import LONGEST_RUN
from engine.games.battletech.model.board import read_map
from engine.games.battletech.model.cache import cached
from engine.games.battletech.model.movement.costs import MoveCosts, flight
from engine.games.battletech.model.movement.pathfinding import costs_to
from engine.games.battletech.model.movement.reach import landings
from engine.games.battletech.model.view import Step
from engine.games.battletech.orders.shortcut import shortcut
from engine.games.battletech.orders.verbs import LANGUAGE, VERBS
from engine.games.battletech.rules.running import longest_run
from tests.engine.games.battletech.builder import LANCE, TROUBLE, field
from tests.engine.games.battletech.worst_cases import CASES, MIXED, drawn


@pytest.mark.slow
@pytest.mark.parametrize("name", CASES)
def test_the_computer_plays_the_worst_cases(name):
    match = Match.start(CASES[name](), 1)
    start = {mech.id: mech.at for mech in match.state.active()}
    while match.turn < 2:
        match.resolve(match.sides)
    assert any(mech.at != start.get(mech.id) for mech in match.state.active())


@pytest.mark.slow
def test_searches_on_many_large_maps_keep_under_ten_megabytes():
    random = Random(1)
    cached.clear()
    tracemalloc.start()
    for _ in range(8):
        ground = MoveCosts(read_map(drawn(lambda x, y: random.choice(MIXED[:-1]))), False, None, None)
        assert all(len(costs_to(ground, (column, 30), False)) > 4000 for column in (10, 20, 30))
    gc.collect()
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept < 10_000_000


def test_only_a_large_battle_stops_a_run_early():
    def turns(scenario):
        return longest_run(Match.start(scenario, 1).viewpoint(None).view)

    assert min(turns(LANCE), turns(TROUBLE)) >= LONGEST_RUN
    assert turns(CASES["racers"]()) == 1


def test_the_hexes_offered_for_a_jump_are_those_with_a_flight_to_them():
    random = Random(1)
    peaks = {f"{random.randint(4, 16):02}{random.randint(4, 16):02}": "9" for _ in range(70)} | {"1010": "."}
    game = field(terrain=peaks, ST="1010 N")
    board, mech = game.state.board, game["ST"]
    offered = {each.at for each in landings(game.state, mech) if each.mode == "jump"}
    assert offered == {place for place in board.grid if flight(board, mech, place, 6)}


@pytest.mark.parametrize(
    ("step", "line"),
    [
        *((Step.MOVE, line) for line in ("walk to 0507 facing SE", "jump to 0507", "go to 0507", "stay put")),
        *((Step.COMBAT, line) for line in ("fire W1 W2 at CR", "fire CR", "hold fire", "twist left", "kick CR")),
    ],
)
def test_the_shortcut_for_stored_lines_gives_what_the_parser_gives(step, line):
    viewpoint = field(step, TH="0505 S", ST="0707 S", CR="0506 N").match.viewpoint("steiner")
    order, read = LANGUAGE.begin(viewpoint.view, viewpoint.orders), shortcut(VERBS)
    assert read(order, f"TH {line}") == LANGUAGE.parse(order, f"TH {line}")
    assert not any(read(order, text) for text in ("TH go to 9999", "TH fire ST", "CR stay put", "TH fire auto"))
