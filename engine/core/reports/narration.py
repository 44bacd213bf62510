"""Words one fight: the blows, the harm that they did, and the end."""

import math
from collections.abc import Sequence
from itertools import groupby

from engine.core.reports.facts import Attack, Harm, Loss, Weight, Who
from engine.core.reports.fights import Fight, attackers_in, result_of, toll_of
from engine.core.reports.naming import UNSEEN, Reader, Subject, run_together
from engine.core.reports.prose import listed, sentence

MOST_ATTACKERS = 4
MOST_WEAPONS = 3
LONG_ODDS = 0.5
"""A hit's chance is told if it was no better than this."""
KILLS = {
    "destroyed": "destroys {}",
    "shot down": "shoots {} down",
    "dispersed": "disperses {}",
    "wiped out": "wipes {} out",
    "captured": "captures {}",
    "routed": "routs {}",
    "silenced": "silences {}",
}
"""What an attacker does to bring about each fate. Any other is told in the passive."""


def missing(attacks: Sequence[Attack], target: str) -> str:
    return f"fires on {target}, to unseen effect" if attacks[0].damage is None else f"misses {target}"


def told(fight: Fight, reader: Reader, *, in_full: bool) -> str:
    """In full, it has the weapons, the odds and the lesser harm."""
    target = reader.owned([fight.unit])
    if fight.is_miss:
        by = reader.attackers(fight.attackers, MOST_ATTACKERS)
        odds = _odds(fight.attacks, 1) if in_full else ""
        return f"▫️ {sentence(by.does(missing(fight.attacks, target.text)))}{odds}."
    runs, loss, sentences, killers = _runs(fight, in_full), fight.loss, list[str](), fight.other_killers([])
    last_by: set[object] = set()
    for run in runs:
        by_before, last_by = last_by, {(step.by or UNSEEN).key for step in run if isinstance(step, Attack)}
        if attacks := [step for step in run if isinstance(step, Attack)]:
            ending, killers = "", fight.other_killers(attacks)
            if run is runs[-1] and loss and not loss.cause and loss.fate in KILLS and not killers:
                ending, loss = KILLS[loss.fate].format(_object(target.it)), None
            elif not fight.loss and (result := result_of(attacks)):
                ending = f"leaves {_object(target.it)} {result}"
            by = reader.attackers(attackers_in(attacks), MOST_ATTACKERS + 2 * in_full)
            blows = _blows(attacks, by, target, ending, in_full)
            sentences.append(
                f"{sentences.pop()[:-1]}, then {blows}" if last_by == by_before else sentence(f"{by.text} {blows}")
            )
        else:
            # After a toll of men, "it" could be either party.
            subject = reader.named([fight.unit]) if sentences and any(each.toll for each in fight.attacks) else target
            sentences.append(run_together(subject, [step.what for step in run if isinstance(step, Harm)]))
        target = target.it
    if loss:
        sentences.append(_end(loss, target, killers, reader))
    return " ".join(["💥" if fight.loss else reader.mark(fight.unit.side), *sentences])


def _runs(fight: Fight, in_full: bool) -> list[list[Attack | Harm]]:
    """Blows of one kind are told together, and then the harm that they did."""
    least = [] if in_full else [Weight.MINOR]
    steps = [
        step
        for step in fight.steps
        if isinstance(step, Attack) or (in_full if fight.loss else step.weight not in least)
    ]
    verb, kinds = "", []
    for step in steps:
        verb = step.verb if isinstance(step, Attack) else verb
        kinds.append((verb, isinstance(step, Harm)))
    verbs = list(dict.fromkeys(verb for verb, _ in kinds))
    ordered = sorted(zip(kinds, steps, strict=True), key=lambda pair: (verbs.index(pair[0][0]), pair[0][1]))
    return [[step for _, step in run] for _, run in groupby(ordered, lambda pair: pair[0])]


def _blows(attacks: list[Attack], by: Subject, target: Subject, ending: str, in_full: bool) -> str:
    """A sentence without its subject."""
    amount, toll = toll_of(attacks), ""
    if any(attack.toll for attack in attacks):
        amount, toll = "", amount.replace(" for", ":", 1)
    text = f"{by.verb(attacks[0].verb)} {_object(target)}{amount}"
    if in_full:
        text += _weapons(attacks) + _odds(attacks, LONG_ODDS)
    return f"{text}, and {by.verb(ending)}{toll}." if ending else f"{text}{toll}."


def _end(loss: Loss, unit: Subject, by: Sequence[Who], reader: Reader) -> str:
    fate = f"is {loss.fate} by {reader.named(by, MOST_ATTACKERS).text}" if by else f"is {loss.fate}"
    if not loss.cause:
        return sentence(f"{unit.does(fate)}.")
    if unit == unit.it or not loss.cause.startswith("its "):
        return sentence(f"{loss.cause}, and {unit.does(fate)}.")
    return sentence(f"{unit.text}: {loss.cause}, and {unit.it.does(fate)}.")


def _weapons(attacks: Sequence[Attack]) -> str:
    """Two that end alike, such as A batteries and B batteries, become "A and B batteries"."""
    weapons = sorted({attack.weapon for attack in attacks})
    if not all(weapons) or len(weapons) > MOST_WEAPONS:
        return ""
    kind = " " + weapons[-1].rpartition(" ")[2]
    if kind.endswith("s") and all(weapon.endswith(kind) for weapon in weapons):
        return f" with {listed(weapon.removesuffix(kind) for weapon in weapons)}{kind}"
    return f" with {listed(weapons)}"


def _odds(attacks: Sequence[Attack], best: float) -> str:
    """The chance that any of them would do harm, unless it was better than `best`."""
    chances = [attack.chance for attack in attacks if attack.chance is not None]
    chance = 1 - math.prod(1 - each for each in chances)
    if len(chances) < len(attacks) or chance > best:
        return ""
    percent = str(min(99, max(1, round(100 * chance))))
    article = "an" if percent[0] == "8" or percent in ("11", "18") else "a"
    return f", {'despite' if chance > LONG_ODDS else 'on'} {article} {percent}% chance"


def _object(unit: Subject) -> str:
    return "them" if unit.text == "they" else unit.text
