"""The attacks of the salvoes and fighters that get past a ship's defences."""

from collections import Counter

from engine.core.reports.facts import Attack, Deed
from engine.core.reports.prose import counted
from engine.core.umpire import Umpire
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.units import FighterGroup, Marker, Ship
from engine.games.full_thrust.rules.damage import Blows
from engine.games.full_thrust.rules.dice import throw
from engine.games.full_thrust.rules.fleet_book.runs import Run
from engine.games.full_thrust.rules.report import launcher_of, who, who_flies

TORPEDO_HITS_ON = 4


def strike_home(state: State, runs: list[Run], harm: Blows, umpire: Umpire) -> None:
    stopped: Counter[str] = Counter()
    for run in runs:
        state.has_fired = True
        if isinstance(run.attacker, Marker):
            stopped[run.target.id] += not _salvo(state, run.attacker, run, harm, umpire)
        elif run.attacker.strength:
            _fighters(state, run.attacker, run.target, harm, umpire)
    for ship, count in (+stopped).items():
        umpire.tell(Deed(who(state.ships[ship]), f"fends off {counted(count, 'salvo', 'salvoes')}"))


def _salvo(state: State, marker: Marker, run: Run, harm: Blows, umpire: Umpire) -> bool:
    """Returns whether any missile got through."""
    (locked,) = umpire.roll("lock-on", marker.id, favours=marker.side)
    text = f"{counted(locked, 'missile')} of {marker.id} locked on to {run.target.name}"
    if locked <= run.kills:
        umpire.announce(f"{text}, and none got through.")
        return False
    faces = umpire.roll("warheads", marker.id, locked - run.kills, favours=marker.side)
    damage = harm.blast(marker.side, run.target, sum(faces))
    attack = Attack(launcher_of(state, marker), who(run.target), damage, "salvo missiles")
    umpire.announce(f"{text}, and {len(faces)} got through: {damage} damage.", attack)
    return True


def _fighters(state: State, group: FighterGroup, target: Ship, harm: Blows, umpire: Umpire) -> None:
    if group.has_torpedoes:
        faces = umpire.roll("torpedoes", group.id, group.strength, needs=f"{TORPEDO_HITS_ON}+", favours=group.side)
        damage = harm.blast(group.side, target, sum(face for face in faces if face >= TORPEDO_HITS_ON))
        weapon, group.has_torpedoes = "torpedoes", False
    else:
        hits = throw(umpire, "guns", group, group.strength, target.screen, int(group.design.type == "attack"), 0)
        weapon, damage = "guns", harm.hit(group.side, target, *hits)
    attack = Attack(who_flies(state, group), who(target), damage, weapon)
    umpire.announce(f"{group.id} attacks {target.name}: {damage} damage.", attack)
