"""Builds a scenario's designs, ships and fleets."""

from typing import TypeVar

from msgspec.structs import replace

from engine.core.commands.words import key_of
from engine.core.errors import ScenarioError
from engine.core.scenario.references import referred
from engine.core.scenario.schema import Side
from engine.games.full_thrust.model.battle import Award, Fleet, Objective, Options, is_about_own_ships
from engine.games.full_thrust.model.designs import Design, Kind
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.scenario.schema import MAX_SHIPS, FleetEntry, Setup, ShipEntry
from engine.geometry.table import Box

Term = TypeVar("Term", bound=Award | Objective)
MAX_MISSILES = 2000
"""On each side, aboard and in flight."""
MAX_SYSTEMS = 6000
"""On each side: weapons, missiles, defences and all else that a threshold check rolls for."""
MAX_WEAPONS = 60
"""So many fit on one line of a draft."""


def build_designs(setup: Setup) -> dict[str, Design]:
    keys = {""}
    for index, design in enumerate(setup.designs):
        if (key := key_of(design.name)) in keys:
            fault = f"Two designs are called {design.name}" if key else "A design's name needs a letter or a digit"
            raise ScenarioError(f"`setup.designs[{index}].name`: {fault}.")
        keys.add(key)
        if len(design.weapons) > MAX_WEAPONS:
            raise ScenarioError(
                f"`setup.designs[{index}]` has {len(design.weapons)} weapons; the limit is {MAX_WEAPONS}."
            )
    return {design.name: design for design in setup.designs}


def build_ship(side: str, fleet: FleetEntry, entry: ShipEntry, designs: dict[str, Design], place: str) -> Ship:
    return Ship(
        id=entry.id,
        name=entry.name,
        side=side,
        design=designs[referred(entry.design, designs, f"{place}.design", "a design")],
        at=entry.at,
        course=entry.course or fleet.course,
        velocity=fleet.velocity if entry.velocity is None else entry.velocity,
    )


def build_fleet(side: Side, entry: FleetEntry, ships: list[Ship], table: Box, options: Options) -> Fleet:
    place, zone = f"setup.fleets.{side.id}", entry.zone
    if zone and not (0 <= zone.left <= zone.right <= table.right and 0 <= zone.bottom <= zone.top <= table.top):
        raise ScenarioError(
            f"`{place}.zone` is not on the table. `left` and then `right` must be from 0 to {table.right:g}, "
            f"and `bottom` and then `top` from 0 to {table.top:g}."
        )
    if fault := oversize([ship for ship in ships if ship.side == side.id]):
        raise ScenarioError(f"`{place}` has {fault}.")
    usual, even = (
        tuple(_term(each, side, ships, f"{place}.{key}[{n}]") for n, each in enumerate(awards))
        for key, awards in (("awards", entry.awards), ("even_awards", entry.even_awards))
    )
    return Fleet(
        id=side.id,
        name=side.name,
        zone=zone,
        exit_edge=entry.exit_edge,
        awards=even if options.even_scoring and even else usual,
        objectives=tuple(
            _term(each, side, ships, f"{place}.objectives[{n}]") for n, each in enumerate(entry.objectives)
        ),
    )


def oversize(ships: list[Ship], missiles_flying: int = 0) -> str:
    """The limit that one side's force breaks, if any. Within these, no phase takes long to play."""
    missiles = missiles_flying + sum(len(ship.working(Kind.MISSILE)) for ship in ships)
    systems = sum(len(fitted) for ship in ships for fitted in ship.design.systems.values())
    for count, limit, what in (
        (len(ships), MAX_SHIPS, "ships, wrecks included"),
        (missiles, MAX_MISSILES, "missiles"),
        (systems, MAX_SYSTEMS, "weapons and other systems"),
    ):
        if count > limit:
            return f"{count} {what}; the limit is {limit} for a side"
    return ""


def _term(term: Term, side: Side, ships: list[Ship], place: str) -> Term:
    """With its ships spelled as their ids and groups are. A name stands for every spelling of itself."""
    own = is_about_own_ships(term)
    concerned = [ship for ship in ships if (ship.side == side.id) == own]
    known = {name: key_of(name) for ship in concerned for name in (ship.id, *ship.groups)}
    what = f"the id or a group of any {'of its own ships' if own else 'enemy ship'}"
    keys, wanted = set(known.values()) - {""}, set(map(key_of, term.ships))
    for index, name in enumerate(term.ships):
        if key_of(name) not in keys:
            referred(name, known, f"{place}.ships[{index}]", what)
    return replace(term, ships=tuple(name for name, key in known.items() if key in wanted))
