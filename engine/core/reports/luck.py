"""How kind the dice were to each side."""

import math
from collections.abc import Iterable
from statistics import NormalDist

from engine.core.events import Event
from engine.core.reports.prose import counted
from engine.core.scenario.schema import Side


def luck_lines(sides: Iterable[Side], events: Iterable[Event]) -> list[str]:
    """Each side's pips against what fair dice average, where a low face counts as good if the side wanted one."""
    rolls = [roll for event in events for roll in event.rolls]
    lines = []
    for side in sides:
        own = [(roll, 1 if roll.favours == side.id else -1) for roll in rolls if side.id in (roll.favours, roll.hurts)]
        if dice := sum(len(roll.faces) for roll, _ in own):
            pips = sum(sign * (face - (roll.sides + 1) / 2) for roll, sign in own for face in roll.faces)
            spread = math.sqrt(sum(len(roll.faces) * (roll.sides**2 - 1) / 12 for roll, _ in own))
            share = min(99, max(1, round(100 * NormalDist().cdf(pips / spread))))
            against = f"{abs(pips):g} pips {'better' if pips >= 0 else 'worse'} than expected"
            lines.append(f"{side.name}: {against} over {counted(dice, 'die', 'dice')}, luckier than {share}% of games.")
    return lines
