"""Spotting, and that being spotted makes no difference to anything that a side or the channel can learn."""

import math
from random import Random
from unittest.mock import patch

import msgspec
import pytest

from engine import Match, load_scenario, seen_by
from engine.games.brigade.model.table.ground import Ground
from engine.games.brigade.model.table.sight import Lookouts, is_hidden, sight_range
from engine.games.brigade.rules.spotting import spot
from tests.benchmarks.brigade_spotting import crowded
from tests.engine.games.brigade.builder import (
    ATTACK,
    NOTHING,
    ONE_HIT,
    TWO_HITS,
    company,
    far_off,
    field,
    land,
    regiment,
)
from tests.playing import played, positions

SILENT = {"us": "all hold fire", "soviet": "all hold fire"}


def sees(spotter, distance, *, cover=False, night=False, **dice):
    woods = [land("woods", 50, 10 + distance, 3)] * cover
    table = field(*woods, options={"night": night}, AL=company(spotter, 50, 10), TK=company("T-64", 50, 10 + distance))
    return bool(table.play(**SILENT, **dice).spotted("us"))


def knowledge(table, viewer):
    viewpoint = table.match.viewpoint(viewer)
    return msgspec.json.encode((viewpoint.view, seen_by(table.events, viewer), viewpoint.is_woken(), table.match.phase))


@pytest.mark.parametrize(
    ("spotter", "limit", "conditions"),
    [
        ("M1", 40, {}),
        ("M1", 10, {"cover": True}),
        ("M1", 40, {"night": True}),
        ("US infantry", 20, {"night": True}),
        ("US infantry", 10, {"night": True, "cover": True}),
    ],
)
def test_spotting_ranges(spotter, limit, conditions):
    assert sees(spotter, limit, **conditions)
    assert not sees(spotter, limit + 0.5, **conditions)


def test_night_halves_the_sight_of_a_stand_without_thermals_or_goggles():
    table = field(options={"night": True}, AL=company("M1", 50, 10), TK=company("T-64", 50, 90))
    assert [sight_range(table.view("us").battle, table["TK1"], hidden=hidden) for hidden in (False, True)] == [20, 5]


@pytest.mark.parametrize(("distance", "seen"), [(25, True), (26, False)])
def test_each_observation_hit_sees_five_further_into_cover(distance, seen):
    assert sees("M3", distance, cover=True, observation=[TWO_HITS, ONE_HIT, NOTHING]) is seen


@pytest.mark.parametrize(("kind", "blocks"), [("woods", True), ("town", True), ("hill", True), ("fields", False)])
def test_what_blocks_sight(kind, blocks):
    table = field(land(kind, 50, 30), AL=company("M1", 50, 15), TK=company("T-64", 50, 45))
    assert bool(table.spotted("us")) is bool(table.spotted("soviet")) is not blocks


def test_firing_gives_a_stand_away_until_the_end_of_the_next_turn_and_it_leaves_a_dated_ghost():
    table = field(land("woods", 50, 40), AL=company("M1", 50, 15), TK=company("T-64", 50, 40))
    assert table.play("AL hold fire").spotted("us") == ["X1"]
    assert table.play(soviet="TK hold fire").spotted("us") == ["X1"]
    assert table.play(soviet="TK move 50,42").spotted("us") == []
    ghost = next(counter for counter in table.match.scene("us").counters if counter.label == "X1")
    assert (ghost.at, ghost.status, ghost.look.name) == ((50, 40), "t2", "GHOST")


def test_the_quick_search_agrees_with_trying_every_pair_against_every_outline():
    checked = set()
    for match in positions(load_scenario("brigade-attack", {"night": True}), 3, "random", most=5):
        state = match.state
        shapes = [each.shape for each in state.battle.ground.obstacles]
        for side, force in state.forces.items():
            lookouts = Lookouts(state.battle, force.on_table())
            for target in state.forces[state.battle.enemy_of(side)].on_table():
                hidden = is_hidden(target, state.turn)
                near = [
                    e
                    for e in force.on_table()
                    if math.dist(e.at, target.at) <= sight_range(state.battle, e, hidden=hidden)
                ]
                expected = any(not any(shape.blocks(eye.at, target.at) for shape in shapes) for eye in near)
                assert lookouts.see(target.at, hidden=hidden) == expected
                checked.add((bool(near), expected))
    assert len(checked) == 3


