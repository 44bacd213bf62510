"""Gives the computer's orders: hurry to the compound, call on the chief, and storm it if he will not give up."""

from collections.abc import Mapping
from random import Random

from engine.core.computer.advice import Tip
from engine.games.hidden_enemy.computer.tactics import GREEN, REGULAR, Choice, Habits, choose
from engine.games.hidden_enemy.model.tasks import COMPOUND, Activity, Reaction
from engine.games.hidden_enemy.model.view import View

_WHY_REACT = {
    Reaction.PRESS_ON: "there is no time to stop and shoot",
    Reaction.RETURN_FIRE: "to meet a charge with fire",
}


def advise(view: View, random: Random) -> list[Tip]:
    return tips_for(view, dict.fromkeys(view.sections, REGULAR))


def advise_green(view: View, random: Random) -> list[Tip]:
    return tips_for(view, dict.fromkeys(view.sections, GREEN))


def tips_for(view: View, habits: Mapping[str, Habits]) -> list[Tip]:
    tips = []
    for section in view.sections.values():
        choice = choose(view, section, habits[section.id])
        tips.append(Tip(f"{section.id} {_spelled(choice)}", choice.why))
        if choice.reaction is not section.reaction:
            tips.append(Tip(f"{section.id} {choice.reaction.value}", _WHY_REACT[choice.reaction]))
    if view.escort and not view.bugle and any(not section.leaders for section in view.sections.values()):
        tips.append(Tip(f"{view.setup.commandant.id} bugle on", "to reach a section that has no leader"))
    return tips


def _spelled(choice: Choice) -> str:
    task = choice.task
    return f"{task.verb.value} {COMPOUND if task.verb is Activity.ASSAULT else task.target}".strip()
