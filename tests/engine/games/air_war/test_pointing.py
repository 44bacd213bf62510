"""Laying out the ground by pointing."""

from engine import Match, load_scenario


def test_the_headquarters_adds_moves_and_removes_towns_by_pointing():
    match = Match.start(load_scenario("battle-of-britain"), 1)
    match.resolve(match.sides)
    before = list(match.state.battle.towns.hexes)
    added, moved = match.viewpoint("raf").orders_at("FC", "0705")
    assert added.line.split()[1:] == [*before, "0705"]
    assert (moved.note, moved.line.split()[1:]) == ("moves Uxbridge here", ["0705", *before[1:]])
    match.amend("raf", [added.line])
    assert match.viewpoint("raf").orders_at("AA1", "0705")[0].line.startswith("AA1 at ")
    (removed,) = match.viewpoint("raf").orders_at("FC", "0705")
    assert removed.line.split()[1:] == before
    assert match.viewpoint("raf").orders_at("FC", "0000") == []
