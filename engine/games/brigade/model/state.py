"""The whole position, secrets included."""

from msgspec import Struct

from engine.core.contract import Outcome
from engine.games.brigade.model.battle import Battle
from engine.games.brigade.model.force import Common, Force
from engine.games.brigade.model.pieces import Contact, in_sight


class State(Struct):
    battle: Battle
    forces: dict[str, Force]
    contacts: dict[str, dict[str, Contact]]
    """For each side, in the order found, by the stand's true id, which no view holds."""
    common: Common
    turn: int = 1
    outcome: Outcome | None = None
    ruled_seen: dict[str, bool] = {}
    """The stands that the GM has revealed or hidden since the last turn was played."""
    corrections: dict[str, int] = {}
    """What it took to make each side's total what the GM set. It would give the earned points away."""

    @property
    def is_deploying(self) -> bool:
        """Forces that may still deploy elsewhere are not yet there to be seen."""
        return self.turn == 1 and any(army.zone for army in self.battle.armies.values())

    def spotted_by(self, side: str) -> list[Contact]:
        return in_sight(self.contacts[side].values())
