"""The bridge, life support and power core."""

from engine.core.reports.facts import Deed, Loss
from engine.core.reports.prose import listed
from engine.core.umpire import Umpire
from engine.games.full_thrust.model.fittings import CORE, Kind
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.units import Fate, Ship
from engine.games.full_thrust.rules.report import who

EXPLODES_ON = 5


def check_core(state: State, ship: Ship, needs: int, umpire: Umpire) -> None:
    """They roll at -1, so a check on 6 cannot touch them."""
    working = [system for kind in CORE for system in ship.working(kind)]
    if not working or needs == 6 or not state.battle.options.core_systems:
        return
    faces = umpire.roll("core systems", ship.id, len(working), needs=f"{needs}+", modifier=-1, hurts=ship.side)
    lost = [system.label for system, face in zip(working, faces, strict=True) if face > needs]
    ship.lost += lost
    rolled = " ".join(system.label for system in working)
    umpire.announce(f"{ship.name} loses {listed(lost) or 'nothing'} in its check of {rolled}.")
    if Kind.BRIDGE in lost:
        _lose_bridge(state, ship, umpire)
    if Kind.LIFE_SUPPORT in lost:
        ship.air_turn = state.turn + umpire.roll("life support", ship.id, favours=ship.side)[0]
        umpire.announce(f"{ship.name} {core_trouble(ship, Kind.LIFE_SUPPORT)}.")


def _lose_bridge(state: State, ship: Ship, umpire: Umpire) -> None:
    (turns,) = umpire.roll("bridge", ship.id, hurts=ship.side)
    ship.bridge_turn = state.turn + turns - 1 if turns < 6 else 0
    if not ship.bridge_turn:
        ship.ruined.append(Kind.BRIDGE.value)
    umpire.announce(f"{ship.name} {core_trouble(ship, Kind.BRIDGE)}.")


def core_trouble(ship: Ship, label: str) -> str:
    """What the loss of a system means, if it is the bridge or life support."""
    if label == Kind.BRIDGE:
        return f"is out of control {f'until the end of turn {ship.bridge_turn}' if ship.bridge_turn else 'for good'}"
    return f"has air until the end of turn {ship.air_turn}" if label == Kind.LIFE_SUPPORT else ""


def run_down(state: State, ship: Ship, umpire: Umpire, *, dumps: bool) -> None:
    """At the end of the turn, after repairs."""
    if Kind.BRIDGE in ship.lost and 0 < ship.bridge_turn <= state.turn:
        ship.lost.remove(Kind.BRIDGE)
        umpire.tell(Deed(who(ship), "comes back under control"))
    if Kind.POWER_CORE in ship.lost:
        _risk_core(state, ship, umpire, dumps)
    if Kind.LIFE_SUPPORT in ship.lost and 0 < ship.air_turn <= state.turn and not ship.fate:
        _lose(state, ship, "left a hulk", "its life support fails", umpire)
    ship.bridge_turn *= Kind.BRIDGE in ship.lost
    ship.air_turn *= Kind.LIFE_SUPPORT in ship.lost


def _risk_core(state: State, ship: Ship, umpire: Umpire, dumps: bool) -> None:
    if dumps:
        _lose(state, ship, "left a hulk", "it dumps its power core", umpire)
    elif umpire.roll("power core", ship.id, needs=f"{EXPLODES_ON}+", hurts=ship.side)[0] >= EXPLODES_ON:
        _lose(state, ship, "destroyed", "its power core explodes", umpire)
    else:
        umpire.tell(Deed(who(ship), "keeps its damaged power core from exploding, for now"))


def _lose(state: State, ship: Ship, fate: str, cause: str, umpire: Umpire) -> None:
    ship.fate, ship.fate_turn = Fate.DESTROYED, state.turn
    umpire.tell(Loss(who(ship), fate, cause))
