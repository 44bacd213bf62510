"""Orders for the whole side: picks, reserves and standing policy."""

from engine.core.errors import OrderError
from engine.core.reports.prose import counted
from engine.games.air_war.model import forces
from engine.games.air_war.model.designs import Kind
from engine.games.air_war.model.plan import Counts
from engine.games.air_war.model.view import View
from engine.games.air_war.orders.counts import Numbers
from engine.games.air_war.orders.roster import AirOrder

NO_RESERVES = "No reserve may come on now. They are rolled for as your movement phase begins."


def pick(order: AirOrder, counts: Numbers, side: str = "") -> None:
    """A design with no number takes all the picks that are left for it."""
    battle, side, named = order.view.battle, side or order.view.side, _totals(counts)
    picks = {code: number for code, number in order.plan.picks.items() if code not in named} | named
    for design in (design for design, number in counts if number is None):
        spare = max(0, battle.forces[side].picks - forces.picks_spent(battle.forces[side], picks))
        picks[design.code] = min(forces.most_of(battle, side, design), picks[design.code] + spare * design.per_pick)
    forces.check_picks(battle, side, picks)
    order.plan.picks = picks


def reinforce(order: AirOrder, counts: Numbers = ()) -> None:
    view, plan = order.view, order.plan
    if any(number is None for _, number in counts):
        raise OrderError("Give a number for each type of reserve.")
    _check_reserves(view, totals := _totals(counts))
    before = forces.reinforcements(view, view.side, plan)
    plan.reinforcements = {code: number for code, number in totals.items() if number}
    for unit in before.keys() - forces.reinforcements(view, view.side, plan).keys():
        plan.cancel(unit)
        plan.intents = {each: intent for each, intent in plan.intents.items() if intent.without(unit) == intent}


def _check_reserves(view: View, counts: Counts) -> None:
    if not view.arrivals:
        raise OrderError(NO_RESERVES)
    force = view.battle.forces[view.side]
    usual = f"Try `reinforce {forces.counts_text(force, forces.default_reserves(view, view.side)) or 'none'}`."
    if sum(counts.values()) > view.arrivals:
        raise OrderError(f"The dice allow {counted(view.arrivals, 'reserve')} this turn, each one aircraft. {usual}")
    for code, number in counts.items():
        design = force.design(code)
        if design.kind is Kind.GUN:
            raise OrderError(f"Reserves cannot bring guns back. {usual}")
        if number > forces.most_reserves_of(view, view.side, design):
            most = design.counted(force.reserves // 2)
            raise OrderError(f"Limited Numbers: your reserves hold {most} in the whole game. {usual}")


def initiative(order: AirOrder, first: bool) -> None:
    order.plan.goes_first = first


def attacks(order: AirOrder, *, auto: bool) -> None:
    order.plan.auto_attack = auto


def _totals(counts: Numbers) -> Counts:
    totals: Counts = {}
    for design, number in counts:
        totals[design.code] = totals.get(design.code, 0) + (number or 0)
    return totals
