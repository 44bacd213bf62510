import re
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from engine import OrderError
from engine.core.commands.language import copied
from engine.core.manual import topics
from engine.games.air_war import RULES
from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.plan import Plan
from engine.games.air_war.orders.verbs import LANGUAGE
from engine.games.air_war.rules.forecast import forecast
from tests.engine.games.air_war.builder import BRITAIN, LOST, LW, OFF, RAF, assaulting, moving, picking, preparing
from tests.playing import positions

SKY = {
    "SP1": "0508 E",
    "HU1": "0505 E",
    "HU2": OFF,
    "HU3": LOST,
    "AA1": "1208",
    "ST1": "0708 W",
    "ST3": "0707 W",
    "BF2": "1502 W",
}
VERBS = [verb.name for verb in LANGUAGE.verbs]
SECTIONS = topics(RULES.manual)
EXAMPLES = [(heading, order) for heading, text in SECTIONS.items() for order in re.findall(r"`(.+?)`", text)]
EDITS = [line for heading, line in EXAMPLES if heading == "GM edits"]
EXAMPLES = [(heading, order) for heading, order in EXAMPLES if heading != "GM edits"]


def with_a_reserve():
    table = moving(RAF, **SKY)
    table.state.arrivals = 1
    return table


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("sp1 TO 1208 facing north-east.", "SP1 to London facing NE"),
        ("SP 1 fly to London, facing w", "SP1 to London facing W"),
        ("sp1 go to hex 1208 se", "SP1 to London facing SE"),
        ("SP1: a, l, sr, a", "SP1 fly ahead, left, slip right, ahead"),
        ("SP1 a2 then turn right", "SP1 fly ahead 2, right"),
        ("sp1 fly 3", "SP1 fly ahead 3"),
        ("sp1 straight ahead 3", "SP1 fly ahead 3"),
        ("spits intercept st 3 then the Bf-109s", "SP1 chase ST3, Bf 109s"),
        ("sp1 chase st3 ju 87 fighters", "SP1 chase ST3, Stukas, fighters"),
        ("SP1 a l sr a", "SP1 fly ahead, left, slip right, ahead"),
        ("SP1 a a a", "SP1 fly ahead 3"),
        ("SP1 chase a stuka", "SP1 chase Stukas"),
        ("SP1 to 1208 1209", "SP1 to London then to Kenley"),
        ("SP1 go for the 109", "SP1 chase Bf 109s"),
        ("SP1 go for 209", "SP1 to 0209"),
        ("SP1 hold", "SP1 to 0508"),
        ("SP1 attack ST3", "SP1 target ST3"),
        ("flak target bombers", "AA1 target bombers"),
        ("HU2 enter at 0003 SE", "HU2 enter 0003 facing SE"),
        ("SP1 fly ahead 3; SP1 chase", "SP1 chase"),
    ],
)
def test_orders_as_people_type_them(typed, line):
    assert moving(RAF, **SKY).lines(typed) == [line]


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("SP1 to 12,08", "four digits"),
        ("SP1 to 1208 facing N", "faces a side of its hex"),
        ("SP1 fly 2 left", "cannot all be done"),
        ("SP1 fly ahead 1208", "for the steps"),
        ("SP1 ahead, 2 left", "number after its step"),
        ("SP1 slip", "needs"),
        ("SP1 chase HU1", "HU1 is your own"),
        ("SP1 chase stukas except ST1", "no exceptions"),
        ("SP1 cancel chase", "“chase” is not"),
        ("SP1 escort SP1", "cannot escort itself"),
        ("SP1 patrol London, Dover then disengage", "never ends"),
        ("SP1 to London then fly left 2", "Put them first"),
        ("SP1 fly 20 north", "off the map"),
        ("SP1 take cover", "no cover in the air"),
        ("SP1 wait", "is on the map"),
        ("ST1 to 1208", "belongs to Luftwaffe"),
        ("HU3 to 1208", "has been destroyed"),
        ("SP1 a l; HU1 fly right 2, ahead; HU1 fly right, ahead", "would stop on SP1"),
        ("edge north", "once, after the forces"),
        ("reinforce 1 spitfire", "No reserve may come on now"),
    ],
)
def test_what_could_be_misread_is_refused(typed, reason):
    assert reason in moving(RAF, **SKY).refusal(typed)


def test_pointing_at_a_town_offers_to_fly_there():
    assert moving(RAF, **SKY).viewpoint(RAF).orders_at("SP1", "1208")[0].line == "SP1 to London"


def test_bombing_an_empty_hex_names_the_nearest_town():
    assert "no town at 1109. The nearest is Croydon, at `1108`" in moving(LW, **SKY).refusal("stukas bomb 1109")


@pytest.mark.parametrize(
    "typed", ["pick 4 stukas 2 109s", "PICK 4x Ju-87 and 2 Bf109E", "pick 2 me 109, 2 st, 2 stuka"]
)
def test_picks_as_people_type_them(typed):
    assert picking().lines(typed) == ["pick 4 Stukas, 2 Bf 109s"]


