from copy import deepcopy
from random import Random

import msgspec
import pytest

from engine import Match, ScenarioError, seen_by
from engine.games.hidden_enemy import RULES
from tests.engine.games.hidden_enemy.builder import HECK, ScriptedDice, busy
from tests.playing import played, wins_over_random


def changed(change):
    setup = deepcopy(HECK.setup)
    change(setup)
    return msgspec.structs.replace(HECK, setup=setup)


def test_each_game_has_a_new_table_whose_number_lays_it_out_again():
    first, second = Match.start(HECK, 1), Match.start(HECK, 2)
    assert first.state.ground != second.state.ground
    number = first.events[0].text.split("table=")[1].split("`")[0]
    assert Match.start(HECK.with_options({"table": number}), 2).state.ground == first.state.ground


def test_every_piece_of_cover_is_named_by_its_square():
    for seed in range(20):
        ground = Match.start(HECK, seed).state.ground
        assert len(ground.pieces) >= 18
        assert all(ground.spot(ground.square_of(piece.centre)) == piece.centre for piece in ground.pieces)


@pytest.mark.parametrize(("presence", "nerve"), [(4, None), (5, 2)])
def test_the_secrets_are_thrown_at_set_up_and_told_to_nobody(presence, nerve):
    match = Match.start(HECK, dice=ScriptedDice("", script={"bodyguard": [3, 4], "nerve": 2, "presence": presence}))
    secrets = match.state.secrets
    assert (secrets.guard, secrets.appeared, secrets.nerve, secrets.accomplice_nerve) == (7, 7, 2, nerve)
    assert [roll.purpose for event in seen_by(match.events, "french") for roll in event.rolls] == ["table"]


def test_a_twin_has_other_smoke_and_other_secrets_but_the_same_view():
    match = busy().match
    twin = match.twin("french", Random(0))
    for name in ("card", "men"):
        assert getattr(twin.state.groups["A"], name) != getattr(match.state.groups["A"], name)
    for name in ("guard", "nerve", "accomplice_nerve"):
        assert getattr(twin.state.secrets, name) != getattr(match.state.secrets, name)
    assert twin.viewpoint("french").view == match.viewpoint("french").view


def test_the_true_map_lifts_the_smoke_and_shows_the_bodyguard():
    match = busy().match
    before = match.save()
    true, seen = (
        {counter.label: counter.status for counter in scene.counters}
        for scene in (RULES.true_scene(match.state), match.scene("french"))
    )
    assert (true["A"], true["BG"], seen["A"], seen.get("BG")) == ("×3", "×5", "?", None)
    assert match.save() == before


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda setup: setup.update(width=600), "width"),
        (lambda setup: setup["compound"].update(top=setup["length"]), "compound"),
        (
            lambda setup: setup["sections"][0].update(at=[24, setup["compound"]["bottom"]]),
            r"sections\[0\].at` must be on",
        ),
        (lambda setup: setup["sections"][1].update(id="L1"), "used twice"),
        (lambda setup: setup["sections"][1].update(id="D4"), "id"),
        (lambda setup: setup["enemy"]["chief"].update(id="GO"), "cannot be an id"),
        (lambda setup: setup["commandant"].update(section="XX"), "names no section"),
        (lambda setup: setup["sections"].pop(), r"seats\[2\]\[0\]` is “MA”"),
    ],
)
def test_a_faulty_scenario_is_refused(change, reason):
    with pytest.raises(ScenarioError, match=reason):
        RULES.check(changed(change))


def test_another_scenario_needs_no_accomplice_and_may_have_its_own_table():
    def change(setup):
        setup.update(width=36, length=60, rocks=0, compound={"left": 2, "bottom": 40, "right": 20, "top": 58})
        setup["enemy"] = {"chief": {"id": "KH", "name": "the Khan"}, "most_men": 40, "king": ["cannon"]}

    for player in ("computer", "random"):
        match = played(changed(change), 1, player)
        assert "the Khan" in match.outcome.text
        assert not any("Crim" in event.text or "Guthrie" in event.text for event in match.events)


@pytest.mark.slow
def test_the_computer_takes_him_in_about_half_its_games():
    assert 0.35 <= wins_over_random(HECK, "french", range(60)) <= 0.7
