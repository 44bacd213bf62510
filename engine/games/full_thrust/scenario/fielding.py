"""Puts the ships that players bring on the table, with ids, names and places that orders can use."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, count

from msgspec.structs import replace

from engine.core.commands.words import key_of
from engine.core.errors import ScenarioError
from engine.core.forces.members import Member
from engine.core.scenario.schema import Scenario, Side
from engine.games.full_thrust.model.designs import Design, Edition
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.scenario.construction import EDITION_NAMES, building_faults
from engine.games.full_thrust.scenario.formation import formation
from engine.games.full_thrust.scenario.names import is_order_word, numbered, reads_as_order
from engine.games.full_thrust.scenario.records import Record, record_of
from engine.games.full_thrust.scenario.schema import FleetEntry
from engine.geometry.table import Box

ID_LETTERS = "DEFGHRTUV"
"""Those that mean nothing in orders, and that a GM's hidden ships seldom use."""
_LIKE_AN_ID = re.compile(r"[a-z]\d{0,3}")


def suitable_record(member: Member, edition: Edition, own_designs: Mapping[str, Design]) -> Record:
    """A design of the scenario's own is not held to the building rules."""
    record = record_of(member)
    if (design := record.design).edition != edition:
        raise ScenarioError(
            f"{member.name} is a {EDITION_NAMES[design.edition]} ship, "
            f"and this battle uses the {EDITION_NAMES[edition]} (option `edition={edition}`)."
        )
    is_own = design.name in own_designs and design == replace(own_designs[design.name], cost=0)
    if not is_own and (fault := next(building_faults(design), "")):
        raise ScenarioError(f"{member.name} {fault}.")
    return record


def fielded(
    scenario: Scenario,
    entries: Mapping[str, FleetEntry],
    listed: Mapping[str, list[Ship]],
    records: Mapping[str, list[Record]],
    table: Box,
    edition: Edition,
) -> list[Ship]:
    """Side by side: the ships that it has brought, in their order, or else those that the scenario lists."""
    brought = {
        side: _ships(side, records[side], entries[side], listed[side], table) for side in entries if records[side]
    }
    named = [(ship, it.name) for side in brought for ship, it in zip(brought[side], scenario.forces[side], strict=True)]
    _name_ships(
        scenario.sides, [ship for side in entries if side not in brought for ship in listed[side]], named, edition
    )
    return [ship for side in entries for ship in brought.get(side, listed[side])]


def _ships(side: str, records: Sequence[Record], entry: FleetEntry, listed: Sequence[Ship], table: Box) -> list[Ship]:
    """They start about where the scenario's own would, and have no names yet."""
    middle, masses = Box.around(ship.at for ship in listed).centre, [record.design.mass for record in records]
    return [
        Ship(
            id=record.id or "",
            name="",
            side=side,
            design=record.design,
            at=at,
            course=entry.course,
            velocity=entry.velocity if record.design.thrust else 0,
            damage=record.damage,
            armour_lost=record.armour_lost,
            lost=list(record.knocked_out),
            ruined=list(record.ruined),
            spent=list(record.spent),
            salvoes_used=dict(record.salvoes_used),
        )
        for record, at in zip(records, formation(masses, middle, entry.course, entry.zone or table), strict=True)
    ]


def _name_ships(sides: Sequence[Side], others: list[Ship], brought: list[tuple[Ship, str]], edition: Edition) -> None:
    """Nothing is refused, since one side's names are no business of another's."""
    taken = {key_of(text) for ship in others for text in (ship.id, ship.name)}
    letters = _letters(sides)
    for ship, _ in sorted(brought, key=lambda each: not each[0].id):
        series = (f"{letter}{number}" for letter in letters[ship.side] + ID_LETTERS for number in range(1, 100))
        wishes = [ship.id] if ship.id and not is_order_word(ship.id.lower(), edition) else []
        ship.id = _claimed(chain(wishes, series), taken)
    ids = {ship.id for ship in others} | {ship.id for ship, _ in brought}
    for ship, name in brought:
        ship.design = _with_safe_groups(ship.design, ids)
        ship.name = _claimed(_spellings(name if _is_safe(name, ids) else f"Ship {ship.id}"), taken)


def strike_off_fighters(state: State, ship: Ship, record: Record) -> None:
    """A group whose hangar is still out is left behind."""
    for group in state.fighters.values():
        if group.carrier == ship.id:
            group.strength -= record.fighters_lost.get(group.hangar, 0)
            group.strength *= group.hangar not in ship.lost


def _letters(sides: Sequence[Side]) -> dict[str, str]:
    """Each side's ids begin with its initial, where that will do."""
    letters: dict[str, str] = {}
    for side in sides:
        options = key_of(side.name)[:1].upper() + ID_LETTERS
        letters[side.id] = next(each for each in options if each in ID_LETTERS and each not in letters.values())
    return letters


def _claimed(options: Iterator[str], taken: set[str]) -> str:
    free = next(option for option in options if key_of(option) not in taken)
    taken.add(key_of(free))
    return free


def _spellings(name: str) -> Iterator[str]:
    stem = re.sub(r" \d{1,3}$", "", name)
    return chain([name], (numbered(stem, number) for number in count(2)))


def _is_safe(name: str, ids: set[str]) -> bool:
    """By the words of the edition that has more."""
    key = key_of(name)
    return not (_LIKE_AN_ID.fullmatch(key) or key.upper() in ids or reads_as_order(name, ids, "fleet-book"))


def _with_safe_groups(design: Design, ids: set[str]) -> Design:
    """A design's name and groups are words in orders too."""
    name = design.name if _is_safe(design.name, ids) else f"{design.name[:34]} class"
    return replace(design, name=name, groups=tuple(each for each in design.groups if _is_safe(each, ids)))
