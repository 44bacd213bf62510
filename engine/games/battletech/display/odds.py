"""The chances of an attack, in any phase, from where the draft will leave the attacker."""

import re

from msgspec.structs import replace

from engine.core.commands.order import Orders
from engine.core.commands.verbs import Clause
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.core.running import RunOrders
from engine.games.battletech.model.board import distance
from engine.games.battletech.model.combat.arcs import hit_column
from engine.games.battletech.model.combat.fire_control import FireControl
from engine.games.battletech.model.combat.melee import MODIFIERS, swings
from engine.games.battletech.model.mech import Mech, Twist
from engine.games.battletech.model.plan import Attack, Blow, BlowKind, Plan
from engine.games.battletech.model.view import Step, View
from engine.games.battletech.orders.echo.preview import describe_heat, describe_shots, describe_swings, outlook
from engine.games.battletech.orders.verbs import LANGUAGE
from engine.games.battletech.orders.weapons import chosen_guns

_VERSUS = re.compile(r"(?i)\s(vs\.?|v|versus|against|at)\s")


def odds(view: View, plan: Plan, words: Words) -> list[str] | None:
    """Either side's 'Mech may be the attacker. None if the words are not one attack on a named 'Mech."""
    texts = dict.fromkeys((words.text, _VERSUS.sub(" fire ", words.text, count=1)))
    sides = sorted(view.battle.sides, key=lambda side: side != view.side)
    if not (found := next(filter(None, (_attack_in(view, side, text) for text in texts for side in sides)), None)):
        return None
    (attacker, victim, clause), (later, _) = found, outlook(view, plan)
    mech, target, verb = later.mechs[attacker], later.mechs[victim], clause.verb.name
    if not mech.is_active:
        if mech.side == view.side:
            return None
        raise OrderError("Name two enemies that are both on the map.")
    if verb in MODIFIERS:
        blows = swings(later, mech, Blow(BlowKind(verb), victim), Twist.NONE, ())
        if isinstance(blows, str):
            raise OrderError(f"{mech.name} cannot {verb} {target.name}: {blows}.")
        return [f"{mech.name} at {target.name}:", *describe_swings(blows).split("; ")]
    named = {gun.index: victim for gun in chosen_guns(mech, clause.values.get("weapons", ()))}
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
    volley, gap = FireControl(view, mech).best(attack, attack.target), distance(mech.at, target.at)
    lines = [f"{mech.name} at {target.name}: range {gap}, striking its {hit_column(target, mech.at)}.", *volley.faults]
    if volley.shots:
        lines += describe_shots(volley.shots).split("; ")
        lines.append(
            f"If all of these fire: {volley.expected:.1f} damage on average. {describe_heat(view, mech, volley)}."
        )
    for kind in MODIFIERS if gap == 1 else ():
        if not isinstance(found := swings(view, mech, Blow(kind, target.id), Twist.NONE, ()), str):
            lines.append(describe_swings(found))
    if view.step is not Step.COMBAT and not (mech.now.moved and target.now.moved):
        lines.append("Movement that is still to come will change these numbers.")
    return lines
