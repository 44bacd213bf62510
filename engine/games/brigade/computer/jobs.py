"""What a company is to do this turn."""

from msgspec import Struct

from engine.games.brigade.computer.estimates import centre
from engine.games.brigade.model.formations import abreast, shifted
from engine.games.brigade.model.moves import Move
from engine.games.brigade.model.pieces import ANY_RANGE, Stand
from engine.games.brigade.model.platoons import Arm
from engine.geometry.table import Point

THERE = 3
"""Closer than this to a place is as good as there."""
Companies = dict[str, list[Stand]]
"""The living stands of each."""
Moves = tuple[tuple[str, Move], ...]
"""Each for a company or a stand."""


class Job(Struct, frozen=True):
    place: Point | None
    """With none, it stays where it is."""
    why: str
    stops_to_fire: bool = False
    opens_at: int = ANY_RANGE
    starts: dict[str, Point] = {}
    """Where it deploys, as a company or stand by stand."""
    hurries: bool = False
    """Whether it goes round cover, which would slow it."""
    dismounts: bool = False
    """At once, before it moves off."""
    faces: float | None = None
    """The heading that it turns to once it has stopped."""
    prefers: tuple[str, ...] = ()
    """Its targets, as in an order."""
    moves: Moves = ()
    """How it gets to the place, if a company's usual way will not do."""

    def start(self, stands: list[Stand]) -> Point:
        return self.starts.get(stands[0].company) or centre(stands)


def is_armour(stands: list[Stand]) -> bool:
    return stands[0].platoon.arm is Arm.ARMOUR


def is_recon(stands: list[Stand]) -> bool:
    return all(each.platoon.observation for each in stands)


def side_by_side(group: Companies, at: Point, heading: float, width: float) -> dict[str, Point]:
    """Places for companies in a line. Two take only half of the width."""
    offsets = abreast([centre(stands) for stands in group.values()], heading, width / max(len(group) - 1, 2))
    return {unit: shifted(at, offset) for unit, offset in zip(group, offsets, strict=True)}
