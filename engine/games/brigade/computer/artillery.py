"""Artillery and air. Only a veteran fires on a square where it sees nothing."""

from collections import defaultdict
from collections.abc import Iterator

from engine.games.brigade.computer.habits import Habits
from engine.games.brigade.computer.orders import Order
from engine.games.brigade.model.force import Call, Task
from engine.games.brigade.model.odds import DEGRADED, mean_damage
from engine.games.brigade.model.pieces import Contact, Works, gap
from engine.games.brigade.model.table.grid import middle_of_square
from engine.games.brigade.model.view import View
from engine.games.brigade.rules.command import fires_dice
from engine.games.brigade.rules.modifiers import defence_value
from engine.games.brigade.rules.targeting import best_squares
from engine.geometry.table import Point

AT_WILL = Call(), "its observers will pick the best square"
USUAL_STRENGTH = 2
HIDDEN_GARRISON = 0.6
"""What a square that the enemy must hold is worth: about two stands dug in."""
CLEAR_OF_FRIENDS = 13
"""From the middle of a square, so that none walks into a barrage."""


def call_for_fire(view: View, habits: Habits) -> Iterator[Order]:
    force = view.force
    callers = sorted((hq for hq in force.hqs.values() if fires_dice(force, hq)), key=lambda hq: -fires_dice(force, hq))
    worth = _worth_of_squares(view) if habits.fires_blind and callers else {}
    for hq in callers:
        call, why = AT_WILL
        if worth:
            call, why = _call_on(view, square := max(worth, key=worth.__getitem__))
            worth[square] /= 2
        elif hq is callers[0] and (targets := _prepared_positions(view)):
            call = Call(Task.AIR, hq.call.unit if hq.call.unit in targets else targets[0])
            why = "aircraft ignore its defences"
        if call != hq.call:
            yield Order(hq.id, "calls", call, why)
    heirs = [hq for hq in callers if not (hq.is_brigade or hq.has_priority)]
    holders = [hq for hq in force.hqs.values() if hq.has_priority]
    if heirs and len(holders) == 1 and holders[0] not in callers:
        yield Order(heirs[0].id, "priorities", value=True, why=f"{holders[0].id} can no longer use it")


def _prepared_positions(view: View) -> list[str]:
    dug_in = [each for each in view.spotted if each.works is Works.DELIBERATE]
    squares = best_squares(view.force, view.spotted) if dug_in else []
    return [each.id for each in dug_in if middle_of_square(each.at) in squares]


def _call_on(view: View, square: Point) -> tuple[Call, str]:
    """Observers choose after the enemy has moved, so moving targets are left to them."""
    if not (there := [each for each in view.spotted if middle_of_square(each.at) == square]):
        return Call(square=square), "the enemy is likely to be hidden there"
    dug_in = next((each for each in there if each.works is not Works.NONE), None)
    return (Call(Task.SHELL, dug_in.id), "it is dug in, and will stay there") if dug_in else AT_WILL


def _worth_of_squares(view: View) -> dict[Point, float]:
    worth, own = defaultdict[Point, float](float), view.force.on_table()
    for contact in view.contacts.values():
        if not contact.is_dispersed:
            worth[middle_of_square(contact.at)] += _worth(view, contact)
    for goal in view.battle.objectives:
        if goal.owner not in ("", view.side) and view.battle.ground.is_cover(goal.at):
            worth[middle_of_square(goal.at)] += HIDDEN_GARRISON / (1 + gap(goal.at, own) / 200)
    return {square: value for square, value in worth.items() if gap(square, own) > CLEAR_OF_FRIENDS}


def _worth(view: View, contact: Contact) -> float:
    stays = contact.works is not Works.NONE or contact.damage >= DEGRADED
    is_there = 1 if contact.spotted else 0.8 if stays else 0.3 / max(view.turn - contact.turn, 1)
    levels = mean_damage(view.battle.options.dice, USUAL_STRENGTH, defence_value(contact).total)
    return is_there * levels * contact.platoon.points * (1 + contact.damage / 2)
