"""Names each phase, and says who is asked for orders in it."""

from engine.core.contract import Phase
from engine.games.air_war.model.board import Board, Stage
from engine.games.air_war.model.flight import distance
from engine.games.air_war.rules.fire import attack_on

_TITLES = {Stage.FORCES: "Picking forces", Stage.GROUND: "Towns and guns", Stage.OVER: "Game over"}


def title_of(board: Board) -> str:
    return _TITLES.get(board.stage) or f"{board.battle.names[board.active]} {board.stage.value}"


def phase_of(board: Board) -> Phase:
    asked = tuple(side for side in board.battle.names if _has_a_choice(board, side))
    name = board.stage.value if board.stage in _TITLES else f"{board.active} {board.stage.value}"
    opens_turn = board.stage is Stage.MOVEMENT and board.active == board.first
    return Phase(board.turn, name, title_of(board), asked, checkpoint=opens_turn)


def _has_a_choice(board: Board, side: str) -> bool:
    match board.stage:
        case Stage.GROUND:
            return side == board.battle.defender and (not board.battle.towns.fixed or bool(board.guns()))
        case Stage.MOVEMENT if side == board.active:
            return bool(board.arrivals or board.aircraft(side))
        case Stage.ASSAULT if side == board.active and side not in board.auto_attack:
            enemies = board.enemies(side)
            return any(unit.flies or any(attack_on(unit, enemy) for enemy in enemies) for unit in board.in_play(side))
    return board.stage is Stage.FORCES and not board.battle.forces[side].fixed


def gap_between_sides(board: Board) -> int | None:
    """From an attacking aircraft to anything of the defender's."""
    raiders, defence = board.in_play(board.battle.attacker), board.in_play(board.battle.defender)
    return min((distance(one.at, other.at) for one in raiders for other in defence), default=None)
