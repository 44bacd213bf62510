"""The chances of an attack, in any phase, from where the draft will leave the attacker or from another hex."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from engine.core.commands.order import Orders
from engine.core.commands.verbs import Clause
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.core.pointing.atlas import Start
from engine.core.pointing.grids import Hexes
from engine.core.running import RunOrders
from engine.games.battletech.model.board import COMPASS, distance, label
from engine.games.battletech.model.combat.arcs import hit_column, towards
from engine.games.battletech.model.combat.equipment_state import ready_ams
from engine.games.battletech.model.combat.fire_control import FireControl
from engine.games.battletech.model.combat.gunnery import Shot
from engine.games.battletech.model.combat.loads import load_note, settings_of
from engine.games.battletech.model.combat.melee import MODIFIERS, swings
from engine.games.battletech.model.mech import Mech, Status, TurnRecord, Twist
from engine.games.battletech.model.movement.forecast import at_the_start, intended, moved, rested
from engine.games.battletech.model.movement.reach import landings
from engine.games.battletech.model.plan import Attack, Blow, BlowKind, Plan
from engine.games.battletech.model.view import Step, View
from engine.games.battletech.orders.echo.preview import (
    describe_heat,
    describe_path,
    describe_shots,
    describe_swings,
    outlook,
)
from engine.games.battletech.orders.equipment import fitted_settings, named_settings
from engine.games.battletech.orders.verbs import LANGUAGE
from engine.games.battletech.orders.weapons import chosen_guns

_VERSUS = re.compile(r"(?i)\s(vs\.?|v|versus|against|at)\s")


def odds(view: View, plan: Plan, words: Words, start: Start | None = None) -> list[str] | None:
    """Either side's 'Mech may be the attacker. None if the words are not one attack on a named 'Mech."""
    texts = dict.fromkeys((words.text, _VERSUS.sub(" fire ", words.text, count=1)))
    sides = sorted(view.battle.sides, key=lambda side: side != view.side)
    if not (found := next(filter(None, (_attack_in(view, side, text) for text in texts for side in sides)), None)):
        return None
    (attacker, victim, clause), (later, _) = found, outlook(view, plan)
    later = replace(later, own=view.own.amended(plan))
    mech, target = later.mechs[attacker], later.mechs[victim]
    if start and (mech.is_active or mech.side == view.side):
        later, how = _moved_to(at_the_start(view, plan), later, attacker, start, target)
        return [how, *_attack_odds(later, later.mechs[attacker], target, clause)]
    if not mech.is_active:
        if mech.side == view.side:
            return None
        raise OrderError("Name two enemies that are both on the map.")
    return _attack_odds(later, mech, target, clause)


def _moved_to(before: View, later: View, unit: str, start: Start, target: Mech) -> tuple[View, str]:
    """The view with a 'Mech in another hex, and how it gets there: by the steadiest move, if one will do."""
    mech, place = rested(before.mechs[unit]), Hexes(later.board.grid).hex_at(start.at)
    facing = start.facing_among(COMPASS)
    if (holder := later.holder(place)) and holder.id != unit:
        raise OrderError(f"{holder.name} is in {label(place)}.")
    can_move = mech.is_active and not mech.is_immobile and (place, facing) != (mech.at, None)
    ways = (each for each in (landings(before, mech) if can_move else ()) if each.at == place)
    landing = next((each for each in ways if facing in (None, *each.facings)), None)
    if landing and (place, facing) != (mech.at, mech.facing):
        path = intended(before, mech, landing.move(landing.facing_for(target.at) if facing is None else facing))
        later = replace(later, mechs=later.mechs | {unit: moved(before, mech, path)})
        return later, f"If it {describe_path(later, mech, path)}."
    is_there = mech.is_active and place == mech.at
    facing = facing if facing is not None else mech.facing if is_there else towards(place, target.at)
    there = replace(mech, at=place, facing=facing, status=Status.ACTIVE, now=TurnRecord(True))
    there.aloft = mech.aloft if is_there else bool(later.board.cells[place].bridge)
    far = ", which is more than one move can do" if can_move and not is_there else ""
    how = f"If it stands still in {label(place)}, facing {COMPASS[facing]}{far}."
    return replace(later, mechs=later.mechs | {unit: there}), how


