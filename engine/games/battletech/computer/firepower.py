"""Quick estimates of the damage that one 'Mech can do to another."""

from functools import lru_cache

from engine.games.battletech.model.combat.fire_control import LONGEST_RANGE
from engine.games.battletech.model.combat.gunnery import range_terms, total
from engine.games.battletech.model.designs import Weapon
from engine.games.battletech.model.heat import AIM_HEAT, heat_balance
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.tables import chance, steps_reached
from engine.games.battletech.model.view import Table

WORKING_HEAT = 5


class Battery:
    """A 'Mech's forward weapons, with the heat that it can spare for them."""

    def __init__(self, table: Table, mech: Mech) -> None:
        guns = (gun.weapon for gun in mech.guns() if not gun.rear)
        weapons = tuple(weapon for weapon in guns if not weapon.shots or mech.shots_left(weapon))
        spare = max(0, WORKING_HEAT - heat_balance(table, mech) + mech.now.heat)
        self._weapons, self._spare = () if mech.is_immobile else weapons, spare
        self.skill = mech.gunnery + steps_reached(mech.heat, AIM_HEAT)

    def damage(self, gap: int, modifier: int, heat: int = 0) -> float:
        if gap > LONGEST_RANGE:
            return 0
        return _damage(self._weapons, max(0, self._spare - heat) // 2 * 2, gap)[max(0, min(13, self.skill + modifier))]


@lru_cache(maxsize=1024)
def _damage(weapons: tuple[Weapon, ...], spare: int, gap: int) -> tuple[float, ...]:
    ranged = [(weapon, total(terms)) for weapon in weapons if (terms := range_terms(weapon, gap))]
    chosen = []
    for weapon, penalty in sorted(ranged, key=lambda each: -chance(6 + each[1]) * each[0].average / (each[0].heat + 2)):
        if weapon.heat <= spare + 1:
            chosen.append((weapon.average, penalty))
            spare -= weapon.heat
    return tuple(sum(damage * chance(number + penalty) for damage, penalty in chosen) for number in range(14))
