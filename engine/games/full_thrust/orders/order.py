"""An order as it is being read: who it is for, and the words that are left."""

import math
import re
from collections.abc import Callable, Container, Iterable
from typing import TypeVar

from msgspec import Struct

from engine.core.commands.names import LIST_WORDS, Found
from engine.core.commands.orders import give_each
from engine.core.commands.words import Words, name_words
from engine.core.errors import OrderError
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.plan import Plan
from engine.games.full_thrust.model.units import Missile, Ship
from engine.games.full_thrust.model.view import View
from engine.geometry.table import Point

Piece = TypeVar("Piece", Ship, Missile)

SIDES = {"p": -1, "port": -1, "left": -1, "s": 1, "starboard": 1, "right": 1}
VERBS = {
    "deploy": ("deploy", "at", "to"),
    "helm": (*SIDES, "turn", "steady", "drift", "course", "speed", "stop", "fly"),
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
_OTHER_WORDS = re.compile(r"(?:[abcm]|sub)?\d+|sub|on|off|all|none")

_NOT_NOW = {
    Step.DEPLOY: "The fleets are still deploying. Place a ship with `{ship} at X,Y`, or keep the formation.",
    Step.PLOT: "It is time for movement orders; fire comes after ships move. `{ship} target {enemy}` picks a "
    "target ahead.",
    Step.FIRE: "Ships have already moved this turn. It is time for fire orders, such as `{ship} fire {enemy}`.",
}


def verb_of(word: str) -> str | None:
    return "helm" if _WRITTEN_HELM.fullmatch(word) else _VERB_OF.get(word)


def is_order_word(word: str) -> bool:
    """Whether a ship called just this would be taken for part of an order."""
    return bool(verb_of(word) or word in LIST_WORDS or _OTHER_WORDS.fullmatch(word))


def reads_as_order(name: str, ids: Container[str]) -> bool:
    return all(is_order_word(word) or word.upper() in ids for word in name_words(name))


def take_names(view: View, words: Words) -> list[str]:
    """The words up to the next verb. A whole name may hold a verb, as Port Royal does."""
    taken: list[str] = []
    while length := _name_length(view, words):
        taken += [words.take().removeprefix("-") for _ in range(length)]
    return taken


def _name_length(view: View, words: Words) -> int:
    if length := view.names.leading(words.rest):
        return length
    if not words or verb_of(words.peek()):
        return 0
    # The hyphen of `FSE-116` has been read as a minus sign.
    return view.names.leading([word.removeprefix("-") for word in words.rest[:8]]) or 1


class Enemies(Struct, frozen=True):
    """The enemy ships that an order names."""

    ships: list[Ship]
    places: dict[str, int]

    def ranked(self, start: Point) -> list[Ship]:
        """In the order named, and within a group the nearest first."""
        return sorted(self.ships, key=lambda ship: (self.places[ship.id], math.dist(start, ship.at)))

    def just_one(self, what: str) -> "Enemies":
        """A group may stand for its nearest ship, but a list leaves the choice open."""
        if len(set(self.places.values())) > 1:
            raise OrderError(f"{what} takes one ship, or a group for its nearest ship.")
        return self


class Order(Struct):
    view: View
    plan: Plan
    words: Words
    ships: list[Ship]
    missiles: list[Missile]
    by_group: set[str]
    """The units that were named only as part of a group."""
    told: set[tuple[str, str]] = set()
    """The ships and weapons that this line has already fired or held."""

    def only_in(self, *steps: Step) -> None:
        if self.view.step not in steps:
            ship = (self.ships or self.view.afloat(self.view.side) or self.missiles)[0]
            enemy = next((enemy.id for enemy in self.view.enemies(self.view.side)), "X")
            raise OrderError(_NOT_NOW[self.view.step].format(ship=ship.id, enemy=enemy))

    def only_for_ships(self, action: str) -> None:
        if self.missiles:
            raise OrderError(f"A missile cannot {action}.")

    def each(self, pieces: Iterable[Piece], give: Callable[[Piece], None]) -> None:
        by_id = {piece.id: piece for piece in pieces}
        give_each(by_id, self.by_group, lambda unit: give(by_id[unit]))

    def enemies(self, words: list[str] | None = None) -> Enemies:
        """Read the enemy ships named next, or in these words."""
        view = self.view
        runs_on = False
        if words is None:
            self.words.accept("at", "on")
            words = take_names(view, self.words)
            runs_on = bool(self.words and words) and words[-1] not in LIST_WORDS
        if not set(words) - set(LIST_WORDS):
            raise OrderError("Name the enemy ship.")
        found = view.names.select(words, {ship.id for ship in view.enemies(view.side)})
        # In `cruisers fire Ngu, destroyers fire Tui` the destroyers are not a target.
        if runs_on and found[-1].by_group and found[-1].place != found[0].place:
            raise OrderError("Part orders for different ships with `;`. If that group is a target, end it with `,`.")
        return Enemies([self._enemy(each) for each in found], {each.id: each.place for each in found})

    def _enemy(self, found: Found) -> Ship:
        ship = self.view.ship(found.id)
        if ship is None:
            raise OrderError("Missiles cannot be targets. Point defence fires at them by itself.")
        if ship.side == self.view.side or ship.fate:
            if found.by_group:
                raise OrderError("The enemy has no such ships on the table.")
            raise OrderError(f"{ship.name} {ship.fate.value if ship.fate else 'is your own ship'}.")
        return ship
