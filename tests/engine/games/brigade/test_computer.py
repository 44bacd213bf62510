import math
import re
from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from engine import Match, load_scenario
from engine.core.computer.rehearsal import Rehearsal
from engine.games.brigade.computer import player
from engine.games.brigade.computer.habits import REGULAR, VETERAN
from engine.games.brigade.computer.orders import as_plan, as_tips
from engine.games.brigade.computer.player import orders_for
from engine.games.brigade.model.force import Mission
from engine.games.brigade.model.moves import Move
from engine.games.brigade.model.odds import System
from engine.games.brigade.model.pieces import Works
from engine.games.brigade.model.plan import Plan, as_ordered
from engine.games.brigade.model.table.grid import square_of
from engine.games.brigade.rules.turn import play_turn
from engine.games.brigade.veteran import forecast
from engine.games.brigade.veteran.courses import closed_up
from engine.games.brigade.veteran.dry_run import DryRun
from engine.games.brigade.veteran.firing_posts import Survey
from engine.games.brigade.veteran.imagination import imagine
from engine.geometry.table import within
from tests.engine.games.brigade.builder import ATTACK, Table, company, far_off, field, land

HILL = load_scenario("hill-defence")


def after(turns, scenario=ATTACK, seed=14):
    match = Match.start(scenario, seed)
    for _ in range(turns):
        for side in match.waiting_on:
            match.submit(side, match.advice(side))
        match.resolve()
    return match


@pytest.mark.parametrize("side", ["us", "soviet"])
def test_both_sides_deploy_and_not_always_alike(side):
    plans = [as_plan(orders(Match.start(ATTACK, 1).viewpoint(side).view, seed)) for seed in range(12)]
    assert all(plan.places for plan in plans)
    assert len({str(plan.places) for plan in plans}) >= 3


def orders(view, seed=0):
    return player.orders_for(view, player.assign(view, REGULAR, Random(seed)), REGULAR)


@pytest.mark.parametrize("turns", [0, 3, 6])
def test_each_line_has_a_reason_and_reads_as_the_plan_that_is_imagined(turns):
    match = after(turns)
    for side in match.sides:
        given = orders(view := match.viewpoint(side).view)
        tips = as_tips(view, given)
        match.replace(side, [tip.line for tip in tips])
        assert all(0 < len(tip.why) <= 50 for tip in tips)
        assert match.viewpoint(side).plan == as_plan(given)


def test_a_garrison_in_the_open_goes_to_the_far_side_of_its_objective():
    plan = as_plan(orders(Match.start(HILL, 1).viewpoint("us").view))
    assert plan.moves["AL"].route[-1] in ((40, 7), (40, 9))
    assert plan.facings == {"AL": 0}


def test_the_reserve_goes_to_meet_the_main_attack():
    table = field(
        blue={"mission": "defend"},
        AL=company("M1", 61, 27, deliberate=True),
        DE=company("M1", 68, 27, deliberate=True),
        BR=company("M2", 25, 35, deliberate=True),
        TK=company("T-64", 15, 68, 4),
    )
    tips = table.play().match.viewpoint("us").tips()
    assert [tip.why for tip in tips if tip.line.startswith("DE move")] == ["the main attack is on Aldorf"]
    assert not any(tip.line.startswith("BR move") for tip in tips)


def test_a_broken_attacker_is_sent_back_to_the_attack():
    table = field(AL=company("M1", 5, 5), TK=far_off())
    table.hq("HQ").mission = Mission.WITHDRAW
    assert "HQ mission attack" in table.set("TK1").match.advice("soviet")


def test_green_takes_the_posts_that_it_is_dealt_and_waits_for_a_close_shot():
    lines = "; ".join(Match.start(ATTACK, 1).advice("soviet", "green"))
    assert "deploy" not in lines
    assert "fire within 20" in lines


def test_an_attack_goes_for_one_village_and_its_infantry_gets_down_first():
    plan = as_plan(orders(Match.start(ATTACK, 1).viewpoint("soviet").view))
    ends = [plan.moves[unit].route[-1] for unit in ("RA", "GA", "SA", "SB")]
    assert any(all(within(end, village, 10) for end in ends) for village in ((25, 35), (95, 35)))
    assert plan.riding == dict.fromkeys(("RB", "RC", "GB", "GC"), False)


