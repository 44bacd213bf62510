"""MegaMek's boards, joined maps, and how the computer treats their ground."""

import csv
from collections import Counter
from pathlib import Path

import pytest
from msgspec.structs import replace

import render
from engine import Match, ScenarioError, load_scenario
from engine.core.contract import File
from engine.core.forces.catalogue import PackedCatalogue, entry_for
from engine.core.scene.terrain import Built, Track
from engine.games.battletech import RULES
from engine.games.battletech.display.ground import terrain_of
from engine.games.battletech.model.board import GRID, read_map
from engine.games.battletech.model.movement.costs import MoveCosts
from engine.games.battletech.model.terrain.codes import code_of, read_cell
from engine.games.battletech.scenario.board_files import read_board
from tests.engine.games.battletech.builder import LANCE, at, field

SHARED = Path(__file__).parents[6] / "shared"
BOARDS = sorted((SHARED / "samples" / "megamek" / "boards-later").glob("*.board"))
with_samples = pytest.mark.skipif(not BOARDS, reason="MegaMek's samples are not at hand")
QUICK = ("Coast", "CommCenter")
MISHAPS = ("in a skid", "through the ice", "collapses under", "entering the building", "bogs down")


def board_file(name, columns, rows, hexes=(), option=""):
    lines = [f'hex 0101 0 "{dict(hexes).get(number, "")}" ""' for number in range(columns * rows)]
    return File(f"{name}.board", "\n".join([f"size {columns} {rows}", option, *lines, "end"]).encode())


def unplaced(**setup):
    forces = {
        side: [{key: value for key, value in each.items() if key != "at"} for each in force]
        for side, force in LANCE.setup["forces"].items()
    }
    return replace(
        LANCE, setup={key: value for key, value in LANCE.setup.items() if key != "map"} | setup | {"forces": forces}
    )


def played(scenario, seed=1):
    match, texts = Match.start(scenario, seed), []
    while not match.outcome:
        for side in match.waiting_on:
            match.submit(side, match.advice(side))
        texts += [event.text for event in match.resolve()]
    return match, "\n".join(texts)


@pytest.mark.parametrize(
    "code",
    [
        "2F^3+jungle+road:9",
        "~2+ice",
        "-1~1+bridge:2:40:18",
        "F^3+ultra-woods",
        "pavement+industry:4+heavy-building:3:75",
    ],
)
def test_a_code_is_written_as_it_is_read(code):
    assert code_of(read_cell(code)) == code


@pytest.mark.parametrize("code", ["f+lava", "road:64", "building:2:0", "swamp:2", "building:1:2:3", "+", "f++road"])
def test_a_bad_code_is_refused(code):
    with pytest.raises(ScenarioError, match="is not a hex of a map"):
        read_map(code)


@pytest.mark.parametrize(("option", "exits"), [("", 8 | 1), ("option exit_roads_to_pavement false", 8)])
def test_a_road_with_no_exits_joins_roads_and_pavement_unless_the_board_says_not(option, exits):
    file = board_file("a", 1, 3, {0: "pavement:1", 1: "road:1", 2: "road:1:1"}, option)
    assert read_board(file.data.decode()).cells[1].road == exits


def test_a_bridge_with_no_road_to_join_spans_from_bank_to_bank():
    board = read_map("~1 . ~1\n~1 ~1+bridge ~1\n~1 ~1+bridge ~1\n~1 . ~1")
    assert [built.exits for built in board.structures.values()] == [1 | 8, 1 | 8]
    assert read_map(". ~1 .\n. ~1+bridge .\n. ~1 .").structures[2, 2].exits == 2 | 16


def test_boards_uploaded_together_are_joined_two_by_two_in_order():
    files = [
        board_file(name, 16, 17, {0: code})
        for name, code in zip("abcd", ("woods:1", "woods:2", "mud:1", "sand:0"), strict=True)
    ]
    scenario, notes = RULES.with_files(LANCE, None, files)
    cells = Match.start(scenario, 1).state.board.cells
    assert [code_of(cells[at(place)]) for place in ("0101", "1701", "0118", "1718", "3234")] == [
        "f",
        "F",
        "mud",
        "sand",
        ".",
    ]
    assert "It joins a, b, c and d, 2 to a row" in notes[1]
    with pytest.raises(ScenarioError, match="the limit is 64 by 68"):
        RULES.with_files(LANCE, None, [board_file("a", 40, 40)] * 2)


