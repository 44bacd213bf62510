"""The names that programs rely on, as docs/tools.md gives them."""

import pytest

import engine
from engine import File, Match, OrderError, ScenarioError, load_scenario, read_scenario
from engine.core.scenario.catalogue import built_in
from tests.phrases import score
from tests.playing import played

HEXES = "".join(f'hex {x:02}{y:02} 0 "" ""\n' for y in range(1, 18) for x in range(1, 17))
BOARD = f"size 16 17\n{HEXES}end\n".encode()


def position(name):
    return Match.load(score.saved(name))


def test_a_draft_comes_back_in_its_standard_spelling():
    match = position("space-move")
    assert (match.phase.id, match.phase.asked) == ("plot", match.sides)
    assert match.submit("union", ["resolute port 1"]).lines == ["RE P1"]


def test_odds_keep_their_terms():
    said = " ".join(position("mech-fire").viewpoint("steiner").odds("TH fire CR"))
    assert all(term in said for term in ("range 3", "+", "(gunnery "))
    assert " MP" in " ".join(position("mech-move").viewpoint("steiner").odds("TH walk to 1004"))


@pytest.mark.parametrize(
    ("name", "side", "unit", "place"),
    [
        ("space-move", "union", "KE", "24,30"),
        ("space-fire", "union", "RE", "ME"),
        ("mech-move", "steiner", "TH", "1004"),
        ("mech-fire", "steiner", "TH", "CR"),
        ("air-scramble", "raf", "SP1", "0910"),
        ("air-attack", "raf", "SP2", "ST4"),
        ("brigade-contact", "soviet", "RA", "F7"),
        ("brigade-contact", "soviet", "GA", "X2"),
        ("heck-contact", "french", "L1", "D4"),
        ("heck-contact", "french", "L1", "A"),
        ("banners", "crown", "HU", "0305"),
    ],
)
@pytest.mark.slow
def test_orders_at_gives_legal_orders_that_point_at_the_place(name, side, unit, place):
    viewpoint = position(name).viewpoint(side)
    choices = viewpoint.orders_at(unit, place)
    assert any(place in choice.line for choice in choices)
    for choice in choices:
        assert viewpoint.amended([choice.line]).touched
    assert viewpoint.orders_at(unit, "xyzzy") == []


def test_an_unknown_level_is_refused_with_the_known_ones():
    match = position("space-fire")
    with pytest.raises(OrderError, match="green, regular or veteran"):
        match.advice("union", level="elite")


@pytest.mark.parametrize("name", engine.scenario_names())
@pytest.mark.slow
def test_green_players_finish_a_game(name):
    assert played(load_scenario(name), 1, "green").outcome


def test_with_files_puts_a_map_in_and_takes_it_out_again():
    scenario = load_scenario("lance-battle")
    changed, notes = engine.with_files(scenario, "Steiner", [File("copse.board", BOARD)])
    assert notes
    assert Match.start(changed, 1).scene(None).terrain != Match.start(scenario, 1).scene(None).terrain
    assert engine.with_files(changed, None, [])[0] == scenario
    with pytest.raises(ScenarioError, match="reads only"):
        engine.with_files(scenario, "steiner", [File("notes.txt", b"")])


def test_a_scene_has_counters_sides_and_a_caption():
    scene = position("space-fire").scene(None)
    counter = next(each for each in scene.counters if each.label == "RE")
    assert (counter.ink, counter.look.name, counter.health, len(counter.at)) == (scene.sides[0][0], "SOLID", 1, 2)
    assert scene.caption


def test_a_scenario_is_found_by_its_title():
    assert load_scenario("where the heck are they") == load_scenario("where-the-heck")


@pytest.mark.parametrize(
    ("before", "after"), [("```toml\n", "```\n"), ("Here it is:\n\n```\n", "```\nHave fun!"), ("~~~\n", "~~~")]
)
def test_a_scenario_may_be_inside_a_markdown_fence(before, after):
    text = built_in("patrol-clash").data.decode()
    assert read_scenario(File("a.toml", f"{before}{text}{after}".encode())) == load_scenario("patrol-clash")
    with pytest.raises(ScenarioError, match=f"Line {before.count(chr(10)) + 1}:"):
        read_scenario(File("a.toml", f"{before}oops\n{text}{after}".encode()))


@pytest.mark.parametrize("name", engine.scenario_names())
def test_numbers_may_be_in_quotes(name):
    lines = [line.partition(" = ") for line in built_in(name).data.decode().splitlines()]
    text = "\n".join(f'{key}{is_}"{value}"' if value.isdigit() else key + is_ + value for key, is_, value in lines)
    quoted, plain = Match.start(read_scenario(File("a.toml", text.encode())), 1), Match.start(load_scenario(name), 1)
    assert (quoted.state, quoted.scenario.turn_limit) == (plain.state, plain.scenario.turn_limit)
