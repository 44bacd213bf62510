"""The computer player. It commands by intent, and leaves the flying to the same pilots that a person has."""

from collections.abc import Iterator
from random import Random

from engine.games.air_war.model import forces
from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.designs import Kind
from engine.games.air_war.model.flight import Edge, distance, gates
from engine.games.air_war.model.intents import FREE, Intent, Task
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.model.plan import Counts
from engine.games.air_war.model.view import View
from engine.games.air_war.orders.spelling import intent_text

THREAT = 3
"""In hexes. A bomber with an enemy aircraft this near calls for an escort."""
PICKS_PER_BOMBER = 3
"""Bombers are the defender's easiest points, so the raider replaces only a few."""


def advise(view: View, random: Random) -> list[str]:
    force, raiding = view.battle.forces[view.side], view.side == view.battle.attacker
    if view.stage is Stage.GROUND:
        edge = max(Edge, key=lambda edge: _approach(view, edge.opposite))
        return [] if view.battle.towns.fixed else [f"edge {edge.value}"]
    orders = []
    if view.stage is Stage.FORCES:
        orders.append(f"pick {forces.counts_text(force, _force(view, random))}")
    elif raiding and view.arrivals and (reserves := _reserves(view)):
        orders.append(f"reinforce {forces.counts_text(force, reserves)}")
    # Going first, bombers reach their towns before a fighter can park over them.
    if raiding and (view.stage is Stage.FORCES or (force.fixed and not view.own.goes_first)):
        orders.append("initiative first")
    return orders if view.stage is Stage.FORCES else [*orders, *_new_intents(view)]


def _new_intents(view: View) -> Iterator[str]:
    threatened = _threatened(view)
    for aircraft in view.aircraft(view.side):
        intent = _raid(aircraft, threatened) if view.side == view.battle.attacker else _interception(view)
        if intent != view.own.intents.get(aircraft.id, FREE):
            yield f"{aircraft.id} {intent_text(view, intent)}"


def _threatened(view: View) -> list[Piece]:
    enemies = view.flying(view.battle.enemy_of(view.side))
    bombers = (aircraft for aircraft in view.flying(view.side) if aircraft.design.role == "bombers")
    return [bomber for bomber in bombers if any(distance(bomber.at, enemy.at) <= THREAT for enemy in enemies)]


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


def _raid(aircraft: Piece, threatened: list[Piece]) -> Intent:
    """Bombers take the handiest towns. Fighters sweep ahead, and close in on a bomber that is threatened."""
    if aircraft.design.role == "bombers":
        return Intent(Task.BOMB)
    if threatened and aircraft.status is Status.IN_PLAY:
        return Intent(Task.ESCORT, (min(threatened, key=lambda bomber: distance(bomber.at, aircraft.at)).id,))
    return Intent(Task.CHASE)


def _interception(view: View) -> Intent:
    """Go for the bombers, and leave their escorts alone."""
    has_bombers = any(design.role == "bombers" for design in view.battle.forces[view.battle.attacker].designs)
    return Intent(Task.CHASE, ("bombers",) if has_bombers else ())
