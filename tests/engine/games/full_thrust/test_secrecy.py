"""Each test plays two games that differ in one secret, and compares all that the others are shown."""

import pytest

from engine.games.full_thrust.model.board import Step
from tests.engine.games.full_thrust.builder import deploying, plotting, ship


def shown(table, viewer):
    viewpoint = table.match.viewpoint(viewer)
    units = viewpoint.units()
    sheets = [viewpoint.sheet(unit.id) for unit in units]
    return table.heard_by(viewer), table.match.waiting_on, units, sheets, viewpoint.prompt(), viewpoint.scene()


def after_the_plot(order):
    spee = ship(24, 10, 12, 4, lost=["A1", "B1"])
    table = plotting({"special_warheads": True}, GS=spee, T1=ship(24, 48), XI=ship(24, 44, 6)).play(order)
    assert table.match.state.step is Step.FIRE
    return table


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("GS speed 24", "GS +6"),
        ("GS course 6", "GS S3"),
        ("GS target Ngu", "GS target Xinang"),
        ("GS ecm", "GS steady"),
        ("GS repair A1", "GS repair B1"),
        ("GS launch 1 at Ngu", "GS launch 1"),
        ("GS launch 1 at Ngu", "GS launch 1 at Xinang"),
        ("GS launch 1 emp", "GS launch 1"),
        ("GS launch 1 needle", "GS launch 1"),
    ],
)
def test_a_decision_is_seen_by_its_own_side_alone_until_it_takes_effect(one, other):
    first, second = after_the_plot(one), after_the_plot(other)
    assert shown(first, "gsa") != shown(second, "gsa")
    for viewer in ("geescp", None):
        assert shown(first, viewer) == shown(second, viewer)


def test_ecm_is_announced_once_the_turn_is_over():
    assert any("after using ECM" in text for text in after_the_plot("GS ecm").play().heard_by(None))


def test_a_warhead_stays_secret_while_the_missile_flies_on():
    first, second = (after_the_plot(order).play() for order in ("GS launch 1 emp at Ngu", "GS launch 1"))
    assert first.flying() == ["M1"]
    assert shown(first, "geescp") == shown(second, "geescp")


def test_deployment_is_secret_until_both_sides_have_deployed():
    first, second = deploying(), deploying()
    first.match.submit("gsa", "GS at 1,1")
    second.match.submit("gsa", "GS at 40,10")
    assert shown(first, "geescp") == shown(second, "geescp")
    assert "Not yet deployed" in first.match.viewpoint("geescp").sheet("Spee")[1]
    assert "EUS Graff Spee deploys at 1, 1." in first.play().heard_by("geescp")
