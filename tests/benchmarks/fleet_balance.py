"""Fleets of one arm against a mixed fleet of the same price: `python -m tests.benchmarks.fleet_balance`."""

from argparse import ArgumentParser

from msgspec.structs import replace

from engine import load_scenario
from engine.core.computer.advice import LEVELS, REGULAR
from engine.core.forces.catalogue import EMPTY
from engine.core.forces.fielding import with_force
from engine.core.forces.members import ForceTerms
from engine.core.forces.picking import choose
from engine.core.forces.terms import ready_to_start
from engine.core.simulation import play_out
from tests.benchmarks.figures import show
from tests.benchmarks.sparring.__main__ import HELD_OUT
from tests.benchmarks.sparring.bouts import Score

MIXED = {
    "Battleship": 1,
    "Escort carrier": 1,
    "Missile cruiser": 1,
    "Escort cruiser": 1,
    "Light cruiser": 1,
    "Destroyer": 1,
    "Missile frigate": 1,
}
ONE_ARM = {
    "carriers": {"Fleet carrier": 1, "Light carrier": 1, "Escort carrier": 1},
    "escort carriers": {"Escort carrier": 5, "Destroyer": 1},
    "salvoes": {"Arsenal ship": 2, "Missile cruiser": 3, "Missile frigate": 1},
}
SEATS = ("dominion", "federation")
LEAST, MOST = 0.25, 0.70
"""Of the games, the share that a fleet of one arm should win."""


def duel(fleet, seat, options):
    """Fleet Action, with this fleet in that seat and the mixed one in the other."""
    scenario = replace(load_scenario("fleet-action", options), force_terms=ForceTerms(budget=2000))
    scenario = ready_to_start(scenario, ["guild", "hegemony"])
    for side in SEATS:
        designs = fleet if side == seat else MIXED
        ships = [choose(scenario, name, EMPTY) for name, count in designs.items() for _ in range(count)]
        scenario = with_force(scenario, side, ships)
    return scenario


def wins(fleet, seeds, level=REGULAR, options=None):
    """From both seats. A draw is not a win."""
    duels = {seat: duel(fleet, seat, options or {}) for seat in SEATS}
    return Score([float(play_out(duels[seat], [level] * 2, seed).winner == seat) for seat in SEATS for seed in seeds])


def measure(games=50, level=REGULAR, options=None):
    for name, fleet in ONE_ARM.items():
        score = wins(fleet, range(HELD_OUT, HELD_OUT + games), level, options)
        show(f"{name} against a mixed fleet, games won", score.mean, f"{score} ", least=LEAST, most=MOST)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50, help="for each seat")
    parser.add_argument("--level", choices=LEVELS, default=REGULAR, help="of both players")
    parser.add_argument("--option", action="append", default=[], metavar="KEY=VALUE")
    given = parser.parse_args()
    measure(given.games, given.level, dict(each.split("=") for each in given.option))
