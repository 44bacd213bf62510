"""What a side is asked for, with examples that are legal now."""

from engine.core.reports.prose import backticked, counted, listed
from engine.games.air_war.model import forces
from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.designs import Design
from engine.games.air_war.model.flight import distance
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.model.view import View
from engine.games.air_war.orders.spelling import target_text
from engine.games.air_war.rules.fire import attack_on


def prompt(view: View) -> str:
    return {Stage.FORCES: _forces, Stage.GROUND: _ground, Stage.MOVEMENT: _movement, Stage.ASSAULT: _assault}[
        view.stage
    ](view)


def _forces(view: View) -> str:
    force = view.battle.forces[view.side]
    usual = forces.counts_text(force, forces.completed(view.battle, view.side, {}))
    offers = listed((_offer(view, design) for design in force.designs), "or")
    text = f"You have {force.picks} picks, and each buys {offers}. {force.hint}".strip()
    return f"{text} With no order: `pick {usual}`."


def _offer(view: View, design: Design) -> str:
    most = forces.most_of(view.battle, view.side, design)
    is_limited = most < view.battle.forces[view.side].picks * design.per_pick
    return design.counted(design.per_pick) + (f" ({most} at most)" if is_limited else "")


def _ground(view: View) -> str:
    towns, changes = view.battle.towns, []
    if not towns.fixed:
        changes.append(f"your edge (`edge {view.edge.value}`)")
    if guns := view.guns():
        changes.append(f"a gun's town (`{guns[0].id} at {target_text(view, view.towns()[0].id)}`)")
    if not towns.fixed:
        changes.append(f"the towns (`towns {' '.join(towns.hexes[: towns.fewest])}`)")
    if view.battle.map.sections and not towns.fixed:
        changes.append("the whole map (`new map`)")
    return f"Keep the layout on your map, or change {listed(changes, 'or')}."


def _movement(view: View) -> str:
    aircraft, parts = view.aircraft(view.side), []
    if view.arrivals:
        usual = forces.counts_text(view.battle.forces[view.side], forces.default_reserves(view, view.side))
        parts.append(f"You get {counted(view.arrivals, 'reserve')}: with no order, `reinforce {usual or 'none'}`.")
    if aircraft:
        examples = backticked(_examples(view, aircraft), "or")
        parts.append(f"Your pilots fly as the map shows, until you give orders such as {examples}.")
    return " ".join(parts)


def _examples(view: View, aircraft: list[Piece]) -> list[str]:
    unit, towns = aircraft[0], [town for town in view.towns() if town.status is Status.IN_PLAY] or view.towns()
    town = min(towns, key=lambda each: distance(each.at, unit.at)) if unit.status is Status.IN_PLAY else towns[0]
    bombs = view.side == view.battle.attacker and unit.design.role == "bombers" and town.status is Status.IN_PLAY
    examples = [f"{unit.id} {'bomb' if bombs else 'to'} {target_text(view, town.id)}"]
    fighters = [each.design for each in aircraft if each.design.role == "fighters"]
    enemies = [each.design for each in view.aircraft(view.battle.enemy_of(view.side))]
    if fighters and enemies:
        examples.append(f"{fighters[0].plural} chase {min(enemies, key=lambda design: design.role).plural}")
    return examples


def _assault(view: View) -> str:
    units, enemies = view.in_play(view.side), view.enemies(view.side)
    shots = ((unit, enemy) for unit in units for enemy in enemies if attack_on(unit, enemy))
    if shot := next(shots, None):
        text = (
            f"Your crews attack as the map shows, or as you say: `{shot[0].id} attack {target_text(view, shot[1].id)}`."
        )
    else:
        text = "Nothing is in your sights, so your aircraft fly on as the map shows."
    return f"{text} `attacks auto` skips this phase from now on."
