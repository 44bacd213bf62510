"""The whole position, with both sides' secrets."""

from msgspec import field

from engine.games.air_war.model.board import Board
from engine.games.air_war.model.intents import Secrets
from engine.games.air_war.model.pieces import Piece
from engine.geometry.hexes import Axial


class State(Board, kw_only=True):
    secrets: dict[str, Secrets]
    brought: list[Piece] = field(default_factory=list)
    """The units of forces that were brought, until the picks are shown."""
    shots: list[tuple[str, Axial, Axial, bool]] = field(default_factory=list)
    """Only in a game stored by an earlier release: the side, ends and success of each shot of that turn."""

    def every_piece(self) -> list[Piece]:
        return [*self.pieces.values(), *(piece for own in self.secrets.values() for piece in own.hidden.values())]

    def forget(self, unit: str) -> None:
        """Strike a piece that has left the game from all standing orders. Its escorts are set free."""
        for own in self.secrets.values():
            own.priorities.pop(unit, None)
            own.intents.pop(unit, None)
            own.priorities = {each: tuple(t for t in wanted if t != unit) for each, wanted in own.priorities.items()}
            own.intents = {each: intent.without(unit) for each, intent in own.intents.items()}
