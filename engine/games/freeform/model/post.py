"""Dispatches: letters between sides, and orders on their way to a detached counter."""

from msgspec import Struct

from engine.games.freeform.model.common import Common
from engine.games.freeform.model.ground.boards import Place
from engine.games.freeform.model.pieces import Pending


class Dispatch(Struct, frozen=True, omit_defaults=True):
    sender: str
    to: str
    text: str
    sent: int
    due: int
    """The turn with whose reports it arrives, or for a rider the next in which he rides."""
    at: Place | None = None
    """Where its rider is. With None it takes a set number of turns."""
    origin: Place | None = None
    unit: str = ""
    """The alias of the counter that its orders are for."""
    orders: tuple[Pending, ...] = ()
    has_sightings: bool = False
    passed: str = ""
    """The alias of an enemy that its rider passed in the last turn."""
    taken_by: str = ""
    dated: str = ""
    """As the clock stood then, so that its words stay the same if the GM sets the clock."""

    @property
    def reader(self) -> str:
        return self.taken_by or self.to

    @property
    def bag(self) -> str:
        """The key of what its sender knew as it was written."""
        return f"{self.sender} {self.sent}"

    def letter(self, game: Common) -> str:
        """As its reader gets it."""
        sender, when = game.sides[self.sender], self.dated or f"on turn {self.sent}"
        written = f"written at {game.board.name(self.origin)} {when}" if self.origin else f"sent {when}"
        whom = "" if self.unit else f" to {game.sides[self.to]}"
        head = f"Captured, from {sender}{whom}" if self.taken_by else f"From {sender}"
        enclosure = " Its sightings are on your map." if self.has_sightings else ""
        return f"✉️ {head}, {written}" + (f": “{self.text}”" if self.text else ".") + enclosure
