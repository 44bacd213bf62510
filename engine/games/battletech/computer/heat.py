"""What it costs a 'Mech to end a turn hot, as so much damage."""

from functools import lru_cache

from engine.games.battletech.model.heat import AIM_HEAT, ammo_number, cooling, shutdown_number
from engine.games.battletech.model.mech import SLOWING_HEAT, TSM_HEAT, Mech
from engine.games.battletech.model.tables import chance, steps_reached
from engine.games.battletech.model.view import Table

HOTTEST = 30
CARRIED, LOST_MP, SHUTDOWN, EXPLOSION, STRONG_MYOMER = 0.3, 1.5, 70, 150, 7
"""The first is for each point, which is that much less fire next turn."""
WILD_AIM = 0.08
"""The share of its guns' damage that +1 to hit costs."""


def heat_costs(table: Table, mech: Mech) -> tuple[float, ...]:
    """By its heat at the end of the turn. After the last, only an explosion matters."""
    weapons = [gun.weapon for gun in mech.guns() if not gun.rear]
    runs_hot = sum(weapon.heat for weapon in weapons) > cooling(table, mech)
    damage = sum(weapon.damage * (0.6 * weapon.rack or 1) for weapon in weapons)
    has_ammo, is_last = any(item.explosion for item in mech.bins()), table.turn == table.battle.turn_limit
    return _costs(min(4, round(WILD_AIM * damage)), runs_hot, has_ammo, mech.design.tsm, is_last)


def cost_of(costs: tuple[float, ...], heat: int) -> float:
    return costs[max(0, min(HOTTEST, heat))]


@lru_cache
def _costs(wild_aim: int, runs_hot: bool, has_ammo: bool, tsm: bool, is_last: bool) -> tuple[float, ...]:
    def cost(heat: int) -> float:
        later = CARRIED * heat * runs_hot + LOST_MP * steps_reached(heat, SLOWING_HEAT)
        later += wild_aim * steps_reached(heat, AIM_HEAT) + SHUTDOWN * (1 - chance(shutdown_number(heat)))
        later -= STRONG_MYOMER * (tsm and heat >= TSM_HEAT)
        return EXPLOSION * has_ammo * (1 - chance(ammo_number(heat))) + later * (not is_last)

    return tuple(map(cost, range(HOTTEST + 1)))
