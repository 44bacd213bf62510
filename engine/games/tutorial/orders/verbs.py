"""The orders: what players may type, and what each does to the plan."""

from engine.core.commands import phrases
from engine.core.commands.language import Language
from engine.core.commands.order import Order, Roster
from engine.core.commands.verbs import Verb
from engine.core.contract import Entry
from engine.core.errors import OrderError
from engine.games.tutorial.model.view import GRID, RANGE, Plan, View, in_range, marched
from engine.games.tutorial.orders.slots import PLACE, SLOTS
from engine.geometry.hexes import Hex

MOVE, FIRE = {"move"}, {"fire"}


def move(order: Order[View, Plan], route: tuple[Hex]) -> None:
    order.plan.goals |= dict.fromkeys(order.units, route[0])


def head(order: Order[View, Plan], direction: str, distance: int = 9) -> None:
    for unit in order.units:
        at = order.view.squads[unit].at
        for _ in range(distance):
            at = step if GRID.holds(step := GRID.neighbour(at, GRID.compass.index(direction))) else at
        order.plan.goals[unit] = at


def hold(order: Order[View, Plan]) -> None:
    order.plan.goals |= {unit: order.view.squads[unit].at for unit in order.units}


def fire(order: Order[View, Plan], enemy: str) -> None:
    squads = order.view.squads

    def aim(unit: str) -> None:
        if enemy not in in_range(squads[unit], squads):
            raise OrderError(f"{squads[enemy].name} are more than {RANGE} hexes from {squads[unit].name}.")
        order.plan.targets[unit] = enemy

    order.each(aim)


def hold_fire(order: Order[View, Plan]) -> None:
    order.plan.targets |= dict.fromkeys(order.units, "")


def cancel(order: Order[View, Plan]) -> None:
    for unit in order.units:
        order.plan.goals.pop(unit, None)
        order.plan.targets.pop(unit, None)


def roster(view: View, plan: Plan) -> Roster:
    def describe(unit: str) -> str:
        return f"{view.squads[unit].name} belong to {view.sides[view.squads[unit].side]}."

    def distance(one: str, other: str) -> int:
        return GRID.distance(view.squads[one].at, view.squads[other].at)

    own = {unit: unit for unit in view.of(own=True)}
    return Roster(view.names, own, view.of(own=False), describe, distance=distance)


VERBS = (
    Verb("move", phrases.GO_TO, move, "marches there, turn after turn", menu="Move", kind="move", phases=MOVE),
    Verb("head", phrases.GO_DIRECTION, head, "marches that way", kind="move", phases=MOVE),
    Verb("hold", phrases.HOLD, hold, "stays where it is", menu="Move", kind="move", phases=MOVE),
    Verb("fire", phrases.FIRE_AT, fire, "picks its target", menu="Fire", kind="fire", phases=FIRE, early=MOVE),
    Verb("hold fire", phrases.HOLD_FIRE, hold_fire, "is silent", menu="Fire", kind="fire", phases=FIRE, early=MOVE),
)
LANGUAGE = Language(
    VERBS,
    SLOTS,
    roster=roster,
    cancel=cancel,
    phase=lambda view: "fire" if view.is_firing else "move",
    not_now=lambda order, verb: "The squads have moved this turn. It is time for fire orders.",
    nouns=("squad",),
)


def write(view: View, plan: Plan) -> list[Entry]:
    """The plan as lines that read back as the same plan, each with what it will do."""
    entries = []
    for unit, squad in view.of(own=True).items():
        if goal := plan.goals.get(unit):
            line = "hold" if goal == squad.at else f"move to {PLACE.spell(view, goal)}"
            entries.append(Entry(unit, f"{unit} {line}", f"ends at {PLACE.spell(view, marched(squad.at, goal))}"))
        if (target := plan.targets.get(unit)) is not None:
            line, effect = (f"fire {target}", "hits on 4+") if target else ("hold fire", "does not fire")
            entries.append(Entry(unit, f"{unit} {line}", effect))
    return entries
