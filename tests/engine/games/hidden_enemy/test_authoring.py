"""Scenarios that users write."""

import re
from pathlib import Path

import msgspec
import pytest

from engine import Match, ScenarioError
from engine.core.contract import File
from engine.core.scenario.catalogue import built_in, read_scenario
from engine.games.hidden_enemy import RULES
from engine.games.hidden_enemy.model.combat import arms_of
from engine.games.hidden_enemy.scenario import schema
from tests.engine.games.hidden_enemy.builder import ScriptedDice
from tests.playing import played

GUIDE = (Path(__file__).parents[4] / "docs/authoring/hidden-enemy.md").read_text(encoding="utf-8")
EXAMPLE = GUIDE.split("```toml\n")[1].split("```")[0]


def read(*changes, text=EXAMPLE):
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    return read_scenario(File("mill.toml", text.encode()))


@pytest.mark.parametrize("player", ["computer", "random"])
def test_the_guides_example_plays_to_its_end(player):
    assert "the Fox" in played(read(), 1, player).outcome.text


def test_the_guide_gives_every_key():
    forms = [each for each in vars(schema).values() if isinstance(each, type) and issubclass(each, schema.Form)]
    keys = {field.name for form in forms for field in msgspec.structs.fields(form)}
    first_cells = " ".join(re.findall(r"^\|(.+?)\|", GUIDE, re.MULTILINE))
    assert keys - set(re.findall(r"`(\w+)`", first_cells)) == set()


def test_the_built_in_files_commented_keys_can_be_switched_on():
    text = re.sub(r"^# (?=\[|\w+ = )", "", built_in("where-the-heck").data.decode(), flags=re.MULTILINE)
    state = Match.start(read(text=text), 1).state
    assert (state.secrets.hearts, [*state.secrets.ambushes]) == ([1, 2, 3, 3, 11], ["X1"])


def test_a_fixed_map_is_the_same_in_every_game_and_can_be_mixed_with_chance():
    first, second = (Match.start(read(), seed).state.ground for seed in (1, 2))
    assert first == second
    assert (len(first.pieces), first.describe((21, 21))) == (7, "the ruins at D4")
    mixed = read("[setup.cover]", 'scrub = 40\n[setup.cover]\nopen = ["C4"]')
    ground = Match.start(mixed, 1).state.ground
    squares = [ground.square_of(piece.centre) for piece in ground.pieces]
    assert ground.pieces[:7] == first.pieces
    assert len(set(squares)) == len(squares) > 7
    assert "C4" not in squares


def test_an_ambush_in_the_file_is_in_no_view_and_no_public_copy():
    laid, plain = read(), read('{ kind = "band", men = 6, at = "D4", hidden = true },', "")
    first, second = Match.start(laid, 1), Match.start(plain, 1)
    assert (first.state.secrets.ambushes["X1"].men, first.state.pool) == (6, second.state.pool - 6)
    assert first.viewpoint("rangers").view == second.viewpoint("rangers").view
    assert RULES.public_part(laid) == RULES.public_part(plain)
    assert "A will hold." in first.overview().secrets()


def test_the_public_copy_keeps_its_secrets_however_the_keys_are_spelt():
    ambush = '{ kind = "band", men = 6, at = "D4", hidden = true },'
    groups = '{ Kind = "band", at = "D4", HIDDEN = true }, { kind = "Smoke", Men = 3, at = "E4", Order = "hold" },'
    scenario = read(ambush, groups, "[setup.enemy]", "[setup.Enemy]")
    public = RULES.public_part(scenario)
    RULES.check(public)
    assert {"kind": "smoke", "at": "E4"} in public.setup["enemy"]["groups"]
    assert "D4" not in str(public.setup["enemy"])


def test_a_card_brings_what_the_scenario_says():
    dice = ScriptedDice("", script={"AB contact": 6, "men": 4, "range": 6})
    match = Match.start(read('["ace", 3, 4, 5, "jack"]', "[11]"), dice=dice)
    match.submit("rangers", ["all press on"])
    assert any("10 men burst from" in event.text and "horsemen B" in event.text for event in match.resolve())
    assert arms_of(match.state.sections["SC"]) == ((12, 5), (24, 6))


@pytest.mark.parametrize(
    ("terms", "winner", "level"),
    [
        ("dead = 5", "rangers", "success"),
        ("dead = 5\nleast_points = 7", None, "success"),
        ("grades = [3, 2, 1, 0, -1]", "rangers", "triumph"),
    ],
)
def test_the_scenario_says_what_wins(terms, winner, level):
    match = Match.start(read("dead = 5", terms), 1)
    match.edit(["damage the fox"])
    match.resolve()
    assert (match.outcome.winner, match.outcome.level) == (winner, level)


def test_references_match_in_any_letter_case():
    assert read('section = "AB"', 'section = "ab"', '"D4", hidden', '"d4", hidden', '"jack"]', '"Jack"]') == read()


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ('section = "AB"', 'section = "ABC"', r"`setup.commandant.section` names no section. Did you mean `AB`"),
        ('"B6"]', '"G6"]', r"cover.woods\[5\]` is G6, which is off the table"),
        ('"B6"]', '"E6"]', "touch the compound"),
        ('"B6"]', '"D4"]', "used twice"),
        ('at = "B6"', 'at = "E6"', r"groups\[1\].at` must be a square outside"),
        ("men = 6, at", "men = 36, at", "most_men` must be 43 or more"),
        ('"sniper",', '"sniper", men = 2,', "the 1 that a sniper may have"),
        ("men_dice = 1", "men_dice = 6", "more than the 40"),
        ('"mob", name = "horsemen", men = 6', '"smoke", men = 1', "give it away"),
        ('name = "Able"', 'name = "A"', "another unit"),
        ('id = "rangers"', 'id = "enemy"', "referee's force"),
        ("dead = 5", "grades = [1, 2, 3, 4, 5]", "must fall"),
    ],
)
def test_a_mistake_is_named_with_its_place(old, new, reason):
    with pytest.raises(ScenarioError, match=reason):
        read(old, new)


def test_a_second_side_is_refused():
    with pytest.raises(ScenarioError, match="one side"):
        read("[setup]", '[[sides]]\nid = "foxes"\nname = "Foxes"\naim = "Hide."\n[setup]')
