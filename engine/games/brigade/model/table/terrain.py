"""The pieces of terrain that a scenario or a GM lays on the table."""

from collections import Counter
from collections.abc import Iterable
from enum import Enum
from itertools import product
from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from engine.core.scenario.schema import Name
from engine.games.brigade.model.table.grid import SQUARE, square_of
from engine.geometry.shapes import Shape

Length = Annotated[float, Meta(ge=0, le=230)]
Spot = tuple[Length, Length]
NARROWEST, WIDEST = 4, 80
MOST_FEATURES = 120
MOST_IN_A_SQUARE = 20
HalfWidth = Annotated[float, Meta(ge=NARROWEST // 2, le=WIDEST // 2)]
TOWN_CORNERS = ((-1, -0.6), (-1, 0.7), (-0.4, 0.7), (-0.4, 1), (1, 1), (1, -0.5), (0.5, -1), (-0.6, -1))


class Land(Enum):
    WOODS = "woods"
    TOWN = "town"
    HILL = "hill"
    FIELDS = "fields"
    """Only for show."""


KIND_WORDS = {
    Land.WOODS: ("woods", "forest", "trees"),
    Land.TOWN: ("town", "village"),
    Land.HILL: ("hill", "high ground"),
}


class Feature(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    land: Land
    at: Spot
    size: tuple[HalfWidth, HalfWidth]
    """From the middle to the side, and to the top."""
    name: Name | None = None

    def shape(self) -> Shape:
        (x, y), (across, up) = self.at, self.size
        if self.land is Land.TOWN:
            return Shape(tuple((x + across * dx, y + up * dy) for dx, dy in TOWN_CORNERS))
        if self.land is Land.FIELDS:
            corners = ((-1, -0.9), (-0.9, 1), (1, 0.9), (0.9, -1))
            return Shape(tuple((x + across * dx, y + up * dy) for dx, dy in corners))
        return Shape.blob(self.at, across, up, Random(f"{x:g} {y:g}"))


def too_much_terrain(features: Iterable[Feature]) -> str:
    """Why sight lines over these would cost too much, or nothing."""
    squares: Counter[str] = Counter()
    for feature in features:
        (x, y), (across, up) = feature.at, feature.size
        columns, rows = (range(int(max(mid - half, 0)), int(mid + half) + 1) for mid, half in ((x, across), (y, up)))
        corners = product({each // SQUARE * SQUARE for each in columns}, {each // SQUARE * SQUARE for each in rows})
        squares.update(map(square_of, corners))
    crowded = next((square for square, count in squares.items() if count > MOST_IN_A_SQUARE), "")
    return (
        crowded and f"{squares[crowded]} pieces of terrain reach into {crowded}, and the limit is {MOST_IN_A_SQUARE}."
    )
