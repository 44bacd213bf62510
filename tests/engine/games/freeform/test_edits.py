import pytest

from engine import OrderError
from engine.core.scene.terrain import Cover, Track
from tests.engine.games.freeform.builder import counter, game, place, seen, turn


@pytest.fixture
def match():
    return game("turns 2", "grid hex 12x8", "scale 2 km per hex", "add Blue Hussars at 0202 id HU speed 2 strength 4")


@pytest.mark.parametrize(
    ("edit", "summary"),
    [
        ("move hussars to 0505 facing SW", "Blue cavalry at 0505, facing SW, strength 4 of 4"),
        ("turn HU to north east", "Blue cavalry at 0202, facing NE, strength 4 of 4"),
        ("damage HU 3; repair HU 1", "Blue cavalry at 0202, strength 2 of 4"),
        ("damage HU 9", "Blue cavalry at 0202, destroyed"),
        ("damage HU 9; repair HU; move HU 0203", "Blue cavalry at 0203, strength 4 of 4"),
        ("set HU symbol tanks strength none", "Blue armour at 0202"),
        ("hide HU", "Blue cavalry at 0202, strength 4 of 4, hidden"),
        ("hide HU; reveal HU at 0303", "Blue cavalry at 0303, strength 4 of 4, seen by all"),
        ("add Red Foot at 1208 id HU2; damage HU 2", "Blue cavalry at 0202, strength 2 of 4"),
    ],
)
def test_an_edit_changes_a_counter_and_its_owner_is_told(match, edit, summary):
    (event,) = (event for event in match.edit([edit]).events if event.audience == ("blue",) and "`HU`" in event.text)
    assert event.text.endswith(summary)


@pytest.mark.parametrize(
    ("edit", "fields"),
    [
        (
            "add red tank at 0303 facing S hidden named West Side",
            {"label": "West Side", "symbol": "armour", "hidden": True},
        ),
        ("add Red Men at Arms at 0303, sight 6 km, speed 1 hex", {"label": "Men at Arms", "sight": 3, "speed": 1}),
        ("add Red Horse Artillery at 303", {"symbol": "artillery", "sight": 3, "speed": None}),
        ("add neutral Mill at 0303 symbol town public", {"side": "neutral", "speed": 0, "public": True}),
        (
            "add Red X at 0303 notes: see my notes at 0404 GM notes: none",
            {"notes": "see my notes at 0404", "gm_notes": "none"},
        ),
        ("add Red tank at 0303 named Ambusher speed 2 id AM", {"label": "Ambusher", "speed": 2, "id": "AM"}),
        ("add Red Foot at 0303 sihgt 1 symbol anti-tank", {"sight": 1, "symbol": "anti-tank"}),
        ("set HU label Light Horse", {"label": "Light Horse", "id": "HU", "symbol": "cavalry"}),
        ("set HU side Red id r1", {"side": "red", "id": "R1"}),
        ("notes Hussars: at 10:00, `go`", {"notes": "at 10:00, ˋgoˋ"}),
        ("secret HU will run", {"gm_notes": "will run", "notes": ""}),
    ],
)
def test_details_are_read_as_a_gm_writes_them(match, edit, fields):
    match.edit([edit])
    *_, last = match.state.counters.values()
    assert {name: getattr(last, name) for name in fields} == fields


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ("move HU to 1309", "off the map"),
        ("add Rad Foot at 0303", "needs a side"),
        ("add Red Foot", "Say where"),
        ("add Red Foot at 0303 notes: tired sight 3", "before the notes"),
        ("terrain undo", "no terrain"),
        ("reveal HU to Blue", "always sees it"),
        ("damage HU 4; damage HU 1", "already destroyed"),
        ("add Red Foot at 0303 symbol cavlary", "Did you mean `cavalry`"),
        ("add Red Foot at 0303 sight 1.5", "whole number of hexes"),
        ("add Red Foot at 0303 id hu", "already the id"),
        ("add Red Foot at 0303 id GO", "orders use the word"),
        ("add Red Foot at 0303; damage Foot 1", "has no strength"),
        ("terrain 0303 wods", "Did you mean `woods`"),
        ("terrain 0303 road", "Give 2 to 60 places"),
        ("add Red Foot at 0303; report Foot to Blue at 0808", "in sight of Blue"),
        ("stop M1", "on its way"),
        ("grid none", "only in the lobby"),
    ],
)
def test_a_refusal_names_its_cause(match, edit, cause):
    with pytest.raises(OrderError, match=cause):
        match.edit([edit])


