"""The physical attack phase, and displacement."""

from collections.abc import Mapping

from engine.core.reports import facts
from engine.core.reports.facts import Deed, Idle
from engine.games.battletech.model.board import ahead, distance, label
from engine.games.battletech.model.combat.arcs import hit_column, towards
from engine.games.battletech.model.combat.melee import Swing, best_swings, has_club_at_hand, ram_swing, swings
from engine.games.battletech.model.combat.terms import spelled
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.plan import Attack, BlowKind
from engine.games.battletech.model.tables import Arc, HitTable, chance
from engine.games.battletech.rules.damage import flood_bare_locations, groups_of, land_hits
from engine.games.battletech.rules.mover import land
from engine.games.battletech.rules.phase_context import PhaseContext, RollDue
from engine.games.battletech.rules.piloting import fall, settle_all
from engine.games.battletech.rules.report import who
from engine.games.battletech.rules.river import sound
from engine.games.battletech.rules.terrain.cover import absorbed
from engine.games.battletech.rules.terrain.footing import alight, can_be_forced, force_into, forced_footing

_SHOVES = (BlowKind.PUSH, BlowKind.CHARGE, BlowKind.DFA)
_VERBS = {
    BlowKind.PUNCH: "punches",
    BlowKind.KICK: "kicks",
    BlowKind.PUSH: "pushes",
    BlowKind.CLUB: "clubs",
    BlowKind.HATCHET: "hacks",
    BlowKind.SWORD: "slashes",
    BlowKind.BLADE: "stabs",
    BlowKind.MACE: "smashes",
    BlowKind.CHARGE: "rams",
    BlowKind.DFA: "drops on",
}


def resolve_physical_attacks(context: PhaseContext, attacks: Mapping[str, Attack]) -> None:
    """Attacks that move a 'Mech come last, so that the others find their targets where they were."""
    declared = [
        (mech, swing) for mech in context.state.active() for swing in _declare(context, mech, attacks.get(mech.id))
    ]
    shoved: set[str] = set()
    for mech, swing in sorted(declared, key=lambda each: (each[1].kind in _SHOVES, each[1].kind is BlowKind.PUSH)):
        target = context.state.mechs[swing.target]
        if swing.kind in _SHOVES:
            if (
                target.id in shoved
                or distance(mech.at, target.at) != 1
                or (swing.kind is not BlowKind.PUSH and not mech.now.ramming)
            ):
                _call_off(context, mech)
                continue
            shoved.add(target.id)
        _strike(context, mech, target, swing)
    settle_all(context)


def displace(context: PhaseContext, mech: Mech, direction: int) -> bool:
    """Shove it one hex, and whoever is there after it. False if the way is blocked."""
    place = ahead(mech.at, direction)
    if place not in context.state.board.cells:
        context.destroy(mech, "it is forced off the map")
        return True
    if not can_be_forced(context.state, mech, place):
        return False
    if other := context.state.holder(place):
        if not displace(context, other, direction):
            return False
        context.rolls_due[other.id].append(RollDue("being shoved", how="after a shove"))
    context.harm(mech, f"is forced into {label(place)}")
    force_into(context, mech, place)
    return True


def _declare(context: PhaseContext, mech: Mech, attack: Attack | None) -> list[Swing]:
    state, attack = context.state, attack or Attack()
    if mech.id in state.secrets[mech.side].club_hunts:
        _find_club(context, mech)
    elif mech.now.ramming:
        target = state.mechs[mech.now.ramming]
        if target.is_active and not mech.is_immobile and (mech.is_airborne or not target.prone):
            return [ram_swing(state, mech)]
        _call_off(context, mech)
    elif attack.blow:
        found = swings(state, mech, attack.blow, mech.now.twist, mech.now.fired_from)
        if not isinstance(found, str):
            return found
        if not (target := state.mechs[attack.blow.target]).is_active:
            _in_vain(context, mech, target)
        else:
            fallen = "it" if mech.prone else target.name if target.prone else ""
            reason = f"{fallen} was on the ground by then" if fallen else found.split(". ")[0]
            context.log(
                mech, f"cannot {attack.blow.kind} after all: {reason}", Idle(who(mech), reason, "could not strike")
            )
    elif mech.side in state.auto_fire and not (attack.hold or attack.no_blow or mech.now.unjammed):
        return best_swings(state, mech, mech.now.twist, mech.now.fired_from)
    return []


def _find_club(context: PhaseContext, mech: Mech) -> None:
    if mech.prone or mech.is_immobile or not has_club_at_hand(context.state, mech.at):
        context.deed(mech, "finds no club")
        return
    if mech.at in context.state.limbs:
        context.state.limbs.remove(mech.at)
    mech.club = True
    context.deed(mech, "picks up a club")


