import re
from random import Random

import pytest

import render
from engine import Match, OrderError, ScenarioError
from engine.core.commands.order import Orders
from engine.core.manual import topics
from engine.core.running import RunOrders
from engine.games.battletech import RULES
from engine.games.battletech.display.prompts import prompt
from engine.games.battletech.model.board import Board
from engine.games.battletech.model.plan import Plan
from engine.games.battletech.model.terrain.codes import read_cell
from engine.games.battletech.model.view import Step
from engine.games.battletech.orders.verbs import LANGUAGE
from tests.engine.games.battletech.builder import LANCE, at, equip, field, fight, opening, trouble, with_setup
from tests.engine.games.battletech.later.duels import arsenal

SECTIONS = topics(RULES.manual)
EXAMPLES = [
    (heading, order)
    for heading, text in SECTIONS.items()
    for order in re.findall(r"`(.+?)`", text)
    if heading != "GM edits"
]


def moving():
    return field(TH="0505 S", ST="0705 S", CR="0511 N moved")


def firing():
    return fight(TH="0505 S", CR="0508 N", PA="0608 N")


@pytest.mark.parametrize(
    ("game", "typed", "line"),
    [
        (moving, "thunderbolt, Walk to hex 0507 facing north-east.", "TH walk to 0507 facing NE"),
        (moving, "TH walk 0507 and face NE", "TH walk to 0507 facing NE"),
        (moving, "TH walk to 0507 north east", "TH walk to 0507 facing NE"),
        (moving, "TH stay facing SE", "TH face SE"),
        (moving, "TH wait", "TH stay put"),
        (firing, "TH fire LRM 15s and med lasers at CR", "TH fire W1 W2 W3 W4 at CR"),
        (firing, "TH fire right arm laser and left torso lasers at CR", "TH fire W1 W2 W3 W8 at CR"),
        (moving, "TH f2 r f", "TH walk FFRF"),
        (moving, "TH run forward 2, turn left, forward", "TH run FFLF"),
        (moving, "TH shoot the Crusader", "TH fire CR"),
        (moving, "TH walk to 0507 then 0509", "TH walk to 0509 via 0507"),
        (moving, "TH walk north", "TH walk to 0501"),
        (moving, "TH walk to 507", "TH walk to 0507"),
        (firing, "Thunderbolt fire at the Crusader", "TH fire CR"),
        (firing, "TH shoot CR with medium lasers", "TH fire W1 W2 W3 at CR"),
        (firing, "TH fire LRM-15 and large laser Panther", "TH fire W4 W8 at PA"),
        (firing, "TH alpha strike CR", "TH fire all at CR"),
        (trouble, "not yet", "CR stay hidden"),
        (trouble, "attack when they get within 5", "CR spring within 5"),
        (trouble, "hold position", "CR stay hidden"),
        (trouble, "spring the ambush when an enemy is within 6", "CR spring within 6"),
    ],
)
def test_orders_are_read_as_people_type_them(game, typed, line):
    game = game()
    assert game.draft(typed, game.match.sides[0]).lines == [line]


@pytest.mark.parametrize(
    ("typed", "lines"),
    [
        ("TH fire LRM at CR and large laser at PA", ["TH fire W4 at CR", "TH fire W8 at PA"]),
        ("TH fire W1, W2 at CR, and the rest at PA", ["TH fire W1 W2 at CR", "TH fire rest at PA"]),
        ("TH fire CR with heat limit 9", ["TH heat limit 9", "TH fire CR"]),
    ],
)
def test_one_order_may_split_fire_or_set_the_heat_limit(typed, lines):
    assert firing().draft(typed).lines == lines


@pytest.mark.parametrize(
    ("game", "typed", "says"),
    [
        (moving, "TH walk FFFFF", "Try `TH run FFFFF`"),
        (moving, "TH walk R 2F", "is understood, but"),
        (moving, "TH walk to 0507 then run to 0509", "cannot both walk and run"),
        (moving, "TH walk to 0507 facing E", "The directions here are"),
        (moving, "ST jump to 0715", "can jump 6"),
        (moving, "TH walk to 0511", "Crusader is"),
        (firing, "TH fire ppc at CR", "no working weapon"),
        (firing, "CR fire PA", "own side"),
        (firing, "TH fire CR, fire PA", "undo the fire at CR"),
        (firing, "TH fire W1 at CR and fire PA", "undo the fire at CR"),
        (firing, "TH fire CR and hold fire", "undo the fire at CR"),
        (moving, "TH walk south 30", "The map ends 15 hexes S"),
        (firing, "TH walk to 0507", "Movement is over"),
    ],
)
def test_a_refusal_says_why(game, typed, says):
    assert says in game().refusal(typed)


def test_fire_that_is_given_during_movement_is_kept_for_the_combat_phase():
    game = field(TH="0505 S", CR="0511 N", PA="0609 N")
    game.match.submit("steiner", ["TH walk F and fire the LRM at the Crusader"])
    while game.match.phase.id != "combat":
        game.match.resolve()
    assert game.match.viewpoint("steiner").draft().lines == ["TH fire W4 at CR"]


def test_a_side_with_one_mech_may_leave_its_name_out_of_an_alpha_strike():
    assert fight(TH="0505 S", CR="0508 N").draft("fire all at CR").lines == ["TH fire all at CR"]


def test_a_refused_route_is_not_answered_with_another_verb():
    refusal = moving().refusal("TH run to C4")
    assert ("stop" in refusal, "four digits" in refusal) == (False, True)


