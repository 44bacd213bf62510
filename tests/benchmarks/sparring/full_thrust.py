"""Simple plans for Full Thrust, in the orders that a person would type. The gunners choose the targets, unless told."""

import math

from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.designs import Kind
from engine.games.full_thrust.rules.victory import result
from tests.benchmarks.sparring.plans import do_nothing, legal

LAUNCH_RANGE = 24


def prize(view):
    """The biggest enemy, and of those the most damaged."""
    return max(view.enemies(view.side), key=lambda ship: (ship.design.mass, ship.damage))


def nearest(view, ship):
    return min(view.enemies(view.side), key=lambda enemy: math.dist(ship.at, enemy.at))


def plan(order, *, convoy="escape", deploy=()):
    """`order` gives each warship's from the view. Missiles go at the prize, or else the nearest, once in range."""

    def orders(seen):
        view, lines = seen.view, ["fire auto"]
        if view.step is Step.DEPLOY:
            return list(deploy)
        for ship in view.afloat(view.side) if view.step is Step.PLOT and view.enemies(view.side) else ():
            if ship.thrust:
                lines.append(f"{ship.id} {convoy if ship.design.merchant else order(view, ship)}")
            near = [each for each in (prize(view), nearest(view, ship)) if math.dist(ship.at, each.at) < LAUNCH_RANGE]
            if near and (aboard := len(ship.working(Kind.MISSILE))):
                lines.append(f"{ship.id} launch {aboard} at {near[0].id}")
        return lines

    return orders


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


def all_run(view, ship):
    return "escape"


def first_order(number):
    """One of the buttons on the first report, and then nothing."""
    return lambda seen: legal(seen, [seen.scenario.side(seen.side).first_orders[number].order] * (seen.phase.turn == 1))


FLEET = {
    "do nothing": do_nothing,
    **{each.__name__.replace("_", " "): plan(each) for each in (camp, rush, focus_fire, stand_off, lead_and_run)},
}
CONVOY = {
    "do nothing": do_nothing,
    "camp": plan(camp, convoy="stop"),
    "camp in a corner": plan(camp, convoy="stop", deploy=("convoy at 8,69.5", "escorts at 15,64.5")),
    "rush": plan(rush),
    "focus fire": plan(focus_fire),
    "run": plan(all_run),
}
PLANS = {
    "patrol-clash": {"union": FLEET, "league": FLEET},
    "pirate-hunt": {"navy": FLEET | {f"button {n + 1}": first_order(n) for n in range(3)}, "pirates": FLEET},
    "rheiners-raid": {"geescp": CONVOY, "gsa": FLEET},
}
