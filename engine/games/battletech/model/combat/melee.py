"""Which physical attacks are possible, the number that each needs, and its damage."""

from collections.abc import Collection, Iterator

from msgspec import Struct

from engine.games.battletech.model.board import ahead, distance
from engine.games.battletech.model.combat.arcs import firing_arc, hit_column, reaches, torso_arc
from engine.games.battletech.model.combat.gunnery import movement_terms
from engine.games.battletech.model.combat.sight import Stance
from engine.games.battletech.model.combat.terms import Terms, total
from engine.games.battletech.model.designs import Part
from engine.games.battletech.model.mech import Mech, Mode, Twist
from engine.games.battletech.model.plan import Blow, BlowKind
from engine.games.battletech.model.tables import ARMS, LEGS, Arc, HitTable, Loc, chance
from engine.games.battletech.model.terrain.structures import shelter_of
from engine.games.battletech.model.view import Table
from engine.geometry.hexes import Hex

SAFE_KICK = 8
"""A missed kick or mace risks a fall, so a pilot left to choose tries one only on this or less."""
RISK_A_FALL = (BlowKind.KICK, BlowKind.MACE)


class HandWeapon(Struct, frozen=True):
    part: Part
    modifier: int
    tons_a_point: int
    bonus: int = 0


HAND_WEAPONS = {
    BlowKind.HATCHET: HandWeapon(Part.HATCHET, -1, 5),
    BlowKind.SWORD: HandWeapon(Part.SWORD, -2, 10, 1),
    BlowKind.BLADE: HandWeapon(Part.BLADE, -2, 10),
    BlowKind.MACE: HandWeapon(Part.MACE, 1, 4),
}
MODIFIERS = {BlowKind.PUNCH: 0, BlowKind.KICK: -2, BlowKind.PUSH: -1, BlowKind.CLUB: -1}
MODIFIERS |= {kind: weapon.modifier for kind, weapon in HAND_WEAPONS.items()}
_TABLES = {
    BlowKind.PUNCH: {0: HitTable.PUNCH, 1: HitTable.KICK},
    BlowKind.KICK: {-1: HitTable.PUNCH, 0: HitTable.KICK},
    BlowKind.PUSH: {0: HitTable.NORMAL},
    **{kind: {-1: HitTable.PUNCH, 0: HitTable.NORMAL, 1: HitTable.KICK} for kind in (BlowKind.CLUB, *HAND_WEAPONS)},
}
"""By how much higher a standing target's floor is."""


class Swing(Struct, frozen=True):
    kind: BlowKind
    target: str
    limbs: tuple[Loc, ...]
    terms: Terms
    damage: int
    table: HitTable
    side: Arc
    shelter: int = 0
    """What the target's building takes from the blow."""

    @property
    def number(self) -> int:
        return total(self.terms)

    @property
    def expected(self) -> float:
        return chance(self.number) * max(0, self.damage - self.shelter)


def swings(table: Table, mech: Mech, blow: Blow, twist: Twist, fired_from: Collection[Loc]) -> list[Swing] | str:
    """One for each roll that the attack makes, or why it cannot be made."""
    target = table.mechs[blow.target]
    if mech.prone or mech.is_immobile or mech.now.ramming:
        return "it must be standing, able to act, and not charging"
    if not target.is_active or distance(mech.at, target.at) != 1 or target.is_airborne:
        return f"{target.name} is not in the next hex"
    if (hit_table := _hit_table(table, mech, target, blow.kind)) is None:
        return f"{target.name} is too high or too low for that"
    if mech.design.quad and blow.kind is not BlowKind.KICK:
        return "a quad has no arms, so it can only kick"
    found, reasons = [], []
    for limbs in _limbs(mech, blow, target):
        reason = _unfit(mech, blow.kind, limbs, fired_from) or _out_of_arc(mech, blow.kind, limbs[0], twist, target)
        swing = _swing(table, mech, target, blow.kind, limbs, hit_table)
        if reason or swing.number > 12:
            reasons.append(reason or f"it would need {swing.number}")
        else:
            found.append(swing)
    if blow.kind is not BlowKind.PUNCH:
        armed = [gun.loc for gun in mech.guns()]
        found = sorted(found, key=lambda swing: (-swing.expected, armed.count(swing.limbs[0])))[:1]
    return found or reasons[0]


