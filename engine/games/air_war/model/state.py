"""The whole position, with both sides' secrets."""

from msgspec.structs import replace

from engine.games.air_war.model.board import Board
from engine.games.air_war.model.intents import Intent, Secrets, Task
from engine.games.air_war.model.pieces import Piece


class State(Board, kw_only=True):
    secrets: dict[str, Secrets]

    def every_piece(self) -> list[Piece]:
        return [*self.pieces.values(), *(piece for own in self.secrets.values() for piece in own.hidden.values())]

    def forget(self, unit: str) -> None:
        """Strike a piece that has left the game from all standing orders. Its escorts are set free."""

        def without(targets: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(each for each in targets if each != unit)

        for own in self.secrets.values():
            own.priorities = {each: without(wanted) for each, wanted in own.priorities.items() if each != unit}
            own.intents = {
                each: replace(intent, targets=without(intent.targets))
                for each, intent in own.intents.items()
                if each != unit and intent != Intent(Task.ESCORT, (unit,))
            }
