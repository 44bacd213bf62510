"""Quick estimates of the damage that one 'Mech can do to another."""

from functools import lru_cache

from msgspec import Struct

from engine.games.battletech.model.combat.electronics import is_stealthy
from engine.games.battletech.model.combat.loads import loads_of
from engine.games.battletech.model.combat.salvo import Conditions, Load, Salvo
from engine.games.battletech.model.combat.terms import total
from engine.games.battletech.model.combat.weapon_rules import salvo_of
from engine.games.battletech.model.heat import AIM_HEAT, heat_balance
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.tables import chance, steps_reached
from engine.games.battletech.model.view import Table

WORKING_HEAT = 5
USUAL_NUMBER = 6
"""Before range. Guns and their loads are ranked at this."""


class _Guns(Struct, frozen=True, cache_hash=True):
    loads: tuple[tuple[Load, ...], ...]


class Battery:
    """A 'Mech's forward weapons, with the heat that it can spare for them."""

    def __init__(self, table: Table, mech: Mech) -> None:
        loads = (loads_of(mech, gun) for gun in mech.guns() if not gun.rear and not mech.is_immobile)
        self._guns, self._reach = _Guns(tuple(each for each in loads if not isinstance(each, str))), mech.design.reach
        self._spare = max(0, WORKING_HEAT - heat_balance(table, mech) + mech.now.heat)
        self.is_stealthy = is_stealthy(mech)
        self.skill = mech.gunnery + steps_reached(mech.heat, AIM_HEAT)

    def damage(self, gap: int, modifier: int, heat: int = 0, stealth: bool = False) -> float:
        """`stealth` is the target's."""
        if gap > self._reach:
            return 0
        by_number = _damage(self._guns, max(0, self._spare - heat) // 2 * 2, gap, stealth)
        return by_number[max(0, min(len(by_number) - 1, self.skill + modifier))]


@lru_cache(maxsize=1024)
def _damage(guns: _Guns, spare: int, gap: int, stealth: bool) -> tuple[float, ...]:
    conditions, chosen = Conditions(gap, stealth=stealth), []
    options = ([salvo for load in loads if (salvo := salvo_of(load, conditions))] for loads in guns.loads)
    ranged = [max(salvos, key=_usual_worth) for salvos in options if salvos]
    for salvo in sorted(ranged, key=lambda each: -_usual_worth(each) / (each.heat + 2)):
        if salvo.heat <= spare + 1:
            chosen.append((salvo.worth, total(salvo.aim)))
            spare -= salvo.heat
    return tuple(sum(worth * chance(number + penalty) for worth, penalty in chosen) for number in range(18))


def _usual_worth(salvo: Salvo) -> float:
    return chance(USUAL_NUMBER + total(salvo.aim)) * salvo.worth
