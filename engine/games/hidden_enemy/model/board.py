"""The part of the position that a State and a View have in common."""

import math
from collections.abc import Iterator

from msgspec import Struct, field

from engine.games.hidden_enemy.model.ground import Ground, Piece
from engine.games.hidden_enemy.model.units import Fugitive, Group, Marker, Section, Wounded, by_distance
from engine.games.hidden_enemy.scenario.schema import Setup

ENEMY_SIDE = "enemy"


class Losses(Struct):
    dead: int = 0
    wounded: int = 0
    abandoned: int = 0
    """Those of the wounded whom the enemy reached."""


class Board(Struct, kw_only=True):
    title: str
    side: str
    turn_limit: int
    setup: Setup
    ground: Ground
    turn: int = 1
    is_over: bool = False
    sections: dict[str, Section]
    groups: dict[str, Group] = {}
    wounded: dict[str, Wounded] = {}
    fugitives: dict[str, Fugitive] = field(name="quarries")
    """The chief, and his accomplice once he has been seen."""
    losses: Losses
    bugle: bool = False
    joining: str = ""
    """The section to which the commandant means to move."""
    spare: bool | None = None
    """The standing order about the accomplice."""
    garrison_seen: bool = False
    eventful: bool = False
    awards: dict[str, int] = {}
    """The points that a GM has given to the players' side, and to the enemy."""
    reserves: dict[str, Section] = {}
    """Sections that a GM holds off the table. The public does not know of them."""
    departed: dict[str, str] = {}
    """The name of each unit that was seen to leave the table, so that it is never read as a part of another's."""

    @property
    def chief(self) -> Fugitive:
        return self.fugitives[self.setup.enemy.chief.id]

    @property
    def escort(self) -> Section | None:
        """The section that the commandant marches with, while he is on his feet."""
        return next((each for each in self.sections.values() if self.setup.commandant.leader in each.leaders), None)

    @property
    def garrison(self) -> list[Group]:
        return [group for group in self.groups.values() if group.is_garrison]

    def free_cover(self, unit: Marker) -> Iterator[Piece]:
        """Each piece that no other enemy group holds, the nearest first."""
        pieces = sorted(self.ground.pieces, key=lambda piece: math.dist(piece.centre, unit.at))
        others = [group.at for group in self.groups.values() if group is not unit]
        return (piece for piece in pieces if not any(map(piece.holds, others)))

    def cover_for(self, unit: Marker) -> Piece | None:
        return next(self.free_cover(unit), None)

    def marker(self, unit: str) -> Section | Group | Wounded | Fugitive | None:
        return self.sections.get(unit) or self.groups.get(unit) or self.wounded.get(unit) or self.fugitives.get(unit)


TENDING_RANGE = 3


def is_untended(board: Board, wounded: Wounded) -> bool:
    return not by_distance(board.sections.values(), wounded, TENDING_RANGE)


def untended(board: Board) -> list[Wounded]:
    return [each for each in board.wounded.values() if is_untended(board, each)]
