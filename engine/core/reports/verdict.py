"""A result that the GM gives, whatever the rules would say."""

from engine.core.commands.reading.grammar import Grammar
from engine.core.commands.reading.parser import parse
from engine.core.commands.slots.values import side_slot
from engine.core.commands.verbs import Verb
from engine.core.contract import Outcome
from engine.core.errors import OrderError
from engine.core.reports.prose import backticked
from engine.core.scenario.schema import Scenario

RESULT_USAGE = "`result SIDE wins`, `result draw` or `result all lose` ends the game; after a `:`, say why"


def _verdict(scenario: Scenario, side: str | None = None, all_lose: bool = False) -> tuple[str | None, str]:
    return side, f"victory for {scenario.side(side).name}" if side else "a defeat for all" if all_lose else "a draw"


_GRAMMAR = Grammar(
    [Verb("result", "[a] draw|(all|everyone) lose {all_lose=yes}|{side} win", _verdict)],
    {"side": side_slot(lambda scenario: scenario.side_names)},
)


def read_verdict(scenario: Scenario, text: str) -> Outcome:
    ruling, _, why = text.partition(":")
    try:
        (clause,) = parse(_GRAMMAR, scenario, ruling)[0]
    except ValueError:
        raise OrderError(f"{RESULT_USAGE}. The sides are {backticked(scenario.side_names)}.") from None
    winner, result = _verdict(scenario, **clause.values)
    return Outcome(winner, f"The GM rules {result}. {why.strip()}".strip(), "the GM's ruling")
