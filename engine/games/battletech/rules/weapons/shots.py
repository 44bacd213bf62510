"""One shot: the roll to hit, the roll on the cluster table, and the hits."""

from engine.core.reports.prose import counted
from engine.games.battletech.model.board import distance
from engine.games.battletech.model.combat.arcs import hit_column
from engine.games.battletech.model.combat.salvo import Salvo, cluster_hits
from engine.games.battletech.model.combat.terms import signed, total
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.tables import HitTable
from engine.games.battletech.rules.damage import groups_of, land_hits
from engine.games.battletech.rules.phase_context import PhaseContext, Wanted
from engine.games.battletech.rules.terrain.cover import absorbed
from engine.games.battletech.rules.weapons.anti_missile import LONE_KILL, STREAK_ROLL, THINNING, engages
from engine.games.battletech.rules.weapons.declaration import Declared, take_back, tell_if_dry
from engine.games.battletech.rules.weapons.effects import HIT_EFFECTS, Hit, misfire


def shoot(context: PhaseContext, declared: Declared, target: Mech, aim: str) -> Hit | None:
    """What gets past any cover, or None if nothing arrives. `aim` begins its line in the log."""
    mech, shot, salvo = declared.mech, declared.shot, declared.shot.salvo
    if not _is_on_target(context, declared):
        context.log(mech, f"{aim}, and {'gets no lock, so it does not fire' if salvo.needs_lock else 'misses'}")
        if salvo.needs_lock:
            take_back(declared)
        return None
    if salvo.needs_lock:
        tell_if_dry(context, mech, shot)
    count, stopped = _arrivals(context, declared, target)
    context.log(mech, f"{aim}, and hits{_with(salvo, count)}" if count else f"{aim}, on target")
    if stopped:
        context.deed(target, f"shoots down {counted(stopped, 'missile')} with its AMS")
    if not count:
        return None
    context.attackers[target.id] = mech.id
    side, table = hit_column(target, mech.at), HitTable.KICK if shot.legs_only else HitTable.NORMAL
    if effect := HIT_EFFECTS.get(shot.gun.weapon.rule):
        return effect(context, declared, target, side, table)
    hits = groups_of(count * salvo.damage, salvo.group) if salvo.rack else [salvo.damage]
    hits = absorbed(context, target, hits)
    return Hit(land_hits(context, target, hits, side, table, cover=shot.cover, one_place=salvo.one_place))


def shoot_structure(context: PhaseContext, declared: Declared, site: Mech, aim: str) -> int:
    """The damage to a building or a bridge. From the next hex, every missile hits."""
    mech, salvo = declared.mech, declared.shot.salvo
    if not _is_on_target(context, declared):
        context.log(mech, f"{aim}, and misses")
        if salvo.needs_lock:
            take_back(declared)
        return 0
    count = (salvo.rack or 1) if distance(mech.at, site.at) == 1 else _arrivals(context, declared, site)[0]
    context.log(mech, f"{aim}, and hits{_with(salvo, count)}")
    return count * salvo.damage


def _is_on_target(context: PhaseContext, declared: Declared) -> bool:
    """A gun that can jam rolls even when it cannot miss."""
    mech, shot = declared.mech, declared.shot
    if not shot.salvo.fails_on:
        return context.passes("to hit", mech, shot.number)
    roll = context.roll("to hit", mech, needs=f"{max(2, shot.number)}+", wanted=Wanted.HIGH)
    return (roll > shot.salvo.fails_on or misfire(context, mech, shot)) and roll >= shot.number


def _arrivals(context: PhaseContext, declared: Declared, target: Mech) -> tuple[int, int]:
    """How many missiles, pellets or rounds strike, and how many more would have but for an AMS."""
    salvo, is_engaged = declared.shot.salvo, engages(context, target, declared)
    if not salvo.rack:
        is_stopped = is_engaged and context.roll("AMS", target, 1, f"{LONE_KILL} or less") <= LONE_KILL
        return int(not is_stopped), int(is_stopped)
    purpose = "missiles" if salvo.load.is_missile else "cluster"
    roll = STREAK_ROLL if salvo.all_hit else context.roll(purpose, declared.mech, wanted=Wanted.HIGH)
    launched = salvo.rack if salvo.all_hit else cluster_hits(salvo.rack, roll + total(salvo.cluster))
    count = cluster_hits(salvo.rack, roll + total(salvo.cluster) + THINNING) if is_engaged else launched
    if is_engaged and count == launched:
        context.log(target, "fires its AMS to no effect")
    return count, launched - count


def _with(salvo: Salvo, count: int) -> str:
    if not salvo.rack:
        return ""
    noun = "missile" if salvo.load.is_missile else "round" if salvo.load.rate > 1 else "pellet"
    modifiers = ", ".join(signed(salvo.cluster))
    return f" with {counted(count, noun)}" + (f" ({modifiers})" if modifiers else "")
