"""Simple plans for BattleTech, in the orders that a person would type. The pilots fire by themselves."""

from engine.games.battletech.model.board import distance
from engine.games.battletech.model.view import Step
from engine.games.battletech.rules.victory import score
from tests.benchmarks.sparring.plans import do_nothing, legal


def nearest(view, mech):
    return min(view.enemies(view.side), key=lambda enemy: distance(mech.at, enemy.at)).id


def weakest(view):
    return min(view.enemies(view.side), key=lambda enemy: (not enemy.is_fully_armed, sum(enemy.armor.values()))).id


def plan(order, hiding=()):
    """`order` gives each 'Mech's move from the view. `hiding` is for the set-up of an ambush."""

    def orders(seen):
        view = seen.view
        if view.step is not Step.MOVE:
            return list(hiding) if view.step is Step.PREPARE else []
        lines = [f"{mech.id} {line}" for mech in view.unmoved(view.side) for line in order(view, mech)]
        return legal(seen, ["fire auto", *lines])

    return orders


def camp(view, mech):
    return ["take cover"] if view.turn == 1 else []


def rush(view, mech):
    return [f"close with {nearest(view, mech)}"]


def stand_off(view, mech):
    return [f"keep 7 from {nearest(view, mech)}"]


def focus_fire(view, mech):
    return [f"keep within 3 of {weakest(view)}", f"target {weakest(view)}"]


def lead_and_run(view, mech):
    is_ahead = score(view, view.side) > score(view, view.battle.enemy_of(view.side))
    return ["withdraw"] if is_ahead else stand_off(view, mech)


def named(*orders, hiding=()):
    return {order.__name__.replace("_", " "): plan(order, hiding) for order in orders}


LANCE = {"do nothing": do_nothing, **named(camp, rush, stand_off, focus_fire, lead_and_run)}
PLANS = {
    "lance-battle": {"steiner": LANCE, "kurita": LANCE},
    "deep-trouble": {
        "attacker": {
            "camp": plan(lambda view, mech: [], ("hide 1502", "spring within 6")),
            **named(rush, stand_off, focus_fire, hiding=("hide 1503", "spring within 6")),
        },
        "defender": {"do nothing": do_nothing, **named(rush, stand_off, focus_fire)},
    },
}
