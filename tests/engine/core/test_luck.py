from engine import Event
from engine.core.events import Roll
from engine.core.reports.luck import luck_lines
from engine.core.scenario.schema import Side

SIDES = [Side("red", "Red", ""), Side("blue", "Blue", ""), Side("idle", "Idle", "")]


def test_high_faces_are_lucky_unless_the_side_wanted_low_ones():
    rolls = (
        Roll("fire", "R", (6, 6), favours="red"),
        Roll("threshold", "B", (6, 4), hurts="blue"),
        Roll("map", "", (1,)),
    )
    # Two dice have a spread of 2.415 pips: +5 is 2.07 spreads and -3 is -1.24.
    assert luck_lines(SIDES, [Event(1, "fire", "", None, rolls=rolls)]) == [
        "Red: 5 pips better than expected over 2 dice, luckier than 98% of games.",
        "Blue: 3 pips worse than expected over 2 dice, luckier than 11% of games.",
    ]
