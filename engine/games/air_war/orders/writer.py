"""Writes a plan back as orders, each with what it will do."""

from collections.abc import Iterator

from engine.core.contract import Entry
from engine.core.reports.prose import counted, listed
from engine.games.air_war.model import forces, sections
from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.ground import laid_out_by
from engine.games.air_war.model.intents import Task
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.model.plan import Plan
from engine.games.air_war.model.view import View
from engine.games.air_war.orders.spelling import act_text, intent_text, meaning_of, place_text, targets_text
from engine.games.air_war.rules.fire import attack_on, chances
from engine.games.air_war.rules.forecast import Forecast, forecast


def write_plan(view: View, plan: Plan) -> list[Entry]:
    entries = [Entry("", line, effect) for line, effect in _commands(view, plan)]
    if plan.sites or plan.entries or plan.acts or plan.intents or plan.priorities:
        ahead, view = forecast(view, plan), laid_out_by(view, plan)
        for unit in ahead.pieces:
            entries += [Entry(unit, line, effect) for line, effect in _unit_orders(view, plan, ahead, unit)]
    return entries


def _commands(view: View, plan: Plan) -> Iterator[tuple[str, str]]:
    battle = view.battle
    if plan.picks:
        force, full = battle.forces[view.side], forces.completed(battle, view.side, plan.picks)
        spare = forces.picks_spent(force, full) - forces.picks_spent(force, plan.picks)
        rest = f", with {counted(spare, 'unspent pick')} filled for you" if spare else ""
        yield f"pick {forces.counts_text(force, plan.picks)}", f"gives you {forces.force_text(force, full)}{rest}"
    printed = sections.towns_of(battle, plan.layout)
    if plan.layout:
        yield (
            f"map {', '.join(plan.layout)}",
            f"builds your own map, whose sections have {counted(len(printed), 'town')}",
        )
    if plan.towns != printed:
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
    if site := plan.sites.get(unit):
        yield f"{unit} at {place_text(view, site)}", f"defends {view.pieces[battle.label(site)].name}"
    if unit in plan.entries:
        yield f"{unit} enter {view.pose_text(plan.entries[unit])}", "is placed there, and then flies"
    if (intent := plan.intents.get(unit)) is not None:
        meaning = meaning_of(view, intent)
        if view.is_active and unit not in plan.acts and intent.task is not Task.WAIT:
            meaning += f"; now it {_outlook(view, ahead, piece)}"
        yield f"{unit} {intent_text(view, intent)}", meaning
    if (wanted := plan.priorities.get(unit)) is not None:
        effect = "prefers these targets from now on" if wanted else "attacks whatever is most worth it"
        if piece.flies and wanted:
            effect += ", but does not change course for them"
        yield f"{unit} target {targets_text(view, wanted) or 'any'}", effect
    if unit in plan.acts:
        yield act_text(view, unit, plan.acts[unit]), _outlook(view, ahead, piece)


def _outlook(view: View, ahead: Forecast, piece: Piece) -> str:
    parts = []
    if (target := ahead.targets.get(piece.id)) and (attack := attack_on(view.pieces[piece.id], target)):
        parts.append(f"attacks {target.call_sign} ({1 - chances(attack)[0]:.0%} to hit)")
    elif view.stage is Stage.ASSAULT:
        parts.append("makes no attack")
    if piece.flies and piece.status is Status.WAITING:
        parts.append("leaves the map" if piece.trail else "stays off the map")
    elif piece.flies:
        parts.append(f"{'ends' if piece.trail else 'stays'} at {view.pose_text(piece.pose)}")
    return listed(parts)
