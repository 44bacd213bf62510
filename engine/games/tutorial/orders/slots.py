"""The game's own slots. They need nothing from the position, so the GM's edits use them too."""

from typing import Any

from engine.core.commands.notation import Slots
from engine.core.commands.slots.places import Compass, Landmarks, Place, Route, take_hex
from engine.core.commands.slots.values import Number
from engine.games.tutorial.model.view import GRID, HILL
from engine.geometry.hexes import Hex

_LANDMARKS = Landmarks([("Hill", HILL, ("objective",))])

PLACE: Place[Any, Hex] = Place(
    lambda _, words: take_hex(GRID, words),
    lambda _, at: "Hill" if at == HILL else GRID.label(at),
    landmarks=lambda _: _LANDMARKS,
    offer=lambda _: ("Hill", "0304", "0704"),
)
SLOTS: Slots = {
    "place": PLACE,
    "route": Route(PLACE, most=1),
    "direction": Compass(GRID.compass),
    "distance": Number("the distance", 1, 9, unit="hex"),
}
