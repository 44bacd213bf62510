"""Simple plans for Full Thrust, in the orders that a person would type. The gunners choose the targets, unless told."""

import math
from random import Random

from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.designs import Kind
from engine.games.full_thrust.model.fleet_book.fighters import BOMBERS, is_ready, is_spent, ready_aboard
from engine.games.full_thrust.model.fleet_book.salvoes import launches_of, loaded_mounts
from engine.games.full_thrust.model.plan import Salvo
from engine.games.full_thrust.rules.victory import result
from tests.benchmarks.sparring.plans import do_nothing, legal

LAUNCH_RANGE = 24


def prize(view):
    """The biggest enemy, and of those the most damaged."""
    return max(view.enemies(view.side), key=lambda ship: (ship.design.mass, ship.damage))


def nearest(view, ship):
    return min(view.enemies(view.side), key=lambda enemy: math.dist(ship.at, enemy.at))


def plan(order, *, convoy="escape", deploy=(), wings=None):
    """`order` gives each warship's from the view, and `wings` each fighter group's, if it has one."""

    def orders(seen):
        view, lines = seen.view, ["fire auto"]
        if view.step is Step.DEPLOY:
            return list(deploy)
        if view.step is not Step.PLOT or not view.enemies(view.side):
            return lines
        able = (each for each in view.groups(view.side) if each.is_flying or is_ready(view, each))
        sent = {group.id: task for group in able if not is_spent(group) and (task := (wings or strike)(view, group))}
        for ship in view.afloat(view.side):
            if ship.thrust and not any(group.id in sent for group in ready_aboard(view, ship)):
                lines.append(f"{ship.id} {convoy if ship.design.merchant else order(view, ship)}")
            lines += launches(view, ship)
        return lines + [f"{unit} {task}" for unit, task in sent.items()]

    return orders


def launches(view, ship):
    """Missiles and salvoes go at the prize, or else the nearest, once in range."""
    for target in (prize(view), nearest(view, ship)):
        salvoes = launches_of(view, ship, [Salvo(len(loaded_mounts(ship)), quarry=target.id)], may_fire_aft=False)
        missiles = ship.working(Kind.MISSILE) if math.dist(ship.at, target.at) < LAUNCH_RANGE else ()
        if count := len(missiles) + sum(not each.falls_short for each in salvoes):
            return [f"{ship.id} launch {count} at {target.id}"]
    return []


def strike(view, group):
    return "intercept" if group.design.type == "interceptor" else f"attack {prize(view).id}"


def sweep(view, group):
    """Fighters clear the sky first, and bombers pick off the small ships."""
    foes = [each for each in view.airborne() if each.side != view.side and not is_spent(each)]
    if group.design.type == "interceptor" or (foes and group.design.type == "standard"):
        return f"intercept {foes[group.number % len(foes)].id}" if foes else "intercept"
    return f"attack {min(view.enemies(view.side), key=lambda ship: ship.hull).id}"


def reserve(view, group):
    """As `sweep`, but the bombers stay aboard until the enemy is near."""
    is_far = math.dist(view.place_of(group), nearest(view, view.ships[group.carrier]).at) > 28
    return None if group.design.type in BOMBERS and not group.is_flying and is_far else sweep(view, group)


def umbrella(view, group):
    """All but the bombers screen the flagship."""
    return strike(view, group) if group.design.type in BOMBERS else f"screen {flagship(view).id}"


def flagship(view):
    return max(view.afloat(view.side), key=lambda ship: (not ship.design.merchant, ship.design.mass))


def camp(view, ship):
    return "stop" if ship.velocity else f"face {nearest(view, ship).id}"


def rush(view, ship):
    return f"chase {nearest(view, ship).id}"


def focus_fire(view, ship):
    return f"chase {prize(view).id} target {prize(view).id}"


def stand_off(view, ship):
    return f"keep 22 from {nearest(view, ship).id}"


def lead_and_run(view, ship):
    return "withdraw" if result(view).winner == view.side else rush(view, ship)


def snipe(view, ship):
    return f"keep 30 from {nearest(view, ship).id}"


def close_order(view, ship):
    """The fleet walks forward as one, and shoots at the weakest enemy."""
    leader, weakest = flagship(view), min(view.enemies(view.side), key=lambda enemy: enemy.hull)
    move = f"keep 10 from {nearest(view, ship).id} speed 8" if ship is leader else f"follow {leader.id} at 2"
    return f"{move} target {weakest.id}"


def weave(view, ship):
    """It closes on a zigzag, to spoil the enemy's aim."""
    return slant(view, ship, 0.6 if view.turn % 2 else -0.6)


def jink(seen):
    """It closes on a slant that is drawn by lot each turn."""
    side = Random(seen.private_seed).uniform(-1, 1)
    return plan(lambda view, ship: slant(view, ship, side))(seen)


def slant(view, ship, side):
    (x, y), enemy = ship.at, nearest(view, ship).at
    aim = view.battle.table.nearest((enemy[0] + side * (enemy[1] - y), enemy[1] - side * (enemy[0] - x)))
    return f"go to {int(aim[0])},{int(aim[1])} speed 12"


def all_run(view, ship):
    return "escape"


def first_order(number):
    """One of the buttons on the first report, and then nothing."""
    return lambda seen: legal(seen, [seen.scenario.side(seen.side).first_orders[number].order] * (seen.phase.turn == 1))


FLEET = {
    "do nothing": do_nothing,
    "jink": jink,
    **{
        each.__name__.replace("_", " "): plan(each)
        for each in (camp, rush, focus_fire, stand_off, lead_and_run, snipe, close_order, weave)
    },
}
CARRIERS = FLEET | {
    "camp and sweep": plan(camp, wings=sweep),
    "close order and sweep": plan(close_order, wings=sweep),
    "camp with a reserve": plan(camp, wings=reserve),
    "close order with a reserve": plan(close_order, wings=reserve),
    "camp under a screen": plan(camp, wings=umbrella),
}
CONVOY = {
    "do nothing": do_nothing,
    "camp": plan(camp, convoy="stop"),
    "camp in a corner": plan(camp, convoy="stop", deploy=("convoy at 8,69.5", "escorts at 15,64.5")),
    "rush": plan(rush),
    "focus fire": plan(focus_fire),
    "run": plan(all_run),
    "split and run": plan(rush, deploy=("T1 at 1,72", "T2 at 2,72", "T3 at 46,72", "T4 at 47,72")),
}
PLANS = {
    "patrol-clash": {"union": FLEET, "league": FLEET},
    "pirate-hunt": {"navy": FLEET | {f"button {n + 1}": first_order(n) for n in range(3)}, "pirates": FLEET},
    "rheiners-raid": {"geescp": CONVOY, "gsa": FLEET},
    "carrier-strike": {"commonwealth": CARRIERS, "syndicate": CARRIERS},
    "fleet-action": {"dominion": FLEET, "federation": FLEET},
}
