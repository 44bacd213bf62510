import contextlib
import math
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import OrderError, load_scenario
from engine.core.commands.words import Words
from engine.core.manual import topics
from engine.games.brigade import RULES
from engine.games.brigade.orders.vocabulary import RESERVED, VERB_OF, VERBS
from tests.engine.games.brigade.builder import company, field, regiment
from tests.playing import positions

TABLE = regiment()
SOVIET = TABLE.match.viewpoint("soviet")
SECTIONS = topics(RULES.manual)
EXAMPLES = [order for topic, text in SECTIONS.items() if topic != "GM edits" for order in re.findall(r"`(.+?)`", text)]


@pytest.mark.parametrize(
    ("typed", "lines"),
    [
        ("ra MOVE to c5.", "RA move C5"),
        ("Amur: go c 5", "RA move C5"),
        ("RB move C7, then C5 and then dismount", "RB move C7 C5; RB dismount"),
        ("RA move C5 via B7", "RA move B7 C5"),
        ("RA move via B7 to C5", "RA move B7 C5"),
        ("RA advance to (28, 57) 30,40", "RA move 28,57 30,40"),
        ("RA attack the ridge", "RA move 61,27 press on"),
        ("RA move C5; RA press on", "RA move C5 press on"),
        ("RA1 move C5; RA halt", "RA halt"),
        ("RA halt; RA1 move C5", "RA halt; RA1 move C5"),
        ("RA, RA1 halt", "RA halt"),
        ("RA face south-west", "RA face southwest"),
        ("RA face N", "RA face north"),
        ("RA hold fire until 12cm", "RA fire within 12"),
        ("RA fire at x2", "RA fire at will; RA target X2"),
        ("RA target X2 and X1, then infantry", "RA target X2, X1, infantry"),
        ("RB1 dismount", "RB4 dismount"),
        ("Red shell C4", "HQ1 shell C4"),
        ("HQ1 air strike on Aldorf", "HQ1 air C4"),
        ("HQ1 hold fire", "HQ1 shell off"),
        ("HQ1 support Baikal", "HQ1 support RB"),
        ("Steel hold fire", "SA hold fire; SB hold fire"),
        ("Patrols attack", "HQ4 mission attack"),
        ("RA move C5 hold fire; RB halt; RA cancel", "RB halt"),
    ],
)
def test_orders_as_people_type_them(typed, lines):
    assert "; ".join(TABLE.lines(typed)) == lines


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("RA move M4", "runs from A1 to L10"),
        ("RA move C0", "off the table"),
        ("RA move 25", "as in `25,15`"),
        ("RA move +5,+5", "as in `25,15`"),
        ("RA move north", "no place"),
        ("RA move", "Say where"),
        ("RA mvoe C5", "Did you mean `move`"),
        ("RA move C5 halt", "two move orders"),
        ("RA stop fire", "`hold fire`"),
        ("RA halt fire", "`hold fire`"),
        ("RA cancel move", "stands alone"),
        ("RA hold", "`hold fire`"),
        ("RA defend C5", "`HQ1 mission defend`"),
        ("RGT mission attack", "only battalions"),
        ("RA shell C5", "`HQ1`"),
        ("RA fire C5", "`shell C5`"),
        ("HQ1 fire X1", "`HQ1 shell`"),
        ("HQ3 shell C5", "no Fires"),
        ("HQ1 smoke C5", "one of your companies"),
        ("HQ1 shell C5 C6", "makes no sense"),
        ("SA smoke", "no mortars"),
        ("RA dismount", "no infantry"),
        ("RB4 move C5", "aboard RB1"),
        ("RA deploy C5", "`C9`"),
        ("HQ4 move C5", "off the table"),
        ("X1 halt", "enemy contact"),
        ("RA except RA1 halt", "not among"),
        ("RA move C5 frontage 99", "from 1 to 40"),
    ],
)
def test_a_refusal_says_what_to_do(typed, answer):
    assert answer in TABLE.refusal(typed)


