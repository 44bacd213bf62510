"""Turns an attack order into shots: the twist, the weapons that bear, and the best of them within the heat limit."""

from collections.abc import Iterable, Iterator

from engine.games.battletech.model.board import distance
from engine.games.battletech.model.combat.arcs import bears, torso_arc
from engine.games.battletech.model.combat.electronics import is_stealthy, wants_pod
from engine.games.battletech.model.combat.equipment_state import chargeable
from engine.games.battletech.model.combat.gunnery import Shot, Solution, cannot_fire, must_prop
from engine.games.battletech.model.combat.loads import Magazine, is_set_to
from engine.games.battletech.model.combat.melee import swings
from engine.games.battletech.model.combat.sight import Stance, sight
from engine.games.battletech.model.combat.volley import Volley, loaded, within
from engine.games.battletech.model.designs import Gun, Rule
from engine.games.battletech.model.heat import heat_balance
from engine.games.battletech.model.mech import Mech, Twist
from engine.games.battletech.model.plan import Attack, BlowKind
from engine.games.battletech.model.tables import ARMS, Arc, Loc
from engine.games.battletech.model.view import HEAT_LIMIT, Standing, Table

WORTH_AMMO, WORTH_ONE_SHOT = 11, 8
"""A pilot with no orders spends no ammo, and no launcher's only salvo, on a worse number."""

Posture = tuple[Twist, Loc | None]
"""The twist, and the arm on which a prone 'Mech props itself."""


