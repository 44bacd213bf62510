"""One order for one 'Mech, as it is being read."""

from msgspec import Struct

from engine.core.errors import OrderError
from engine.core.words import Words
from engine.games.battletech.board import COMPASS, GRID, label
from engine.games.battletech.mech import Mech, Status
from engine.games.battletech.orders.vocabulary import is_step, verb_of
from engine.games.battletech.plan import Plan
from engine.games.battletech.state import View
from engine.geometry.hexes import Hex

_POINTS = {"north": "n", "south": "s", "east": "e", "west": "w"}
_BEFORE_HEAT = ("with", "within", "max", "a")


def _initials(direction: str) -> str:
    for point, letter in _POINTS.items():
        direction = direction.replace(point, letter)
    return direction.upper()


class Order(Struct):
    view: View
    plan: Plan
    mech: Mech
    words: Words

    @property
    def is_hidden(self) -> bool:
        return self.mech.status is Status.HIDDEN

    def hex(self) -> Hex:
        self.words.take_while(("to", "at", "in", "into", "hex").__contains__)
        grid, word = self.view.board.grid, self.words.take()
        if (place := GRID.parse(word)) is None:
            raise OrderError(f"Give a hex as four digits, the column and then the row, as in `{label((8, 5))}`.")
        if not grid.holds(place):
            raise OrderError(f"{word} is off the map, which runs from 0101 to {label((grid.columns, grid.rows))}.")
        return place

    def facing(self) -> int | None:
        """If one comes next, with or without the word `facing`."""
        words = self.words
        if _initials(words.peek()) in COMPASS:
            return self.direction()
        if words.rest[1:2] in (["facing"], ["face"]):
            words.accept(",", "and", "then")
        return self.direction() if words.accept("facing", "face") else None

    def direction(self) -> int:
        text = self.words.take()
        if text in ("north", "south", "n", "s"):
            text += self.words.accept("east", "west", "e", "w")
        if _initials(text) not in COMPASS:
            raise OrderError(f"A 'Mech faces a side of its hex: {', '.join(COMPASS)}.")
        return COMPASS.index(_initials(text))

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
