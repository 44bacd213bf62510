"""The wanted men's surrender and capture."""

from engine.core.reports.facts import News
from engine.games.hidden_enemy.model.chances import (
    SURRENDERS_ON,
    dies_on,
    surrender_chance,
    surrender_score,
    within_call,
)
from engine.games.hidden_enemy.model.routes import TOUCH
from engine.games.hidden_enemy.model.tasks import Command, Intent
from engine.games.hidden_enemy.model.units import Fate, Fugitive, Section, by_distance
from engine.games.hidden_enemy.rules.melee import fight
from engine.games.hidden_enemy.rules.movement import disband_riflemen, show_accomplice
from engine.games.hidden_enemy.rules.phase_context import PhaseContext
from engine.games.hidden_enemy.scenario.schema import Conscience

SUMMONS = "summons"


def summon(context: PhaseContext, section: Section, *, is_news: bool = True) -> None:
    context.summoned = True
    for fugitive in within_call(context.state, section):
        fugitive.is_warned |= is_news
        if _gives_up(context, fugitive):
            _take(context, section, fugitive, f"Called on by {section.name}, {fugitive.name} gives himself up.")
        elif fugitive is not context.state.chief or not is_news:
            context.log(f"{fugitive.name} would not surrender to {section.name}.")
        else:
            answer = context.vary("He answers with an oath.", "He refuses.", "He laughs.")
            odds = f" ({surrender_chance(context.state):.0%} chance)"
            text = context.says(section, f"calls on {fugitive.name} to surrender{odds}. {answer}")
            context.announce(text, "📣", topic=SUMMONS)


def explain_stand_off(context: PhaseContext) -> None:
    """At the turn's end, say why nobody calls on a chief who is within call."""
    state, chief = context.state, context.state.chief
    is_near = any(chief in within_call(state, section) for section in state.sections.values())
    if is_near and chief.is_inside and not context.summoned and not surrender_chance(state):
        text = f"{chief.name} will not listen yet. Bring up more men, drive off his bands, or assault the compound."
        context.umpire.tell(News(f"📣 {text}", topic=SUMMONS))


def _gives_up(context: PhaseContext, fugitive: Fugitive) -> bool:
    if context.state.secrets.commands.get(fugitive.id) == Command(Intent.SURRENDER):
        return True
    bonus = SURRENDERS_ON - surrender_score(context.state, fugitive)
    (face,) = context.roll(
        "surrender", fugitive.id, needs=f"{SURRENDERS_ON}+", modifier=bonus, favours=context.state.side
    )
    return face + bonus >= SURRENDERS_ON


def catch_runners(context: PhaseContext, section: Section) -> None:
    for fugitive in by_distance(context.state.fugitives.values(), section, TOUCH):
        if fugitive.is_outside:
            _take(context, section, fugitive, context.says(section, f"runs {fugitive.name} down: he is taken."))


def storm(context: PhaseContext, section: Section) -> None:
    """He has a last chance to surrender. Then the section must beat everyone on the walls."""
    show_accomplice(context.state)
    summon(context, section, is_news=False)
    for group in context.state.garrison:
        if not context.has(section) or not fight(context, section, group, french_attack=True):
            return
    inside = [fugitive for fugitive in context.state.fugitives.values() if fugitive.is_inside]
    for fugitive in inside[::-1] if context.has(section) else ():
        worst = dies_on(context.state, fugitive)
        if context.roll("assault", fugitive.id, needs=f"{worst + 1}+ to live", favours=context.state.side)[0] <= worst:
            fugitive.fate = Fate.KILLED
            how = "in the struggle" if worst == 1 else "fighting, since nobody had offered him terms"
            context.announce(context.says(section, f"storms in, and {fugitive.name} dies {how}."), "💀")
        else:
            _take(
                context,
                section,
                fugitive,
                context.says(section, f"storms in, and {fugitive.name} is dragged out alive."),
            )


def _take(context: PhaseContext, section: Section, fugitive: Fugitive, text: str) -> None:
    fugitive.fate, fugitive.captor = Fate.TAKEN, str(section.leaders[0]) if section.leaders else section.name
    context.announce(text, "⛓️")
    if fugitive is not context.state.chief:
        disband_riflemen(context, "lays down its arms")
        _decide_his_fate(context, section, fugitive)


def _decide_his_fate(context: PhaseContext, section: Section, fugitive: Fugitive) -> None:
    """It falls to the senior leader on the spot."""
    conscience = section.leaders[0].conscience if section.leaders else Conscience.OBEDIENT
    order = context.state.spare
    if conscience is Conscience.RUTHLESS and order is None:
        shoots = context.roll("conscience", section.id, needs="6 to shoot")[0] == 6
    else:
        shoots = order is False and conscience is not Conscience.MERCIFUL
    if shoots:
        fugitive.fate = Fate.SHOT
        context.announce(f"One shot. {fugitive.captor} reports that {fugitive.name} resisted arrest.", "💀")
    elif order is False:
        context.announce(f"{fugitive.captor} refuses to shoot a prisoner, whatever the orders.", "⛓️")
    else:
        context.log(f"{fugitive.captor} put {fugitive.name} under guard.")
