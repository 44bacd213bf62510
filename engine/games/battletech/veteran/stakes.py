"""What a hit on a 'Mech is worth: how much nearer it brings each loss that matters to the result."""

from math import exp

from engine.games.battletech.computer.aims import still_counts
from engine.games.battletech.model.battle_value import battle_value
from engine.games.battletech.model.combat.equipment_state import blast_of
from engine.games.battletech.model.designs import LEG_ACTUATORS, Item, Part
from engine.games.battletech.model.designs.construction import ENGINE_SLOTS
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.tables import ARM_OF, CT, HD, INWARD, REAR, WAYS, Arc, HitTable, Loc, hit_locations
from engine.games.battletech.model.view import View

BV_A_TON, FIGHTING = 20, 2
"""The second weighs what a 'Mech can yet do, against what it scores."""
DOWNED = 0.35
"""The share of its strength that is left to a 'Mech that is down for long."""
AMBUSHER, SPENT = 4.0, 0.25
"""In a breakthrough, where a 'Mech that still counts is 1."""
HORIZON = 4
"""With fewer turns than this to come, only a kill is worth much."""
USUAL_HIT, A_POINT, GUNS, PILOT_HIT = 5, 0.003, 0.5, 0.05
"""The last three are shares of the 'Mech: for any point of damage, for all its guns, and for a wound."""
THREATENED, CRITICALS = 0.6, 0.55
"""The share of a loss that is counted before it happens, and the critical hits of one check."""
WEAR = {HD: 9, CT: 21, Loc.LT: 15, Loc.RT: 15, Loc.LA: 15, Loc.RA: 15, Loc.LL: 14, Loc.RL: 14}
"""The damage that each location may expect in the rest of a battle."""
PARTS = {Part.GYRO: 0.35, Part.SENSORS: 0.15, Part.HIP: 0.2, **dict.fromkeys(LEG_ACTUATORS, 0.08)}


class Stakes:
    def __init__(self, view: View, mech: Mech) -> None:
        battle, self.mech, self._counts = view.battle, mech, still_counts(view, mech)
        horizon = 1 if battle.breakthrough else min(1, (battle.turn_limit - view.turn) / HORIZON)
        self._wear, self._maiming = max(0.4, horizon), max(0.7 if battle.values else 0.15, horizon)
        if battle.breakthrough:
            self.whole = 1.0 if self._counts else SPENT if mech.side == battle.breakthrough.side else AMBUSHER
        else:
            points = battle.values.get(mech.id, BV_A_TON * mech.design.tons)
            self.whole = points + FIGHTING * horizon * battle_value(mech) * (DOWNED if _is_downed(mech) else 1)
        punch = {gun.index: gun.weapon.bv * mech.is_loaded(gun) for gun in mech.guns()}
        self._guns = {index: GUNS * value / (sum(punch.values()) or 1) for index, value in punch.items()}
        self._losses = {loc: self._loss(loc) for loc in Loc}
        self._criticals = {loc: self._critical(loc) for loc in Loc}
        self._known: dict[tuple[Arc, bool, HitTable, int], float] = {}

    def worth(self, side: Arc, cover: bool = False, table: HitTable = HitTable.NORMAL, size: int = USUAL_HIT) -> float:
        """Of a point of damage that strikes from this side, in hits of this size."""
        if (key := (side, cover, table, size)) not in self._known:
            design, is_rear = self.mech.design, side is Arc.REAR
            row = hit_locations(table, side, quad=design.quad)
            hits = {loc: self._hit(loc, size, is_rear) for loc in set(row) if not (cover and loc in design.legs)}
            ways = WAYS if table is HitTable.NORMAL else (1,) * 6
            lucky = self._criticals[row[0]] if table is HitTable.NORMAL else 0
            value = sum(count * hits.get(loc, 0) for count, loc in zip(ways, row, strict=True)) + lucky
            self._known[key] = self.whole * value / sum(ways) / size
        return self._known[key]

    def _hit(self, loc: Loc, damage: int, is_rear: bool) -> float:
        mech, is_back = self.mech, is_rear and loc in REAR
        armor, structure = mech.armor[REAR[loc] if is_back else loc.value], mech.structure[loc]
        stopped = min(armor, damage)
        taken = min(structure, damage - stopped)
        value = self._peril(loc, armor - stopped, structure - taken) - self._peril(loc, armor, structure)
        value += A_POINT * (stopped + taken) + self._criticals[loc] * bool(taken) + PILOT_HIT * (loc is HD)
        left = damage - stopped - taken
        return min(1, value + (self._hit(INWARD[loc], left, is_rear) if left and loc in INWARD else 0))

    def _peril(self, loc: Loc, armor: int, structure: int) -> float:
        """The share of the 'Mech that is as good as lost, with this much left here."""
        wear, loss = WEAR[loc] * self._wear, self._losses[loc]
        return self._criticals[loc] * exp(-armor / wear) + (
            THREATENED * loss * exp(-(armor + structure) / wear) if structure else loss
        )

    def _loss(self, loc: Loc) -> float:
        mech, engine = self.mech, ENGINE_SLOTS[self.mech.design.engine][1] * (loc in ARM_OF)
        if loc in (HD, CT) or (engine and engine + mech.hits(Part.ENGINE) >= 3):
            return 1
        items = mech.design.layout.items
        guns = sum(self._part(items[index]) for index in self._guns if items[index].loc in (loc, ARM_OF.get(loc)))
        frame = 0.5 / (1 + mech.legs_lost + mech.design.quad) if loc in mech.design.legs else 0.1 * (loc in ARM_OF)
        return min(1, guns + self._maiming * (frame + 0.15 * engine))

    def _critical(self, loc: Loc) -> float:
        mech = self.mech
        slots = enumerate(mech.design.layout.slots)
        costs = [self._struck(item) for slot, (where, item) in slots if where is loc and slot not in mech.struck]
        return CRITICALS * sum(costs) / len(costs) if costs and mech.structure[loc] else 0

    def _struck(self, item: Item) -> float:
        mech = self.mech
        if item.explosion and (blast := blast_of(mech, item)):
            is_held = mech.design.case_in(item.loc) or blast < mech.structure[item.loc] + mech.structure[CT]
            return max(2 * PILOT_HIT, self._losses[item.loc]) if is_held else 1
        if item.part is Part.COCKPIT or (item.part is Part.ENGINE and mech.hits(Part.ENGINE) >= 2):
            return 1
        return self._part(item)

    def _part(self, item: Item) -> float:
        if item.index in self._guns:
            return 1 if self._counts and item.name != "Machine Gun" else self._maiming * self._guns[item.index]
        return self._maiming * (0.25 if item.part is Part.ENGINE else PARTS.get(item.part, 0.02))


def _is_downed(mech: Mech) -> bool:
    return bool(mech.legs_lost > mech.design.quad or mech.gyro_damage >= 2 or mech.knocked_out)
