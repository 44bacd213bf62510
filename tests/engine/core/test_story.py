"""The shared writer, the roster and the marks on the map, from facts made by hand."""

import msgspec
import pytest

from engine import Event
from engine.core.contract import Unit
from engine.core.reports.facts import Attack, Deed, Harm, Idle, Letter, Loss, News, Weight, Who
from engine.core.reports.naming import in_plural
from engine.core.reports.overlay import with_facts
from engine.core.reports.remarks import log_line
from engine.core.reports.roster import roster_of
from engine.core.reports.story import THE_REST, write_story
from engine.core.scene.maps import Counter, Glyph, Ink, Line, Look, Ruler, Scene, Stroke
from engine.geometry.table import Box

SIDES = {"red": "League", "blue": "Union"}
TUI, KEA, MOA = (Who(name[:2].upper(), name, "red", (x, 0), "frigates") for x, name in enumerate(["Tui", "Kea", "Moa"]))
KESTREL, HAWK = Who("KS", "Kestrel", "blue", (0, 9)), Who("HA", "Hawk", "blue", (5, 9))


def events_of(*facts, turn=1):
    return [Event(turn, "fire", "", None, facts=(fact,)) for fact in facts]


def lines(*facts, viewer="blue", budget=600):
    return write_story(events_of(*facts), viewer, SIDES, budget).lines


def test_the_hits_on_a_unit_and_its_loss_are_one_sentence_that_says_whose_it_is():
    facts = *(Attack(each, KESTREL, 3) for each in (TUI, KEA, MOA)), Loss(KESTREL)
    assert [lines(*facts, viewer=viewer) for viewer in ("blue", "red", None)] == [
        [f"💥 Tui, Kea and Moa hit {target} for 9, and destroy it."]
        for target in ("your Kestrel", "Kestrel", "Kestrel (Union)")
    ]


def test_causes_come_before_effects_and_losses_before_lesser_hits():
    assert lines(
        Attack(TUI, HAWK, 6, verb="kicks"),
        Harm(HAWK, "loses its left leg"),
        Harm(HAWK, "loses its left arm"),
        Harm(HAWK, "falls"),
        Attack(KESTREL, TUI, 12, "a PPC", 0.25),
        Loss(TUI, cause="its ammo explodes"),
    ) == [
        "💥 Kestrel hits Tui for 12 with a PPC, on a 25% chance. Its ammo explodes, and it is destroyed.",
        "🔸 The doomed Tui kicks your Hawk for 6. It loses its left leg and arm, and falls.",
    ]


def test_harm_outside_a_fight_is_told_in_order_whatever_its_weight():
    assert lines(Harm(HAWK, "falls"), Harm(HAWK, "loses its leg", weight=Weight.MAJOR)) == [
        "Hawk falls and loses its leg."
    ]


def test_blows_by_the_same_attacker_share_a_sentence():
    assert lines(Attack(TUI, HAWK, 2), Attack(TUI, HAWK, 5, verb="kicks"), Loss(HAWK)) == [
        "💥 Tui hits your Hawk for 2, then kicks it for 5, and destroys it."
    ]


def test_many_routine_hits_and_misses_are_grouped_even_with_room_to_spare():
    hits = [Attack(HAWK, each, 1, result="disrupted") for each in (TUI, KEA, MOA)]
    assert lines(*hits, *(Attack(KESTREL, each) for each in (TUI, KEA, MOA))) == [
        "🔹 Hawk leaves Tui, Kea and Moa disrupted.",
        "▫️ Kestrel misses Tui, Kea and Moa.",
    ]


def test_of_many_sightings_only_those_that_explain_the_fighting_lead():
    sightings = [Deed(each, f"is seen at {each.at[0]}", Weight.LEAD) for each in (TUI, KEA, MOA)]
    assert lines(*sightings, Attack(TUI, HAWK, 2), Loss(HAWK)) == [
        "Tui is seen at 0.",
        "💥 Tui hits your Hawk for 2, and destroys it.",
        "Kea is seen at 1. Moa is seen at 2.",
    ]


def test_a_fall_comes_before_the_silence_that_it_causes():
    assert lines(Harm(HAWK, "falls"), Idle(HAWK, "it was down")) == ["Hawk falls.", "Hawk could not fire: it was down."]


def test_passengers_are_lost_after_their_carrier():
    riders = Harm(KESTREL, "is thrown out", 5), Loss(KESTREL, "lost with its carrier")
    assert lines(*riders, Attack(TUI, HAWK, 1), Loss(HAWK))[0].startswith("💥 Tui hits your Hawk")


def test_an_unknown_attacker_stays_unknown():
    assert lines(Attack(None, HAWK, 1, result="disrupted")) == [
        "🔸 An unseen enemy hits your Hawk, and leaves it disrupted."
    ]