def watched(scout_at, us="SC hold fire", **dice):
    """A T-64 company drives about, in sight of a hidden scout or not."""
    woods, scout = (land("woods", 55, 25), land("woods", 8, 8)), company("M3", *scout_at)
    table = field(*woods, blue={"fires": 3}, SC=scout, TK=company("T-64", 55, 55, 2))
    return table.play(us, "TK move F6", **dice)


@pytest.mark.parametrize("viewer", ["soviet", None])
def test_being_spotted_changes_nothing_that_a_side_or_the_channel_learns(viewer):
    seen, unseen = (watched(at, "SC hold fire; TF shell off") for at in ((55, 25), (8, 8)))
    assert (seen.spotted("us"), unseen.spotted("us")) == (["X1", "X2"], [])
    assert knowledge(seen, viewer) == knowledge(unseen, viewer)
    assert not seen.match.viewpoint("soviet").view.contacts


@pytest.mark.parametrize("viewer", ["soviet", None])
def test_observed_artillery_feels_the_same_as_blind_artillery(viewer):
    seen, unseen = (
        watched(at, f"SC hold fire; TF shell {aim}", fires=[TWO_HITS] * 3, attack=[ONE_HIT] * 3 + [NOTHING] * 9)
        for at, aim in (((55, 25), "at will"), ((8, 8), "F6"))
    )
    assert seen["TK1"].is_dispersed
    assert knowledge(seen, viewer) == knowledge(unseen, viewer)


def test_blind_artillery_feels_the_same_whether_it_hits_or_not():
    hit, wasted = (
        field(
            blue={"fires": 3}, AL=company("M1", 5, 5), TK=company("T-64", x, 55), RB=company("T-64", 110, 90, 3)
        ).play("TF shell F6", fires=[TWO_HITS] * 3, attack=[TWO_HITS] * 6)
        for x in (55, 85)
    )
    assert (hit["TK1"].damage, wasted["TK1"].damage) == (3, 0)
    assert knowledge(hit, "us") == knowledge(wasted, "us")


def test_that_both_sides_see_each_other_is_not_public():
    near, far = (field(AL=company("M1", 50, 20), TK=company("T-64", 50, y)).play(**SILENT) for y in (40, 90))
    assert near.spotted("us") == near.spotted("soviet") == ["X1"]
    assert knowledge(near, None) == knowledge(far, None)


def test_fire_out_of_the_dark_is_not_public_and_does_not_place_the_firer():
    west, east = (
        field(options={"night": True}, AL=company("M1", x, 20), TK=company("T-64", 50, 45)).play() for x in (42, 58)
    )
    assert "Fire out of the dark on TK1" in west.log("soviet")
    assert "No direct fire" in west.log(None)
    assert knowledge(west, "soviet") == knowledge(east, "soviet")


def test_the_order_of_the_enemys_roster_does_not_show():
    kinds = {"AA": company("T-64", 40, 38), "BB": company("BMP-2", 60, 38)}
    tables = [
        field(AL=company("M1", 50, 20, 2), **dict(order)).play() for order in (kinds.items(), reversed(kinds.items()))
    ]
    assert tables[0].rolls("attack")
    for viewer in ("us", None):
        assert knowledge(tables[0], viewer) == knowledge(tables[1], viewer)


@pytest.mark.parametrize("options", [{}, {"dice": "d10", "night": True}])
def test_no_event_or_view_holds_an_id_of_the_enemys(options):
    match = played(load_scenario("brigade-attack", options), 4)
    for viewer in (None, *match.sides):
        text = msgspec.json.encode((seen_by(match.events, viewer), match.viewpoint(viewer).view)).decode()
        words = set("".join(char if char.isalnum() else " " for char in text).split())
        for side, force in match.state.forces.items():
            assert bool(words & {*force.stands, *force.companies, *force.hqs}) is (side == viewer)
    assert all(event.audience is None or len(event.audience) == 1 for event in match.events)


