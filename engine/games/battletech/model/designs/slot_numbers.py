"""The number that each critical slot has on a printed record sheet. Force lists name slots by these."""

from engine.core.errors import ScenarioError
from engine.games.battletech.model.designs.construction import GYRO_SLOTS, Cockpit, Engine
from engine.games.battletech.model.designs.design import Design
from engine.games.battletech.model.tables import CT, HD, Loc

_HEADS = {Cockpit.STANDARD: (1, 6, 2, 5, 3, 4), Cockpit.SMALL: (1, 2, 4, 3, 5, 6)}
"""Life support, sensors and cockpit come first, as they do in a layout."""


def numbered(design: Design) -> list[tuple[Loc, int]]:
    """For each slot of its layout."""
    given = {loc: each for loc, each in zip(Loc, design.slot_numbers, strict=False) if each}
    numbers = {loc: iter(given.get(loc, usual)) for loc, usual in usual_numbers(design).items()}
    return [(loc, next(numbers[loc])) for loc, _ in design.layout.slots]


def usual_numbers(design: Design) -> dict[Loc, list[int]]:
    """The systems are in their standard places, and the equipment follows in order."""
    orders = {HD: _HEADS[design.cockpit], CT: _center_torso(design)}
    locs = [loc for loc, _ in design.layout.slots]
    return {loc: list(orders.get(loc, range(1, 13))[: locs.count(loc)]) for loc in Loc}


def check_numbers(design: Design) -> None:
    locs = [loc for loc, _ in design.layout.slots]
    for loc, numbers in zip(Loc, design.slot_numbers, strict=False):
        if numbers and not len(numbers) == len(set(numbers)) == locs.count(loc):
            raise ScenarioError(f"its `slot_numbers.{loc}` no longer fit its equipment. Delete them")


def _center_torso(design: Design) -> tuple[int, ...]:
    """The gyro lies after the first three slots of the engine."""
    size = GYRO_SLOTS[design.gyro]
    rest, split = range(4 + size, 13), 0 if design.engine is Engine.COMPACT else 3
    return (1, 2, 3, *rest[:split], *range(4, 4 + size), *rest[split:])