@pytest.mark.parametrize(("level", "most"), [("regular", 3), ("veteran", 2)])
def test_a_garrison_holds_its_ring_without_crowding_the_square_that_will_be_shelled(level, most):
    match = Match.start(ATTACK, 1)
    match.submit("us", match.advice("us", level))
    seen = match.viewpoint("us")
    bravo = as_ordered(seen.view, seen.plan).members("BR")
    assert sum(square_of(each.at) == "C4" for each in bravo) <= most
    assert all(within(each.at, (25, 35), 10) for each in bravo if each.platoon.on_foot)


def test_only_the_veteran_shells_a_village_that_it_cannot_see_into():
    match = Match.start(ATTACK, 1)
    assert {"C4", "J4"} <= set(re.findall(r"shell (\w+)", "; ".join(match.advice("soviet", "veteran"))))
    assert "shell" not in "; ".join(match.advice("soviet"))


def test_tanks_that_are_short_of_time_go_round_a_wood_and_keep_together():
    table = field(land("woods", 61, 65, 6), AL=company("M1", 5, 5), TK=company("T-64", 61, 92, 3))
    table.match.state.battle = replace(table.match.state.battle, objectives=table.match.state.battle.objectives[1:2])
    for _ in range(3):
        table.play(soviet="; ".join(table.set("TK1").match.advice("soviet")))
        assert not any(table[f"TK{number}"].in_cover for number in (1, 2, 3))
    assert table["TK2"].at[1] < 59
    assert within(table["TK1"].at, table["TK3"].at, 6)


def test_an_attack_does_not_bunch_on_its_start_line():
    match = Match.start(ATTACK, 1)
    match.submit("soviet", match.advice("soviet"))
    seen = match.viewpoint("soviet")
    squares = Counter(square_of(each.at) for each in as_ordered(seen.view, seen.plan).on_table())
    assert max(squares.values()) <= 6


def test_infantry_that_cannot_arrive_does_not_follow_its_carriers():
    stands = after(3).state.forces["soviet"].on_table()
    assert {each.trail for each in stands if each.platoon.on_foot} == {()}
    assert any(each.trail for each in stands if each.company == "RB")


@pytest.mark.parametrize(("terrain", "refuge"), [([land("woods", 45, 93)], (45, 93)), ([], (90, 70))])
def test_an_hq_that_is_hunted_against_an_edge_makes_for_cover_or_else_its_own_troops(terrain, refuge):
    table = field(*terrain, red={"posts": [[30, 97]]}, BR=company("M2", 35, 62), TK=company("T-64", 90, 70))
    assert within(as_plan(orders(table.set("BR1").view("soviet"))).moves["HQ"].route[-1], refuge, 5)


def on_the_hill(turn, **places):
    table = Table(HILL)
    table.match.state.turn = turn
    for unit, place in ({"AL1": (38, 7), "AL2": (42, 7)} | places).items():
        table.set(unit, at=place, in_cover=table.match.state.battle.ground.is_cover(place))
    return table


def test_a_march_behind_a_wood_reaches_a_firing_post_in_it_in_one_turn():
    table = on_the_hill(2, TK1=(71, 36))
    enemies = [table["AL1"], table["AL2"]]
    survey = Survey(table.match.state.battle, [table["TK1"]], [each.at for each in enemies], turns=1)
    ground = table.match.state.battle.ground
    (((_, move),), *_) = (moves for place, moves in survey.posts(enemies) if ground.is_cover(place))
    table.play(soviet=f"TK1 move {' then '.join(f'{x:g},{y:g}' for x, y in move.route)} press on")
    assert (table["TK1"].in_cover, table["TK1"].fired_on_turn) == (True, 2)


def test_the_veteran_fires_from_where_only_one_of_the_enemy_can_reply():
    table = on_the_hill(6, TK1=(52, 38), TK2=(52, 38), TK3=(52, 38))
    table.play(soviet="; ".join(table.match.advice("soviet", "veteran")))
    for unit in ("TK1", "TK2", "TK3"):
        assert math.dist(table[unit].at, (42, 7)) <= 30 < math.dist(table[unit].at, (38, 7))


