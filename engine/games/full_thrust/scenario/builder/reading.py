"""Reads whole ship and fleet files, and words their refusal or their summary."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from typing import Any

from msgspec import Struct

from engine.core.contract import Findings
from engine.core.errors import ScenarioError
from engine.core.file import File
from engine.core.forces.members import MOST_MEMBERS
from engine.core.reports.prose import counted
from engine.games.full_thrust.model.designs import Design
from engine.games.full_thrust.model.points import points
from engine.games.full_thrust.scenario.builder.conversion import Table, converted
from engine.games.full_thrust.scenario.names import numbered, tidy_name

MOST_REASONS = 60
"""Shown for one ship."""
Refused = tuple[str, str, tuple[str, ...]]
"""The file, the ship, and the reasons."""


class Imported(Struct, frozen=True):
    title: str
    """A fleet's name, or nothing for a file of one ship."""
    designs: list[Design]
    notes: list[str]

    @property
    def names(self) -> list[str]:
        """One for each ship. Those that share a name are numbered."""
        copies, seen = Counter(design.name for design in self.designs), Counter[str]()
        names = []
        for name in (design.name for design in self.designs):
            seen[name] += 1
            names.append(numbered(name, seen[name]) if copies[name] > 1 else name)
        return names


def read_ships(files: Sequence[File]) -> Imported:
    """All or nothing: a refusal gives every reason for every ship."""
    designs, notes, refused, title = list[Design](), list[str](), list[Refused](), ""
    for file in files:
        title, tables = _ship_tables(file)
        if len(designs) + len(refused) + len(tables) > MOST_MEMBERS:
            raise ScenarioError(f"{_shown(file)} brings the ships to over {MOST_MEMBERS}, which is the limit.")
        for table in tables:
            role, stored = tidy_name(table.get("class")), table.get("points")
            name = tidy_name(table.get("name")) or role or "Ship"
            if isinstance(design := converted(table, name, role), list):
                refused.append((_shown(file), name, tuple(design)))
                continue
            designs.append(design)
            if isinstance(stored, int) and 0 < stored < 10**6 and stored != points(design):
                notes.append(f"{name} costs {points(design)} points, not the {stored} in its file.")
    if refused:
        raise ScenarioError("\n".join(_refusal(refused)))
    return Imported(title, designs, list(dict.fromkeys(notes)))


def inspect(file: File) -> Findings:
    found = read_ships([file])
    ships = [_facts(name, design) for name, design in zip(found.names, found.designs, strict=True)]
    line = "{name}: mass {mass}, hull {hull}, armour {armour}, thrust {thrust}, {points} points ({cpv} CPV)"
    lines = [*(line.format_map(ship) for ship in ships), *found.notes]
    if not found.title:
        return Findings(lines, ships[0])
    totals = {key: sum(ship[key] for ship in ships) for key in ("points", "cpv")}
    heading = f"{found.title}: {counted(len(ships), 'ship')}, {totals['points']} points ({totals['cpv']} CPV)"
    return Findings([heading, *lines], {"name": found.title, **totals, "ships": ships})


def _facts(name: str, design: Design) -> dict[str, Any]:
    sizes = {key: getattr(design, key) for key in ("mass", "hull", "armour", "thrust")}
    return {"name": name, **sizes, "points": points(design), "cpv": points(design, cpv=True)}


def _ship_tables(file: File) -> tuple[str, list[Table]]:
    """A file holds a ship, a fleet, or a list of either."""
    if not file.data.strip():
        raise ScenarioError(f"{_shown(file)} is empty.")
    try:
        top = json.loads(file.data, object_hook=_plain_keys)
    except (ValueError, RecursionError) as error:
        where = f" (line {error.lineno}, column {error.colno})" if isinstance(error, json.JSONDecodeError) else ""
        advice = "Save the ship or fleet from the ship builder as a file: a share code will not do."
        raise ScenarioError(f"{_shown(file)} is not JSON{where}. {advice}") from None
    if isinstance(top, dict) and "ships" not in top and top.keys() & {"mass", "hull"}:
        return "", [top]
    lists = [each.get("ships", [each]) if isinstance(each, dict) else None for each in _as_list(top)]
    tables = [table for each in lists for table in _as_list(each)]
    if not all(isinstance(table, dict) and table.keys() & {"mass", "hull"} for table in tables):
        raise ScenarioError(f"{_shown(file)} is not a ship or a fleet from the Full Thrust ship builder.")
    if not tables:
        raise ScenarioError(f"{_shown(file)} has no ships in it.")
    return (tidy_name(top.get("name")) if isinstance(top, dict) else "") or "Fleet", tables


def _as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _plain_keys(table: Table) -> Table:
    """The builder saves a box that was left empty as null."""
    return {key.strip().lower(): value for key, value in table.items() if value is not None}


def _shown(file: File) -> str:
    return tidy_name(PurePath(file.name).name)


def _refusal(refused: list[Refused]) -> Iterator[str]:
    """What a word means is said only the first time."""
    yield f"Maproom cannot play {counted(len(refused), 'ship')}, so nothing was imported."
    explained, files = set[str](), set[str]()
    for file, name, reasons in dict.fromkeys(refused):
        if file not in files:
            files.add(file)
            yield f"In {file}:"
        worded = [reason.partition(" (")[0] if reason in explained else reason for reason in reasons[:MOST_REASONS]]
        explained.update(reason for reason in reasons if reason.endswith(")"))
        more = f"; and {len(reasons) - MOST_REASONS} more" if reasons[MOST_REASONS:] else ""
        yield f"{name}: {'; '.join(worded)}{more}."
