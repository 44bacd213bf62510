"""The steps that a search may take from each place, for a 'Mech in one mode.

For speed, a search numbers its places by their index in `HEXES`, plus `ALOFT` on a roof or a bridge. A pose is that
times 16, plus the facing, plus `SWERVED` once it has turned where it may skid.
"""

from collections.abc import Callable, Container
from typing import NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from engine.games.battletech.model.board import HEXES, ahead, number_of
from engine.games.battletech.model.cache import cached
from engine.games.battletech.model.movement.costs import COLLAPSE, SKID, MoveCosts, Price
from engine.geometry.hexes import Hex

Value = TypeVar("Value")
ANY_FACING = 6
"""For a 'Mech that may start off in any direction for nothing."""
RELUCTANCE = 1 / 128
"""Added to a backward step, and twice to a risky one, to settle ties. It never adds up to a whole MP."""
ALOFT, SWERVED = len(HEXES), 8
PLACES = HEXES * 2
_NUMBERS = list(range(len(PLACES)))
"""One copy of each, to save memory."""
OFFSETS = [[number_of(ahead((column, 2), way)) - number_of((column, 2)) for way in range(6)] for column in (2, 3)]
"""To the next hex in each direction, from an even column and from an odd one."""


class Spot(NamedTuple):
    """What a search needs to know of a place."""

    ends: tuple[int, ...]
    prices: tuple[Price | None, ...]
    is_paved: bool
    is_icy: bool
    is_inside: bool


class Gait(Struct, frozen=True):
    """How a 'Mech may move in one mode."""

    ground: MoveCosts
    blocked: frozenset[Hex]
    dry: bool = False
    backward: bool = False
    running: bool = False
    sidesteps: bool = False
    dares_ground: bool = True
    """It may cross bog and thin ice, and end in a building or on what will not bear it."""
    dares_skids: bool = True

    @property
    def key(self) -> tuple[object, ...]:
        flags = self.dry, self.backward, self.running, self.sidesteps, self.dares_ground, self.dares_skids
        return self.ground.key, tuple(sorted(self.blocked)), flags

    def stepper(self, start: int, goals: Container[int], *, far: bool) -> Callable[[int], list[tuple[int, float]]]:
        """A `far` route pays for its dangers. Any other ends at the first building or weak bridge."""
        spots, blocked, weak = spots_on(self.ground), {*map(number_of, self.blocked)}, weak_places(self.ground)
        dry, running, dares_ground, dares_skids = self.dry, self.running, self.dares_ground, self.dares_skids
        ways = [(0, 0.0, False), *([(3, RELUCTANCE, True)] * self.backward)]
        if self.sidesteps and not far:
            ways += [(turn, 1 + RELUCTANCE, turn in (2, 4)) for turn in ((1, 5, 2, 4) if self.backward else (1, 5))]

        def steps(pose: int) -> list[tuple[int, float]]:
            place, facing = pose >> 4, pose & 7
            if facing == ANY_FACING:
                return [(place << 4 | each, 0) for each in range(6)]
            ends, prices, is_paved, is_icy, is_inside = spots[place]
            turned = pose | SWERVED if is_icy or (is_paved and running) else pose
            right, left = turned + 1 if facing < 5 else turned - 5, turned - 1 if facing else turned + 5
            found: list[tuple[int, float]] = [(right, 1), (left, 1)]
            skid = SKID if pose & SWERVED else 0
            if (skid and not dares_skids) or ((is_inside or place in weak) and place != start and not far):
                return found
            for turn, extra, is_back in ways:
                price, end = prices[way := (facing + turn) % 6], ends[way]
                if not price or end % ALOFT in blocked or (price[2] if is_back else dry and price[1]):
                    continue
                danger = price[5] + COLLAPSE if end in weak else price[5]
                if not (danger or skid):
                    found.append((end << 4 | facing, price[0] + extra))
                elif dares_ground or not danger or end in goals:
                    found.append((end << 4 | facing, price[0] + extra + (danger + skid if far else 2 * RELUCTANCE)))
            return found

        return steps


class Lazy(dict[int, Value]):
    """Filled in as a search asks."""

    def __init__(self, work_out: Callable[[int], Value], most: int = 0) -> None:
        self.work_out, self.most = work_out, most

    def __missing__(self, number: int) -> Value:
        self[number] = value = self.work_out(number)
        return value


def spots_on(ground: MoveCosts) -> Lazy[Spot]:
    return _spots_of(replace(ground, weak=frozenset()) if ground.weak else ground)


@cached(lambda spots: 350 * spots.most)
def _spots_of(ground: MoveCosts) -> Lazy[Spot]:
    cells = ground.board.cells

    def spot(number: int) -> Spot:
        place, aloft, base = PLACES[number], number >= ALOFT, number % ALOFT
        prices = ground.prices_from(place, aloft)
        steps = zip(prices, OFFSETS[place[0] & 1], strict=True)
        ends = tuple([_NUMBERS[base + offset + ALOFT * price.aloft] if price else 0 for price, offset in steps])
        cell = cells[place].layer(aloft) if place in cells else None
        return Spot(ends, prices, *((bool(cell.paving), cell.is_icy, bool(cell.building)) if cell else (False,) * 3))

    return Lazy(spot, len(cells))


@cached(lambda places: 60 * len(places))
def weak_places(ground: MoveCosts) -> frozenset[int]:
    return frozenset(number_of(place) + ALOFT for place in ground.weak)
