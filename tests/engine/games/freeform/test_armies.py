"""Commanders, couriers and the bookkeeping. Distances and times are worked out by hand from the rules."""

from random import Random

import pytest
from msgspec.structs import replace

from bot.chat.text import EMBED_LIMIT, pages, plain
from engine import Match, OrderError, load_scenario, seen_by
from engine.core.matters import Kind
from engine.core.scenario.schema import Picture
from tests.engine.games.freeform.builder import counter, game, place, prepared, seen, story, turn
from tests.twin_world import differences

ARMIES = (
    "grid square 26x12",
    "army North: Adler, Brandt, Claus",
    "army South: Moreau, Duval",
    "commander Adler at A1",
    "commander Brandt at N1",
    "commander Claus at B2",
    "commander Moreau at Z12",
    "commander Duval at Y12",
    "add Adler Guard at A2 speed 2 id GD",
    "add Brandt Hussars at O2 speed 2 id HU strength 3",
)
SWAP = ("add Blue Foot at B5 speed 6 sight 1 id FT", "add Red Horse at G5 speed 6 sight 1 id HS")


def matters(match, kind):
    return [each for each in match.overview().matters() if each.kind is kind]


def letters(match, side):
    return " ".join(match.viewpoint(side).view.letters)


def review(match, edit, **orders):
    shown = match.viewpoints()
    events = turn(match, **orders)
    ruling = match.edit([edit], shown)
    return [*ruling.without_withdrawn(events), *ruling.events]


def test_each_commander_is_a_side_and_knows_a_distant_friend_only_as_last_heard_of():
    match = game(*ARMIES)
    assert match.sides == ("adler", "brandt", "claus", "moreau", "duval")
    turn(match, brandt="Brandt move to N4")
    assert seen(match, "adler")["Brandt"] == "Brandt commander, reported at N1 on turn 1"
    assert "Hussars" not in seen(match, "adler")
    assert not match.overview().matters()


def test_an_army_shares_a_colour_and_wins_as_one():
    match = game(*ARMIES, "turns 1", "score South 2")
    assert [name for _, name in match.true_scene().sides] == ["North", "South"]
    assert len({each.ink for each in match.true_scene().counters}) == 2
    turn(match)
    assert (match.outcome.winner, match.outcome.text[:17]) == ("moreau", "Victory for South")
    match.edit(["result Brandt wins"])
    assert (match.outcome.winner, match.outcome.text) == ("adler", "The GM rules victory for North.")


def test_there_are_at_most_forty_commanders_and_eight_armies():
    forty = ["army North: " + ", ".join(f"N{n}" for n in range(39)), "army South: Moreau"]
    assert len(prepared(*forty).sides) == 40
    with pytest.raises(OrderError, match="40 commanders"):
        prepared(*forty, "army West: Wolf")
    with pytest.raises(OrderError, match="two to eight armies"):
        prepared(*(f"army Host {n}: Chief {n}" for n in range(9)))


def test_a_letter_rides_to_where_its_addressee_now_is_with_the_writers_sightings():
    match = game(*ARMIES, "clock 14 May 1809 22:00, 2 hours a turn", "add Moreau Lancers at Q2")
    turn(match, brandt="to superior with sightings: lancers ahead", adler="Adler move to D1")
    assert not letters(match, "adler")
    turn(match)  # Ten squares, at six a turn.
    assert "From Brandt, written at N1 on 14 May 22:00: “lancers ahead”" in letters(match, "adler")
    turn(match)
    assert seen(match, "adler")["Lancers"] == "Moreau cavalry, reported by Brandt at Q2 on 14 May 22:00"
    assert "Lancers" not in seen(match, "claus")
    assert match.scene("adler").caption == "15 May 04:00 · Turn 4 of 12"


def test_commanders_in_one_place_talk_at_once():
    match = game(*ARMIES, "courier speed 1")
    assert match.viewpoint("adler").within_earshot() == ("claus",)
    turn(match, adler="to all: hold on", claus="Claus move to F6")
    assert ("hold on" in letters(match, "claus"), letters(match, "brandt")) == (True, "")


@pytest.mark.parametrize(
    ("choice", "reader", "turns"), [(None, "brandt", 0), (0, "brandt", 1), (1, None, 0), (2, "moreau", 0)]
)
def test_the_gm_can_delay_lose_or_hand_over_a_letter_that_passes_the_enemy(choice, reader, turns):
    match = game(*ARMIES, "courier speed 20", "add Moreau Lancers at G2")
    shown, events = match.viewpoints(), turn(match, adler="to Brandt: attack at dawn")
    (matter,) = matters(match, Kind.INTERCEPTION)
    if choice is not None:
        ruling = match.edit([matter.choices[choice].edit], shown)
        events = [*ruling.without_withdrawn(events), *ruling.events]
        assert not matters(match, Kind.INTERCEPTION)

    def readers(events):
        return [side for side in match.sides[1:] if any("at dawn" in each.text for each in seen_by(events, side))]

    assert [readers(events), readers(turn(match))] == [[reader] if reader and turns == n else [] for n in (0, 1)]


