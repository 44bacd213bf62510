"""Armour, hull damage and threshold checks. All the harm of one round of attacks lands together, after it."""

from collections import Counter

from msgspec import Struct, field

from engine.core.reports.facts import Harm, Loss, Weight
from engine.core.reports.prose import listed
from engine.core.umpire import Umpire
from engine.games.full_thrust.model.designs import Kind
from engine.games.full_thrust.model.fittings import CORE
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.systems import systems_text, threshold
from engine.games.full_thrust.model.units import Fate, Ship
from engine.games.full_thrust.rules.fleet_book.core_systems import check_core, core_trouble
from engine.games.full_thrust.rules.fleet_book.hangars import lose_hangared_groups
from engine.games.full_thrust.rules.report import who


class Blows(Struct):
    damage: Counter[str] = field(default_factory=Counter)
    piercing: Counter[str] = field(default_factory=Counter)
    """The part of the damage that armour cannot take."""
    by_side: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By the ship and the side that hit it."""
    pulses: list[tuple[str, int]] = []
    """EMP hits: the ship, and the face that knocks a system out."""
    needles: list[tuple[str, str]] = []
    """Needle hits: the ship and the system."""

    def hit(self, side: str, target: Ship, plain: int, piercing: int = 0) -> int:
        """Returns the whole damage."""
        self.damage[target.id] += plain + piercing
        self.piercing[target.id] += piercing
        self.by_side[target.id, side] += plain + piercing
        return plain + piercing

    def blast(self, side: str, target: Ship, damage: int) -> int:
        """Of a torpedo or a salvo, armour may take half, rounded up."""
        return self.hit(side, target, damage - damage // 2, damage // 2)


def apply_harm(state: State, harm: Blows, umpire: Umpire) -> None:
    struck = state.afloat()
    before = {ship.id: (ship.damage, ship.armour, len(ship.lost)) for ship in struck}
    for (unit, side), damage in harm.by_side.items() if len(state.battle.fleets) > 2 else ():
        state.ships[unit].harmed_by[side] = state.ships[unit].harmed_by.get(side, 0) + damage
    for ship in struck:
        absorbed = min(ship.armour, harm.damage[ship.id] - harm.piercing[ship.id])
        ship.armour_lost += absorbed
        ship.damage += min(harm.damage[ship.id] - absorbed, ship.hull)
        if ship.hull == 0:
            ship.fate, ship.fate_turn = Fate.DESTROYED, state.turn
    for ship_id, label in harm.needles:
        _ruin(state.ships[ship_id], label)
    for ship_id, needs in harm.pulses:
        check_systems(state.ships[ship_id], "EMP", needs, umpire)
    for ship in state.afloat():
        _threshold_check(state, ship, before[ship.id][0], umpire)
    for ship in struck:
        _report(ship, *before[ship.id], umpire)
    lose_hangared_groups(state, umpire)


def check_systems(ship: Ship, cause: str, needs: int, umpire: Umpire) -> None:
    if ship.fate:
        return
    working = [each for each in ship.design.all_systems if each.kind not in CORE and ship.has(each)]
    faces = umpire.roll(cause, ship.id, len(working), needs=f"{needs}+", hurts=ship.side)
    lost = [system.label for system, face in zip(working, faces, strict=True) if face >= needs]
    ship.lost += lost
    ship.ruined += [each.label for each in working if each.kind in (Kind.MAGAZINE, Kind.RACK) and each.label in lost]
    rolled = " ".join(system.label for system in working)
    umpire.announce(f"{ship.name} loses {listed(lost) or 'nothing'} in its {cause} check of {rolled}.")


def _threshold_check(state: State, ship: Ship, damage_before: int, umpire: Umpire) -> None:
    before, after = ship.design.rows_filled(damage_before), ship.design.rows_filled(ship.damage)
    if after > before:
        check_systems(ship, "threshold", threshold(before, after), umpire)
        check_core(state, ship, threshold(before, after), umpire)


def _ruin(ship: Ship, label: str) -> None:
    losses = 2 if label == Kind.DRIVE.value else 1
    for record in (ship.lost, ship.ruined):
        if record.count(label) < losses and label not in ship.spent:
            record.append(label)


def _report(ship: Ship, damage_before: int, armour_before: int, lost_before: int, umpire: Umpire) -> None:
    if ship.fate:
        umpire.tell(Loss(who(ship)))
        return
    if labels := ship.lost[lost_before:]:
        umpire.tell(Harm(who(ship), f"loses {systems_text(ship, labels)}"))
    for trouble in filter(None, (core_trouble(ship, label) for label in labels)):
        umpire.tell(Harm(who(ship), trouble))
    if ship.damage > damage_before:
        left = f"is down to {ship.hull} of {ship.design.damage_points} hull"
        left += f" and {ship.armour or 'no'} armour" * (ship.armour < armour_before)
        umpire.tell(Harm(who(ship), left, weight=Weight.MINOR))
    elif ship.armour < armour_before:
        left = f"is down to {ship.armour} armour" if ship.armour else "loses the last of its armour"
        umpire.tell(Harm(who(ship), left, weight=Weight.MINOR))
