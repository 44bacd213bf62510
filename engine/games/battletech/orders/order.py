"""One order for one 'Mech, as it is being read."""

from msgspec import Struct

from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.games.battletech.model.board import GRID
from engine.games.battletech.model.mech import Mech, Status
from engine.games.battletech.model.plan import Plan
from engine.games.battletech.model.view import View
from engine.games.battletech.orders.places import take_facing, take_hex
from engine.games.battletech.orders.vocabulary import is_step, verb_of
from engine.geometry.hexes import Hex

_BEFORE_HEAT = ("with", "within", "max", "a")


class Order(Struct):
    view: View
    plan: Plan
    mech: Mech
    words: Words

    @property
    def is_hidden(self) -> bool:
        return self.mech.status is Status.HIDDEN

    def hex(self) -> Hex:
        return take_hex(self.words, self.view.board.grid)

    def facing(self) -> int | None:
        return take_facing(self.words)

    def phrase(self) -> list[str]:
        """The words up to the next thing to do."""
        taken = self.words.take_while(lambda word: is_step(word) or not verb_of(word))
        joiners = (",", "and", "then", *_BEFORE_HEAT * (self.words.peek() == "heat"))
        while taken and taken[-1] in joiners:
            taken.pop()
        return taken

    def enemy(self, phrase: list[str]) -> Mech:
        while phrase and phrase[0] in ("at", "on", "the", "from", "above"):
            phrase = phrase[1:]
        foes = [mech.id for mech in self.view.enemies(self.view.side)]
        if not phrase:
            raise OrderError("Name the target" + (f", such as `{foes[0]}`." if foes else "."))
        place = GRID.parse(phrase[0]) if len(phrase) == 1 else None
        target = (place and self.view.holder(place)) or self.view.mechs[self.view.names.one(" ".join(phrase), foes)]
        if target.side == self.view.side:
            raise OrderError(f"{target.name} is on your own side.")
        if not target.is_active:
            raise OrderError(f"{target.name} is {target.status}, so it cannot be a target.")
        return target
