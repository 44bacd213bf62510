"""What a side is asked for, with examples that are legal now."""

from engine.core.reports.prose import counted, listed
from engine.games.air_war.model import forces
from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.designs import Design
from engine.games.air_war.model.pieces import Status
from engine.games.air_war.model.plan import Plan
from engine.games.air_war.model.view import View
from engine.games.air_war.orders.menu import choices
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
    return f"{text} Give numbers of units. With no order you get `pick {usual}`."


def _offer(view: View, design: Design) -> str:
    most = forces.most_of(view.battle, view.side, design)
    is_limited = most < view.battle.forces[view.side].picks * design.per_pick
    return design.counted(design.per_pick) + (f" ({most} at most)" if is_limited else "")


def _ground(view: View) -> str:
    towns = view.battle.towns
    text = "Keep the layout on your map, or change it."
    if not towns.fixed:
        text += (
            f" `edge {view.edge.value}` chooses where you enter; the enemy comes from the other side. "
            f"`towns {' '.join(towns.hexes)}` lays out {towns.fewest} to {len(towns.names)} towns."
        )
    if guns := view.guns():
        text += f" `{guns[0].id} at {target_text(view, view.towns()[0].id)}` sites a gun."
    return text


def _movement(view: View) -> str:
    aircraft, text = view.aircraft(view.side), ""
    if view.arrivals:
        usual = forces.counts_text(view.battle.forces[view.side], forces.default_reserves(view, view.side))
        ids = listed(forces.reinforcements(view, view.side, Plan())) or "nothing"
        text = f"Choose {counted(view.arrivals, 'reserve')}, or get `reinforce {usual or 'none'}` ({ids}). "
    if aircraft:
        unit = next((each for each in aircraft if each.status is Status.IN_PLAY), aircraft[0])
        offered = [choice.line for choice in choices(view, Plan(), unit.id)]
        verbs = ("bomb" if unit.design.role == "bombers" else "chase", "to")
        firsts = {line.split()[1]: line for line in reversed(offered)}
        intents = [f"`{firsts[verb]}`" for verb in verbs if verb in firsts] or [f"`{unit.id} free`"]
        text += f"Give orders that stand, such as {listed(intents, 'or')}."
        if exact := next((line for line in offered if line.split()[1] in ("fly", "enter")), None):
            text += f" For this phase only: `{exact}`."
        text += " Aircraft with no order fly as your map shows."
    if view.side in view.auto_attack:
        return f"{text} Your attacks are automatic until `attacks ask`. If both sides `run on`, quiet turns pass."
    return f"{text} `attacks auto` skips your assault phases."


def _assault(view: View) -> str:
    units, enemies = view.in_play(view.side), view.enemies(view.side)
    shots = ((unit, enemy) for unit in units for enemy in enemies if attack_on(unit, enemy))
    if shot := next(shots, None):
        example = f"{shot[0].id} attack {target_text(view, shot[1].id)}"
        text = f"Each unit may attack, as in `{example}`; an aircraft then flies 2 hexes."
        text += " One that does not attack may move again."
    else:
        text = "Nothing is in your sights, but your aircraft may move again."
    return f"{text} Units with no order act as your map shows. `attacks auto` skips this phase from now on."
