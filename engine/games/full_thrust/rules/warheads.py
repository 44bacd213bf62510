"""Missile attacks."""

from collections import Counter
from collections.abc import Mapping

from engine.core.reports.facts import Attack, Deed
from engine.core.reports.prose import counted
from engine.core.umpire import Umpire
from engine.games.full_thrust.model.designs import Kind
from engine.games.full_thrust.model.plan import Strike
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.units import Missile, Ship, Warhead
from engine.games.full_thrust.rules.damage import Blows
from engine.games.full_thrust.rules.electronics import is_spoofed
from engine.games.full_thrust.rules.report import launcher_of, who

EMP_THRESHOLD = {3: 5, 4: 5, 5: 4, 6: 4}
"""By the die less the screen level: the face that knocks each system out."""
NEEDLE_HITS_ON = 4


def strike_home(state: State, strikes: Mapping[str, Strike], harm: Blows, umpire: Umpire) -> None:
    """`strikes` holds every missile that flew this turn, those since shot down included."""
    stopped: Counter[str] = Counter()
    for side in state.battle.fleets:
        for name, strike in strikes.items():
            if strike.target and (missile := state.missiles[name]).side == side:
                target = state.ships[strike.target]
                if missile.spent or is_spoofed(state, missile, target, umpire):
                    stopped[target.id] += 1
                else:
                    _detonate(state, missile, target, strike.system, harm, umpire)
                missile.spent = state.has_fired = True
    for ship, count in stopped.items():
        umpire.tell(Deed(who(state.ships[ship]), f"fends off {counted(count, 'missile')}"))


def _detonate(state: State, missile: Missile, target: Ship, system: str | None, harm: Blows, umpire: Umpire) -> None:
    damage_before, pulses_before = harm.damage[target.id], len(harm.pulses)
    match state.secrets[missile.side].warheads[missile.id]:
        case Warhead.NORMAL:
            damage = sum(umpire.roll("warhead", missile.id, 2, favours=missile.side))
            harm.hit(missile.side, target, damage)
            effect = f"{damage} damage"
        case Warhead.EMP:
            effect = _pulse(missile, target, harm, umpire)
        case Warhead.NEEDLE:
            effect = _needle(missile, target, system or Kind.DRIVE.value, harm, umpire)
    result = "swept by an EMP" if harm.pulses[pulses_before:] else ""
    dealt = harm.damage[target.id] - damage_before
    attack = Attack(launcher_of(state, missile), who(target), dealt, "missiles", result=result)
    umpire.announce(f"{missile.id} strikes {target.name}: {effect}.", attack)


def _pulse(missile: Missile, target: Ship, harm: Blows, umpire: Umpire) -> str:
    screen = len(target.working(Kind.SCREEN))
    (face,) = umpire.roll("EMP warhead", missile.id, needs="3+", modifier=-screen, favours=missile.side)
    if needs := EMP_THRESHOLD.get(face - screen):
        harm.pulses.append((target.id, needs))
        return f"its pulse knocks systems out on {needs}+"
    return "its pulse does nothing"


def _needle(missile: Missile, target: Ship, system: str, harm: Blows, umpire: Umpire) -> str:
    hit = umpire.roll("needle", missile.id, needs=f"{NEEDLE_HITS_ON}+", favours=missile.side)[0] >= NEEDLE_HITS_ON
    (damage,) = umpire.roll("warhead", missile.id, favours=missile.side)
    harm.hit(missile.side, target, damage)
    if hit:
        harm.needles.append((target.id, system))
    return f"{damage} damage, and its needle {'wrecks' if hit else 'misses'} {system}"
