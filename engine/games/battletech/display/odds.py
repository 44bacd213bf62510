"""The chances of an attack, in any phase, from where the draft will leave the attacker."""

from copy import copy

from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.games.battletech.model.board import distance
from engine.games.battletech.model.combat.arcs import hit_column
from engine.games.battletech.model.combat.fire_control import FireControl
from engine.games.battletech.model.combat.melee import MODIFIERS, swings
from engine.games.battletech.model.mech import Mech, Twist
from engine.games.battletech.model.plan import Attack, Blow, BlowKind, Plan
from engine.games.battletech.model.view import Step, View
from engine.games.battletech.orders.preview import describe_heat, describe_shots, describe_swings, outlook
from engine.games.battletech.orders.weapon_names import named_guns, split_weapons

_LINKS = ("fire", "shoot", "attack", "at", "vs", "v", "against", *MODIFIERS)


def odds(view: View, plan: Plan, words: Words) -> list[str] | None:
    """Either side's 'Mech may be the attacker. None if the words are not of the form `A fire B`."""
    words = copy(words)
    words.rest = list(words.rest)
    subject = words.take_while(lambda word: word not in _LINKS)
    if not subject or not (verb := words.take()):
        return None
    weapons, name = split_weapons(words.rest)
    try:
        attacker = view.names.one(" ".join(subject), [mech.id for mech in view.in_play(view.side)])
        foes = [mech.id for mech in view.mechs.values() if mech.side != view.mechs[attacker].side]
        victim = view.names.one(" ".join(word for word in name if word not in ("at", "on")), foes)
    except OrderError:
        return None
    later, _ = outlook(view, plan)
    mech, target = later.mechs[attacker], later.mechs[victim]
    if not (mech.is_active and target.is_active and victim in foes):
        if mech.side == view.side and victim in foes and target.is_active:
            return None
        raise OrderError("Name two enemies that are both on the map.")
    if verb in MODIFIERS:
        found = swings(later, mech, Blow(BlowKind(verb), victim), Twist.NONE, ())
        if isinstance(found, str):
            raise OrderError(f"{mech.name} cannot {verb} {target.name}: {found}.")
        return [f"{mech.name} at {target.name}:", *describe_swings(found).split("; ")]
    kinds = [word for word in weapons if word not in ("all", "rest", "everything")]
    named = {gun.index: victim for gun in named_guns(mech, kinds)} if kinds else {}
    return _table_of_odds(later, mech, target, Attack(named=named) if named else Attack(target=victim, alpha=True))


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
