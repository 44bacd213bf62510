"""What a player is told before and after a Fleet Book turn agrees with the rules."""

from engine import load_scenario
from engine.core.reports.facts import Attack, Who
from engine.core.reports.fights import fights_in
from engine.core.reports.naming import Reader
from engine.core.reports.summaries import summary
from engine.core.scenario.options import options_on_offer
from tests.engine.games.full_thrust.designs import beam
from tests.engine.games.full_thrust.fleet_book.builder import US, carrier, firing, flying, plotting, ship

LAUNCHERS = {"launchers": [{"count": 2}], "magazines": [{"salvoes": 4}]}


def odds(table, question):
    return " ".join(table.match.viewpoint(US).odds(question))


def test_a_secondary_move_is_promised_only_to_a_group_that_may_make_one():
    def effect(orders, **condition):
        table = plotting(U1=carrier(30, 5, "standard"), T1=ship(30, 50), W1=flying(30, 10, **condition))
        return table.draft(orders).entries[0].effect

    assert "secondary move" in effect("W1 attack Volga")
    assert "secondary move" not in effect("W1 attack Volga; W1 chase off")
    assert "secondary move" not in effect("W1 attack Volga", endurance=1)


def test_launch_auto_says_what_it_fires_this_turn():
    table = plotting(U1=ship(30, 20, **LAUNCHERS), T1=ship(30, 44, 6, 4))
    assert "This turn it fires 2 salvoes at 30, 40" in table.draft("Foch launch auto").entries[0].effect


def test_groups_that_do_the_same_are_told_once():
    table = plotting(U1=carrier(30, 20, "standard", "standard", "attack"), T1=ship(30, 30))
    effect = table.match.viewpoint(US).effect_of("Foch launch fighters at Volga")
    assert effect == "W1 launches from Foch and flies to 30, 30, to attack Volga this turn; likewise W2 and W3"


def test_f12_a_sheet_shows_the_new_target_of_a_group_whose_own_is_gone():
    table = plotting(U1=carrier(30, 5, "standard"), T1=ship(30, 20, hull=1), T2=ship(30, 70), W1=flying(30, 10))
    table.finish_turn("W1 attack Volga", dice={"guns": 5})
    assert "Standing order: `attack T2`" in table.match.viewpoint(US).sheet("W1")


def test_a_group_on_its_way_is_not_said_to_have_failed():
    story = plotting(U1=carrier(30, 5, "standard"), T1=ship(30, 70)).play("W1 attack Volga").story()
    assert "W1 is still on its way to Volga" in story


def test_fighters_shot_down_are_never_added_to_damage():
    table = plotting(U1=carrier(30, 5, "standard"), T1=ship(30, 20, pds=2, armour=1), W1=flying(30, 10))
    story = table.play("W1 attack Volga", dice={"PDS": 4, "guns": 4}).story()
    assert "with point defence, and leaves it with 4 fighters" in story
    assert "hits Volga for 4 with guns. It is down to 17 of 20 hull and no armour" in story
    volga = Who("T1", "Volga")
    hits = [Attack(volga, Who("U1", "Foch"), 18), Attack(volga, Who("W1", "W1"), 4, result="with 2 fighters")]
    crowded = summary(fights_in(hits), Reader(None, {US: ""}), by_attacker=False)
    assert crowded.endswith("Volga hits Foch for 18. Volga leaves W1 with 2 fighters.")


def test_odds_count_the_pds_of_an_adfc_escort_within_6():
    def against(x):
        table = firing(U1=carrier(30, 5, "standard"), T1=ship(30, 20), T2=ship(x, 20, pds=1, adfc=1), W1=flying(30, 10))
        return odds(table, "W1 attack Volga")

    assert "1 PDS of its escorts: it loses 0.8 of 6" in against(36)
    assert "it loses 0.0 of 6" in against(37)


def test_odds_give_both_sides_of_a_dogfight():
    table = firing(U1=carrier(30, 5, "torpedo"), T1=carrier(30, 20, {"strength": 1}))
    # Six dice that kill only on a 6, against one die on the PDS row.
    assert f"and all {1 - (5 / 6) ** 6:.0%}. W2 on W1: it shoots down 0.8 of 6" in odds(table, "W1 intercept W2")


def test_odds_fire_only_what_the_fire_controls_allow():
    def shot(**more):
        return odds(firing(U1=ship(30, 10, beams=[beam(1)], needles=[{}], **more), T1=ship(30, 20)), "Foch fire Volga")

    assert "Average damage 0.8." in shot(fire_controls=1)
    assert f"Average damage {4 / 5 + 1 / 3:.1f}." in shot(fire_controls=2)
    assert "cannot fire without a working fire control" in shot(fire_controls=0)


def test_a_form_offers_only_the_options_that_apply():
    def offered(name):
        return {each.key for each in options_on_offer(load_scenario(name))}

    assert offered("carrier-strike") == {"floating_map", "movement", "core_systems", "aft_fire", "points"}
    assert offered("fleet-action") == offered("carrier-strike") | {"edition"}
    second = {"floating_map", "movement", "c_battery_defence", "special_warheads"}
    assert offered("rheiners-raid") == second | {"even_scoring"}


def test_a_sheet_lists_arcs_clockwise_and_no_orders_for_a_wreck():
    table = plotting(U1=ship(30, 70, velocity=6, beams=[beam(3, "AP A AS")]), U2=ship(30, 5), T1=ship(9, 9))
    sheet = "\n".join(table.play("Foch dump core").match.viewpoint(US).sheet("Foch"))
    assert "AS/A/AP: `B31`" in sheet
    assert "dump core" not in sheet


def test_the_salvoes_of_several_ships_at_one_place_share_a_counter():
    table = plotting(U1=ship(30, 20, **LAUNCHERS), U2=ship(34, 20, **LAUNCHERS), T1=ship(30, 40))
    labels = [each.label for each in table.play("all launch 2 at Volga").match.scene(US).counters]
    assert [label for label in labels if "salvo" in label] == ["4 salvoes"]