def test_a_scenario_joins_its_own_sheets_and_the_catalogues_and_keeps_their_columns_fitting():
    scenario = unplaced(boards=[["hill", "Marsh"]], sheets={"hill": "1 1 1\n" * 6})
    with pytest.raises(ScenarioError, match=r"“Marsh” is not in `setup\.sheets`, nor in the catalogue"):
        RULES.check(scenario)
    catalogue = PackedCatalogue.of([entry_for("battletech", board_file("Marsh", 2, 5, {0: "swamp:1"}))])
    board = Match.start(RULES.forces.with_named(scenario, catalogue), 1).state.board
    assert (board.rows[0], board.rows[5]) == ("1 1 1 1 swamp .", "1 1 1 1 . .")


def test_roads_are_drawn_by_their_exits_and_structures_with_their_heights():
    terrain = terrain_of(read_map("road:8 heavy-building:3\nroad:9 .\n~1+bridge:1:40:9 ."))
    (road,) = terrain.ways
    assert (road.track, road.points[0]) == (Track.HIGHWAY, GRID.centre((1, 1)))
    assert road.points[-1][1] == pytest.approx((GRID.centre((1, 2))[1] + GRID.centre((1, 3))[1]) / 2)
    assert [(each.cover, each.height, each.exits) for each in terrain.fixtures] == [
        (Built.HEAVY_BUILDING, 3, 0),
        (Built.BRIDGE, 1, 9),
    ]


@pytest.mark.parametrize("code", ["~2+ice", "swamp", "light-building", "~2+bridge:0:15:9"])
@pytest.mark.parametrize("level", ["green", "regular", "veteran"])
def test_the_computer_goes_round_a_hazard_in_its_way(code, level):
    game = field(terrain={"0504": code, "0505": code, "0519": "2"}, TH="0503 S", CR="0520 N moved")
    (order,) = game.match.advice("steiner", level=level)
    assert "risk" not in game.effect(order)
    assert game.play(order)["TH"].at not in map(at, ("0503", "0504", "0505"))


def test_the_computer_chances_a_swamp_that_it_cannot_go_round():
    belt = {f"{column:02}04": "swamp" for column in range(1, 21)} | {f"{column:02}10": "2" for column in range(1, 21)}
    game = field(terrain=belt, TH="0503 S", CR="0520 N")
    assert game.play(*game.match.advice("steiner"))["TH"].at[1] > 4


@with_samples
def test_every_later_board_keeps_all_its_terrain():
    for row in csv.DictReader((BOARDS[0].parent / "expected.csv").read_text().splitlines()):
        survey = read_board((BOARDS[0].parent / row["file"]).read_text())
        counts, totals = survey.counts(), Counter()
        counts["fuel_tank"], counts["planted_fields"] = counts["fuel tank"], counts["fields"]
        for built in read_map(survey.text).structures.values():
            totals[built.name.split()[-1] + "_cf_total"] += built.cf
        wanted = {key: int(value) for key, value in list(row.items())[3:-1]}
        assert {key: (counts + totals)[key] for key in wanted} == wanted


@with_samples
@pytest.mark.parametrize(
    "path",
    [
        pytest.param(each, id=each.stem, marks=() if any(map(each.name.count, QUICK)) else pytest.mark.slow)
        for each in BOARDS
    ],
)
def test_every_later_board_plays_a_game_in_which_the_computer_takes_no_needless_risk(path):
    scenario, _ = RULES.with_files(LANCE, None, [File(path.name, path.read_bytes())])
    match, log = played(replace(scenario, turn_limit=3 if any(map(path.name.count, QUICK)) else 8))
    assert [mishap for mishap in MISHAPS if mishap in log] == []
    assert render.png(match.scene(None))


@with_samples
def test_the_case_of_a_bridge_ice_and_jungle():
    board = read_map(read_board((SHARED / "cases" / "bridge-ice-jungle.board").read_text()).text)
    steps = [MoveCosts(board, False, None, None).price(at(start), 3) for start in ("0201", "0301")]
    assert code_of(board.cells[1, 1]) == "F+jungle"
    assert [(step.mp, step.wet, step.climbs) for step in steps] == [(1, False, False), (2, False, False)]


@with_samples
@pytest.mark.slow
def test_the_cases_of_the_pond_and_the_river():
    pond = load_scenario(SHARED / "cases" / "bare-legs-pond.toml")
    assert not [seed for seed in range(20) if "Hatchetman has its left leg flooded" in played(pond, seed)[1]]
    match = Match.start(load_scenario(SHARED / "cases" / "river-depth2.toml"), 1)
    while not match.outcome and min(mech.at[1] for mech in match.state.active("north")) <= 6:
        for side in match.waiting_on:
            match.submit(side, match.advice(side) if side == "north" else [])
        match.resolve()
    assert max(mech.at[1] for mech in match.state.active("north")) > 6
