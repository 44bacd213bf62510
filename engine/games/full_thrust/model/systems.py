"""A ship's systems: when they fail, and which can be repaired or used."""

from collections import Counter

from engine.core.reports.prose import listed
from engine.games.full_thrust.model.designs import Kind, System
from engine.games.full_thrust.model.fittings import BEAMS
from engine.games.full_thrust.model.units import Ship

THRESHOLDS = (6, 5, 4)
"""The face that knocks a system out at the end of the first, second and third row."""
NOUNS = {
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
    **{kind: (f"a class {rating} beam", f"class {rating} beams") for rating, kind in BEAMS.items()},
    Kind.POWER_CORE: ("its power core", "power cores"),
    Kind.LIFE_SUPPORT: ("its life support", "life support"),
    Kind.BRIDGE: ("its bridge", "bridges"),
    Kind.TORPEDO: ("a pulse torpedo", "pulse torpedoes"),
    Kind.NEEDLE: ("a needle beam", "needle beams"),
    Kind.LAUNCHER: ("a salvo launcher", "salvo launchers"),
    Kind.RACK: ("a salvo rack", "salvo racks"),
    Kind.MAGAZINE: ("a magazine", "magazines"),
    Kind.PDS: ("a PDS", "PDS"),
    Kind.ADFC: ("an ADFC", "ADFCs"),
    Kind.HANGAR: ("a hangar", "hangars"),
    Kind.FTL: ("its FTL drive", "FTL drives"),
    Kind.HOLD: ("a hold", "holds"),
    Kind.ORTILLERY: ("an ortillery system", "ortillery systems"),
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
    systems = (system for system in ship.design.all_systems if system.kind is not Kind.REPAIR_PARTY)
    return [system for system in systems if system.label in mendable]


def can_jam(ship: Ship) -> bool:
    """Whether ECM may still be switched on after the plot."""
    return bool(ship.working(Kind.ECM)) and not ship.launched and ship.lock is None


def systems_text(ship: Ship, labels: list[str]) -> str:
    """Such as "half its drive, a fire control and 2 B batteries"."""
    counts = Counter(each.kind for each in ship.design.all_systems if each.label in labels)
    drive = ["half its drive" if ship.has(ship.design.systems[Kind.DRIVE][0]) else "its drive"]
    others = [
        NOUNS[kind][0] if count == 1 else f"{count} {NOUNS[kind][1]}" for kind, count in counts.items() if kind in NOUNS
    ]
    return listed(drive + others if Kind.DRIVE in counts else others)
