"""The facts of a game that everyone knows, which the State and every View share."""

from msgspec import Struct

from engine.core.reports.facts import News, Weight
from engine.core.reports.prose import listed
from engine.core.scenario.schema import Picture
from engine.games.freeform.model.ground.boards import Board
from engine.games.freeform.model.ground.maps import Map, board_of
from engine.games.freeform.model.pieces import NEUTRAL, Feature


class Common(Struct, kw_only=True):
    """What everyone knows."""

    title: str
    sides: dict[str, str]
    """Each side's name, by its id."""
    turn_limit: int
    map: Map
    picture: Picture | None
    courier: int
    scores: dict[str, int]
    terrain: tuple[Feature, ...] = ()
    turn: int = 1
    is_over: bool = False

    @property
    def board(self) -> Board:
        return board_of(self.map, self.picture)

    @property
    def last_turn(self) -> int:
        """The last that was played."""
        return self.turn if self.is_over else self.turn - 1

    @property
    def turn_played(self) -> News:
        """The one fact that the rules record of a turn, since the GM may yet alter the rest."""
        return News(f"Turn {self.last_turn} is played.", Weight.MINOR, "turn")

    def side_name(self, side: str) -> str:
        return self.sides.get(side, NEUTRAL)

    def side_names(self, sides: tuple[str, ...]) -> str:
        return listed(map(self.side_name, sides))
