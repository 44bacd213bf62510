"""One 'Mech's record sheet, and what its damage and heat leave it able to do."""

from enum import StrEnum

from msgspec import Struct, field

from engine.games.battletech.model.designs import LEG_ACTUATORS, Design, Gun, Item, Part
from engine.games.battletech.model.tables import ARMS, LEGS, Loc, Weapon, steps_reached
from engine.geometry.hexes import Hex

NOWHERE = (0, 0)
SLOWING_HEAT = (5, 10, 15, 20, 25)
FATAL_PILOT_HITS, FATAL_ENGINE_HITS = 6, 3


class Mode(StrEnum):
    STAND = "stand"
    WALK = "walk"
    RUN = "run"
    JUMP = "jump"


class Status(StrEnum):
    ACTIVE = "active"
    HIDDEN = "hidden"
    DESTROYED = "destroyed"
    EXITED = "exited"
    HELD = "held off the table"


class Twist(StrEnum):
    NONE = "none"
    LEFT = "left"
    RIGHT = "right"
    FLIP = "flip"


class TurnRecord(Struct, omit_defaults=True):
    """What a 'Mech has done so far this turn."""

    moved: bool = False
    mode: Mode = Mode.STAND
    mp: int = 0
    hexes: int = 0
    heat: int = 0
    ramming: str = ""
    """The target of its charge or, if it jumped, of its death from above."""
    twist: Twist = Twist.NONE
    fired_from: tuple[Loc, ...] = ()


class Mech(Struct, kw_only=True, omit_defaults=True):
    id: str
    name: str
    side: str
    design: Design
    gunnery: int
    piloting: int
    at: Hex
    facing: int
    armor: dict[str, int]
    structure: dict[Loc, int]
    ammo: dict[int, int]
    """Shots left, by item."""
    pilot: str = ""
    status: Status = Status.ACTIVE
    entering: bool = False
    """It has yet to pay for the hex on the edge in which it is shown."""
    prone: bool = False
    struck: list[int] = []
    """Slots that have taken a critical hit."""
    out: list[int] = []
    """Items that no longer work, for any reason."""
    flooded: list[Loc] = []
    heat: int = 0
    shut_down: bool = False
    pilot_hits: int = 0
    knocked_out: int = 0
    """The turn in which the pilot lost consciousness, or 0."""
    club: bool = False
    now: TurnRecord = field(default_factory=TurnRecord)
    trail: list[Hex] = []
    hurt: int = 0
    """The damage from the fire in `Table.tracers`."""

    @property
    def is_active(self) -> bool:
        return self.status is Status.ACTIVE

    @property
    def is_immobile(self) -> bool:
        return self.shut_down or bool(self.knocked_out)

    @property
    def is_airborne(self) -> bool:
        return bool(self.now.ramming) and self.now.mode is Mode.JUMP

    def working(self, part: Part) -> list[Item]:
        return [item for item in self.design.layout.by_part[part] if item.index not in self.out]

    def has(self, part: Part, loc: Loc) -> bool:
        return any(item.loc is loc for item in self.working(part))

    def lost(self, loc: Loc, *parts: Part) -> int:
        """How many of these it was built with in this location, and has lost."""
        items = self.design.layout.items
        return sum(items[index].loc is loc and items[index].part in parts for index in self.out) if self.out else 0

    def hits(self, part: Part) -> int:
        slots = self.design.layout.slots
        return sum(slots[slot][1].part is part for slot in self.struck) if self.struck else 0

    def is_dead(self, loc: Loc) -> bool:
        return not self.structure[loc] or loc in self.flooded

    def limbs(self, pair: tuple[Loc, Loc]) -> int:
        return bool(self.structure[pair[0]]) + bool(self.structure[pair[1]])

    def guns(self) -> list[Gun]:
        return [gun for gun in self.design.layout.guns if gun.index not in self.out]

    def bins(self, weapon: Weapon | None = None) -> list[Item]:
        """Those that still hold something."""
        return [item for item in self.working(Part.AMMO) if self.ammo[item.index] and weapon in (None, item.weapon)]

    def shots_left(self, weapon: Weapon) -> int:
        return sum(self.ammo[item.index] for item in self.bins(weapon))

    @property
    def cool_walk_mp(self) -> int:
        if (legs := self.limbs(LEGS)) < 2:
            return legs
        sound = [leg for leg in LEGS if not self.lost(leg, Part.HIP)]
        pace = (0, -(-self.design.walk // 2), self.design.walk)[len(sound)]
        return max(0, pace - sum(self.lost(leg, *LEG_ACTUATORS) for leg in sound))

    @property
    def walk_mp(self) -> int:
        return max(0, self.cool_walk_mp - steps_reached(self.heat, SLOWING_HEAT))

    def allowance(self, mode: Mode) -> int:
        """For a move on the ground."""
        walk = self.walk_mp
        return walk + (walk + 1) // 2 if mode is Mode.RUN and self.limbs(LEGS) == 2 else walk

    @property
    def can_stand(self) -> bool:
        legs = self.limbs(LEGS)
        return self.hits(Part.GYRO) < 2 and (legs == 2 or (legs == 1 and self.limbs(ARMS) > 0))

    @property
    def has_fatal_damage(self) -> bool:
        """Whether its damage is of a kind that destroys a 'Mech."""
        is_gutted = any(self.is_dead(loc) for loc in (Loc.HD, Loc.CT))
        return is_gutted or self.hits(Part.ENGINE) >= FATAL_ENGINE_HITS or self.pilot_hits >= FATAL_PILOT_HITS

    @property
    def can_flip(self) -> bool:
        by_part = self.design.layout.by_part
        return not by_part[Part.LOWER_ARM] and not by_part[Part.HAND]

    @property
    def piloting_number(self) -> int:
        """The pilot's skill, with the modifiers for lasting damage."""
        number = self.piloting + (0, 3, 6)[min(2, self.hits(Part.GYRO))]
        for leg in LEGS:
            if not self.structure[leg]:
                number += 5
            else:
                number += 2 if self.lost(leg, Part.HIP) else self.lost(leg, *LEG_ACTUATORS)
        return number

    @property
    def is_fully_armed(self) -> bool:
        """Machine guns and ammo do not count."""
        return all(gun.index not in self.out for gun in self.design.layout.guns if gun.weapon.name != "Machine Gun")

    @property
    def health(self) -> float:
        built = sum(self.design.armor) + sum(self.design.structure.values())
        return (sum(self.armor.values()) + sum(self.structure.values())) / built
