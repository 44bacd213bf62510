"""What one side, or the public, knows of the position."""

import math
from bisect import bisect
from collections.abc import Callable, Hashable
from functools import cached_property
from typing import TypeVar, cast

from msgspec import field

from engine.core.commands.names import Named, Names
from engine.games.full_thrust.model.battle import Fleet
from engine.games.full_thrust.model.board import Board, Secrets
from engine.games.full_thrust.model.units import FighterGroup, Missile, Ship
from engine.geometry.table import TOLERANCE, Point

Answer = TypeVar("Answer")
FIGHTER_WORDS = {
    "standard": ("standard fighters",),
    "interceptor": ("interceptors",),
    "attack": ("attack fighters", "bombers"),
    "torpedo": ("torpedo fighters", "torpedo bombers", "bombers"),
}


class View(Board, kw_only=True, dict=True):
    side: str = ""
    """Empty for the public."""
    own: Secrets = field(default_factory=Secrets)

    @property
    def fleet(self) -> Fleet:
        return self.battle.fleets[self.side]

    def afloat(self, side: str | None = None) -> list[Ship]:
        return self.remembered(("afloat", side), lambda: Board.afloat(self, side))

    def flying(self, side: str | None = None) -> list[Missile]:
        return self.remembered(("flying", side), lambda: Board.flying(self, side))

    def enemies(self, side: str) -> list[Ship]:
        return self.remembered(("enemies", side), lambda: Board.enemies(self, side))

    def groups(self, side: str | None = None) -> list[FighterGroup]:
        return self.remembered(("groups", side), lambda: Board.groups(self, side))

    def enemies_within(self, side: str, at: Point, reach: float) -> list[Ship]:
        """Nearest first."""
        enemies = self.enemies(side)
        gaps = [math.dist(at, enemy.at) for enemy in enemies]
        nearest = sorted(range(len(gaps)), key=gaps.__getitem__)
        return [enemies[index] for index in nearest[: bisect(nearest, reach + TOLERANCE, key=gaps.__getitem__)]]

    def ship(self, unit: str) -> Ship | None:
        """Any that the viewer knows of, on the table or not."""
        return self.ships.get(unit) or self.own.hidden.get(unit)

    def remembered(self, key: Hashable, work_out: Callable[[], Answer]) -> Answer:
        """A costly answer, worked out once for this view."""
        if key not in self._answers:
            self._answers[key] = work_out()
        return cast("Answer", self._answers[key])

    @cached_property
    def _answers(self) -> dict[Hashable, object]:
        return {}

    @cached_property
    def names(self) -> Names:
        ships = [Named(ship.id, ship.name, (*ship.groups, "fleet")) for ship in self.ships.values()]
        ships += [Named(ship.id, ship.name) for ship in self.own.hidden.values()]
        ships += [Named(unit, name) for unit, name in self.taken_off.items() if not self.ship(unit)]
        missiles = (Named(each.id, each.id, ("missiles",)) for each in self.flying())
        groups = (Named(each.id, each.id, self._called(each)) for each in self.fighters.values())
        return Names([*ships, *missiles, *groups])

    def _called(self, group: FighterGroup) -> tuple[str, ...]:
        carrier = self.ships.get(group.carrier)
        homes = (carrier.name, f"{carrier.name}'s", carrier.id) if carrier else ()
        return ("fighters", "wings", *FIGHTER_WORDS[group.design.type], *(f"{home} fighters" for home in homes))
