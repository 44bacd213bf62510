"""Warns of what a side may regret in its plan."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.core.reports.prose import counted, listed
from engine.games.air_war.model import forces
from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.ground import sites_for
from engine.games.air_war.model.intents import FREE, Task
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.model.plan import Plan
from engine.games.air_war.model.view import View
from engine.games.air_war.orders.spelling import place_text, target_text
from engine.games.air_war.rules.fire import attack_at
from engine.games.air_war.rules.forecast import forecast
from engine.games.air_war.rules.sortie import ordered_ends
from engine.games.air_war.rules.targeting import answers_to
from engine.games.air_war.rules.victory import absence_warning


def warnings(view: View, plan: Plan) -> list[str]:
    if view.stage is Stage.FORCES:
        return list(_unspent_picks(view, plan))
    if view.stage is Stage.GROUND:
        return list(_homeless_guns(view, plan))
    return [*_flights(view, plan), *_futile_orders(view, plan)]


def _unspent_picks(view: View, plan: Plan) -> Iterator[str]:
    force = view.battle.forces[view.side]
    full = forces.completed(view.battle, view.side, plan.picks)
    if spare := force.picks - forces.picks_spent(force, full):
        yield f"{counted(spare, 'pick')} will go unspent."
    has_bombers = any(number and force.design(code).role == "bombers" for code, number in full.items())
    if view.battle.hold_out and view.side == view.battle.attacker and not has_bombers:
        yield "This force has no bombers. Reserves only replace losses, and a lead on points does not win."


def _homeless_guns(view: View, plan: Plan) -> Iterator[str]:
    sites = sites_for(view, plan)
    if homeless := [gun.id for gun in view.guns() if gun.id not in sites]:
        remedy = "" if view.battle.towns.fixed else " Lay out more `towns`, or do without."
        yield f"No town has room for {listed(homeless)}.{remedy}"


def _flights(view: View, plan: Plan) -> Iterator[str]:
    ahead, intents = forecast(view, plan), plan.standing(view.own).intents
    off = [piece for piece in ahead.pieces.values() if piece.side == view.side and piece.status is Status.WAITING]
    tasks = {piece.id: intents.get(piece.id, FREE).task for piece in off}
    if leaving := [piece.id for piece in off if piece.trail and tasks[piece.id] is not Task.DISENGAGE]:
        yield f"{listed(leaving)} will leave the map, and can come back only from your own edge."
    if (warning := absence_warning(view, view.side)) and replace(view, pieces=ahead.pieces).is_away(view.side):
        yield warning
    stuck = [piece.id for piece in off if not piece.trail and tasks[piece.id] is not Task.WAIT]
    if stuck and view.stage is Stage.MOVEMENT:
        yield f"Your edge is full, so {listed(stuck)} must wait a turn."
    for unit, end in ordered_ends(view, view.pieces | forces.reinforcements(view, view.side, plan), plan).items():
        if ahead.pieces[unit].at != end:
            yield f"{place_text(view, end)} will not be free in time, so {unit} will fly straight on past it."


def _futile_orders(view: View, plan: Plan) -> Iterator[str]:
    pieces = view.pieces | forces.reinforcements(view, view.side, plan)
    enemies = [piece for piece in pieces.values() if piece.side != view.side and piece.status is not Status.DESTROYED]
    for name, units in _attackers(plan).items():
        if not (targets := [enemy for enemy in enemies if answers_to(enemy, name)]):
            yield f"The enemy has no {name} now, so {listed(units)} will take other targets."
        elif harmless := [unit for unit in units if not any(_can_ever_hit(pieces[unit], each) for each in targets)]:
            yield f"{listed(harmless)} cannot hit {target_text(view, name)}: too few dice, even at short range."


def _attackers(plan: Plan) -> dict[str, list[str]]:
    """The units that this plan sends against each target or group."""
    raids = [
        (unit, stage.targets or (("towns",) if stage.task is Task.BOMB else ()))
        for unit, intent in plan.intents.items()
        for stage in intent.stages
        if stage.task in (Task.CHASE, Task.BOMB)
    ]
    attackers: dict[str, dict[str, None]] = {}
    for unit, names in (*raids, *plan.priorities.items(), *((unit, act.targets) for unit, act in plan.acts.items())):
        for name in names:
            attackers.setdefault(name, {})[unit] = None
    return {name: list(units) for name, units in attackers.items()}


def _can_ever_hit(attacker: Piece, target: Piece) -> bool:
    attack = attack_at(attacker, target, 0)
    return attack.hits(attack.dice) > 0