@pytest.mark.parametrize(
    "form", ["RA target {}", "{} halt", "RA move {}", "HQ1 shell {}", "HQ1 smoke {}", "RA face {}"]
)
@pytest.mark.parametrize(("hidden", "unreal"), [("BR1", "BZ1"), ("AL1", "AZ1"), ("X9", "X99"), ("Bravo", "Zulus")])
def test_an_unspotted_stand_is_answered_like_one_that_does_not_exist(form, hidden, unreal):
    table = regiment()
    answers = [
        table.refusal(form.format(name)).casefold().replace(name.casefold(), "?").partition(" did you mean")[0]
        for name in (hidden, unreal)
    ]
    assert answers[0] == answers[1]


def test_a_twin_moves_unspotted_stands_and_leaves_spotted_ones():
    match = regiment().match
    real, twin = (each.state.forces["us"].stands for each in (match, match.twin("soviet", Random(0))))
    stayed = {unit for unit in real.keys() & twin if real[unit].at == twin[unit].at}
    assert len(real.keys() - twin) == len(twin.keys() - real) == 1
    assert stayed == {unit for unit, contact in match.state.contacts["soviet"].items() if contact.spotted}
    assert 3 <= len(stayed) < len(real) / 2


def test_the_start_of_a_game_cannot_be_read_from_its_scenario():
    starts = {tuple(each.at for each in Match.start(ATTACK, seed).state.forces["us"].on_table()) for seed in range(5)}
    assert len(starts) == 5


def test_the_true_map_shows_both_sides_by_their_own_ids():
    match = regiment().match
    scene = match.rules.true_scene(match.state)
    assert {"RA1", "BR1", "TF"} <= {counter.label for counter in scene.counters}
    assert scene.seen is None


def test_a_twin_changes_unseen_losses_and_passengers_but_not_losses_that_were_seen():
    for match in (played(ATTACK, seed) for seed in range(1, 20)):
        seen = {unit for unit, contact in match.state.contacts["us"].items() if contact.is_dispersed}
        real = match.state.forces["soviet"].stands
        if any(real[unit].is_dispersed for unit in real.keys() - seen):
            break
    twins = [match.twin("us", Random(seed)).state.forces["soviet"].stands for seed in range(4)]
    assert seen
    assert all(twin[unit].is_dispersed for twin in twins for unit in seen)
    pairs = [(real[unit], twin[unit]) for twin in twins for unit in real.keys() & twin]
    changes = {(one.is_dispersed, other.is_dispersed) for one, other in pairs}
    assert {(True, False), (False, True)} <= changes
    assert any(one.aboard != other.aboard for one, other in pairs)


def test_a_halt_does_not_betray_that_something_unseen_moved():
    def scouted(soviet):
        forces = {"SC": company("M3", 50, 20), "TK": company("T-64", 50, 45), "RA": company("T-64", 75, 45)}
        table = field(land("woods", 50, 45), blue={"mission": "screen"}, RB=far_off(), **forces)
        return table.play(**SILENT).play("SC move F9", soviet, observation=[TWO_HITS] * 3)

    still, moving = scouted("RB halt"), scouted("RB move J10")
    assert still.spotted("us") == ["X1", "X2"]
    assert knowledge(still, "us") == knowledge(moving, "us")


def test_ten_times_the_stands_need_far_fewer_than_a_hundred_times_the_sight_lines():
    def lines_traced(times):
        state = crowded(1, times)
        with patch.object(Ground, "_blocker", autospec=True, side_effect=Ground._blocker) as traced:
            for side in state.forces:
                spot(state, side)
        return traced.call_count

    assert lines_traced(10) < 40 * lines_traced(1)
