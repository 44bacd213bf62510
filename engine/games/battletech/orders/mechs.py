"""Which 'Mechs an order may name, and giving it to each of them in turn."""

from collections.abc import Callable
from copy import copy
from functools import wraps
from typing import Any

from msgspec.structs import asdict

from engine.core.commands.order import Order, Roster
from engine.core.errors import OrderError
from engine.games.battletech.model.ambush import risen
from engine.games.battletech.model.combat.pilot_choices import volley_of
from engine.games.battletech.model.mech import Mech, Status
from engine.games.battletech.model.movement.forecast import at_the_start, rested
from engine.games.battletech.model.movement.intents import planned_path
from engine.games.battletech.model.plan import Plan
from engine.games.battletech.model.view import Step, View

MechOrder = Order[View, Plan]


def roster(view: View, plan: Plan) -> Roster:
    def describe(unit: str) -> str:
        if (mech := view.mechs.get(unit)) is None:
            return f"{view.names.name_of(unit)} is no longer on the table."
        if mech.is_active and mech.side == view.side:
            return f"{mech.name} is on your own side."
        if mech.is_active:
            return f"{mech.name} belongs to {view.battle.sides[mech.side]}."
        return f"{mech.name} is {mech.status}."

    own = {mech.id: mech.id for mech in view.in_play(view.side)}
    return Roster(view.names, own, dict.fromkeys(mech.id for mech in view.enemies(view.side)), describe)


def for_each_mech(change: Callable[..., None]) -> Callable[..., None]:
    """Makes a verb's function out of one for a single 'Mech. One that cannot obey keeps its earlier orders."""

    @wraps(change)
    def apply(order: MechOrder, **values: Any) -> None:
        def give(unit: str) -> None:
            before = {name: copy(value) for name, value in asdict(order.plan).items()}
            try:
                change(order, order.view.mechs[unit], **values)
                _check(order.view, order.plan, order.view.mechs[unit], order.plan.entries != before["entries"])
            except OrderError:
                for name, value in before.items():
                    setattr(order.plan, name, value)
                raise

        order.units = order.each(give)

    return apply


def follows(order: MechOrder, *kinds: str) -> bool:
    """Whether the same line has already given a verb of one of these kinds."""
    return any(clause.kind in kinds for clause in order.clauses[: order.position])


def cancel(order: MechOrder) -> None:
    plan = order.plan
    for unit in order.units:
        for orders in (plan.moves, plan.entries, plan.attacks, plan.heat_limits, plan.targets, plan.ejection):
            orders.pop(unit, None)
        for book in (plan.settings, plan.turn_settings, plan.switches, plan.charging):
            book.pop(unit, None)
        plan.unjamming = [each for each in plan.unjamming if each != unit]
        plan.club_hunts = [each for each in plan.club_hunts if each != unit]
        if order.view.mechs[unit].status is Status.HIDDEN:
            plan.hideout = plan.appear = plan.appear_facing = plan.spring_within = None


def _check(view: View, plan: Plan, mech: Mech, is_entry_changed: bool) -> None:
    """The 'Mech's orders must still make sense together, so that a stored draft always reads back."""
    if mech.status is Status.HIDDEN:
        if mech.id in plan.moves:
            planned_path(*risen(view, plan, mech))
    elif view.step is Step.COMBAT:
        attack = plan.attacks.get(mech.id)
        if attack and (faults := volley_of(view, mech, attack, view.own.amended(plan)).faults):
            raise OrderError(faults[0])
        if (move := plan.moves.get(mech.id)) and move.is_route:
            planned_path(view, rested(mech), move)
    else:
        start = at_the_start(view, plan)
        for unit, move in plan.moves.items():
            if unit == mech.id or is_entry_changed:
                planned_path(start, start.mechs[unit], move)
