"""Reads an `.mtf` file. The unit is built from its critical slots, as MegaMek builds it."""

from collections import Counter
from typing import Any

from msgspec.structs import asdict, replace

from engine.core.errors import ScenarioError
from engine.core.reports.prose import listed
from engine.core.scenario.forms import read_form
from engine.core.scenario.mistakes import ShapeError, shown
from engine.games.battletech.model.designs.construction import Frame
from engine.games.battletech.model.tables import PLATES, Loc
from engine.games.battletech.scenario.design_sheet import DesignSheet
from engine.games.battletech.scenario.mtf.headers import frame_of, is_clan, is_quad, materials_of, unplayed_headers
from engine.games.battletech.scenario.mtf.sections import ARMOR_KEYS, Sections, sections_of
from engine.games.battletech.scenario.mtf.slots import check_systems, equipment_in, unusual_numbers
from engine.games.battletech.scenario.mtf.spellings import Slot, slot_called

MOST_NAMED = 12


def read_unit(content: str | bytes) -> DesignSheet:
    """One that can be built."""
    file = sections_of(content)
    if "config" not in file.fields or not file.name("chassis"):
        raise ScenarioError("it has no name or no `Config:` line, so it is not a MegaMek unit file")
    slots = _slots(file, Frame(is_quad(file)))
    try:
        sheet = read_form(_table(file, slots), DesignSheet)
    except ShapeError as error:
        raise ScenarioError(f"a figure is outside the rules: {error.mistakes[0]}") from None
    return replace(sheet, slot_numbers=unusual_numbers(sheet.built(), slots))


def has_quirks(content: bytes) -> bool:
    return not sections_of(content).fields.keys().isdisjoint(("quirk", "weaponquirk"))


def _slots(file: Sections, body: Frame) -> dict[Loc, list[Slot]]:
    blocks = {loc: lines[: body.slots_in(loc)] for loc, lines in file.blocks.items()}
    clan = is_clan(file)
    known = {line: slot_called(line, clan=clan) for lines in blocks.values() for line in lines}
    unknown = (line for line, slot in known.items() if not slot)
    if lacking := [*unplayed_headers(file), *(f"“{shown(line)}”" for line in unknown)]:
        raise ScenarioError(f"Maproom has no rules for {listed(lacking[:MOST_NAMED])}")
    if missing := [loc for loc in Loc if loc not in blocks]:
        raise ScenarioError(f"it has no “{body.loc_name(missing[0]).title()}:” block")
    return {loc: list(filter(None, map(known.get, blocks[loc]))) for loc in Loc}


def _table(file: Sections, slots: dict[Loc, list[Slot]]) -> dict[str, Any]:
    counts = {loc: Counter(slot.name for slot in held) for loc, held in slots.items()}
    frame, materials, tons = frame_of(file, counts), materials_of(file, counts), file.number("mass")
    for loc in Loc:
        check_systems(frame, loc, counts[loc])
    return {
        "chassis": file.name("chassis"),
        "clan_name": file.name("clanname"),
        "model": file.name("model"),
        "year": int(era) if len(era := file.says("era")) == 4 and era.isdecimal() else 0,
        "tons": tons,
        "walk": file.number("walk mp"),
        "heat_sinks": file.number("heat sinks"),
        "armor": {plate: file.number(_armor_key(file, plate)) for plate in PLATES},
        "equipment": equipment_in(slots, tons, clan=is_clan(file)),
        **asdict(frame),
        **materials,
    }


def _armor_key(file: Sections, plate: str) -> str:
    """A quad's legs may have their own keys, or a biped's."""
    keys = [key for key, meant in ARMOR_KEYS.items() if meant == plate]
    return next((key for key in keys if key in file.fields), keys[-1 if is_quad(file) else 0])
