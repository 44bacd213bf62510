"""Where the source is silent or slips."""

from engine import seen_by
from engine.games.hidden_enemy.model.units import Kind
from tests.engine.games.hidden_enemy.builder import Table, ambush, section, smoke


def test_r01_range_dice_are_added_until_there_is_cover_and_6_1_5_make_12():
    table = ambush(8, cover=[(24, 18), (37, 6)], range=[1, 1, 2, 2, 1, 5])
    assert (table.dice("range"), table["A"].at) == (6, (24, 18))


def test_r02_each_section_throws_once_a_turn_after_it_acts_or_at_the_end():
    table = Table(L1=section(24, 3), L2=section(5, 3), MA=section(40, 3)).play("advance", "Hublot Coer-de-Boef Brique")
    assert [(roll.unit, roll.modifier) for roll in table.rolls("contact")] == [("MA", 0), ("L1", 0), ("L2", -1)]


def test_r03_growth_takes_the_modifiers_of_the_nearest_section():
    table = Table(L1=section(44, 3), L2=section(2, 25), A=smoke(2, 45, may_grow=True)).play(cards="A")
    assert table.modifier("A", "growth") == 2


def test_r04_a_group_has_one_chance_to_grow():
    table = ambush(2, 7).play(cards="A", growth=1).play(cards="A", growth=6)
    assert (table["A"].men, table.rolls("growth")) == (2, [])


def test_r05_an_ace_drawn_for_growth_adds_one_and_is_spent():
    table = ambush(2, 1).play(cards="A", growth=6)
    assert (table["A"].men, list(table.state.groups), table.state.secrets.hearts) == (3, ["A"], [])


def test_r05_a_court_card_drawn_for_growth_is_a_new_event():
    table = ambush(2, 11).play(cards="A", growth=6)
    assert (table["A"].men, table["B"].kind) == (2, Kind.CHARGE)


def test_r06_nothing_appears_once_the_hearts_run_out():
    assert not ambush().state.groups


def test_r06_the_last_group_is_cut_to_the_limit_of_80():
    table = Table([(24, 25)], [10, 9], L1=section(24, 4)).but(appeared=76).play("advance", contact=6)
    assert table["A"].men == 4
    assert list(table.play(contact=6).state.groups) == ["A"]


def test_r07_the_card_goes_back_if_no_cover_sees_the_target():
    table = ambush(8, cover=[(24, 47)])
    assert (table.state.groups, table.state.secrets.hearts, table.state.secrets.appeared) == ({}, [8], 5)


def test_r08_smoke_of_any_size_and_growth_is_reported_alike():
    def story(*hearts, growth):
        table = ambush(*hearts, cover=[(24, 22)], fire=[6], effect=3)
        first = table.heard(), seen_by(table.events, "french")
        table.play("L1 hold", "A Codé", growth=growth, fire=[6], effect=4)
        viewpoint = table.viewpoint
        return (
            first,
            seen_by(table.events, "french"),
            viewpoint.view,
            viewpoint.sheet("A"),
            table.draft("assault A").entries,
        )

    assert story(2, 9, growth=1) == story(7, 9, growth=1) == story(3, 5, growth=6)
    assert "Smoke A fires on 1st Legion: 1 shock." in story(2, growth=1)[0][0]


def test_r08_what_fire_does_to_smoke_is_not_seen():
    def story(hits, effect):
        table = Table(L1=section(24, 3), A=smoke(24, 20, 7)).play(fire=[6] * hits, effect=effect)
        return table["A"].men, (seen_by(table.events, "french"), table.viewpoint.scene())

    assert (story(0, 1)[0], story(2, 6)[0]) == (7, 5)
    assert story(0, 1)[1] == story(2, 1)[1] == story(2, 6)[1]


def test_r08_smoke_is_revealed_within_12_inches():
    table = Table(L1=section(24, 3), A=smoke(24, 19, 6)).play("advance, press on")
    assert table.viewpoint.view.groups["A"].men == 0
    assert table.play().viewpoint.view.groups["A"].men == 6
    assert any("Smoke A turns out to be a band of 6" in line for line in table.story())
