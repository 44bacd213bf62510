"""Throws the dice for attacks and defensive fire, and records what came of them."""

from engine.core.reports import facts
from engine.core.reports.prose import counted
from engine.core.umpire import Umpire
from engine.games.air_war.model.board import Board
from engine.games.air_war.model.flight import distance
from engine.games.air_war.model.pieces import Piece
from engine.games.air_war.rules.damage import fate_of
from engine.games.air_war.rules.fire import SUCCESS, Attack, also_bombed, attack_at, chances
from engine.games.air_war.rules.report import who
from engine.geometry.hexes import Axial


def make_attack(board: Board, attacker: Piece, target: Piece, umpire: Umpire) -> None:
    for victim in (target, *also_bombed(board, attacker, target)):
        attack = attack_at(attacker, victim, distance(attacker.at, victim.at))
        hits, note = _roll_hits(attack, "attack", attacker, umpire), ""
        if (
            hits
            and attack.cover
            and umpire.roll("cover", victim.id, needs=f"{attack.cover}+", favours=victim.side)[0] >= attack.cover
        ):
            hits, note = attack.in_cover(hits), ", after cover"
        if hits:
            victim.hit_by = (*victim.hit_by, attacker.id) if victim.hits else (attacker.id,)
            victim.hits += hits
            board.eventful = True
        fact = facts.Attack(
            who(board, attacker),
            who(board, victim),
            hits,
            weapon="" if attacker.flies else "flak",
            chance=1 - chances(attack)[0],
            verb="bombs" if target.is_town else "hits" if victim.flies else "strafes",
            result=_result(victim) if hits else "",
        )
        verb, effect = "bombs" if target.is_town else "attacks", counted(hits, "hit") if hits else "no hit"
        umpire.announce(f"{attacker.id} {verb} {victim.call_sign}: {effect}{note}.", fact)


def fire_in_passing(board: Board, attacker: Piece, mover: Piece, aim: Axial, umpire: Umpire) -> None:
    """Any hit disrupts the mover at once, and does nothing more."""
    attack = attack_at(attacker, mover, distance(attacker.at, aim))
    result = "disrupted" if _roll_hits(attack, "defensive fire", attacker, umpire) else ""
    if result:
        mover.disrupted = board.eventful = True
    fact = facts.Attack(
        who(board, attacker),
        who(board, mover),
        chance=1 - chances(attack)[0],
        verb="lands a passing shot on",
        result=result,
    )
    # A shot at an aircraft that is doomed already would seem to be the one that brought it down.
    told = () if mover.is_doomed else (fact,)
    umpire.announce(f"{attacker.id} fires at {mover.id} as it passes: {result or 'no hit'}.", *told)


def _roll_hits(attack: Attack, purpose: str, attacker: Piece, umpire: Umpire) -> int:
    needs = f"{SUCCESS}+ against defence {attack.defence}"
    faces = umpire.roll(purpose, attacker.id, attack.dice, needs=needs, modifier=attack.modifier, favours=attacker.side)
    return attack.hits(sum(face + attack.modifier >= SUCCESS for face in faces))


def _result(victim: Piece) -> str:
    """Its loss is told when the counters are turned, since it may yet shoot."""
    return "doomed" if victim.is_doomed else fate_of(victim) or "no worse"