def test_the_veteran_turns_its_front_to_an_enemy_beside_it():
    view = on_the_hill(5, TK1=(70, 10), TK2=(70, 10), TK3=(70, 10)).match.viewpoint("soviet").view
    job = closed_up(view, view.force.living(), (68, 8), "")
    assert as_plan(orders_for(view, {"TK": job}, VETERAN)).facings == {"TK": 270}


def test_a_dry_run_takes_the_facing_in_which_a_stand_ends_its_move():
    state = on_the_hill(2, AL1=(42, 7), TK1=(42, 33), TK2=(42, 33), TK3=(42, 33)).match.state
    sidestep = Plan(moves=dict.fromkeys(("AL1", "AL2"), Move(((46, 7),), presses_on=True)), facings={"AL": 0})
    (run := DryRun(state, "soviet")).play_turn({"us": sidestep, "soviet": Plan()}, Rehearsal(0))
    assert [volley.defence for volley in run.turns[0] if volley.firer == 0] == [3 + 1 + 1]  # Large, and in smoke.


@pytest.mark.slow
def test_the_veteran_digs_in_at_the_edge_of_a_hill_that_it_finds_empty():
    table = on_the_hill(3, AL1=(38, 2), AL2=(42, 2), TK1=(43, 36), TK2=(43, 36), TK3=(43, 36))
    for _ in range(2):
        table.play(soviet="; ".join(table.match.advice("soviet", "veteran")), command=[6])
    assert {(table[unit].at, table[unit].works) for unit in ("TK1", "TK2", "TK3")} == {((40, 25), Works.HASTY)}


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
def test_the_veteran_does_not_wait_in_a_wood_for_a_defender_who_backs_away(seed):
    table = Table(HILL, seed=seed)
    table.play("AL keep at least 32 from the enemy", "; ".join(table.match.advice("soviet", "veteran")))
    while not table.match.outcome:
        table.play(soviet="; ".join(table.match.advice("soviet", "veteran")))
    assert table.match.outcome.winner == "soviet"


def test_the_forecast_of_one_volley_is_the_rules_odds_with_the_chance_of_breaking():
    duel = forecast.Duel(System.POOL, routs=True, stands=(3, 2), cohesion=(2, 2), levels=(0, 0))
    spread, won = forecast.after(duel, ((forecast.Volley(0, (4,), 2),),))
    # Four dice disperse on two 23.03% of the time, and two hit dice score nothing in 13 throws of 36.
    assert won == pytest.approx(0.2303 * 13 / 36, abs=1e-4)
    assert won + sum(spread.values()) == pytest.approx(1)


def test_a_volley_that_bears_on_one_stand_cannot_disperse_a_second():
    duel = forecast.Duel(System.POOL, routs=False, stands=(3, 2), cohesion=(0, 0), levels=(0, 0))
    wins = [forecast.after(duel, ((forecast.Volley(0, (30,), 0, marks),),) * 2)[1] for marks in (1, 2)]
    assert wins == pytest.approx([0, 1], abs=0.02)


def test_an_imagined_enemy_has_more_stands_than_were_seen_and_those_in_sight_stay_put():
    match = after(2)
    saved, view = match.save(), match.viewpoint("soviet").view
    state = imagine(view, Random(1))
    stands = state.forces["us"].stands
    assert len(stands) > len(view.contacts) > 0
    assert all(stands[unit].at == each.at for unit, each in state.contacts["soviet"].items() if each.spotted)
    play_turn(state, {side: Plan() for side in match.sides}, Rehearsal(1))
    assert match.save() == saved


@pytest.mark.slow
def test_the_veteran_beats_an_attacker_who_never_comes():
    match = Match.start(HILL, 3)
    while not match.outcome:
        match.submit("us", match.advice("us", "veteran"))
        match.submit("soviet", ["TK move 40,58"])
        match.resolve()
    assert match.outcome.winner == "us"


@pytest.mark.slow
@pytest.mark.parametrize("options", [{}, {"dice": "d10", "night": "true"}])
@pytest.mark.parametrize("scenario", [HILL, ATTACK], ids=["hill", "attack"])
def test_veterans_give_legal_orders_with_reasons_to_the_end(scenario, options):
    match = Match.start(scenario.with_options(options), 2)
    while not match.outcome:
        for side in match.sides:
            tips = match.viewpoint(side).tips("veteran")
            assert all(tip.why for tip in tips)
            match.submit(side, [tip.line for tip in tips])
        match.resolve()
