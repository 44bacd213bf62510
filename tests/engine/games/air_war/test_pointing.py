"""Laying out the ground by pointing."""

from engine import Match, load_scenario


def test_the_headquarters_adds_moves_and_removes_towns_by_pointing():
    match = Match.start(load_scenario("battle-of-britain"), 1)
    match.resolve()
    before = list(match.state.battle.towns.hexes)
    added, moved, *_ = match.viewpoint("raf").orders_at("FC", "0308")
    assert added.line.split()[1:] == [*before, "0308"]
    assert (moved.note, moved.line) == ("moves Tangmere here", "move town Tangmere to 0308")
    match.amend("raf", [added.line])
    assert match.viewpoint("raf").orders_at("AA1", "0308")[0].line.startswith("AA1 at ")
    removed, *_ = match.viewpoint("raf").orders_at("FC", "0308")
    assert removed.line.split()[1:] == before
    assert {choice.action for choice in match.viewpoint("raf").orders_at("FC", "0000")} == {"Section"}
