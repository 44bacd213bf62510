"""Asks a game for its computer's orders at one level, and for their reasons."""

import math
from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import Any

from engine.core.computer.advice import GREEN, VETERAN, Tip
from engine.core.contract import AnyRules, Entry
from engine.core.drafts.drafter import Drafter, stored

REMEMBERED_SHARE = 2 / 3
"""Of its units, by the green player of a game that has none of its own."""


def tips_for(rules: AnyRules, view: Any, level: str, random: Random) -> list[Tip]:
    own = {GREEN: rules.green_advice, VETERAN: rules.veteran_advice}.get(level)
    tips = [Tip(each) if isinstance(each, str) else each for each in (own or rules.advice)(view, random)]
    return _forgetful(rules, view, tips, random) if level == GREEN and not own else tips


def reasons_for(rules: AnyRules, view: Any, entries: Sequence[Entry], tips: Sequence[Tip]) -> dict[str, str]:
    """A tip may be spelled back as other lines. Each takes the reason of the tip for its unit that is most like it."""
    reasons, by_unit = {tip.line: tip.why for tip in tips}, defaultdict[str, list[Tip]](list)
    if respelled := [entry for entry in entries if entry.line not in reasons]:
        drafter = Drafter(rules, view)
        for tip in tips:
            for part in rules.split_line(view, tip.line):
                for unit in drafter.read(part.strip(), None):
                    by_unit[unit].append(tip)
    for entry in (entry for entry in respelled if by_unit[entry.unit]):
        words = set(entry.line.split())
        reasons[entry.line] = max(by_unit[entry.unit], key=lambda tip: len(words & set(tip.line.split()))).why
    return {entry.line: reasons[entry.line] for entry in entries if reasons.get(entry.line)}


def _forgetful(rules: AnyRules, view: Any, tips: list[Tip], random: Random) -> list[Tip]:
    entries = Drafter.after(rules, view, stored(tip.line for tip in tips)).entries()
    units = list(dict.fromkeys(entry.unit for entry in entries if entry.unit))
    minded = {"", *random.sample(units, math.ceil(REMEMBERED_SHARE * len(units)))}
    lines = stored(entry.line for entry in entries if entry.unit in minded)
    return [Tip(line) for line in Drafter.after(rules, view, lines).lines()]
