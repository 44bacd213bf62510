"""A 'Mech as it was built: its weight, frame, armor and equipment."""

from functools import cached_property

from msgspec import Struct

from engine.games.battletech.model.designs.construction import ArmorType, Cockpit, Engine, Frame, Gyro, StructureType
from engine.games.battletech.model.designs.equipment import Part
from engine.games.battletech.model.designs.layout import Layout, lay_out
from engine.games.battletech.model.tables import ARMS, PLATES, QUAD_LEG_CODES, Loc, structure_of


class Design(Struct, frozen=True, dict=True, omit_defaults=True):
    chassis: str
    model: str
    tons: int
    walk: int
    heat_sinks: int
    armor: tuple[int, ...]
    """In the order of PLATES."""
    fittings: tuple[tuple[str, ...], ...]
    """For each location, in the order of Loc."""
    clan: bool = False
    """Its chassis. Each item has a tech base of its own."""
    quad: bool = False
    engine: Engine = Engine.STANDARD
    gyro: Gyro = Gyro.STANDARD
    cockpit: Cockpit = Cockpit.STANDARD
    structure_type: StructureType = StructureType.STANDARD
    armor_type: ArmorType = ArmorType.STANDARD
    double_sinks: bool = False
    tsm: bool = False
    clan_name: str = ""
    """A second name for the chassis."""
    year: int = 0
    slot_numbers: tuple[tuple[int, ...], ...] = ()
    """For each location whose slots are not in the usual order, the number of each on a printed sheet."""

    @property
    def name(self) -> str:
        return f"{self.full_chassis} {self.model}".strip()

    @property
    def full_chassis(self) -> str:
        return self.chassis if self.clan_name in self.chassis else f"{self.chassis} ({self.clan_name})"

    @property
    def chassis_names(self) -> tuple[str, ...]:
        """Mad Cat (Timber Wolf), then Mad Cat, then Timber Wolf."""
        first, _, second = self.full_chassis.removesuffix(")").partition(" (")
        return (self.full_chassis, first, second) if first and second else (self.chassis,)

    @property
    def short_name(self) -> str:
        return self.chassis_names[:2][-1]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(f"{chassis} {self.model}".strip() for chassis in self.chassis_names)

    @property
    def plates(self) -> dict[str, int]:
        return dict(zip(PLATES, self.armor, strict=True))

    @property
    def structure(self) -> dict[Loc, int]:
        return structure_of(self.tons, quad=self.quad)

    @cached_property
    def frame(self) -> Frame:
        return Frame(self.quad, self.engine, self.gyro, self.cockpit)

    @cached_property
    def layout(self) -> Layout:
        """Raises ScenarioError for a design that cannot be built."""
        return lay_out(self.frame, self.tons, self.fittings)

    @cached_property
    def legs(self) -> tuple[Loc, ...]:
        return self.frame.legs

    @cached_property
    def reach(self) -> int:
        """The longest range of any of its weapons, with any of its ammo."""
        rows = (item.ammo or item.weapon for item in self.layout.items)
        return max((row.ranges[-1] for row in rows if row and row.ranges), default=0)

    @property
    def arms(self) -> tuple[Loc, ...]:
        return () if self.quad else ARMS

    @property
    def stealth(self) -> bool:
        return self.armor_type is ArmorType.STEALTH

    @property
    def jump(self) -> int:
        return len(self.layout.by_part[Part.JUMP_JET])

    @property
    def improved_jets(self) -> bool:
        return any(jet.name != Part.JUMP_JET for jet in self.layout.by_part[Part.JUMP_JET][:1])

    @property
    def sink_rate(self) -> int:
        """The heat that each sink removes."""
        return 1 + self.double_sinks

    def loc_name(self, loc: Loc) -> str:
        return self.frame.loc_name(loc)

    def loc_code(self, loc: Loc) -> str:
        return QUAD_LEG_CODES.get(loc, loc.value) if self.quad else loc.value

    def case_in(self, loc: Loc) -> Part | None:
        """CASE II, CASE or neither. A Clan chassis has free CASE wherever it holds something explosive."""
        for part in (Part.CASE_II, Part.CASE):
            if any(item.loc is loc for item in self.layout.by_part[part]):
                return part
        held = (item for where, item in self.layout.slots if where is loc)
        return Part.CASE if self.clan and any(item.explosion or item.part is Part.CAPACITOR for item in held) else None
