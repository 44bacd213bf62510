"""Lines of sight, woods and partial cover."""

from functools import lru_cache

from msgspec import Struct

from engine.games.battletech.model.board import GRID, Board, distance
from engine.games.battletech.model.cache import cached
from engine.games.battletech.model.combat.terms import Terms
from engine.games.battletech.model.mech import Mech
from engine.geometry.hexes import Axial, Hex

BLOCKING_WOODS = 3
_CORNERS = ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1))
"""On a lattice where the hex q, r has its centre at 3q, 2r + q, so that every test is exact."""


class Stance(Struct, frozen=True):
    at: Hex
    floor: int
    depth: int
    prone: bool
    woods: int = 0
    """The modifier to hit it for what it stands among: woods, jungle or heavy industry."""
    roof: int = 0
    """The height of the building that it is inside."""
    in_industry: bool = False

    @classmethod
    def at_hex(cls, board: Board, place: Hex, prone: bool = False, aloft: bool | None = None) -> "Stance":
        """Unless told, it is on a bridge but inside a building."""
        cell = board.cells[place]
        if cell.structure and (bool(cell.bridge) if aloft is None else aloft):
            cell = cell.top
        roof, in_industry = cell.skyline - cell.level, cell.industry > 0
        return cls(place, cell.floor, cell.depth, prone, cell.woods + in_industry, roof, in_industry)

    @classmethod
    def of(cls, board: Board, mech: Mech) -> "Stance":
        if not mech.side:  # A building's top, or a level above a bridge's deck, is what must be seen.
            return cls(mech.at, board.cells[mech.at].top.level - (not board.cells[mech.at].bridge), 0, True)
        if mech.is_airborne:
            cell = board.cells[mech.at].top
            return cls(mech.at, cell.level, 0, False, cell.woods)
        return cls.at_hex(board, mech.at, mech.prone, mech.aloft)

    @property
    def term(self) -> tuple[str, int]:
        return f"target in {'industry' if self.in_industry else 'woods'}", self.woods

    @property
    def is_sheltered(self) -> bool:
        """It is no taller than the building that it is in, which so absorbs part of each hit."""
        return self.roof >= 2 - self.prone

    @property
    def has_cover(self) -> bool:
        """Partial cover, from its own hex."""
        return not self.prone and 1 in (self.depth, self.roof)

    @property
    def eye(self) -> int:
        return self.floor + 2 - self.prone

    @property
    def is_submerged(self) -> bool:
        return self.depth + self.prone >= 2 and self.depth > 0

    @property
    def is_wading(self) -> bool:
        return self.depth == 1 and not self.prone


class Sight(Struct, frozen=True):
    woods: int
    """Those in between. The target's own are not counted."""
    cover: bool
    own_cover: bool
    industry: int = 0
    """How much of `woods` is for heavy industry."""

    @property
    def terms(self) -> Terms:
        return (
            ("woods between", self.woods - self.industry),
            ("industry between", self.industry),
            ("cover", +self.cover),
        )


def footing_modifier(target: Mech) -> int:
    """To hit a 'Mech that has skidded this turn, or is stuck."""
    return 2 * target.now.skidded - 2 * bool(target.stuck)


def traced(board: Board, shooter: Stance, target: Stance) -> Sight | None:
    """Through the air. Along hex edges, the side that is worse for the shooter counts."""
    if shooter.is_submerged or target.is_submerged:
        return None
    sights = []
    for crossed in lines_between(shooter.at, target.at):
        if (seen := _along(board, crossed, shooter, target)) is None:
            return None
        sights.append(seen)
    return max(sights, key=lambda seen: (seen.woods + seen.cover, seen.cover, seen.own_cover))


sight = cached()(traced)


def is_clear_underwater(board: Board, shooter: Stance, target: Stance) -> bool:
    for crossed in lines_between(shooter.at, target.at):
        for place in crossed:
            cell = board.cells.get(place)
            if cell and (
                not (depth := cell.depth + cell.under_ice) or _intervenes(cell.level - depth, place, shooter, target)
            ):
                return False
    return bool(shooter.depth and target.depth)


def lines_between(start: Hex, end: Hex) -> list[list[Hex]]:
    """The hexes crossed, without the ends: one list, or two where the line runs along hex edges."""
    (q, r), (end_q, end_r) = GRID.axial(start), GRID.axial(end)
    return [[GRID.from_axial((q + dq, r + dr)) for dq, dr in line] for line in _lines(end_q - q, end_r - r)]


def _along(board: Board, crossed: list[Hex], shooter: Stance, target: Stance) -> Sight | None:
    woods, industry, cover, own_cover = 0, 0, target.has_cover, shooter.has_cover
    lowest = min(shooter.floor, target.floor)
    for place in crossed:
        cell = board.cells.get(place)
        if cell is None or ((skyline := cell.skyline) <= lowest and not (cell.woods or cell.industry)):
            continue
        if _intervenes(skyline, place, shooter, target):
            return None
        if cell.woods and _intervenes(cell.level + cell.trees, place, shooter, target):
            woods += cell.woods
        if cell.industry and _intervenes(cell.level + cell.industry, place, shooter, target):
            industry += 1
        cover = cover or _shields(skyline, place, target, shooter)
        own_cover = own_cover or _shields(skyline, place, shooter, target)
    return Sight(woods + industry, cover, own_cover, industry) if max(woods, industry) < BLOCKING_WOODS else None


def _intervenes(height: int, place: Hex, one: Stance, other: Stance) -> bool:
    if height >= one.eye:
        return height >= other.eye or distance(place, one.at) == 1
    return height >= other.eye and distance(place, other.at) == 1


def _shields(level: int, place: Hex, covered: Stance, other: Stance) -> bool:
    return (
        level == covered.floor + 1
        and not covered.prone
        and other.eye <= covered.eye
        and distance(place, covered.at) == 1
    )


@lru_cache(maxsize=512)
def _lines(end_q: int, end_r: int) -> tuple[tuple[Axial, ...], ...]:
    def length(q: int, r: int) -> int:
        return abs(q) + abs(r) + abs(q + r)

    x, y = 3 * end_q, 2 * end_r + end_q
    corners = [x * corner_y - y * corner_x for corner_x, corner_y in _CORNERS]
    reach = max(corners)
    offsets = {
        (q, r): x * (2 * r + q) - y * 3 * q
        for q in range(min(0, end_q), max(0, end_q) + 1)
        for r in range(min(0, end_r), max(0, end_r) + 1)
        if (q, r) not in ((0, 0), (end_q, end_r))
        and length(q, r) + length(end_q - q, end_r - r) == length(end_q, end_r)
    }
    crossed = [place for place, offset in offsets.items() if abs(offset) <= reach]
    if corners.count(reach) == 1:
        return (tuple(crossed),)
    return tuple(tuple(place for place in crossed if offsets[place] != side) for side in (reach, -reach))
