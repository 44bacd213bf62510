from contextlib import suppress
from random import Random

import pytest

from engine import Match, OrderError
from tests.engine.games.freeform.builder import counter, game, place, told, turn

FORCES = (
    "sides Blue, Red, Green",
    "add Blue Hussars at B2 id HU speed 3",
    "add Blue 1/7 Foot at B3 id FT",
    "add Blue Keep at A1 symbol fort",
    "add Red Guns at P12 id GU",
    "marker Old Ford at H8",
)


@pytest.fixture
def match():
    return game(*FORCES)


def test_a_move_stands_over_turns_and_goes_by_its_waypoints(match):
    (entry,) = match.submit("blue", ["hussars move to D2 then D8"]).entries
    assert entry.effect == "Hussars goes from B2 to D3 this turn, and reaches D8 on turn 3"
    assert [match.resolve() and place(match, "HU") for _ in range(4)] == ["D3", "D6", "D8", "D8"]


@pytest.mark.parametrize(("speed", "goal", "turns"), [(0.04, "10.2,10.2", 8), (0.7, "14,16.5", 11)])
def test_with_no_grid_a_slow_march_ends_when_promised_and_a_secret_note_does_not_shift_it(speed, goal, turns):
    match = game("grid none", f"add Blue Foot at 10,10 speed {speed} public")
    assert match.submit("blue", [f"foot to {goal}"]).entries[0].effect.endswith(f"on turn {turns}")
    for _ in range(turns):
        assert counter(match, "Foot").route or match.turn == 1
        match.resolve()
        view = match.viewpoint("red").view
        match.edit(["secret Foot: weary"])
        assert match.viewpoint("red").view == view
    assert (place(match, "Foot"), counter(match, "Foot").route) == (goal, ())


def test_hold_ends_a_march_and_a_counter_with_no_speed_goes_all_the_way(match):
    turn(match, blue="HU move to P2; FT move to O11")
    turn(match, blue="HU hold")
    turn(match)
    assert (place(match, "HU"), place(match, "FT")) == ("E2", "O11")


@pytest.mark.parametrize(
    ("grid", "start", "goal", "reached"),
    [("hex 20x15", "0101", "0110", "0106"), ("square 12x8", "A1", "H8", "F6"), ("none", "10,10", "40,50", "13,14")],
)
def test_speed_is_measured_as_the_grid_measures(grid, start, goal, reached):
    match = game(f"grid {grid}", f"add Blue Foot at {start} speed 5")
    turn(match, blue=f"foot to {goal}")
    assert place(match, "Foot") == reached


@pytest.mark.parametrize(
    ("typed", "lines"),
    [
        ("Move HÚSSARS to c4.", ["HU move to C4"]),
        ("hu go c4, d5 facing north-east", ["HU move to C4 then D5", "HU face NE"]),
        ("HU move to the old ford via C4", ["HU move to C4 then H8"]),
        ("1/7 Foot hold position", ["FT hold"]),
        ("HU mvoe C4 and FT to D5", ["HU move to C4", "FT move to D5"]),
        ("HU move to C4 then FT to D5", ["HU move to C4", "FT move to D5"]),
        ("all move to C4", ["HU move to C4", "FT move to C4"]),
        ("HU move to C4; HU: charge; HU cancel", []),
        ("1/7 foot : Dig in (quickly!) — 50% rations?", ["FT: Dig in (quickly!) — 50% rations?"]),
        ("HU: wait; HU: at 10:30, go", ["HU: wait", "HU: at 10:30, go"]),
        ("1. HU move towards C4\n2) `FT: dig in`", ["HU move to C4", "FT: dig in"]),
        ("to GM: is it raining?", ["side: is it raining?"]),
        ("Blue: run on", ["side: run on"]),
        ("Message to GREEN: Peace?; tell red: War.; cancel message to red", ["to green: Peace?"]),
        ("side: x; to red: y; cancel side; cancel messages", []),
        ("run on; wake me within: 3", ["run on", "wake me within 3"]),
        ("HU: say `all hold` **now**", ["HU: say ˋall holdˋ **now**"]),
    ],
)
def test_orders_are_read_as_people_type_them_and_read_back(match, typed, lines):
    assert match.replace("blue", [typed]).lines == lines
    assert Match.load(match.save()).viewpoint("blue").draft().lines == lines


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("HU move to Z99", "off the map"),
        ("HU move to: 44", "needs"),
        ("HU attack the guns", "`HU: attack the guns`"),
        ("HU: wait; then charge", "part of the text"),
        ("HU move to Guns", "needs a place"),
        ("GU: surrender", "not a unit"),
        ("Keep move to C4", "cannot move"),
        ("Red: hello", "`to red:`"),
        ("to Blue: hello", "your own side"),
        ("to Gren: hello", "Did you mean `Green`"),
        pytest.param("side: a" + ";b" * 50_000, "the limit is 1000", id="endless semicolons"),
        ("HU:", "after the colon"),
        ("HU: " + "x" * 901, "900 characters"),
        ("; ".join(f"side: {number}" for number in range(11)), "more than 10"),
    ],
)
def test_a_refusal_names_its_cause(match, typed, cause):
    with pytest.raises(OrderError, match=cause):
        match.replace("blue", [typed])


