import re
from pathlib import Path

import pytest

from engine.core.manual import topics
from engine.games.full_thrust import RULES
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.orders.verbs import LANGUAGE
from engine.games.full_thrust.scenario.setup import opening_position
from tests.engine.games.full_thrust.builder import Table, deploying, missile, raid, ship
from tests.engine.games.full_thrust.designs import fleet_book
from tests.engine.games.full_thrust.fleet_book.builder import STRIKE, US

SECTIONS = topics(RULES.manual)
PROSE = {heading: re.sub(r"```.*?```", "", text, flags=re.DOTALL) for heading, text in SECTIONS.items()}
EXAMPLES = [(heading, order) for heading, text in PROSE.items() for order in re.findall(r"`(.+?)`", text)]
EDITS = [line for heading, line in EXAMPLES if heading == "GM edits"]
FLEET_BOOK_EDITS = [line for heading, line in EXAMPLES if heading == "GM edits in the Fleet Book"]
EXAMPLES = [(heading, order) for heading, order in EXAMPLES if not heading.startswith("GM edits")]


def is_fleet_book(order):
    return re.match(r"Albatross|Skua|Tempest|W\d", order)


def carrier_strike(heading, order):
    """W2 and W7 are in flight, and Skua has a needle beam and Corsair in its sights."""
    scenario = STRIKE.with_options({"movement": "vector"} if heading == "Vector movement" else {})
    state = opening_position(scenario)
    state.step = Step.FIRE if " fire " in order else Step.PLOT
    state.fighters["W2"].is_flying = state.fighters["W7"].is_flying = True
    state.ships["CO"].at, state.ships["SK"].design = (31, 23), fleet_book(thrust=6, torpedoes=[{}], needles=[{}])
    return Table(state, scenario=scenario)


def side_of(order):
    if is_fleet_book(order):
        return US
    return "geescp" if order.startswith("tankers") else "gsa"


def fitting_position(heading, order):
    if heading == "Deployment":
        return deploying()
    if is_fleet_book(order):
        return carrier_strike(heading, order)
    options, needle = {"special_warheads": True}, missile(20, 58, warhead="needle")
    if re.search(r"\w (fire|hold)", order):
        return raid(Step.FIRE, options, GS=ship(18, 55), NV=ship(24, 55), BA=ship(12, 56), M1=needle)
    return raid(Step.PLOT, options, GS={"lost": ["DRIVE", "A1", "SCREEN1"] * (heading == "Repairs")}, M1=needle)


@pytest.mark.parametrize(("heading", "order"), EXAMPLES)
def test_every_example_is_accepted(heading, order):
    assert fitting_position(heading, order).draft(order, side_of(order)).touched


@pytest.mark.parametrize("line", EDITS)
def test_every_edit_is_accepted(line):
    match = raid(GS={"damage": 4, "lost": ["SCREEN1"], "spent": ["MISSILE1"]}).match
    match.edit(["score gsa 20", *["hide Spee"] * line.startswith("reveal")])
    assert match.edit([line]).done


@pytest.mark.parametrize("line", FLEET_BOOK_EDITS)
def test_every_fleet_book_edit_is_accepted(line):
    assert carrier_strike("Vector movement", line).match.edit(["set Tempest salvoes 5", line]).done


def test_the_examples_on_the_games_page_are_accepted():
    page = (Path(__file__).parents[4] / "docs/games/full-thrust.md").read_text(encoding="utf-8")
    movement, fire, edits = re.findall(r"```(?:orders|edits)\n(.*?)```", page, re.DOTALL)
    assert raid().lines(movement)
    assert fitting_position("Fire orders", fire).lines(fire)
    assert len(raid().match.edit(edits).done) == 3


def test_every_kind_of_order_has_an_example():
    shown = set()
    for heading, order in EXAMPLES:
        viewpoint = fitting_position(heading, order).match.viewpoint(side_of(order))
        begun = LANGUAGE.begin(viewpoint.view, viewpoint.orders)
        shown |= {clause.verb for line in order.split(";") for clause in LANGUAGE.parse(begun, line)}
    assert [verb.name for verb in LANGUAGE.verbs if verb.help and verb not in shown] == []


@pytest.mark.parametrize("heading", SECTIONS)
def test_each_section_suits_a_discord_message(heading):
    assert len(SECTIONS[heading]) <= 1800
    assert "|" not in SECTIONS[heading]
    assert not re.search(r"\S\n[^\n-]", PROSE[heading]), "a paragraph is hard-wrapped"
