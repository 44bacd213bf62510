"""MASC, superchargers, improved jets, myomer and quads on the move. The Thunderbolt walks 4."""

import pytest

from engine.games.battletech.display.shortlist import shortlist
from engine.games.battletech.model.designs import Part
from engine.games.battletech.model.plan import Plan
from tests.engine.games.battletech.builder import at, equip, field
from tests.engine.games.battletech.terrain.test_ground import FAR, next_turn


def fitted(place="0502 S", **parts):
    game = field(TH=place, CR=FAR)
    equip(game["TH"], **parts)
    return game


def test_masc_doubles_the_walk_only_when_named_and_rolls_only_when_needed():
    game = fitted(RT="MASC")
    assert "6 of 6 MP" in game.effect("TH run to 0510")
    assert "8 of 8 MP" in (effect := game.effect("TH run to 0510 with MASC"))
    assert "the MASC needs 3+, and fails 3% of the time" in effect
    assert game.play("TH run FFFFF with masc").needs("MASC", "TH") == []
    assert "no working MASC" in fitted().refusal("TH run to 0510 with masc")


@pytest.mark.parametrize("order", ["use MASC and run to 0510", "go to 0510 using masc", "run F8 with masc"])
def test_masc_may_be_named_before_or_after_the_move(order):
    assert fitted(RT="MASC").play(f"TH {order}")["TH"].at == at("0510")


def test_masc_needs_more_each_turn_and_rest_takes_it_below_the_last_roll():
    game, needs = fitted(RT="MASC"), []
    for is_used in (True, True, True, False, True, False, False, True):
        game["TH"].at = at("0502")
        needs += game.play("TH run F7 with masc" if is_used else "TH stay put").needs("MASC", "TH")
        next_turn(game)
    assert needs == ["3+", "5+", "7+", "5+", "3+"]


def test_a_route_does_not_keep_masc_on():
    game = next_turn(fitted(RT="MASC").play("TH run to 0519 with masc")).play()
    assert (game["TH"].at, game.needs("MASC", "TH")) == (at("0516"), [])


def test_failed_masc_is_a_critical_in_each_leg_and_it_goes_on_at_its_new_run():
    mech = fitted(RT="MASC").play("TH run F8 with masc", MASC=2, critical_slot=4)["TH"]
    assert (len(mech.working(Part.FOOT)), len(mech.working(Part.MASC)), mech.at) == (0, 1, at("0505"))


def test_a_mech_that_falls_when_its_masc_fails_goes_nowhere():
    mech = fitted(RT="MASC").play("TH run F8 with masc", MASC=2, critical_slot=4, piloting=2)["TH"]
    assert (mech.at, mech.prone) == (at("0502"), True)


def test_with_a_supercharger_too_it_runs_two_and_a_half_times_its_walk_and_both_roll():
    game = fitted(RT="MASC, Supercharger").play("TH run F10 with masc and supercharger")
    assert (game["TH"].at, game.needs("MASC", "TH"), game.needs("supercharger", "TH")) == (at("0512"), ["3+"], ["3+"])


@pytest.mark.parametrize(("check", "hits"), [(7, 0), (8, 1), (10, 2), (12, 3)])
def test_a_failed_supercharger_is_lost_with_engine_hits_by_a_critical_check(check, hits):
    mech = fitted(RT="Supercharger").play("TH run F8 with supercharger", supercharger=2, critical_check=check)["TH"]
    assert (mech.working(Part.SUPERCHARGER), mech.hits(Part.ENGINE), mech.is_active) == ([], hits, hits < 3)
    assert mech.at == at("0508" if hits < 3 else "0502")


def test_a_tap_on_a_far_hex_offers_masc():
    choices = fitted(RT="MASC").match.viewpoint("steiner").orders_at("TH", "0510")
    assert "TH run to 0510 facing S with MASC" in [each.line for each in choices]


def test_a_mechs_sheet_and_its_likeliest_moves_show_its_masc():
    viewpoint = fitted(RT="MASC").match.viewpoint("steiner")
    assert "MP 4/6(8)/0" in " ".join(viewpoint.sheet("TH"))
    assert sum(each.line.endswith("with MASC") for each in shortlist(viewpoint.view, Plan(), "TH")) == 3


def test_improved_jets_make_half_the_heat():
    jets = ", ".join(["Improved Jump Jet"] * 4)
    game = fitted(RT=jets, LT=jets)
    assert "heat +4" in game.effect("TH jump to 0509")
    assert game.play("TH jump to 0509")["TH"].now.heat == 4


def test_hot_myomer_adds_two_mp_on_top_of_the_penalty():
    game = fitted(tsm=True)
    game["TH"].heat = 9
    assert "5 of 5 MP" in game.effect("TH walk F5")


def test_a_quad_sidesteps_for_one_more_mp_and_behind_counts_as_backward():
    game = fitted("0505 S", quad=True)
    assert "through 0605, facing S: 2 of 4 MP" in game.effect("TH walk sidestep left")
    assert game.draft("TH walk F, sidestep back right").lines == ["TH walk F sidestep back right"]
    assert "cannot run backward" in game.refusal("TH run sidestep back left")
    assert "walks sidestep right" in game.effect("TH walk to 0405 facing S")
    assert "Only a quad" in fitted().refusal("TH walk sidestep left")


def test_a_quad_gets_up_with_no_roll_and_is_steadier():
    game = fitted("0505 S prone", quad=True)
    game.edit("terrain 0506 rubble")
    assert game.play("TH walk F").needs("piloting", "TH") == ["3+"]