def test_a_seat_orders_only_its_own_companies():
    seat = frozenset({"RA"})
    assert TABLE.lines("all halt; RA1 hold fire", units=seat) == ["RA halt", "RA1 hold fire"]
    assert "another player" in TABLE.refusal("RB1 halt", units=seat)
    assert all(TABLE.lines(order, units=seat) for order in re.findall(r"`(.+?)`", RULES.prompt_for(SOVIET.view, seat)))


def test_six_lines_order_the_whole_regiment():
    orders = "Red attack Aldorf; Gold attack Breitau; Steel attack Ridge; recon move F7; mech dismount; RGT air X1"
    assert SOVIET.replaced([orders]).touched == {unit.id for unit in SOVIET.own_units()} - {"HQ4"}


def test_companies_sent_to_one_place_go_abreast_with_their_hq_behind():
    table = field(
        red={"posts": [[50, 95]]}, AL=company("M1", 5, 5), RA=company("T-64", 40, 90), RB=company("T-64", 60, 90)
    )
    assert table.lines("Red move 50,50") == ["HQ move 50,75", "RA move 44,50", "RB move 56,50"]


def test_deployment_comes_before_the_first_move_and_only_then():
    table = regiment().play("BR deploy B2", "RB deploy L10 move L9")
    assert (table["BR2"].at, table["BR2"].works.value) == ((15, 15), "deliberate")
    assert table["RB2"].at == table["RB5"].at == (115, 85)
    assert "first turn" in table.refusal("RA deploy C9")


def test_odds_from_numbers_give_both_systems():
    assert (
        SOVIET.odds("4 on 2")
        == SOVIET.odds("defence 2, attack 4")
        == [
            "Attack 4 on defence 2, pool dice: nothing 43.6%, disrupted 17.6%, degraded 15.8%, dispersed 23.0%.",
            "Attack 4 on defence 2, d10 dice: nothing 20.0%, disrupted 30.0%, degraded 20.0%, dispersed 30.0%.",
        ]
    )


def test_odds_from_named_stands_show_their_working():
    table = field(
        blue={"mission": "defend"}, AL=company("M1", 50, 20), TK=company("T-64", 50, 38, 2), FA=company("T-64", 50, 70)
    )
    lines = table.match.viewpoint("soviet").odds("TK, FA on X1")
    assert "FA1 cannot fire from 50.0 cm: its range is 30 cm." in lines
    assert "TK1 3 and TK2 3 against 5 (3, +1 Large, +1 hasty)." in lines
    assert "Attack 6 on defence 5, pool dice: nothing 50.8%, disrupted 12.7%, degraded 11.6%, dispersed 24.9%." in lines


NAMES = ["RA", "RB1", "RB4", "HQ1", "HQ4", "RGT", "red", "X1", "X9", "C5", "L10", "c", "e", "Ridge", "north", "w"]
WORDS = [*sorted(RESERVED), *NAMES, "will", "within", "until", "any", "infantry", "5", "0", "-3", "7.5", "25,15", "d10"]
SUBJECTS = st.sampled_from(["RA", "RB", "RB1", "RB4", "Red", "all", "HQ1", "HQ4", "RA1, RA2", "4", ""])
ORDERS = st.builds(
    lambda *parts: " ".join([*parts[:2], *parts[2]]),
    SUBJECTS,
    st.sampled_from(sorted(VERB_OF)),
    st.lists(st.sampled_from(WORDS), max_size=3),
)


@settings(derandomize=True, database=None, max_examples=250, deadline=None)
@given(st.lists(ORDERS, min_size=4, max_size=8))
def test_any_words_are_refused_or_read_back_as_the_same_plan(orders):
    accepted, plan = [], RULES.empty_plan(SOVIET.view)
    for order in orders:
        with contextlib.suppress(OrderError):
            SOVIET.odds(order)
        with contextlib.suppress(OrderError):
            SOVIET.replaced([order])
            accepted.append(order)
            RULES.read(SOVIET.view, plan, Words(order), None)
    again = RULES.empty_plan(SOVIET.view)
    for line in SOVIET.replaced(accepted).lines:
        RULES.read(SOVIET.view, again, Words(line), None)
    assert again == plan


