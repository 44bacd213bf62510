"""Simple plans for BattleTech, in the orders that a person would type. The pilots fire by themselves."""

from engine import OrderError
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
        try:
            seen.replaced(lines := ["fire auto", *lines])
        except OrderError:
            return legal(seen, lines)
        return lines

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


def by_role(view, mech):
    """Long guns hold their range and the rest close, all on one target and a little hot."""
    is_sniper = sum(gun.weapon.bv * (1 if gun.weapon.minimum else -1) for gun in mech.guns()) > 0
    enemy = weakest(view)
    return [
        f"keep 7 from {nearest(view, mech)}" if is_sniper else f"close with {enemy}",
        f"target {enemy}",
        "heat limit 7",
    ]


def hit_and_run(view, mech):
    """It backs off when it must move first, and closes when it has the last word."""
    is_first = view.unmoved(view.battle.enemy_of(view.side))
    return [f"keep at least 8 from {nearest(view, mech)}" if is_first else f"keep within 2 of {nearest(view, mech)}"]


def lie_in_wait(view, mech):
    """In cover until the enemy is near, and then all on the nearest."""
    is_near = any(
        distance(one.at, other.at) <= 6 for one in view.active(view.side) for other in view.enemies(view.side)
    )
    return [*rush(view, mech), "heat limit 7"] if is_near else camp(view, mech)


def stand(view, mech):
    return []


def jump_out(view, mech):
    """Of these orders, the last that is legal stands."""
    return ["exit", f"jump to {max(16, mech.at[0] - 4):02}{max(1, mech.at[1] - 4):02}", "jump exit"]


def screen(view, mech):
    """The Panther fights, with any that have lost a gun, while the rest run."""
    return ["exit"] if mech.is_fully_armed and mech.id != "PA" else rush(view, mech)


def named(*orders, hiding=()):
    return {order.__name__.replace("_", " "): plan(order, hiding) for order in orders}


LANCE = {
    "do nothing": do_nothing,
    **named(camp, rush, stand_off, focus_fire, lead_and_run, by_role, hit_and_run, lie_in_wait),
}
PLANS = {
    "lance-battle": {"steiner": LANCE, "kurita": LANCE},
    "clan-trial": {"clan": LANCE, "garrison": LANCE},
    "deep-trouble": {
        "attacker": {
            "camp": plan(stand, ("hide 1502", "spring within 6")),
            "spring early": plan(stand, ("hide 1502", "spring within 14", "heat limit 7")),
            "hang back": plan(stand, ("hide 1003", "spring within 8", "heat limit 7")),
            "point blank": plan(rush, ("hide 1503", "spring within 3", "heat limit 9")),
            **named(rush, stand_off, focus_fire, hiding=("hide 1503", "spring within 6")),
        },
        "defender": {"do nothing": do_nothing, **named(rush, stand_off, focus_fire, jump_out, screen)},
    },
}
