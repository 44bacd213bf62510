"""Artillery and air, only ever on contacts in sight."""

from collections.abc import Iterator

from engine.games.brigade.computer.orders import Order
from engine.games.brigade.model.force import Call, Task
from engine.games.brigade.model.pieces import Works
from engine.games.brigade.model.table.grid import middle_of_square
from engine.games.brigade.model.view import View
from engine.games.brigade.rules.command import fires_dice
from engine.games.brigade.rules.targeting import best_squares


def call_for_fire(view: View) -> Iterator[Order]:
    """Observers pick their squares after the enemy has moved. The strongest HQ sends aircraft at dug-in stands."""
    force = view.force
    callers = sorted((hq for hq in force.hqs.values() if fires_dice(force, hq)), key=lambda hq: -fires_dice(force, hq))
    dug_in = [each for each in view.spotted if each.works is Works.DELIBERATE and callers]
    squares = best_squares(force, view.spotted) if dug_in else []
    targets = [each.id for each in dug_in if middle_of_square(each.at) in squares]
    for rank, hq in enumerate(callers):
        call, why = Call(), "its observers will pick the best square"
        if targets and rank == 0:
            call = Call(Task.AIR, hq.call.unit if hq.call.unit in targets else targets[0])
            why = "aircraft ignore its defences"
        if call != hq.call:
            yield Order(hq.id, "calls", call, why)
    heirs = [hq for hq in callers if not (hq.is_brigade or hq.has_priority)]
    holders = [hq for hq in force.hqs.values() if hq.has_priority]
    if heirs and len(holders) == 1 and holders[0] not in callers:
        yield Order(heirs[0].id, "priorities", value=True, why=f"{holders[0].id} can no longer use it")