def test_a_letter_that_was_published_cannot_be_taken_back():
    match = game(*ARMIES)
    turn(match, adler="to Claus: hello")
    with pytest.raises(OrderError, match="already been read"):
        match.edit(["stop M1"])
    match.edit(["clock 09:00"])
    assert "on turn 1: “hello”" in letters(match, "claus")


def test_orders_ride_to_a_detached_counter():
    match = game(*ARMIES, "add Adler Scouts at J6 speed 1 id SC")
    assert "from about turn 3" in match.submit("adler", ["SC move to J9"]).entries[0].effect
    places = [(match.resolve(), place(match, "SC"))[1] for _ in range(4)]
    assert places == ["J6", "J6", "J7", "J8"]


@pytest.mark.parametrize("order", ["GD move to A6 on turn 3", "at 10:00 GD move to A6", "GD move to A6 at 9am"])
def test_an_order_waits_for_a_turn_or_an_hour(order):
    match = game(*ARMIES, "clock 06:00, 2 hours a turn")
    assert match.submit("adler", [order]).lines == ["GD move to A6 on turn 3"]
    assert [(match.resolve(), place(match, "GD"))[1] for _ in range(3)] == ["A2", "A2", "A4"]


def test_enemies_who_swap_places_meet_and_halt_until_the_gm_lets_them_march_on():
    match = game(*SWAP)
    events = turn(match, blue="FT move to G5", red="HS move to B5")
    assert (place(match, "FT"), place(match, "HS")) == ("D5", "E5")
    assert "halted by the enemy at D5, short of G5" in story(match, events, "blue")
    (matter,) = matters(match, Kind.ENCOUNTER)
    assert [each.label for each in matter.choices] == ["March on", "Blue falls back", "Red falls back"]
    repelled = Match.load(match.save())
    repelled.edit([matter.choices[1].edit])
    assert place(repelled, "FT")[0] == "C"
    match.edit([matter.choices[0].edit])
    assert (place(match, "FT"), place(match, "HS"), match.overview().matters()) == ("G5", "B5", [])


def test_where_nothing_halts_a_march_the_meeting_is_still_listed():
    match = game(*SWAP, "halts never")
    turn(match, blue="FT move to G5", red="HS move to B5")
    assert (place(match, "FT"), len(matters(match, Kind.ENCOUNTER))) == ("G5", 1)


def test_only_the_counter_that_sights_the_other_halts_and_it_goes_on_next_turn():
    match = game("halts on sight", "add Blue Foot at A5 speed 9 sight 3 id FT", "add Red Horse at G8 sight 1")
    events = turn(match, blue="FT move to J5")
    assert "halts on sighting the enemy at D5" in story(match, events, "blue")
    assert "Foot" not in seen(match, "red")
    turn(match)
    assert place(match, "FT") == "J5"


@pytest.mark.parametrize(("goal", "edit"), [("E1", "move FT to C1"), ("P1", "halt FT"), ("P1", "set FT speed 0")])
def test_a_counter_that_the_gm_halts_short_has_not_arrived(goal, edit):
    match = game("add Blue Foot at A1 speed 5 id FT")
    told = story(match, review(match, edit, blue=f"FT move to {goal}"), "blue")
    assert (f"short of {goal}" in told, "arrive" in told) == (True, False)


def test_a_march_takes_the_quickest_way_and_is_slower_by_night():
    rules = ("ground road speed 2", "ground water speed 0", "terrain A1 to A3 to H3 road", "terrain B1 to G2 water")
    match = game(*rules, "add Blue Foot at A1 speed 2 id FT", "clock 18:00, 2 hours a turn, night 20:00 to 04:00")
    turn(match, blue="FT move to H1")
    assert place(match, "FT") == "D3"
    turn(match)
    assert place(match, "FT") == "F3"


def test_woods_hide_and_hills_see_far():
    rules = ("ground woods cover 1", "ground hill sight 2", "terrain A1 hill", "terrain C1 woods")
    match = game(*rules, "add Blue Foot at A1 sight 2", "add Red Near at C1", "add Red Far at E2")
    assert list(seen(match, "blue")) == ["Foot", "Far"]


def test_a_number_changes_each_turn_and_alerts_the_gm_once():
    match = game(*ARMIES, "number HU supply 3 change -1 alert 1", "number HU morale 7 for gm")
    assert [(turn(match), len(matters(match, Kind.THRESHOLD)))[1] for _ in range(4)] == [0, 1, 0, 0]
    assert seen(match, "brandt")["Hussars"].endswith("supply 0 (-1 a turn)")


