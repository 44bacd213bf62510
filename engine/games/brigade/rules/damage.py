"""Rolls one attack under either system, and marks the damage."""

from engine.core.reports.prose import counted
from engine.core.umpire import Umpire
from engine.games.brigade.model.battle import Battle
from engine.games.brigade.model.odds import D10_STEPS, DISPERSED, RESULTS, System, d10_damage, pool_damage, roll_hits
from engine.games.brigade.model.pieces import Piece, Stand
from engine.games.brigade.model.state import State
from engine.games.brigade.rules.transport import passengers


def effect_on(target: Piece, levels: int) -> str:
    """What these levels make of it, on top of the damage that it already has."""
    return RESULTS[min(target.damage + levels, DISPERSED)] if levels else "no effect"


def roll_attack(umpire: Umpire, battle: Battle, victim: str, label: str, attack: int, defence: int) -> tuple[int, str]:
    """The levels of damage, and the sum that gave them. Whoever reads the dice also reads `label`."""
    attacker, net = battle.enemy_of(victim), attack - defence
    if battle.options.dice is System.D10:
        (face,) = umpire.roll("attack", label, needs=f"{D10_STEPS[0]}+", modifier=net, sides=10, favours=attacker)
        return d10_damage(face + net), f"total {face + net}"
    scored = roll_hits(umpire, "attack", label, attack, attacker)
    cancelled = roll_hits(umpire, "defence", label, defence, victim)
    return pool_damage(scored, cancelled), f"{counted(scored, 'hit')} less {cancelled}"


def inflict(state: State, side: str, stand: Stand, levels: int) -> None:
    """Levels add. Infantry aboard shares them, and the enemy learns of them if it has the stand in sight."""
    force, contact = state.forces[side], state.contacts[state.battle.enemy_of(side)].get(stand.id)
    force.has_news = True
    riders = passengers(force, stand) if levels else []
    mark(stand, levels)
    for rider in riders:
        mark(rider, DISPERSED if stand.is_dispersed else levels)
    if contact and contact.spotted:
        mark(contact, levels)


def mark(piece: Piece, levels: int) -> None:
    taken = min(levels, DISPERSED - piece.damage)
    piece.damage += taken
    piece.hurt += taken
