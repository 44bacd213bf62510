"""Orders that set the standing policies of ships and fighter groups."""

from engine.core.commands.slots.values import Keyword
from engine.games.full_thrust.model.fittings import Kind
from engine.games.full_thrust.model.plan import Policy
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.orders.roster import FleetOrder

_BEAMS = "(class 1 [beam]|class 1s|b1|b1s|beam)"
POLICY = Keyword(
    "a policy",
    {
        "launch auto [on]|auto launch [on]|(launch|fire) (salvo|salvoes|missile) (auto|automatically)"
        "|launch (automatically|at will)|(salvo|salvoes) auto": (Policy.LAUNCH_AUTO, True),
        "launch manual|launch (manually|ask)|(launch auto|auto launch) off|(salvo|salvoes) manual": (
            Policy.LAUNCH_AUTO,
            False,
        ),
        f"defend on|use {_BEAMS} (for|as|in) [point] (defence|defense)": (Policy.DEFEND, True),
        f"defend off|(save|keep) {_BEAMS} for (ship|attack)|dont defend": (Policy.DEFEND, False),
        "dump core [on]|(dump|eject|jettison) [power] (core|reactor)": (Policy.DUMP_CORE, True),
        "keep core|dump core off|(keep|dont dump|dont eject) [power] (core|reactor)": (Policy.DUMP_CORE, False),
        "chase on|secondary move on": (Policy.CHASE, True),
        "chase off|dont chase|no (chase|secondary move)|secondary move off|save endurance": (Policy.CHASE, False),
        "press on [regardless]|press home [attack]|dont dogfight|ignore (interceptor|fighter)": (Policy.PRESS_ON, True),
        "dogfight [if intercepted]|turn (and|to) fight|fight back|dont press on": (Policy.PRESS_ON, False),
    },
)
EFFECTS = {
    Policy.LAUNCH_AUTO: ("fires its launchers whenever an enemy is heading into reach", "launches only when ordered"),
    Policy.DEFEND: ("uses its class 1 beams as point defence", "keeps its class 1 beams for ships"),
    Policy.DUMP_CORE: (
        "dumps a power core that it cannot repair, and is left a hulk",
        "risks an explosion to keep a damaged power core",
    ),
    Policy.CHASE: ("spends endurance on secondary moves", "makes no secondary move"),
    Policy.PRESS_ON: ("presses on when intercepted, without firing back", "turns to fight when intercepted"),
}
"""When on, and when off."""


def set_policy(order: FleetOrder, choice: tuple[Policy, bool]) -> None:
    policy, is_on = choice
    for unit in order.able(lambda unit: objection(order.view, unit, policy)):
        order.plan.policies[unit] = order.plan.policies.get(unit, {}) | {policy.name: is_on}


def objection(view: View, unit: str, policy: Policy) -> str:
    if policy in (Policy.CHASE, Policy.PRESS_ON):
        return "" if unit in view.fighters else "That is an order for a fighter group."
    if not (ship := view.ships.get(unit)):
        return "That is an order for a ship."
    if policy is Policy.LAUNCH_AUTO and not ship.design.launchers:
        return f"{ship.name} has no salvo launcher. A rack fires only when ordered, as in `{unit} launch 1 at SHIP`."
    if policy is Policy.DEFEND and not ship.design.systems[Kind.BEAM_1]:
        return f"{ship.name} has no class 1 beam."
    return "This game does not use core systems." * (
        policy is Policy.DUMP_CORE and not view.battle.options.core_systems
    )
