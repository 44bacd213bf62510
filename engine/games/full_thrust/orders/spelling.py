"""The standard spelling of standing orders and of groups of targets."""

from engine.core.commands.slots.units import Pool, select
from engine.core.commands.tokens import fold
from engine.games.full_thrust.model.fleet_book.fighters import as_it_stands
from engine.games.full_thrust.model.movement import place_text
from engine.games.full_thrust.model.plan import Goal, Mission, Policy, Steer, Task
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.scenario.names import is_order_word


def goal_text(goal: Goal) -> str:
    route = " then ".join(f"{x:g},{y:g}" for x, y in goal.points)
    return {
        Task.GO: f"go to {route}",
        Task.PATROL: f"patrol {route}",
        Task.KEEP_RANGE: f"keep {goal.distance:g} from {goal.ship}",
        Task.FOLLOW: f"follow {goal.ship} at {goal.distance:g}",
        Task.FACE: f"face {goal.ship}",
        Task.WITHDRAW: f"withdraw from {goal.ship}" if goal.ship else "withdraw",
        Task.ESCAPE: "escape",
    }[goal.task]


def goal_effect(view: View, goal: Goal) -> str:
    route = " then ".join(map(place_text, goal.points))
    other = view.ships[goal.ship].name if goal.ship else "the enemy"
    return {
        Task.GO: f"steers for {route}, to stop there",
        Task.PATROL: f"steers for {route}, over and over",
        Task.KEEP_RANGE: f"steers to be about {goal.distance:g}″ from {other}",
        Task.FOLLOW: f"keeps station about {goal.distance:g}″ from {other}",
        Task.FACE: f"keeps its bow toward {other}",
        Task.WITHDRAW: f"steers away from {other}, staying on the table",
        Task.ESCAPE: "runs for the exit edge",
    }[goal.task]


def steer_text(order: Steer) -> str:
    parts = (("course", order.course), ("speed", order.velocity))
    goal = [goal_text(order.goal)] if order.goal else []
    return " ".join([*goal, *(f"{name} {value}" for name, value in parts if value is not None)])


def group_named(view: View, targets: tuple[str, ...]) -> str | None:
    """A word that reads back as just these enemies. A class named after its first ship would not."""
    return view.remembered(("group", targets), lambda: _group_of(view, targets))


def _group_of(view: View, targets: tuple[str, ...]) -> str | None:
    enemies = {enemy.id for enemy in view.enemies(view.side)}
    for group in view.ships[targets[0]].groups if len(targets) > 1 else ():
        word = fold(group)
        readable = word.isalpha() and not is_order_word(word, view.battle.edition)
        if (readable or word == "all") and targets == tuple(select(Pool(view.names, enemies), word)):
            return group
    return None


def mission_text(mission: Mission) -> str:
    target = f"{mission.point[0]:g},{mission.point[1]:g}" if mission.point else mission.target
    return f"{mission.duty.value} {target}".strip()


def policy_text(name: str, is_on: bool) -> str:
    return str(Policy[name].value[not is_on])


def standing_orders(view: View, unit: str) -> list[str]:
    """Its mission, policies and list of repairs, as they would be typed."""
    mission = view.own.missions.get(unit)
    orders = [mission_text(as_it_stands(view, view.fighters[unit], mission))] if mission else []
    orders += [policy_text(*each) for each in view.own.policies.get(unit, {}).items()]
    return orders + ([f"repair {' '.join(jobs)}"] if (jobs := view.own.priorities.get(unit)) else [])
