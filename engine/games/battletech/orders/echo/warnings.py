"""Warns of orders that are legal, but that a side would probably regret."""

from collections.abc import Iterator

from engine.core.reports.prose import listed
from engine.games.battletech.model.ambush import gap_to_hideout, is_hiding, springs
from engine.games.battletech.model.board import COMPASS, distance, label
from engine.games.battletech.model.combat.arcs import hit_column, towards
from engine.games.battletech.model.combat.equipment_state import cannot_unjam
from engine.games.battletech.model.combat.loads import reach_of
from engine.games.battletech.model.combat.pilot_choices import volley_of
from engine.games.battletech.model.heat import SHUTDOWN_HEAT, heat_balance, heat_effects
from engine.games.battletech.model.mech import Mech, Mode
from engine.games.battletech.model.movement.paths import Path
from engine.games.battletech.model.movement.risks import Mishap, flooded_along, risks_along
from engine.games.battletech.model.plan import OUT_OF_RANGE, Attack, Move, Plan
from engine.games.battletech.model.tables import LOC_NAMES, Arc
from engine.games.battletech.model.terrain.structures import cf_of
from engine.games.battletech.model.view import HEAT_LIMIT, Step, View
from engine.games.battletech.orders.echo.preview import (
    outlook,
)

NEAR = 9
"""An ambusher who stays hidden is warned of an enemy this close."""
GRAVE = {
    Mishap.COLLAPSE: "{at} will collapse: {name} weighs {tons} tons, and the CF there is {cf}.",
    Mishap.ICE: "{name} may go through the ice in {at} ({risk}).",
    Mishap.SKID: "{name} may skid as it turns in {at} ({risk}). A turn at the very end of a move is safe.",
    Mishap.BOG: "{name} risks bogging down in {at} ({risk}).",
    Mishap.WALL: "{name} goes through a wall into {at}, and may be damaged ({risk}).",
}


def warnings(view: View, plan: Plan) -> list[str]:
    later, paths = outlook(view, plan)
    found = [
        f"{view.mechs[unit].name} will not get there: {path.problem}." for unit, path in paths.items() if path.problem
    ]
    for unit in filter(paths.__contains__, plan.moves):
        found += _ground_warnings(later, view.mechs[unit], plan.moves[unit], paths[unit])
        found += _move_warnings(later, later.mechs[unit], plan.moves[unit], paths[unit])
    for unit in view.own.amended(plan).unjamming:
        if later.mechs[unit].is_active and (reason := cannot_unjam(later.mechs[unit])):
            found.append(f"{view.mechs[unit].name} will not clear its jam: {reason}.")
    if view.step is Step.COMBAT or springs(view, plan):
        for mech in later.active(view.side):
            found += _fire_warnings(later, plan, mech)
    elif is_hiding(view) and view.step is Step.PREPARE and not plan.hideout:
        found.append("You have not chosen a hex with `hide`, so one will be drawn for you.")
    elif is_hiding(view) and (gap := gap_to_hideout(view)) and gap <= NEAR and plan.appear is None:
        found.append(f"The enemy is {gap} hexes away, and you are staying hidden. `appear` attacks now.")
    return found


def _ground_warnings(view: View, mech: Mech, move: Move, path: Path) -> Iterator[str]:
    """The first place of each grave risk. A route's later turns count too, but for skids, which depend on its pace."""
    if move.eject:
        yield f"{mech.name}'s pilot will eject, and it will count as destroyed."
    if move.exit and mech.side in view.battle.home_edges and not mech.withdrawing:
        yield f"{mech.name} cannot come back once it has left. It will count for half its tons."
    if not view.board.is_treacherous:
        return
    later = risks_along(view, mech, Path(Mode.WALK, path.strides + path.onward)) if path.onward else ()
    risks = [*risks_along(view, mech, path), *(each for each in later if each[0] is not Mishap.SKID)]
    for mishap, warning in GRAVE.items():
        if found := next((each for each in risks if each[0] is mishap and each[2]), None):
            place = found[1]
            yield warning.format(
                name=mech.name, at=label(place), risk=f"{found[2]:.0%}", tons=mech.design.tons, cf=cf_of(view, place)
            )


def _move_warnings(later: View, mech: Mech, move: Move, path: Path) -> Iterator[str]:
    if move.to and not (path.strides or path.onward or path.problem):
        yield f"{mech.name} is in {label(mech.at)} already, so it stays put."
    if flooded := flooded_along(later, mech, Path(path.mode, path.strides + path.onward)):
        yield f"{mech.name} has no armor on its {listed(LOC_NAMES[loc] for loc in flooded)}, which will flood."
    if path.mode is Mode.JUMP and (heat := heat_balance(later, mech)) >= SHUTDOWN_HEAT[0]:
        yield f"{mech.name} will reach heat {heat} before it fires: {listed(heat_effects(heat))}."
    if move.station and move.station.unit not in later.friends and move.station.least < OUT_OF_RANGE:
        longest = reach_of(mech)
        if not longest and move.station.most:
            yield f"{mech.name} has no working weapon, and is making for the enemy."
        elif 0 < longest < move.station.least:
            yield f"{mech.name} will keep beyond the reach of its own weapons, which is {longest} hexes."
    near = [enemy for enemy in later.enemies(mech.side) if distance(mech.at, enemy.at) <= NEAR]
    is_unchosen = move.to == mech.at and move.facing is None and not move.patrol
    if near and is_unchosen and all(hit_column(mech, enemy.at) is Arc.REAR for enemy in near):
        facing = COMPASS[towards(mech.at, near[0].at)]
        yield f"{mech.name} ends with its back to {near[0].name}. Add `facing {facing}` to turn round."


def _fire_warnings(view: View, plan: Plan, mech: Mech) -> list[str]:
    attack, orders = plan.attacks.get(mech.id, Attack()), view.own.amended(plan)
    volley = volley_of(view, mech, attack, orders)
    found, heat = list(volley.faults), heat_balance(view, mech) + volley.heat
    if heat >= SHUTDOWN_HEAT[0]:
        found.append(f"{mech.name} will reach heat {heat}: {listed(heat_effects(heat))}.")
    if attack.target and not volley.shots and not volley.faults and not volley.swings and not volley.charging:
        limit = orders.heat_limits.get(mech.id, HEAT_LIMIT)
        found.append(f"{mech.name} fires nothing within its heat limit of {limit}. Raise it, or name the weapons.")
    return found
