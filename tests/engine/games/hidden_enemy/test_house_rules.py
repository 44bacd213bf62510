import math
from itertools import pairwise

import pytest

from engine.games.hidden_enemy.model.tasks import Activity, Task
from engine.games.hidden_enemy.model.units import Fate, Kind
from tests.engine.games.hidden_enemy.builder import HOLD, Table, at_the_walls, group, mob, section


def test_two_actions_move_two_dice_and_sneaking_one():
    assert Table(L1=section(24, 3)).play("advance", move=[4, 5])["L1"].at == (24, 12)
    assert Table(L1=section(24, 3)).play("sneak", move=[4, 5])["L1"].at == (24, 7)


def test_a_section_sent_to_a_square_enters_its_cover_and_holds():
    table = Table([(22, 10)], L1=section(24, 3)).play("L1 move to D2", move=6)
    assert (table["L1"].at, table["L1"].task) == ((22, 10), HOLD)


def test_a_march_goes_round_the_compound():
    table = Table(L1=section(26, 36)).but(garrison_seen=True).play("move to F8", move=6).play(move=6)
    assert table["L1"].at == (33, 45)
    route = table.state.ground.route((24, 30), (24, 47))
    assert not any(table.state.ground.walls.cuts(*leg) for leg in pairwise(route))


def test_a_march_halts_short_of_an_enemy_in_its_way_and_goes_on_when_he_is_gone():
    table = Table(L1=section(21, 3), A=group(21, 10, 2))
    assert "but band A bars the way after 5″" in table.draft("move to D4").entries[0].effect
    table.play("move to D4, press on", move=6)
    assert (table["L1"].at, table["L1"].task) == (pytest.approx((21, 8)), Task(Activity.MOVE, "D4"))
    assert "1st Legion had to halt: the way was barred by band A." in table.story()
    assert table.play(fire=6, effect=6).play(move=6)["L1"].at == pytest.approx((21, 20))


def test_a_section_can_march_away_from_an_enemy_at_its_elbow():
    assert Table(L1=section(21, 9), A=group(21, 10)).play("fall back, press on", move=6)["L1"].at == (21, 3)


def test_an_assault_fights_whoever_bars_its_way():
    table = Table(L1=section(24, 10), A=group(24, 15)).play("assault compound", move=6, L1_melee=[5])
    assert (table.dice("melee", "A"), table["L1"].at) == (5, pytest.approx((24, 13)))


def test_cover_that_the_enemy_holds_is_no_refuge():
    table = Table([(27, 15), (9, 9)], L1=section(24, 10), A=group(27, 15))
    assert table.draft("move to cover").lines == ["L1 move to B2"]


@pytest.mark.parametrize(
    ("start", "cover", "words"),
    [((24, 1), [], "moves within E1."), ((24, 1), [(24, 4)], "moves into the scrub at E1."), ((24, 5), [], " to E2.")],
)
def test_a_section_is_never_said_to_move_to_the_square_that_it_was_in(start, cover, words):
    assert words in Table(cover, L1=section(*start)).play("advance").story()[0]


def test_a_section_without_a_card_may_only_fire():
    table = Table(L1=section(24, 3), L2=section(10, 3), A=group(10, 20)).play("advance")
    assert (table["L2"].at, table.dice("fire", "L2")) == ((10, 3), 10)
    assert "2nd Legion could not move: the turn ended before its leaders' cards came up." in table.story()


def test_later_cards_remove_shock_by_rating():
    table = Table(L2=section(24, 3, shock=4)).play("advance", "Marteau Pigéon")
    assert (table["L2"].shock, table.dice("move")) == (2, 2)


@pytest.mark.parametrize(("x", "orders", "moves"), [(33, "", 2), (34, "", 0), (34, "bugle on", 2)])
def test_the_commandant_moves_a_leaderless_section_within_9_inches_or_by_bugle(x, orders, moves):
    table = Table(L1=section(24, 3), MA=section(x, 3, leaders=[])).play(["MA advance", orders], "Brique Codé")
    assert table.dice("move", "MA") == moves


def test_the_commandant_changes_section_on_his_card():
    table = Table(L1=section(24, 3), MA=section(30, 3)).play("CO join marines", "Brique")
    assert table.state.escort.id == "L1"
    assert table.play(cards="Codé").state.escort.id == "MA"


