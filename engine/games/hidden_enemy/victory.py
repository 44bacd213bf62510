"""The graded result, and the closing report."""

from engine.core.contract import Outcome
from engine.core.reports.prose import counted, listed
from engine.games.hidden_enemy.casualties import untended
from engine.games.hidden_enemy.state import ENEMY_SIDE, Board, State, View
from engine.games.hidden_enemy.units import Fate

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
    force = sum(muster.men for muster in board.setup.sections) + board.men_added
    others = (quarry for quarry in board.quarries.values() if quarry is not board.chief)
    terms = board.setup.victory
    return (
        {Fate.TAKEN: terms.alive, Fate.KILLED: terms.dead}.get(board.chief.fate, 0)
        + terms.accomplice * any(quarry.fate in (Fate.TAKEN, Fate.KILLED, Fate.SHOT) for quarry in others)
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
    lines = [f"A {grade}: {_chiefs_end(state)}.", _accomplices_end(state), _butchers_bill(state), _hindsight(state)]
    lines += [f"The GM's points came to {award(state):+}."] * bool(award(state))
    if terms.least_points is not None:
        lines.append(f"That makes {counted(total, 'point')}, and a win needed {terms.least_points}.")
    return Outcome(state.side if has_won(state) else None, "\n".join(filter(None, lines)), grade)


def _chiefs_end(state: State) -> str:
    chief = state.chief
    if chief.fate is Fate.TAKEN:
        return f"{chief.name} was taken alive by {chief.captor}"
    if chief.fate is Fate.KILLED:
        return f"{chief.name} is dead" + ", and he was wanted alive" * (not has_got_him(state))
    if not state.sections and chief.is_at_large:
        return f"the column is broken, and {chief.name} is still at large"
    return f"{chief.name} escaped over the border" + " as night fell" * (chief.fate is not Fate.ESCAPED)


def _accomplices_end(state: State) -> str:
    if not (villain := state.setup.enemy.accomplice):
        return ""
    if not state.secrets.accomplice_nerve:
        return f"{villain.name} was never there."
    if not (quarry := state.quarries.get(villain.id)):
        return f"{villain.name} was in the compound all along, and got away unseen."
    if quarry.fate is Fate.SHOT:
        orders = "without orders" if state.spare is None else "as ordered"
        return f"{quarry.captor} had {villain.name} shot, {orders}. The colonel asks no questions; others may."
    if quarry.fate is Fate.TAKEN:
        defied = f"{quarry.captor} would not shoot him, so " * (state.spare is False)
        return f"{defied}{villain.name} will stand trial, and the colonel is not pleased."
    return f"{villain.name} {'died in the assault' if quarry.fate is Fate.KILLED else 'slipped away'}."


def _butchers_bill(state: State) -> str:
    lost, losses = abandoned(state), state.losses
    left = f", of whom {lost} fell into enemy hands" if lost else ""
    return f"After {counted(state.turn, 'turn')}, the column has {losses.dead} dead and {losses.wounded} wounded{left}."


def _hindsight(state: State) -> str:
    secrets = state.secrets
    return (
        f"{state.chief.name} had {secrets.appeared} men in the fight, {secrets.guard} of them his bodyguard, "
        f"and his nerve was {secrets.nerve} of 3."
    )


def score_line(view: View) -> str:
    men, left = sum(section.men for section in view.sections.values()), view.turn_limit - view.turn + 1
    awards = [f"{side.title()} {amount:+}" for side, amount in view.awards.items()]
    return (
        f"{counted(men, 'rifle')} in the line · {view.losses.dead} dead, {view.losses.wounded} wounded · "
        f"{view.chief.name} is {view.chief.fate.value} · {counted(left, 'turn')} left"
        + f" · the GM's points: {listed(awards)}" * bool(awards)
        + f" · off the table: {listed(each.name for each in view.reserves.values())}" * bool(view.reserves)
    )
