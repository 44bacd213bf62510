import contextlib
import math
import re
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import OrderError, load_scenario
from engine.core.commands.order import Orders
from engine.core.manual import topics
from engine.core.running import RunOrders
from engine.games.brigade import RULES
from engine.games.brigade.model.names import RESERVED
from engine.games.brigade.model.plan import Plan
from engine.games.brigade.orders.verbs import LANGUAGE, VERBS
from tests.engine.games.brigade.builder import company, field, land, regiment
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
        ("RA advance to (28, 57) 30,40", "RA move 3 east 2 north of C6 then 5 east 5 north of Aldorf"),
        ("RA attack the ridge", "RA move Ridge press on"),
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
        ("RA move 25", "a direction"),
        ("RA move +5,+5", "needs a place"),
        ("RA move", "needs a place"),
        ("RA move C5 halt", "would undo"),
        ("RB attack C5, dismount at C6", "two moves"),
        ("RA halt fire", "“fire” is not"),
        ("RA cancel move", "“move” is not"),
        ("RB4 dismount; RB4 move C4", "next turn"),
        ("RA target M1", "Say which"),
        ("RA fire X9", "no contact X9"),
        ("RA follow RB, SA", "one company or one battalion"),
        ("RA defend C5", "`HQ1 mission defend`"),
        ("RGT mission attack", "only battalions"),
        ("RA shell C5", "`HQ1`"),
        ("RA fire C5", "`HQ1 shell C5`"),
        ("HQ1 target X1", "`HQ1 shell`"),
        ("HQ3 shell C5", "no Fires"),
        ("HQ1 smoke RA1", "one of your companies"),
        ("HQ1 shell C5 C6", "“C6” is not"),
        ("SA smoke", "no mortars"),
        ("RA dismount", "no infantry"),
        ("RB4 move C5", "aboard RB1"),
        ("RA deploy C5", "`C9`"),
        ("HQ4 move C5", "off the table"),
        ("X1 halt", "enemy contact"),
        ("RA except RA1 halt", "not among"),
        ("RA move C5 frontage 99", "1 to 40"),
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
    assert table.lines("Red move 50,50") == table.lines("HQ move 50,75; RA move 44,50; RB move 56,50")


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
WORDS = [
    *sorted(RESERVED),
    *NAMES,
    "will",
    "within",
    "until",
    "any",
    "infantry",
    "of",
    "from",
    "enemy",
    "5",
    "0",
    "-3",
    "7.5",
    "25,15",
    "d10",
]
SUBJECTS = st.sampled_from(["RA", "RB", "RB1", "RB4", "Red", "all", "HQ1", "HQ4", "RA1, RA2", "4", ""])
ORDERS = st.builds(
    lambda *parts: " ".join([*parts[:2], *parts[2]]),
    SUBJECTS,
    st.sampled_from([*sorted(RESERVED), "follow", "patrol", "keep 20 from", "close with", "avoid", "take cover"]),
    st.lists(st.sampled_from(WORDS), max_size=3),
)


@pytest.mark.slow
@settings(derandomize=True, database=None, max_examples=100, deadline=None)
@given(st.lists(ORDERS, min_size=4, max_size=8))
def test_any_words_are_refused_or_read_back_as_the_same_plan(orders):
    accepted, plan = [], RULES.empty_plan(SOVIET.view)
    for order in orders:
        with contextlib.suppress(OrderError):
            SOVIET.odds(order)
        with contextlib.suppress(OrderError):
            SOVIET.replaced([order])
            accepted.append(order)
            LANGUAGE.read(SOVIET.view, plan, order)
    again = RULES.empty_plan(SOVIET.view)
    for line in SOVIET.replaced(accepted).lines:
        LANGUAGE.read(SOVIET.view, again, line)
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
    order = LANGUAGE.begin(SOVIET.view, Orders(Plan(), RunOrders()))
    assert {clause.verb for line in EXAMPLES for clause in LANGUAGE.parse(order, line)} >= set(VERBS)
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


def test_no_echo_gives_a_place_in_centimetres_and_each_reads_back_exactly():
    for x, y in product(range(1, 120, 7), range(1, 100, 13)):
        (line,) = TABLE.lines(f"RA move {x},{y}")
        LANGUAGE.read(SOVIET.view, plan := Plan(), line)
        assert (plan.moves["RA"].route, "," in line) == (((x, y),), False)


def test_a_named_wood_is_a_place_on_the_map_in_orders_and_in_echoes():
    table = field(land("woods", 32, 61) | {"name": "Black Wood"}, AL=company("M1", 5, 5), RA=company("T-64", 40, 90))
    (entry,) = table.match.viewpoint("soviet").replaced(["RA go into the woods"]).entries
    assert (entry.line, entry.effect[:20]) == ("RA move Black Wood", "heads for Black Wood")
    assert "Black Wood" in {note.text for note in table.match.scene(None).notes}


def test_pointing_at_a_place_or_a_contact_offers_orders_in_the_maps_own_words():
    lines = {choice.line for place in ("28,57", "x1") for choice in SOVIET.orders_at("RA", place)}
    assert {"RA move 3 east 2 north of C6", "RA close with X1", "RA fire X1"} <= lines


@pytest.mark.parametrize("verb", ["move", "patrol"])
def test_the_echo_of_the_longest_route_reads_back(verb):
    lines = TABLE.lines(f"RA {verb} " + "28,57 41,63 " * 4)
    assert TABLE.lines(lines[0]) == lines
