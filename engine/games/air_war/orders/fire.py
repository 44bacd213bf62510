"""Attacks, standing priorities, and the sites of guns."""

from engine.core.errors import OrderError
from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.flight import distance
from engine.games.air_war.model.ground import has_room, sited_at, towns_for
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.model.plan import Act
from engine.games.air_war.model.view import View
from engine.games.air_war.orders.order import Order
from engine.games.air_war.orders.vocabulary import JOINERS
from engine.games.air_war.rules.fire import attack_on, why_not
from engine.games.air_war.rules.targeting import answers_to, prospects


def read_target(order: Order) -> None:
    targets = () if order.words.accept("any", "none") else _enemies_named(order)
    order.plan.priorities |= dict.fromkeys((unit.id for unit in order.units), targets)


def read_attack(order: Order) -> None:
    view, targets = order.view, _enemies_named(order)
    named = [
        piece
        for name in targets
        for piece in view.pieces.values()
        if piece.side != view.side and answers_to(piece, name)
    ]
    present = [piece for piece in named if piece.status is Status.IN_PLAY]
    flying = order.those([unit for unit in order.units if unit.status is Status.IN_PLAY], "is off the map.")
    able = [unit for unit in flying if any(attack_on(unit, enemy) for enemy in present)]
    for unit in flying:
        if unit not in able and (unit.id not in order.by_group or not able):
            raise OrderError(_cannot_attack(view, unit, present))
    order.plan.acts |= dict.fromkeys((unit.id for unit in able), Act(targets))
    order.units, order.attackers = able, [unit.id for unit in able]


def _enemies_named(order: Order) -> tuple[str, ...]:
    if not (targets := order.take_targets(order.view.battle.enemy_of(order.view.side))):
        raise OrderError("Name a target, or several with the most wanted first.")
    return targets


def _cannot_attack(view: View, unit: Piece, wanted: list[Piece]) -> str:
    nearest = min(wanted, key=lambda enemy: distance(unit.at, enemy.at), default=None)
    reason = why_not(unit, nearest) if nearest else "No such target is on the map."
    if options := prospects(view, unit, view.enemies(view.side)):
        return f"{reason} Try `{unit.id} attack {options[0][1].id}`."
    return f"{reason} {unit.id} has nothing to attack from where it is."


def read_hold(order: Order) -> None:
    if not order.words.accept("fire"):
        raise OrderError("Give `hold fire` for no attack, `stay` for no move either, or `wait` to stay off the map.")
    if order.view.stage is not Stage.ASSAULT:
        raise OrderError("Give `hold fire` in your assault phase. Defensive fire is automatic.")
    for unit in order.those([unit for unit in order.units if unit.status is Status.IN_PLAY], "is off the map."):
        before = order.plan.acts.get(unit.id, Act())
        order.plan.acts[unit.id] = Act(steps=before.steps)


def read_site(order: Order) -> None:
    view, plan = order.view, order.plan
    if view.stage is not Stage.GROUND:
        raise OrderError(
            f"Guns are sited once, before the first turn. Aircraft fly with `to`, as in `to {view.towns()[0].id}`."
        )
    guns = order.those([unit for unit in order.units if not unit.flies], "is an aircraft, and starts off the map.")
    towns, places = towns_for(view, plan).values(), [order.take_place()]
    while order.words.take_while(JOINERS.__contains__) or order.words:
        places.append(order.take_place())
    if len(places) != len(guns):
        raise OrderError(f"Give one town for each gun named: that is {len(guns)}, not {len(places)}.")
    for gun in guns:
        plan.sites.pop(gun.id, None)
    for gun, at in zip(guns, places, strict=True):
        roomy = [town for town in towns if has_room(gun, sited_at(view, plan.sites, town.at, gun))]
        if not any(town.at == at for town in roomy):
            others = sited_at(view, plan.sites, at, gun)
            fault = f"{others[0].id} leaves no room in" if others else "Guns deploy only in towns, and there is none at"
            nearest = min(roomy, key=lambda town: distance(town.at, at), default=None)
            hint = f"Try `{gun.id} at {nearest.id}`." if nearest else "Lay out more `towns`."
            raise OrderError(f"{fault} {view.battle.label(at)}. {hint}")
        plan.sites[gun.id] = at
