"""Builds each side's 'Mechs from a scenario's forces and designs."""

from collections import Counter
from collections.abc import Iterator

from engine.core.commands.words import key_of
from engine.core.errors import ScenarioError
from engine.core.reports.prose import did_you_mean, listed
from engine.games.battletech.model.board import COMPASS, GRID
from engine.games.battletech.model.designs import Design
from engine.games.battletech.model.mech import NOWHERE, Mech
from engine.games.battletech.scenario.design_sheet import DesignSheet
from engine.games.battletech.scenario.ids import free_id, is_reserved
from engine.games.battletech.scenario.schema import MechEntry, Setup
from engine.games.battletech.scenario.stock import designs_called, stock_designs

Forces = dict[str, Mech]
"""'Mechs, by their place in the scenario file."""


def designs_of(setup: Setup) -> dict[str, Design]:
    return {model: _built(sheet, model, f"setup.designs.{model}") for model, sheet in setup.designs.items()}


def build_forces(setup: Setup, side_of: dict[str, str], designs: dict[str, Design]) -> Forces:
    """`side_of` gives the side for each key of the forces. An uploaded force replaces the listed one."""
    kept = {key: force for key, force in setup.forces.items() if not setup.uploaded_forces.get(side_of[key])}
    ids = {entry.id for force in kept.values() for entry in force}
    names, forces = Counter(entry.name for force in kept.values() for entry in force), Forces()
    for key, side in side_of.items():
        forces |= _uploaded(setup.uploaded_forces.get(side, []), side, ids, names)
        for number, entry in enumerate(kept.get(key, ())):
            where = f"setup.forces.{key}[{number}]"
            mech = forces[where] = new_mech(entry, side, _design_of(entry, designs, where))
            _check_armor(mech, where)
            mech.at = NOWHERE if setup.uploaded_map else mech.at
    _check_ids(forces)
    return forces


def new_mech(entry: MechEntry, side: str, design: Design) -> Mech:
    return Mech(
        id=entry.id,
        name=entry.name,
        pilot=entry.pilot or "",
        side=side,
        design=design,
        gunnery=entry.gunnery,
        piloting=entry.piloting,
        at=GRID.parse(entry.at or "") or NOWHERE,
        facing=COMPASS.index(entry.facing or "N"),
        armor=design.plates | {str(plate): points for plate, points in entry.armor.items()},
        structure=design.structure,
        ammo={item.index: item.shots for item in design.layout.items if item.shots},
    )


def _uploaded(sheets: list[DesignSheet], side: str, ids: set[str], names: Counter[str]) -> Iterator[tuple[str, Mech]]:
    for number, sheet in enumerate(sheets):
        where = f"setup.uploaded_forces.{side}[{number}]"
        names[sheet.chassis] += 1
        name = sheet.chassis if names[sheet.chassis] == 1 else f"{sheet.chassis[:36]} {names[sheet.chassis]}"
        ids.add(unit := free_id(name, ids))
        yield where, new_mech(MechEntry(unit, name, ""), side, _built(sheet, "", where))


def _built(sheet: DesignSheet, model: str, where: str) -> Design:
    try:
        return sheet.built(model)
    except ScenarioError as error:
        raise ScenarioError(f"`{where}`: the {sheet.chassis} cannot be built: {error}") from None


def _design_of(entry: MechEntry, designs: dict[str, Design], where: str) -> Design:
    by_key = [design for model, design in designs.items() if key_of(model) == key_of(entry.design)]
    found = (
        [designs[entry.design]] if entry.design in designs else by_key or designs_called(entry.design, designs.values())
    )
    if len(found) > 1:
        raise ScenarioError(f"`{where}.design` could be {listed((design.name for design in found[:8]), 'or')}.")
    if not found:
        known = [*designs, *(text for design in stock_designs() for text in (design.model, design.chassis))]
        built_in = listed(sorted(design.chassis for design in stock_designs()))
        advice = did_you_mean(entry.design, known) or f" The built-in ones are {built_in}."
        raise ScenarioError(f"`{where}.design`: {entry.name} has a design that is not listed or built in.{advice}")
    return found[0]


def _check_armor(mech: Mech, where: str) -> None:
    for plate, most in mech.design.plates.items():
        if mech.armor[plate] > most:
            raise ScenarioError(
                f"`{where}.armor.{plate}` must be {most} or less, since {mech.name} is built with that."
            )


def _check_ids(forces: Forces) -> None:
    """An order names a 'Mech by its id, so that must mean nothing else."""
    uses = Counter(key for mech in forces.values() for key in {key_of(mech.id), key_of(mech.name)})
    for where, mech in reversed(forces.items()):
        if uses[key_of(mech.id)] > 1:
            raise ScenarioError(f"`{where}.id`: {mech.id} is used twice, as an id or a name. Choose another.")
        if is_reserved(mech.id):
            raise ScenarioError(f"`{where}.id`: {mech.id} would be read as part of an order. Choose another.")
