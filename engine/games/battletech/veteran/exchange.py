"""What an exchange of fire is expected to be worth. Averages stand in for dice, so one trial is enough."""

from engine.games.battletech.computer.firepower import Battery
from engine.games.battletech.model.board import distance
from engine.games.battletech.model.combat.arcs import firing_arc, hit_column
from engine.games.battletech.model.combat.equipment_state import blast_of
from engine.games.battletech.model.combat.gunnery import OWN_MOVEMENT, evasion, must_prop
from engine.games.battletech.model.combat.sight import Stance, footing_modifier, sight
from engine.games.battletech.model.designs import Engine
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.tables import ARM_OF, LEGS, REAR, Arc, Loc, chance
from engine.games.battletech.model.view import View

HITS_IN_36 = {Loc.HD: 1, Loc.CT: 7, Loc.LT: 5, Loc.RT: 5, Loc.LA: 5, Loc.RA: 5, Loc.LL: 4, Loc.RL: 4}
SCALE = 170
"""Makes a point of damage to a fresh heavy 'Mech worth about 1."""
HEAT_COST = 0.1


def toughness(mech: Mech, *, from_behind: bool, must_keep_guns: bool) -> float:
    """About how much damage will put it out of the fight, by its weakest places."""
    ammo = {item.loc for item in mech.design.layout.items if item.explosion and blast_of(mech, item)}
    ammo = {loc for loc in ammo if not mech.design.case_in(loc)}
    armed = {gun.loc for gun in mech.guns() if gun.weapon.heat}
    vital = (Loc.HD, Loc.CT, *LEGS, *(ARM_OF if mech.design.engine is Engine.XL else ()))
    needs = []
    for loc, hits in HITS_IN_36.items():
        is_vital = loc in vital or loc in ammo or (must_keep_guns and loc in armed)
        if is_vital and not mech.is_dead(loc):
            armor = mech.armor[REAR.get(loc, loc.value) if from_behind else loc.value]
            needs.append((armor + mech.structure[loc] * (0.5 if loc in ammo else 0.9) + 2) * 36 / hits)
    return float(sum(need**-4 for need in needs) ** -0.25)


def worth(view: View, mech: Mech, *, from_behind: bool = False) -> float:
    """Of a point of damage to it."""
    way_out, stake = view.battle.breakthrough, (mech.design.tons + 15) / 80
    counts = way_out is not None and way_out.side == mech.side and mech.is_fully_armed
    if way_out and way_out.side == mech.side:
        stake = 0.5 if counts else 0.08
    elif not mech.can_run:
        stake /= 2
    return SCALE * stake / (20 + toughness(mech, from_behind=from_behind, must_keep_guns=counts))


class Exchange:
    """It remembers each pair of poses, so the 'Mechs that it is given must live as long as it does."""

    def __init__(self, view: View) -> None:
        self.board, self._known = view.board, dict[tuple[int, int], float]()
        self._batteries = {mech.id: Battery(view, mech) for mech in view.active()}
        self._worths = {mech.id: (worth(view, mech), worth(view, mech, from_behind=True)) for mech in view.active()}

    def harm(self, mech: Mech, target: Mech) -> float:
        key = id(mech), id(target)
        if key not in self._known:
            damage = self._damage(mech, target) if mech.is_active and target.is_active else 0
            self._known[key] = damage and damage * self._worths[target.id][hit_column(target, mech.at) is Arc.REAR]
        return self._known[key]

    def dealt(self, mechs: list[Mech], targets: list[Mech]) -> float:
        """Each fires at its best target."""
        return sum(max([self.harm(mech, target) for target in targets], default=0) for mech in mechs)

    def _damage(self, mech: Mech, target: Mech) -> float:
        board, gap = self.board, distance(mech.at, target.at)
        here, there = Stance.of(board, mech), Stance.of(board, target)
        arc, damage = firing_arc(mech.at, mech.facing, target.at), 0.0
        modifier = OWN_MOVEMENT[mech.now.mode] + evasion(target.now.mode, target.now.hexes) - 4 * target.is_immobile
        modifier += there.woods + footing_modifier(target) + (-2 if gap == 1 else 1) * target.prone
        battery, heat = self._batteries[mech.id], mech.now.heat
        if battery.damage(gap, modifier, heat) and (seen := sight(board, here, there)):
            damage = battery.damage(
                gap,
                modifier + seen.woods + seen.cover + 2 * must_prop(mech),
                heat,
                self._batteries[target.id].is_stealthy,
            )
            damage *= (0.78 if seen.cover else 1) * (0.3 if arc is Arc.REAR else 1)
        if (
            gap == 1
            and arc is Arc.FRONT
            and abs(here.floor - there.floor) <= 1
            and not (mech.prone or mech.is_immobile)
        ):
            damage += (mech.design.tons / 5 / (1 + bool(here.depth)) + 3) * chance(mech.piloting - 2 + modifier)
        return damage
