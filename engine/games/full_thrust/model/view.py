"""What one side, or the public, knows of the position."""

from functools import cached_property

from msgspec import field

from engine.core.commands.names import Named, Names
from engine.games.full_thrust.model.battle import Fleet
from engine.games.full_thrust.model.board import Board, Secrets
from engine.games.full_thrust.model.units import Ship


class View(Board, kw_only=True, dict=True):
    side: str = ""
    """Empty for the public."""
    own: Secrets = field(default_factory=Secrets)

    @property
    def fleet(self) -> Fleet:
        return self.battle.fleets[self.side]

    def ship(self, unit: str) -> Ship | None:
        """Any that the viewer knows of, on the table or not."""
        return self.ships.get(unit) or self.own.hidden.get(unit)

    @cached_property
    def names(self) -> Names:
        ships = [Named(ship.id, ship.name, (*ship.groups, "fleet")) for ship in self.ships.values()]
        ships += [Named(ship.id, ship.name) for ship in self.own.hidden.values()]
        return Names([*ships, *(Named(each.id, each.id, ("missiles",)) for each in self.flying())])
