"""Orders that wait for a turn or an hour, such as `Hussars move to 0806 at 14:00`."""

import re

from engine.core.commands.words import MAX_ORDER_LENGTH
from engine.core.contract import Units
from engine.core.errors import OrderError
from engine.games.freeform.model.clock import TIME, read_time
from engine.games.freeform.model.pieces import Pending
from engine.games.freeform.model.plan import Plan
from engine.games.freeform.model.view import View
from engine.games.freeform.orders.addresses import parsed
from engine.games.freeform.orders.verbs import LANGUAGE

_WHEN = (
    rf"(?:(?:on|at|from|in|(?:wait|not) until) (?:turn (?P<turn>\d{{1,3}})|(?P<time>{TIME}|dawn|dusk|nightfall))"
    r"|(?P<next>next turn))"
)
_FIRST = re.compile(rf"(?i){_WHEN}[,:]? (?:then )?(?P<order>[^:]+)")
_LAST = re.compile(rf"(?i)(?P<order>[^:]+?),? (?:starting )?{_WHEN}\.?")
_HINT = re.compile(r"(?i)turn|:\d\d|\d ?[ap]m|noon|midday|midnight|dawn|dusk|nightfall")


def read_timed(view: View, plan: Plan, line: str, units: Units) -> set[str] | None:
    """With None, the line gives no time."""
    if len(line) > MAX_ORDER_LENGTH or not _HINT.search(line):
        return None
    text = " ".join(line.split())
    if not (found := _FIRST.fullmatch(text) or _LAST.fullmatch(text)):
        return None
    clauses = parsed(view, found["order"], units)
    if any(each.kind not in ("move", "face") for each in clauses):
        raise OrderError("Only a move or a facing can wait. In free text or a message, say when in your own words.")
    touched, turn = LANGUAGE.read(view, alone := Plan(), found["order"], units), _turn(view, found)
    for unit in sorted(touched):
        if turn > view.turn:
            plan.later[unit] = Pending(
                turn, alone.routes.get(unit), alone.intents.get(unit), alone.facings.get(unit, "")
            )
        elif unit in alone.routes:
            plan.move(unit, alone.routes[unit], alone.intents[unit])
    if turn == view.turn:
        plan.facings |= alone.facings
    return touched


def _turn(view: View, found: re.Match[str]) -> int:
    turn = _turn_at(view, found["time"].lower()) if found["time"] else int(found["turn"] or view.turn + 1)
    if not view.turn <= turn <= view.turn_limit:
        raise OrderError(f"That is turn {turn}. An order can wait for turns {view.turn} to {view.turn_limit}.")
    return turn


def _turn_at(view: View, typed: str) -> int:
    clock, instead = view.clock, f"Give a turn, as in `on turn {view.turn + 1}`."
    if not clock:
        raise OrderError(f"This game has no clock. {instead}")
    if typed not in ("dawn", "dusk", "nightfall"):
        return clock.first_turn_at(read_time(typed), view.turn)
    if not clock.night:
        raise OrderError(f"This game has no night. {instead}")
    return clock.first_turn_at(clock.night[typed == "dawn"], view.turn)
