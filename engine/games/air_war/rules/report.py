"""Puts aircraft, guns and towns into the terms of the shared writer's facts."""

from engine.core.reports.facts import Fact, Idle, News, Weight, Who
from engine.core.reports.prose import counted, listed
from engine.core.reports.summaries import split
from engine.games.air_war.model.board import Board
from engine.games.air_war.model.flight import distance
from engine.games.air_war.model.intents import Task
from engine.games.air_war.model.pieces import Piece
from engine.games.air_war.rules.fire import SHORT, attack_on, dice_at

MOMENT = "moment"
"""The topic of news that the next phase makes stale."""
MOST_NAMES = 4


def who(board: Board, piece: Piece) -> Who:
    design, at = piece.design, board.battle.centre(piece.at)
    if piece.is_town:
        return Who(piece.id, piece.name, piece.side, at, "towns", is_place=True)
    is_named = piece.name != piece.id and not piece.name.startswith(f"{design.name} #")
    name = f"{piece.name} ({piece.id})" if is_named else f"{design.name} {piece.id}"
    return Who(piece.id, name, piece.side, at, design.plural)


def after_movement(board: Board) -> News:
    """What the side has at short range in its sights, or else how far off the enemy is. It betrays no order."""
    flying, enemies = board.flying(board.active), board.enemies(board.active)
    clauses = []
    for flight in split(flying, lambda aircraft: aircraft.design.code):
        threats = [(own, enemy) for enemy in enemies for own in flight if _threatens(own, enemy)]
        if targets := list(dict.fromkeys(enemy.short_name for _, enemy in threats)):
            is_alone = len({own.id for own, _ in threats}) == 1
            subject = f"{who(board, threats[0][0]).name} closes" if is_alone else f"{flight[0].design.plural} close"
            clauses.append(
                f"{subject} on {listed(targets) if len(targets) <= MOST_NAMES else f'{len(targets)} targets'}"
            )
    if clauses:
        return News(f"🎯 {'; '.join(clauses)}.", topic=MOMENT)
    gaps = [distance(own.at, enemy.at) for own in flying for enemy in enemies if enemy.flies]
    is_news = gaps or (flying and board.turn > 1)
    apart = f", and the nearest enemy aircraft is {counted(min(gaps), 'hex', 'hexes')} away" if gaps else ""
    return News(f"{board.battle.names[board.active]} flies on{apart}." if is_news else "", Weight.MINOR, MOMENT)


def _threatens(attacker: Piece, target: Piece) -> bool:
    is_prey = target.is_town if attacker.design.role == "bombers" else target.flies
    if not is_prey or distance(attacker.at, target.at) > SHORT:
        return False
    return (attack := attack_on(attacker, target)) is not None and attack.dice >= attack.defence


def after_assault(board: Board, attacks: int) -> list[Fact]:
    side = board.active
    is_pending = side == board.first and any(enemy.is_doomed and not enemy.is_town for enemy in board.enemies(side))
    is_silent = board.in_play(side) and not attacks
    return [
        News("The doomed still fire this turn." if is_pending else "", Weight.MINOR, MOMENT),
        News(f"{board.battle.names[side]} makes no attack." if is_silent else "", Weight.MINOR, f"{side} assault"),
    ]


def why_silent(board: Board, unit: Piece, task: Task, *, by_order: bool) -> Idle:
    """Why a unit makes no attack from where it is. Only its own side may be told."""
    subject, enemies = who(board, unit), board.enemies(unit.side)
    if by_order or task in (Task.DISENGAGE, Task.AVOID):
        return Idle(subject, "those were the orders", "held fire")
    bombs = task is Task.BOMB or (task is Task.FREE and unit.design.role == "bombers")
    wanted = (enemy for enemy in enemies if enemy.is_town == bombs)
    near = [enemy for enemy in wanted if dice_at(unit.design, enemy.design.kind, distance(unit.at, enemy.at))]
    what = "could not bomb" if bombs else "could not fire"
    if not near:
        return Idle(subject, "no town was near enough" if bombs else "no enemy was in range", what)
    if not (ahead := [enemy for enemy in near if attack_on(unit, enemy)]):
        return Idle(subject, "no target was in front", what)
    is_needless = all(enemy.is_doomed for enemy in ahead)
    return Idle(subject, "the target was doomed already" if is_needless else "the odds were too long", "held fire")