@pytest.mark.parametrize(
    "typed", ["pick stukas 4 bf109", "pick 2 stukas 4", "pick stukas", "pick 2 spitfires", "pick -1 stuka"]
)
def test_doubtful_picks_are_refused(typed):
    assert picking().refusal(typed)


def test_every_suggested_order_is_legal():
    random, suggested = Random(1), 0
    for _ in range(40):
        table = random.choice((moving, assaulting))(RAF, **SKY)
        steps = " ".join(random.choices(("a", "l", "r", "sl", "sr"), k=random.randint(1, 5)))
        picks = f"pick {random.randint(0, 5)} sp, {random.randint(0, 7)} hu, {random.randint(0, 19)} aa"
        for position, order in ((table, f"SP1 {steps}"), (table, f"SP1 attack ST1 then {steps}"), (picking(), picks)):
            try:
                position.draft(order, RAF)
            except OrderError as error:
                suggested += bool(position.lines(re.search(r"Try `(.+?)`", str(error))[1], RAF))
    assert suggested > 50


def test_any_jumble_of_words_is_read_back_the_same_or_refused():
    random, accepted = Random(2), 0
    words = [
        *VERBS,
        "then",
        *SKY,
        "HU4",
        "all",
        "stukas",
        "1208",
        "0008",
        "2",
        "0",
        "E",
        "left",
        "sl",
        ",",
        "none",
        "FC",
    ]
    viewpoints = [table.viewpoint(RAF) for table in (with_a_reserve(), assaulting(RAF, **SKY), preparing(), picking())]
    for viewpoint in viewpoints:
        lines, plan = [], Plan()
        for _ in range(250):
            start = [random.choice(("SP1", "HU2", "HU4", "AA1", "all", "")), random.choice(VERBS)]
            with suppress(OrderError):
                line = " ".join(start + random.choices(words, k=random.randint(0, 2)))
                LANGUAGE.read(viewpoint.view, copied(plan), line)
                draft = viewpoint.replaced([*lines, line])
                LANGUAGE.read(viewpoint.view, plan, line)
                lines, accepted = draft.lines, accepted + 1
                assert viewpoint.replaced(lines).entries == draft.entries
    assert accepted > 40


def test_a_reserve_takes_orders_as_it_arrives_and_loses_them_if_another_is_chosen():
    orders = "reinforce 1 hurricane; HU4 enter 0012 facing E then fly ahead 4"
    assert with_a_reserve().play(orders).where("HU4") == "0412 E"
    assert with_a_reserve().lines(f"{orders}; reinforce 1 spitfire") == ["reinforce 1 Spitfire"]


def test_an_intent_stands_until_it_is_met():
    table = moving(RAF, SP1="0202 E").play("SP1 to 1002 facing E")
    assert table.again(Stage.MOVEMENT, RAF).play().where("SP1") == "1002 E"
    assert "to 1002 facing E" in table.viewpoint(RAF).sheet("SP1")[1]
    assert "1002 facing E ·" not in table.viewpoint(LW).sheet("SP1")[1]


def test_a_bomber_flies_to_its_town_and_bombs_it():
    table = moving(LW, ST1="1508 W").play("ST1 bomb London")
    assert table.again(Stage.ASSAULT, LW).play(dice={"ST1": 6})["1208"].damaged


def test_a_chaser_turns_round_and_an_escort_closes_up():
    table = moving(LW, BF1="1008 E", BF2="0214 E", ST1="0210 E", HU1="0402 W").play(
        "BF1 chase HU1; BF2 escort ST1; ST1 a3"
    )
    assert table.where("BF1").endswith("W")
    assert table.where("BF2")[:4] in ("0410", "0411", "0511", "0610")


def test_disengaging_ends_once_the_aircraft_is_off_the_map():
    table = moving(RAF, SP1="1002 E").play("SP1 disengage")
    assert table.where("SP1") == OFF
    assert table.again(Stage.MOVEMENT, RAF).play().where("SP1") != OFF


def test_an_attack_list_passes_over_a_doomed_target():
    table = assaulting(RAF, **SKY).play("aircraft attack ST3, ST1", {"SP1 attack": 6})
    attacks = [event.text.split(":")[0] for event in table.events if event.rolls and "attacks" in event.text]
    assert attacks[:2] == ["SP1 attacks ST3", "HU1 attacks ST1"]


def test_the_move_after_an_attack_stays_on_the_map():
    table = assaulting(RAF, SP1="2208 E", ST1="2308 E D").play("SP1 attack ST1")
    assert table.again(Stage.MOVEMENT, RAF).play().where("SP1") != OFF


def test_a_flight_waits_for_a_friend_to_leave_its_hex_and_leaving_the_map_is_warned_of():
    assert moving(RAF, SP1="0202 E", SP2="0402 E").play("all fly ahead 2").where("SP1") == "0402 E"
    assert "will leave the map" in moving(RAF, SP1="2202 E").draft("SP1 fly ahead 2").warnings[0]
    swap = moving(RAF, SP1="0202 E", SP2="0402 W").draft("all fly ahead 2")
    assert "0402 will not be free in time" in swap.warnings[0]