@pytest.mark.parametrize("text", ["move to C4", "mvoe to C4", "C4"])
def test_free_text_that_reads_like_a_move_moves_nothing_and_says_so(match, text):
    (warning,) = match.submit("blue", [f"HU: {text}"]).warnings
    assert "free text moves nothing" in warning
    match.resolve()
    assert place(match, "HU") == "B2"


def test_free_text_that_would_not_move_a_side_or_stop_a_march_says_so(match):
    turn(match, blue="HU move to P2")
    stopping, moving = match.submit("blue", ["HU: hold here; Orders: FT move to C4"]).warnings
    assert "`HU hold`" in stopping
    assert "moves nothing" in moving


def test_a_landmark_is_taken_whole_and_never_guessed_at(match):
    names = ("B4 Bridge at G2", "Road to Ruin at H10", "North Ridge at H9", "Old Ford at A9 for Blue")
    match.edit([f"marker {name}" for name in names])
    assert match.replace("blue", ["HU to B4 Bridge then road to ruin, ridge"]).lines == [
        "HU move to G2 then H10 then H9"
    ]
    with pytest.raises(OrderError, match="Say which"):
        match.replace("blue", ["HU move to old ford"])


def test_an_id_that_is_a_sides_name_and_a_label_full_of_order_words_still_name_counters():
    match = game("add Blue Horse and Foot at B2 id RED", "add Blue Road to Ruin at B3 id 1A")
    draft = match.replace("blue", ["horse and foot hold; red: wait; road to ruin move to C3; to red: hello"])
    assert draft.lines == ["RED hold", "RED: wait", "1A move to C3", "to red: hello"]


def test_a_route_can_be_built_by_taps(match):
    for action in ("Make for a contact or marker", "Add a waypoint"):
        match.amend(
            "blue", [next(each.line for each in match.viewpoint("blue").choices("HU") if each.action == action)]
        )
    assert match.viewpoint("blue").lines == ["HU move to H8 then H11"]


def test_a_message_reaches_only_its_addressee_after_the_couriers_delay():
    match = game(*FORCES, "courier 2")
    reports = [turn(match, blue="to Red: Peace?"), turn(match)]
    assert "due with the reports of turn 3: “Peace?”" in match.overview().secrets()[0]
    reports.append(turn(match))
    assert ["Peace?" in told(events, "red") for events in reports] == [False, False, True]
    assert not any("Peace?" in told(match.events, viewer) for viewer in ("green", None))


def test_the_gm_delays_one_message_and_stops_another_unseen():
    match = game(*FORCES, "courier 1")
    turn(match, blue="to Red: Late; to Red: Lost")
    assert match.edit(["delay m1 by 1 turn; stop M2"]).events == []
    assert ["Late" in told(turn(match), "red") for _ in range(3)] == [False, True, False]
    assert "Lost" not in told(match.events, "red")


def test_free_text_stops_a_run_so_that_the_gm_judges_it(match):
    turn(match, blue="run on; HU: scout", red="run on", green="run on")
    assert match.turn == 2


