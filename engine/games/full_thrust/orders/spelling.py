"""The standard spelling of standing orders, and what each does."""

from engine.games.full_thrust.model.movement import place_text
from engine.games.full_thrust.model.plan import Goal, Steer, Task
from engine.games.full_thrust.model.view import View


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
