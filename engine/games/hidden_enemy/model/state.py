"""The whole position, with the referee's secrets."""

from typing import Any

from msgspec import Struct, field

from engine.games.hidden_enemy.model.board import Board
from engine.games.hidden_enemy.model.tasks import Command
from engine.games.hidden_enemy.model.units import Group, Section
from engine.games.hidden_enemy.scenario.schema import King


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
    departed: dict[str, str] = {}
    """The name of each unit that left the game without being seen."""


class State(Board, kw_only=True):
    secrets: Secrets
    firing_started: bool = False
    groups_met: int = 0
    wounded_left: int = 0
    broken: dict[str, Section] = field(default_factory=dict)
    scattered: dict[str, Group] = field(default_factory=dict)
    """These and the broken sections are kept so that a GM can bring them back."""
    fallen: dict[str, tuple[str, str]] = field(default_factory=dict)
    """For each leader who is down, by his rank and name: the section that he was with, and his wound."""
    side_name: str = ""
    sections_added: int = 0
    men_added: int = 0
    """To the column by a GM, less those taken out of it."""
    shots: list[dict[str, Any]] = field(default_factory=list)
    """Unused. Games stored by earlier releases have it."""

    @property
    def pool(self) -> int:
        """The enemy's men who have yet to appear."""
        return self.setup.enemy.most_men + self.secrets.extra_men - self.secrets.appeared

    @property
    def all_groups(self) -> dict[str, Group]:
        return self.groups | self.secrets.ambushes

    def note_departure(self, unit: Section | Group) -> None:
        """Call it while the unit is still where it was."""
        (self.departed if self.marker(unit.id) else self.secrets.departed)[unit.id] = unit.name
