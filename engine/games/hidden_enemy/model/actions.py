"""Turns a section's standing orders into its two actions, from what the players know."""

from enum import Enum

from engine.games.hidden_enemy.model.board import TENDING_RANGE, Board
from engine.games.hidden_enemy.model.chances import surrender_chance, within_call
from engine.games.hidden_enemy.model.combat import can_fire, is_shaken, nearest_in_sight
from engine.games.hidden_enemy.model.marching import fixed_goal, has_arrived, pass_waypoints, route_of, seeks_chief
from engine.games.hidden_enemy.model.tasks import COMPOUND, Activity, Reaction
from engine.games.hidden_enemy.model.units import Group, Kind, Section, by_distance
from engine.geometry.table import Point

ACTIONS = 2


class Action(Enum):
    MOVE = "move"
    FIRE = "fire"
    RALLY = "rally"
    CARRY = "carry"
    TEND = "tend"
    SUMMON = "summon"
    ASSAULT = "assault"


def settle_orders(board: Board, section: Section) -> None:
    """Drop the waypoint that it stands on, and each task that is done."""
    pass_waypoints(board, section, section.at, 0)
    while _is_done(board, section):
        section.finish_task()


def _is_done(board: Board, section: Section) -> bool:
    """Whether its task is finished, or can no longer be done."""
    task = section.task
    group, fugitive = board.groups.get(task.target), board.fugitives.get(task.target)
    has_enemy = bool(group or (fugitive and fugitive.is_at_large)) or task.target == COMPOUND
    match task.verb:
        case Activity.FIRE:
            return not group or not can_fire(board.ground, section, group)
        case Activity.ASSAULT:
            return not has_enemy
        case Activity.KEEP_RANGE:
            return not has_enemy or (bool(task.then) and has_arrived(board, section))
        case Activity.FOLLOW:
            return task.target not in board.sections
        case Activity.RALLY:
            return not section.shock
        case Activity.TEND:
            return task.target not in board.wounded and not section.carried
    return bool(fixed_goal(board.ground, task) or (task.then and seeks_chief(board, task))) and has_arrived(
        board, section
    )


def target_of(board: Board, section: Section) -> Group | None:
    """What it will fire at. One that is holding its fire shoots only when it is given a target."""
    if section.holds_fire and section.task.verb is not Activity.FIRE:
        return None
    return best_target(board, section)


def best_target(board: Board, section: Section) -> Group | None:
    """The group that it was told to fire at, or else a charge in sight, or else the nearest."""
    ordered = board.groups.get(section.task.target)
    if ordered and can_fire(board.ground, section, ordered):
        return ordered
    mobs = (group for group in board.groups.values() if group.kind is Kind.CHARGE)
    ground = board.ground
    return nearest_in_sight(ground, section, mobs) or nearest_in_sight(ground, section, board.groups.values())


def end_of_turn_target(board: Board, section: Section) -> Group | None:
    """What it fires at when the turn ends before its card comes up."""
    return None if section.task.verb is Activity.SNEAK else target_of(board, section)


def actions_of(board: Board, section: Section, *, may_fire: bool = True, may_summon: bool = True) -> list[Action]:
    return actions_on(board, section, route_of(board, section), may_fire=may_fire, may_summon=may_summon)


def actions_on(
    board: Board, section: Section, route: list[Point], *, may_fire: bool = True, may_summon: bool = True
) -> list[Action]:
    """For a section whose route is known already."""
    verb, has_way = section.task.verb, bool(route)
    if section.shock > section.men or verb is Activity.RALLY:
        return [Action.RALLY] * ACTIONS
    if verb is Activity.ASSAULT:
        return [Action.ASSAULT] * ACTIONS
    is_halted, tends = not has_way, verb is Activity.TEND and has_arrived(board, section)
    calls = may_summon and seeks_chief(board, section.task) and board.chief in within_call(board, section)
    shoots = is_halted or (section.reaction is not Reaction.PRESS_ON and verb is not Activity.SNEAK)
    has_wounded = bool(by_distance(board.wounded.values(), section, TENDING_RANGE))
    wanted = [
        (Action.SUMMON, calls and (verb is Activity.SUMMON or surrender_chance(board) > 0)),
        (Action.TEND, tends),
        (Action.FIRE, shoots and may_fire and target_of(board, section)),
        (Action.CARRY, has_wounded and section.carries_wounded and not tends),
        (Action.RALLY, is_shaken(section) and section.reaction is not Reaction.PRESS_ON),
        (Action.MOVE, has_way),
        (Action.MOVE, has_way and verb is not Activity.SNEAK),
        (Action.RALLY, section.shock and is_halted),
    ]
    return [action for action, applies in wanted if applies][:ACTIONS]


def pace(section: Section, face: int) -> int:
    """Stretchers take an inch off each die."""
    return max(1, face - bool(section.carried))
