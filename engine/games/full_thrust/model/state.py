"""The whole position, secrets included."""

from msgspec import field

from engine.games.full_thrust.model.board import Board, Secrets
from engine.games.full_thrust.model.designs import Design
from engine.games.full_thrust.model.units import Ship


class State(Board, kw_only=True, dict=True):
    secrets: dict[str, Secrets]
    missiles_launched: int = 0
    designs: list[Design] = field(default_factory=list)
    """Those that a GM can add, besides the designs of the ships in the game."""

    def every_ship(self) -> list[Ship]:
        return [*self.ships.values(), *(ship for own in self.secrets.values() for ship in own.hidden.values())]

    def ship(self, unit: str) -> Ship:
        return self.ships.get(unit) or next(own.hidden[unit] for own in self.secrets.values() if unit in own.hidden)

    def is_hidden(self, ship: Ship) -> bool:
        return ship.id in self.secrets[ship.side].hidden
