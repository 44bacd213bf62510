"""What a kind of platoon can do. The figures come from the scenario."""

from enum import Enum
from typing import Annotated

from msgspec import Meta, Struct

Rating = Annotated[int, Meta(ge=0, le=10)]
Reach = Annotated[int, Meta(ge=0, le=40)]
"""No weapon outranges sight."""


class Trait(Enum):
    STABILISED = "Stab"
    THERMAL = "TI"
    MISSILES = "ATGM"
    GOGGLES = "NVG"
    LARGE = "Large"


class Arm(Enum):
    ARMOUR = "armour"
    CARRIER = "carrier"
    INFANTRY = "infantry"
    RECON = "recon"
    ANTI_TANK = "anti-tank"
    HQ = "hq"


class Platoon(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(pattern=r"^[^`\n]+\Z", max_length=20, description="a name on one line, with no backtick")]
    arm: Arm
    speed: Annotated[int, Meta(ge=1, le=12)]
    attack: tuple[Rating, Rating]
    """Anti-tank, then anti-personnel."""
    range: tuple[Reach, Reach]
    defence: Rating
    initiative: Rating
    observation: Rating = 0
    traits: tuple[Trait, ...] = ()
    points: Rating = 1
    """What the enemy scores for dispersing it."""

    @property
    def on_foot(self) -> bool:
        return self.arm is Arm.INFANTRY

    def weapon_against(self, target: "Platoon") -> tuple[int, int]:
        """The attack value and the range: AT against vehicles, AP against infantry."""
        column = target.arm is Arm.INFANTRY
        return self.attack[column], self.range[column]


HEADQUARTERS = Platoon("HQ", Arm.HQ, speed=5, attack=(0, 0), range=(0, 0), defence=2, initiative=0, points=2)
