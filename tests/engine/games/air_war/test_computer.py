"""The computer's three levels."""

from random import Random

import pytest

from engine import Match
from engine.core.computer.advice import LEVELS
from engine.games.air_war.computer import player
from engine.games.air_war.computer.threats import cover, place_keys
from engine.games.air_war.model.flight import gates, seen_from
from engine.games.air_war.rules.fire import attack_on
from tests.engine.games.air_war.builder import BRITAIN, LW, RAF, assaulting, moving, picking, preparing
from tests.playing import wins_over_random


@pytest.mark.parametrize("side", [LW, RAF])
@pytest.mark.slow
def test_the_computer_beats_the_random_player(side):
    assert wins_over_random(BRITAIN, side, range(5)) >= 0.8


def test_the_raider_escorts_a_threatened_bomber_and_otherwise_sweeps_or_strafes():
    raid = {"ST1": "1008 W", "BF1": "1208 W"}
    assert "BF1 escort ST1" in moving(LW, SP1="0708 E", **raid).match.advice(LW)
    assert "BF1 chase" in moving(LW, SP1="0208 E", **raid).match.advice(LW)
    assert "BF1 shadow AA1 at 1" in moving(LW, SP1="0208 E", AA1="0612", **raid).match.advice(LW)


def test_a_green_raider_leaves_its_bombers_alone():
    assert "BF1 chase" in moving(LW, SP1="0708 E", ST1="1008 W", BF1="1208 W").match.advice(LW, "green")


@pytest.mark.parametrize(("defenders", "order"), [(3, "reinforce 1 Stuka, 2 Bf 109s"), (2, "reinforce 3 Stukas")])
def test_the_raider_replaces_few_bombers_until_the_defence_is_beaten(defenders, order):
    table = moving(LW, ST1="1008 W", **{f"HU{n}": f"010{n} E" for n in range(1, defenders + 1)})
    table.state.arrivals = 3
    assert table.match.advice(LW)[0] == order


@pytest.mark.parametrize("level", LEVELS)
def test_its_set_ups_vary_and_the_raid_always_comes_over_the_sea(level):
    books = set()
    for seed in range(6):
        match = Match.start(BRITAIN, seed)
        for _ in range(2):
            for side in match.waiting_on:
                books.add(tuple(match.submit(side, match.advice(side, level)).lines))
            match.resolve()
        battle = match.state.battle
        places = [battle.grid.from_axial(at) for at in gates(battle.grid, match.state.edge_of(LW))]
        assert sum(battle.scenery.rows[row][column] == "~" for column, row in places) > 0.8 * len(places)
    assert len(books) >= 5


@pytest.mark.parametrize("scale", [1, 2, 4])
def test_every_level_picks_a_legal_force_at_every_scale(scale):
    match = picking(scale=scale).match
    assert all(match.submit(side, match.advice(side, level)).lines for side in (LW, RAF) for level in LEVELS)


def test_a_green_raf_often_takes_no_guns_and_a_regular_always_does():
    view = picking().viewpoint(RAF).view
    green, regular = (
        [advise(view, Random(seed))[0].line for seed in range(10)] for advise in (player.advise_green, player.advise)
    )
    assert [any(" 0 Bofors" in line for line in lines) for lines in (green, regular)] == [True, False]


def test_keys_agree_with_the_geometry():
    assert place_keys((3, -1)) == tuple(place_keys(seen_from((0, 0, way), (3, -1)))[0] for way in range(6))
    ahead, behind = (cover(False, 2).get(place_keys(at)[0], 0) for at in ((1, 0), (-3, 0)))
    assert (ahead, behind) == (pytest.approx(0.45), 0)


def test_moving_second_the_veteran_gets_out_of_the_enemys_sights():
    table = moving(RAF, SP1="0908 W", BF1="0808 E")
    table.state.first = LW
    table.play(table.match.advice(RAF, "veteran"))
    assert attack_on(table["BF1"], table["SP1"]) is None


def test_every_order_has_a_reason():
    raid = {"ST1": "1408 W", "BF1": "1307 W", "SP1": "1007 E", "AA1": "1208"}
    for table in (picking(), preparing(), moving(LW, **raid), assaulting(RAF, **raid)):
        tips = [tip for level in ("regular", "veteran") for tip in table.viewpoint().tips(level)]
        assert tips
        assert all(0 < len(tip.why) <= 50 for tip in tips)
    assert "its best shot, at 68% to hit" in {tip.why for tip in assaulting(RAF, **raid).viewpoint().tips("veteran")}
