"""Chooses each section's task and reaction, by the habits of one kind of commander."""

from msgspec import Struct

from engine.games.hidden_enemy.model.board import Board
from engine.games.hidden_enemy.model.chances import dies_on, surrender_score, within_call
from engine.games.hidden_enemy.model.combat import is_shaken, nearest_in_sight
from engine.games.hidden_enemy.model.tasks import Activity, Reaction, Task
from engine.games.hidden_enemy.model.units import Fate, Section

REACH = 11
"""Inches from the walls within which a section may well storm them this turn."""


class Habits(Struct, frozen=True):
    skirmishes: bool = False
    """It stops to shoot at whatever it sees, while the chief's nerve wears out."""
    calls_first: bool = True
    worth_calling: int = 3
    """It goes on calling, and does not storm, while he gives up on this throw."""
    rallies: bool = False


REGULAR = Habits()
GREEN = Habits(skirmishes=True, calls_first=False, worth_calling=0)


class Choice(Struct, frozen=True):
    task: Task
    why: str
    reaction: Reaction = Reaction.RETURN_FIRE


def choose(board: Board, section: Section, habits: Habits) -> Choice:
    chief = board.chief
    if not chief.is_inside:
        return Choice(Task(Activity.ADVANCE), f"to run {chief.id} down", Reaction.PRESS_ON)
    field = (group for group in board.groups.values() if not group.is_garrison)
    if habits.skirmishes and (target := nearest_in_sight(board.ground, section, field)):
        return Choice(Task(Activity.FIRE, target.id), "it is the nearest enemy")
    if habits.rallies and is_shaken(section):
        return Choice(Task(Activity.ADVANCE), "to fire and shake off its shock")
    is_in_call, is_in_reach = chief in within_call(board, section), board.ground.from_compound(section.at) <= REACH
    if habits.calls_first and dies_on(board, chief) > 1 and (is_in_call or is_in_reach):
        if is_in_call:
            return Choice(Task(Activity.SUMMON), f"stormed unwarned, {chief.id} may die fighting")
        return Choice(Task(Activity.ADVANCE), f"to get within call of {chief.id}", Reaction.PRESS_ON)
    if is_in_call and chief.fate is not Fate.SADDLING and surrender_score(board, chief) <= habits.worth_calling:
        return Choice(Task(Activity.ADVANCE), f"{chief.id} may give up, and an assault may kill him")
    why = f"to take {chief.id} before he runs" if is_in_reach else "to push on without stopping to fire"
    return Choice(Task(Activity.ASSAULT, chief.id), why)
