"""Turns one of the builder's ships into a design, or into every reason why it cannot be one."""

import math
from collections import Counter
from collections.abc import Iterable
from typing import Any

from engine.core.commands.words import key_of
from engine.core.scenario.forms import FormError, read_form
from engine.games.full_thrust.model.designs import Design
from engine.games.full_thrust.model.fittings import SIX_ARCS
from engine.games.full_thrust.scenario.builder import unsupported
from engine.games.full_thrust.scenario.builder.schema import BuilderShip, Group, Mount
from engine.games.full_thrust.scenario.construction import design_faults
from engine.games.full_thrust.scenario.names import tidy_name

Table = dict[str, Any]
Mounts = dict[str, list[Mount]]
# The builder's word for each mount that has arcs, with the first arc and the number that it has unless it says.
ARCS = {
    "beam": ("F", 6),
    "torpedoPulse": ("F", 1),
    "needle": ("F", 3),
    "submunition": ("FP", 3),
    "salvoLauncher": ("FP", 3),
    "salvo": ("FP", 3),
}
COUNTED = {"fireControl": "fire_controls", "adfc": "adfc", "pds": "pds", "hangar": "hangars", "ortillery": "ortillery"}
PLAYED = {key_of(name): name for name in (*ARCS, *COUNTED, "drive", "ftl", "screen", "magazine", "bay")}
MASS_PER_UNIT = {"cargo": 1, "passenger": 1 / 4, "troop": 1 / 3, "boat": 1.5, "tender": 1.5}
SILHOUETTES = {27: "frigate", 44: "destroyer", 94: "cruiser", 114: "battlecruiser", 300: "battleship"}
"""By top mass."""
WIDER_GROUPS = {
    "frigate": ["escorts"],
    "destroyer": ["escorts"],
    "battlecruiser": ["capitals"],
    "battleship": ["capitals"],
}


def converted(table: Table, name: str, role: str) -> Design | list[str]:
    """`role` is what the builder calls its class, such as Light Cruiser."""
    try:
        ship = read_form(table, BuilderShip, strict=False)
        mounts, reasons = _mounts(ship)
        if reasons := [*reasons, *unsupported.unplayed_features(ship), *_bad_fits(mounts)]:
            return list(dict.fromkeys(reasons))
        keys = _looks(ship, mounts, name, role) | _hull(ship, mounts) | _armament(mounts)
        design = read_form(keys | {"fighters": _alike(map(_fighters, ship.fighters))}, Design)
    except FormError as error:
        return [mistake.text.removesuffix(".") for mistake in error.mistakes]
    return [f"it {fault}" for fault in design_faults(design)] or design


def _mounts(ship: BuilderShip) -> tuple[Mounts, list[str]]:
    mounts: Mounts = {name: [] for name in PLAYED.values()}
    reasons: list[str] = []
    for key in ("systems", "weapons", "ordnance", "extras"):
        for index, entry in enumerate(getattr(ship, key)):
            typed = tidy_name(entry.get("name"))
            if key != "extras" and (name := PLAYED.get(key_of(typed))):
                mounts[name].append(mount := read_form(entry, Mount, (key, index), strict=False))
                reasons += unsupported.unplayed_variants(name, mount)
            else:
                reasons.append(unsupported.unplayed_system(typed))
    return mounts, reasons


def _bad_fits(mounts: Mounts) -> list[str]:
    reasons = [f"more than one {name}" for name in ("drive", "ftl") if len(mounts[name]) > 1]
    unfed = any(not _magazine_of(launcher, mounts["magazine"]) for launcher in mounts["salvoLauncher"])
    return reasons + ["a salvoLauncher that is linked to no magazine"] * unfed


def _magazine_of(launcher: Mount, magazines: list[Mount]) -> int:
    """Counted from 1, or 0 for none."""
    if launcher.magazine == "":
        return int(len(magazines) == 1)
    return next((number for number, each in enumerate(magazines, 1) if each.id == launcher.magazine), 0)


def _looks(ship: BuilderShip, mounts: Mounts, name: str, role: str) -> Table:
    silhouette = next(shape for most, shape in SILHOUETTES.items() if ship.mass <= most)
    if ship.civilian or 3 * sum(map(_hold_mass, mounts["bay"])) >= ship.mass:
        silhouette = "tanker" if "tanker" in role.lower() else "freighter"
    elif (hangars := len(mounts["hangar"])) and ("carrier" in role.lower() or 50 * hangars >= ship.mass):
        silhouette = "carrier"
    groups = [f"{silhouette}s", *WIDER_GROUPS.get(silhouette, ())]
    groups += [role] * (key_of(role) not in ("", silhouette, key_of(name)))
    return {"name": name, "silhouette": silhouette, "groups": groups}


def _hull(ship: BuilderShip, mounts: Mounts) -> Table:
    return {key: len(mounts[name]) for name, key in COUNTED.items()} | {
        "mass": ship.mass,
        "merchant": ship.civilian,
        "hull": ship.hull.boxes,
        "streamlining": ship.hull.streamlining,
        "armour": sum(plain for plain, _ in ship.layers),
        "thrust": sum(drive.thrust for drive in mounts["drive"]),
        "ftl": bool(mounts["ftl"]),
        "tows": sum(ftl.tows for ftl in mounts["ftl"]),
        "screens": sum(screen.level for screen in mounts["screen"]),
        "holds": [{"type": bay.type, "mass": _hold_mass(bay)} for bay in mounts["bay"]],
    }


def _hold_mass(bay: Mount) -> int:
    ratio = MASS_PER_UNIT[bay.type] if bay.ratio is None else bay.ratio
    return math.ceil((1 if bay.capacity is None else bay.capacity) * ratio)


def _armament(mounts: Mounts) -> Table:
    def fitted(name: str) -> list[tuple[Table, Mount]]:
        return [({"arcs": _arcs(name, mount)}, mount) for mount in mounts[name]]

    magazines = mounts["magazine"]
    return {
        "beams": _alike(keys | {"class": beam.rating} for keys, beam in fitted("beam")),
        "torpedoes": _alike(keys for keys, _ in fitted("torpedoPulse")),
        "needles": _alike(keys for keys, _ in fitted("needle")),
        "submunitions": _alike(keys for keys, _ in fitted("submunition")),
        "racks": _alike(keys | _range(rack) for keys, rack in fitted("salvo")),
        "launchers": _alike(keys | {"magazine": _magazine_of(it, magazines)} for keys, it in fitted("salvoLauncher")),
        "magazines": [
            {"salvoes": 2 if it.capacity is None else math.ceil(it.capacity)} | _range(it) for it in magazines
        ],
    }


def _arcs(name: str, mount: Mount) -> str:
    first, most = ARCS[name]
    count = 6 if name == "beam" and mount.rating == 1 else min(mount.arcs or most, max(most, 3))
    clockwise = 2 * list(SIX_ARCS.values())
    return "all" if count == 6 else " ".join(clockwise[clockwise.index(mount.left_arc or first) :][:count])


def _range(mount: Mount) -> Table:
    return {"extended": key_of(mount.modifier) == "er"}


def _fighters(group: Group) -> Table:
    flags = {unsupported.MODIFICATIONS[mod]: True for mod in sorted(map(key_of, group.mods))}
    return {"type": key_of(group.type), "strength": group.number} | flags


def _alike(entries: Iterable[Table]) -> list[Table]:
    return [dict(keys, count=count) for keys, count in Counter(tuple(each.items()) for each in entries).items()]
