"""Scenarios that users write, and the examples in the docs."""

import re
from copy import deepcopy
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import fields, replace

from engine import Match, ScenarioError
from engine.core.contract import File
from engine.core.scenario.catalogue import read_scenario
from engine.games.battletech import RULES
from engine.games.battletech.model.battle import Ambush, Breakthrough, Objective, Options, Specials
from engine.games.battletech.rules.victory import result
from engine.games.battletech.scenario.schema import DesignSheet, MechEntry, Setup
from engine.games.battletech.scenario.stock import stock_designs
from tests.engine.games.battletech.builder import TROUBLE, at, opening, trouble
from tests.engine.games.battletech.test_orders import fitting
from tests.playing import played

DOCS = Path(__file__).parents[4] / "docs"
GUIDE, PAGE = ((DOCS / folder / "battletech.md").read_text(encoding="utf-8") for folder in ("authoring", "games"))
EXAMPLE = re.search(r"```toml\n(.*?)```", GUIDE, re.DOTALL)[1]
OBJECTIVES = 'objectives = [{ at = "0504", points = 40 }]'
ODD_VALUES = (0, -1, 1, 2, 12, 99, 10**9, 1.5, float("nan"), float("inf"), "", "x", "0101", "~1", [], {}, [1, 1], True)


def ford(*changes):
    text = EXAMPLE
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    return read_scenario(File("ford.toml", text.encode()))


def test_the_example_plays_to_its_end_and_the_computer_takes_the_objective():
    match = played(ford(), 1)
    assert match.outcome.level
    assert match.state.holder(at("0504"))


def test_the_guide_has_every_key_and_built_in_design():
    forms = (Setup, MechEntry, DesignSheet, Ambush, Breakthrough, Objective, Options, Specials)
    assert [key.name for form in forms for key in fields(form) if not re.search(f"[` ]{key.name}(`| =)", GUIDE)] == []
    assert all(design.name in " ".join(GUIDE.split()) for design in stock_designs())


def test_an_objective_scores_for_whoever_stands_in_it():
    match = Match.start(ford(), 1)
    assert result(match.state).level == "draw"
    match.edit(["move MA to 0504"])
    assert "Marik 55, Liao 95" in match.viewpoint(None).score()
    assert result(match.state).winner == "liao"


def test_names_match_in_any_letter_case():
    changes = [("marik = [", "MARIK = ["), ('"PNT-9R"', '"pnt-9r"'), ('"MSF-1"', '"mastiff"'), ("LA = 4", "la = 4")]
    changes += [('"AC/10 ammo"', '"ac 10 Ammo"'), ('"Heat Sink"', '"heatsink"'), ('"ST"', '"st"')]
    assert Match.start(ford(*changes), 1).state == Match.start(ford(), 1).state


def test_a_side_that_must_break_through_starts_south():
    scenario = ford((OBJECTIVES, 'breakthrough = { side = "Marik", columns = [1, 8] }'))
    assert Match.start(scenario, 1).state.mechs["ST"].at[1] == 7


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ('"PNT-9R"', '"PNT-9"', r"forces.marik\[0\].design.*Did you mean `PNT-9R`"),
        ("liao = [", "lio = [", "setup.forces.lio.*Did you mean `liao`"),
        ('"PNT-9R"', '"Ostsol"', r"forces.marik\[0\].design.*The built-in ones are Archer, .* and Zeus"),
        ('"Medium Laser"', '"Medium Lazer"', "setup.designs.MSF-1.*Did you mean `Medium Laser`"),
        ('"0407"', '"0106"', r"liao\[0\].at.*blocked"),
        ('"0407"', '"0000"', r"liao\[0\].at"),
        ('"0504"', '"0904"', r"objectives\[0\].at.*off the map"),
        ('name = "Mastiff"', 'name = "PA"', "used twice"),
        ("LA = 4", "LA = 11", r"marik\[0\].armor.LA.*10 or less"),
        (", RTR = 5", "", "lacks RTR"),
        ('name = "Liao"', 'name = "Liao"\nseats = [["PA"]]', r"sides\[1\].seats"),
    ],
)
def test_a_mistake_is_named_with_its_place(old, new, says):
    with pytest.raises(ScenarioError, match=f"Line .*{says}"):
        ford((old, new))


def mutated(scenario, random):
    """With one value, at any depth, made odd, doubled or left out."""
    setup = table = deepcopy(scenario.setup)
    while True:
        key = random.choice(list(table) if isinstance(table, dict) else range(len(table)))
        if not isinstance(table[key], dict | list) or not table[key] or random.random() < 0.15:
            break
        table = table[key]
    if (roll := random.random()) < 0.2:
        del table[key]
    elif roll < 0.35 and isinstance(table, list):
        table.append(deepcopy(table[key]))
    else:
        table[key] = deepcopy(random.choice(ODD_VALUES))
    return replace(scenario, setup=setup, turn_limit=1)


def test_a_mutated_scenario_is_refused_or_plays():
    random, accepted = Random(0), 0
    for scenario in [ford(), TROUBLE] * 60:
        try:
            RULES.check(changed := mutated(scenario, random))
        except ScenarioError:
            continue
        accepted += bool(played(changed, 0).outcome)
    assert 0 < accepted < 120


def test_every_example_on_the_games_page_is_accepted():
    typed = [
        line
        for line in re.findall(r"`([^`\n]+)`", PAGE)
        if re.match(r"[A-Z]|(fire|run|spring|hide|river) |appear", line)
    ]
    assert len(typed) > 8
    for line in typed:
        if line.startswith(("river", "hide CR")):
            assert trouble(river="winding", CR="2005 S").edit(line).done
        else:
            game, side = (opening(), "attacker") if "hide" in line else fitting("Ambush" * (line[0] in "as"), line)
            assert game.draft(line, side).touched