def test_a_moved_counter_marches_on_until_it_is_halted(match):
    turn(match, blue="HU move to 0208")
    assert "still bound for 0208" in match.edit(["move HU to 0203"]).done[0]
    match.edit(["halt HU"])
    turn(match)
    assert place(match, "HU") == "0203"


@pytest.mark.parametrize("edit", ["remove HU", "damage HU 4", "set HU speed 0", "set HU side red"])
def test_an_order_that_an_edit_spoils_goes_back(match, edit):
    match.submit("blue", ["HU move to 0208; side: onwards"])
    assert match.edit([edit]).spoiled == {"blue"}
    assert match.viewpoint("blue").lines == ["side: onwards"]


def test_terrain_is_painted_in_strokes_that_can_be_undone(match):
    match.edit(
        ["terrain 0101 to 0302 hill; terrain forest 0605 radius 1; terrain 0101 open; terrain 0101 to 0505 road"]
    )
    terrain = match.scene(None).terrain
    covers = [tile.cover for tile in terrain.tiles]
    assert (covers.count(Cover.HILL), covers.count(Cover.WOODS), terrain.ways[0].track) == (5, 7, Track.ROAD)
    match.edit(["terrain undo"])
    assert match.scene(None).terrain.ways == ()


def test_water_is_keyed_by_its_name(match):
    match.edit(["terrain 0303 water"])
    assert {tile.cover.value for tile in match.scene(None).terrain.tiles} == {"open", "water"}


def test_a_marker_shows_to_those_it_is_for(match):
    match.edit(["marker Ford at 0303; marker Ford at 0404 for Red; marker Smoke at 0505; unmark smoke"])
    assert [len(match.scene(viewer).notes) for viewer in (None, "blue", "red")] == [1, 1, 2]
    with pytest.raises(OrderError, match="`unmark Ford at 0404`"):
        match.edit(["unmark Ford"])
    match.edit(["unmark Ford at 0303"])
    assert [len(match.scene(viewer).notes) for viewer in (None, "blue", "red")] == [0, 0, 1]


@pytest.mark.parametrize(
    ("edits", "winner", "level"),
    [("score red 3; score blue 2; score Blue +2", "blue", "victory"), ("score red 1; score red -1", None, "draw")],
)
def test_the_highest_score_wins_at_the_turn_limit(match, edits, winner, level):
    turn(match)
    match.edit([edits])
    assert match.outcome is None
    turn(match)
    assert (match.outcome.winner, match.outcome.level, match.turn) == (winner, level, 2)


def test_the_gm_is_shown_which_counters_stand_together(match):
    match.edit(["add Red Foot at 0203 id FT; add Red Guns at 0204"])
    assert [line for line in match.overview().secrets() if "⚔️" in line] == [
        "⚔️ Hussars (`HU`) and Foot (`FT`) are 1 hex apart, near 0202."
    ]


def test_a_list_can_be_pasted_in_play_and_its_header_lasts_for_that_paste(match):
    match.edit(["Hex;Name;Side\n0303;Foot;Red"])
    match.edit(["Red, Guns, artillery, 0404, 2"])
    assert list(seen(match, "red"))[:2] == ["Foot", "Guns"]
    assert counter(match, "Guns").sight == 2
