"""An order as it is being read: who it is for, and the words that are left."""

import re
from collections.abc import Callable, Iterable
from typing import TypeVar

from msgspec import Struct

from engine.core.errors import OrderError
from engine.core.names import LIST_WORDS
from engine.core.words import Words
from engine.games.full_thrust.plan import Plan
from engine.games.full_thrust.state import Missile, Ship, Step, View

Piece = TypeVar("Piece", Ship, Missile)

VERBS = {
    "deploy": ("deploy", "at", "to"),
    "helm": ("port", "starboard", "left", "right", "p", "s", "steady", "drift", "course", "speed", "stop", "fly"),
    "launch": ("launch",),
    "lock": ("lock",),
    "ecm": ("ecm",),
    "repair": ("repair",),
    "fire": ("fire", "attack", "shoot"),
    "hold": ("hold",),
    "target": ("target", "targets"),
    "cancel": ("cancel", "clear"),
}
_VERB_OF = {word: verb for verb, words in VERBS.items() for word in words}
_WRITTEN_HELM = re.compile(r"[ps]\d+|[+-]\d.*")

_NOT_NOW = {
    Step.DEPLOY: "The fleets are still deploying. Place a ship with `{ship} at X,Y`, or keep the formation.",
    Step.PLOT: "It is time for movement orders; fire comes after ships move. `{ship} target {enemy}` picks a "
    "target ahead.",
    Step.FIRE: "Ships have already moved this turn. It is time for fire orders, such as `{ship} fire {enemy}`.",
}


def verb_of(word: str) -> str | None:
    return "helm" if _WRITTEN_HELM.fullmatch(word) else _VERB_OF.get(word)


def take_names(view: View, words: Words) -> list[str]:
    """The words up to the next verb. A whole name may hold a verb, as Port Royal does."""
    taken: list[str] = []
    while length := view.names.leading(words.rest) or int(bool(words) and not verb_of(words.peek())):
        taken += [words.take() for _ in range(length)]
    return taken


class Order(Struct):
    view: View
    plan: Plan
    words: Words
    ships: list[Ship]
    missiles: list[Missile]
    by_group: set[str]
    """The units that were named only as part of a group."""
    at_a_group: bool = False
    """Whether the enemies last read were a group, and so in no order of preference."""

    def only_in(self, *steps: Step) -> None:
        if self.view.step not in steps:
            ship = (self.ships or self.view.afloat(self.view.side) or self.missiles)[0]
            enemy = next((enemy.id for enemy in self.view.enemies(self.view.side)), "X")
            raise OrderError(_NOT_NOW[self.view.step].format(ship=ship.id, enemy=enemy))

    def only_for_ships(self, action: str) -> None:
        if self.missiles:
            raise OrderError(f"A missile cannot {action}.")

    def each(self, pieces: Iterable[Piece], give: Callable[[Piece], None]) -> None:
        """Give the order to each. A group's members that cannot obey are passed over, unless none can."""
        pieces, refusals = list(pieces), []
        for piece in pieces:
            try:
                give(piece)
            except OrderError as refusal:
                if piece.id not in self.by_group:
                    raise
                refusals.append(refusal)
        if refusals and len(refusals) == len(pieces):
            raise OrderError(("None of them can. " if len(pieces) > 1 else "") + str(refusals[0]))

    def enemies(self, words: list[str] | None = None) -> list[Ship]:
        """Read the enemy ships named next, or in these words."""
        view = self.view
        if words is None:
            self.words.accept("at", "on")
            words = take_names(view, self.words)
        if not set(words) - set(LIST_WORDS):
            raise OrderError("Name the enemy ship.")
        ships = []
        for found in view.names.select(words, {ship.id for ship in view.enemies(view.side)}):
            ship = view.ships.get(found.id)
            if ship is None:
                raise OrderError("Missiles cannot be targets. Point defence fires at them by itself.")
            if ship.side == view.side or ship.fate:
                if found.by_group:
                    raise OrderError("The enemy has no such ships on the table.")
                raise OrderError(f"{ship.name} {ship.fate.value if ship.fate else 'is your own ship'}.")
            ships.append(ship)
            self.at_a_group = found.by_group
        return ships
