"""A game's edit language: reads a GM's line with the game's verbs, and carries it out on the state."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from engine.core.commands.notation import Slots, names_in, written
from engine.core.commands.offers import needs_of
from engine.core.commands.patterns import Gap, Node
from engine.core.commands.reading.grammar import Grammar
from engine.core.commands.reading.parser import parse
from engine.core.commands.slots.values import TOTAL, Text, Total, side_slot
from engine.core.commands.verbs import Verb, spelled
from engine.core.errors import OrderError
from engine.core.reports.prose import backticked

State = TypeVar("State")

MOST_POINTS = 99_999
EXAMPLES_A_VERB = 2
TRIES_A_VERB = 8


class Usage(NamedTuple):
    verb: str
    usage: str


class EditLanguage(Generic[State]):
    """Each verb's function changes the state and says what it did. `tidy` then sees the state and those words."""

    def __init__(
        self, verbs: Sequence[Verb], slots: Slots, *, tidy: Callable[[State, str], str] = lambda _, done: done
    ) -> None:
        self.grammar, self._tidy = Grammar(verbs, slots), tidy

    def __iter__(self) -> Iterator[Usage]:
        """How to write each verb that has `help`."""
        verbs = (verb for verb in self.grammar.verbs if verb.help)
        return (Usage(verb.name, f"`{self.grammar.usage(verb)}` {verb.help}") for verb in verbs)

    def apply(self, state: State, text: str) -> str:
        """A refused line may have changed the state on its way."""
        lines = parse(self.grammar, state, text)
        if len(lines) > 1:
            forms = self.grammar.forms_of
            options = {"; ".join(spelled(forms[each.verb], each, state, "") for each in line): 0 for line in lines}
            if len(options) > 1:
                raise OrderError(f"That could mean {backticked(options, 'or')}. Say which.")
        if not lines[0]:
            raise OrderError("That holds no edit.")
        return " ".join(self._tidy(state, clause.verb.apply(state, **clause.values)) for clause in lines[0])

    def examples(self, state: State, random: Random, copy: Callable[[], State]) -> list[str]:
        """A few lines for each verb that has a use now, each of which has been tried on a copy of the state."""
        examples: list[str] = []
        for verb in self.grammar.verbs:
            offered = list(verb.offer(state)) if verb.offer else self._random_lines(verb, state, random)
            accepted = (
                line for line in random.sample(offered, min(len(offered), TRIES_A_VERB)) if self._accepts(copy(), line)
            )
            examples += [line for _, line in zip(range(EXAMPLES_A_VERB), accepted, strict=False)]
        return examples

    def _accepts(self, state: State, line: str) -> bool:
        try:
            self.apply(state, line)
        except OrderError:
            return False
        return True

    def _random_lines(self, verb: Verb, state: State, random: Random) -> list[str]:
        node = self.grammar.forms_of[verb][0].node
        offers = {leaf: list(leaf.slot.offer(state)) for leaf in node.leaves() if isinstance(leaf, Gap)}
        lines = (_random_line(node, offers, random) for _ in range(2 * TRIES_A_VERB))
        return list(dict.fromkeys(filter(None, lines)))


def _random_line(node: Node, offers: Mapping[Gap, list[str]], random: Random) -> str | None:
    extras = {name: (None, "") for name in names_in(node) if random.random() < 0.3}
    filling: dict[str, tuple[Any, str]] = {}
    for leaf in random.choice(needs_of(node, extras)):
        if not isinstance(leaf, Gap):
            filling[leaf.name] = leaf.value, ""
        elif offers[leaf]:
            filling[leaf.name] = leaf.slot, random.choice(offers[leaf])
    return written([node], filling)


def score_verb(
    sides: Callable[[State], Mapping[str, str]],
    points: Callable[[State, str], int],
    set_points: Callable[[State, str, int], str],
    meaning: str = "its points",
    least: int = 0,
) -> Verb:
    """`score`, as it reads in every game. `sides` gives each name by its id, and `set_points` says what it did."""

    def score(state: State, side: str, n: Total) -> str:
        return set_points(state, side, n.applied_to(points(state, side), least, MOST_POINTS))

    return score_verb_of(sides, score, meaning)


def score_verb_of(sides: Callable[[State], Mapping[str, str]], score: Callable[..., str], meaning: str) -> Verb:
    """For a game that must know whether the GM typed a total or a change. `score` takes a `side` and the Total `n`."""
    slots: Slots = {"side": side_slot(sides), "n": TOTAL}
    return Verb("score", "score {side} [to] {n} [point]", score, f"sets {meaning}; `+N` or `-N` changes them", slots)


def no_such_edit(verb: str, why: str) -> Verb:
    """For one of the edits that every game answers, where it has no meaning."""

    def refuse(state: object, anything: str = "") -> str:
        raise OrderError(why)

    return Verb(
        verb, f"{verb} [{{anything}}]", refuse, "has no meaning in this game", {"anything": Text()}, lambda _: ()
    )
