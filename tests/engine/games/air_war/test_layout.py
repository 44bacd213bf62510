"""The RAF builds its map from sections, and moves its towns."""

import pytest

from engine.core.pointing.menus import Menus
from engine.core.scene.terrain import Cover
from engine.games.air_war.model.flight import Edge, gates
from tests.engine.games.air_war.builder import AS_FIRST_RELEASED, LW, RAF, TOWNS, moving, picking, preparing

FIRST = "map Downs, Vale, Fens, Airfields, Capital, Farmland, Forest, Weald, Orchards"


def cover_at(table, viewer, label):
    grid, tiles = table.state.battle.grid, table.match.scene(viewer).terrain.tiles
    return dict(zip(grid, tiles, strict=True))[grid.parse(label)].cover


@pytest.mark.parametrize(
    ("typed", "lines"),
    [
        ("new map", [FIRST]),
        ("build my own map", [FIRST]),
        ("section NE Lakes", [FIRST.replace("Fens", "Lakes")]),
        ("put the Mills in the middle", [FIRST.replace("Capital", "Mills")]),
        ("north west is Forest", [FIRST.replace("Downs", "Forest").replace("Farmland, Forest", "Farmland, Downs")]),
        ("new map; usual map", []),
        ("move Dover to 1810", [f"towns {' '.join(TOWNS[:-1])} 1810"]),
    ],
)
def test_orders_for_the_map(typed, lines):
    assert preparing().lines(typed) == lines == preparing().lines(lines)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("map Downs, Vale", "nine sections"),
        (FIRST.replace("Vale", "Downs"), "Downs is listed twice"),
        ("section centre Moor; section W Lakes", "7 to 15 towns, and those sections would give it 5"),
        ("section NW Capital", "House rule"),
        ("move town 0505 to 0606", "no town at 0505"),
        ("move town Dover to 2312", "inside the map's edge"),
    ],
)
def test_a_faulty_map_is_refused(typed, reason):
    assert reason in preparing().refusal(typed)


def test_there_is_no_map_to_build_later_or_without_sections():
    assert "laid out once" in moving(RAF, SP1="0202 E").refusal("new map")
    assert "no map sections" in picking(AS_FIRST_RELEASED).play().refusal("new map")


def test_sections_bring_their_ground_and_their_towns():
    table = preparing().play("section SE Lakes")
    towns = {town.name: town.id for town in table.state.towns()}
    assert (len(towns), towns["London"], towns["Uxbridge"]) == (9, "1208", "0208")
    assert [cover_at(table, LW, label) for label in ("1713", "0314", "0704")] == [Cover.SEA, Cover.WOODS, Cover.FIELDS]


@pytest.mark.parametrize("edge", Edge)
def test_on_a_built_map_the_raid_always_comes_over_the_sea(edge):
    table = preparing().play(f"new map; edge {edge.value}")
    battle = table.state.battle
    places = map(battle.grid.from_axial, gates(battle.grid, edge.opposite))
    assert {battle.scenery.rows[row][column] for column, row in places} == {"~"}


def test_a_moved_town_keeps_its_name_and_its_gun():
    table = preparing().play("new map; AA1 at Debden; move town Debden to 1904")
    assert (table["1904"].name, table.where("AA1")) == ("Debden", "1904")


def test_only_the_raf_sees_the_map_that_it_is_drafting():
    match = preparing().match
    before = match.scene(LW)
    match.replace(RAF, ["new map"])
    assert "centre: Capital" in [note.text for note in match.scene(RAF).notes]
    assert match.scene(LW) == before


def test_the_map_can_be_built_by_pointing():
    match = preparing().match
    match.amend(RAF, [Menus(match.viewpoint(RAF)).likeliest(["FC"])[0].line])
    for place, line in (("2003", "section NE Lakes"), ("1710", "move town Hawkinge to 1710")):
        assert line in [choice.line for choice in match.viewpoint(RAF).orders_at("FC", place)]
        match.amend(RAF, [line])
    match.resolve()
    assert (len(match.state.towns()), match.state.pieces["1710"].name) == (9, "Hawkinge")
