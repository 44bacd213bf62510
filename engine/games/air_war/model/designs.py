"""Unit cards."""

from enum import Enum
from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.core.scenario.schema import Name

Silhouette = Literal["elliptical wing", "round wing", "square wing", "twin engine", "dive bomber", "gun"]
Code = Annotated[str, Meta(pattern=r"^(?!SL|SR)[A-Z]{2}\Z", description="two letters, other than SL and SR")]
"""`SL` and `SR` are sideslips in orders."""
_Dice = Annotated[int, Meta(ge=0, le=20)]
Bands = tuple[_Dice, _Dice, _Dice]
"""Dice at short, medium and long range."""


class Kind(Enum):
    """A gun is hurt as a Soldier is, and a town as a Vehicle."""

    AIRCRAFT = "aircraft"
    GUN = "gun"
    TOWN = "town"


class Ability(Enum):
    ANTIAIR = "Antiair"
    AGILITY = "Agility"
    SLOW = "Slow"
    SIRENS = "Sirens"
    LARGE = "Large"
    BOMBER = "Bomber"
    FIGHTER = "Fighter"
    LIMITED_NUMBERS = "Limited Numbers"
    HIGH_ALTITUDE = "High Altitude"


class Design(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, kw_only=True):
    code: Code
    name: Name
    aliases: Annotated[tuple[Name, ...], Meta(max_length=8)] = ()
    kind: Kind = Kind.AIRCRAFT
    silhouette: Silhouette = "round wing"
    defence: Annotated[int, Meta(ge=2, le=12)]
    speed: Annotated[int, Meta(ge=2, le=4)] = 3
    """Before the Fighter's bonus. Guns never move."""
    anti_soldier: Bands = (0, 0, 0)
    anti_vehicle: Bands = (0, 0, 0)
    abilities: Annotated[tuple[Ability, ...], Meta(max_length=20)] = ()
    long_range: Annotated[int, Meta(ge=6, le=16)] = 8
    dive_dice: _Dice = 0
    """A Dive Bomber's attack on the town that it is in."""
    per_pick: Annotated[int, Meta(ge=1, le=3)] = 1

    @property
    def plural(self) -> str:
        return self.name if self.name.endswith(("s", "S")) else f"{self.name}s"

    @property
    def flies(self) -> bool:
        return self.kind is Kind.AIRCRAFT

    @property
    def role(self) -> str:
        """The wider group that orders may name."""
        if self.kind is not Kind.AIRCRAFT:
            return f"{self.kind.value}s"
        return "bombers" if self.dive_dice or Ability.BOMBER in self.abilities else "fighters"

    @property
    def spellings(self) -> tuple[str, ...]:
        return self.name, self.code, *self.aliases

    def counted(self, number: int) -> str:
        return f"{number} {self.name if number == 1 else self.plural}"
