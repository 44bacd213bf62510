"""What each side and the channel are told of a turn."""

import pytest

from engine import seen_by
from engine.core.events import facts_in
from engine.core.reports.facts import Attack
from tests.engine.games.brigade.builder import NOTHING, ONE_HIT, TWO_HITS, company, far_off, field, land

RIDERS = {"riders": "Soviet infantry"}


def duel(**options):
    """An M1 (attack 4) disperses a T-64 (defence 2) before it can reply."""
    table = field(options=options, AL=company("M1", 55, 25, name="Alpha"), TK=company("T-64", 55, 44), RB=far_off())
    return table.play(attack=[ONE_HIT] * 4, defence=[NOTHING] * 2, cohesion=[ONE_HIT] * 2)


@pytest.mark.parametrize(
    ("viewer", "told"),
    [
        ("us", "Alpha (AL) hits T-64 X1 with anti-tank fire"),
        ("soviet", "M1 X1 hits your T-64 TK1 with anti-tank fire"),
        (None, "M1 hits T-64 at F5 (Soviet Army) with anti-tank fire"),
    ],
)
def test_each_viewer_is_told_once_who_fired_on_whom_in_its_own_terms(viewer, told):
    table = duel()
    assert f"{told}, and disperses it." in table.story(viewer)
    (attack,) = (fact for fact in facts_in(seen_by(table.events, viewer), viewer) if isinstance(fact, Attack))
    assert attack.chance == pytest.approx(0.564, abs=0.001)  # As 4 on 2 in the docs' table.


def test_pooled_fire_has_the_odds_of_the_pool():
    table = field(AL=company("M1", 55, 25), TK=company("T-64", 55, 44, 3)).play("AL hold fire")
    chance = table.match.rules.odds_table({"attack": "9", "defence": "4"}).facts["nothing"]
    assert f"T-64s X1, X2 and X3 miss your M1 AL1, despite a {1 - chance:.0%} chance" in table.story("us")


def test_a_sighting_is_told_before_the_fire_that_follows_it():
    table = field(AL=company("M1", 61, 27), TK=company("T-64", 61, 95), RB=company("BMP-2", 5, 95))
    story = table.set("TK1", at=(61.0, 68.0)).play(soviet="TK move 61,50 press on").story("us")
    assert story.startswith("T-64 X1 is spotted north of Ridge.")


def test_fire_out_of_the_dark_names_no_firer_and_gives_the_firer_no_odds():
    table = field(options={"night": True}, AL=company("M1", 55, 20), TK=company("T-64", 55, 45), RB=far_off())
    table.play(attack=[TWO_HITS] * 4)
    assert "An unseen enemy hits your T-64 TK1" in table.story("soviet")
    assert "AL hits T-64 X1 with anti-tank fire, and disperses it." in table.story("us")
    assert table.story(None) == "No direct fire was exchanged in turn 1."
    assert not table.match.viewpoint("soviet").scene(since=seen_by(table.events, "soviet")).lines


def test_a_great_loss_is_told_in_full_with_those_aboard_and_the_enemy_learns_none_of_it():
    victims = {unit: company("BMP-2", 55, y, 3, **RIDERS) for unit, y in (("RB", 53), ("RC", 57))}
    table = field(blue={"fires": 3}, AL=company("M1", 5, 5), TK=far_off(), **victims)
    story = table.play("TF shell F6", fires=[TWO_HITS] * 3, attack=[TWO_HITS] * 36).story("soviet")
    assert all(f"{unit}{number}" in story for unit in victims for number in range(1, 7))
    assert story.index("RB1") < story.index("mounted infantry")
    assert "Your artillery fires on F6, to unseen effect." in table.story("us")
    assert "BMP" not in table.story("us") + table.story(None)


@pytest.mark.parametrize(
    ("kind", "y", "order", "terrain", "told"),
    [
        ("T-64", 60, "", [], "could not fire: no contact was in range"),
        ("T-64", 50, "TK hold fire", [], "held fire: as ordered"),
        ("BMP-2", 50, "TK move 55,47 press on", [], "could not fire: missiles cannot be fired after moving"),
        ("T-64", 50, "", [land("hill", 55, 38)], "could not fire: terrain blocked its line of sight"),
    ],
)
def test_a_side_alone_is_told_why_a_company_did_not_fire(kind, y, order, terrain, told):
    table = field(*terrain, AL=company("M1", 55, 25), TK=company(kind, 55, y), PA=company("CRP", 90, 25))
    table.play("AL hold fire", order)
    assert any("TK" in line and told in line for line in table.story("soviet").splitlines())
    assert "TK" not in table.story("us") + table.story(None)


def test_in_a_fight_a_company_that_is_still_marching_into_range_is_left_out():
    forces = {"TK": company("T-64", 55, 45), "RA": company("T-64", 50, 64), "RB": company("T-64", 60, 64)}
    story = field(AL=company("M1", 55, 25), **forces).play(soviet="RA move F3 press on").story("soviet")
    assert "RB could not fire: no contact was in range." in story.splitlines()


def test_a_side_is_told_why_a_company_did_not_advance():
    table = field(blue={"mission": "defend"}, AL=company("M1", 55, 25), TK=company("T-64", 55, 62))
    assert "AL could not advance: its mission forbids closing" in table.play("AL move F6 press on").story("us")


def test_a_stand_that_the_gm_restores_is_no_longer_lost_in_the_roster():
    def gone(table):
        forces = table.match.viewpoint("soviet").roster(seen_by(table.match.events, "soviet"))
        return [row.id for force in forces for row in force.rows if row.is_gone]

    table = duel()
    assert gone(table) == ["TK1"]
    assert gone(table.edit("repair TK1")) == []
