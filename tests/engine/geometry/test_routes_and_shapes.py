from engine.geometry.routes import Routes, route_length, split_route
from engine.geometry.shapes import Shape
from engine.geometry.table import Box

ROADS = {"a": [("b", 1), ("c", 5)], "b": [("c", 1)], "c": [("d", 2)], "d": []}
WOOD = Shape.of_box(Box(2, 2, 4, 4))


def test_the_cheapest_route_is_found_within_a_budget():
    routes = Routes("a", ROADS.get, budget=3)
    assert routes.costs == {"a": 0, "b": 1, "c": 2}
    assert routes.path_to("c") == ["a", "b", "c"]


def test_a_search_stops_at_its_goal_or_finds_none():
    assert Routes("a", ROADS.get, is_goal="c".__eq__).costs.keys() == {"a", "b", "c"}
    assert Routes("c", ROADS.get, is_goal="a".__eq__).goal is None


def test_a_route_is_cut_where_the_move_runs_out():
    route = [(0, 0), (4, 0), (4, 4)]
    assert route_length(route) == 8
    assert split_route(route, 6) == ([(0, 0), (4, 0), (4, 2)], [(4, 4)])
    assert split_route(route, 8) == (route, [])


def test_an_area_blocks_sight_through_it_but_not_into_or_past_it():
    assert sorted(WOOD.crossings((0, 3), (8, 3))) == [0.25, 0.5]
    assert WOOD.blocks((0, 3), (8, 3))
    assert not WOOD.blocks((0, 3), (3, 3))
    assert not WOOD.blocks((0, 3), (3, 7))
    assert not WOOD.blocks((0, 3), (1.9, 3))