@pytest.mark.parametrize("name", ["hill-defence", "brigade-attack"])
def test_every_example_in_a_prompt_is_legal_and_every_name_has_a_sheet_and_a_map(name):
    for match in positions(load_scenario(name), 2, "computer", most=6):
        for viewpoint in map(match.viewpoint, match.sides):
            assert viewpoint.replaced(re.findall(r"`(.+?)`", viewpoint.prompt())).lines
            for unit in (*viewpoint.view.force.stands, *viewpoint.view.force.hqs, *viewpoint.view.contacts):
                assert viewpoint.sheet(unit)[0].startswith(unit)
            assert viewpoint.scene(zoom=unit).focus.width < viewpoint.scene(whole=True).focus.width


@pytest.mark.parametrize("order", EXAMPLES)
def test_every_example_in_the_manual_is_accepted(order):
    assert SOVIET.replaced([order]).touched


def test_the_manual_shows_every_kind_of_order_and_suits_discord():
    assert {VERB_OF.get(word) for order in EXAMPLES for word in Words(order).rest} >= set(VERBS)
    for text in SECTIONS.values():
        assert len(text) <= 1800
        assert "|" not in text
        assert not re.search(r"[^\s>]\n[^\n-]", text), "a paragraph is hard-wrapped"


def test_a_battalions_name_finds_its_sheet():
    viewpoint = regiment().match.viewpoint("soviet")
    assert viewpoint.sheet("red") == viewpoint.sheet("HQ1")
    assert any(line.startswith("`RB` Baikal: 3 BMP-2") for line in viewpoint.sheet("Red"))


def test_a_battalion_sent_to_an_objective_ends_near_enough_to_hold_it():
    table = regiment().play(soviet="Red attack Aldorf")
    ends = [table[f"{company}{number}"].route[-1] for company in ("RA", "RB", "RC") for number in (1, 2, 3)]
    assert all(math.dist(end, (25, 35)) <= 10 for end in ends)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("RA open fire", "RA fire at will"),
        ("RA cease fire", "RA hold fire"),
        ("Red retreat", "HQ1 mission withdraw"),
        ("RA1 halt; RA press on", "RA press on"),
    ],
)
def test_everyday_orders_are_understood(typed, meant):
    assert regiment().lines(typed) == [meant]


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("RA move C4, RB move C5", "semicolon"),
        ("RA target X1 and RB target X2", "semicolon"),
        ("RB dismount at C4", "`move C4 dismount`"),
        ("RB4 dismount; RB4 move C4", "next turn"),
        ("RA target M1", "no contact called"),
    ],
)
def test_a_refusal_points_the_right_way(typed, advice):
    assert advice in regiment().refusal(typed)


def test_menus_order_whole_battalions_and_lead_with_what_suits_the_mission():
    match = regiment().match
    firsts = {
        unit: match.viewpoint(side).choices(unit)[0].line
        for side, units in (("soviet", ("HQ1", "RA")), ("us", ("TF", "AL")))
        for unit in units
    }
    assert list(firsts.values()) == [
        "Red attack Aldorf",
        "RA move Aldorf press on",
        "Blue fire at will",
        "AL fire at will",
    ]


@pytest.mark.parametrize("typed", ["Red attack Aldorf", "Red hold fire"])
def test_a_seat_with_only_the_hq_does_not_take_its_battalions_orders_for_its_own(typed):
    assert "HQ" in regiment().refusal(typed, units={"HQ1"})


def test_every_company_can_deploy_from_the_menus():
    viewpoint = regiment().match.viewpoint("soviet")
    for unit in viewpoint.view.force.companies:
        assert "deploy" in {choice.action for choice in viewpoint.choices(unit)}
