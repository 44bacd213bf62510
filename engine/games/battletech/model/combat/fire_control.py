"""Turns an attack order into shots: the twist, the weapons that bear, and the best of them within the heat limit."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from engine.games.battletech.model.board import distance
from engine.games.battletech.model.combat.arcs import bears, torso_arc
from engine.games.battletech.model.combat.gunnery import Shot, Solution, cannot_fire
from engine.games.battletech.model.combat.melee import Swing, swings
from engine.games.battletech.model.designs import Gun
from engine.games.battletech.model.heat import heat_balance
from engine.games.battletech.model.mech import Mech, Twist
from engine.games.battletech.model.plan import Attack
from engine.games.battletech.model.tables import ARMS, Arc, Loc
from engine.games.battletech.model.view import HEAT_LIMIT, Standing, Table

LONGEST_RANGE = 24
WORTH_AMMO = 11
"""A pilot with no orders spends no ammo on a worse number."""

Posture = tuple[Twist, Loc | None]
"""The twist, and the arm on which a prone 'Mech props itself."""


class Volley(Struct):
    twist: Twist = Twist.NONE
    shots: list[Shot] = []
    swings: list[Swing] = []
    """Those that were ordered."""
    faults: list[str] = []
    """What was ordered and cannot be done."""

    @property
    def heat(self) -> int:
        return sum(shot.gun.weapon.heat for shot in self.shots)

    @property
    def expected(self) -> float:
        return sum(shot.expected for shot in self.shots) + sum(swing.expected for swing in self.swings)

    @property
    def fired_from(self) -> tuple[Loc, ...]:
        return tuple(shot.gun.loc for shot in self.shots)


def volley_of(table: Table, mech: Mech, attack: Attack, orders: Standing) -> Volley:
    """With no target ordered, the pilot takes the side's preferred one, or else the one it can hurt most."""
    control = FireControl(table, mech, orders.heat_limits.get(mech.id, HEAT_LIMIT))
    if mech.id in orders.club_hunts:
        return Volley()
    if attack.target or attack.named or attack.hold:
        return control.best(attack, attack.target)
    options = {target.id: control.best(attack, target.id) for target in control.targets()}
    if (preferred := options.get(orders.targets.get(mech.id, ""))) and preferred.shots:
        return preferred
    return max(options.values(), key=lambda volley: volley.expected) if options else control.best(attack, "")