@pytest.mark.parametrize(
    ("inches", "ours", "theirs"),
    [(12, "4+", "5+"), (13, "4+", "6+"), (18, "4+", "6+"), (24, "5+", "6+"), (36, "5+", ""), (38, "", "")],
)
def test_ranges(inches, ours, theirs):
    table = Table(L1=section(2, 3), A=group(2, 3 + inches)).play(cards="Codé A")
    assert ["".join(roll.needs for roll in table.rolls("fire", unit)) for unit in ("L1", "A")] == [ours, theirs]


def test_every_two_shock_cost_a_die_and_the_cannon_throws_eight():
    table = Table(L1=section(24, 3, shock=3), A=group(24, 30, kind=Kind.CANNON)).play(cards="A")
    assert (table.dice("fire", "L1"), table.dice("fire", "A")) == (9, 8)


@pytest.mark.parametrize(("at", "men", "shock"), [((10, 25), 8, 2), ((24, 20), 9, 2), ((21, 39), 9, 1)])
def test_hits_in_the_open_in_cover_and_behind_walls(at, men, shock):
    table = Table([(24, 20)], L1=section(15, 20), A=group(*at, 10)).play(fire=[6] * 6, effect=[1, 2, 3, 4, 5, 6])
    assert (table["A"].men, table["A"].shock) == (men, shock)


@pytest.mark.parametrize(("hits", "at"), [(4, (24, 15)), (5, (24, 19)), (8, None)])
def test_shock_above_the_men_forces_back_and_twice_breaks(hits, at):
    table = Table(L1=section(24, 3), A=group(24, 15, 4)).play(fire=[6] * hits, effect=3)
    assert (table["A"] and table["A"].at) == at


def test_a_broken_section_drops_its_wounded_and_the_commandant_gets_away():
    table = Table(L1=section(24, 3, men=1, carried=2), MA=section(44, 3), A=group(24, 9))
    table.play(cards="A", A_fire=6, effect=3)
    assert (table["L1"], table["W1"].men, table.state.escort.id) == (None, 2, "MA")


def test_a_shaken_group_rallies_instead_of_firing():
    table = Table(L1=section(24, 3), A=group(24, 15, 8, shock=4, rating=1)).play(cards="A")
    assert (table["A"].shock, table.dice("fire", "A")) == (2, 0)


def test_shooters_with_no_target_move_to_nearer_cover():
    assert Table([(5, 36), (2, 46)], L1=section(5, 3), A=group(5, 41)).play(cards="A", move=6)["A"].at == (5, 36)


def test_a_charge_meets_a_volley_and_the_loser_falls_back():
    table = Table(L2=section(24, 10, shock=2), MA=section(32, 10), A=mob(24, 20))
    table.play(cards="A", charge=3, L2_melee=[5, 6], A_melee=[5])
    assert [roll.unit for roll in table.rolls("fire")] == ["L2", "MA"]
    assert (table.dice("melee", "L2"), table.dice("melee", "A")) == (10 + 3 - 1, 8 + 1)
    assert (table["L2"].men, table["A"].men, table["A"].shock) == (9, 10, 1 + 3)
    assert table["A"].at == pytest.approx((24, 11.5 + 6))


def test_the_attacker_loses_a_tie():
    table = Table(L1=section(24, 10), A=group(24, 13)).play("assault A", move=6)
    assert (table["L1"].at, table["L1"].shock) == (pytest.approx((24, 6)), 3)


def test_the_three_reactions_to_a_new_enemy():
    def react(order):
        return Table([(24, 20), (28, 9)], [8], L1=section(24, 4)).play(["advance", order], contact=6, range=4, dash=3)

    assert [react(order).dice("fire", "L1") for order in ("return fire", "take cover", "press on")] == [10, 0, 0]
    assert (react("take cover")["L1"].at, react("take cover")["L1"].task) == (
        pytest.approx((26.4, 7.8)),
        Task(Activity.MOVE, "E2"),
    )
    assert [react(order).play().dice("move") for order in ("return fire", "press on")] == [1, 2]


def test_a_march_is_taken_up_again_after_a_job():
    table = Table(L1=section(24, 3, march=Task(Activity.ADVANCE)), A=group(24, 15, 1))
    assert table.play("fire at A").play().dice("move") == 0
    assert table.play(fire=6, effect=6).play().dice("move") == 2


