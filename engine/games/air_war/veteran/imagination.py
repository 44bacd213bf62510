"""A whole position made from one side's view, and a turn played out in it."""

from copy import copy
from random import Random

from msgspec.structs import asdict

from engine.core.umpire import Umpire
from engine.games.air_war.computer.threats import price
from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.flight import distance
from engine.games.air_war.model.intents import Secrets
from engine.games.air_war.model.plan import Plan
from engine.games.air_war.model.state import State
from engine.games.air_war.model.view import View
from engine.games.air_war.rules.attacks import make_attack
from engine.games.air_war.rules.movement import Sky
from engine.games.air_war.rules.sortie import Sortie


class World(State, kw_only=True):
    gains: dict[str, float]
    """The points that each side's attacks should have brought. It varies far less than what the dice gave."""


def imagine(view: View, random: Random) -> World:
    """The map is public. The enemy's standing orders are not, and come from the style that it is played in."""
    public = {name: value for name, value in asdict(view).items() if name not in ("side", "own", "pieces")}
    return World(
        **public,
        pieces={unit: copy(piece) for unit, piece in view.pieces.items()},
        secrets={side: view.own if side == view.side else Secrets() for side in view.battle.names},
        gains=dict.fromkeys(view.battle.names, 0),
    )


def phases_left(view: View) -> list[tuple[Stage, str]]:
    """Of this turn, starting with this one."""
    sides = view.first, view.battle.enemy_of(view.first)
    phases = [(stage, side) for stage in (Stage.MOVEMENT, Stage.ASSAULT) for side in sides]
    return phases[phases.index((view.stage, view.active)) :]


def rehearse(world: World, plan: Plan, umpire: Umpire) -> None:
    """Play the active side's phase by the rules, and add up what its attacks are worth."""
    sky = Sky(world, umpire)
    sortie = Sortie(sky, plan, plan.standing(world.secrets[world.active]))
    is_last = world.stage is Stage.ASSAULT and world.active != world.first
    for aircraft, pose in sortie.entries():
        sky.place(aircraft, pose)
    for unit, target, steps in sortie.actions(flies=not is_last):
        if target:
            world.gains[unit.side] += price(world, unit, target)[distance(unit.at, target.at)]
            make_attack(world, unit, target, umpire)
        if steps:
            sky.fly(unit, steps)
