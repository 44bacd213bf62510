"""Whole games, for tests and benchmarks."""

from engine import Match
from engine.core.simulation import PLAYERS, play


def played(scenario, seed, player="computer"):
    """A finished match. `player` is one for every side, or a list of them; each is a name or a function."""
    players = player if isinstance(player, list) else [player] * len(scenario.sides)
    match = Match.start(scenario, seed)
    list(play(match, [PLAYERS.get(each, each) for each in players]))
    return match


def positions(scenario, seed, player, most=None):
    """Copies of one match at the points where it waits: all, or the first three and a spread of the rest."""
    match = Match.start(scenario, seed)
    saves = [(match.save(), len(match.events))]
    saves += [(match.save(), len(match.events)) for _ in play(match, [PLAYERS[player]] * len(match.sides))][:-1]
    if most and len(saves) > most:
        saves = saves[:3] + [saves[3 + (len(saves) - 3) * step // (most - 3)] for step in range(most - 3)]
    for save, events in saves:
        position = Match.load(save)
        position.events = match.events[:events]
        yield position


def wins_over_random(scenario, side, seeds):
    """The share of games that the computer wins from this side."""
    players = ["computer" if each.id == side else "random" for each in scenario.sides]
    return sum(played(scenario, seed, players).outcome.winner == side for seed in seeds) / len(seeds)
