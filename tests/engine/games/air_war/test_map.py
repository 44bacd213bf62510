"""What the map shows."""

from msgspec.structs import replace

from engine import Match
from engine.core.scene.maps import Ink, Look, Stroke, Tone
from engine.core.scene.terrain import Cover, Track
from tests.engine.games.air_war.builder import BRITAIN, LW, OFF, RAF, assaulting, moving, preparing

GRID = moving(LW).state.battle.grid


def centre(label):
    return GRID.centre(GRID.parse(label))


def cover_at(scene, label):
    return scene.terrain.tiles[GRID.index(GRID.parse(label))].cover


def test_towns_are_shown_by_their_damage_and_the_score():
    scene = moving(LW).towns_are(destroyed=1, damaged=1, disrupted=1).match.scene(None)
    covers = [tile.cover for tile in scene.terrain.tiles]
    assert (covers.count(Cover.RUINS), covers.count(Cover.TOWN)) == (1, 8)
    assert [note.text for note in scene.notes[:4]] == ["Uxbridge +5", "Northolt +3", "Debden +1", "Croydon"]
    assert [(counter.at, counter.look) for counter in scene.counters] == [(centre("0804"), Look.BARE)]
    assert [name for _, name in scene.sides] == ["Luftwaffe 9/20", "RAF 0/20"]


def test_dover_is_on_the_channel():
    scene = moving(LW).match.scene(None)
    assert [cover_at(scene, label) for label in ("1712", "1812", "1315")] == [Cover.TOWN, Cover.SEA, Cover.SEA]
    assert ("English Channel", centre("1315")) in [(note.text, note.at) for note in scene.notes]


def test_a_town_may_stand_in_the_sea_but_no_road_runs_to_it():
    scene = preparing().play("towns 0704 0804 1503 1108 1208 1209 2208").match.scene(None)
    roads = [way.points for way in scene.terrain.ways if way.track is Track.ROAD]
    assert cover_at(scene, "2208") is Cover.TOWN
    assert roads
    assert all(centre("2208") not in road for road in roads)


def test_a_scenario_with_no_scenery_or_markings_has_farmland_and_plain_aircraft():
    forces = {
        side: {k: v for k, v in force.items() if k != "marking"} for side, force in BRITAIN.setup["forces"].items()
    }
    setup = {key: value for key, value in BRITAIN.setup.items() if key != "scenery"} | {"forces": forces}
    match = Match.start(replace(BRITAIN, setup=setup), 1)
    for _ in range(3):
        match.resolve()
    scene = match.scene(None)
    assert {tile.cover for tile in scene.terrain.tiles} == {Cover.GRASS, Cover.FIELDS, Cover.WOODS, Cover.TOWN}
    assert {counter.badge for counter in scene.counters} == {None}


def test_each_side_carries_its_own_marking():
    spitfire, stuka = moving(LW, SP1="0508 E", ST1="1508 W").match.scene(None).counters
    assert [Tone.RED in dict(each.glyph.parts) for each in (spitfire, stuka)] == [True, False]
    assert None is not spitfire.badge != stuka.badge is not None


def test_only_its_own_side_sees_a_plan():
    match = moving(RAF, SP1="0508 E", ST1="1508 W").match
    match.submit(RAF, "SP1 fly ahead 3")
    own, public = match.scene(RAF), match.scene(None)
    assert [(line.stroke, line.points[-1]) for line in own.lines] == [(Stroke.PLAN, centre("0808"))]
    assert (public.lines, public.numbered, {counter.look for counter in public.counters}) == ((), (), {Look.SOLID})


def test_a_zoom_shades_and_numbers_where_an_aircraft_can_end():
    scene = moving(RAF, SP1="0508 E", ST1="0808 W").viewpoint(RAF).scene(zoom="SP1")
    can_end = {label: centre(label) in scene.numbered for label in ("0608", "0708", "0808", "0908", "1008")}
    assert can_end == {"0608": True, "0708": True, "0808": False, "0908": True, "1008": False}
    assert [(shade.ink, len(shade.outlines)) for shade in scene.shades] == [(Ink.NEAR_REACH, len(scene.numbered))]


def test_the_edge_is_numbered_for_an_aircraft_that_is_to_enter():
    assert set(moving(RAF, SP1=OFF).match.scene(RAF).numbered) == {centre(f"00{row:02}") for row in range(17)}


def test_the_crop_leaves_out_a_straggler_who_alone_flies_in_formation():
    scene = moving(RAF, SP1="0508 E", ST1="0708 W", ST2="2202 W").match.scene(None)
    shown = [(scene.focus.holds(counter.at), counter.group) for counter in scene.counters]
    assert shown == [(True, ""), (True, ""), (False, "ST")]


def test_a_kill_leaves_its_shot_and_a_wreck_on_the_next_map():
    table = assaulting(RAF, SP1="0508 E", ST1="0608 E").play(dice={"SP1": 6})
    scene = table.match.viewpoint(None).scene(since=table.events)
    assert {counter.label: counter.look for counter in scene.counters} == {"SP1": Look.SOLID, "ST1": Look.WRECK}
    assert {line.stroke for line in scene.lines} >= {Stroke.TRAIL, Stroke.HIT}
