"""The graded result, and the closing report."""

from engine.core.contract import Outcome
from engine.core.reports.prose import counted
from engine.games.hidden_enemy.model.board import ENEMY_SIDE, Board, untended
from engine.games.hidden_enemy.model.state import State
from engine.games.hidden_enemy.model.units import Fate

GRADES = ("triumph", "success", "costly affair", "poor day's work", "failure")
"""The scenario gives the least points for each. Anything lower is a disaster."""


def has_got_him(board: Board) -> bool:
    fate = board.chief.fate
    return fate is Fate.TAKEN or (fate is Fate.KILLED and board.setup.victory.wanted != "alive")


def abandoned(board: Board) -> int:
    """With the chief taken the field is French, and those still lying out are brought in."""
    lying = 0 if has_got_him(board) else sum(wounded.men for wounded in untended(board))
    return board.losses.abandoned + lying


def award(board: Board) -> int:
    """What a GM has given the players, less what he has given the enemy."""
    return board.awards.get(board.side, 0) - board.awards.get(ENEMY_SIDE, 0)


def points(board: State) -> int:
    hit = board.losses.dead + board.losses.wounded
    force = sum(spec.men for spec in board.setup.sections) + board.men_added
    others = (fugitive for fugitive in board.fugitives.values() if fugitive is not board.chief)
    terms = board.setup.victory
    return (
        {Fate.TAKEN: terms.alive, Fate.KILLED: terms.dead}.get(board.chief.fate, 0)
        + (terms.accomplice if any(fugitive.fate in (Fate.TAKEN, Fate.KILLED, Fate.SHOT) for fugitive in others) else 0)
        + (1 if hit * 5 <= force else -1 if hit * 2 >= force else 0)
        - min(2, abandoned(board))
        + award(board)
    )


def has_won(state: State) -> bool:
    """A GM's points win a day that they make a success, and lose one that they make worse than costly."""
    terms, total = state.setup.victory, points(state)
    _, success, costly, *_ = terms.grades
    if terms.least_points is not None and total < terms.least_points:
        return False
    if award(state) > 0 and total >= success:
        return True
    return has_got_him(state) and not (award(state) < 0 and total < costly)


def result(state: State) -> Outcome | None:
    if not state.is_over:
        return None
    terms, total = state.setup.victory, points(state)
    grade = next((words for least, words in zip(terms.grades, GRADES, strict=True) if total >= least), "disaster")
    lines = [f"A {grade}: {_chiefs_end(state)}.", _accomplices_end(state), _losses(state), _enemy_revealed(state)]
    if award(state):
        lines.append(f"The GM's points came to {award(state):+}.")
    if terms.least_points is not None:
        lines.append(f"That makes {counted(total, 'point')}, and a win needed {terms.least_points}.")
    return Outcome(state.side if has_won(state) else None, "\n".join(filter(None, lines)), grade)


def _chiefs_end(state: State) -> str:
    chief = state.chief
    if chief.fate is Fate.TAKEN:
        return f"{chief.name} was taken alive by {chief.captor}"
    if chief.fate is Fate.KILLED:
        return f"{chief.name} is dead" + ("" if has_got_him(state) else ", and he was wanted alive")
    if not state.sections and chief.is_at_large:
        return f"the column is broken, and {chief.name} is still at large"
    return f"{chief.name} escaped over the border" + ("" if chief.fate is Fate.ESCAPED else " as night fell")


def _accomplices_end(state: State) -> str:
    if not (villain := state.setup.enemy.accomplice):
        return ""
    if not state.secrets.accomplice_nerve:
        return f"{villain.name} was never there."
    if not (fugitive := state.fugitives.get(villain.id)):
        return f"{villain.name} was in the compound all along, and got away unseen."
    if fugitive.fate is Fate.SHOT:
        orders = "without orders" if state.spare is None else "as ordered"
        return f"{fugitive.captor} had {villain.name} shot, {orders}. The colonel asks no questions; others may."
    if fugitive.fate is Fate.TAKEN:
        defied = f"{fugitive.captor} would not shoot him, so " if state.spare is False else ""
        return f"{defied}{villain.name} will stand trial, and the colonel is not pleased."
    return f"{villain.name} {'died in the assault' if fugitive.fate is Fate.KILLED else 'slipped away'}."


def _losses(state: State) -> str:
    lost, losses = abandoned(state), state.losses
    left = f", of whom {lost} fell into enemy hands" if lost else ""
    return f"After {counted(state.turn, 'turn')}, the column has {losses.dead} dead and {losses.wounded} wounded{left}."


def _enemy_revealed(state: State) -> str:
    secrets = state.secrets
    return (
        f"{state.chief.name} had {secrets.appeared} men in the fight, {secrets.guard} of them his bodyguard, "
        f"and his nerve was {secrets.nerve} of 3."
    )