def _attack_odds(later: View, mech: Mech, target: Mech, clause: Clause) -> list[str]:
    verb, victim = clause.verb.name, target.id
    if verb in MODIFIERS:
        blows = swings(later, mech, Blow(BlowKind(verb), victim), Twist.NONE, ())
        if isinstance(blows, str):
            raise OrderError(f"{mech.name} cannot {verb} {target.name}: {blows}.")
        return [f"{mech.name} at {target.name}:", *describe_swings(mech, blows).split("; ")]
    weapons, setting = clause.values.get("weapons", ()), clause.values.get("setting")
    settings = fitted_settings(mech, mech.guns(), setting) if setting else named_settings(mech, weapons)
    named = dict.fromkeys(
        settings if verb == "fire ammo" else (gun.index for gun in chosen_guns(mech, weapons)), victim
    )
    later = replace(later, own=later.own.amended(Plan(turn_settings={mech.id: settings})))
    return _table_of_odds(later, mech, target, Attack(named=named) if named else Attack(target=victim, alpha=True))


def _attack_in(view: View, side: str, text: str) -> tuple[str, str, Clause] | None:
    """The attacker, its target and the clause, if this side could give the text as one attack in combat."""
    order = LANGUAGE.begin(replace(view, side=side, step=Step.COMBAT), Orders(Plan(), RunOrders()))
    try:
        clause, *others = LANGUAGE.parse(order, text) or (None,)
    except OrderError:
        return None
    if others or not clause or clause.kind not in ("fire", "blow") or "all_but" in clause.values:
        return None
    victim = clause.values.get("target") or clause.values.get("victim")
    if isinstance(victim, str) and isinstance(clause.subject, tuple) and len(clause.subject) == 1:
        return clause.subject[0].id, victim, clause
    return None


def _table_of_odds(view: View, mech: Mech, target: Mech, attack: Attack) -> list[str]:
    volley, gap = FireControl(view, mech, view.own).best(attack, attack.target), distance(mech.at, target.at)
    lines = [f"{mech.name} at {target.name}: range {gap}, striking its {hit_column(target, mech.at)}.", *volley.faults]
    if volley.shots:
        lines += describe_shots(view, mech, volley.shots).split("; ")
        lines.append(
            f"If all of these fire: {volley.expected:.1f} damage on average. {describe_heat(view, mech, volley)}."
        )
        lines += _remarks(mech, target, volley.shots)
    for kind in MODIFIERS if gap == 1 else ():
        if not isinstance(found := swings(view, mech, Blow(kind, target.id), Twist.NONE, ()), str):
            lines.append(describe_swings(mech, found))
    if view.step is not Step.COMBAT and not (mech.now.moved and target.now.moved):
        lines.append("Movement that is still to come will change these numbers.")
    return lines


def _remarks(mech: Mech, target: Mech, shots: list[Shot]) -> Iterator[str]:
    """How each kind of gun would do with its other loads, and what may thin the missiles."""
    for shot in {shot.gun.weapon: shot for shot in reversed(shots) if len(settings_of(mech, shot.gun)) > 1}.values():
        options = (
            f"{load_note(mech, each.gun, each.salvo.load).strip(' ()')} {each.expected:.1f}"
            for each in (shot, *shot.fallbacks)
        )
        if shot.fallbacks:
            yield f"Average damage of {shot.gun}: {', '.join(options)}."
    if ready_ams(target) and any(shot.salvo.load.is_missile for shot in shots):
        yield f"{target.name} has an AMS, which may take 4 off the cluster roll of a salvo."
