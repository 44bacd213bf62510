"""Hull damage and threshold checks. All of a turn's harm lands together, after the firing."""

from collections import Counter

from msgspec import Struct, field

from engine.core.reports.prose import listed
from engine.core.umpire import Umpire
from engine.games.full_thrust.model.designs import Kind
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.systems import threshold
from engine.games.full_thrust.model.units import Fate, Ship


class Harm(Struct):
    damage: Counter[str] = field(default_factory=Counter)
    pulses: list[tuple[str, int]] = []
    """EMP hits: the ship, and the face that knocks a system out."""
    needles: list[tuple[str, str]] = []
    """Needle hits: the ship and the system."""


def apply_harm(state: State, harm: Harm, umpire: Umpire) -> None:
    struck = state.afloat()
    lost_before = {ship.id: len(ship.lost) for ship in struck}
    for ship in struck:
        ship.hurt = min(harm.damage[ship.id], ship.hull)
        ship.damage += ship.hurt
        if ship.hull == 0:
            ship.fate, ship.fate_turn = Fate.DESTROYED, state.turn
    for ship_id, label in harm.needles:
        _ruin(state.ships[ship_id], label)
    for ship_id, needs in harm.pulses:
        check_systems(state.ships[ship_id], "EMP", needs, umpire)
    for ship in state.afloat():
        if ship.hurt:
            _threshold_check(ship, umpire)
    for side in state.battle.fleets:
        _report(state, side, [ship for ship in struck if ship.side == side], lost_before, umpire)


def check_systems(ship: Ship, cause: str, needs: int, umpire: Umpire) -> None:
    if ship.fate:
        return
    working = [system for kind in Kind for system in ship.working(kind)]
    faces = umpire.roll(cause, ship.id, len(working), needs=f"{needs}+", hurts=ship.side)
    lost = [system.label for system, face in zip(working, faces, strict=True) if face >= needs]
    ship.lost += lost
    rolled = " ".join(system.label for system in working)
    umpire.announce(f"{ship.name} loses {listed(lost) or 'nothing'} in its {cause} check of {rolled}.")


def _threshold_check(ship: Ship, umpire: Umpire) -> None:
    before, after = ship.design.rows_filled(ship.damage - ship.hurt), ship.design.rows_filled(ship.damage)
    if after > before:
        check_systems(ship, "threshold", threshold(before, after), umpire)


def _ruin(ship: Ship, label: str) -> None:
    losses = 2 if label == Kind.DRIVE.value else 1
    for record in (ship.lost, ship.ruined):
        if record.count(label) < losses and label not in ship.spent:
            record.append(label)


def _report(state: State, side: str, ships: list[Ship], lost_before: dict[str, int], umpire: Umpire) -> None:
    name = state.battle.fleets[side].name
    if wrecks := [ship.name for ship in ships if ship.fate]:
        umpire.announce(f"💥 {name} loses {listed(wrecks)}.", headline=True)
    if hit := sorted((ship for ship in ships if ship.hurt and not ship.fate), key=lambda ship: -ship.hurt):
        each = (f"{ship.name} {ship.hurt} ({ship.hull} left)" for ship in hit)
        umpire.announce(f"{name} takes damage: {', '.join(each)}.", headline=True)
    losses = {ship.name: ship.lost[lost_before[ship.id] :] for ship in ships if not ship.fate}
    if knocked_out := [f"{ship} {' '.join(labels)}" for ship, labels in losses.items() if labels]:
        umpire.confide((side,), f"Your systems knocked out: {'; '.join(knocked_out)}.", headline=True)