def best_swings(table: Table, mech: Mech, twist: Twist, fired_from: Collection[Loc]) -> list[Swing]:
    """What a pilot left to choose does with the limbs that have not fired."""
    options = possible_swings(table, mech, twist, fired_from)
    safe = (each for each in options if each[0].kind not in RISK_A_FALL or each[0].number <= SAFE_KICK)
    return max([list[Swing](), *safe], key=lambda found: sum(swing.expected for swing in found))


def possible_swings(table: Table, mech: Mech, twist: Twist, fired_from: Collection[Loc]) -> Iterator[list[Swing]]:
    """Each physical attack that it could make."""
    for enemy in table.enemies(mech.side):
        for kind in blows_of(mech) if distance(mech.at, enemy.at) == 1 else ():
            if not isinstance(found := swings(table, mech, Blow(kind, enemy.id), twist, fired_from), str):
                yield found


def blows_of(mech: Mech) -> list[BlowKind]:
    """Without those for which it has no weapon."""
    return [kind for kind in MODIFIERS if kind not in HAND_WEAPONS or mech.working(HAND_WEAPONS[kind].part)]


def ram_swing(table: Table, mech: Mech) -> Swing:
    """The charge or death from above that it has begun."""
    target, tons = table.mechs[mech.now.ramming], mech.design.tons
    there, side = Stance.of(table.board, target), hit_column(target, mech.at)
    terms = (("piloting", mech.piloting), ("skills", mech.piloting - target.piloting), *movement_terms(mech, target, 1))
    if mech.now.mode is Mode.JUMP:
        hit_table, side = (HitTable.NORMAL, Arc.REAR) if target.prone else (HitTable.PUNCH, side)
        return Swing(BlowKind.DFA, target.id, (), terms, -(-3 * tons // 10), hit_table, side)
    terms += (there.term, ("target in water", int(there.is_wading)))
    hit_table = HitTable.PUNCH if there.is_wading else HitTable.NORMAL
    return Swing(BlowKind.CHARGE, target.id, (), terms, -(-tons * mech.now.hexes // 10), hit_table, side)


def _limbs(mech: Mech, blow: Blow, target: Mech) -> list[tuple[Loc, ...]]:
    """Each limb, or pair of limbs, that might strike. A quad kicks with the legs at the end nearer its target."""
    if blow.kind in (BlowKind.PUSH, BlowKind.CLUB):
        return [ARMS]
    is_forward = mech.design.quad and firing_arc(mech.at, mech.facing, target.at) is not Arc.REAR
    pair = LEGS if blow.kind is BlowKind.KICK and not is_forward else ARMS
    if blow.limb:
        return [(pair[blow.limb in (ARMS[1], LEGS[1])],)]
    if (weapon := HAND_WEAPONS.get(blow.kind)) and not mech.has(weapon.part, pair[0]):
        pair = pair[::-1]  # So that a refusal speaks of the arm that holds it.
    return [(limb,) for limb in pair]


def _hit_table(table: Table, mech: Mech, target: Mech, kind: BlowKind) -> HitTable | None:
    rise = table.board.under(target).floor - table.board.under(mech).floor
    if not target.prone:
        return _TABLES[kind].get(rise)
    within_reach = {BlowKind.KICK: (0,), BlowKind.PUSH: ()}.get(kind, (1,))
    return HitTable.NORMAL if rise in within_reach else None


def _unfit(mech: Mech, kind: BlowKind, limbs: tuple[Loc, ...], fired_from: Collection[Loc]) -> str:
    if kind is BlowKind.CLUB and not mech.club:
        return f"it has no club. Give `{mech.id} find club` in woods, or where a limb lies"
    if kind is BlowKind.KICK and not _can_brace(mech, limbs[0]):
        return f"a kick needs both legs and {'no hip hit' if mech.design.quad else 'both hips'}"
    needs = {
        BlowKind.PUNCH: (Part.SHOULDER,),
        BlowKind.CLUB: (Part.SHOULDER, Part.HAND),
        **{each: (weapon.part, Part.SHOULDER, Part.HAND) for each, weapon in HAND_WEAPONS.items()},
    }
    for limb in limbs:
        if not mech.structure[limb]:
            return f"its {mech.design.loc_name(limb)} is gone"
        if missing := next((part for part in needs.get(kind, ()) if not mech.has(part, limb)), None):
            return f"its {mech.design.loc_name(limb)} has no working {missing.lower()}"
        if limb in fired_from:
            return f"its {mech.design.loc_name(limb)} fires a weapon this turn"
    return ""


def _can_brace(mech: Mech, leg: Loc) -> bool:
    """It needs the pair that kicks, and a sound hip in every leg that it has."""
    pair = LEGS if leg in LEGS else ARMS
    return all(mech.has(Part.HIP, each) for each in mech.design.legs if each in pair or mech.structure[each])


def _is_backward(mech: Mech, limb: Loc) -> bool:
    return mech.design.quad and limb in LEGS


def _out_of_arc(mech: Mech, kind: BlowKind, limb: Loc, twist: Twist, target: Mech) -> str:
    if kind is BlowKind.PUSH:
        is_in = ahead(mech.at, mech.facing) == target.at
    elif kind is BlowKind.KICK:
        is_in = firing_arc(mech.at, mech.facing, target.at) is (Arc.REAR if _is_backward(mech, limb) else Arc.FRONT)
    else:
        arc = torso_arc(mech, twist, target.at)
        is_in = arc is Arc.FRONT if kind is BlowKind.CLUB else reaches(limb, arc)
    is_flipped = twist is Twist.FLIP and kind is not BlowKind.KICK
    return "" if is_in and not is_flipped else f"{target.name} is outside the arc for that"


def _swing(
    table: Table, mech: Mech, target: Mech, kind: BlowKind, limbs: tuple[Loc, ...], hit_table: HitTable
) -> Swing:
    here, there, is_kick = Stance.of(table.board, mech), Stance.of(table.board, target), kind is BlowKind.KICK
    penalty, damage = _strength(mech, kind, limbs)
    if here.is_submerged or (is_kick and here.depth):
        damage = -(-damage // 2)
    terms = (
        ("piloting", mech.piloting),
        (kind.value, MODIFIERS[kind]),
        *movement_terms(mech, target, 1),
        there.term,
        ("target in water", int(there.is_wading and not (is_kick and here.depth))),
        ("actuators", penalty),
        ("rear leg", int(_is_backward(mech, limbs[0]))),
    )
    return Swing(
        kind, target.id, limbs, terms, damage, hit_table, hit_column(target, mech.at), shelter_of(table, target)
    )


def _strength(mech: Mech, kind: BlowKind, limbs: tuple[Loc, ...]) -> tuple[int, int]:
    """The modifier for its actuators, and the damage."""
    tons, limb, might = mech.design.tons, limbs[0], 1 + mech.is_tsm_active
    if kind is BlowKind.PUNCH:
        joints = (not mech.has(Part.UPPER_ARM, limb)) + (not mech.has(Part.LOWER_ARM, limb))
        return 2 * joints + (not mech.has(Part.HAND, limb)), might * -(-tons // 10) >> joints
    if kind is BlowKind.KICK:
        joints = mech.lost(limb, Part.UPPER_LEG, Part.LOWER_LEG)
        return 2 * joints + mech.lost(limb, Part.FOOT), might * (tons // 5) >> joints
    if kind is BlowKind.PUSH:
        return 2 * sum(mech.lost(arm, Part.SHOULDER) for arm in limbs), 0
    penalty, weapon = 2 * sum(mech.lost(arm, Part.UPPER_ARM, Part.LOWER_ARM) for arm in limbs), HAND_WEAPONS.get(kind)
    return penalty, might * (-(-tons // weapon.tons_a_point) + weapon.bonus if weapon else tons // 5)


def has_club_at_hand(table: Table, place: Hex) -> bool:
    return place in table.limbs or table.board.cells[place].woods > 0
