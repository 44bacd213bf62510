"""Says in words what a move or an attack will do."""

from collections.abc import Sequence
from itertools import groupby

from engine.core.reports.prose import counted
from engine.games.battletech.model.ambush import foresee_ambush, springs
from engine.games.battletech.model.board import COMPASS, label
from engine.games.battletech.model.combat.gunnery import OWN_MOVEMENT, Shot, evasion
from engine.games.battletech.model.combat.loads import load_note
from engine.games.battletech.model.combat.melee import Swing, ram_swing
from engine.games.battletech.model.combat.terms import spelled
from engine.games.battletech.model.combat.volley import Volley
from engine.games.battletech.model.heat import heat_balance, heat_effects
from engine.games.battletech.model.mech import Mech, Mode, Twist
from engine.games.battletech.model.movement.boosts import boost_number
from engine.games.battletech.model.movement.forecast import foresee
from engine.games.battletech.model.movement.paths import ENTRIES, Act, Path, spell_steps
from engine.games.battletech.model.movement.risks import (
    FOULING,
    JET_BLAST,
    MISFIRE,
    Mishap,
    risks_along,
)
from engine.games.battletech.model.plan import OUT_OF_RANGE, Move, Plan
from engine.games.battletech.model.tables import chance
from engine.games.battletech.model.terrain.structures import whereabouts
from engine.games.battletech.model.view import Step, View
from engine.games.battletech.orders.echo.equipment import ams_heat, shot_notes


def outlook(view: View, plan: Plan) -> tuple[View, dict[str, Path]]:
    """The view once the side has made the moves of this phase, and their paths."""
    if view.ambusher and springs(view, plan):
        return foresee_ambush(view, plan, view.ambusher)
    is_moving = view.step in (Step.PREPARE, Step.LURK) or (
        view.step is Step.MOVE and view.activations[view.activation][0] == view.side
    )
    return foresee(view, plan) if is_moving and view.side else (view, {})


def percent(share: float) -> str:
    return f"{share:.0%}"


def describe_intent(view: View, move: Move) -> str:
    """How a standing order goes on in later turns."""
    if move.patrol:
        return "goes round those hexes until it has another order"
    if move.via:
        return "passes each waypoint in turn; MP to go are counted to the next"
    if not (station := move.station):
        return ""
    other = view.mechs[station.unit].name if station.unit else "the enemy"
    if station.most is None:
        aim = "out of range of" if station.least == OUT_OF_RANGE else f"{station.least} or more hexes from"
    else:
        hexes = counted(station.most, "hex", "hexes")
        aim = f"{hexes} from" if station.least else "next to" if station.most == 1 else f"within {hexes} of"
    return f"moves{' each turn' if move.lasts else ''} to be {aim} {other}"


def describe_path(later: View, before: Mech, path: Path) -> str:
    mech = later.mechs[before.id]
    if path.ejects:
        return "its pilot ejects, and it counts as destroyed"
    if not path.strides:
        return f"stays in {label(mech.at)}" + (f": {path.problem}" if path.problem else "")
    entered = (stride.at for stride in path.strides if stride.act in ENTRIES)
    hexes = [label(place) if place in later.board.cells else "off the map" for place in entered]
    steps = spell_steps("".join(stride.act for stride in path.strides if stride.act not in "DUEJ"))
    if path.mode is Mode.JUMP:
        text = f"jumps {counted(len(hexes), 'hex', 'hexes')} to {hexes[-1]}"
    elif mech.prone and not (steps or before.prone):
        text = f"drops in {label(mech.at)}"
    else:
        rise = "gets up and " if path.strides[0].act is Act.RISE else ""
        text = f"{rise}{path.mode}s {steps or 'no further'}" + (f" through {' '.join(hexes)}" if hexes else "")
    if mech.is_active and mech.at in later.board.structures:
        text += f", {whereabouts(later, mech)}"
    spent, most = path.strides[-1].mp, before.allowance(path.mode, len(path.boosts))
    allowance = "" if path.mode is Mode.JUMP else f" of {most}"
    minimum = " (the minimum move)" if path.mode is not Mode.JUMP and spent > most else ""
    parts = [
        f"{text}, facing {COMPASS[mech.facing]}{', prone' if mech.prone else ''}: {spent}{allowance} "
        f"MP{minimum}, heat +{path.heat}, "
        f"+{OWN_MOVEMENT[path.mode]} to its shots, +{evasion(path.mode, path.hexes_moved)} to shots at it",
        *_hazards(later, before, path),
    ]
    if path.onward:
        parts.append(f"{path.onward[-1].mp - spent} MP more to go, in later turns")
    if path.ram:
        parts.append(f"then {describe_swings(mech, [ram_swing(later, mech)])}")
    return "; ".join([*parts, f"stops short, as {path.problem}"] if path.problem else parts)


def describe_shots(view: View, mech: Mech, shots: Sequence[Shot]) -> str:
    def wording(shot: Shot) -> str:
        name, notes = shot.gun.weapon.name + load_note(mech, shot.gun, shot.salvo.load), shot_notes(view, mech, shot)
        odds = f"{shot.number}+, {percent(chance(shot.number))}{' if dry' if shot.awash else ''}"
        return ", ".join([f"{name} on {odds} ({spelled(shot.terms)})", *notes])

    alike = groupby(sorted(shots, key=lambda shot: (shot.gun.weapon.name, shot.number)), key=wording)
    groups = (f"{' '.join(shot.gun.label for shot in group)} {text}" for text, group in alike)
    return "; ".join(groups) or "no weapon fires"


def describe_swings(mech: Mech, swings: Sequence[Swing]) -> str:
    return "; ".join(
        f"{_named(mech, swing)} for {swing.damage} on {swing.number}+, "
        f"{percent(chance(swing.number))} ({spelled(swing.terms)})"
        + f", of which the building stops {swing.shelter}"
        * bool(swing.shelter)
        for swing in swings
    )


def _named(mech: Mech, swing: Swing) -> str:
    return f"{mech.design.loc_code(swing.limbs[0])} {swing.kind}" if len(swing.limbs) == 1 else swing.kind


def describe_heat(view: View, mech: Mech, volley: Volley) -> str:
    heat = max(0, heat_balance(view, mech) + volley.heat)
    effects = ", ".join(heat_effects(heat))
    twist = {Twist.NONE: "", Twist.FLIP: "Flips its arms. "}.get(volley.twist, f"Twists {volley.twist}. ")
    more = f", and up to {extra} more if its AMS fires" if (extra := ams_heat(view, mech)) else ""
    return f"{twist}Heat will be {heat}" + (f" ({effects})" if effects else "") + more


def _hazards(view: View, mech: Mech, path: Path) -> list[str]:
    hazards = []
    if path.mode is Mode.JUMP and view.battle.specials.fouled_jets and view.board.under(mech).depth:
        blast = chance(FOULING) * chance(JET_BLAST + mech.piloting)
        hazards.append(f"the jets fire {percent(1 - chance(MISFIRE))} of the time, and explode {blast:.1%}")
    for name in path.boosts:
        number = boost_number(mech, name)
        hazards.append(f"the {name} needs {number}+, and fails {percent(1 - chance(number))} of the time")
    safe = dict.fromkeys(Mishap, 1.0)
    for mishap, _, risk in risks_along(view, mech, path):
        safe[mishap] *= 1 - risk
    return hazards + [f"{percent(1 - share)} risk of {mishap}" for mishap, share in safe.items() if share < 1]
