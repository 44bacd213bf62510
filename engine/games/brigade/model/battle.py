"""What is fixed for the whole game, and known to everyone."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct

from engine.core.commands.slots.places import Landmarks
from engine.core.scenario.schema import Name
from engine.games.brigade.model.odds import System
from engine.games.brigade.model.pieces import AnyPiece
from engine.games.brigade.model.platoons import Arm, Platoon, Rating
from engine.games.brigade.model.table.grid import middle_of_square, whole_place
from engine.games.brigade.model.table.ground import Ground, obstacle_of
from engine.games.brigade.model.table.terrain import KIND_WORDS, Feature, Spot
from engine.geometry.table import Box, Edge, Point, within

MOST_POINTS = 999
HOLDING_RANGE = 10
FORWARD = {Edge.BOTTOM: 0, Edge.LEFT: 90, Edge.TOP: 180, Edge.RIGHT: 270}


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    dice: System = System.POOL
    night: bool = False


class Objective(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    at: Spot
    points: Rating
    owner: str = ""
    """The side that keeps it on a tie."""


class Victory(Struct, frozen=True, forbid_unknown_fields=True):
    winning_margin: Annotated[int, Meta(ge=1, le=MOST_POINTS)] = 1
    """A smaller lead is a draw."""
    decisive_margin: Annotated[int, Meta(ge=1, le=MOST_POINTS)] | None = None
    """By default, what all the objectives are worth."""
    routs: bool = True
    """Whether a side loses at once when all its battalions are broken, with no chance to restore them."""


class Army(Struct, frozen=True):
    name: str
    edge: Edge
    """The one that it withdraws to."""
    zone: Box | None
    """Where it may deploy, with its first orders."""
    head_start: int = 0
    """In points."""

    @property
    def forward(self) -> float:
        return float(FORWARD[self.edge])


class Battle(Struct, frozen=True, dict=True):
    title: str
    turn_limit: int
    options: Options
    table: Box
    features: tuple[Feature, ...]
    roads: tuple[tuple[Spot, ...], ...]
    streams: tuple[tuple[Spot, ...], ...]
    objectives: tuple[Objective, ...]
    armies: dict[str, Army]
    platoons: tuple[Platoon, ...] = ()
    victory: Victory = Victory()

    @cached_property
    def ground(self) -> Ground:
        return Ground(self.features)

    @cached_property
    def landmarks(self) -> dict[str, Point]:
        """The objectives and the named pieces of terrain, each at the whole centimetre that an order means by it."""
        named = [(each.name, each.at) for each in self.objectives] + [(each.name, each.at) for each in self.features]
        return {name: whole_place(self.table, at) for name, at in named if name}

    @cached_property
    def named_places(self) -> Landmarks[Point]:
        """The landmarks by name and by kind, and the other terrain by kind alone."""
        pieces = [(each, obstacle_of(each).shape) for each in self.features if each.land in KIND_WORDS]
        objectives = {each.name for each in self.objectives}
        places = []
        for name, at in self.landmarks.items():
            kinds = [word for each, shape in pieces if shape.holds(at) for word in KIND_WORDS[each.land]]
            places.append((name, at, [*kinds, "objective"] if name in objectives else kinds))
        for each, shape in pieces:
            if not any(map(shape.holds, self.landmarks.values())):
                at = middle_of_square(each.at) if shape.holds(middle_of_square(each.at)) else each.at
                places.append((f"unnamed {each.land.value}", whole_place(self.table, at), [*KIND_WORDS[each.land]]))
        return Landmarks(places)

    def enemy_of(self, side: str) -> str:
        return next(other for other in self.armies if other != side)


def garrison(pieces: Iterable[AnyPiece], objective: Objective) -> list[AnyPiece]:
    return [each for each in pieces if each.platoon.arm is not Arm.HQ and within(each.at, objective.at, HOLDING_RANGE)]
