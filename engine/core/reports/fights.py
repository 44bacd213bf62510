"""Gathers all that happened to one unit."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct

from engine.core.reports.facts import Attack, Fact, Harm, Loss, Weight, Who
from engine.core.reports.naming import UNSEEN
from engine.core.reports.prose import listed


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
