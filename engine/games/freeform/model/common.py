"""The facts of a game that everyone knows, which the State and every View share."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct, field

from engine.core.reports.facts import News, Weight
from engine.core.reports.prose import listed
from engine.core.scenario.schema import Picture
from engine.games.freeform.model.clock import Clock
from engine.games.freeform.model.ground.boards import Board, Circle
from engine.games.freeform.model.ground.going import Effect, Ground, ground_of
from engine.games.freeform.model.ground.maps import Map, board_of
from engine.games.freeform.model.pieces import NEUTRAL, Counter, Feature

NO_LIMIT = 999
"""The turn limit of a game that has none."""
Halts = Literal["never", "meeting", "sight"]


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
    armies: dict[str, str] = field(default_factory=dict)
    """The name of each commander's army, by side."""
    courier_speed: float = 0
    """With 0, nobody rides, and a message takes `courier` turns."""
    command_range: float = 0
    halts: Halts = "never"
    clock: Clock | None = None
    effects: tuple[Effect, ...] = ()

    @property
    def board(self) -> Board:
        return board_of(self.map, self.picture)

    @property
    def ground(self) -> Ground:
        """As it is in this turn."""
        return self.ground_on(self.turn)

    def ground_on(self, turn: int) -> Ground:
        is_night = self.clock is not None and self.clock.is_night(turn)
        return ground_of(self.map, self.picture, self.terrain if self.effects else (), self.effects, is_night)

    def eyes_of(self, counters: Iterable[Counter]) -> list[Circle]:
        sight = self.ground.sight
        return [(each.at, sight(each, each.at)) for each in counters if not each.destroyed]

    @property
    def forces(self) -> dict[str, str]:
        """The name of each army, and of each side that is in none, by the id of its first side."""
        firsts: dict[str, str] = {}
        for side in self.sides:
            firsts.setdefault(self.army_name(side), side)
        return {side: name for name, side in firsts.items()}

    def army_name(self, side: str) -> str:
        return self.armies.get(side) or self.side_name(side)

    def allies(self, side: str | None) -> list[str]:
        """The sides of its army, itself included and the chief first."""
        army = self.armies.get(side or "")
        return [each for each in self.sides if self.armies.get(each) == army] if army else [side] if side else []

    def when(self, turn: int) -> str:
        """Such as “on turn 3”, or by the clock “on 14 May 10:00”."""
        return f"on {self.clock.told(turn)}" if self.clock and turn >= self.clock.first_turn else f"on turn {turn}"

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
