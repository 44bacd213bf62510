"""The physical attack phase, and displacement."""

from collections.abc import Mapping

from engine.games.battletech.model.board import Ground, ahead, distance, label
from engine.games.battletech.model.combat.arcs import hit_column, towards
from engine.games.battletech.model.combat.gunnery import spelled
from engine.games.battletech.model.combat.melee import Swing, best_swings, has_club_at_hand, ram_swing, swings
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.movement.costs import STEEPEST
from engine.games.battletech.model.plan import Attack, BlowKind
from engine.games.battletech.model.tables import Arc, HitTable
from engine.games.battletech.model.view import Table, Tracer
from engine.games.battletech.rules.damage import flood_bare_locations, groups_of, land_hits
from engine.games.battletech.rules.movement import land
from engine.games.battletech.rules.phase_context import PhaseContext, RollDue
from engine.games.battletech.rules.piloting import fall, settle_all
from engine.games.battletech.rules.river import sound
from engine.geometry.hexes import Hex

_SHOVES = (BlowKind.PUSH, BlowKind.CHARGE, BlowKind.DFA)
_VERBS = {
    BlowKind.PUNCH: "punches",
    BlowKind.KICK: "kicks",
    BlowKind.PUSH: "pushes",
    BlowKind.CLUB: "clubs",
    BlowKind.HATCHET: "hacks",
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
    context.headlines()


def displace(context: PhaseContext, mech: Mech, direction: int) -> bool:
    """Shove it one hex, and whoever is there after it. False if the way is blocked."""
    place = ahead(mech.at, direction)
    if place not in context.state.board.cells:
        context.destroy(mech, "it is forced off the map")
        return True
    if not _can_enter(context.state, mech, place):
        return False
    if other := context.state.holder(place):
        if not displace(context, other, direction):
            return False
        context.rolls_due[other.id].append(RollDue("being shoved"))
    context.report(mech, f"is forced into {label(place)}")
    _step_into(context, mech, place)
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
        context.log(mech, f"cannot {attack.blow.kind} after all: {found}")
    elif mech.side in state.auto_fire and not attack.hold and not attack.no_blow:
        return best_swings(state, mech, mech.now.twist, mech.now.fired_from)
    return []


def _find_club(context: PhaseContext, mech: Mech) -> None:
    if mech.prone or mech.is_immobile or not has_club_at_hand(context.state, mech.at):
        context.log(mech, "finds no club")
        return
    if mech.at in context.state.limbs:
        context.state.limbs.remove(mech.at)
    mech.club = True
    context.report(mech, "picks up a club")


def _call_off(context: PhaseContext, mech: Mech) -> None:
    was_airborne, mech.now.ramming = mech.is_airborne, ""
    context.log(mech, "cannot press its attack home")
    if was_airborne:
        land(context, mech)


def _strike(context: PhaseContext, mech: Mech, target: Mech, swing: Swing) -> None:
    hit = context.passes(swing.kind.value, mech, swing.number)
    context.log(
        mech,
        f"{'makes' if hit else 'misses'} a {swing.kind} on {target.name}, needing {swing.number}+ "
        f"({spelled(swing.terms)})",
    )
    context.state.tracers.append(Tracer(mech.at, target.at, mech.side, hit))
    done = f"{_VERBS[swing.kind]} {target.name}" + (f" for {swing.damage}" if swing.damage else "")
    context.note(mech, done if hit else f"misses a {swing.kind} on {target.name}")
    recoil_side = hit_column(mech, target.at)
    if hit:
        hits = groups_of(swing.damage) if swing.kind in _SHOVES else [swing.damage]
        land_hits(context, target, hits, swing.side, swing.table)
    if swing.kind is BlowKind.KICK:
        context.rolls_due[target.id if hit else mech.id].append(RollDue("being kicked" if hit else "a missed kick"))
    elif swing.kind is BlowKind.DFA:
        _come_down(context, mech, target, hit)
    elif swing.kind is BlowKind.CHARGE and not hit:
        _overrun(context, mech)
    elif swing.kind in _SHOVES and hit:
        is_charge = swing.kind is BlowKind.CHARGE
        if is_charge:
            land_hits(context, mech, groups_of(-(-target.design.tons // 10)), recoil_side)
            context.rolls_due[mech.id].append(RollDue("the charge", 2))
        context.rolls_due[target.id].append(RollDue(f"the {swing.kind}", 2 * is_charge))
        place = target.at
        if (not target.is_active or displace(context, target, towards(mech.at, place))) and mech.is_active:
            _step_into(context, mech, place)


def _overrun(context: PhaseContext, mech: Mech) -> None:
    """A missed charge ends beside the target, on the side with less of a drop."""
    state = context.state
    sides = [ahead(mech.at, mech.facing + turn) for turn in (-1, 1)]
    free = [place for place in sides if _can_enter(state, mech, place) and not state.holder(place)]
    if free and mech.is_active:
        floor = state.board.cells[mech.at].floor
        _step_into(context, mech, min(free, key=lambda place: abs(state.board.cells[place].floor - floor)))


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
    if not hit:
        fall(context, mech, 2 + context.stance(mech).depth, side=Arc.REAR)
        return
    land_hits(context, mech, groups_of(mech.design.tons // 5), Arc.FRONT, HitTable.KICK)
    flood_bare_locations(context, mech)
    context.rolls_due[target.id].append(RollDue("the death from above", 2))
    context.rolls_due[mech.id].append(RollDue("the death from above", 4))


def _can_enter(table: Table, mech: Mech, place: Hex) -> bool:
    cell, floor = table.board.cells.get(place), table.board.cells[mech.at].floor
    return cell is not None and cell.ground is not Ground.BLOCKED and cell.floor - floor <= STEEPEST


def _step_into(context: PhaseContext, mech: Mech, place: Hex) -> None:
    sound(context, mech, place)
    cells = context.state.board.cells
    drop = cells[mech.at].floor - cells[place].floor
    mech.trail, mech.at = [*(mech.trail or [mech.at]), place], place
    if drop >= 2:
        fall(context, mech, drop)
    else:
        flood_bare_locations(context, mech)
