"""A design as a scenario or a force file writes it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import asdict

from engine.core.errors import ScenarioError
from engine.core.reports.prose import listed
from engine.core.scenario.schema import Name
from engine.games.battletech.model.designs import Cockpit, Design, Engine, Gyro, Part
from engine.games.battletech.model.designs.construction import ArmorType, StructureType
from engine.games.battletech.model.designs.equipment_tables import respelled, written
from engine.games.battletech.model.designs.slot_numbers import check_numbers
from engine.games.battletech.model.tables import PLATES, Loc

Plate = Literal["HD", "CT", "LT", "RT", "LA", "RA", "LL", "RL", "CTR", "LTR", "RTR"]
Armor = dict[Plate, Annotated[int, Meta(ge=0, le=99)]]
SlotNumbers = dict[Loc, Annotated[list[Annotated[int, Meta(ge=1, le=12)]], Meta(max_length=12)]]
Label = Annotated[str, Meta(pattern=r"^[^`\n]*\Z", max_length=40, description="text on one line, with no backtick")]
Fitting = Annotated[str, Meta(pattern=r"^[^`\n]+\Z", max_length=60, description="a name on one line, with no backtick")]


class DesignSheet(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    chassis: Name
    tons: Annotated[int, Meta(ge=10, le=100, multiple_of=5)]
    walk: Annotated[int, Meta(ge=1, le=20)]
    heat_sinks: Annotated[int, Meta(ge=1, le=60)]
    armor: Armor
    equipment: dict[Loc, Annotated[list[Fitting], Meta(max_length=12)]]
    model: Label = ""
    clan_name: Label = ""
    year: Annotated[int, Meta(ge=0, le=9999)] = 0
    clan: bool = False
    quad: bool = False
    engine: Engine = Engine.STANDARD
    gyro: Gyro = Gyro.STANDARD
    cockpit: Cockpit = Cockpit.STANDARD
    structure_type: StructureType = StructureType.STANDARD
    armor_type: ArmorType = ArmorType.STANDARD
    double_sinks: bool = False
    tsm: bool = False
    slot_numbers: SlotNumbers = {}

    @classmethod
    def of(cls, design: Design) -> "DesignSheet":
        fields = asdict(design)
        fittings = zip(Loc, fields.pop("fittings"), strict=True)
        fields["equipment"] = {loc: [written(name, design.clan) for name in names] for loc, names in fittings if names}
        fields["slot_numbers"] = {loc: list(each) for loc, each in zip(Loc, design.slot_numbers, strict=False) if each}
        fields["armor"] = design.plates
        return cls(**fields)

    def built(self, model: str = "") -> Design:
        fields = asdict(self)
        if missing := [plate for plate in PLATES if plate not in self.armor]:
            raise ScenarioError(f"its `armor` lacks {listed(missing)}")
        equipment = fields.pop("equipment")
        fields["armor"] = tuple(fields["armor"][plate] for plate in PLATES)
        fields["fittings"] = tuple(tuple(respelled(name, self.clan) for name in equipment.get(loc, ())) for loc in Loc)
        fields["slot_numbers"] = tuple(tuple(self.slot_numbers.get(loc, ())) for loc in Loc if self.slot_numbers)
        fields["model"] = self.model or ("" if model == self.chassis else model)
        design = Design(**fields)
        _check(design)
        return design


def _check(design: Design) -> None:
    sinks = design.layout.by_part[Part.HEAT_SINK]
    if len(sinks) > design.heat_sinks:
        raise ScenarioError(f"it has {design.heat_sinks} heat sinks in all, but more than that in its slots")
    if any((sink.name != Part.HEAT_SINK) != design.double_sinks for sink in sinks):
        raise ScenarioError("its heat sinks must be all single, or all double with `double_sinks = true`")
    if len({jet.name for jet in design.layout.by_part[Part.JUMP_JET]}) > 1:
        raise ScenarioError("its jump jets must be all standard or all improved")
    check_numbers(design)
