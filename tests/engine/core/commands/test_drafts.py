"""Suggestions, orders given early, `undo` and the limits, in the teaching game."""

from random import Random

import pytest

from engine import Match, OrderError, seen_by


@pytest.fixture
def match(tutorial):
    """Blue's Zouaves are 3 hexes from the Grenadiers."""
    match = Match.start(tutorial, 1)
    match.edit(["move ZO to 0403"])
    return match


def refusal(match, text):
    with pytest.raises(OrderError) as caught:
        match.amend("red", [text])
    return caught.value


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("GR teleport to 0304", "GR move to 0304"),
        ("GR move to 0999", "GR move to 0907"),
        ("GR move east", "GR move NE"),
        ("GR move to 0304 if ZO moves", "GR move to 0304"),
        ("GR do not move to 0304", "GR hold"),
        ("the squad hold", "GR hold"),
        ("GR stop marching to 0304", "GR hold"),
        ("move to the hill", "GR move to Hill"),
    ],
)
def test_a_refusal_offers_legal_orders(match, text, first):
    offered = refusal(match, text).suggestions
    assert offered[0] == first
    assert len(offered) <= 3
    assert all(match.viewpoint("red").amended([line]).entries for line in offered)


def test_an_unseen_enemy_is_answered_like_one_that_does_not_exist(match):
    unseen, unreal = refusal(match, "GR fire JA"), refusal(match, "GR fire XY")
    assert (str(unseen).replace("JA", "XY"), unseen.suggestions) == (str(unreal), unreal.suggestions)


def test_an_order_given_early_is_kept_for_its_phase(match):
    draft = match.amend("red", ["Grenadiers stay put and shoot at the Zouaves", "RI hold fire"])
    assert draft.lines == ["GR hold", "GR fire ZO", "RI hold fire"]
    assert "kept for later" in draft.entries[1].effect
    match.resolve()
    match = Match.load(match.save())
    assert (match.phase.id, match.viewpoint("red").plan.targets) == ("fire", {"GR": "ZO", "RI": ""})
    assert match.viewpoint("blue").lines == []


def test_an_early_order_that_is_no_longer_legal_is_dropped_and_only_its_owner_is_told(match):
    match.submit("red", ["GR fire ZO"])
    match.submit("blue", ["ZO move to 0504"])
    events = match.resolve()
    assert match.viewpoint("red").lines == []
    told = {viewer: [e for e in seen_by(events, viewer) if "dropped" in e.text] for viewer in (None, *match.sides)}
    assert [viewer for viewer in told if told[viewer]] == ["red"]
    assert "`GR fire ZO`" in told["red"][0].text


def test_an_early_order_is_replaced_and_cancelled_like_any_other(match):
    assert match.amend("red", ["GR fire ZO", "GR hold fire"]).lines == ["GR hold fire"]
    assert match.amend("red", ["cancel GR"]).lines == []


def test_the_twin_does_not_keep_another_sides_early_orders(match):
    match.amend("red", ["GR fire ZO"])
    assert "GR fire ZO" not in match.twin("blue", Random(0)).viewpoint("red").lines
    assert match.twin("red", Random(0)).viewpoint("red").lines == ["GR fire ZO"]


def test_undo_takes_back_one_order_at_a_time(match):
    for text in ("GR move to 0304", "RI hold; all move to Hill"):
        match.amend("red", [text])
    match = Match.load(match.save())
    assert match.amend("red", ["undo"]).lines == ["GR move to 0304", "RI hold"]
    assert match.amend("red", ["SC hold; scratch that; undo the last order"]).lines == ["GR move to 0304"]
    assert match.amend("red", ["Undo"]).touched == {"GR"}
    assert "no order of yours to undo" in str(refusal(match, "undo"))


def test_undo_leaves_a_teammates_orders_alone(match):
    mine, theirs = frozenset({"GR"}), frozenset({"RI", "SC"})
    match.amend("red", ["all hold"], mine)
    match.amend("red", ["all move to Hill"], theirs)
    assert match.amend("red", ["undo"], mine).lines == ["RI move to Hill", "SC move to Hill"]


def test_the_limits_are_on_a_person_and_not_on_the_computer(match, monkeypatch):
    long = "GR" + " please" * 80 + " hold"
    assert "limit is 1000" in str(refusal(match, ";".join(["GR hold"] * 1001)))
    assert "500 characters" in str(refusal(match, long))
    monkeypatch.setattr(match.rules, "advice", lambda view, random: [*["RI hold"] * 1001, long])
    assert Match.load(match.save()).submit("red", list(match.advice("red"))).lines == ["GR hold", "RI hold"]


def test_a_unit_can_be_pointed_at_a_place_or_an_enemy(match):
    assert [each.line for each in match.viewpoint("red").orders_at("GR", "504")] == ["GR move to Hill"]
    match.resolve()
    assert [each.line for each in match.viewpoint("red").orders_at("GR", "ZO")] == ["GR fire ZO"]
    assert match.viewpoint("red").orders_at("RI", "ZO") == []


def test_an_edits_options_come_in_any_order_and_a_name_swallows_none(match):
    match.edit(["add Blue at 0901 named Les Échos Now strength 1"])
    assert match.overview().sheet("B1")[0] == ["Les Échos Now", "At 0901, with strength 1"]
