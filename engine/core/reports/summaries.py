"""Words several fights at once, for when there is no room to tell each."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from engine.core.reports.fights import Fight, result_of, toll_of
from engine.core.reports.naming import EVERY, Reader
from engine.core.reports.narration import KILLS, missing
from engine.core.reports.prose import listed, sentence

MOST_NAMES = 3
MOST_TARGETS = 6
MOST_SENTENCES = 4
Item = TypeVar("Item")


def split(items: Iterable[Item], key: Callable[[Item], Hashable]) -> list[list[Item]]:
    """Those with the same key together, in the order of their first."""
    parts: dict[Hashable, list[Item]] = {}
    for item in items:
        parts.setdefault(key(item), []).append(item)
    return list(parts.values())


def tally(fights: Sequence[Fight], reader: Reader, *, by_id: bool = False) -> str:
    """Only who on one side was lost or hit. The reader's own losses are all named."""
    units = [replace(each.unit, name=each.unit.id or each.unit.name) if by_id else each.unit for each in fights]
    side = units[0].side
    if fights[0].loss:
        return f"💥 {reader.loses(side)} {reader.named(units, EVERY if side == reader.side else MOST_TARGETS).text}."
    return f"{reader.mark(side)} {sentence(reader.owned(units, MOST_TARGETS).does('is hit'))}."


def summary(fights: Sequence[Fight], reader: Reader, *, by_attacker: bool) -> str:
    """The losses, the hits or the misses on one side. Unless `by_attacker`, all the attackers share a sentence."""

    def key(fight: Fight) -> Hashable:
        by = fight.attackers and (not by_attacker or reader.named(fight.attackers, MOST_NAMES).text)
        # Units that are left in a state are told apart from those that take points of damage.
        in_state = not fight.loss and bool(result_of(fight.attacks))
        return by or None, fight.loss and fight.loss.fate, fight.is_miss and fight.attacks[0].damage is None, in_state

    if by_attacker and len(split(fights, key)) > MOST_SENTENCES:
        return summary(fights, reader, by_attacker=False)
    first = fights[0]
    mark, word = ("💥", _losses) if first.loss else (reader.mark(first.unit.side), _hits)
    mark, word = ("▫️", _misses) if first.is_miss else (mark, word)
    return " ".join([mark, *(sentence(f"{word(part, reader)}.") for part in split(fights, key))])


def _losses(fights: list[Fight], reader: Reader) -> str:
    units, fate = [each.unit for each in fights], fights[0].loss.fate if fights[0].loss else ""
    lost = reader.owned(units, EVERY if units[0].side == reader.side else MOST_TARGETS)
    if not (attackers := [unit for each in fights for unit in each.attackers]):
        return lost.does(f"is {fate}")
    by = reader.named(attackers, MOST_NAMES)
    if fate not in KILLS:
        return f"{lost.does(f'is {fate}')} by {by.text}"
    return f"{by.does(KILLS[fate].replace(' {}', ''))} {lost.text}"


def _hits(fights: list[Fight], reader: Reader) -> str:
    by = reader.attackers([unit for each in fights for unit in each.attackers], MOST_NAMES)
    attacks = [attack for each in fights for attack in each.attacks]
    if all(result_of(each.attacks) for each in fights):
        states = (
            f"{reader.owned([each.unit for each in part], MOST_TARGETS).text} {result_of(part[0].attacks)}"
            for part in split(fights, lambda each: result_of(each.attacks))
        )
        return f"{by.does('leaves')} {listed(states)}"
    verb = attacks[0].verb if len({attack.verb for attack in attacks}) == 1 else "hits"
    if len(fights) > MOST_TARGETS or (len(fights) > 1 and any(attack.toll for attack in attacks)):
        toll, targets = toll_of(attacks), reader.owned([each.unit for each in fights], MOST_TARGETS)
        return f"{by.does(verb)} {targets.text}{toll and f'{toll} in all'}"
    first, *rest = fights
    others = (each.unit.name + toll_of(each.attacks) for each in rest)
    return f"{by.does(verb)} {listed([reader.owned([first.unit]).text + toll_of(first.attacks), *others])}"


def _misses(fights: list[Fight], reader: Reader) -> str:
    by = reader.attackers([unit for each in fights for unit in each.attackers], MOST_NAMES)
    return by.does(missing(fights[0].attacks, reader.owned([each.unit for each in fights], MOST_NAMES).text))
