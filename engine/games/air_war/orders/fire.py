"""Attacks, standing priorities, and the sites of guns."""

from engine.core.errors import OrderError
from engine.games.air_war.model.flight import distance
from engine.games.air_war.model.ground import has_room, sited_at
from engine.games.air_war.model.pieces import Piece
from engine.games.air_war.model.plan import Act
from engine.games.air_war.model.view import View
from engine.games.air_war.orders.movement import follows
from engine.games.air_war.orders.roster import AirOrder, board_of, on_the_map, those
from engine.games.air_war.orders.spelling import target_text
from engine.games.air_war.orders.targets import Targets
from engine.games.air_war.rules.fire import why_not
from engine.games.air_war.rules.targeting import answers_to, prospects
from engine.geometry.hexes import Axial


def target(order: AirOrder, targets: Targets = ()) -> None:
    order.plan.priorities |= dict.fromkeys(order.units, targets)


def attack(order: AirOrder, targets: Targets = ()) -> None:
    """With no targets, each unit takes the best that it has."""
    view = order.view
    if follows(order, "fly") or (order.after_then and follows(order, "course")):
        raise OrderError("An aircraft attacks from where it is, and then flies. Put the attack first.")
    enemies = view.enemies(view.side)
    named = [enemy for enemy in enemies if not targets or any(answers_to(enemy, name) for name in targets)]

    def aim(unit: str) -> None:
        if not (options := prospects(view, view.pieces[unit], named)):
            raise OrderError(_cannot_attack(view, view.pieces[unit], named))
        order.plan.acts[unit] = Act(targets or (options[0][1].id,))

    on_the_map(order)
    order.units = order.each(aim)


def _cannot_attack(view: View, unit: Piece, wanted: list[Piece]) -> str:
    nearest = min(wanted, key=lambda enemy: distance(unit.at, enemy.at), default=None)
    reason = why_not(unit, nearest) if nearest else "No such target is on the map."
    if nearest and nearest.is_town and unit.flies:
        return f"{reason} To raid it, give `{unit.id} bomb {target_text(view, nearest.id)}`."
    if options := prospects(view, unit, view.enemies(view.side)):
        return f"{reason} Try `{unit.id} attack {target_text(view, options[0][1].id)}`."
    return f"{reason} {unit.id} has nothing to attack from where it is."


def hold_fire(order: AirOrder) -> None:
    for unit in on_the_map(order):
        order.plan.acts[unit.id] = Act(steps=order.plan.acts.get(unit.id, Act()).steps)


def site(order: AirOrder, places: tuple[Axial, ...]) -> None:
    view, plan = board_of(order), order.plan
    guns, towns = those(order, lambda unit: not unit.flies, "is an aircraft, and starts off the map."), view.towns()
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
            hint = f"Try `{gun.id} at {target_text(view, nearest.id)}`." if nearest else "Lay out more `towns`."
            raise OrderError(f"{fault} {view.place_name(at)}. {hint}")
        plan.sites[gun.id] = at