def test_garbled_orders_are_read_or_refused(match):
    random, accepted = Random(0), 0
    words = [
        "HU",
        "all",
        "move",
        "to",
        "C4",
        "via",
        ":",
        "side",
        "red",
        "face",
        "N",
        "cancel",
        "/",
        "`",
        "-1",
        "²",
        ",",
    ]
    for _ in range(300):
        with suppress(OrderError):
            draft = match.viewpoint("blue").replaced([" ".join(random.choices(words, k=random.randint(1, 5)))])
            assert match.viewpoint("blue").replaced(draft.lines).entries == draft.entries
            accepted += bool(draft.entries)
    assert accepted


@pytest.mark.parametrize(
    ("typed", "lines"),
    [
        ("to Red: truce; we mean it", ['to red: "truce; we mean it"']),
        ("to Red: “truce; all hold”; FT hold", ["FT hold", 'to red: "truce; all hold"']),
        ("to Red: truce; FT hold", ["FT hold", "to red: truce"]),
        ("HU: scout; 1/7 Foot hold", ["HU: scout", "FT hold"]),
        ('HU: say "no"; be polite;', ["HU: \"say 'no'; be polite\""]),
        ("to Red: truce\nHussars hold", ["HU hold", "to red: truce"]),
    ],
)
def test_a_semicolon_after_free_text_is_read_where_it_has_one_meaning(match, typed, lines):
    assert match.replace("blue", [typed]).lines == lines
    assert match.replace("blue", lines).lines == lines


@pytest.mark.parametrize("rest", ["all hold", "Hussars stay", "hold", "Husars move to Z99", "Lancers to C4", "undo"])
def test_what_may_be_an_order_after_a_message_is_asked_about(match, rest):
    match.replace("blue", ["HU move to C4"])
    with pytest.raises(OrderError, match="part of the message, or an order") as asked:
        match.amend("blue", [f"to Red: truce for two turns; {rest}"])
    whole = asked.value.suggestions[0]
    assert match.amend("blue", [whole]).lines == ["HU move to C4", f'to red: "truce for two turns; {rest}"']


@pytest.mark.parametrize("order", ["cancel side", "cancel messages", "cancel message to red", "cancel FT", "FT: flee"])
def test_a_seat_cannot_touch_a_teammates_words(match, order):
    lines = match.replace("blue", ["FT: dig in; side: we wait; to red: peace"]).lines
    with pytest.raises(OrderError, match=r"teammates|another player"):
        match.amend("blue", [order], frozenset({"HU"}))
    assert match.replace("blue", ["cancel all"], frozenset({"HU"})).lines == lines


def test_a_seat_takes_back_its_own_words_with_undo(match):
    match.amend("blue", ["side: mine"], frozenset({"HU"}))
    match.amend("blue", ["side: theirs"], frozenset({"FT"}))
    assert match.amend("blue", ["undo"], frozenset({"HU"})).lines == ["side: theirs"]


def test_a_sides_free_text_has_a_limit():
    match = game(*["Blue, Foot, B2"] * 60)
    with pytest.raises(OrderError, match="50,000 characters"):
        match.replace("blue", ["infantry: " + "x" * 900])


def test_a_removed_counters_name_never_passes_for_a_longer_one(match):
    match.edit(["add Blue Guard at C2; add Blue Guardsmen at C3; remove Guard"])
    for attempt in (lambda: match.replace("blue", ["Guard hold"]), lambda: match.edit(["remove Guard"])):
        with pytest.raises(OrderError, match="has been removed"):
            attempt()
    match.edit(["add Blue Guard at C5 id GD"])
    assert match.replace("blue", ["Guard hold"]).lines == ["GD hold"]


def test_a_delay_that_would_change_nothing_is_refused():
    match = game(*FORCES, "courier 2")
    turn(match, blue="to Red: Late")
    assert match.edit(["delay M1 -1"]).done == ["`M1` is due with the reports of turn 2."]
    for turns in (-1, 0):
        with pytest.raises(OrderError, match="already due"):
            match.edit([f"delay M1 {turns}"])