def test_only_a_unit_that_hit_nothing_is_said_to_miss():
    assert lines(
        Attack(TUI, HAWK, 2), Attack(TUI, HAWK), Attack(KEA, HAWK, chance=0.5), Attack(KEA, HAWK, chance=0.5)
    ) == [
        "🔸 Tui hits your Hawk for 2.",
        "▫️ Kea misses your Hawk, despite a 75% chance.",
    ]


def test_a_side_is_told_why_its_units_did_nothing_unless_they_have_acted_since():
    idle = [Idle(each, "every enemy was astern") for each in (KESTREL, HAWK)]
    assert lines(*idle) == ["Kestrel and Hawk could not fire: every enemy was astern."]
    assert lines(*idle, viewer="red") == []
    assert lines(*idle, Attack(HAWK, TUI, 1))[1:] == ["Kestrel could not fire: every enemy was astern."]


def test_a_sighting_leads_only_the_fighting_that_follows_it():
    seen, shot = Deed(TUI, "comes into sight", Weight.LEAD), (Attack(HAWK, KEA, 1), Loss(KEA))
    assert lines(seen, *shot)[0] == lines(*shot, seen)[1] == "Tui comes into sight."


def test_turns_run_together_and_the_last_word_on_a_topic_stands():
    events = [
        *events_of(News("They are 20 apart.", topic="gap"), Attack(TUI, HAWK, 2), Deed(KEA, "halts"), turn=1),
        *events_of(News("They are 9 apart.", topic="gap"), Attack(TUI, HAWK, 3), Deed(MOA, "halts"), turn=2),
    ]
    story = write_story(events, "blue", SIDES)
    assert story.lines == ["🔸 Tui hits your Hawk for 5.", "Kea and Moa halt.", "They are 9 apart."]


def test_units_that_are_named_by_type_and_id_share_the_type():
    flight = [Who(f"BF{n}", f"Bf 109 BF{n}", "red", group="Bf 109s") for n in (1, 2)]
    assert lines(*(Attack(each, HAWK, 1) for each in (*flight, TUI))) == [
        "🔸 Bf 109s BF1, BF2 and Tui hit your Hawk for 3."
    ]


def test_a_later_blow_does_not_take_the_credit_for_a_loss():
    assert lines(Attack(KEA, HAWK, verb="grazes", result="shaken"), Loss(HAWK, "shot down", by=(TUI,))) == [
        "💥 Kea grazes your Hawk. It is shot down by Tui."
    ]


def test_bombing_is_never_routine():
    towns = [Who(name, name, "blue", is_place=True) for name in ("Ely", "Rye", "Deal")]
    told = lines(*(Attack(TUI, town, 1, verb="bombs", result="damaged") for town in towns))
    assert told == [f"🔸 Tui bombs {town.name}, and leaves it damaged." for town in towns]


def test_a_town_is_nobodys():
    bombing = Attack(TUI, Who("1208", "London", "blue", is_place=True), 1, verb="bombs", result="disrupted")
    assert lines(bombing) == ["🔸 Tui bombs London, and leaves it disrupted."]


def test_a_toll_of_men_ends_its_sentence():
    assert lines(Attack(HAWK, TUI, 2, toll={"down": 2, "shock": 3}), Loss(TUI, "routed")) == [
        "💥 Hawk hits Tui, and routs it: 2 down and 3 shock."
    ]


def test_what_is_no_longer_true_is_withdrawn():
    stuck, moves = Idle(HAWK, "no card came", "could not move", "move"), Deed(HAWK, "moves", topic="move")
    assert lines(News("All is quiet.", topic="lull"), stuck, moves, News("", topic="lull")) == ["Hawk moves."]
    assert lines(moves, stuck) == ["Hawk moves.", "Hawk could not move: no card came."]


def test_the_channel_of_a_game_with_one_side_is_told_as_much_as_that_side():
    story = write_story(events_of(Attack(TUI, HAWK, 1), Idle(HAWK, "it was blind")), None, {"blue": "Union"})
    assert story.lines == ["🔸 Tui hits Hawk for 1.", "Hawk could not fire: it was blind."]


def test_an_event_stored_before_there_were_facts_is_still_told():
    old = msgspec.json.decode(
        '{"turn":1,"phase":"fire","text":"Union loses Hawk.","audience":null,"headline":true}', type=Event
    )
    assert write_story([old, Event(1, "fire", "For the log.", None)], None, SIDES).lines == ["Union loses Hawk."]


def test_facts_survive_being_stored():
    events = events_of(Attack(None, HAWK, None, toll={"dead": 1}), Loss(HAWK, by=(TUI,)), Deed(TUI, "halts"))
    assert msgspec.json.decode(msgspec.json.encode(events), type=list[Event]) == events


def test_a_letter_is_passed_on_whole_outside_the_budget():
    story = write_story(events_of(Letter("x" * 900)), "blue", SIDES)
    assert (story.lines, story.letters) == ([], ["x" * 900])


