"""What one viewer knows of the position."""

from functools import cached_property
from typing import Any

from engine.games.air_war.model.board import Board, Stage
from engine.games.air_war.model.intents import Secrets
from engine.games.air_war.model.pieces import Piece


class View(Board, kw_only=True, dict=True):
    side: str
    """Empty for the public."""
    own: Secrets

    @cached_property
    def last_forecast(self) -> dict[bytes, Any]:
        """By its packed plan. A draft's echo, its warnings and its map all need the same one."""
        return {}

    def piece(self, unit: str) -> Piece | None:
        """Any that the viewer knows of, hidden or not."""
        return self.pieces.get(unit) or self.own.hidden.get(unit)

    def absence_of(self, unit: str) -> str:
        """Why something that has a name is no piece."""
        if any(force.headquarters.id == unit for force in self.battle.forces.values()):
            return f"{unit} is a headquarters, and is not on the map. Name an aircraft, a gun or a town."
        return f"{unit} is no longer in the game."

    @property
    def is_active(self) -> bool:
        return self.side == self.active and self.stage in (Stage.MOVEMENT, Stage.ASSAULT)
