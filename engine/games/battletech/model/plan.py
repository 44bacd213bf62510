"""One side's orders for one phase. They state intent; paths and weapons are worked out from them."""

from enum import StrEnum

from msgspec import Struct

from engine.games.battletech.model.mech import Mode, Twist
from engine.games.battletech.model.tables import Loc
from engine.geometry.hexes import Hex

OUT_OF_RANGE = 25
"""Few weapons reach this far. A station that is to keep it also keeps out of range of those."""


class Station(Struct, frozen=True, omit_defaults=True):
    """A distance to keep from another 'Mech, turn after turn."""

    unit: str = ""
    """A friend or an enemy. With none, it is every enemy."""
    least: int = 0
    most: int | None = None


class Move(Struct, frozen=True, omit_defaults=True):
    """With no field set, the 'Mech stays as it is."""

    mode: Mode | None = None
    """None walks, or runs where that gets further."""
    to: Hex | None = None
    facing: int | None = None
    steps: str = ""
    exit: bool = False
    ram: str = ""
    rise: bool = False
    drop: bool = False
    via: tuple[Hex, ...] = ()
    """Waypoints, before `to`."""
    patrol: bool = False
    """It goes round the waypoints and `to` until it has another order."""
    station: Station | None = None
    aloft: bool | None = None
    """True climbs onto roofs, and False ends inside a building or beneath a bridge."""
    boosts: tuple[str, ...] = ()
    """The MASC or supercharger that it may use, in this turn only."""
    eject: bool = False

    @property
    def lasts(self) -> bool:
        """Whether it stands for later turns."""
        return self.is_route or (self.station is not None and self.mode is not Mode.JUMP)

    @property
    def is_route(self) -> bool:
        """Whether it lasts until the 'Mech arrives."""
        return self.mode is not Mode.JUMP and (self.exit or self.to is not None)


STAY = Move()
LEAVE = Move(exit=True)


class Ejection(StrEnum):
    """When a pilot ejects from an ammo explosion."""

    NEVER = "never"
    FATAL = "fatal"
    ALWAYS = "always"


class BlowKind(StrEnum):
    PUNCH = "punch"
    KICK = "kick"
    PUSH = "push"
    CLUB = "club"
    HATCHET = "hatchet"
    SWORD = "sword"
    BLADE = "blade"
    MACE = "mace"
    CHARGE = "charge"
    DFA = "death from above"


class Blow(Struct, frozen=True):
    kind: BlowKind
    target: str
    limb: Loc | None = None


Setting = str | int
"""A gun's kind of ammo, or its rate of fire. An empty one leaves it to the pilot."""


class Switch(StrEnum):
    """Gear that is on unless it is ordered off."""

    AMS = "AMS"
    STEALTH = "stealth"


class Attack(Struct):
    """Whatever is left out, the pilot decides. He picks a blow only under `fire auto`."""

    twist: Twist | None = None
    named: dict[int, str] = {}
    """Targets, by weapon."""
    target: str = ""
    """For the weapons that are not named."""
    alpha: bool = False
    """Fire at `target` with no regard for the heat limit."""
    hold: bool = False
    blow: Blow | None = None
    no_blow: bool = False
    site: Hex | None = None
    """A building or a bridge to fire on, in place of any 'Mech."""


class Plan(Struct):
    moves: dict[str, Move] = {}
    entries: dict[str, tuple[Hex, int]] = {}
    attacks: dict[str, Attack] = {}
    club_hunts: list[str] = []
    heat_limits: dict[str, int] = {}
    targets: dict[str, str] = {}
    """An empty one takes a preference off."""
    settings: dict[str, dict[int, Setting]] = {}
    turn_settings: dict[str, dict[int, Setting]] = {}
    """For this turn only."""
    switches: dict[str, dict[Switch, bool]] = {}
    unjamming: list[str] = []
    charging: dict[str, list[int]] = {}
    """The PPCs whose capacitors charge this turn."""
    ejection: dict[str, Ejection] = {}
    auto_fire: bool | None = None
    hideout: Hex | None = None
    appear: bool | None = None
    appear_facing: int | None = None
    spring_within: int | None = None
    """Zero takes the trigger off."""
