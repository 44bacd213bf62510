"""How a section turns its standing orders into two actions. It uses only what the French know."""

from enum import Enum

from engine.games.hidden_enemy.casualties import TENDING_RANGE, is_shaken
from engine.games.hidden_enemy.fire import can_fire, nearest_in_sight
from engine.games.hidden_enemy.movement import ARRIVED, TOUCH, halt_before, way_to
from engine.games.hidden_enemy.quarry import surrender_chance, within_call
from engine.games.hidden_enemy.state import Board
from engine.games.hidden_enemy.units import Group, Kind, Reaction, Section, Verb, by_distance
from engine.geometry.routes import route_length, split_route
from engine.geometry.table import Point

ACTIONS = 2
STAND_OFF = 10
"""How near the chief an advance halts: within call, and outside the walls."""


class Action(Enum):
    MOVE = "move"
    FIRE = "fire"
    RALLY = "rally"
    CARRY = "carry"
    TEND = "tend"
    SUMMON = "summon"
    ASSAULT = "assault"


def is_done(board: Board, section: Section) -> bool:
    """Whether its job is finished, or can no longer be done."""
    target = board.groups.get(section.task.target)
    match section.task.verb:
        case Verb.FIRE:
            return not target or not can_fire(board.ground, section, target)
        case Verb.ASSAULT:
            quarry = board.quarries.get(section.task.target)
            return not (target or (quarry and quarry.is_at_large))
        case Verb.RALLY:
            return not section.shock
        case Verb.TEND:
            return section.task.target not in board.wounded and not section.carried
    return False


def route_of(board: Board, section: Section) -> list[Point]:
    """The rest of its way, as far as the enemy allows. It is empty if the section can go nowhere."""
    route, _ = _open_way(board, section)
    return route if route_length(route) > ARRIVED else []


def blocker_of(board: Board, section: Section) -> Group | None:
    """The first group that stands in its way."""
    return _open_way(board, section)[1]


def has_arrived(board: Board, section: Section) -> bool:
    return route_length(_route(board, section)) <= ARRIVED


def _open_way(board: Board, section: Section) -> tuple[list[Point], Group | None]:
    route = _route(board, section)
    if route_length(route) <= ARRIVED:
        return [], None
    others = (group for group in board.groups.values() if not group.is_garrison and group.id != section.task.target)
    return halt_before(route, others)


def _route(board: Board, section: Section) -> list[Point]:
    ground, task, chief = board.ground, section.task, board.chief
    target = board.marker(task.target)
    if task.verb in (Verb.MOVE, Verb.SNEAK) and (spot := ground.spot(task.target)):
        return ground.route(section.at, spot)
    if task.verb is Verb.TEND and target:
        return way_to(ground, section.at, target.at, TOUCH)
    if task.verb is Verb.ASSAULT and target:
        goal = ground.compound.nearest(section.at) if ground.compound.holds(target.at) else target.at
        return way_to(ground, section.at, goal, 1)
    if task.verb in (Verb.ADVANCE, Verb.SUMMON) or task.target == chief.id:
        if not chief.is_inside:
            return way_to(ground, section.at, chief.at, 1)
        wall = min(ground.walls.crossings(section.at, chief.at), default=0)
        route = way_to(ground, section.at, chief.at, STAND_OFF)
        return split_route(route, max(0, wall * route_length([section.at, chief.at]) - 1))[0]
    return []


def target_of(board: Board, section: Section) -> Group | None:
    """The group that it was told to fire at, or else a charge in sight, or else the nearest."""
    ordered = board.groups.get(section.task.target)
    if ordered and can_fire(board.ground, section, ordered):
        return ordered
    mobs = (group for group in board.groups.values() if group.kind is Kind.CHARGE)
    ground = board.ground
    return nearest_in_sight(ground, section, mobs) or nearest_in_sight(ground, section, board.groups.values())


def parting_shot(board: Board, section: Section) -> Group | None:
    """What it fires at when the turn ends before its card comes up."""
    return None if section.task.verb is Verb.SNEAK else target_of(board, section)


def actions_of(board: Board, section: Section, *, may_fire: bool = True, may_summon: bool = True) -> list[Action]:
    verb, has_way = section.task.verb, bool(route_of(board, section))
    if section.shock > section.men or verb is Verb.RALLY:
        return [Action.RALLY] * ACTIONS
    if verb is Verb.ASSAULT:
        return [Action.ASSAULT] * ACTIONS
    is_halted, tends = not has_way, verb is Verb.TEND and has_arrived(board, section)
    calls = verb in (Verb.ADVANCE, Verb.SUMMON) or section.task.target == board.chief.id
    is_worth_it = verb is Verb.SUMMON or surrender_chance(board) > 0
    shoots = is_halted or (section.reaction is not Reaction.PRESS_ON and verb is not Verb.SNEAK)
    has_wounded = bool(by_distance(board.wounded.values(), section, TENDING_RANGE))
    wanted = [
        (Action.SUMMON, calls and may_summon and board.chief in within_call(board, section) and is_worth_it),
        (Action.TEND, tends),
        (Action.FIRE, shoots and may_fire and target_of(board, section)),
        (Action.CARRY, has_wounded and section.carries_wounded and not tends),
        (Action.RALLY, is_shaken(section) and section.reaction is not Reaction.PRESS_ON),
        (Action.MOVE, has_way),
        (Action.MOVE, has_way and verb is not Verb.SNEAK),
        (Action.RALLY, section.shock and is_halted),
    ]
    return [action for action, applies in wanted if applies][:ACTIONS]


def pace(section: Section, face: int) -> int:
    """Stretchers take an inch off each die."""
    return max(1, face - bool(section.carried))
