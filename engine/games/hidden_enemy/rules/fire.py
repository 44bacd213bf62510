"""Resolves shooting."""

from engine.core.reports.facts import Attack
from engine.core.reports.prose import counted
from engine.games.hidden_enemy.model.combat import EFFECT, fire_dice, is_broken, score_to_hit, shelter_of
from engine.games.hidden_enemy.model.units import Group, Kind, Section, gap
from engine.games.hidden_enemy.rules.damage import check_morale, take_hits
from engine.games.hidden_enemy.rules.phase_context import PhaseContext, is_smoke
from engine.games.hidden_enemy.rules.report import Toll, blow

_VERBS = {Kind.SNIPER: "snipes at", Kind.CANNON: "shells"}


def volley(context: PhaseContext, firer: Section | Group, target: Section | Group) -> None:
    score = score_to_hit(firer, target)
    if score is None:
        return
    context.fired.add(firer.id)
    context.state.firing_started = True
    if isinstance(target, Section):
        target.shot_at = True
    chance = None if is_smoke(firer) else _chance(context, firer, target, score)
    hits = sum(face >= score for face in context.roll_for("fire", firer, fire_dice(firer), needs=f"{score}+"))
    # Hits on smoke are secret too: counted against what it does next, they would give its size.
    text = f"{firer.name} fired on {target.name} at {gap(firer, target):.0f}″"
    context.log_about(firer if is_smoke(firer) else target, f"{text}: {counted(hits, 'hit')}.")
    toll = _effect(context, firer, target, hits)
    verb = _VERBS.get(firer.kind, "fires on") if isinstance(firer, Group) else "fires on"
    if is_smoke(target):
        result = "silenced" if is_broken(target) else ""
        context.tell(Attack(context.who(firer), context.who(target), None, verb=verb, result=result))
    else:
        context.tell(*blow(context.state, firer, target, toll, verb, chance))
    check_morale(context, target, firer.at)


def _chance(context: PhaseContext, firer: Section | Group, target: Section | Group, score: int) -> float:
    """Of any shock or casualty."""
    each = (7 - score) * (7 - EFFECT[shelter_of(context.ground, target)][0]) / 36
    return 1 - (1 - each) ** fire_dice(firer)


def _effect(context: PhaseContext, firer: Section | Group, target: Section | Group, hits: int) -> Toll:
    casualties = shock = 0
    if hits:
        shelter = shelter_of(context.ground, target)
        shock_on, casualty_on = EFFECT[shelter]
        faces = context.roll_for("effect", firer, hits, needs=f"{shock_on}+ for shock, {casualty_on}+ for a casualty")
        casualties = sum(face >= casualty_on for face in faces)
        shock = sum(face >= shock_on for face in faces) - casualties
        text = f"On {target.name}, {shelter.value}: {counted(casualties, 'casualty', 'casualties')} and {shock} shock."
        context.log_about(firer if is_smoke(firer) else target, text)
    is_sniper = isinstance(firer, Group) and firer.kind is Kind.SNIPER
    return take_hits(context, target, casualties, shock, by_sniper=is_sniper)
