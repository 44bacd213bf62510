"""The figures and the chart of docs/studies/brigade-dice.md: `python -m tests.benchmarks.brigade_dice [GAMES]`."""

import re
import sys
from collections import Counter
from contextlib import nullcontext
from pathlib import Path
from statistics import fmean, pstdev
from unittest.mock import patch

from msgspec import Struct
from PIL import Image, ImageDraw

from engine import load_scenario
from engine.games.brigade.model.odds import DISPERSED, RESULTS, System, chances
from render.canvas.lettering import stencil, write
from tests.playing import played

CHART = Path(__file__).parents[2] / "docs/pictures/brigade-dice.png"
FIRST_SEED = 1000
VARIANTS = {"pool": System.POOL, "pool, never pooled": System.POOL, "d10": System.D10}
COLOURS = {"pool": (0, 114, 178), "pool, never pooled": (130, 190, 230), "d10": (213, 94, 0)}
LEVEL_COLOURS = ((232, 232, 228), (250, 210, 110), (226, 130, 50), (130, 30, 40))
TEXT, RULE = (30, 34, 44), (205, 208, 214)


class Result(Struct):
    winner: str | None
    margin: int
    """The Soviets' points less the US's."""
    turns: int
    lost: dict[str, int]


def battles(name, variant, games):
    scenario, results = load_scenario(name, {"dice": VARIANTS[variant].value}), []
    with patch.object(System, "pools", False) if variant == "pool, never pooled" else nullcontext():
        for seed in range(FIRST_SEED, FIRST_SEED + games):
            match = played(scenario, seed)
            score, winner = re.search(r"by (\d+) points to (\d+)", match.outcome.text), match.outcome.winner
            margin = (int(score[1]) - int(score[2])) * (1 if winner == "soviet" else -1) if score else 0
            lost = {side: len(force.stands) - len(force.living()) for side, force in match.state.forces.items()}
            results.append(Result(winner, margin, match.turn, lost))
    return results


def kill_chance(variant, stands, attack=3, defence=6):
    """Of dispersing one fresh target in a step, with damage biting only after the last shot."""
    if variant == "pool":
        return chances(System.POOL, attack * stands, defence)[DISPERSED]
    totals = Counter({0: 1.0})
    for _ in range(stands):
        before, totals = totals, Counter()
        for damage, share in before.items():
            for levels, chance in enumerate(chances(VARIANTS[variant], attack, defence)):
                totals[min(damage + levels, DISPERSED)] += share * chance
    return totals[DISPERSED]


def print_exact():
    for attack, defence in ((1, 3), (3, 6), (3, 3), (4, 2), (6, 2), (8, 8)):
        for system in System:
            odds = chances(system, attack, defence)
            mean = sum(level * chance for level, chance in enumerate(odds))
            spread = sum((level - mean) ** 2 * chance for level, chance in enumerate(odds)) ** 0.5
            shares = " | ".join(f"{chance:.1%}" for chance in odds)
            print(f"| {attack} on {defence} | {system.value} | {shares} | {mean:.2f} | {spread:.2f} |")
    for variant in VARIANTS:
        print(f"| {variant} | {' | '.join(f'{kill_chance(variant, stands):.1%}' for stands in range(1, 7))} |")


def print_battles(name, variant, results):
    wins, margins = Counter(each.winner for each in results), [each.margin for each in results]
    losses = " | ".join(f"{fmean(each.lost[side] for each in results):.1f}" for side in ("us", "soviet"))
    turns = fmean(each.turns for each in results)
    print(
        f"| `{name}` | {variant} | {wins['us']} | {wins['soviet']} | {wins[None]} | {turns:.1f} | {losses} "
        f"| {fmean(margins):+.1f} | {pstdev(margins):.1f} |"
    )


class Chart:
    WIDTH, HEIGHT = 620, 340

    def __init__(self):
        self.image = Image.new("RGB", (1600, 1180), "white")
        self.draw = ImageDraw.Draw(self.image)

    def label(self, text, x, y, align=0.5, size=24, bold=False):
        write(self.image, stencil(text, size, bold), x, y, TEXT, align)

    def panel(self, index, title, axis, columns, top, key):
        """Draws the frame, and returns a function that draws a bar across part of a column."""
        left, bottom = 120 + index % 2 * 790, 470 + index // 2 * 590
        step = self.WIDTH / len(columns)
        self.label(title, left - 80, bottom - self.HEIGHT - 88, 0, 28, True)
        x = left - 80
        for name, colour in key.items():
            self.draw.rectangle((x, bottom - self.HEIGHT - 54, x + 22, bottom - self.HEIGHT - 32), colour)
            self.label(name, x + 30, bottom - self.HEIGHT - 43, 0)
            x += stencil(name, 24, False).width + 56
        for tick in range(5):
            y = bottom - self.HEIGHT * tick / 4
            self.draw.line((left, y, left + self.WIDTH, y), RULE, 1)
            self.label(f"{top * tick / 4:.0%}", left - 10, y, 1)
        for column, name in enumerate(columns):
            self.label(str(name), left + step * (column + 0.5), bottom + 24)
        self.label(axis, left + self.WIDTH / 2, bottom + 62)

        def bar(column, start, end, low, high, colour):
            x, scale = left + step * column, self.HEIGHT / top
            if high > low:
                self.draw.rectangle(
                    (x + step * start, bottom - high * scale, x + step * end, bottom - low * scale), colour
                )

        return bar

    def stacks(self, index, system):
        key = dict(zip(RESULTS, LEVEL_COLOURS, strict=True))
        bar = self.panel(index, f"One attack on defence 3: {system.value}", "attack value", range(1, 10), 1, key)
        for column in range(9):
            low = 0
            for chance, colour in reversed(list(zip(chances(system, column + 1, 3), LEVEL_COLOURS, strict=True))):
                bar(column, 0.12, 0.88, low, low + chance, colour)
                low += chance

    def clusters(self, index, title, axis, columns, top, series):
        bar = self.panel(index, title, axis, columns, top, {name: COLOURS[name] for name in series})
        width = 0.84 / len(series)
        for place, (name, values) in enumerate(series.items()):
            for column, value in enumerate(values):
                bar(column, 0.08 + place * width, 0.08 + (place + 1) * width, 0, value, COLOURS[name])


def draw(results):
    chart, margins = Chart(), range(-60, 31, 15)
    for index, system in enumerate(System):
        chart.stacks(index, system)
    kills = {variant: [kill_chance(variant, stands) for stands in range(1, 7)] for variant in VARIANTS}
    chart.clusters(2, "Chance to disperse an M1 in smoke", "T-64 platoons firing, on defence 6", range(1, 7), 1, kills)
    shares = {}
    for variant in ("pool", "d10"):
        bins = Counter(min(margins, key=lambda middle: abs(middle - each.margin)) for each in results[variant])
        shares[variant] = [bins[middle] / len(results[variant]) for middle in margins]
    columns = [f"{middle:+}".replace("-", "−") if middle else 0 for middle in margins]
    chart.clusters(
        3, "How Brigade Attack ends", "Soviet points less US points, to the nearest 15", columns, 0.6, shares
    )
    chart.image.quantize(64).save(CHART, optimize=True)


def main():
    games = int(sys.argv[1]) if sys.argv[1:] else 200
    print_exact()
    for name in ("hill-defence", "brigade-attack"):
        results = {variant: battles(name, variant, games) for variant in VARIANTS}
        for variant, outcomes in results.items():
            print_battles(name, variant, outcomes)
    draw(results)


if __name__ == "__main__":
    main()
