"""What the players are told of a turn."""

import pytest

from tests.engine.games.hidden_enemy.builder import Table, ambush, at_the_walls, group, mob, section, smoke


def test_an_ambush_is_told_before_the_fire_that_it_opens():
    contact, fire, *_, moved = ambush(8, fire=[6, 6], effect=5, wound=[1, 5]).story()
    assert "8 men in the scrub at E4, 14″ from 1st Legion" in contact
    assert fire == "🔸 Band A fires on your 1st Legion: 1 dead and 1 wounded."
    assert moved == "1st Legion marches to E2."


def test_a_fallen_leader_is_a_loss_with_its_cause():
    table = ambush(8, fire=[6], effect=5, wound=1, leader_hit=1, which_leader=3)
    assert table.story()[1] == "💥 Your Sergeant Brique is killed by band A."
    assert table.viewpoint.roster(table.events)[0].rows[0].damage == "1 dead, lost Sergeant Brique"


def test_a_melee_tells_the_charge_then_who_won_it():
    table = Table(L1=section(24, 8), A=mob(24, 12)).play("press on", "A", A_melee=[5], L1_melee=[5, 5], wound=5)
    assert table.story()[:3] == [
        "🔸 Mob A charges your 1st Legion: 1 wounded.",
        "🔹 1st Legion repels mob A: 2 down and 3 shock.",
        "Mob A falls back to E3.",
    ]


def test_smoke_gives_away_neither_its_odds_nor_its_losses():
    table = Table(L1=section(24, 3), A=smoke(24, 20, 7)).play(cards="A Codé", L1_fire=[6], effect=6)
    assert table["A"].men == 6
    assert table.story() == ["▫️ Smoke A misses your 1st Legion.", "▫️ 1st Legion fires on smoke A, to unseen effect."]


def test_smoke_that_breaks_is_only_known_to_be_silent():
    ran, fell = (Table(L1=section(24, 3), A=smoke(24, 20, 2)).play(fire=6, effect=effect) for effect in (3, 6))
    assert ran.story() == fell.story() == ["💥 1st Legion fires on smoke A, and silences it."]


def test_wounded_who_are_overrun_are_a_loss_with_its_cause():
    table = Table(wounded=[(24, 27)], L1=section(24, 3), A=mob(24, 30)).play("hold fire", "A")
    assert table.story()[0] == "💥 1 of your wounded left at E5 is cut down by mob A."


@pytest.mark.parametrize(
    ("orders", "condition", "cover", "why"),
    [
        ("hold fire", {}, [], "did not fire: those were the orders."),
        ("hold", {}, [(24, 12)], "could not fire: no enemy was in its sights."),
        ("hold", {"shock": 12}, [], "could only rally: its shock was more than its men could bear."),
    ],
)
def test_the_players_and_their_channel_are_told_why_a_section_did_not_fire(orders, condition, cover, why):
    table = Table(cover, L1=section(24, 3, **condition), A=group(24, 20)).play(orders)
    assert table.story()[0] == table.story(None)[0] == f"1st Legion {why}"


def test_a_run_of_quiet_turns_that_ends_in_an_ambush_is_not_called_quiet():
    table = Table([(24, 20)], [8], L1=section(24, 2))
    quiet, events = table.play("advance").story()[-1].partition(". ")[2], table.events
    table.events = events + table.play(contact=6, range=4).events
    assert quiet
    assert quiet not in "\n".join(table.story())


def test_the_players_are_told_what_to_do_about_a_chief_who_will_not_listen():
    table = at_the_walls(guard=12, A=group(30, 34, 1), B=group(18, 34, 1)).play("advance")
    assert any(line.startswith("📣 El Crim will not listen yet.") for line in table.story())


def test_a_summons_tells_its_odds():
    assert (
        "📣 Marines call on El Crim to surrender (33% chance)."
        in at_the_walls(MA=section(24, 37)).play("summon").story()[0]
    )
