"""The sparring benchmark's command, and the targets that it holds each scenario to."""

from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean

from engine.core.computer.advice import GREEN, LEVELS, REGULAR, VETERAN
from tests.benchmarks.figures import show
from tests.benchmarks.sparring.bouts import Score, bout, staged
from tests.benchmarks.sparring.plans import plans_for

HELD_OUT = 1_000_000
"""The first seed of the published figures. Tune on seeds below it."""
LADDER = {(REGULAR, GREEN): 0.70, (VETERAN, REGULAR): 0.75}
"""The least that a level scores against the one below it, as the mean of both seats."""
PLANS_AT_MOST = {REGULAR: 0.50, VETERAN: 0.30}
"""The most that the best plan of each seat scores against a level, as the mean of both seats."""


class Ring:
    def __init__(self, name, seeds, options=None, run=map):
        self.name, self.seeds, self.options, self.run = name, seeds, options or {}, run
        scenario = staged(name, self.options)
        self.has_targets = scenario.difficulty > 1
        """The first game is meant to be won, so its figures are only shown."""
        self.sides, self.plans, self.thinking = list(scenario.side_names), plans_for(scenario, name), []

    def score(self, side, player, opponent):
        games = self.run(partial(bout, self.name, self.options, side, player, opponent), self.seeds)
        score = sum(games, Score([]))
        self.thinking += score.thinking
        against = f" against {opponent}" if len(self.sides) > 1 else ""
        show(f"{player} as {side}{against}", score.mean, f"{score} ")
        return score

    def both_seats(self, player, opponent):
        total = sum((self.score(side, player, opponent) for side in self.sides), Score([]))
        show(
            f"{player} against {opponent}, both seats",
            total.mean,
            f"{total} ",
            least=LADDER.get((player, opponent)) if self.has_targets else None,
        )

    def best_plans(self, level):
        scores = ([self.score(side, plan, level) for plan in plans] for side, plans in self.plans.items())
        total = sum((max(seat, key=lambda score: score.mean) for seat in scores), Score([]))
        show(
            f"best plans against {level}, both seats",
            total.mean,
            f"{total} ",
            most=PLANS_AT_MOST.get(level) if self.has_targets else None,
        )

    def everything(self):
        if len(self.sides) == 1:
            for player in (*LEVELS, *self.plans[self.sides[0]]):
                self.score(self.sides[0], player, "")
            return
        for pair in LADDER:
            self.both_seats(*pair)
        for level in PLANS_AT_MOST:
            self.best_plans(level)

    def show_thinking(self):
        if self.thinking:
            show("veteran's CPU time a decision, mean", mean(self.thinking), "s")
            show("veteran's CPU time a decision, most", max(self.thinking), "s", most=2)


def measure(names, games=50):
    """For `make bench`, on every core."""
    with ProcessPoolExecutor() as pool:
        for name in names:
            if (ring := Ring(name, range(HELD_OUT, HELD_OUT + games), run=pool.map)).plans:
                print(f"Sparring in {name}")
                ring.everything()
                ring.show_thinking()


def main():
    parser = ArgumentParser(description="With no PLAYER, it measures every target.")
    parser.add_argument("scenario")
    parser.add_argument("player", nargs="?", help="a level, a plan's name, or `plans` for all of them")
    parser.add_argument("opponent", nargs="?", default=REGULAR)
    parser.add_argument("--side", help="only with PLAYER in this seat")
    parser.add_argument("--games", type=int, default=20, help="for each seat")
    parser.add_argument("--first", type=int, default=0, help="how many seeds to skip")
    parser.add_argument("--held-out", action="store_true", help="use the seeds that are not for tuning")
    parser.add_argument("--option", action="append", default=[], metavar="KEY=VALUE")
    given = parser.parse_args()
    first = given.first + (HELD_OUT if given.held_out else 0)
    ring = Ring(given.scenario, range(first, first + given.games), dict(each.split("=") for each in given.option))
    if given.player is None:
        ring.everything()
    elif given.side:
        for player in ring.plans[given.side] if given.player == "plans" else [given.player]:
            ring.score(given.side, player, given.opponent)
    elif given.player == "plans":
        ring.best_plans(given.opponent)
    else:
        ring.both_seats(given.player, given.opponent)
    ring.show_thinking()


if __name__ == "__main__":
    main()
