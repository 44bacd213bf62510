"""Our rules against the plans that would break the scenario, and the games that began without them."""

import json

import pytest

from engine import Match
from engine.games.air_war.model.board import Stage
from tests.engine.games.air_war.builder import (
    AS_FIRST_RELEASED,
    LW,
    OFF,
    RAF,
    assaulting,
    picking,
    preparing,
)

BLOCK = "towns 0106 0107 0108 0206 0207 0208 0307"


@pytest.mark.parametrize(("scale", "guns"), [(1, 3), (2, 3), (3, 6), (4, 9)])
def test_guns_take_about_a_third_of_the_picks_at_most(scale, guns):
    table = picking(scale=scale)
    assert table.lines("pick all bofors", RAF) == [f"pick {guns} Bofors"]
    assert "House rule: guns may take" in table.refusal(f"pick {guns + 1} Bofors", RAF)


@pytest.mark.parametrize("rest", ["0 Hurricanes, 0 Bofors", "0 Hurricanes", "2 Hurricanes, 0 Bofors"])
def test_unspent_picks_buy_no_spitfires(rest):
    assert "half of the picks that you spend" in picking().refusal(f"pick 3 Spitfires, {rest}", RAF)


def test_a_force_that_is_filled_up_keeps_both_limits():
    table = preparing(raf="pick 0 Hurricanes")
    assert [table.count(code) for code in ("SP", "HU", "AA")] == [2, 0, 6]


def test_towns_cannot_stand_in_a_block_or_all_along_one_edge():
    assert "may have 2 others within 4 hexes, and 0106 would have 6" in preparing().refusal(BLOCK)
    assert "the west would have 4" in preparing().refusal("towns 0102 0103 0108 0114 1208 1214 1808")


def test_a_raid_that_waits_is_warned_and_called_off_after_three_turns():
    match = Match.start(picking().match.scenario, 1)
    while not match.outcome:
        if match.phase.id == "luftwaffe movement":
            warnings = match.submit(LW, "all wait").warnings
            assert any("loses after" in each for each in warnings) == (match.turn > 1)
        match.resolve()
    assert (match.outcome.winner, match.outcome.level, match.turn) == (RAF, "raid called off", 3)
    assert any("loses after 1 more turn" in event.text for event in match.events)


def test_one_unit_on_the_map_starts_the_count_again():
    table = assaulting(RAF, BF1="0808 W", AA1="1712")
    table.state.turns_away = {LW: 2, RAF: 2}
    assert (table.play().outcome, table.state.turns_away) == (None, {})


def test_a_defence_with_no_guns_cannot_hide_off_the_map_either():
    table = assaulting(RAF, BF1="0808 W", SP1=OFF)
    table.state.turns_away = {RAF: 2}
    assert (table.play().outcome.winner, table.outcome.level) == (LW, "defence broken")


def test_a_lead_does_not_win_at_the_turn_limit():
    table = assaulting(RAF, BF1="0808 W", SP1=OFF).towns_are(destroyed=3)
    table.state.turn = 29
    assert table.play().outcome is None
    assert "RAF wins after turn 30" in table.viewpoint(LW).score()
    assert (table.again(Stage.ASSAULT, RAF).play().outcome.winner, table.points(LW)) == (RAF, 15)


def test_a_raid_with_no_bombers_is_warned():
    assert "no bombers" in picking().draft("pick 9 Bf 109s").warnings[0]


@pytest.mark.parametrize(
    "pick", ["pick 3 Spitfires, 0 Hurricanes, 0 Bofors", "pick 1 Spitfire, 0 Hurricanes, 15 Bofors"]
)
def test_a_game_stored_before_these_rules_plays_on_with_its_drafts(pick):
    stored = json.loads(Match.start(AS_FIRST_RELEASED, 1).save())
    del stored["state"]["battle"]["limits_picks_spent"]
    match = Match.load(json.dumps(stored | {"drafts": {RAF: [pick]}}).encode())
    assert any(pick in event.text for event in match.resolve())
    assert len(match.state.aircraft(RAF)) == int(pick[5])
    assert match.submit(RAF, BLOCK).lines == [BLOCK]
