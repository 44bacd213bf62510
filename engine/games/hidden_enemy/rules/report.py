"""Puts sections, groups and their fights into the terms of the shared writer's facts, as the French see them."""

from msgspec import Struct

from engine.core.reports.facts import Attack, Deed, Fact, Harm, Idle, Loss, Weight, Who
from engine.games.hidden_enemy.model.actions import Action, best_target
from engine.games.hidden_enemy.model.board import ENEMY_SIDE, Board
from engine.games.hidden_enemy.model.combat import is_broken, is_shaken
from engine.games.hidden_enemy.model.tasks import Activity, Reaction
from engine.games.hidden_enemy.model.units import Group, Kind, Section
from engine.games.hidden_enemy.scenario.schema import Leader

MOVE = "move"
"""The topic of a unit's moves, and of the reasons for its standing still."""
_PLURALS = {
    Kind.SMOKE: "smokes",
    Kind.BAND: "bands",
    Kind.CHARGE: "mobs",
    Kind.SNIPER: "snipers",
    Kind.CANNON: "cannon",
}


class Toll(Struct):
    """What some hits did. Of the enemy's casualties nobody knows more than that they fell."""

    dead: int = 0
    wounded: int = 0
    down: int = 0
    shock: int = 0
    leaders: list[tuple[Leader, str]] = []
    """The French leaders among them, each with his fate."""
    enemy_leader: bool = False

    @property
    def casualties(self) -> int:
        return self.dead + self.wounded + self.down

    @property
    def counts(self) -> dict[str, int]:
        return {"dead": self.dead, "wounded": self.wounded, "down": self.down, "shock": self.shock}


def who(board: Board, body: Section | Group) -> Who:
    noun = body.name.removesuffix(f" {body.id}")
    is_plural = noun.endswith(("s", "men"))
    if isinstance(body, Section):
        return Who(body.id, body.name, board.side, body.at, "sections", is_plural)
    return Who(body.id, body.name, ENEMY_SIDE, body.at, "" if body.title else _PLURALS.get(body.kind, ""), is_plural)


def blow(
    board: Board, by: Section | Group, target: Section | Group, toll: Toll, verb: str, chance: float | None = None
) -> list[Fact]:
    """A volley or one side of a melee, once the target has taken its toll."""
    victim = who(board, target)
    facts: list[Fact] = [Attack(who(board, by), victim, toll.casualties, chance=chance, verb=verb, toll=toll.counts)]
    facts += [Harm(victim, "loses its leader", weight=Weight.MAJOR)] if toll.enemy_leader else []
    for leader, fate in toll.leaders:
        unit = board.setup.commandant.id if leader == board.setup.commandant.leader else ""
        facts.append(Loss(Who(unit, str(leader), board.side), fate, by=(who(board, by),)))
    was_steady = (target.shock - toll.shock) * 2 < target.men + toll.casualties - len(toll.leaders) - toll.enemy_leader
    if was_steady and is_shaken(target) and not is_broken(target):
        facts.append(Deed(victim, "is shaken"))
    return facts


def why_silent(board: Board, section: Section, actions: list[Action]) -> Idle | None:
    """Why a section will not fire while there are enemies about. One that marches on with no target needs no excuse."""
    if not board.groups or {Action.FIRE, Action.ASSAULT}.intersection(actions):
        return None
    subject = who(board, section)
    if section.shock > section.men and actions:
        return Idle(subject, "its shock was more than its men could bear", "could only rally")
    if not best_target(board, section):
        return None if actions else Idle(subject, "no enemy was in its sights")
    reasons = {
        "those were the orders": section.holds_fire,
        "the order was to sneak": section.task.verb is Activity.SNEAK,
        "the order was to rally": section.task.verb is Activity.RALLY,
        "the order was to press on": section.reaction is Reaction.PRESS_ON,
    }
    return next((Idle(subject, why, "did not fire") for why, applies in reasons.items() if applies), None)
