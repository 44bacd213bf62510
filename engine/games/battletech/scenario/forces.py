"""Builds each side's 'Mechs from a scenario's forces and designs."""

from collections import Counter

from msgspec.structs import replace

from engine.core.commands.words import key_of
from engine.core.errors import ScenarioError
from engine.core.reports.prose import backticked
from engine.core.scenario.checks import two_sides
from engine.core.scenario.references import side_keys
from engine.core.scenario.schema import Scenario
from engine.games.battletech.model.board import COMPASS, GRID
from engine.games.battletech.model.designs import Design
from engine.games.battletech.model.mech import NOWHERE, Mech, as_built
from engine.games.battletech.scenario.design_sheet import DesignSheet
from engine.games.battletech.scenario.force.members import mech_of
from engine.games.battletech.scenario.force.networks import link_networks
from engine.games.battletech.scenario.ids import free_id, free_name, is_reserved
from engine.games.battletech.scenario.schema import MechEntry, Setup
from engine.games.battletech.scenario.stock import design_called

Forces = dict[str, Mech]
"""'Mechs, by their place in the scenario file."""


def designs_of(setup: Setup) -> dict[str, Design]:
    return {model: _built(sheet, model, f"setup.designs.{model}") for model, sheet in setup.designs.items()}


def forces_of(scenario: Scenario, setup: Setup) -> Forces:
    """A force that players have brought replaces the one that the scenario lists."""
    sides = two_sides(scenario)
    if not setup.uploaded_forces.keys() <= sides.keys():
        raise ScenarioError(f"`setup.uploaded_forces` can have lists only for {backticked(sides)}.")
    brought, designs = {side: _brought(scenario, setup, side) for side in sides}, designs_of(setup)
    keys, forces = side_keys(setup.forces, sides, "setup.forces"), Forces()
    listed = {side: {} if brought[side] else _listed(setup, key, side, designs) for side, key in keys.items()}
    taken = [text for force in listed.values() for mech in force.values() for text in (mech.id, mech.name)]
    _give_names_and_ids([mech for force in brought.values() for mech in force.values()], taken)
    for side, key in keys.items():
        link_networks(list((force := brought[side] or listed[side]).values()))
        if side in scenario.forces and not setup.uploaded_map:
            _take_places(force, setup.forces[key])
        forces |= force
    _check_ids(forces)
    return forces


def new_mech(entry: MechEntry, side: str, design: Design) -> Mech:
    return replace(
        as_built(design),
        id=entry.id,
        name=entry.name,
        pilot=entry.pilot or "",
        side=side,
        gunnery=entry.gunnery,
        piloting=entry.piloting,
        at=GRID.parse(entry.at or "") or NOWHERE,
        facing=COMPASS.index(entry.facing or "N"),
        armor=design.plates | {str(plate): points for plate, points in entry.armor.items()},
        network=entry.network or "",
    )


def _listed(setup: Setup, key: str, side: str, designs: dict[str, Design]) -> Forces:
    force = Forces()
    for number, entry in enumerate(setup.forces[key]):
        where = f"setup.forces.{key}[{number}]"
        mech = force[where] = new_mech(entry, side, _design_of(entry, designs, where))
        _check_armor(mech, where)
        mech.at = NOWHERE if setup.uploaded_map else mech.at
    return force


def _brought(scenario: Scenario, setup: Setup, side: str) -> Forces:
    """Releases up to 0.3 kept uploads in `setup`."""
    sheets = setup.uploaded_forces.get(side, ())
    mechs = [mech_of(member) for member in scenario.forces.get(side, ())]
    mechs = mechs or [as_built(_built(sheet, "", f"setup.uploaded_forces.{side}")) for sheet in sheets]
    return {f"forces.{side}[{number}]": replace(mech, side=side) for number, mech in enumerate(mechs)}


def _give_names_and_ids(mechs: list[Mech], taken: list[str]) -> None:
    for mech in mechs:
        mech.name = free_name(mech.name, taken)
        taken.append(mech.name)
    for mech in mechs:
        mech.id = free_id(mech.name, taken)
        taken.append(mech.id)


def _take_places(force: Forces, entries: list[MechEntry]) -> None:
    """They start where the scenario's own would have. Any more are placed beside them."""
    for mech, entry in zip(force.values(), entries, strict=False):
        mech.at, mech.facing = GRID.parse(entry.at or "") or NOWHERE, COMPASS.index(entry.facing or "N")


def _built(sheet: DesignSheet, model: str, where: str) -> Design:
    try:
        return sheet.built(model)
    except ScenarioError as error:
        raise ScenarioError(f"`{where}`: the {sheet.chassis} cannot be built: {error}") from None


def _design_of(entry: MechEntry, designs: dict[str, Design], where: str) -> Design:
    by_key = [design for model, design in designs.items() if key_of(model) == key_of(entry.design)]
    try:
        return designs.get(entry.design) or (
            by_key[0] if len(by_key) == 1 else design_called(entry.design, designs.values())
        )
    except ScenarioError as error:
        raise ScenarioError(f"`{where}.design`: {error}") from None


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
