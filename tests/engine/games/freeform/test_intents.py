"""Standing orders, and marches by direction."""

import pytest

from engine import Match, OrderError
from engine.core.scene.maps import Stroke
from tests.engine.games.freeform.builder import counter, game, place, seen, story, turn

FORCES = (
    "add Blue Foot at B2 id FT speed 2 sight 5",
    "add Blue Guns at A1 id GU speed 3",
    "add Blue Train at A2 id TR speed 9",
    "add Red Raiders at G2 id RA speed 1",
)


@pytest.fixture
def match():
    return game(*FORCES)


def track(match, unit, turns):
    """Its places after each turn. The game is saved and loaded between them."""
    places = []
    for _ in range(turns):
        match.resolve()
        match = Match.load(match.save())
        places.append(place(match, unit))
    return places


def test_followers_go_where_their_leader_ends_the_turn(match):
    match.submit("blue", ["TR follow GU; GU follow FT; FT move to B8"])
    assert track(match, "TR", 3) == ["B4", "B6", "B8"]


def test_a_counter_closes_with_where_it_saw_the_enemy_and_not_where_the_enemy_goes(match):
    match.submit("blue", ["TR close with Raiders"])
    match.submit("red", ["RA move to I2"])
    assert track(match, "TR", 4) == ["F2", "G2", "H2", "H2"]


def test_a_counter_keeps_its_range_by_closing_and_by_backing_away(match):
    turn(match, blue="FT keep 3 from Raiders")
    assert place(match, "FT") == "D2"
    match.edit(["move RA to E2"])
    match.resolve()
    assert match.state.board.distance(counter(match, "FT").at, counter(match, "RA").at) == 3


def test_a_withdrawal_ends_once_no_enemy_is_in_sight(match):
    match.edit(["move FT to I2"])
    turn(match, blue="FT withdraw")
    assert "withdraws from all other sides" in seen(match, "blue")["Foot"]
    assert "Foot halts, with nobody left to follow or keep away from." in story(match, match.resolve(), "blue")
    assert place(match, "FT")[0] == "M"
    match.resolve()
    assert (place(match, "FT")[0], counter(match, "FT").intent) == ("M", None)
    with pytest.raises(OrderError, match="No other side is in sight"):
        match.replace("blue", ["FT withdraw"])


@pytest.mark.parametrize(("speed", "places"), [(2, ["B4", "B4", "B2", "B4"]), ("none", ["B5", "B2", "B5", "B2"])])
def test_a_patrol_goes_there_and_back(match, speed, places):
    match.edit([f"set FT speed {speed}"])
    match.submit("blue", ["FT patrol to B5"])
    assert track(match, "FT", 4) == places


def test_a_standing_order_shows_to_its_side_alone_until_it_is_ended(match):
    (entry,) = match.submit("blue", ["GU follow FT at 1"]).entries
    assert entry.effect == "Guns stays at A1, and follows Foot (`FT`) to within 1 square"
    turn(match, red="RA move to F2")
    match.edit(["move FT to B9; reveal GU"])
    assert [line.stroke for line in match.scene("blue").lines] == [Stroke.FORECAST]
    assert ("follows" in seen(match, "blue")["Guns"], "follows" in seen(match, "red")["Guns"]) == (True, False)
    match.edit(["halt GU"])
    assert track(match, "GU", 1) == ["A1"]


@pytest.mark.parametrize(
    ("orders", "warning"),
    [
        ("GU follow FT; FT follow GU", "follow each other"),
        ("GU keep 5 from Raiders", "would lose Raiders"),
        ("FT move to P12 then A12", "game ends after turn 12"),
    ],
)
def test_an_order_that_cannot_be_meant_is_warned_of(match, orders, warning):
    (text,) = match.submit("blue", [orders]).warnings
    assert warning in text


@pytest.mark.parametrize(
    ("grid", "start", "order", "goal"),
    [
        ("square", "C3", "move 2 squares north east", "E5"),
        ("square", "C3", "go west", "A3"),
        ("hex", "0505", "move 2 NW", "0304"),
        ("none", "10,10", "move 5 east then 2.5 north", "15,12.5"),
        ("none", "10,10", "head south", "10,0"),
    ],
)
def test_a_direction_leads_to_a_place_on_any_grid(grid, start, order, goal):
    match = game(f"grid {grid}", f"add Blue Foot at {start} speed 20")
    turn(match, blue=f"Foot {order}")
    assert place(match, "Foot") == goal


@pytest.mark.parametrize(("speed", "places"), [(1.5, ["B3", "B5", "B6", "B8"]), (0.5, ["B2", "B3", "B3", "B4"])])
def test_a_fraction_of_a_cell_is_carried_to_the_next_turn(match, speed, places):
    match.edit([f"set FT speed {speed}"])
    assert match.submit("blue", ["FT move to B8"]).entries[0].effect.endswith(f"on turn {6 / speed:g}")
    assert track(match, "FT", 4) == places


def test_cover_is_the_nearest_that_has_not_been_painted_over(match):
    with pytest.raises(OrderError, match="shows no cover"):
        match.replace("blue", ["FT take cover"])
    match.edit(["terrain B3 B6 woods; terrain B3 water; terrain H8 town"])
    assert match.replace("blue", ["FT take cover"]).lines == ["FT move to B6"]
