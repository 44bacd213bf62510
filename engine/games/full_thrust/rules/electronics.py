"""Enhanced sensors and local ECM."""

from collections.abc import Mapping

from engine.core.reports.facts import Deed, Weight
from engine.core.umpire import Umpire
from engine.games.full_thrust.model.plan import Plan
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.units import Lock, Missile, Ship
from engine.games.full_thrust.rules.report import who

LOCK_BONUS = {5: 1, 6: 2}
SPOOFED_ON = 5


def roll_locks(state: State, plans: Mapping[str, Plan], umpire: Umpire) -> None:
    for ship in state.afloat():
        if target := plans[ship.side].locks.get(ship.id):
            (face,) = umpire.roll("sensor lock", ship.id, needs="5+", favours=ship.side)
            ship.lock = Lock(target, LOCK_BONUS.get(face, 0))
            name = state.ships[target].name
            if ship.lock.bonus:
                umpire.tell(Deed(who(ship), f"locks on to {name}: {ship.lock.bonus:+} to each die"))
            else:
                umpire.tell(Deed(who(ship), f"fails to lock on to {name}", Weight.MINOR))


def note_ecm(state: State, plans: Mapping[str, Plan]) -> None:
    for side, plan in plans.items():
        state.secrets[side].ecm += [ship for ship in plan.ecm if ship not in state.secrets[side].ecm]


def is_spoofed(state: State, missile: Missile, target: Ship, umpire: Umpire) -> bool:
    if target.id not in state.secrets[target.side].ecm:
        return False
    spoofed = umpire.roll("ECM", missile.id, needs=f"{SPOOFED_ON}+", favours=target.side)[0] >= SPOOFED_ON
    umpire.announce(f"The ECM of {target.name} {'spoofs' if spoofed else 'fails to spoof'} {missile.id}.")
    return spoofed


def switch_off_ecm(state: State, umpire: Umpire) -> None:
    for ship in state.afloat():
        if ship.id in state.secrets[ship.side].ecm:
            ship.ecm_turn = state.turn
            umpire.tell(Deed(who(ship), "has its beams at -1 next turn, after using ECM"))
    for secrets in state.secrets.values():
        secrets.ecm = []