class FireControl:
    def __init__(self, table: Table, mech: Mech, heat_limit: int = HEAT_LIMIT) -> None:
        self.table, self.mech, self.heat_limit = table, mech, heat_limit
        self.silenced = cannot_fire(table, mech)
        self._solutions: dict[str, list[tuple[Gun, Shot | str]]] = {}

    def targets(self) -> Iterator[Mech]:
        """Those at which it could declare a shot."""
        for enemy in () if self.silenced else self.table.enemies(self.mech.side):
            if distance(self.mech.at, enemy.at) <= LONGEST_RANGE and not self.why_not(enemy.id, None):
                yield enemy

    def why_not(self, target: str, twist: Twist | None) -> str:
        reasons = []
        for posture in self._postures(twist):
            for gun, shot in self._solved(target):
                if not isinstance(reason := self._posed(gun, shot, posture), str):
                    return ""
                reasons.append(
                    (isinstance(shot, Shot), gun.index not in self.mech.out, gun.weapon.ranges[-1], reason, gun)
                )
        if self.silenced or not reasons:
            return self.silenced or "it has no weapons"
        *_, reason, gun = max(reasons, key=lambda each: each[:3])
        return f"for {gun}, {reason}" if "it" in reason.split() else reason

    def best(self, attack: Attack, target: str) -> Volley:
        volleys = []
        for posture in self._postures(attack.twist):
            volleys.append(volley := self._volley(attack, target, posture))
            if not (attack.named or attack.blow or self.mech.prone or self._is_masked(target, volley.twist)):
                break
        best = min(volleys, key=lambda volley: (len(volley.faults), -round(volley.expected, 6)))
        if attack.target and not best.shots and (reason := self.why_not(target, attack.twist)):
            best.faults.append(f"{self.mech.name} cannot fire at {self.table.mechs[target].name}: {reason}.")
        return best

    def _is_masked(self, target: str, twist: Twist) -> bool:
        """Whether another twist could bring more to bear."""
        return bool(target) and any(
            isinstance(shot, Shot) and not bears(self.mech, twist, gun, self.table.mechs[target].at)
            for gun, shot in self._solved(target)
        )

    def _postures(self, twist: Twist | None) -> list[Posture]:
        if self.mech.prone:
            return [(Twist.NONE, arm) for arm in ARMS]
        return [(each, None) for each in ([twist] if twist else Twist) if each is not Twist.FLIP or self.mech.can_flip]

    def _solved(self, target: str) -> list[tuple[Gun, Shot | str]]:
        if target not in self._solutions:
            solution = Solution(self.table, self.mech, self.table.mechs[target])
            self._solutions[target] = [
                (gun, self.silenced or solution.shot(gun)) for gun in self.mech.design.layout.guns
            ]
        return self._solutions[target]

    def _posed(self, gun: Gun, shot: Shot | str, posture: Posture, secondary: int = 0) -> Shot | str:
        if isinstance(shot, str):
            return shot
        if gun.loc is posture[1]:
            return "a prone 'Mech props itself on one arm, and cannot fire from it"
        if not bears(self.mech, posture[0], gun, self.table.mechs[shot.target].at):
            return "the target is outside its firing arc"
        if shot.number + secondary > 12:
            return f"it would need {shot.number + secondary}"
        return shot.plus("second target", secondary) if secondary else shot

    def _shots(self, target: str, targets: list[str], posture: Posture) -> Iterator[tuple[Gun, Shot | str]]:
        in_front = [
            each for each in targets if torso_arc(self.mech, posture[0], self.table.mechs[each].at) is Arc.FRONT
        ]
        secondary = 0 if target == (in_front or targets)[0] else 1 if target in in_front else 2
        return ((gun, self._posed(gun, shot, posture, secondary)) for gun, shot in self._solved(target))

    def _volley(self, attack: Attack, target: str, posture: Posture) -> Volley:
        mech, volley = self.mech, Volley(posture[0])
        targets = list(dict.fromkeys(filter(None, (target, *attack.named.values()))))
        for each in dict.fromkeys(attack.named.values()):
            for gun, shot in self._shots(each, targets, posture):
                if attack.named.get(gun.index) != each:
                    continue
                if isinstance(shot, Shot) and self._loaded([*volley.shots, shot])[-1:] == [shot]:
                    volley.shots.append(shot)
                else:
                    reason = shot if isinstance(shot, str) else "there is too little ammo"
                    volley.faults.append(f"{mech.name} cannot fire {gun} at {self.table.mechs[each].name}: {reason}.")
        if blow := attack.blow:
            found = swings(self.table, mech, blow, posture[0], volley.fired_from)
            if isinstance(found, str):
                volley.faults.append(f"{mech.name} cannot {blow.kind} {self.table.mechs[blow.target].name}: {found}.")
            else:
                volley.swings = found
        if target:
            volley.shots += self._rest(attack, volley, [shot for _, shot in self._shots(target, targets, posture)])
        return volley

    def _rest(self, attack: Attack, volley: Volley, shots: list[Shot | str]) -> list[Shot]:
        reserved = {limb for swing in volley.swings for limb in swing.limbs}
        free = [
            shot
            for shot in shots
            if isinstance(shot, Shot) and shot.gun.index not in attack.named and shot.gun.loc not in reserved
            if attack.target or shot.number <= WORTH_AMMO or not shot.gun.weapon.shots
        ]
        free = self._loaded([*volley.shots, *free])[len(volley.shots) :]
        if attack.alpha:
            return free
        return _within(free, max(0, self.heat_limit - heat_balance(self.table, self.mech) - volley.heat))

    def _loaded(self, shots: list[Shot]) -> list[Shot]:
        """Without those for which the ammo would have run out."""
        spent: Counter[str] = Counter()
        kept = []
        for shot in shots:
            weapon = shot.gun.weapon
            spent[weapon.name] += 1
            if spent[weapon.name] == 1 or not weapon.shots or spent[weapon.name] <= self.mech.shots_left(weapon):
                kept.append(shot)
        return kept


def _within(shots: list[Shot], room: int) -> list[Shot]:
    """The set that does most damage for this much heat."""
    if sum(shot.gun.weapon.heat for shot in shots) <= room:
        return shots
    best: dict[int, tuple[float, list[Shot]]] = {0: (0, [])}
    for shot in shots:
        cost, gain = shot.gun.weapon.heat, shot.expected
        for heat, (value, chosen) in list(best.items()):
            if heat + cost <= room and value + gain > best.get(heat + cost, (-1,))[0]:
                best[heat + cost] = value + gain, [*chosen, shot]
    return max(best.values(), key=lambda each: each[0])[1]
