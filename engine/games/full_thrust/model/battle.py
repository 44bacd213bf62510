"""What a scenario fixes for the whole game: the table, the special rules and the terms of victory."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import asdict

from engine.games.full_thrust.model.designs import Edition
from engine.geometry.table import Box, Edge

FAR = 1e6
Course = Annotated[int, Meta(ge=1, le=12)]
Velocity = Annotated[int, Meta(ge=0, le=99)]
Ratio = Annotated[float, Meta(gt=1, le=100)]
Selection = Annotated[tuple[str, ...], Meta(min_length=1)]
"""Ship ids and groups."""


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    c_battery_defence: bool = False
    special_warheads: bool = False
    floating_map: bool = False
    even_scoring: bool = False
    edition: Edition = "second"
    movement: Literal["cinematic", "vector"] = "cinematic"
    core_systems: bool = True
    aft_fire: bool = False
    points: Literal["npv", "cpv"] = "npv"


class SpeedLimits(Struct, frozen=True, forbid_unknown_fields=True):
    warships: Velocity = 99
    civilians: Velocity = 99


class Levels(Struct, frozen=True, forbid_unknown_fields=True):
    """The least ratio for each level of victory."""

    marginal: Ratio = 1.5
    tactical: Ratio = 2.0
    operational: Ratio = 2.5
    strategic: Ratio = 3.0

    def __post_init__(self) -> None:
        if not self.marginal <= self.tactical <= self.operational <= self.strategic:
            raise ValueError("`marginal`, `tactical`, `operational` and `strategic` must not go down, in that order")


class _AboutShips(Struct, frozen=True, forbid_unknown_fields=True, dict=True):
    ships: Selection

    @cached_property
    def selection(self) -> frozenset[str]:
        return frozenset(self.ships)


class Award(_AboutShips, frozen=True, omit_defaults=True):
    """Victory points for each enemy destroyed, each own ship escaped or surviving, or each point of damage done."""

    event: Literal["destroyed", "escaped", "survived", "damage"]
    points: Annotated[int, Meta(ge=0, le=1000)]
    points_past_half: Annotated[int, Meta(ge=0, le=1000)] | None = None
    wrecks_too: bool = False


class Objective(_AboutShips, frozen=True):
    text: Annotated[str, Meta(max_length=100)]
    event: Literal["destroyed", "escaped", "survived"]
    shift: Annotated[float, Meta(ge=0, le=10)]
    share: Annotated[float, Meta(gt=0, le=1)] = 1.0
    """Of those ships' mass."""


def is_about_own_ships(term: Award | Objective) -> bool:
    """A side scores for its own escapes and survivors, and for harm to the enemy."""
    return term.event in ("escaped", "survived")


class Fleet(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    zone: Box | None
    """Where it deploys, if it may choose."""
    exit_edge: Edge | None
    awards: tuple[Award, ...]
    objectives: tuple[Objective, ...]


class Battle(Struct, frozen=True, kw_only=True, dict=True):
    title: str
    table: Box
    turn_limit: int
    speed_limits: SpeedLimits
    fleets: dict[str, Fleet]
    options: Options
    levels: Levels = Levels()
    by_points: bool = False
    """Whether ships score their price, in place of any awards."""

    @property
    def edition(self) -> Edition:
        return self.options.edition

    @property
    def is_fleet_book(self) -> bool:
        return self.edition == "fleet-book"

    @property
    def is_vector(self) -> bool:
        return self.options.movement == "vector"

    @property
    def side_names(self) -> dict[str, str]:
        return {side: fleet.name for side, fleet in self.fleets.items()}

    @cached_property
    def bounds(self) -> Box:
        """What a ship or missile must stay within. A floating map has no edge but an exit edge."""
        if not self.options.floating_map:
            return self.table
        exits, edges = [fleet.exit_edge for fleet in self.fleets.values()], asdict(self.table)
        far = {edge.value: -FAR if edge in (Edge.LEFT, Edge.BOTTOM) else FAR for edge in Edge if edge not in exits}
        return Box(**edges | far)
