"""One 'Mech's record sheet, and what its damage and heat leave it able to do."""

from enum import StrEnum

from msgspec import Struct, field

from engine.games.battletech.model.designs import LEG_ACTUATORS, Cockpit, Design, Gun, Gyro, Item, Part, Weapon
from engine.games.battletech.model.tables import ARMS, Loc, steps_reached
from engine.geometry.hexes import Hex

NOWHERE = (0, 0)
SLOWING_HEAT = (5, 10, 15, 20, 25)
FATAL_PILOT_HITS, FATAL_ENGINE_HITS = 6, 3
TSM_HEAT = 9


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


class Stuck(StrEnum):
    """How a 'Mech came to be bogged down. One that walked in may still jump out."""

    WALKED = "walked"
    SANK = "sank"


class Pod(Struct, frozen=True, omit_defaults=True):
    """A Narc beacon that is stuck to a 'Mech."""

    loc: Loc
    side: str
    improved: bool = False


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
    unjammed: bool = False
    """It has spent its attacks on a jam."""
    plasma_heat: int = 0
    skidded: bool = False
    boosts: tuple[str, ...] = ()
    """The MASC or supercharger that it runs with."""
    boost_failed: bool = False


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
    """Shots left, by item: each bin, and each one-shot launcher."""
    pilot: str = ""
    status: Status = Status.ACTIVE
    entering: bool = False
    """It has yet to pay for the hex on the edge in which it is shown."""
    prone: bool = False
    aloft: bool = False
    """It is on the roof or the bridge in its hex."""
    stuck: Stuck | None = None
    strain: dict[str, tuple[int, bool]] = {}
    """For its MASC and its supercharger: the step on the table of failure, and whether it was used last turn."""
    withdrawing: bool = False
    auto_eject: bool = False
    """From its force list. An order overrides it."""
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
    jammed: list[int] = []
    """Guns, by their items."""
    charged: list[int] = []
    """PPCs whose capacitors hold a charge."""
    pods: list[Pod] = []
    stealth_off: bool = False
    hurt: int = 0
    """The damage from the fire in `Table.tracers`."""
    network: str = ""
    """Shared by the members of a C3 network."""
    ejected: bool = False
    killed_by: str = ""
    """The id of the enemy that destroyed it."""
    blown_up: bool = False
    """An explosion of its own destroyed its center torso, so nothing is left to salvage, and its pilot is lost."""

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
        """Engine slots in a lost or flooded side torso all count as hit."""
        slots = self.design.layout.slots
        hits = sum(slots[slot][1].part is part for slot in self.struck) if self.struck else 0
        if part is Part.ENGINE and self.out:
            lost = (
                slot
                for slot, (loc, item) in enumerate(slots)
                if item.part is part and loc is not Loc.CT and self.is_dead(loc)
            )
            hits += sum(slot not in self.struck for slot in lost)
        return hits

    @property
    def gyro_damage(self) -> int:
        """0 if it is sound, 1 if damaged and 2 if destroyed. A heavy-duty gyro takes one hit more."""
        return min(2, max(0, self.hits(Part.GYRO) - (self.design.gyro is Gyro.HEAVY_DUTY)))

    def is_dead(self, loc: Loc) -> bool:
        return not self.structure[loc] or loc in self.flooded

    def limbs(self, pair: tuple[Loc, Loc]) -> int:
        return bool(self.structure[pair[0]]) + bool(self.structure[pair[1]])

    @property
    def legs_lost(self) -> int:
        return sum(not self.structure[leg] for leg in self.design.legs)

    def guns(self) -> list[Gun]:
        return [gun for gun in self.design.layout.guns if gun.index not in self.out]

    def bins(self, weapon: Weapon | None = None) -> list[Item]:
        """Those that still hold something, of any kind that this weapon fires."""
        full = (item for item in self.working(Part.AMMO) if self.ammo[item.index])
        return [item for item in full if not weapon or (item.ammo and item.ammo.family == weapon.family)]

    def shots_left(self, weapon: Weapon) -> int:
        return sum(self.ammo[item.index] for item in self.bins(weapon))

    def is_loaded(self, gun: Gun) -> bool:
        return bool(self.ammo[gun.index] if gun.weapon.one_shot else not gun.weapon.shots or self.bins(gun.weapon))

    @property
    def cool_walk_mp(self) -> int:
        design, lost = self.design, self.legs_lost
        if not self.out and not lost:
            return design.walk
        if lost and not design.quad:
            return 2 - lost
        legs = [leg for leg in design.legs if self.structure[leg]]
        sound = [leg for leg in legs if not self.lost(leg, Part.HIP)]
        pace = -(-(design.walk, design.walk - 1, 1, 0, 0)[lost] >> (len(legs) - len(sound)))
        return max(0, pace - sum(self.lost(leg, *LEG_ACTUATORS) for leg in sound)) if sound else 0

    @property
    def is_tsm_active(self) -> bool:
        return self.design.tsm and self.heat >= TSM_HEAT

    @property
    def walk_mp(self) -> int:
        walk = self.cool_walk_mp
        bonus = 2 if self.is_tsm_active and walk and self.can_run else 0
        return max(0, walk + bonus - steps_reached(self.heat, SLOWING_HEAT))

    @property
    def can_run(self) -> bool:
        return self.legs_lost <= self.design.quad

    def allowance(self, mode: Mode, boosts: int | None = None) -> int:
        """For a move on the ground. `boosts` counts the MASC and the supercharger, by default those in use."""
        if boosts is None:
            boosts = 0 if self.now.boost_failed else len(self.now.boosts)
        walk = self.walk_mp
        return (walk * (3 + boosts) + 1) // 2 if mode is Mode.RUN and self.can_run else walk

    @property
    def can_stand(self) -> bool:
        lost = self.legs_lost
        return self.gyro_damage < 2 and (
            lost <= 2 if self.design.quad else not lost or (lost == 1 and self.limbs(ARMS) > 0)
        )

    @property
    def has_fatal_damage(self) -> bool:
        """Whether its damage is of a kind that destroys a 'Mech."""
        is_gutted = any(self.is_dead(loc) for loc in (Loc.HD, Loc.CT))
        return is_gutted or self.hits(Part.ENGINE) >= FATAL_ENGINE_HITS or self.pilot_hits >= FATAL_PILOT_HITS

    @property
    def is_pilot_dead(self) -> bool:
        return self.pilot_hits >= FATAL_PILOT_HITS or ((self.is_dead(Loc.HD) or self.blown_up) and not self.ejected)

    @property
    def can_flip(self) -> bool:
        by_part = self.design.layout.by_part
        return not self.design.quad and not by_part[Part.LOWER_ARM] and not by_part[Part.HAND]

    @property
    def piloting_number(self) -> int:
        """The pilot's skill, with the modifiers for lasting damage."""
        design, lost = self.design, self.legs_lost
        gyro = (0, 1, 3, 6) if design.gyro is Gyro.HEAVY_DUTY else (0, 3, 6, 6)
        number = self.piloting + gyro[min(3, self.hits(Part.GYRO))] + (design.cockpit is Cockpit.SMALL)
        legs = (leg for leg in design.legs if self.structure[leg])
        number += sum(2 if self.lost(leg, Part.HIP) else self.lost(leg, *LEG_ACTUATORS) for leg in legs)
        return number + ((-2, 0, 5, 5, 5)[lost] if design.quad else 5 * lost)

    @property
    def is_fully_armed(self) -> bool:
        """Machine guns and ammo do not count."""
        return all(gun.index not in self.out for gun in self.design.layout.guns if gun.weapon.name != "Machine Gun")

    @property
    def health(self) -> float:
        built = sum(self.design.armor) + sum(self.design.structure.values())
        return (sum(self.armor.values()) + sum(self.structure.values())) / built


def as_built(design: Design) -> Mech:
    """Undamaged and fully loaded, with a regular pilot, and not yet named or placed."""
    ammo = {item.index: item.shots for item in design.layout.items if item.shots}
    return Mech(
        id="",
        name=design.short_name,
        side="",
        design=design,
        gunnery=4,
        piloting=5,
        at=NOWHERE,
        facing=0,
        armor=design.plates,
        structure=design.structure,
        ammo=ammo,
    )
