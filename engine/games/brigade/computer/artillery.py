"""Artillery and air, only ever on contacts in sight."""

from engine.games.brigade.computer.estimates import Orders
from engine.games.brigade.model.force import Call, Task
from engine.games.brigade.model.pieces import Works
from engine.games.brigade.model.table.grid import middle_of_square
from engine.games.brigade.model.view import View
from engine.games.brigade.orders.writer import call_text
from engine.games.brigade.rules.command import fires_dice
from engine.games.brigade.rules.targeting import best_squares


def call_for_fire(view: View) -> Orders:
    """Observers pick their squares after the enemy has moved. The strongest HQ sends aircraft at dug-in stands."""
    force, squares = view.force, best_squares(view.force, view.spotted)
    callers = sorted((hq for hq in force.hqs.values() if fires_dice(force, hq)), key=lambda hq: -fires_dice(force, hq))
    dug_in = [each for each in view.spotted if each.works is Works.DELIBERATE and middle_of_square(each.at) in squares]
    orders = Orders()
    for rank, hq in enumerate(callers):
        call = Call()
        if dug_in and rank == 0:
            kept = hq.call.unit in [contact.id for contact in dug_in]
            call = Call(Task.AIR, hq.call.unit if kept else dug_in[0].id)
        if call != hq.call:
            orders.append((hq.id, call_text(call)))
    return orders