def test_what_is_told_for_onlookers_is_left_out_of_a_sides_report():
    events = [Event(1, "fire", "", None, facts=(Loss(HAWK),), for_onlookers=True)]
    assert [len(write_story(events, viewer, SIDES).lines) for viewer in (None, "blue")] == [1, 0]


@pytest.mark.parametrize("budget", [600, 400, 250, 150])
def test_a_massacre_is_grouped_to_fit_and_names_every_own_loss(budget):
    own = [Who(f"B{n}", f"B{n}", "blue", group="tanks") for n in range(10, 40)]
    enemy = [Who(f"X{n}", f"X{n}", "red", group="T-72s") for n in range(30)]
    facts = [
        Attack(a, b, 1, result="disrupted") for pair in zip(own, enemy, strict=True) for a, b in (pair, pair[::-1])
    ]
    text = "\n".join(lines(*facts, *map(Loss, own[:20]), *map(Loss, enemy[:9]), budget=budget))
    assert len(text) <= budget
    assert all(unit.id in text for unit in own[:20])
    assert " more" not in text
    if budget >= 400:
        assert "9 T-72s" in text
        assert "10 of your tanks disrupted" in text


def test_a_report_says_when_it_has_left_news_out():
    told = lines(*(News(f"{n}: {'x' * 250}") for n in range(4)))
    assert [line[0] for line in told[:-1]] == ["2", "3"]
    assert told[-1] == THE_REST


@pytest.mark.parametrize(
    ("one", "several"),
    [("loses its arm", "lose their arm"), ("misses", "miss"), ("rallies", "rally"), ("dies", "die"), ("goes", "go"),
     ("is hit", "are hit"), ("has arrived", "have arrived"), ("could not fire", "could not fire")],
)  # fmt: skip
def test_verbs_agree(one, several):
    assert in_plural(one) == several


def test_a_fact_words_its_own_line_of_the_log():
    assert log_line(Attack(TUI, HAWK, 2, "beams")) == "Tui hits Hawk for 2 with beams."
    assert log_line(Loss(HAWK, "shot down", by=(TUI,))) == "Hawk is shot down by Tui."


def test_the_roster_has_the_lost_the_damaged_and_who_hit_them():
    units = [Unit("TU", "Tui", "red", "hull 4/4"), Unit("HA", "Hawk", "blue", "hull 1/4", "Lost: FC1")]
    events = events_of(
        Attack(TUI, HAWK, 2), Attack(None, HAWK, 1), Attack(TUI, KESTREL, 9), Loss(KESTREL), Loss(TUI), turn=3
    )
    assert [(force.name, [*map(str, force.rows)]) for force in roster_of(units, events, "blue", SIDES)] == [
        (
            "Union",
            [
                "`HA` Hawk · hull 1/4 · Lost: FC1 · Hit by Tui for 2 and an unseen enemy for 1",
                "`KS` Kestrel · destroyed in turn 3 · Hit by Tui for 9",
            ],
        ),
        ("League", ["`TU` Tui · hull 4/4"]),
    ]


def test_the_map_shows_fire_where_it_fell_and_damage_where_the_unit_now_is():
    moved = Counter("HA", (7, 7), 0, Glyph(()), Ink.SECOND_SIDE)
    box, ruler = Box(6, 6, 8, 8), Ruler(1, "in")
    bare = Scene(title="", caption="", alt_text="", table=box, focus=box, ruler=ruler, counters=(moved,))
    bare = msgspec.structs.replace(bare, sides=((Ink.FIRST_SIDE, "League"), (Ink.SECOND_SIDE, "Union")))
    facts = [Attack(TUI, HAWK, 2), Attack(TUI, HAWK), Attack(None, HAWK, 3), Attack(KEA, KESTREL), Loss(KESTREL)]
    scene = with_facts(bare, facts, list(SIDES))
    assert scene.lines == (
        Line((KEA.at, KESTREL.at), Ink.FIRST_SIDE, Stroke.MISS),
        Line((TUI.at, HAWK.at), Ink.FIRST_SIDE, Stroke.HIT),
    )
    assert [(each.label, each.hurt, each.look) for each in scene.counters] == [
        ("HA", 5, Look.SOLID),
        ("KS", 0, Look.WRECK),
    ]
    assert scene.focus == Box(0, 0, 8, 9)


def test_losses_too_many_even_for_their_ids_are_counted():
    losses = [Loss(Who(f"B{n}", f"Battleship {n}", "blue")) for n in range(200)]
    assert lines(*losses) == [f"💥 You lose 200 units. {THE_REST}"]
    assert lines(*losses[:60])[-1].endswith("B58 and B59.")


def test_a_unit_that_could_do_neither_of_two_things_is_told_both_reasons():
    assert lines(Idle(HAWK, "nothing was in range"), Idle(HAWK, "its drive is out", "could not move", "move")) == [
        "Hawk could not fire: nothing was in range.",
        "Hawk could not move: its drive is out.",
    ]
