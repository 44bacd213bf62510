"""What luck leaves to be won in Hill Defence: `python -m tests.benchmarks.brigade_ceiling [GAMES]`.

The veteran's search is shown the true position, and told that its enemy is the regular. Only the dice are hidden.
"""

import sys
from copy import copy
from random import Random

from msgspec.structs import replace

from engine import Match, load_scenario
from engine.core.computer.search import search
from engine.games.brigade.computer.habits import REGULAR
from engine.games.brigade.computer.orders import as_tips
from engine.games.brigade.model.force import Common
from engine.games.brigade.model.plan import copy_of
from engine.games.brigade.veteran.dry_run import DryRun
from engine.games.brigade.veteran.duel import Duel, courses
from tests.benchmarks.figures import show
from tests.benchmarks.sparring.__main__ import HELD_OUT
from tests.benchmarks.sparring.bouts import Score


class AllSeeing(Duel):
    styles = (REGULAR,)

    def __init__(self, view, state):
        super().__init__(view)
        self.state, self.worlds, self.margin = state, 1, 0
        if view.side == "soviet":  # It need not wait for a contact before it looks at every course.
            self.candidates = {self.unit: [None, *courses(view, view.force.members(self.unit))]}

    def imagine(self, random):
        forces = {side: copy_of(force) for side, force in self.state.forces.items()}
        contacts = {side: {unit: copy(each) for unit, each in own.items()} for side, own in self.state.contacts.items()}
        return DryRun(replace(self.state, forces=forces, contacts=contacts, common=Common()), self.view.side)


def won(side, seed):
    match, random = Match.start(load_scenario("hill-defence"), seed), Random(seed)
    while not match.outcome:
        duel = AllSeeing(view := match.viewpoint(side).view, match.state)
        lines = [tip.line for tip in as_tips(view, duel.orders(search(duel, random), random))]
        for each in match.sides:
            match.submit(each, lines if each == side else match.advice(each))
        match.resolve()
    return {side: 1, None: 0.5}.get(match.outcome.winner, 0)


if __name__ == "__main__":
    seeds = range(HELD_OUT, HELD_OUT + int(sys.argv[1] if sys.argv[1:] else 50))
    scores = {side: Score([won(side, seed) for seed in seeds]) for side in ("us", "soviet")}
    for name, score in (scores | {"both seats": scores["us"] + scores["soviet"]}).items():
        show(f"all-seeing against regular, {name}", score.mean, f"{score} ")
