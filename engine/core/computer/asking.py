"""Asks a game for its computer's orders at one level."""

import math
from random import Random
from typing import Any

from engine.core.computer.advice import GREEN, VETERAN, Tip
from engine.core.contract import AnyRules
from engine.core.drafts.drafter import Drafter, stored

REMEMBERED_SHARE = 2 / 3
"""Of its units, by the green player of a game that has none of its own."""


def tips_for(rules: AnyRules, view: Any, level: str, random: Random) -> list[Tip]:
    own = {GREEN: rules.green_advice, VETERAN: rules.veteran_advice}.get(level)
    tips = [Tip(each) if isinstance(each, str) else each for each in (own or rules.advice)(view, random)]
    return _forgetful(rules, view, tips, random) if level == GREEN and not own else tips


def _forgetful(rules: AnyRules, view: Any, tips: list[Tip], random: Random) -> list[Tip]:
    entries = Drafter.after(rules, view, stored(tip.line for tip in tips)).entries()
    units = list(dict.fromkeys(entry.unit for entry in entries if entry.unit))
    minded = {"", *random.sample(units, math.ceil(REMEMBERED_SHARE * len(units)))}
    lines = stored(entry.line for entry in entries if entry.unit in minded)
    return [Tip(line) for line in Drafter.after(rules, view, lines).lines()]
