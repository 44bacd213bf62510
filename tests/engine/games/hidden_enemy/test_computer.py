"""The computer's levels, and the house rule that a blind rush runs into."""

from random import Random

import pytest
from msgspec import msgpack

from engine import Match, load_scenario
from engine.core.computer.rehearsal import Rehearsal
from engine.games.hidden_enemy.model.chances import dies_on
from engine.games.hidden_enemy.model.units import Fate
from engine.games.hidden_enemy.rules import capture
from engine.games.hidden_enemy.rules.phase_context import PhaseContext
from engine.games.hidden_enemy.veteran import player as veteran


class Throws(Rehearsal):
    """He never gives up, and the assault's throw is as given."""

    def __init__(self, face):
        super().__init__(0)
        self.face = face

    def roll(self, purpose, unit, dice=1, **rest):
        return (self.face if purpose == "assault" else 1,) * dice


def at_the_walls():
    match = Match.start(load_scenario("where-the-heck"), 0)
    match.state.sections["L1"].at, match.state.secrets.accomplice_nerve = (24.0, 42.0), None
    return Match(match.scenario, match.dice, match.state)


@pytest.mark.parametrize(
    ("is_called", "face", "fate"),
    [(False, 3, Fate.KILLED), (False, 4, Fate.TAKEN), (True, 1, Fate.KILLED), (True, 2, Fate.TAKEN)],
)
def test_stormed_unwarned_he_dies_on_1_to_3(is_called, face, fate):
    state = at_the_walls().state
    context = PhaseContext(state, Throws(face))
    if is_called:
        capture.summon(context, state.sections["L1"])
    capture.storm(context, state.sections["L1"])
    assert state.chief.fate is fate


def test_a_game_stored_without_the_house_rule_keeps_the_old_odds():
    stored = msgpack.decode(msgpack.encode(state := at_the_walls().state))
    del stored["setup"]["enemy"]["dies_unwarned_on"]
    old = msgpack.decode(msgpack.encode(stored), type=type(state))
    assert dies_on(old, old.chief) == 1


def test_regular_calls_on_him_first_and_green_does_not():
    match = at_the_walls()
    assert "L1 summon" in match.advice("french")
    assert "L1 assault compound" in match.advice("french", "green")


def test_an_assault_on_a_chief_who_has_not_been_called_on_is_warned_of():
    draft = at_the_walls().viewpoint("french").replaced(["L1 assault compound"])
    assert any("dies on 1 to 3" in warning for warning in draft.warnings)


def test_the_veterans_imagined_games_leave_the_real_one_alone():
    match = at_the_walls()
    before = msgpack.encode(match.state)
    assert veteran.advise(match.viewpoint("french").view, Random(0))
    assert msgpack.encode(match.state) == before
