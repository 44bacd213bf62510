"""What a BattleTech scene shows: its crop, its numbered hexes, its roads and its figures."""

import pytest
from msgspec.structs import replace

from engine import Match
from engine.core.scene.maps import Ink
from engine.core.scene.terrain import Cover
from engine.games.battletech.display.ground import terrain_of
from engine.games.battletech.display.silhouettes import glyph_of
from engine.games.battletech.model.board import GRID, read_map
from engine.games.battletech.model.tables import LA
from tests.engine.games.battletech.builder import LANCE, TROUBLE, at, field, fight, trouble


def centres(labels):
    return tuple(GRID.centre(at(label)) for label in labels.split())


def test_the_opening_map_numbers_just_the_hexes_that_the_mover_can_reach():
    game = field(terrain={"0507": "F"}, TH="0505 S", CR="1515 N")
    numbered = set(game.match.scene("steiner").numbered)
    assert numbered >= set(centres("0506 0508 0502"))
    assert not numbered & set(centres("0505 0512 1514"))
    assert game.match.scene("kurita").numbered == game.match.scene(None).numbered == ()
    game.match.amend("steiner", ["TH walk F"])
    assert game.match.scene("steiner").numbered == ()


def test_each_side_of_an_ambush_is_shown_the_hexes_that_it_may_start_in():
    match = Match.start(TROUBLE, 1)
    for side, count, corners in (("attacker", 16 * 17, "0101 1617"), ("defender", 11, "3205 3215")):
        scene = match.scene(side)
        assert (len(scene.numbered), scene.numbered[0], scene.numbered[-1]) == (count, *centres(corners))
        assert all(map(scene.focus.holds, scene.numbered))
        assert scene.focus.width < 0.7 * scene.table.width


def test_a_zoom_shades_reach_in_its_own_colours_and_numbers_it():
    scene = field(terrain={"0507": "3"}, ST="0505 S", CR="1515 N").match.viewpoint("steiner").scene(zoom="ST")
    assert [shade.ink for shade in scene.shades] == [Ink.NEAR_REACH, Ink.FAR_REACH, Ink.JUMP_REACH]
    assert len(scene.numbered) == sum(len(shade.outlines) for shade in scene.shades)
    assert all(map(scene.focus.holds, scene.numbered))


def test_the_map_is_cropped_to_the_mechs_and_leaves_out_old_wrecks():
    game = fight(TH="0505 S", CR="0508 N", PA="1919 N")
    game.edit("damage PA CT")
    assert game.match.scene(None).focus.width < game.match.scene(None).table.width / 4


def test_the_crop_of_a_march_holds_the_hiding_place_only_for_its_owner():
    match = trouble(hideout="0312").match
    shown = [match.scene(viewer).focus.holds(*centres("0312")) for viewer in ("attacker", "defender", None)]
    assert shown == [True, False, False]


@pytest.mark.parametrize(
    ("rows", "roads", "paved"),
    [
        ("p . .\np . .\np p p", ["0101 0102 0103 0203 0303"], 0),
        ("p p .\np . .\n. . p", [], 4),
        (". p .\n. p .\n. p .\np . p", ["0201 0202 0203", "0104 0203", "0203 0304"], 0),
        (". p .\np . p\np p p", ["0102 0201 0302 0303 0203 0103 0102"], 0),
    ],
)
def test_thin_paving_is_a_road_and_the_rest_a_yard(rows, roads, paved):
    terrain = terrain_of(read_map(rows))
    assert {frozenset(way.points) for way in terrain.ways} == {frozenset(centres(road)) for road in roads}
    assert sum(tile.cover is Cover.PAVED for tile in terrain.tiles) == paved


def test_lance_battle_s_road_crosses_the_valley_in_one_piece():
    (road,) = Match.start(LANCE, 1).scene(None).terrain.ways
    assert (road.points[0], road.points[-1]) == centres("0901 1217")


def test_every_design_has_its_own_figure_which_shows_a_fall_and_a_lost_arm():
    mechs = list(Match.start(LANCE, 1).state.mechs.values())
    changed = [replace(mechs[0], prone=True), replace(mechs[0], structure=mechs[0].structure | {LA: 0})]
    assert len({glyph_of(mech).parts for mech in (*mechs, *changed)}) == 10


def test_a_side_is_reminded_to_order_blows_only_when_it_can_strike_one():
    told = [fight(TH="0505 S", CR=f"{place} N").match.viewpoint("steiner").situation() for place in ("0506", "0508")]
    assert (told[0].startswith("Blows need an order, as in `TH "), told[1]) == (True, "")


@pytest.mark.parametrize("scenario", [LANCE, TROUBLE])
def test_every_prompt_is_short_enough_for_a_phone(scenario):
    match = Match.start(scenario, 1)
    for _ in range(8):
        for side in match.waiting_on:
            assert len(match.viewpoint(side).prompt()) <= 160
            match.submit(side, match.advice(side))
        match.resolve()
