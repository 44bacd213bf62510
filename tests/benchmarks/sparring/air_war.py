"""The plans that a club player tries first in Battle of Britain."""

from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.flight import distance
from engine.games.air_war.rules.victory import points_of
from tests.benchmarks.sparring.plans import do_nothing, legal

MOST_GUNS = "pick 3 Spitfires, 1 Hurricane, 6 Bofors"
FAR_BACK = "towns 0107 0108 0109 0805 0806 0807 0812"
"""As near to one block at the RAF's edge as the house rules allow."""
BLOCK = "towns " + " ".join(f"{column:02}{row:02}" for column in (1, 2, 3) for row in range(6, 11))


def plan(forces=(), ground=(), moving=lambda view: ()):
    """Whatever is refused is left out, as a person would leave it."""

    def orders(seen):
        stage = seen.view.stage
        if stage is Stage.MOVEMENT:
            return legal(seen, moving(seen.view))
        return legal(seen, {Stage.FORCES: forces, Stage.GROUND: ground}.get(stage, ()))

    return orders


def always(*lines):
    return lambda view: lines


def focus_fire(view):
    """Every fighter goes for the enemy aircraft that is nearest to them all, and the guns join in."""
    own, enemies = view.flying(view.side), view.flying(view.battle.enemy_of(view.side))
    if not enemies:
        return ["fighters chase"]
    prey = min(enemies, key=lambda enemy: sum(distance(enemy.at, each.at) for each in own))
    return [f"fighters chase {prey.id}", f"all target {prey.id}"]


def lead_and_run(view):
    if points_of(view, view.side) > points_of(view, view.battle.enemy_of(view.side)):
        return ["aircraft wait", "aircraft disengage then wait", "reinforce none"]
    return ["aircraft free"]


def camp(view):
    """The fighters circle over the guns until the raid comes near."""
    is_near = any(distance(each.at, town.at) <= 5 for each in view.flying("luftwaffe") for town in view.towns())
    return ["aircraft chase bombers" if is_near else "aircraft to 0806"]


def sweep(view):
    """Fighters first, and Stukas from the reserves once the RAF is worn down."""
    return [f"reinforce {view.arrivals} {'Stukas' if len(view.aircraft('raf')) <= 2 else 'Bf 109s'}"]


def fighters_only(view):
    """To win by leaving the RAF nothing on the map."""
    guns = [] if view.flying("raf") else [f"fighters shadow {gun.id} at 1" for gun in view.guns()[:1]]
    return [f"reinforce {view.arrivals} Bf 109s", *(guns or ["fighters chase"])]


PLANS = {
    "battle-of-britain": {
        "luftwaffe": {
            "do nothing": do_nothing,
            "wait": plan(moving=always("all wait")),
            "lead and run": plan(["pick 9 Bf 109s"], moving=lead_and_run),
            "rush": plan(["pick 18 Stukas", "initiative first"]),
            "sweep": plan(["pick 9 Bf 109s", "initiative first"], moving=sweep),
            "focus fire": plan(["initiative first"], moving=focus_fire),
            "fighters only": plan(["pick 9 Bf 109s", "initiative first"], moving=fighters_only),
        },
        "raf": {
            "do nothing": do_nothing,
            "block of guns": plan(["pick 6 Bofors", "pick 15 Bofors, 1 Spitfire, 0 Hurricanes"], [FAR_BACK, BLOCK]),
            "camp": plan([MOST_GUNS], [FAR_BACK], camp),
            "rush": plan([MOST_GUNS, "initiative first"], [FAR_BACK], always("aircraft chase bombers")),
            "lead and run": plan([MOST_GUNS], [FAR_BACK], lead_and_run),
            "focus fire": plan([MOST_GUNS, "initiative first"], [FAR_BACK], focus_fire),
        },
    }
}
