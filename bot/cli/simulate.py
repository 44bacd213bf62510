"""Plays many games and counts the results."""

import secrets
from collections import Counter, deque
from random import Random

from msgspec import Struct
from rich.console import Console
from rich.progress import track

from engine import EngineError, Match, Scenario
from engine.core.prose import listed
from engine.core.simulation import PLAYERS, play


class Results(Struct):
    sides: list[str]
    players: list[str]
    games: int
    seed: int
    wins: dict[str, int]
    draws: int
    turns_mean: float
    waits_per_turn: float


def tally(scenario: Scenario, games: int, seed: int | None, players: str) -> Results:
    sides = [side.id for side in scenario.sides]
    names = players.casefold().replace(",", " ").split() or ["computer"] * len(sides)
    if len(names) != len(sides) or set(names) - set(PLAYERS):
        raise EngineError(f"--players needs {listed(PLAYERS, 'or')} for each of {listed(sides)}, in that order.")
    seed = secrets.randbelow(10**6) if seed is None else seed
    seeds, console = Random(seed), Console(stderr=True)
    winners: Counter[str | None] = Counter()
    turns = waits = 0
    for _ in track(range(games), "Playing", console=console, transient=True, disable=not console.is_terminal):
        match = Match.start(scenario, seeds.getrandbits(64))
        deque(play(match, [PLAYERS[name] for name in names]), maxlen=0)
        winners[match.outcome.winner if match.outcome else None] += 1
        turns, waits = turns + match.turn, waits + match.waits
    wins = {side: winners[side] for side in sides}
    return Results(sides, names, games, seed, wins, winners[None], round(turns / games, 3), round(waits / turns, 3))


def describe(results: Results) -> str:
    rows = [
        (f"{side} ({player})", results.wins[side]) for side, player in zip(results.sides, results.players, strict=True)
    ]
    lines = [
        f"{name:<24}{count:>6}{count / results.games:>6.0%}"
        for name, count in [*rows, ("draws" if len(rows) > 1 else "not won", results.draws)]
    ]
    lengths = f"{results.turns_mean:.1f} turns a game and {results.waits_per_turn:.2f} waits a turn"
    return "\n".join([*lines, f"{lengths}, with seed {results.seed}."])
