"""A result that the GM gives, whatever the rules would say."""

from engine.core.commands.reading.grammar import Grammar
from engine.core.commands.reading.parser import parse
from engine.core.commands.slots.values import Listed
from engine.core.commands.verbs import Verb
from engine.core.contract import Outcome
from engine.core.errors import OrderError
from engine.core.reports.prose import backticked
from engine.core.scenario.schema import Scenario

RESULT_USAGE = "`result SIDE wins`, `result draw` or `result all lose` ends the game; after a `:`, say why"


def _verdict(scenario: Scenario, side: str | None = None, all_lose: bool = False) -> tuple[str | None, str]:
    if not side:
        return None, "a defeat for all" if all_lose else "a draw"
    army = scenario.side(side).army
    return scenario.armies[army][0] if army else side, f"victory for {army or scenario.side(side).name}"


def _winners(scenario: Scenario) -> dict[str, str]:
    """An army wins as one, by its own name or that of any commander."""
    names = {text: side.id for side in scenario.sides for text in (side.id, side.name)}
    return names | {army: sides[0] for army, sides in scenario.armies.items()}


_GRAMMAR = Grammar(
    [Verb("result", "[a] draw|(all|everyone) lose {all_lose=yes}|{side} win", _verdict)],
    {"side": Listed("a side", _winners)},
)


def read_verdict(scenario: Scenario, text: str) -> Outcome:
    ruling, _, why = text.partition(":")
    try:
        (clause,) = parse(_GRAMMAR, scenario, ruling)[0]
    except ValueError:
        raise OrderError(f"{RESULT_USAGE}. The sides are {backticked(scenario.side_names)}.") from None
    winner, result = _verdict(scenario, **clause.values)
    return Outcome(winner, f"The GM rules {result}. {why.strip()}".strip(), "the GM's ruling")
