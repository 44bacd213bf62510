"""The computer player. It commands by intent, and leaves the flying to the same pilots that a person has."""

from random import Random

from engine.games.air_war.model import forces
from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.designs import Kind
from engine.games.air_war.model.flight import Edge, distance, gates
from engine.games.air_war.model.intents import FREE, Intent, Task
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.model.plan import Counts
from engine.games.air_war.model.view import View
from engine.games.air_war.orders.writer import intent_text

THREAT = 3
"""In hexes. A bomber with an enemy aircraft this near calls for an escort."""
PICKS_PER_BOMBER = 3
"""Bombers are the defender's easiest points, so the raider replaces only a few."""


def advise(view: View, random: Random) -> list[str]:
    force, raiding = view.battle.forces[view.side], view.side == view.battle.attacker
    if view.stage is Stage.FORCES:
        # Going first, bombers reach their towns before a fighter can park over them.
        return [f"pick {forces.counts_text(force, _force(view, random))}", *["initiative first"] * raiding]
    if view.stage is Stage.GROUND:
        edge = max(Edge, key=lambda edge: _approach(view, edge.opposite))
        return [f"edge {edge.value}"] * (not view.battle.towns.fixed)
    reserves = _reserves(view) if raiding and view.arrivals else {}
    orders = [f"reinforce {forces.counts_text(force, reserves)}"] * bool(reserves)
    orders += ["initiative first"] * (raiding and force.fixed and not view.own.goes_first)
    for aircraft in view.aircraft(view.side):
        intent = _raid(view, aircraft) if raiding else _interception(view)
        if intent != view.own.intents.get(aircraft.id, FREE):
            orders.append(f"{aircraft.id} {intent_text(view.battle, intent)}")
    return orders


def _force(view: View, random: Random) -> Counts:
    """The scenario's own list, at times with a fighter traded for a pick of guns."""
    battle, force = view.battle, view.battle.forces[view.side]
    counts = forces.completed(battle, view.side, {})
    fighters = [code for code in counts if force.design(code).role == "fighters" and counts[code] > 1]
    guns = [force.design(code) for code in counts if force.design(code).kind is Kind.GUN]
    if fighters and guns and random.random() < 0.5:
        gun = random.choice(guns)
        if counts[gun.code] + gun.per_pick <= min(len(view.towns()), forces.most_of(battle, view.side, gun)):
            counts[fighters[-1]] -= 1
            counts[gun.code] += gun.per_pick
    return counts


def _approach(view: View, edge: Edge) -> int:
    """How far raiders from this edge must fly to reach the towns."""
    return sum(min(distance(at, town.at) for at in gates(view.battle.grid, edge)) for town in view.towns())


def _reserves(view: View) -> Counts:
    """Enough bombers to keep the raid going, and then fighters."""
    force, counts = view.battle.forces[view.side], dict[str, int]()
    bombers = sum(aircraft.design.role == "bombers" for aircraft in view.aircraft(view.side))
    short = max(1, force.picks // PICKS_PER_BOMBER) - bombers
    for role, wanted in (("bombers", short), ("fighters", view.arrivals)):
        if design := next((design for design in force.designs if design.role == role), None):
            number = min(wanted, view.arrivals - sum(counts.values()), forces.most_reserves_of(view, view.side, design))
            counts |= {design.code: number} if number > 0 else {}
    return counts


def _raid(view: View, aircraft: Piece) -> Intent:
    """Bombers take the handiest towns. Fighters sweep ahead, and close in on a bomber that is threatened."""
    if aircraft.design.role == "bombers":
        return Intent(Task.BOMB)
    enemies = view.flying(view.battle.defender)
    threatened = [
        bomber
        for bomber in view.flying(view.side)
        if bomber.design.role == "bombers" and any(distance(bomber.at, enemy.at) <= THREAT for enemy in enemies)
    ]
    if threatened and aircraft.status is Status.IN_PLAY:
        return Intent(Task.ESCORT, (min(threatened, key=lambda bomber: distance(bomber.at, aircraft.at)).id,))
    return Intent(Task.CHASE)


def _interception(view: View) -> Intent:
    """Go for the bombers, and leave their escorts alone."""
    has_bombers = any(design.role == "bombers" for design in view.battle.forces[view.battle.attacker].designs)
    return Intent(Task.CHASE, ("bombers",) * has_bombers)
