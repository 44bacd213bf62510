"""Orders to pick from."""

from collections.abc import Iterator
from copy import deepcopy

from engine.core.commands.words import Words
from engine.core.contract import Choice
from engine.core.errors import OrderError
from engine.games.battletech.model.board import COMPASS, distance, label
from engine.games.battletech.model.combat.arcs import towards
from engine.games.battletech.model.combat.fire_control import FireControl
from engine.games.battletech.model.combat.melee import MODIFIERS
from engine.games.battletech.model.mech import Mech, Mode, Status
from engine.games.battletech.model.movement.forecast import at_the_start, entry_hexes
from engine.games.battletech.model.movement.reach import Landing, landings
from engine.games.battletech.model.plan import Plan
from engine.games.battletech.model.view import Step, View
from engine.games.battletech.orders.reader import read_order
from engine.games.battletech.orders.spelling import spell_move

HEAT_LIMITS = (4, 7, 13)
TRIGGERS = (3, 6, 9, 14)


def choices(view: View, plan: Plan, unit: str) -> list[Choice]:
    mech = view.mechs[unit]
    if mech.status is Status.HELD:
        return []
    if mech.status is Status.HIDDEN:
        offers = _hidden(view, plan, mech)
    else:
        offers = _attacks(view, plan, mech) if view.step is Step.COMBAT else _moves(view, plan, mech)
    return [Choice(action, f"{unit} {order}") for action, order in dict.fromkeys(offers)]


def _allowed(view: View, plan: Plan, mech: Mech, action: str, *orders: str) -> Iterator[tuple[str, str]]:
    for order in orders:
        try:
            read_order(view, deepcopy(plan), Words(f"{mech.id} {order}"), None)
        except OrderError:
            continue
        yield action, order


def _hidden(view: View, plan: Plan, mech: Mech) -> Iterator[tuple[str, str]]:
    if (ambush := view.battle.ambush) and view.step is Step.PREPARE:
        rows = range(1, view.board.grid.rows + 1, 4)
        columns = range(ambush.west_area, max(0, ambush.west_area - 6), -2)
        yield from (("hide", f"hide {label((max(1, column - 1), row))}") for column in columns for row in rows)
    else:
        yield from (("ambush", order) for order in ("appear", "stay hidden"))
        yield from _allowed(view, plan, mech, "ambush", *(f"fire {enemy.id}" for enemy in view.enemies(mech.side)))
    yield from (("trigger", f"spring within {hexes}") for hexes in TRIGGERS)
    yield from (("heat", f"heat limit {limit}") for limit in HEAT_LIMITS)


def _moves(view: View, plan: Plan, mech: Mech) -> Iterator[tuple[str, str]]:
    if view.step is Step.PREPARE:
        yield from _allowed(view, plan, mech, "enter", *(f"enter {label(place)}" for place in entry_hexes(view)))
    if mech.is_immobile or not list(_allowed(view, plan, mech, "move", "stay put")):
        return
    start = at_the_start(view, plan)
    mech, enemies = start.mechs[mech.id], view.enemies(mech.side)
    threat = min((enemy.at for enemy in enemies), key=lambda at: distance(at, mech.at), default=(1, 1))
    furthest: dict[tuple[Mode, int], Landing] = {}
    for landing in sorted(landings(start, mech), key=lambda each: distance(mech.at, each.at)):
        if not start.holder(landing.at):
            furthest[landing.mode, towards(mech.at, landing.at)] = landing
    for landing in sorted(furthest.values(), key=lambda each: (list(Mode).index(each.mode), distance(each.at, threat))):
        yield "move", spell_move(landing.move(landing.facing_for(threat)))
    others = ["get up" if mech.prone else f"face {COMPASS[towards(mech.at, threat)]}"]
    if view.battle.breakthrough:
        others.append("exit")
    near = (enemy for enemy in enemies if enemy.now.moved and distance(enemy.at, mech.at) <= mech.allowance(Mode.RUN))
    others += [f"{verb} {enemy.id}" for enemy in near for verb in ("charge", "dfa")]
    yield from _allowed(view, plan, mech, "move", *others)
    yield "move", "stay put"


def _attacks(view: View, plan: Plan, mech: Mech) -> Iterator[tuple[str, str]]:
    if mech.id in view.own.club_hunts:
        return
    targets = [enemy.id for enemy in FireControl(view, mech).targets()]
    orders = [f"fire {which}{target}" for which in ("", "all at ") for target in targets]
    yield from (
        _allowed(view, plan, mech, "fire", *orders) if mech.id in plan.attacks else (("fire", each) for each in orders)
    )
    if targets:
        yield "fire", "hold fire"
        yield from (("heat", f"heat limit {limit}") for limit in HEAT_LIMITS)
    if near := [enemy.id for enemy in view.enemies(mech.side) if distance(mech.at, enemy.at) == 1]:
        yield from _allowed(
            view, plan, mech, "melee", *(f"{kind} {enemy}" for enemy in near for kind in MODIFIERS), "no melee"
        )
