"""The examples and the keys in Brigade's pages. The manual's orders are checked with the other orders."""

import re
from pathlib import Path

import pytest

from engine import Match, load_scenario
from engine.core.commands.edits import VERBS, verb_of
from engine.core.manual import topics
from engine.games.brigade import RULES
from engine.games.brigade.model import battle, platoons
from engine.games.brigade.model.table import terrain
from engine.games.brigade.scenario import schema
from tests.engine.games.brigade.builder import ATTACK
from tests.playing import played

DOCS = Path(__file__).parents[4] / "docs"
PAGE, GUIDE = ((DOCS / folder / "brigade.md").read_text(encoding="utf-8") for folder in ("games", "authoring"))


def block(page, kind):
    (text,) = re.findall(rf"```{kind}\n(.+?)```", page, re.DOTALL)
    return text


def test_the_pages_orders_and_edits_are_accepted():
    match = Match.start(ATTACK, 1)
    assert all(match.amend("soviet", [order]).touched for order in block(PAGE, "orders").splitlines())
    assert len(match.edit([block(PAGE, "edits")]).done) == 6


def test_the_manual_shows_every_edit_and_they_are_accepted_one_after_another():
    lines = re.findall(r"`(.+?)`", topics(RULES.manual)["GM edits"])
    assert {verb_of(line)[0] for line in lines} == set(VERBS)
    assert len(Match.start(ATTACK, 1).edit(lines).done) == len(lines)


@pytest.mark.parametrize("player", ["computer", "random"])
def test_the_guides_example_plays_to_its_end(tmp_path, player):
    (path := tmp_path / "mill.toml").write_text(block(GUIDE, "toml"), encoding="utf-8")
    assert played(load_scenario(path), 1, player).outcome.level


def test_the_guide_has_a_row_for_every_key():
    tables = (schema.SetupForm, schema.ArmyForm, schema.BrigadeForm, schema.BattalionForm, schema.CompanyForm)
    tables += (battle.Options, battle.Objective, battle.Victory, terrain.Feature, platoons.Platoon)
    rows = " ".join(re.findall(r"^\|(.+?)\|", GUIDE, re.MULTILINE))
    assert {key for table in tables for key in table.__struct_fields__} <= set(re.findall(r"`(\w+)`", rows))
