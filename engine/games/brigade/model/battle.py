"""What is fixed for the whole game, and known to everyone."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct

from engine.core.scenario.schema import Name
from engine.games.brigade.model.ground import Feature, Ground, Spot, ground_of
from engine.games.brigade.model.odds import System
from engine.games.brigade.model.pieces import AnyPiece
from engine.games.brigade.model.platoons import Arm, Platoon, Rating
from engine.geometry.table import Box, Edge, within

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
        return ground_of(self.features)

    def enemy_of(self, side: str) -> str:
        return next(other for other in self.armies if other != side)


def garrison(pieces: Iterable[AnyPiece], objective: Objective) -> list[AnyPiece]:
    return [each for each in pieces if each.platoon.arm is not Arm.HQ and within(each.at, objective.at, HOLDING_RANGE)]
