"""Standing orders: where an aircraft is going, and why."""

from engine.core.errors import OrderError
from engine.games.air_war.model.intents import FREE, Intent, Task
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.model.plan import Act
from engine.games.air_war.orders.order import Order
from engine.games.air_war.orders.vocabulary import read_facing
from engine.games.air_war.rules.targeting import answers_to


def read_to(order: Order) -> None:
    order.words.accept("to", "over")
    _give(order, Intent(Task.GO, place=order.take_place(), facing=read_facing(order.words)))


def read_chase(order: Order) -> None:
    targets = order.take_targets(order.view.battle.enemy_of(order.view.side))
    for name in targets:
        if any(answers_to(piece, name) and not piece.flies for piece in order.pieces.values()):
            unit = order.units[0].id
            raise OrderError(
                f"Only aircraft can be chased. To prefer a target on the ground, give `{unit} target {name}`."
            )
    _give(order, Intent(Task.CHASE, targets))


def read_bomb(order: Order) -> None:
    battle = order.view.battle
    if order.view.side != battle.attacker:
        raise OrderError(f"Only {battle.names[battle.attacker]} attacks towns. Try `{order.units[0].id} chase`.")
    targets = tuple(name for name in order.take_targets(battle.defender) if name != "towns")
    for name in targets:
        if not (name in order.pieces and order.pieces[name].is_town):
            unit = order.units[0].id
            raise OrderError(f"Only towns can be bombed. To prefer {name} as a target, give `{unit} target {name}`.")
    _give(order, Intent(Task.BOMB, targets))


def read_escort(order: Order) -> None:
    targets = order.take_targets(order.view.side)
    charges = [
        piece
        for piece in order.pieces.values()
        if piece.side == order.view.side and piece.flies and piece.status is not Status.DESTROYED
        if any(answers_to(piece, name) for name in targets)
    ]
    ids = {charge.id for charge in charges}
    escorts = order.those([unit for unit in order.aircraft() if unit.id not in ids], "cannot escort itself.")
    if not charges:
        raise OrderError("Name one of your aircraft to escort, or a group to share out among the escorts.")
    for index, escort in enumerate(escorts):
        charge = charges[index * max(1, len(charges) // len(escorts)) % len(charges)]
        _give_to(order, escort, Intent(Task.ESCORT, (charge.id,)))


def read_free(order: Order) -> None:
    _give(order, FREE)


def read_disengage(order: Order) -> None:
    flying = [unit for unit in order.aircraft() if unit.status is Status.IN_PLAY]
    for unit in order.those(flying, "is already off the map. To keep it there, give it `wait`."):
        _give_to(order, unit, Intent(Task.DISENGAGE))


def read_wait(order: Order) -> None:
    waiting = [unit for unit in order.aircraft() if unit.status is Status.WAITING]
    for unit in order.those(waiting, "is on the map, and only an aircraft off it can be held back. Try `disengage`."):
        _give_to(order, unit, Intent(Task.WAIT))
        order.plan.entries.pop(unit.id, None)


def _give(order: Order, intent: Intent) -> None:
    for unit in order.aircraft():
        _give_to(order, unit, intent)


def _give_to(order: Order, unit: Piece, intent: Intent) -> None:
    """It takes the place of a flight given step by step, but leaves an attack as it is."""
    plan = order.plan
    plan.intents[unit.id] = intent
    if (act := plan.acts.get(unit.id)) and act.steps is not None:
        del plan.acts[unit.id]
        if act.targets:
            plan.acts[unit.id] = Act(act.targets)