def test_wounded_are_picked_up_and_slow_the_section_unless_it_is_told_to_leave_them():
    table = Table(wounded=[(24, 3)], L1=section(24, 3)).play("advance", move=4)
    assert (table["L1"].at, table["L1"].carried, table.state.wounded) == ((24, 6), 1, {})
    table = Table(wounded=[(24, 3)], L1=section(24, 3)).play("advance, leave wounded", move=4)
    assert table["L1"].at == (24, 11)
    assert "`L1 tend W1`" in table.draft([]).warnings[0]


def test_tending_fetches_the_wounded_and_may_get_them_walking():
    table = Table(wounded=[(24, 3)], L1=section(24, 12)).play("tend", move=6).play(dressing=4)
    assert (table["L1"].carried, table["L1"].walking, table["L1"].job) == (0, 1, None)


@pytest.mark.parametrize(
    ("nerve", "y", "face", "fails"), [(1, 19, 5, False), (1, 19, 6, True), (1, 20, 5, True), (3, 20, 6, False)]
)
def test_his_nerve_fails_above_four_plus_its_value(nerve, y, face, fails):
    table = Table(nerve=nerve, L1=section(24, y)).but(firing_started=True).play(nerve=face)
    assert (table["EC"].fate is Fate.RATTLED) == fails


def running(**units):
    table = Table(nerve=1, **units).but(firing_started=True, garrison_seen=True)
    assert [table.play(nerve=6)["EC"].fate for _ in range(3)] == [Fate.RATTLED, Fate.SADDLING, Fate.RUNNING]
    return table


def test_he_runs_at_the_third_failure_and_escapes_over_the_far_edge():
    outcome = running(L1=section(24, 3)).play(flight=2).match.outcome
    assert outcome.winner is None
    assert "escaped" in outcome.text


def test_a_section_that_reaches_him_as_he_runs_takes_him():
    assert running(L1=section(31, 46)).play("advance", move=6).match.outcome.winner == "french"


def test_guthrie_runs_at_his_own_first_failure_with_his_riflemen():
    table = Table(guthrie=1, L1=section(24, 27)).play()
    assert table["RF"].men == 4
    table.play(GU_nerve=5)
    assert (table["GU"].fate, table["EC"].fate, table["RF"]) == (Fate.RUNNING, Fate.HOLED_UP, None)


@pytest.mark.parametrize(
    ("guard", "bands", "bonus"), [(11, {}, 1), (10, {}, 2), (10, {"A": group(10, 40)}, 1), (10, {"A": group(2, 40)}, 2)]
)
def test_he_gives_up_sooner_when_outnumbered_and_alone(guard, bands, bonus):
    table = at_the_walls(guard, L1=section(24, 31), L2=section(27, 31), MA=section(24, 20), **bands)
    table.play("L1 summon; L2 summon", "Codé Pigéon", surrender=5 - bonus)
    assert (table.modifier("EC", "surrender"), table.match.outcome) == (bonus, None)
    assert table.play(cards="Pigéon", surrender=6 - bonus).match.outcome.winner == "french"


def test_an_advance_halts_within_call_and_never_storms():
    table = Table(L1=section(24, 25)).play("advance", move=6).play(move=6)
    assert math.dist(table["L1"].at, table["EC"].at) == pytest.approx(10)
    assert (table.dice("surrender"), table.dice("melee")) == (1, 0)


def test_a_repulsed_assault_takes_nobody():
    table = at_the_walls().play("assault", BG_melee=[5])
    assert (table.match.outcome, math.dist(table["L1"].at, (24, 37))) == (None, pytest.approx(6))


def test_he_has_escaped_after_turn_25():
    table = Table(L1=section(24, 3)).but(turn=24).play()
    assert not table.match.outcome
    assert "escaped over the border as night fell" in table.play().match.outcome.text


@pytest.mark.parametrize(
    ("dead", "abandoned", "assault", "grade"),
    [
        (6, 0, 4, "A triumph"),
        (7, 0, 4, "A success"),
        (15, 5, 4, "A costly affair"),
        (7, 0, 1, "A poor day's work"),
        (15, 2, 1, "A failure"),
    ],
)
def test_the_result_is_graded(dead, abandoned, assault, grade):
    table = at_the_walls()
    table.state.losses.dead, table.state.losses.abandoned = dead, abandoned
    assert table.play("assault", L1_melee=5, assault=assault).match.outcome.text.startswith(grade)
