"""The standing choices of ships and fighter groups, with what they are until a player sets them."""

from engine.games.full_thrust.model.fleet_book.fighters import BOMBERS
from engine.games.full_thrust.model.plan import Plan, Policy
from engine.games.full_thrust.model.view import View


def policy_is_on(view: View, plan: Plan, unit: str, policy: Policy) -> bool:
    for policies in (plan.policies, view.own.policies):
        if policy.name in policies.get(unit, ()):
            return policies[unit][policy.name]
    if policy is Policy.PRESS_ON:
        return view.fighters[unit].design.type in BOMBERS
    return policy in (Policy.DEFEND, Policy.CHASE)