def test_a_route_goes_round_costly_ground_and_lasts_over_turns():
    game = field(terrain={"0506": "x"}, TH="0505 S", CR="2020 N").play("TH walk to 0510 facing N; fire auto")
    while game.state.turn < 4:
        game.play()
    assert (game["TH"].at, game["TH"].facing, game.state.secrets["steiner"].moves) == (at("0510"), 0, {})


def test_fire_keeps_to_the_heat_limit_and_shows_its_numbers():
    assert "on 4+, 92% (gunnery 4)" in firing().effect("TH fire CR")
    assert firing().play("TH fire CR; TH heat limit 0", "CR hold fire", "PA hold fire")["TH"].heat == 0
    assert "Heat will be 9" in firing().effect("TH fire all at CR")


def test_odds_can_be_asked_before_the_combat_phase():
    assert "range 6" in moving().match.viewpoint("steiner").odds("TH fire CR")[0]


def test_the_odds_of_a_blow_are_not_those_of_a_shot():
    with pytest.raises(OrderError, match="cannot kick"):
        firing().match.viewpoint("steiner").odds("TH kick CR")
    _, kick = fight(TH="0505 S", CR="0506 N").match.viewpoint("steiner").odds("TH kick CR")
    assert "kick for 13 on 3+, 97% (piloting 5, kick −2)" in kick


def test_a_prompt_has_examples_for_the_units_of_the_seat():
    assert "`ST walk to" in prompt(moving().match.viewpoint("steiner").view, frozenset({"ST"}))


def test_the_reach_of_a_fast_mech_makes_a_light_picture():
    match = Match.start(LANCE, 1)
    match.state.mechs["ST"].at = at("0809")
    assert len(render.png(match.viewpoint("steiner").scene(zoom="ST"))) < 300_000


@pytest.mark.parametrize("game", [moving, firing, trouble, opening, lambda: fight(TH="0505 S", CR="0506 N")])
def test_any_jumble_is_refused_or_reads_back(game):
    random, match = Random(1), game().match
    words = (
        sorted(LANGUAGE.grammar.words)[::3]
        + [verb.name for verb in LANGUAGE.verbs] * 3
        + [
            "to",
            "at",
            "facing",
            "NW",
            "left",
            "rest",
            "all",
            "W1",
            "ml",
            "3",
            "FF",
        ]
        * 3
    )
    words += ["CR", "TH", "S1", "0506", "1505", "3207", "up", "within", "with", ",", "hidden"] * 3
    for side in match.waiting_on:
        for _ in range(250):
            order = " ".join([random.choice(["CR", "TH", "S1", "all"]), *random.choices(words, k=random.randint(1, 3))])
            try:
                # A refusal by the match looks for likely orders, which is slow.
                LANGUAGE.read(match.viewpoint(side).view, Plan(), order)
                draft = match.amend(side, [order])
            except OrderError:
                continue
            assert match.viewpoint(side).replaced(draft.lines).entries == draft.entries, order
    match.resolve()


def fitting(heading, order):
    if heading in ("Buildings and bridges", "MASC and quads", "Leaving the battle"):
        town = {"1207": "building", "2207": "building", "1209": "bridge:2"}
        game = (
            trouble(Step.COMBAT, CR="2005 S") if "demolish" in order else trouble(Step.MOVE, S1="1008 N", CR="2005 S")
        )
        game.state.board = Board((". " * 31 + "f",) * 17).changed({at(k): read_cell(v) for k, v in town.items()})
        equip(game["S1"], RT="MASC", quad="sidestep" in order)
        return game, "attacker" if "demolish" in order else "defender"
    if heading == "Ambush":
        game = opening() if re.search("hide|enter", order) else trouble(PA="1906 NW")
        return game, "defender" if re.search("enter|exit", order) else "attacker"
    if order.startswith("WH"):
        return arsenal(order), "kurita"
    if order.startswith(("CR", "Crusader")):
        game = trouble(Step.COMBAT, CR="2005 S", PA="2006 N", S1="2008 N")
        game.state.limbs.append(at("2005"))
        return game, "attacker"
    game = trouble(Step.MOVE, S1="1008 N", CR="1005 S moved" if re.search("charge|dfa", order) else "2005 S")
    game.state.board = Board((". " * 31 + "f",) * 17)
    return game, "defender"


@pytest.mark.parametrize(("heading", "order"), EXAMPLES)
def test_every_example_in_the_manual_is_accepted(heading, order):
    game, side = fitting(heading, order)
    assert game.draft(order, side).touched


def test_the_manual_shows_every_kind_of_order_and_suits_discord():
    shown = set()
    for heading, text in EXAMPLES:
        game, side = fitting(heading, text)
        order = LANGUAGE.begin(game.match.viewpoint(side).view, Orders(Plan(), RunOrders()))
        shown |= {clause.verb.name for line in text.split(";") for clause in LANGUAGE.parse(order, line)}
    assert {verb.name for verb in LANGUAGE.verbs if verb.help} - shown == {"flip", "club", "hatchet"}
    assert [heading for heading, text in SECTIONS.items() if len(text) > 1800 or "|" in text] == []


@pytest.mark.parametrize(
    ("changes", "says"),
    [
        ({"map": ". .\n."}, "Row 2"),
        ({"map": ". q"}, "In row 1 and column 2, “q” is not a hex"),
        ({"map": ". ."}, "cannot start"),
        ({"designs": {}, "map": "x"}, "off the map"),
    ],
)
def test_a_bad_scenario_is_refused(changes, says):
    with pytest.raises(ScenarioError, match=says):
        RULES.check(with_setup(LANCE, **changes))
