"""The position. `Board` is what everyone knows, and `State` adds the referee's secrets."""

import math

from msgspec import Struct

from engine.games.hidden_enemy.commands import Command
from engine.games.hidden_enemy.forces import King, Setup
from engine.games.hidden_enemy.ground import Ground, Piece
from engine.games.hidden_enemy.units import Group, Quarry, Section, Wounded
from engine.geometry.table import Point

ENEMY_SIDE = "enemy"


class Shot(Struct, frozen=True):
    firer: str
    target: str
    start: Point
    end: Point
    by_french: bool
    told: bool


class Losses(Struct):
    dead: int = 0
    wounded: int = 0
    abandoned: int = 0
    """Those of the wounded whom the enemy reached."""


class Board(Struct, kw_only=True):
    title: str
    side: str
    turn_limit: int
    setup: Setup
    ground: Ground
    turn: int = 1
    is_over: bool = False
    sections: dict[str, Section]
    groups: dict[str, Group] = {}
    wounded: dict[str, Wounded] = {}
    quarries: dict[str, Quarry]
    """The chief, and his accomplice once he has been seen."""
    losses: Losses
    bugle: bool = False
    joining: str = ""
    """The section to which the commandant means to move."""
    spare: bool | None = None
    """The standing order about the accomplice."""
    garrison_seen: bool = False
    shots: list[Shot] = []
    eventful: bool = False
    awards: dict[str, int] = {}
    """The points that a GM has given to the players' side, and to the enemy."""
    reserves: dict[str, Section] = {}
    """Sections that a GM holds off the table. The public does not know of them."""

    @property
    def chief(self) -> Quarry:
        return self.quarries[self.setup.enemy.chief.id]

    @property
    def escort(self) -> Section | None:
        """The section that the commandant marches with, while he is on his feet."""
        return next((each for each in self.sections.values() if self.setup.commandant.leader in each.leaders), None)

    @property
    def garrison(self) -> list[Group]:
        return [group for group in self.groups.values() if group.is_garrison]

    def cover_for(self, section: Section) -> Piece | None:
        """The nearest that no enemy holds."""
        free = (piece for piece in self.ground.pieces if not any(piece.holds(each.at) for each in self.groups.values()))
        return min(free, key=lambda piece: math.dist(piece.centre, section.at), default=None)

    def marker(self, unit: str) -> Section | Group | Wounded | Quarry | None:
        return self.sections.get(unit) or self.groups.get(unit) or self.wounded.get(unit) or self.quarries.get(unit)


class Secrets(Struct):
    hearts: list[int]
    """Those not yet drawn."""
    guard: int
    nerve: int
    accomplice_nerve: int | None
    """None if he is not there."""
    appeared: int
    """Of the enemy's limit of men, counting the bodyguard."""
    extra_men: int = 0
    """What a GM has added to that limit."""
    ambushes: dict[str, Group] = {}
    ambushes_laid: int = 0
    commands: dict[str, Command] = {}
    deals_contacts: bool = True
    next_card: int = 0
    """A GM's choice for the next contact."""
    next_king: King | None = None


class State(Board, kw_only=True):
    secrets: Secrets
    firing_started: bool = False
    groups_met: int = 0
    wounded_left: int = 0
    broken: dict[str, Section] = {}
    scattered: dict[str, Group] = {}
    """These and the broken sections are kept so that a GM can bring them back."""
    side_name: str = ""
    sections_added: int = 0
    men_added: int = 0
    """To the column by a GM, less those taken out of it."""

    @property
    def pool(self) -> int:
        """The enemy's men who have yet to appear."""
        return self.setup.enemy.most_men + self.secrets.extra_men - self.secrets.appeared

    @property
    def all_groups(self) -> dict[str, Group]:
        return self.groups | self.secrets.ambushes


class View(Board, kw_only=True):
    is_player: bool
    unseen: tuple[str, ...] = ()
    """On the GM's map, the units that the players do not know of."""
