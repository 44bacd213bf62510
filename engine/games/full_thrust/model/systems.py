"""A ship's systems: when they fail, and which can be repaired or used."""

from collections import Counter

from engine.games.full_thrust.model.designs import Kind, System
from engine.games.full_thrust.model.units import Ship

THRESHOLDS = (6, 5, 4)
"""The face that knocks a system out at the end of the first, second and third row."""


def threshold(rows_before: int, rows_after: int) -> int:
    """One check at the deepest row's number, made one easier to fail for each extra row."""
    return THRESHOLDS[rows_after - 1] - (rows_after - rows_before - 1)


def repairable(ship: Ship) -> list[System]:
    """Lost systems in the default order of work: drive, fire control, screens, the biggest battery, the rest."""
    if not ship.lost:
        return []
    mendable = Counter(ship.lost) - Counter(ship.ruined)
    systems = (system for kind in Kind if kind is not Kind.REPAIR_PARTY for system in ship.design.systems[kind])
    return [system for system in systems if system.label in mendable]


def can_jam(ship: Ship) -> bool:
    """Whether ECM may still be switched on after the plot."""
    return bool(ship.working(Kind.ECM)) and not ship.launched and ship.lock is None
