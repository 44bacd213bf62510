"""The part of the position that everyone knows."""

from enum import Enum

from msgspec import Struct

from engine.games.air_war.model.battle import Battle
from engine.games.air_war.model.designs import Kind
from engine.games.air_war.model.flight import COMPASS, Edge, Pose
from engine.games.air_war.model.pieces import Piece, Status
from engine.geometry.hexes import Axial


class Stage(Enum):
    FORCES = "forces"
    GROUND = "ground"
    MOVEMENT = "movement"
    ASSAULT = "assault"
    OVER = "over"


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
    eventful: bool = False
    """Whether anything has been hit since the last turn's first movement."""
    turns_away: dict[str, int] = {}
    """For each side with no aircraft or gun on the map: how many turns in a row have ended so."""
    auto_attack: list[str] = []
    gm_points: dict[str, int] = {}
    """What a GM has added to each side's points."""
    taken_off: list[str] = []
    """The ids of the units that a GM has ever hidden or removed in plain sight. They are not given out again."""
    former_names: dict[str, str] = {}
    """The names of those units by their ids, and of removed towns by those names."""

    def in_play(self, side: str) -> list[Piece]:
        return [piece for piece in self.pieces.values() if piece.side == side and piece.status is Status.IN_PLAY]

    def is_away(self, side: str) -> bool:
        return all(piece.is_town for piece in self.in_play(side))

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

    def place_name(self, at: Axial) -> str:
        """For reports: the town there, or else the hex."""
        label = self.battle.label(at)
        return self.pieces[label].name if label in self.pieces else label

    def pose_text(self, pose: Pose) -> str:
        return f"{self.place_name(pose[:2])} facing {COMPASS[pose[2]]}"

    def edge_of(self, side: str) -> Edge:
        return self.edge if side == self.battle.defender else self.edge.opposite

    def occupied(self) -> dict[Axial, Piece]:
        """The hexes that hold an aircraft."""
        return {piece.at: piece for piece in self.pieces.values() if piece.status is Status.IN_PLAY and piece.flies}
