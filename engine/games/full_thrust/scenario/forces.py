"""Builds a scenario's designs, ships and fleets."""

from typing import TypeVar

from msgspec.structs import replace

from engine.core.commands.words import key_of
from engine.core.errors import ScenarioError
from engine.core.scenario.references import referred
from engine.core.scenario.schema import Side
from engine.games.full_thrust.model.battle import Award, Fleet, Objective, Options, is_about_own_ships
from engine.games.full_thrust.model.designs import Design, Edition, Kind
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.scenario.construction import design_faults
from engine.games.full_thrust.scenario.formation import formation
from engine.games.full_thrust.scenario.schema import MAX_SHIPS, FleetEntry, Setup
from engine.geometry.table import Box

Term = TypeVar("Term", bound=Award | Objective)
MAX_MISSILES = 2000
"""On each side, aboard and in flight."""
MAX_SYSTEMS = 6000
"""On each side: weapons, missiles, defences and all else that a threshold check rolls for."""
MAX_GROUPS = 100
"""Of fighters, on each side."""


def build_designs(setup: Setup, edition: Edition) -> dict[str, Design]:
    keys = {""}
    for index, design in enumerate(setup.designs):
        if (key := key_of(design.name)) in keys:
            fault = f"Two designs are called {design.name}" if key else "A design's name needs a letter or a digit"
            raise ScenarioError(f"`setup.designs[{index}].name`: {fault}.")
        keys.add(key)
        if fault := next(iter(design_faults(design)), "") or _edition_fault(design, edition):
            raise ScenarioError(f"`setup.designs[{index}]` {fault}.")
    return {design.name: design for design in setup.designs}


def _edition_fault(design: Design, edition: Edition) -> str:
    if design.edition == edition:
        return ""
    if edition == "second":
        return 'has `hull`, as a Fleet Book design does, so `[options]` needs `edition = "fleet-book"`'
    return "has no `hull`, so it is a second edition design, and cannot be played with `edition=fleet-book`"


def listed_ships(side: str, fleet: FleetEntry, designs: dict[str, Design], table: Box) -> dict[str, Ship]:
    """By their places in the file. Those with no `at` form up in the fleet's zone."""
    entries = {f"setup.fleets.{side}.ships[{index}]": entry for index, entry in enumerate(fleet.ships)}
    chosen = {at: designs[referred(each.design, designs, f"{at}.design", "a design")] for at, each in entries.items()}
    unplaced, area = [place for place, entry in entries.items() if not entry.at], fleet.zone or table
    if unplaced and not fleet.zone:
        raise ScenarioError(f"`{unplaced[0]}.at` is missing. Give the ship a place, or its fleet a `zone`.")
    spots = formation([chosen[place].mass for place in unplaced], area.centre, fleet.course, area) if unplaced else []
    return {
        place: Ship(
            id=entry.id,
            name=entry.name,
            side=side,
            design=chosen[place],
            at=entry.at or spots.pop(0),
            course=entry.course or fleet.course,
            velocity=fleet.velocity if entry.velocity is None else entry.velocity,
        )
        for place, entry in entries.items()
    }


def build_fleet(side: Side, entry: FleetEntry, ships: list[Ship], table: Box, options: Options) -> Fleet:
    """`ships` are all that its terms may name: those that the scenario lists, and any brought in their place."""
    place, zone = f"setup.fleets.{side.id}", entry.zone
    if zone and not (0 <= zone.left <= zone.right <= table.right and 0 <= zone.bottom <= zone.top <= table.top):
        raise ScenarioError(
            f"`{place}.zone` is not on the table. `left` and then `right` must be from 0 to {table.right:g}, "
            f"and `bottom` and then `top` from 0 to {table.top:g}."
        )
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
    systems = sum(len(ship.design.all_systems) for ship in ships)
    for count, limit, what in (
        (len(ships), MAX_SHIPS, "ships, wrecks included"),
        (missiles, MAX_MISSILES, "missiles"),
        (sum(len(ship.design.wings) for ship in ships), MAX_GROUPS, "fighter groups"),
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
