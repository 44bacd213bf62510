"""A result that the GM gives, whatever the rules would say."""

from engine.core.commands.edits import expect_end, take_side
from engine.core.commands.words import Words
from engine.core.contract import Outcome
from engine.core.errors import OrderError
from engine.core.scenario.schema import Scenario

RESULT_USAGE = "`result SIDE wins`, `result draw` or `result all lose` ends the game; after a `:`, say why"


def read_verdict(scenario: Scenario, text: str) -> Outcome:
    ruling, _, why = text.partition(":")
    words = Words(ruling)
    if words.rest in (["draw"], ["a", "draw"]):
        winner, result = None, "a draw"
    elif words.rest == ["all", "lose"]:
        winner, result = None, "a defeat for all"
    else:
        winner = take_side(scenario.side_names, words)
        if not words.accept("wins", "win"):
            raise OrderError(f"{RESULT_USAGE}.")
        expect_end(words)
        result = f"victory for {scenario.side(winner).name}"
    return Outcome(winner, f"The GM rules {result}. {why.strip()}".strip(), "the GM's ruling")
