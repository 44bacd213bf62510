"""What stops a run of quiet turns."""

from engine.core.running import LONGEST_RUN
from engine.games.battletech.model.ambush import gap_to_hideout, is_hiding, springs
from engine.games.battletech.model.board import distance
from engine.games.battletech.model.plan import Plan
from engine.games.battletech.model.view import View

LAST_CHANCE = 3
"""An ambusher is woken when an enemy is this near to the north edge or, if it has no trigger, to itself."""
RUN_BUDGET = 240_000


def nearest_enemy(view: View) -> float | None:
    if is_hiding(view):
        return gap_to_hideout(view)
    gaps = (distance(mech.at, enemy.at) for mech in view.active(view.side) for enemy in view.enemies(view.side))
    return min(gaps, default=None)


def longest_run(view: View) -> int:
    """In turns. Routes cost more on a large map with many 'Mechs, so a run there stops sooner."""
    return max(1, RUN_BUDGET // (max(1, len(view.active())) * (len(view.board.cells) + 1000)))


def is_eventful(view: View) -> bool:
    """Fire, a surprise, the end of the side's last route, or an ambush about to be missed."""
    has_arrived = view.own.arrived and not any(mech.id in view.own.moves for mech in view.active(view.side))
    if view.turn % longest_run(view) == 0 and longest_run(view) < LONGEST_RUN:
        return True
    if view.alarm or view.own.surprised or has_arrived:
        return True
    if not is_hiding(view) or springs(view, Plan()):
        return False
    is_leaving = any(enemy.at[1] <= LAST_CHANCE for enemy in view.enemies(view.side))
    return is_leaving or (not view.own.spring_within and (gap_to_hideout(view) or 0) <= LAST_CHANCE)