def test_the_examples_in_prompts_are_legal():
    for match in positions(BRITAIN, 1, "random", most=14):
        for side in match.waiting_on:
            examples = re.findall(r"`(.+?)`", match.viewpoint(side).prompt())
            assert examples
            assert all(match.viewpoint(side).replaced(order).entries for order in examples)


@pytest.mark.parametrize(("heading", "order"), EXAMPLES)
def test_every_example_in_the_manual_is_accepted(heading, order):
    side = LW if re.search(r"^(stukas|ST1|BF2|fighters|pick 12)", order) else RAF
    tables = {"Picking a force": picking(), "Towns, edge and guns": preparing(), "Attacking": assaulting(RAF, **SKY)}
    tables["Building the map"] = tables["Towns, edge and guns"]
    table = tables.get(heading) or (with_a_reserve() if side == RAF else moving(LW, **SKY))
    assert table.draft(order, side).touched


@pytest.mark.parametrize("line", EDITS)
def test_every_edit_in_the_manual_is_accepted(line):
    table = moving(RAF, **SKY).edit("score raf 5", "damage ST1 1", *["hide SP1"] * line.startswith("reveal"))
    assert table.match.edit([line]).done


def test_the_examples_on_the_games_page_are_accepted():
    page = (Path(__file__).parents[4] / "docs/games/air-war.md").read_text(encoding="utf-8")
    movement, assault, edits = re.findall(r"```(?:orders|edits)\n(.*?)```", page, re.DOTALL)
    assert moving(RAF, **SKY).lines(movement)
    assert assaulting(RAF, **SKY).lines(assault)
    assert len(moving(RAF, **SKY).match.edit(edits).done) == 3


def test_the_manual_shows_every_kind_of_order_and_suits_discord():
    shown = " ".join(order for _, order in EXAMPLES)
    assert [verb.name for verb in LANGUAGE.verbs if verb.help and not re.search(rf"\b{verb.name}\b", shown)] == []
    assert all(
        len(text) <= 1800 and "|" not in text and not re.search(r"\S\n[^\n-]", text) for text in SECTIONS.values()
    )


def test_the_sequence_of_flights_does_not_betray_an_escort():
    def sequence(orders):
        events = moving(LW, BF1="0202 E", BF2="0214 E", ST1="0208 E").play(orders).events
        return [event.text.split()[0] for event in events if " flies to " in event.text]

    assert sequence("BF1 escort ST1") == sequence("BF2 escort ST1") == ["ST1", "BF1", "BF2"]


def test_two_steps_given_after_an_attack_keep_the_attack():
    table = assaulting(RAF, **SKY)
    assert table.lines("SP1 attack ST1; SP1 left 2") == ["SP1 attack ST1 then fly left 2"]
    assert table.lines("SP1 attack ST1; SP1 left 3") == ["SP1 fly left 3"]
    assert table.lines("SP1 attack ST1; SP1 left 2; SP1 hold fire") == ["SP1 fly left 2"]


def test_bomb_with_a_move_after_it_is_an_attack():
    assert assaulting(LW, ST1="1208 E").lines("ST1 bomb London then left, left") == [
        "ST1 attack London then fly left 2"
    ]


def test_an_attack_given_before_the_assault_says_that_it_sets_no_course():
    assert "does not change course" in moving(LW, **SKY).draft("ST1 attack SP1").entries[0].effect


def test_the_menus_offer_every_town_and_groups_to_chase_and_do_not_open_with_an_empty_pick():
    def offered(table, side, unit):
        return [choice.line for choice in table.viewpoint(side).choices(unit)]

    assert sum(" bomb " in line for line in offered(moving(LW, **SKY), LW, "ST1")) == 9
    assert {"SP1 chase bombers", "SP1 chase ST3", "SP1 to Dover"} <= set(offered(moving(RAF, **SKY), RAF, "SP1"))
    assert offered(picking(), RAF, "FC")[0] == "pick 1 Spitfire"


def test_the_menus_offer_every_standing_order():
    verbs = {choice.line.split()[1] for choice in moving(RAF, **SKY).viewpoint(RAF).choices("SP1")}
    assert verbs >= {"to", "patrol", "chase", "escort", "follow", "shadow", "avoid", "disengage", "free"}


def test_a_forecast_is_shared_only_until_the_plan_changes():
    view, plan = moving(RAF, **SKY).viewpoint(RAF).view, Plan()
    LANGUAGE.read(view, plan, "SP1 fly left 2")
    before = forecast(view, plan)
    assert forecast(view, copied(plan)) is before
    LANGUAGE.read(view, plan, "SP1 fly right 2")
    assert forecast(view, plan).pieces["SP1"].at != before.pieces["SP1"].at
