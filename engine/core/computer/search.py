"""The veteran's search: Portfolio Greedy Search, after Churchill and Buro (2013).

Each unit has a few candidate plans. One unit at a time takes whichever does best in short imagined games, while the
others keep theirs. Every candidate meets the same worlds, enemy styles and dice, so a few games tell them apart.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Generic, TypeVar

from engine.core.computer.rehearsal import Rehearsal

State = TypeVar("State")
Candidate = TypeVar("Candidate")
Style = TypeVar("Style")


class Portfolio(ABC, Generic[State, Candidate, Style]):
    """One decision of one side. It is made from that side's view, so it knows no secret."""

    candidates: Mapping[str, Sequence[Candidate]]
    """For each unit or group, the most important first. Its first candidate stands unless another does better."""
    styles: Sequence[Style]
    """Ways in which the enemy may play. The worlds take them in turn."""
    openings: Sequence[Mapping[str, Candidate]] = ()
    """Changes to several units at once, which are tried first. Each names only their own candidates."""
    worlds: int = 6
    """How many imagined games a plan must be better in, on average, to be taken."""
    rollouts: int = 200
    """The most imagined games in all. It is a count and not a time, so that a seed repeats."""
    margin: float = 0
    """How much better it must be."""

    @abstractmethod
    def imagine(self, random: Random) -> State:
        """A new and plausible whole state, made from the view alone. `play` will change it."""

    @abstractmethod
    def play(self, state: State, chosen: Mapping[str, Candidate], style: Style, umpire: Rehearsal) -> None:
        """Run the rules a few phases on, with the side's units on these plans and the enemy in this style."""

    @abstractmethod
    def evaluate(self, state: State) -> float:
        """How well the side stands. More is better."""


def search(portfolio: Portfolio[Any, Candidate, Any], random: Random) -> dict[str, Candidate]:
    """The candidate that each unit should take."""
    return _Search(portfolio, random).run()


_Picks = tuple[int, ...]
"""The place of each unit's candidate in its list."""


class _Search(Generic[Candidate]):
    def __init__(self, portfolio: Portfolio[Any, Candidate, Any], random: Random) -> None:
        self._portfolio, self._options = portfolio, portfolio.candidates
        self._seeds = [(random.getrandbits(64), random.getrandbits(64)) for _ in range(portfolio.worlds)]
        self._results: dict[tuple[_Picks, int], float] = {}

    def run(self) -> dict[str, Candidate]:
        best = self._best_of((0,) * len(self._options), [self._picks(each) for each in self._portfolio.openings])
        tried = -1
        while tried < len(self._results):
            tried = len(self._results)
            for place, options in enumerate(self._options.values()):
                best = self._best_of(best, [(*best[:place], pick, *best[place + 1 :]) for pick in range(len(options))])
        return self._chosen(best)

    def _best_of(self, holder: _Picks, rivals: list[_Picks]) -> _Picks:
        """All are tried in half of the worlds. The best then meets the holder in every one, if the budget allows."""
        rivals, worlds = [each for each in rivals if each != holder], self._portfolio.worlds
        heats = (worlds + 1) // 2
        final = sum((holder, world) not in self._results for world in range(worlds)) + worlds - heats
        rivals = rivals[: max(0, self._portfolio.rollouts - len(self._results) - final) // heats]
        if not rivals:
            return holder
        rival = max(rivals, key=lambda each: self._value(each, heats))
        if self._value(rival, heats) <= self._value(holder, heats):
            return holder
        return rival if self._value(rival, worlds) > self._value(holder, worlds) + self._portfolio.margin else holder

    def _value(self, picks: _Picks, worlds: int) -> float:
        portfolio = self._portfolio
        for world, (guesses, dice) in enumerate(self._seeds[:worlds]):
            if (picks, world) not in self._results:
                state, style = portfolio.imagine(Random(guesses)), portfolio.styles[world % len(portfolio.styles)]
                portfolio.play(state, self._chosen(picks), style, Rehearsal(dice))
                self._results[picks, world] = portfolio.evaluate(state)
        return sum(self._results[picks, world] for world in range(worlds)) / worlds

    def _picks(self, opening: Mapping[str, Candidate]) -> _Picks:
        return tuple(options.index(opening[unit]) if unit in opening else 0 for unit, options in self._options.items())

    def _chosen(self, picks: _Picks) -> dict[str, Candidate]:
        return {unit: options[pick] for (unit, options), pick in zip(self._options.items(), picks, strict=True)}
