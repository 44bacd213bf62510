"""Quick estimates of the damage that one 'Mech can do to another."""

from array import array
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from engine.games.battletech.computer.heat import HOTTEST, cost_of, heat_costs
from engine.games.battletech.model.board import ahead, distance
from engine.games.battletech.model.combat.arcs import bears
from engine.games.battletech.model.combat.electronics import is_stealthy, linked_to, running
from engine.games.battletech.model.combat.loads import loads_of
from engine.games.battletech.model.combat.melee import HAND_WEAPONS
from engine.games.battletech.model.combat.salvo import Conditions, Load, Salvo
from engine.games.battletech.model.combat.sight import Stance
from engine.games.battletech.model.combat.terms import total
from engine.games.battletech.model.combat.weapon_rules import salvo_of
from engine.games.battletech.model.designs import Part
from engine.games.battletech.model.heat import AIM_HEAT, heat_balance
from engine.games.battletech.model.mech import Mech, Twist
from engine.games.battletech.model.tables import chance, steps_reached
from engine.games.battletech.model.view import Table
from engine.geometry.hexes import Hex

USUAL_NUMBER = 6
"""Before range. Guns and their loads are ranked at this."""
HOPELESS = 15
_CHANCES = {number: chance(number) for number in range(-9, 40)}
_ARCS = ((0, Twist.NONE), (2, Twist.RIGHT), (3, Twist.RIGHT), (3, Twist.LEFT), (4, Twist.LEFT))
"""Round the 'Mech: a direction that stands for each arc, and the twist that serves it."""
ARC_AT = [0 if angle <= 60 or angle >= 300 else steps_reached(angle, (0, 121, 181, 240)) for angle in range(360)]


class _Guns(Struct, frozen=True, cache_hash=True):
    loads: tuple[tuple[tuple[Load, ...], float], ...]
    """Each with the chance that it goes off."""
    costs: tuple[float, ...]


class Battery:
    """A 'Mech's weapons. Its figures are for the guns that are worth their heat, less what that heat costs."""

    def __init__(self, table: Table, mech: Mech) -> None:
        self.table, self.mech, self.costs = table, mech, heat_costs(table, mech)
        self.balance, self.is_stealthy = heat_balance(table, mech) - mech.now.heat, is_stealthy(mech)
        self.skill = mech.gunnery + steps_reached(mech.heat, AIM_HEAT) + 2 * mech.hits(Part.SENSORS)
        self.reach = 0 if mech.is_immobile or mech.hits(Part.SENSORS) >= 2 else mech.design.reach
        self.blow, self.spotters = blow_of(mech), [friend.at for friend in linked_to(table, mech)]
        enemies = (each for each in table.enemies(mech.side) if not is_stealthy(each))
        self.jammers = [(each.at, suite.radius) for each in enemies for suite in running(each, Part.ECM)]
        self._guns: dict[int, _Guns] = {}
        self._known: dict[tuple[int, ...], Sequence[float]] = {}

    def damage(
        self,
        gap: int,
        modifier: int,
        heat: int = 0,
        stealth: bool = False,
        arc: int = 0,
        link: tuple[int, bool] = (0, False),
    ) -> float:
        """`heat` is its move's and `stealth` the target's. `arc` is from `ARC_AT`, and `link` from `self.link`."""
        if gap > self.reach or (number := self.skill + modifier) >= HOPELESS:
            return 0
        if (by_number := self._known.get(key := (gap, heat, stealth, arc, *link))) is None:
            conditions = Conditions(gap, link[0], stealth, ecm=link[1] or self.is_stealthy)
            by_number = self._known[key] = _damage(self._bearing(arc), (self.balance + heat) // 2 * 2, conditions)
        return by_number[max(0, number)]

    def link(self, place: Hex, target: Hex) -> tuple[int, bool]:
        """For a shot from this place: the range from its nearest C3 spotter, and whether ECM jams it."""
        if not (self.spotters or self.jammers):
            return 0, False
        is_cut = self.is_jammed_at(place)
        gaps = (distance(spotter, target) for spotter in self.spotters if not is_cut)
        return min(gaps, default=0), is_cut or self.is_jammed_at(target)

    def is_jammed_at(self, place: Hex) -> bool:
        return any(distance(place, at) <= radius for at, radius in self.jammers)

    def _bearing(self, arc: int) -> _Guns:
        if arc not in self._guns:
            table, mech, (turn, twist) = self.table, self.mech, _ARCS[arc]
            twist = Twist.NONE if mech.design.quad else Twist.FLIP if turn == 3 and mech.can_flip else twist
            guns = [gun for gun in mech.guns() if bears(mech, twist, gun, ahead(mech.at, mech.facing + turn))]
            is_awash = table.battle.specials.leg_weapon_die and Stance.of(table.board, mech).depth
            loads = ((loads_of(mech, gun), 0.5 if is_awash and gun.loc in mech.design.legs else 1) for gun in guns)
            self._guns[arc] = _Guns(
                tuple((each, odds) for each, odds in loads if not isinstance(each, str)), self.costs
            )
        return self._guns[arc]


def blow_of(mech: Mech) -> int:
    """The damage of a kick, or of what it would strike in place of one."""
    can_kick = len(mech.working(Part.HIP)) == len(mech.design.legs)
    armed = (weapon.tons_a_point for weapon in HAND_WEAPONS.values() if mech.working(weapon.part))
    tons_a_point = min([5 if can_kick else 10, *armed])
    return 0 if mech.is_immobile else mech.design.tons // tons_a_point * (1 + mech.is_tsm_active)


@lru_cache(maxsize=4096)
def _damage(guns: _Guns, balance: int, conditions: Conditions) -> Sequence[float]:
    ranked, by_number, costs = _ranked(guns, conditions), array("f"), guns.costs
    for number in range(HOPELESS):
        heat, cost, value = balance, cost_of(costs, balance), 0.0
        for worth, penalty, added in ranked:
            hotter = heat + added
            dearer = costs[0 if hotter < 0 else min(HOTTEST, hotter)]
            if (gain := worth * _CHANCES[number + penalty] + cost - dearer) > 0:
                heat, cost, value = hotter, dearer, value + gain
        by_number.append(value)
    return by_number


@lru_cache(maxsize=1024)
def _ranked(guns: _Guns, conditions: Conditions) -> list[tuple[float, int, int]]:
    """The damage, the modifier to hit and the heat of each gun in range, with the most for its heat first."""
    options = (([salvo for load in loads if (salvo := salvo_of(load, conditions))], odds) for loads, odds in guns.loads)
    best = [(max(salvos, key=_usual_worth), odds) for salvos, odds in options if salvos]
    best.sort(key=lambda each: -_usual_worth(each[0]) / (each[0].heat + 1))
    return [(salvo.worth * odds, total(salvo.aim), round(salvo.heat * odds)) for salvo, odds in best]


def _usual_worth(salvo: Salvo) -> float:
    return chance(USUAL_NUMBER + total(salvo.aim)) * salvo.worth
