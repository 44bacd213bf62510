"""An attack run on a ship, by a salvo or a fighter group."""

from collections.abc import Callable

from msgspec import Struct

from engine.core.reports.facts import Attack, Loss
from engine.core.reports.prose import counted
from engine.core.umpire import Umpire
from engine.games.full_thrust.model.plan import Policy
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.units import FighterGroup, Marker, Ship
from engine.games.full_thrust.rules.report import who, who_flies

Policies = Callable[[str, str, Policy], bool]
"""Whether a unit, of a side, has a policy on."""


class Run(Struct, eq=False):
    attacker: Marker | FighterGroup
    target: Ship
    kills: int = 0
    """Of a salvo's missiles."""


def shoot_down(state: State, by: Ship | FighterGroup, group: FighterGroup, kills: int, umpire: Umpire) -> None:
    """Any kills past its strength are wasted."""
    kills, target = min(kills, group.strength), who_flies(state, group)
    firer, weapon = (who(by), "point defence") if isinstance(by, Ship) else (who_flies(state, by), "")
    group.strength -= kills
    state.has_fired = True
    attack = Attack(firer, target, kills, weapon, result=f"with {counted(group.strength, 'fighter')}" * bool(kills))
    facts = [attack] if kills or group.strength else []
    umpire.announce(f"{firer.name} shoots down {kills} of {group.id}, leaving {group.strength}.", *facts)
    if kills and not group.strength:
        lose_group(state, group, umpire, "wiped out")


def lose_group(state: State, group: FighterGroup, umpire: Umpire, fate: str, cause: str = "") -> None:
    group.strength = 0
    state.secrets[group.side].forget_orders(group.id)
    umpire.tell(Loss(who_flies(state, group), fate, cause))