class FireControl:
    def __init__(self, table: Table, mech: Mech, orders: Standing | None = None) -> None:
        """`orders` give its heat limit, its settings and its charges."""
        self.table, self.mech, orders = table, mech, orders or Standing()
        self.heat_limit, self._demands = (
            orders.heat_limits.get(mech.id, HEAT_LIMIT),
            orders.turn_settings.get(mech.id, {}),
        )
        self.settings = orders.settings.get(mech.id, {}) | self._demands
        charging = orders.charging.get(mech.id)
        self.charging = [gun for gun in chargeable(mech) if gun.index in charging] if charging else []
        self.silenced = cannot_fire(table, mech)
        self._solutions: dict[str, tuple[Solution, dict[int, Shot | str]]] = {}

    def targets(self) -> Iterator[Mech]:
        """Those at which it could declare a shot."""
        for enemy in () if self.silenced else self.table.enemies(self.mech.side):
            if distance(self.mech.at, enemy.at) <= self.mech.design.reach and self._can_fire_at(enemy):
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
            if not self._may_do_better(attack, target, volley):
                break
        best = min(volleys, key=lambda volley: (len(volley.faults), -round(volley.worth, 6)))
        if attack.target and not best.shots and (reason := self.why_not(target, attack.twist)):
            best.faults.append(f"{self.mech.name} cannot fire at {self.table.mechs[target].name}: {reason}.")
        return best

    def _can_fire_at(self, enemy: Mech) -> bool:
        """Only from water can a weapon reach what is out of sight."""
        board, postures = self.table.board, self._postures(None)
        here = Stance.of(board, self.mech)
        if not (here.is_submerged or here.is_wading or sight(board, here, Stance.of(board, enemy))):
            return False
        shots = (self._posed(gun, shot, posture) for gun, shot in self._solved(enemy.id) for posture in postures)
        return any(isinstance(shot, Shot) for shot in shots)

    def _may_do_better(self, attack: Attack, target: str, volley: Volley) -> bool:
        """In another posture. No twist matters to a kick, or to weapons that all bear on one target."""
        uses_arms = attack.blow and attack.blow.kind is not BlowKind.KICK
        is_split = len({target, *attack.named.values()} - {""}) > 1
        return bool(volley.faults or uses_arms or is_split or self.mech.prone) or self._is_masked(target, volley.twist)

    def _is_masked(self, target: str, twist: Twist) -> bool:
        """Whether another twist could bring more to bear."""
        return bool(target) and any(
            isinstance(shot, Shot) and not bears(self.mech, twist, gun, self.table.mechs[target].at)
            for gun, shot in self._solved(target)
        )

    def _postures(self, twist: Twist | None) -> list[Posture]:
        if must_prop(self.mech):
            return [(Twist.NONE, arm) for arm in ARMS if self.mech.structure[arm]] or [(Twist.NONE, None)]
        if self.mech.design.quad:
            return [(Twist.NONE, None)]
        return [(each, None) for each in ([twist] if twist else Twist) if each is not Twist.FLIP or self.mech.can_flip]

    def _solved(self, target: str, guns: Iterable[Gun] = ()) -> Iterator[tuple[Gun, Shot | str]]:
        """For these guns, or else for all. Each is worked out once, when it is first wanted."""
        if target not in self._solutions:
            self._solutions[target] = Solution(self.table, self.mech, self.table.mechs[target]), {}
        solution, shots = self._solutions[target]
        for gun in guns or self.mech.design.layout.guns:
            if gun.index not in shots:
                shots[gun.index] = self.silenced or solution.shot(gun, self.settings.get(gun.index, ""))
            yield gun, shots[gun.index]

    def _posed(self, gun: Gun, shot: Shot | str, posture: Posture, secondary: int = 0) -> Shot | str:
        if isinstance(shot, str):
            return shot
        if gun.loc is posture[1]:
            return "a prone 'Mech props itself on one arm, and cannot fire from it"
        if not bears(self.mech, posture[0], gun, self.table.mechs[shot.target].at):
            return "the target is outside its firing arc"
        if secondary and is_stealthy(self.table.mechs[shot.target]):
            return "a 'Mech with stealth armor on cannot be a second target"
        if shot.number + secondary > 12:
            return f"it would need {shot.number + secondary}"
        return shot.plus("second target", secondary) if secondary else shot

    def _shots(
        self, target: str, targets: list[str], posture: Posture, guns: Iterable[Gun] = ()
    ) -> Iterator[tuple[Gun, Shot | str]]:
        in_front = [
            each for each in targets if torso_arc(self.mech, posture[0], self.table.mechs[each].at) is Arc.FRONT
        ]
        primary = max(in_front or targets, key=lambda each: is_stealthy(self.table.mechs[each]))
        secondary = 0 if target == primary else 1 if target in in_front else 2
        return ((gun, self._posed(gun, shot, posture, secondary)) for gun, shot in self._solved(target, guns))

    def _volley(self, attack: Attack, target: str, posture: Posture) -> Volley:
        mech, magazine = self.mech, Magazine(self.mech)
        volley = Volley(posture[0], charging=[gun for gun in self.charging if gun.index not in attack.named])
        targets = list(dict.fromkeys(filter(None, (target, *attack.named.values()))))
        for each in dict.fromkeys(attack.named.values()):
            guns = [gun for gun in mech.design.layout.guns if attack.named.get(gun.index) == each]
            for gun, shot in self._shots(each, targets, posture, guns):
                if isinstance(fed := self._fed(magazine, shot), Shot):
                    volley.shots.append(fed)
                else:
                    volley.faults.append(f"{mech.name} cannot fire {gun} at {self.table.mechs[each].name}: {fed}.")
        if blow := attack.blow:
            found = swings(self.table, mech, blow, posture[0], volley.fired_from)
            if isinstance(found, str):
                volley.faults.append(f"{mech.name} cannot {blow.kind} {self.table.mechs[blow.target].name}: {found}.")
            else:
                volley.swings = found
        if target:
            shots = [shot for _, shot in self._shots(target, targets, posture) if isinstance(shot, Shot)]
            volley.shots += self._rest(attack, volley, magazine, shots)
        return volley

    def _rest(self, attack: Attack, volley: Volley, magazine: Magazine, shots: list[Shot]) -> list[Shot]:
        reserved = {limb for swing in volley.swings for limb in swing.limbs}
        free = [
            fed
            for shot in shots
            if shot.gun.index not in attack.named and shot.gun.loc not in reserved and shot.gun not in volley.charging
            if (attack.target or self._is_worth_ammo(shot)) and isinstance(fed := self._fed(magazine, shot), Shot)
        ]
        if attack.alpha:
            return free
        return within(free, max(0, self.heat_limit - heat_balance(self.table, self.mech) - volley.heat))

    def _is_worth_ammo(self, shot: Shot) -> bool:
        weapon = shot.gun.weapon
        if not (weapon.shots or weapon.one_shot) or shot.salvo.needs_lock:
            return True
        if weapon.rule in (Rule.NARC, Rule.INARC) and not wants_pod(
            self.table, self.mech, self.table.mechs[shot.target]
        ):
            return False
        return shot.number <= (WORTH_ONE_SHOT if weapon.one_shot else WORTH_AMMO)

    def _fed(self, magazine: Magazine, shot: Shot | str) -> Shot | str:
        """Ammo that is named for this turn is the only kind that it may fire."""
        if isinstance(shot, str):
            return shot
        demand = self._demands.get(shot.gun.index, "")
        if not is_set_to(shot.salvo.load, demand):
            return f"it has no {demand} ammo that can hit at this range"
        return loaded(magazine, shot, demand) or "there is too little ammo"
