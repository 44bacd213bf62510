"""Anti-missile systems: which salvo each takes on, and what that costs."""

from engine.games.battletech.model.combat.arcs import bears
from engine.games.battletech.model.combat.equipment_state import ready_ams
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.plan import Switch
from engine.games.battletech.rules.phase_context import PhaseContext
from engine.games.battletech.rules.weapons.declaration import Declared, draw_round

THINNING = -4
"""To the cluster roll."""
STREAK_ROLL, LONE_KILL = 11, 3


def assign_defences(context: PhaseContext, declared: list[Declared]) -> None:
    """Before any dice, each takes the worst of the salvos in its arc that no other has taken."""
    for mech in context.state.active():
        for ams in ready_ams(mech) if context.state.secrets[mech.side].is_on(mech.id, Switch.AMS) else ():
            incoming = (each for each in declared if each.shot.target == mech.id and each.shot.salvo.load.is_missile)
            if free := [each for each in incoming if not each.ams and bears(mech, mech.now.twist, ams, each.mech.at)]:
                max(free, key=lambda each: each.shot.worth).ams = ams


def engages(context: PhaseContext, target: Mech, declared: Declared) -> bool:
    """Fires the AMS that was given this salvo, which has hit, if it still has ammo."""
    if not (weapon := declared.ams and declared.ams.weapon):
        return False
    if weapon.shots:
        if not (bins := target.bins(weapon)):
            return False
        draw_round(target, bins)
        if not target.bins(weapon):
            context.deed(target, "fires the last of its AMS ammo")
    target.now.heat += weapon.heat
    return True
