"""Why a 'Mech did not fire or get up, for its own side's report. The words suit one 'Mech or several."""

from msgspec.structs import replace

from engine.core.reports.facts import Deed, Idle
from engine.games.battletech.model.board import distance
from engine.games.battletech.model.combat.fire_control import FireControl
from engine.games.battletech.model.combat.gunnery import Shot, Solution, cannot_fire
from engine.games.battletech.model.combat.loads import reach_of
from engine.games.battletech.model.combat.pilot_choices import volley_of
from engine.games.battletech.model.combat.sight import Stance
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.movement.forecast import SAFE_RISE
from engine.games.battletech.model.plan import Attack
from engine.games.battletech.model.view import HEAT_LIMIT, Standing, Table
from engine.games.battletech.rules.report import who

_NEEDS_TWELVE = "a shot that needs 12 is not worth the ammo"
_IN_THE_PAST = {
    "it is shut down": "the reactor was shut down",
    "its pilot is unconscious": "the pilot was unconscious",
    "it is making a charge or a death from above": "a charge or a death from above allows no fire",
    "its sensors are destroyed": "the sensors were gone",
    "it is submerged": "no weapon works under water",
}


def why_no_fire(table: Table, mech: Mech, attack: Attack, orders: Standing) -> Idle:
    """For a 'Mech whose volley has no shots."""
    if silenced := cannot_fire(table, mech):
        return Idle(who(mech), _IN_THE_PAST.get(silenced, silenced))
    if mech.id in orders.club_hunts:
        return Idle(who(mech), "the order was to find a club", "held fire")
    if not any((control := FireControl(table, mech)).targets()):
        return Idle(who(mech), _why_no_target(table, mech))
    if attack.hold:
        return Idle(who(mech), "that was the order", "held fire")
    if volley_of(table, mech, attack, replace(orders, heat_limits={mech.id: 999})).shots:
        limit = orders.heat_limits.get(mech.id, HEAT_LIMIT)
        return Idle(who(mech), f"any shot would have passed the heat limit of {limit}", "held fire")
    if attack.twist or attack.blow or attack.target or attack.named:
        return Idle(who(mech), "the order left no weapon that could bear")
    if mech.id in orders.charging:
        return Idle(who(mech), "the order was to charge a capacitor", "held fire")
    shots = (shot for enemy in control.targets() for shot in control.best(Attack(target=enemy.id), enemy.id).shots)
    why = "no shot was worth the ammo" if any(shot.number < 12 for shot in shots) else _NEEDS_TWELVE
    return Idle(who(mech), why, "held fire")


def why_still_down(mech: Mech) -> list[Deed]:
    """For a fallen 'Mech with no order, if its pilot will not try to get up."""
    if mech.stuck:
        return [Deed(who(mech), "cannot get up while it is stuck", topic="move")]
    if not mech.can_stand:
        return [Deed(who(mech), "is too badly damaged to get up", topic="move")]
    if not mech.walk_mp:
        return [Deed(who(mech), "has no MP to get up with", topic="move")]
    if mech.piloting_number > SAFE_RISE:
        return [Deed(who(mech), f"stays down unless ordered up (it needs {mech.piloting_number}+)", topic="move")]
    return []


def _why_no_target(table: Table, mech: Mech) -> str:
    if not (guns := mech.guns()):
        return "no weapon was left"
    if not (longest := reach_of(mech)):
        return "every gun was jammed or empty" if mech.jammed else "no ammo was left"
    near = [enemy for enemy in table.enemies(mech.side) if distance(mech.at, enemy.at) <= longest]
    if not near:
        return "no enemy was in range"
    solutions = [Solution(table, mech, enemy) for enemy in near]
    numbers = [shot.number for each in solutions for gun in guns if isinstance(shot := each.shot(gun), Shot)]
    if numbers:
        return "every shot needed more than 12" if min(numbers) > 12 else "every target was outside the firing arcs"
    if Stance.of(table.board, mech).is_submerged:
        return "no shot can leave the water"
    if all(each.there.is_submerged for each in solutions):
        return "every enemy in range was under water"
    return "no weapon could bear" if any(each.sight for each in solutions) else "no enemy in range was in sight"
