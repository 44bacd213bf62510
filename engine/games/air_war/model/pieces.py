"""Aircraft, guns and towns, as counters on the map."""

from enum import Enum

from msgspec import Struct

from engine.games.air_war.model.designs import Ability, Design, Kind
from engine.games.air_war.model.flight import LEAST_MOVE, Pose
from engine.geometry.hexes import Axial


class Status(Enum):
    WAITING = "off the map"
    IN_PLAY = "in play"
    DESTROYED = "destroyed"


class Piece(Struct, kw_only=True, omit_defaults=True):
    """An aircraft, a gun or a town. A town's id is its hex."""

    id: str
    name: str
    side: str
    design: Design
    status: Status = Status.WAITING
    at: Axial = (0, 0)
    facing: int = 0
    hits: int = 0
    """Face-down counters."""
    hit_by: tuple[str, ...] = ()
    """The ids of the units that gave it those."""
    disrupted: bool = False
    damaged: bool = False
    from_reserve: bool = False
    trail: tuple[Axial, ...] = ()
    """Its flight since its last movement phase began."""
    lost_in_turn: int = 0
    key: str = ""
    """Its key in the force that its side brought."""

    @property
    def pose(self) -> Pose:
        return self.at[0], self.at[1], self.facing

    @property
    def flies(self) -> bool:
        return self.design.kind is Kind.AIRCRAFT

    @property
    def is_town(self) -> bool:
        return self.design.kind is Kind.TOWN

    @property
    def short_name(self) -> str:
        return self.name if self.is_town else self.id

    @property
    def call_sign(self) -> str:
        return f"{self.name} ({self.id})" if self.is_town else self.id

    @property
    def is_shaken(self) -> bool:
        """Disrupted, damaged or both: the penalty is the same."""
        return self.disrupted or self.damaged

    @property
    def defence(self) -> int:
        return self.design.defence - self.is_shaken

    @property
    def speed(self) -> int:
        return max(LEAST_MOVE, self.design.speed + self.has(Ability.FIGHTER) - self.disrupted)

    @property
    def hits_to_destroy(self) -> int:
        return 3 if self.is_town and not self.damaged else 2

    @property
    def is_doomed(self) -> bool:
        return self.hits >= self.hits_to_destroy

    def has(self, ability: Ability) -> bool:
        return ability in self.design.abilities
