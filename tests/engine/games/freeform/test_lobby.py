import copy
from contextlib import suppress
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from engine import Match, OrderError, Scenario, ScenarioError, load_scenario
from engine.core.scenario.schema import Picture
from engine.core.scene.maps import Ink
from engine.games.freeform import RULES
from tests.engine.games.freeform.builder import BLANK, counter, game, prepared
from tests.playing import played

WIDE = Picture("digest", 2000, 1000)
SAMPLE = load_scenario("three-banners")


def test_the_lobby_sets_the_public_words_and_the_scenario_survives_being_stored():
    scenario = prepared(
        "sides Free French, Ägypten and Sudan, and 红军",
        "title: Suez",
        "briefing Dawn.",
        "briefing + It is hot.",
        "aim free french: Hold.",
        "turn limit 9",
        "红军, Foot, C4",
    )
    assert [side.id for side in scenario.sides] == ["free-french", "agypten-and-sudan", "side-a"]
    assert (scenario.title, scenario.briefing, scenario.sides[0].aim) == ("Suez", "Dawn. It is hot.", "Hold.")
    assert msgspec.json.decode(msgspec.json.encode(scenario), type=Scenario) == scenario
    assert played(scenario, 1).turn == 9


def test_renamed_sides_keep_their_counters_and_colours_follow_names():
    match = game("Red, Foot, C4", "sides Blue, Green")
    assert counter(match, "Foot").side == "green"
    assert match.scene(None).sides == ((Ink.FIRST_SIDE, "Blue"), (Ink.FIFTH_SIDE, "Green"))


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("sides Red", "two to eight"),
        ("sides A,B,C,D,E,F,G,H,I", "two to eight"),
        ("sides Red, RED", "named twice"),
        ("sides Red, Neutral", "cannot be called"),
        ("Red, Foot, C4\nsides Blue, Green, Gold", "Red still has Foot"),
        ("grid square 27x10", "2 to 26 columns"),
        ("grid triangles", "Write `grid hex"),
        ("Red, Foot, P12\ngrid square 8x8", "would be off the map"),
        ("grid none\nscale 2 km per hex", "give its width"),
        ("side Red, Blue, Green", "begins with `sides`"),
        ("add Red Foot hidden at C4", "Put `hidden` after the place"),
        ("add Red Foot at C4 notes: tired, hidden", "Put `hidden` before the notes"),
        ("stop M1", "once the game has started"),
        ("Red, Foot, C4\n" * 401, "400 counters"),
    ],
    ids=lambda text: text[:30],
)
def test_a_refusal_names_its_cause(lines, cause):
    with pytest.raises(OrderError, match=cause):
        prepared(lines)


@pytest.mark.parametrize("scale", ["2 km per square", "1 square = 2km", "2 KM", "32 km wide", "width 32 km"])
def test_a_scale_is_for_a_cell_or_for_the_width(scale):
    scene = game(f"scale {scale}").scene(None)
    assert (scene.ruler.step, scene.ruler.unit, scene.table.width) == (2, " km", 32)


def test_counters_keep_their_spots_and_their_reach_when_the_grid_goes():
    foot = counter(game("scale 500 m per square", "Red, Foot, C4, 2, 1", "grid none"), "Foot")
    assert (foot.at, foot.sight, foot.speed) == ((1250, 1750), 1000, 500)


@pytest.mark.parametrize("grid", ["hex 20x15", "square 12x8", "none"])
def test_a_picture_gives_the_table_its_proportions(grid):
    scene = Match.start(replace(prepared(f"grid {grid}"), picture=WIDE), 1).scene("red")
    assert (scene.backdrop, scene.table.width / scene.table.height) == ("digest", pytest.approx(2))
    assert bool(scene.terrain.grid) == grid.startswith("hex")


@pytest.mark.parametrize("size", [(2121, 2828), (1440, 3200), (3200, 1800), (3200, 319), (427, 3200), (319, 3200)])
@pytest.mark.parametrize("grid", ["square", "square 2", "square 26x80", "hex", "hex 2", "hex 80x80", "none"])
def test_any_picture_takes_any_grid_before_or_after_it_and_keeps_its_scale(size, grid):
    picture, lines = Picture("digest", *size), (f"grid {grid}", "scale 40 km wide")
    for scenario in (
        replace(prepared(*lines), picture=picture),
        prepared(*lines, scenario=replace(BLANK, picture=picture)),
    ):
        RULES.check(scenario)
        state = Match.start(scenario, 1).state
        assert state.map.width * state.map.scale == pytest.approx(40, rel=0.002)
        assert grid == "none" or 2 <= state.board.rows <= 80


def test_the_gm_is_told_when_a_picture_changes_the_columns():
    (done,) = RULES.prepare(replace(BLANK, picture=Picture("digest", 400, 3000)), ["grid square 20"])[1]
    assert "`J75`" in done
    assert "needs 10 columns, not 20" in done


def test_a_picture_that_leaves_a_counter_off_the_map_is_refused_until_it_is_moved():
    scenario = replace(prepared("Red, Foot, C9"), picture=WIDE)
    with pytest.raises(ScenarioError, match="from `A1` to `P8`, which leaves a counter"):
        RULES.check(scenario)
    assert prepared("move Foot to C8", scenario=scenario).picture == WIDE
    with pytest.raises(OrderError, match="takes no paint"):
        prepared("terrain C3 woods", scenario=replace(BLANK, picture=WIDE))


def test_a_mistake_in_a_file_is_placed():
    setup = copy.deepcopy(SAMPLE.setup)
    setup["counters"][2]["side"] = "Crwn"
    with pytest.raises(ScenarioError, match=r"`setup.counters\[2\]`.*Did you mean `Crown`"):
        RULES.check(replace(SAMPLE, setup=setup))


def test_whatever_check_accepts_can_be_played():
    random, accepted = Random(0), 0
    for _ in range(80):
        setup = copy.deepcopy(SAMPLE.setup)
        table = random.choice(
            [setup["map"], *(random.choice(setup[key]) for key in ("counters", "terrain", "markers"))]
        )
        table[random.choice(list(table))] = random.choice(
            [0, -1, 2.5, 30, 1e12, float("nan"), "", "HU", "0101", "9999"]
        )
        with suppress(ScenarioError):
            RULES.check(scenario := replace(SAMPLE, setup=setup, turn_limit=2))
            assert played(scenario, 1).true_scene().counters
            accepted += 1
    assert 0 < accepted < 80
