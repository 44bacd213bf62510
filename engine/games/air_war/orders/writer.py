"""Writes a plan back as orders, each with what it will do, and warns of what the side may regret."""

from collections.abc import Iterator

from engine.core.contract import Entry
from engine.core.reports.prose import counted, listed
from engine.games.air_war.model import forces
from engine.games.air_war.model.battle import Battle
from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.flight import COMPASS
from engine.games.air_war.model.ground import sites_for, towns_for
from engine.games.air_war.model.intents import FREE, Intent, Task
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.model.plan import Plan
from engine.games.air_war.model.view import View
from engine.games.air_war.orders.movement import act_text
from engine.games.air_war.rules.fire import attack_on, chances
from engine.games.air_war.rules.sortie import Forecast, forecast, ordered_ends

_MEANINGS = {
    Task.FREE: "picks its own targets",
    Task.GO: "flies there, and then circles it",
    Task.CHASE: "goes after the nearest enemy that fits",
    Task.BOMB: "raids the handiest town",
    Task.ESCORT: "stays close, and turns on what comes near",
    Task.DISENGAGE: "makes for the nearest edge",
    Task.WAIT: "is held back until its next order",
}


def write_plan(view: View, plan: Plan) -> list[Entry]:
    entries = [Entry("", line, effect) for line, effect in _commands(view, plan)]
    if plan.sites or plan.entries or plan.acts or plan.intents or plan.priorities:
        ahead = forecast(view, plan)
        for unit in ahead.pieces:
            entries += [Entry(unit, line, effect) for line, effect in _unit_orders(view, plan, ahead, unit)]
    return entries


def intent_text(battle: Battle, intent: Intent) -> str:
    if intent.task is Task.GO:
        return f"to {battle.label(intent.place)}" + (
            "" if intent.facing is None else f" facing {COMPASS[intent.facing]}"
        )
    return f"{intent.task.value} {', '.join(intent.targets)}".strip()


def _commands(view: View, plan: Plan) -> Iterator[tuple[str, str]]:
    battle = view.battle
    if plan.picks:
        force, full = battle.forces[view.side], forces.completed(battle, view.side, plan.picks)
        spare = forces.picks_spent(force, full) - forces.picks_spent(force, plan.picks)
        rest = f", with {counted(spare, 'unspent pick')} filled for you" if spare else ""
        yield f"pick {forces.counts_text(force, plan.picks)}", f"gives you {forces.force_text(force, full)}{rest}"
    if plan.towns:
        yield f"towns {' '.join(map(battle.label, plan.towns))}", f"lays out {counted(len(plan.towns), 'town')}"
    if plan.edge:
        yield f"edge {plan.edge.value}", f"{battle.names[battle.attacker]} enters from the {plan.edge.opposite.value}"
    if plan.reinforcements is not None:
        line = f"reinforce {forces.counts_text(battle.forces[view.side], plan.reinforcements) or 'none'}"
        yield line, f"brings on {listed(forces.reinforcements(view, view.side, plan)) or 'nothing this turn'}"
    if plan.goes_first is not None:
        yield f"initiative {'first' if plan.goes_first else 'second'}", "is your choice whenever you win the initiative"
    if plan.auto_attack:
        yield "attacks auto", "your assault phases are played by your standing orders, with no wait"
    elif plan.auto_attack is False:
        yield "attacks ask", "you are asked in each assault phase"


def _unit_orders(view: View, plan: Plan, ahead: Forecast, unit: str) -> Iterator[tuple[str, str]]:
    battle, piece = view.battle, ahead.pieces[unit]
    if unit in plan.sites:
        town = towns_for(view, plan)[battle.label(plan.sites[unit])]
        yield f"{unit} at {town.id}", f"defends {town.name}"
    if unit in plan.entries:
        yield f"{unit} enter {battle.pose_text(plan.entries[unit])}", "is placed there, and then flies"
    if (intent := plan.intents.get(unit)) is not None:
        outlook = "" if unit in plan.acts or intent.task is Task.WAIT else f"; now it {_outlook(view, ahead, piece)}"
        is_single = len(intent.targets) == 1 and intent.targets[0] in view.pieces and intent.task is not Task.ESCORT
        meaning = f"goes for {view.pieces[intent.targets[0]].name}" if is_single else _MEANINGS[intent.task]
        yield f"{unit} {intent_text(battle, intent)}", meaning + outlook
    if (wanted := plan.priorities.get(unit)) is not None:
        effect = "prefers these targets from now on" if wanted else "attacks whatever is most worth it"
        effect += ", but does not change course for them" * (piece.flies and bool(wanted))
        yield f"{unit} target {', '.join(wanted) or 'any'}", effect
    if unit in plan.acts:
        yield act_text(piece, plan.acts[unit]), _outlook(view, ahead, piece)


def _outlook(view: View, ahead: Forecast, piece: Piece) -> str:
    parts = []
    if (target := ahead.targets.get(piece.id)) and (attack := attack_on(view.pieces[piece.id], target)):
        parts.append(f"attacks {target.call_sign} ({1 - chances(attack)[0]:.0%} to hit)")
    elif view.stage is Stage.ASSAULT:
        parts.append("makes no attack")
    if piece.flies and piece.status is Status.WAITING:
        parts.append("leaves the map" if piece.trail else "stays off the map")
    elif piece.flies:
        parts.append(f"{'ends' if piece.trail else 'stays'} at {view.battle.pose_text(piece.pose)}")
    return listed(parts)


def warnings(view: View, plan: Plan) -> list[str]:
    if view.stage is Stage.FORCES:
        force = view.battle.forces[view.side]
        spare = force.picks - forces.picks_spent(force, forces.completed(view.battle, view.side, plan.picks))
        return [f"{counted(spare, 'pick')} will go unspent."] * bool(spare)
    if view.stage is Stage.GROUND:
        sites = sites_for(view, plan)
        homeless = [gun.id for gun in view.guns() if gun.id not in sites]
        remedy = " Lay out more `towns`, or do without." * (not view.battle.towns.fixed)
        return [f"No town has room for {listed(homeless)}.{remedy}"] * bool(homeless)
    return list(_flight_warnings(view, plan))


def _flight_warnings(view: View, plan: Plan) -> Iterator[str]:
    ahead, intents = forecast(view, plan), plan.standing(view.own).intents
    tasks = {unit: intents.get(unit, FREE).task for unit in ahead.pieces}
    off = [piece for piece in ahead.pieces.values() if piece.side == view.side and piece.status is Status.WAITING]
    if leaving := [piece.id for piece in off if piece.trail and tasks[piece.id] is not Task.DISENGAGE]:
        yield f"{listed(leaving)} will leave the map, and can come back only from your own edge."
    if view.stage is Stage.MOVEMENT and (
        stuck := [piece.id for piece in off if not piece.trail and tasks[piece.id] is not Task.WAIT]
    ):
        yield f"Your edge is full, so {listed(stuck)} must wait a turn."
    for unit, end in ordered_ends(view, view.pieces | forces.reinforcements(view, view.side, plan), plan).items():
        if ahead.pieces[unit].at != end:
            yield f"{view.battle.label(end)} will not be free in time, so {unit} will fly straight on past it."