def test_neutrals_take_the_gms_orders_and_the_turn_limit_moves():
    match = game("turns 1", "add neutral Ferry at A1 speed 2 id FY")
    match.edit(["order FY move to E1", "turns none"])
    turn(match)
    assert (place(match, "FY"), match.outcome, match.scene(None).caption) == ("C1", None, "Turn 2")


@pytest.mark.parametrize("verb", ["kill", "capture"])
def test_a_fallen_commander_is_still_awaited_and_only_his_heir_learns_of_it(verb):
    match = game(*ARMIES)
    told = match.edit([f"{verb} Brandt"]).events
    assert (match.waiting_on, counter(match, "HU").side) == (match.sides, "adler")
    assert {side for side in (None, *match.sides) if seen_by(told, side)} == {"adler", "brandt"}
    with pytest.raises(OrderError, match="only to the GM"):
        match.submit("brandt", ["to Adler: help"])
    match.edit(["replace Brandt with Foy at N3"])
    assert (counter(match, "HU").side, counter(match, "Foy").commander) == ("brandt", True)


def test_a_commander_joins_in_mid_game():
    match = game(*ARMIES)
    match.submit("moreau", ["Moreau move to X11"])
    told = match.edit(["commander Foy under Brandt", "transfer HU to Foy"]).events
    match = Match.load(match.save())
    assert (match.scenario.armies["North"][-1], seen_by(told, "moreau")) == ("foy", [])
    turn(match, foy="HU move to O4")
    assert (place(match, "HU"), place(match, "Moreau")) == ("O4", "X11")


def test_witnesses_are_those_with_the_place_in_sight():
    overview = game(*ARMIES).overview()
    assert (overview.witnesses("C3"), overview.witnesses("Hussars")) == (("adler", "claus"), ("brandt",))


def test_a_label_that_two_counters_share_names_no_witnesses():
    overview = game(*ARMIES, "add Moreau Hussars at X12 id MH").overview()
    with pytest.raises(OrderError, match="`HU` or `MH`"):
        overview.witnesses("Hussars")
    assert overview.witnesses("MH") == ("moreau", "duval")


def test_a_late_commander_has_the_aim_of_his_peers_and_not_the_chiefs():
    match = Match.start(load_scenario("two-armies"), 1)
    match.edit(["commander Foy under Varga"])
    assert match.scenario.side("Foy").aim.startswith("Serve Varga")


def test_a_successor_is_written_to_by_name_only_by_those_who_know_of_him():
    match = game(*ARMIES)
    match.edit(["replace Claus with Girard"])
    with pytest.raises(OrderError, match="no side called"):
        match.submit("brandt", ["to Girard: welcome"])
    turn(match, adler="to Girard: welcome")
    assert "welcome" in letters(match, "claus")


def test_no_letter_is_too_long_for_a_page_of_the_log():
    match, texts = game(*ARMIES), [f"{number} {'*' * 890} end" for number in range(10)]
    match.submit("adler", [f"to Claus: {text}" for text in texts])
    match.resolve()
    log = "".join(pages(map(plain, match.viewpoint("claus").view.letters), EMBED_LIMIT))
    assert all(plain(text) in log for text in texts)


@pytest.mark.parametrize("viewer", ["adler", "claus"])
async def test_twin_worlds_look_the_same_between_commanders_of_one_army(viewer, desk):
    match = game(*ARMIES, "add Moreau Lancers at Q2", "number GD morale 3 for gm", "courier speed 20")
    turn(match, brandt="to Adler with sightings: lancers; HU move to S2".replace("; ", "\n"), claus="Claus move to B9")
    twin = match.twin(viewer, Random(0))
    assert twin.viewpoint("brandt").view != match.viewpoint("brandt").view
    assert await differences(desk, match, viewer, Random(0)) == []


@pytest.mark.parametrize("line", ["GD move to C4 then D7", "GD move to A2", "send sightings to brandt"])
def test_the_shortcut_reads_a_line_as_the_parser_does(line):
    viewpoint = game(*ARMIES).viewpoint("adler")
    assert viewpoint.replaced([line]).entries == viewpoint.replaced([line.replace(" to ", "  TO ")]).entries


def test_ground_painted_over_a_picture_with_no_grid_slows_a_march_and_shows_to_the_gm_alone():
    scenario = replace(prepared("grid none 96x48"), picture=Picture("map", 960, 480))
    lines = ("ground woods speed 0.5", "terrain 0,0 to 96,48 woods", "add Blue Foot at 10,10 speed 20 id FT")
    match = Match.start(prepared(*lines, scenario=scenario), 1)
    turn(match, blue="FT move to 90,10")
    assert place(match, "FT") == "20,10"
    assert ([each.meaning for each in match.true_scene().shades], match.scene("blue").shades) == (["woods"], ())
