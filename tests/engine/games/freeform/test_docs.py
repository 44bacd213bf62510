"""Every example in the manual and the two pages works."""

import re
from pathlib import Path

import pytest

from engine import Match, load_scenario
from engine.core.contract import File
from engine.core.manual import topics
from engine.core.scenario.catalogue import read_scenario
from engine.games.freeform import RULES
from engine.games.freeform.model.ground.terrain import KINDS
from engine.games.freeform.model.symbols import SYMBOLS
from engine.games.freeform.scenario import schema
from tests.engine.games.freeform.builder import BLANK, game, prepared, turn
from tests.playing import played

DOCS = Path(__file__).parents[4] / "docs"
PAGE, GUIDE = ((DOCS / folder / "freeform.md").read_text(encoding="utf-8") for folder in ("games", "authoring"))
TOPICS = topics(RULES.manual)


def blocks(text, kind):
    return re.findall(rf"```{kind}\n(.*?)```", text, re.DOTALL)


def examples(*headings):
    """Those with a space in them, but not commands, or the keys that end in a colon."""
    found = (each for heading in headings for each in re.findall(r"`([^`]+)`", TOPICS[heading]))
    return [each for each in found if " " in each and not each.startswith("/") and not each.endswith(":")]


def sample():
    match = Match.start(load_scenario("three-banners"), 1)
    turn(match, crown="to league: hello")
    return match


@pytest.mark.parametrize("order", examples("How to play", "Moving", "Standing orders", "Free text", "Messages"))
def test_the_manuals_orders_are_accepted(order):
    match = sample()
    match.edit(["reveal Dragoons to Crown"])
    assert match.replace("crown", [order]).touched


@pytest.mark.parametrize("edit", examples("Counters and lists", "GM edits"))
def test_the_manuals_edits_are_accepted(edit):
    assert sample().edit([edit]).done


def test_the_lobby_edits_of_the_manual_are_accepted():
    lines = examples("Setting up")
    assert len(lines) > 10
    assert all(prepared(line) != BLANK or line == "turns 12" for line in lines)


def test_the_pages_game_can_be_set_up_ordered_and_edited():
    match = game(*blocks(PAGE, "setup"))
    assert len(match.state.counters) == 7
    assert len(match.submit("blue", blocks(PAGE, "orders")).entries) == 5
    match.resolve()
    assert len(match.edit(blocks(PAGE, "edits")).done) == 7


def test_the_guides_scenario_plays_to_its_end():
    (text,) = blocks(GUIDE, "toml")
    assert played(read_scenario(File("narrows.toml", text.encode())), 1).outcome.level == "draw"


def test_every_key_symbol_and_kind_of_terrain_is_documented():
    tables = (schema.Setup, schema.Options, schema.Map, schema.CounterForm, schema.MarkerForm, schema.FeatureForm)
    tables += (schema.Effect, schema.Number)
    assert [key for form in tables for key in form.__struct_fields__ if f"| `{key}` |" not in GUIDE] == []
    assert [word for word in (*SYMBOLS, *KINDS) if f"`{word}`" not in GUIDE or word not in RULES.manual] == []
    assert max(map(len, TOPICS.values())) <= 1800


@pytest.mark.parametrize("order", examples("Commanders and couriers", "Time and ground"))
def test_the_manuals_orders_for_commanders_are_accepted(order):
    assert Match.start(load_scenario("two-armies"), 1).replace("lenz", [order]).entries


@pytest.mark.parametrize("edit", examples("GM edits for armies", "GM edits for bookkeeping"))
def test_the_manuals_edits_for_armies_are_accepted(edit):
    match = Match.start(load_scenario("two-armies"), 1)
    turn(match, lenz="to Brandt: hello")
    assert match.edit([edit]).done


def test_the_pages_armies_can_be_set_up():
    assert game(*blocks(PAGE, "armies")).scenario.armies["South"] == ("moreau", "duval")


def test_the_umpires_guide_plays_as_it_says():
    text, match = (
        (DOCS / "games" / "two-armies.md").read_text(encoding="utf-8"),
        Match.start(load_scenario("two-armies"), 1),
    )
    desks = []
    for lenz, riva in zip(blocks(text, "lenz"), blocks(text, "riva"), strict=True):
        turn(match, lenz=lenz, riva=riva)
        desks.append([each.text for each in match.overview().matters()])
    assert [(len(desk), desk[0][:8]) for desk in desks] == [(1, "Sighting"), (3, "Contact ")]
    assert desks[1][0].startswith("Contact at Kingsbridge")
    assert len(match.edit(blocks(text, "edits")).done) == 3
