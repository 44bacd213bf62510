"""A force and its members, as they are stored and as a force file holds them."""

from typing import Annotated, Any

from msgspec import Meta, Struct

MOST_MEMBERS, LONGEST_NAME = 100, 40
Label = Annotated[
    str, Meta(pattern=r"^[^`\n]*\Z", max_length=LONGEST_NAME, description="text on one line, with no backtick")
]
Count = Annotated[int, Meta(ge=0, le=10**9)]


class Pilot(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Whoever flies, drives or leads a unit."""

    name: Label = ""
    skills: dict[str, int] = {}
    """By the names of the game's `Skill`s. One that is left out has its default."""
    wounds: Count = 0
    dead: bool = False
    kills: Count = 0
    experience: Count = 0


class Member(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, kw_only=True):
    """One thing that is bought, owned and repaired as a whole: a 'Mech, a ship, a company."""

    key: Label = ""
    """Unique in its force, and the same from battle to battle. The core gives one to a member that has none."""
    name: Label
    design: Annotated[str, Meta(max_length=100)] = ""
    """What kind of unit it is, in words. `Forces.priced` works it out, with the price, year and condition."""
    price: Count = 0
    year: Count = 0
    """When the design first appeared, or 0 if it suits any era."""
    condition: Annotated[str, Meta(max_length=200)] = ""
    """Its damage and spent ammunition in a few words, or nothing if it is as new."""
    lost: bool = False
    """Whether it was destroyed or captured. It stays on the roster, and is never fielded."""
    owner: Label = ""
    """Stands for its player. A game passes it on, and never reads it."""
    pilot: Pilot | None = None
    data: dict[str, Any] = {}
    """The game's own: design, damage, ammunition. Only what TOML holds, so no None, no tuple, and text for keys."""


class Force(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, kw_only=True):
    """What a force file holds."""

    game: str
    name: Label = ""
    units: Annotated[tuple[Member, ...], Meta(max_length=MOST_MEMBERS)]


class ForceTerms(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """What the sides have agreed about the forces that they bring."""

    budget: Count = 0
    """The most that a side's force may cost, or 0 for no limit."""
    era: Count = 0
    """The latest year from which a design may come, or 0 for any."""
    by_points: bool = False
    """Whether the points that each side loses decide the result."""
    secret: bool = False
    """Whether a side's force is hidden from the others until the start."""
