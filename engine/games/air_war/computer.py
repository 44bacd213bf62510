"""The computer player. It commands by intent, and leaves the flying to the same pilots that a person has."""

from collections import Counter
from random import Random

from engine.games.air_war import forces
from engine.games.air_war.designs import Kind
from engine.games.air_war.flight import Edge, distance, gates
from engine.games.air_war.orders.writer import intent_text
from engine.games.air_war.plan import Counts
from engine.games.air_war.state import FREE, Intent, Piece, Stage, Status, Task, View

RAIDER_BONUS = 3
"""In hexes: how much further an interceptor will go for a bomber than for a fighter."""
MOST_PURSUERS = 2


def advise(view: View, random: Random) -> list[str]:
    if view.stage is Stage.FORCES:
        return [f"pick {forces.counts_text(view.battle.forces[view.side], _force(view, random))}"]
    if view.stage is Stage.GROUND:
        return [f"edge {max(Edge, key=lambda edge: _approach(view, edge.opposite)).value}"]
    wanted = _raid(view) if view.side == view.battle.attacker else _defence(view)
    changed = {unit: intent for unit, intent in wanted.items() if intent != view.own.intents.get(unit, FREE)}
    return [f"{unit} {intent_text(view.battle, intent)}" for unit, intent in changed.items()]


def _force(view: View, random: Random) -> Counts:
    """The scenario's own list, at times with a fighter traded for a pick of bombers or guns."""
    battle, force = view.battle, view.battle.forces[view.side]
    counts = forces.completed(battle, view.side, {})
    fighters = [code for code in counts if force.design(code).role == "fighters" and counts[code] > 1]
    others = [force.design(code) for code in counts if force.design(code).role != "fighters"]
    if fighters and others and random.random() < 0.5:
        design = random.choice(others)
        most = forces.most_of(battle, view.side, design)
        if counts[design.code] + design.per_pick <= (len(view.towns()) if design.kind is Kind.GUN else most) <= most:
            counts[fighters[-1]] -= 1
            counts[design.code] += design.per_pick
    return counts


def _approach(view: View, edge: Edge) -> int:
    """How far raiders from this edge must fly to reach the towns."""
    return sum(min(distance(at, town.at) for at in gates(view.battle.grid, edge)) for town in view.towns())


def _raid(view: View) -> dict[str, Intent]:
    """Bombers take the handiest towns, and each fighter escorts one of them."""
    aircraft = view.aircraft(view.side)
    bombers = [unit for unit in aircraft if unit.design.role == "bombers"]
    intents, escorts = dict.fromkeys((unit.id for unit in bombers), Intent(Task.BOMB)), Counter[str]()
    for fighter in (unit for unit in aircraft if unit.id not in intents):
        charge = min(bombers, key=lambda bomber: (escorts[bomber.id], _gap(fighter, bomber)), default=None)
        intents[fighter.id] = Intent(Task.ESCORT, (charge.id,)) if charge else Intent(Task.CHASE)
        escorts[charge.id if charge else ""] += 1
    return intents


def _defence(view: View) -> dict[str, Intent]:
    """Fighters go for the nearest raiders in pairs, and for bombers before their escorts."""
    raiders = [unit for unit in view.flying(view.battle.attacker) if not unit.is_doomed]
    intents, pursuers = {}, Counter[str]()
    for fighter in view.aircraft(view.side):
        options = [raider for raider in raiders if pursuers[raider.id] < MOST_PURSUERS]
        if options and fighter.status is Status.IN_PLAY:
            quarry = min(options, key=lambda each: _gap(fighter, each) - RAIDER_BONUS * (each.design.role == "bombers"))
            pursuers[quarry.id] += 1
            intents[fighter.id] = Intent(Task.CHASE, (quarry.id,))
        else:
            intents[fighter.id] = Intent(Task.CHASE)
    return intents


def _gap(one: Piece, other: Piece) -> int:
    """An aircraft off the map is far from all that are on it."""
    if Status.WAITING in (one.status, other.status):
        return 0 if one.status is other.status else 99
    return distance(one.at, other.at)
