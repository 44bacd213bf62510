"""What one viewer knows of the position."""

from functools import cached_property

from msgspec import Struct

from engine.core.commands.names import Names
from engine.games.brigade.model.battle import Army, Battle
from engine.games.brigade.model.force import Common, Force
from engine.games.brigade.model.names import ForceNames
from engine.games.brigade.model.pieces import Contact, in_sight


class View(Struct, dict=True):
    battle: Battle
    turn: int
    is_over: bool
    common: Common
    side: str
    """Empty for the public."""
    force: Force
    contacts: dict[str, Contact]
    owners: dict[str, str] = {}
    """Each stand's side, in the GM's view alone, whose `force` holds both."""

    @property
    def army(self) -> Army:
        return self.battle.armies[self.side]

    @property
    def may_deploy(self) -> bool:
        return self.turn == 1 and self.army.zone is not None

    @cached_property
    def spotted(self) -> list[Contact]:
        return in_sight(self.contacts.values())

    @cached_property
    def names(self) -> Names:
        return ForceNames(self.force, self.contacts.values())
