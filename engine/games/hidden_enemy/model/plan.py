"""One turn's changes to the standing orders."""

from copy import copy

from msgspec import Struct

from engine.games.hidden_enemy.model.board import Board
from engine.games.hidden_enemy.model.tasks import Activity, Reaction, Task
from engine.games.hidden_enemy.model.units import Section


class Plan(Struct):
    tasks: dict[str, Task] = {}
    reactions: dict[str, Reaction] = {}
    carrying: dict[str, bool] = {}
    holding_fire: dict[str, bool] = {}
    bugle: bool | None = None
    joining: str = ""
    spare: bool | None = None

    def ordered(self, section: Section) -> Section:
        """A copy of the section, under these orders."""
        section = copy(section)
        if self.holding_fire.get(section.id) and section.task.verb is Activity.FIRE:
            section.job = None
        if task := self.tasks.get(section.id):
            section.take_up(task)
        section.reaction = self.reactions.get(section.id, section.reaction)
        section.carries_wounded = self.carrying.get(section.id, section.carries_wounded)
        section.holds_fire = self.holding_fire.get(section.id, section.holds_fire)
        return section

    def issue(self, state: Board) -> None:
        state.sections = {unit: self.ordered(section) for unit, section in state.sections.items()}
        state.bugle = state.bugle if self.bugle is None else self.bugle
        state.joining = self.joining or state.joining
        state.spare = state.spare if self.spare is None else self.spare
