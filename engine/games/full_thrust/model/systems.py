"""A ship's systems: when they fail, and which can be repaired or used."""

from collections import Counter

from engine.core.reports.prose import listed
from engine.games.full_thrust.model.designs import Kind, System
from engine.games.full_thrust.model.units import Ship

THRESHOLDS = (6, 5, 4)
"""The face that knocks a system out at the end of the first, second and third row."""
_NOUNS = {
    Kind.FIRE_CONTROL: ("a fire control", "fire controls"),
    Kind.SCREEN: ("a screen", "screens"),
    Kind.A_BATTERY: ("an A battery", "A batteries"),
    Kind.B_BATTERY: ("a B battery", "B batteries"),
    Kind.C_BATTERY: ("a C battery", "C batteries"),
    Kind.PACK: ("a submunition pack", "submunition packs"),
    Kind.MISSILE: ("a missile", "missiles"),
    Kind.PDAF: ("a PDAF", "PDAFs"),
    Kind.ADAF: ("an ADAF", "ADAFs"),
    Kind.ECM: ("its ECM", "ECM"),
    Kind.SENSORS: ("its sensors", "sensors"),
    Kind.REPAIR_PARTY: ("a repair party", "repair parties"),
}
"""What one and several of each kind of system are called, but for the drive."""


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


def systems_text(ship: Ship, labels: list[str]) -> str:
    """Such as "half its drive, a fire control and 2 B batteries"."""
    counts = Counter(kind for kind, systems in ship.design.systems.items() for each in systems if each.label in labels)
    drive = ["half its drive" if ship.has(ship.design.systems[Kind.DRIVE][0]) else "its drive"]
    others = [
        _NOUNS[kind][0] if count == 1 else f"{count} {_NOUNS[kind][1]}"
        for kind, count in counts.items()
        if kind in _NOUNS
    ]
    return listed(drive + others if Kind.DRIVE in counts else others)
