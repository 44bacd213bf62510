"""The position, and what each viewer knows of it."""

from enum import Enum

from msgspec import Struct
from msgspec.structs import replace

from engine.games.air_war.battle import Battle
from engine.games.air_war.designs import Ability, Design, Kind
from engine.games.air_war.flight import LEAST_MOVE, Edge, Pose
from engine.geometry.hexes import Axial


class Status(Enum):
    WAITING = "off the map"
    IN_PLAY = "in play"
    DESTROYED = "destroyed"


class Piece(Struct, kw_only=True, omit_defaults=True):
    """An aircraft, a gun or a town. A town's id is its hex."""

    id: str
    name: str
    side: str
    design: Design
    status: Status = Status.WAITING
    at: Axial = (0, 0)
    facing: int = 0
    hits: int = 0
    """Face-down counters."""
    disrupted: bool = False
    damaged: bool = False
    from_reserve: bool = False
    trail: tuple[Axial, ...] = ()
    """Its flight since its last movement phase began."""
    lost_in_turn: int = 0

    @property
    def pose(self) -> Pose:
        return self.at[0], self.at[1], self.facing

    @property
    def flies(self) -> bool:
        return self.design.kind is Kind.AIRCRAFT

    @property
    def is_town(self) -> bool:
        return self.design.kind is Kind.TOWN

    @property
    def short_name(self) -> str:
        return self.name if self.is_town else self.id

    @property
    def call_sign(self) -> str:
        return f"{self.name} ({self.id})" if self.is_town else self.id

    @property
    def is_shaken(self) -> bool:
        """Disrupted, damaged or both: the penalty is the same."""
        return self.disrupted or self.damaged

    @property
    def defence(self) -> int:
        return self.design.defence - self.is_shaken

    @property
    def speed(self) -> int:
        return max(LEAST_MOVE, self.design.speed + self.has(Ability.FIGHTER) - self.disrupted)

    @property
    def hits_to_destroy(self) -> int:
        return 3 if self.is_town and not self.damaged else 2

    @property
    def is_doomed(self) -> bool:
        return self.hits >= self.hits_to_destroy

    def has(self, ability: Ability) -> bool:
        return ability in self.design.abilities


class Shot(Struct, frozen=True, array_like=True):
    side: str
    start: Axial
    end: Axial
    hit: bool


class Stage(Enum):
    FORCES = "forces"
    GROUND = "ground"
    MOVEMENT = "movement"
    ASSAULT = "assault"
    OVER = "over"


class Task(Enum):
    FREE = "free"
    GO = "to"
    CHASE = "chase"
    BOMB = "bomb"
    ESCORT = "escort"
    DISENGAGE = "disengage"
    WAIT = "wait"


class Intent(Struct, frozen=True, omit_defaults=True):
    """What an aircraft is trying to do. It stands until it is changed."""

    task: Task = Task.FREE
    targets: tuple[str, ...] = ()
    """Ids, or the names of groups."""
    place: Axial = (0, 0)
    facing: int | None = None


FREE = Intent()


class Secrets(Struct):
    """One side's standing orders, and its hidden units."""

    intents: dict[str, Intent] = {}
    priorities: dict[str, tuple[str, ...]] = {}
    goes_first: bool = False
    """Its choice whenever it wins the initiative."""
    hidden: dict[str, Piece] = {}
    """The units that a GM holds out of the game."""


class Board(Struct, kw_only=True):
    """Common knowledge."""

    battle: Battle
    turn: int = 1
    stage: Stage = Stage.FORCES
    edge: Edge
    """The defender's."""
    first: str
    active: str
    pieces: dict[str, Piece]
    arrivals: int = 0
    """The reserves that the active side may bring on in this movement phase."""
    shots: list[Shot] = []
    auto_attack: list[str] = []
    gm_points: dict[str, int] = {}
    """What a GM has added to each side's points."""
    taken_off: list[str] = []
    """The ids of the units that a GM has ever hidden or removed in plain sight. They are not given out again."""

    def in_play(self, side: str) -> list[Piece]:
        return [piece for piece in self.pieces.values() if piece.side == side and piece.status is Status.IN_PLAY]

    def flying(self, side: str) -> list[Piece]:
        return [piece for piece in self.in_play(side) if piece.flies]

    def aircraft(self, side: str) -> list[Piece]:
        """Those on the map, and those waiting to enter it."""
        own = (piece for piece in self.pieces.values() if piece.side == side)
        return [piece for piece in own if piece.flies and piece.status is not Status.DESTROYED]

    def enemies(self, side: str) -> list[Piece]:
        return self.in_play(self.battle.enemy_of(side))

    def towns(self) -> list[Piece]:
        return [piece for piece in self.pieces.values() if piece.is_town]

    def guns(self) -> list[Piece]:
        guns = (piece for piece in self.pieces.values() if piece.design.kind is Kind.GUN)
        return [gun for gun in guns if gun.status is not Status.DESTROYED]

    def edge_of(self, side: str) -> Edge:
        return self.edge if side == self.battle.defender else self.edge.opposite

    def occupied(self) -> dict[Axial, Piece]:
        """The hexes that hold an aircraft."""
        return {piece.at: piece for piece in self.pieces.values() if piece.status is Status.IN_PLAY and piece.flies}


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


class View(Board, kw_only=True):
    side: str
    """Empty for the public."""
    own: Secrets

    def piece(self, unit: str) -> Piece | None:
        """Any that the viewer knows of, hidden or not."""
        return self.pieces.get(unit) or self.own.hidden.get(unit)

    @property
    def is_active(self) -> bool:
        return self.side == self.active and self.stage in (Stage.MOVEMENT, Stage.ASSAULT)
