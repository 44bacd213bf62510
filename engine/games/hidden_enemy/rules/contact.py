"""The contact roll, and the heart that it draws."""

from engine.core.reports.facts import Weight
from engine.games.hidden_enemy.model.chances import CONTACT_ON, modifiers
from engine.games.hidden_enemy.model.enemy_deck import JACK, KINGS, MOST_SHOOTERS, Threat, card_name, threat_of
from engine.games.hidden_enemy.model.units import Group, Kind, Section
from engine.games.hidden_enemy.rules.enemy.arrival import bring_on, take_from_pool
from engine.games.hidden_enemy.rules.phase_context import PhaseContext


def _throw(context: PhaseContext, purpose: str, unit: str, section: Section) -> tuple[bool, str]:
    idle = section.id in context.passed_over and section.id not in context.acted | context.fired
    terms = modifiers(context.state, section, section.at, idle=idle, bugle=section.id == context.bugled)
    total = sum(terms.values())
    (face,) = context.roll(purpose, unit, needs=f"{CONTACT_ON}+", modifier=total, hurts=context.state.side)
    reasons = ", ".join(f"{amount:+} {reason}" for reason, amount in terms.items())
    return face + total >= CONTACT_ON, f" ({reasons})" if reasons else ""


def throw_for_contact(context: PhaseContext, section: Section) -> Group | None:
    context.passed_over.add(section.id)
    is_contact, reasons = _throw(context, "contact", section.id, section)
    context.log(f"{section.name} threw for contact{reasons}: {'a heart is drawn' if is_contact else 'nothing'}.")
    if not is_contact:
        return None
    if context.state.secrets.next_card and context.state.pool > 0:
        group = _bring_on_chosen(context, section)
    else:
        card = _draw_heart(context, section.id)
        group = _bring_on_drawn(context, card, section) if card else None
    if not group:
        context.log("It was a false alarm.")
    return group


def grow(context: PhaseContext, group: Group, target: Section) -> Group | None:
    """A small group's one chance to turn out bigger. A court card brings a new group instead, which is returned."""
    group.may_grow = False
    does_grow, reasons = _throw(context, "growth", group.id, target)
    context.log_about(group, f"{group.name} threw for growth{reasons}.")
    card = _draw_heart(context, group.id) if does_grow else None
    if card and card >= JACK:
        return _bring_on_drawn(context, card, target)
    if card and (more := take_from_pool(context, min(card, MOST_SHOOTERS - group.men))):
        group.men += more
        if group.kind is Kind.SMOKE:
            context.log_secret(f"{group.name} grew to {group.men}.")
        else:
            context.announce(f"More men rise up beside {group.name}, making {group.men}.", "❗", Weight.LEAD)
    return None


def _draw_heart(context: PhaseContext, unit: str) -> int | None:
    """In secret, since even the number of hearts left would tell whether smoke has grown."""
    secrets = context.state.secrets
    if not (secrets.deals_contacts and secrets.hearts and context.state.pool > 0):
        return None
    card = secrets.hearts.pop(context.roll("heart", unit, sides=len(secrets.hearts))[0] - 1)
    context.log_secret(f"The card was {card_name(card)}.")
    return card


def _bring_on_drawn(context: PhaseContext, card: int, target: Section) -> Group | None:
    secrets = context.state.secrets
    if not (group := bring_on(context, card, _threat(context, card, target), target)):
        secrets.hearts = sorted([*secrets.hearts, card])
    return group


def _bring_on_chosen(context: PhaseContext, target: Section) -> Group | None:
    """A GM's choice stands until it can be placed, and then leaves the pack."""
    secrets = context.state.secrets
    card, king = secrets.next_card, secrets.next_king
    context.log_secret(f"The GM chose {card_name(card)}.")
    threat = KINGS[king] if king else _threat(context, card, target)
    if group := bring_on(context, card, threat, target):
        if card in secrets.hearts:
            secrets.hearts.remove(card)
        secrets.next_card, secrets.next_king = 0, None
    return group


def _threat(context: PhaseContext, card: int, target: Section) -> Threat:
    if threat := threat_of(context.state.setup.enemy, card):
        return threat
    forms = context.state.setup.enemy.king
    form = forms[context.roll("king", target.id, sides=len(forms))[0] - 1 if len(forms) > 1 else 0]
    context.log_secret(f"The king means: {form}.")
    return KINGS[form]
