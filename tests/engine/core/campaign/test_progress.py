"""From one battle to the next, with no bot."""

import pytest

from engine import File, Match, OrderError
from engine.core.campaign import edits, progress, refit
from engine.core.campaign.catalogue import built_in_campaign, campaigns, load_campaign
from engine.core.campaign.reading import read_campaign
from engine.core.campaign.simulation import battles, play_campaign
from engine.core.campaign.state import Campaign
from tests.engine.core.campaign.test_files import EXAMPLE


def begun(plan):
    progress.muster(campaign := Campaign.of(plan), plan.first)
    return campaign


def fight(campaign, *lines, winners=()):
    match = Match.start(progress.deployed(campaign, campaign.battle.scenario), 1)
    if lines:
        match.edit(lines)
    progress.conclude(campaign, match, "It is over.", winners)
    return match


@pytest.fixture
def column():
    return begun(campaigns()["border-column"])


def test_full_thrust_fleets_begin_the_second_battle_with_the_damage_that_was_not_paid_for():
    campaign = begun(load_campaign(EXAMPLE))
    fight(campaign, "damage Resolute 5", "damage Sirocco 2", winners=["union"])
    union, league = campaign.rosters.values()
    assert (refit.funds(union.berths), refit.funds(league.berths)) == (60, 40)
    refit.spend(campaign.forces, league.berths)
    ships = {ship.name: ship.damage for ship in fight(campaign).state.every_ship()}
    assert (ships["Resolute"], ships["Sirocco"], campaign.result) == (5, 0, "draw")


def test_results_choose_the_branch_and_a_won_retreat_is_only_a_draw(column):
    for winners in ((), (), ["french"]):
        fight(column, winners=winners)
    assert [chapter.title for chapter in column.chapters] == ["The Bitter Well", "Smoke over Tassa", "The Road Home"]
    assert (column.result, column.battle) == ("draw", None)


def test_a_lost_unit_brings_its_own_player_compensation_and_is_replaced_before_anything_else(column):
    fight(column, "damage L2 10", "damage MA 3")
    berths = column.rosters["french"].berths
    assert [berth.purse for berth in berths] == [4, 3 + 20 // 2, 3]
    refit.spend(column.forces, berths)
    assert [berth.member.data["men"] for berth in berths] == [10, 10, 7]


def test_spending_makes_and_loses_no_money_and_can_all_be_taken_back(column):
    fight(column, "damage L1 2", "damage MA 9", winners=["french"])
    berths = column.rosters["french"].berths
    before = [berth.member for berth in berths]
    refit.spend(column.forces, berths)
    assert (refit.funds(berths), sum(berth.spent for berth in berths)) == (0, 12)
    with pytest.raises(OrderError, match="and you have 0"):
        refit.buy(column.forces, berths, berths[2], refit.offers(column.forces, berths[2])[0])
    refit.take_back(berths)
    assert (refit.funds(berths), [berth.member for berth in berths]) == (12, before)


def test_a_force_that_can_field_nothing_has_lost(column):
    fight(column, "damage L1 10", "damage L2 10", "damage MA 10", winners=["french"])
    assert (progress.end_if_spent(column), column.result) == (True, "loss")


def test_a_branch_that_leads_back_ends_after_fifty_battles():
    text = built_in_campaign("border-column").data.replace(b'loss.next = "village"', b'loss.next = "well"')
    campaign = begun(read_campaign(File("loop.toml", text)))
    while campaign.battle:
        fight(campaign)
    assert (len(campaign.chapters), campaign.result) == (50, "loss")


def test_a_battle_that_the_gm_slips_in_leads_back_to_the_one_that_it_put_off(column):
    fight(column, winners=["french"])
    edits.edit(column, "next Where the Heck Are They?")
    assert fight(column).scenario.sides[0].name == "Ferrand's Column"
    assert column.battle.id == "guns"


def test_a_lance_takes_its_pilots_into_a_scenario_whose_sides_have_other_ids():
    campaign = begun(campaigns()["mercenary-contract"])
    fight(campaign)
    edits.edit(campaign, "remove Mercer; add Atlas AS7-D; next lance-battle; pay -1,000,000 to all")
    lance = [mech for mech in fight(campaign).state.mechs.values() if mech.side == "steiner"]
    assert [(mech.name, mech.pilot) for mech in lance[2:]] == [("Phoenix Hawk", "Yuki Sarrazin"), ("Atlas", "")]


@pytest.mark.parametrize("text", ["", "pay lots", "pay 5 to nobody", "remove all", "next", "story", "result", "dance"])
def test_an_edit_that_cannot_be_read_is_refused(column, text):
    fight(column)
    with pytest.raises(OrderError):
        edits.edit(column, text)


@pytest.mark.slow
@pytest.mark.parametrize("plan", [*campaigns().values(), load_campaign(EXAMPLE)], ids=lambda plan: plan.title)
def test_the_computer_plays_a_campaign_to_its_end_and_the_same_way_again(plan):
    players, campaign = ["computer"] * len(plan.first.sides), Campaign.of(plan)
    turns = sum(match.turn for match in battles(campaign, players, 3))
    assert campaign.result is not None
    assert play_campaign(plan, players, 3).turns == turns