def _call_off(context: PhaseContext, mech: Mech) -> None:
    was_airborne, mech.now.ramming = mech.is_airborne, ""
    context.log(mech, "cannot press its attack home", Deed(who(mech), "has to break off its attack"))
    if was_airborne:
        land(context, mech)


def _strike(context: PhaseContext, mech: Mech, target: Mech, swing: Swing) -> None:
    hit = context.passes(swing.kind.value, mech, swing.number)
    context.log(
        mech,
        f"{'makes' if hit else 'misses'} a {swing.kind} on {target.name}, needing {swing.number}+ "
        f"({spelled(swing.terms)})",
    )
    context.state.alarm, recoil_side = True, hit_column(mech, target.at)
    _land_blow(context, mech, target, swing, hit)
    if swing.kind is BlowKind.KICK:
        due = RollDue("being kicked") if hit else RollDue("a missed kick", how="after a missed kick")
        context.rolls_due[target.id if hit else mech.id].append(due)
    elif swing.kind is BlowKind.MACE and not hit:
        context.rolls_due[mech.id].append(RollDue("a missed mace", how="after a missed swing of its mace"))
    elif swing.kind is BlowKind.DFA:
        _come_down(context, mech, target, hit)
    elif swing.kind is BlowKind.CHARGE and not hit:
        _overrun(context, mech)
    elif swing.kind in _SHOVES and hit:
        is_charge = swing.kind is BlowKind.CHARGE
        if is_charge:
            _recoil(context, mech, -(-target.design.tons // 10), recoil_side, HitTable.NORMAL)
            context.rolls_due[mech.id].append(RollDue("the charge", 2, how="after its charge"))
        context.rolls_due[target.id].append(RollDue(f"the {swing.kind}", 2 * is_charge))
        place = target.at
        if (not target.is_active or displace(context, target, towards(mech.at, place))) and mech.is_active:
            force_into(context, mech, place)


def _land_blow(context: PhaseContext, mech: Mech, target: Mech, swing: Swing, hit: bool) -> None:
    if not target.is_active:
        _in_vain(context, mech, target)
        return
    hits = groups_of(swing.damage) if swing.kind in _SHOVES else [swing.damage]
    if hit:
        context.attackers[target.id] = mech.id
    with context.holding() as effects:
        dealt = land_hits(context, target, absorbed(context, target, hits if hit else []), swing.side, swing.table)
    result = "off balance" if hit and not dealt else ""
    blow = facts.Attack(who(mech), who(target), dealt, "", chance(swing.number), _VERBS[swing.kind], result)
    context.log(mech, f"does {dealt or 'no'} damage to {target.name}", blow, *effects)


def _in_vain(context: PhaseContext, mech: Mech, wreck: Mech) -> None:
    idle = [] if mech.now.fired_from else [Idle(who(mech), f"{wreck.name} was a wreck by then", "could not strike")]
    context.log(mech, f"finds {wreck.name} a wreck already", *idle)


def _recoil(context: PhaseContext, mech: Mech, damage: int, side: Arc, table: HitTable) -> None:
    """What a charge or a death from above costs the attacker."""
    if mech.is_active:
        context.harm(
            mech, f"takes {damage} from its own {'landing' if table is HitTable.KICK else 'charge'}", damage=damage
        )
    with context.during("in the collision"):
        land_hits(context, mech, groups_of(damage), side, table)


def _overrun(context: PhaseContext, mech: Mech) -> None:
    """A missed charge ends beside the target, on the side with less of a drop."""
    state = context.state
    sides = [ahead(mech.at, mech.facing + turn) for turn in (-1, 1)]
    free = [place for place in sides if can_be_forced(state, mech, place) and not state.holder(place)]
    if free and mech.is_active:
        force_into(context, mech, min(free, key=lambda place: abs(forced_footing(state, mech, place)[1])))


def _come_down(context: PhaseContext, mech: Mech, target: Mech, hit: bool) -> None:
    place, onward = target.at, towards(mech.at, target.at)
    mech.now.ramming = ""
    ways = [onward + turn for turn in (0, 1, -1, 2, -2, 3)]
    # The attacker is in the air, so the hex that it is shown in is free for the target.
    start, mech.at = mech.at, (-1, -1)
    is_cleared = not target.is_active or any(displace(context, target, way) for way in ways)
    mech.at = place if is_cleared else start
    mech.trail.append(mech.at)
    sound(context, mech, mech.at)
    alight(context, mech)
    if not hit:
        fall(context, mech, "out of the air", 2 + context.stance(mech).depth, side=Arc.REAR)
        return
    _recoil(context, mech, mech.design.tons // 5, Arc.FRONT, HitTable.KICK)
    flood_bare_locations(context, mech)
    context.rolls_due[target.id].append(RollDue("the death from above", 2))
    context.rolls_due[mech.id].append(RollDue("the death from above", 4, how="on landing"))
