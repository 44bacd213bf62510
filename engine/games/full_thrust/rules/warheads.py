"""Missile attacks."""

from collections.abc import Mapping

from engine.core.reports.prose import counted
from engine.core.umpire import Umpire
from engine.games.full_thrust.model.board import Shot
from engine.games.full_thrust.model.designs import Kind
from engine.games.full_thrust.model.plan import Strike
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.units import Missile, Ship, Warhead
from engine.games.full_thrust.rules.damage import Harm
from engine.games.full_thrust.rules.electronics import is_spoofed

EMP_THRESHOLD = {3: 5, 4: 5, 5: 4, 6: 4}
"""By the die less the screen level: the face that knocks each system out."""
NEEDLE_HITS_ON = 4


def strike_home(state: State, strikes: Mapping[str, Strike], harm: Harm, umpire: Umpire) -> None:
    """`strikes` holds every missile that flew this turn, those since shot down included."""
    for side, fleet in state.battle.fleets.items():
        attacks = [
            (state.missiles[name], state.ships[strike.target], strike.system)
            for name, strike in strikes.items()
            if strike.target and state.missiles[name].side == side
        ]
        hits = 0
        for missile, target, system in attacks:
            if hit := not missile.spent and not is_spoofed(state, missile, target, umpire):
                _detonate(state, missile, target, system, harm, umpire)
            hits += hit
            missile.spent = True
            state.shots.append(Shot(side, missile.at, target.at, hit))
        if attacks:
            text = f"{fleet.name} attacks with {counted(len(attacks), 'missile')}: {counted(hits, 'hit')}."
            umpire.announce(text, headline=True)


def _detonate(state: State, missile: Missile, target: Ship, system: str | None, harm: Harm, umpire: Umpire) -> None:
    match state.secrets[missile.side].warheads[missile.id]:
        case Warhead.NORMAL:
            damage = sum(umpire.roll("warhead", missile.id, 2, favours=missile.side))
            harm.damage[target.id] += damage
            effect = f"{damage} damage"
        case Warhead.EMP:
            effect = _pulse(missile, target, harm, umpire)
        case Warhead.NEEDLE:
            effect = _needle(missile, target, system or Kind.DRIVE.value, harm, umpire)
    umpire.announce(f"{missile.id} strikes {target.name}: {effect}.")


def _pulse(missile: Missile, target: Ship, harm: Harm, umpire: Umpire) -> str:
    screen = len(target.working(Kind.SCREEN))
    (face,) = umpire.roll("EMP warhead", missile.id, needs="3+", modifier=-screen, favours=missile.side)
    if needs := EMP_THRESHOLD.get(face - screen):
        harm.pulses.append((target.id, needs))
        return f"its pulse knocks systems out on {needs}+"
    return "its pulse does nothing"


def _needle(missile: Missile, target: Ship, system: str, harm: Harm, umpire: Umpire) -> str:
    hit = umpire.roll("needle", missile.id, needs=f"{NEEDLE_HITS_ON}+", favours=missile.side)[0] >= NEEDLE_HITS_ON
    (damage,) = umpire.roll("warhead", missile.id, favours=missile.side)
    harm.damage[target.id] += damage
    if hit:
        harm.needles.append((target.id, system))
    return f"{damage} damage, and its needle {'wrecks' if hit else 'misses'} {system}"
