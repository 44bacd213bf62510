"""Gathers all that happened to one unit, and words it."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from msgspec import Struct

from engine.core.reports.facts import Attack, Fact, Harm, Loss, Weight, Who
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


class Fight(Struct):
    """The hits on a unit and what came of them, in order. Or else the shots at it of units that hit nothing."""

    unit: Who
    steps: list[Attack | Harm] = []
    loss: Loss | None = None

    @property
    def attacks(self) -> list[Attack]:
        return [step for step in self.steps if isinstance(step, Attack)]

    @property
    def attackers(self) -> list[Who]:
        return list(self.other_killers(self.attacks)) or attackers_in(self.attacks)

    def other_killers(self, attacks: Sequence[Attack]) -> Sequence[Who]:
        """Those to whom its loss is credited, if none of them made these attacks."""
        by, keys = self.loss.by if self.loss else (), {unit.key for unit in attackers_in(attacks)}
        return by if keys.isdisjoint(unit.key for unit in by) else ()

    @property
    def is_miss(self) -> bool:
        return not (self.loss or any(attack.is_hit for attack in self.attacks))

    @property
    def is_routine(self) -> bool:
        """Whether there is no more to it than who fired and what state it is left in."""
        if self.loss.cause if self.loss else self.unit.is_place:
            return False
        return not self.attackers or not (toll_of(self.attacks) or len(self.attacks) < len(self.steps))

    @property
    def size(self) -> tuple[bool, int, int]:
        """A loss with no attacker comes last, since it may follow from another, as a passenger's does."""
        harms = sum(isinstance(step, Harm) and step.weight is Weight.MAJOR for step in self.steps)
        return bool(self.attackers), harms, sum(step.damage or 0 for step in self.steps)


def fights_in(facts: Sequence[Fact]) -> list[Fight]:
    """The largest first. Harm to a unit that is neither hit nor lost is part of no fight."""
    fights: dict[object, Fight] = {}
    scorers = {fact.by.key for fact in facts if isinstance(fact, Attack) and fact.is_hit and fact.by}
    for fact in facts:
        match fact:
            case Attack(target=unit) if fact.is_hit:
                fights.setdefault(unit.key, Fight(unit)).steps.append(fact)
            case Attack(target=unit) if not (fact.by and fact.by.key in scorers):
                fights.setdefault((unit.key, fact.damage), Fight(unit)).steps.append(fact)
            case Harm(unit=unit):
                fights.setdefault(unit.key, Fight(unit)).steps.append(fact)
            case Loss(unit=unit):
                fights.setdefault(unit.key, Fight(unit)).loss = fact
    return sorted((each for each in fights.values() if each.loss or each.attacks), key=lambda f: f.size, reverse=True)


def attackers_in(attacks: Iterable[Attack]) -> list[Who]:
    return [attack.by or UNSEEN for attack in attacks]


def toll_of(attacks: Sequence[Attack]) -> str:
    """ " for 9", " for 2 dead and 3 shock", or nothing if the game tells a state in place of a number."""
    words = dict.fromkeys(word for attack in attacks for word in attack.toll)
    toll = +Counter({word: sum(attack.toll.get(word, 0) for attack in attacks) for word in words})
    damage = sum(attack.damage or 0 for attack in attacks if not attack.result)
    return f" for {listed(f'{count} {word}' for word, count in toll.items()) or damage}" if toll or damage else ""


def result_of(attacks: Sequence[Attack]) -> str:
    return next((attack.result for attack in reversed(attacks) if attack.result), "")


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
