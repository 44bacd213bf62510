"""What many games add up to."""

from collections import Counter
from math import sqrt
from statistics import NormalDist, pstdev

from msgspec import Struct

from engine.core.reports.prose import counted
from engine.core.simulation import Ending

Interval = tuple[float, float]
_Z = NormalDist().inv_cdf(0.975)


class Results(Struct, omit_defaults=True):
    sides: list[str]
    players: list[str]
    games: int
    seed: int
    wins: dict[str, int]
    draws: int
    turns_mean: float
    waits_per_turn: float
    wins_ci95: dict[str, Interval]
    draws_ci95: Interval
    levels: dict[str, dict[str, int]]
    draw_levels: dict[str, int]
    turns_sd: float
    turns_min: int
    turns_max: int
    battles_mean: float = 0
    """Only for campaigns, each of which counts as one game."""


def summarise(endings: Counter[Ending], sides: list[str], players: list[str], seed: int) -> Results:
    games = list(endings.elements())
    winners, turns = Counter(game.winner for game in games), [game.turns for game in games]
    return Results(
        sides=sides,
        players=players,
        games=len(games),
        seed=seed,
        wins={side: winners[side] for side in sides},
        draws=winners[None],
        turns_mean=round(sum(turns) / len(games), 3),
        waits_per_turn=round(sum(game.waits for game in games) / sum(turns), 3),
        wins_ci95={side: wilson(winners[side], len(games)) for side in sides},
        draws_ci95=wilson(winners[None], len(games)),
        levels={side: _levels(games, side) for side in sides},
        draw_levels=_levels(games, None),
        turns_sd=round(pstdev(turns), 3),
        turns_min=min(turns),
        turns_max=max(turns),
        battles_mean=round(sum(game.battles for game in games) / len(games), 3),
    )


def wilson(count: int, games: int) -> Interval:
    """Wilson's 95% interval for a share, which holds up with few games and near 0 and 1."""
    middle = (count + _Z**2 / 2) / (games + _Z**2)
    reach = _Z * sqrt(count * (games - count) / games + _Z**2 / 4) / (games + _Z**2)
    return round(max(0.0, middle - reach), 4), round(middle + reach, 4)


def describe(results: Results) -> str:
    rows = [
        (f"{side} ({player})", results.wins[side], results.wins_ci95[side], results.levels[side])
        for side, player in zip(results.sides, results.players, strict=True)
    ]
    rows.append(("draws" if len(rows) > 1 else "not won", results.draws, results.draws_ci95, results.draw_levels))
    lines = [f"{'':<32}{'games':>7}{'share':>7}   95% interval"]
    for name, count, (low, high), levels in rows:
        lines.append(f"{name:<32}{count:>7}{count / results.games:>7.0%}   {low:.0%} to {high:.0%}")
        lines += [f"  {level:<30}{number:>7}{number / results.games:>7.0%}" for level, number in levels.items()]
    spread = f"standard deviation {results.turns_sd:.1f}, from {results.turns_min} to {results.turns_max}"
    lines.append(f"{results.turns_mean:.1f} turns a game ({spread}) and {results.waits_per_turn:.2f} waits a turn.")
    if results.battles_mean:
        lines.append(f"Each game is a whole campaign, of {results.battles_mean:.1f} battles on average.")
    return "\n".join([*lines, f"{counted(results.games, 'game')}, with seed {results.seed}."])


def _levels(games: list[Ending], winner: str | None) -> dict[str, int]:
    """The commonest first, and ties by name, since games end in no fixed order."""
    return dict(Counter(sorted(game.level for game in games if game.winner == winner and game.level)).most_common())
