"""Moves an ambush onto its scenario's other map."""

from msgspec.structs import replace

from engine.core.errors import ScenarioError
from engine.games.battletech.scenario.schema import Setup


def on_blank_map(setup: Setup, title: str) -> Setup:
    """The marchers keep their rows, and the exit is the whole of the new West Area."""
    blank, ambush, way_out = setup.blank_map, setup.ambush, setup.breakthrough
    if not blank or not ambush:
        raise ScenarioError(f"`options.map`: {title} has no ambush with a `blank_map`, so it takes no `map` option.")
    return replace(
        setup,
        size=blank.size,
        ambush=replace(ambush, west_area=blank.west_area, hides_within=blank.hides_within),
        breakthrough=way_out and replace(way_out, columns=(1, blank.west_area)),
        forces={
            side: [replace(entry, at=entry.at and f"{blank.size[0]:02}{entry.at[2:]}") for entry in force]
            for side, force in setup.forces.items()
        },
    )
