"""The computer's orders for a phase."""

from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from engine.core.computer.advice import Tip
from engine.games.battletech.computer import electronics, gunner, openings
from engine.games.battletech.computer.aims import worths_of
from engine.games.battletech.computer.course import Option
from engine.games.battletech.computer.habits import AMBUSHING, BREAKING_OUT, GREEN, REGULAR, Habits
from engine.games.battletech.computer.pilot import Pilot
from engine.games.battletech.model.ambush import foresee_ambush, gap_to_hideout, is_hiding
from engine.games.battletech.model.mech import Mech, Mode
from engine.games.battletech.model.movement.forecast import intended, moved, movers
from engine.games.battletech.model.plan import Move, Plan
from engine.games.battletech.model.river import known_board
from engine.games.battletech.model.view import Step, View
from engine.games.battletech.orders.echo.spelling import spell_move
from engine.games.battletech.rules.victory import is_decided

Worths = Callable[[View], dict[str, float]]
"""Gives that of a point of damage to each enemy."""


def advise(view: View, random: Random, habits: Habits = REGULAR, worths: Worths = worths_of) -> list[Tip]:
    if is_decided(view):
        return []
    if view.ambusher and is_hiding(view):
        return _ambush(view, view.ambusher, habits, random, worths)
    if view.step is Step.COMBAT:
        return [tip for mech in gunners(view) for tip in _attack(view, mech, habits)]
    if view.step is Step.MOVE:
        return move_tips(view, _manoeuvre(view, habits, random)) + electronics.switches(view)
    tips = openings.enter(view, habits, random) if view.step is Step.PREPARE and not habits.is_rash else []
    return tips + openings.march(view)


def advise_green(view: View, random: Random) -> list[Tip]:
    return advise(view, random, GREEN)


def gunners(view: View) -> list[Mech]:
    return [mech for mech in view.active(view.side) if mech.id not in view.own.club_hunts]


def charted(view: View) -> View:
    """A copy to plan on, with the depths that follow from the hex in which the ambusher rose."""
    board = view.board if view.own.hideout else known_board(view, view.risen_at)
    return replace(view, mechs=dict(view.mechs), board=board)


def move_tips(view: View, options: dict[str, Option]) -> list[Tip]:
    legal = (unit for unit, option in options.items() if not intended(view, view.mechs[unit], option.move).problem)
    return [Tip(f"{unit} {spell_move(options[unit].move)}", options[unit].why) for unit in legal]


def _attack(view: View, mech: Mech, habits: Habits) -> list[Tip]:
    if habits.is_rash:
        return gunner.blaze_away(view, mech)
    return gunner.attack(view, mech, gunner.best_volley(view, mech, worths_of(view)))


def _ambush(view: View, ambusher: Mech, habits: Habits, random: Random, worths: Worths) -> list[Tip]:
    if view.step is Step.PREPARE:
        return openings.hide(view, ambusher.id, habits, random)
    is_slipping_by = any(enemy.at[1] <= 3 for enemy in view.enemies(view.side))
    if (gap_to_hideout(view) or 0) > habits.spring_at and not is_slipping_by:
        return [Tip(f"{ambusher.id} stay hidden", "to save its free attack until they are in range")]
    later, _ = foresee_ambush(view, Plan(heat_limits={ambusher.id: gunner.HEAT_LIMITS[1]}), ambusher)
    mech = later.mechs[ambusher.id]
    step = Tip(f"{mech.id} {spell_move(Move(Mode.WALK, mech.at, mech.facing))}", "to rise and take its free attack")
    return [step, *gunner.fire(later, mech, gunner.best_volley(later, mech, worths(view)))]


def _manoeuvre(view: View, habits: Habits, random: Random) -> dict[str, Option]:
    later, chosen, way_out = charted(view), {}, view.battle.breakthrough
    if way_out and not habits.is_rash:
        habits = BREAKING_OUT if way_out.side == view.side else AMBUSHING if view.battle.ambush else habits
    for mech in movers(view, view.side, {}):
        option = chosen[mech.id] = Pilot(later, mech, habits, random).choose()
        later.mechs[mech.id] = moved(later, mech, intended(later, mech, option.move))
    return chosen
