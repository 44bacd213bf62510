"""The contact roll, and the heart that it draws."""

from engine.games.hidden_enemy.arrival import bring_on, enlist
from engine.games.hidden_enemy.field import Field
from engine.games.hidden_enemy.hearts import JACK, KINGS, MOST_SHOOTERS, Threat, card_name, threat_of
from engine.games.hidden_enemy.state import Board
from engine.games.hidden_enemy.units import Group, Kind, Section, Verb
from engine.geometry.table import Point

CONTACT_ON = 6
BAND = 12
"""Inches from the baseline for each +1, and the compound's own reach."""

Modifiers = dict[str, int]


def modifiers(board: Board, section: Section, at: Point, *, idle: bool = False, bugle: bool = False) -> Modifiers:
    """Those that apply to a section that ends its move at this point."""
    terms = {
        "idle": -idle,
        "unobserved": -_is_unobserved(board, section, at),
        "from the baseline": int((at[1] + 1e-6) // BAND),
        "near the compound": int(board.ground.from_compound(at) <= BAND + 1e-6),
        "bugle": int(bugle),
    }
    return {reason: amount for reason, amount in terms.items() if amount}


def _is_unobserved(board: Board, section: Section, at: Point) -> bool:
    if section.shot_at or not (section.task.verb is Verb.SNEAK or board.ground.piece_at(at)):
        return False
    watchers = (group for group in board.groups.values() if group.kind is not Kind.SMOKE)
    return not any(board.ground.is_clear(group.at, at) for group in watchers)


def chance(terms: Modifiers) -> float:
    return min(6, max(0, 7 - CONTACT_ON + sum(terms.values()))) / 6


def _throw(field: Field, purpose: str, unit: str, section: Section) -> tuple[bool, str]:
    idle = section.id in field.passed_over and section.id not in field.acted | field.fired
    terms = modifiers(field.state, section, section.at, idle=idle, bugle=section.id == field.bugled)
    total = sum(terms.values())
    (face,) = field.roll(purpose, unit, needs=f"{CONTACT_ON}+", modifier=total, hurts=field.state.side)
    reasons = ", ".join(f"{amount:+} {reason}" for reason, amount in terms.items())
    return face + total >= CONTACT_ON, f" ({reasons})" if reasons else ""


def throw_for_contact(field: Field, section: Section) -> Group | None:
    field.passed_over.add(section.id)
    is_contact, reasons = _throw(field, "contact", section.id, section)
    field.log(f"{section.name} threw for contact{reasons}: {'a heart is drawn' if is_contact else 'nothing'}.")
    if not is_contact:
        return None
    if field.state.secrets.next_card and field.state.pool > 0:
        group = _bring_on_chosen(field, section)
    else:
        card = _draw_heart(field, section.id)
        group = _bring_on_drawn(field, card, section) if card else None
    if not group:
        field.log("It was a false alarm.")
    return group


def grow(field: Field, group: Group, target: Section) -> Group | None:
    """A small group's one chance to turn out bigger. A court card brings a new group instead, which is returned."""
    group.may_grow = False
    does_grow, reasons = _throw(field, "growth", group.id, target)
    field.log_about(group, f"{group.name} threw for growth{reasons}.")
    card = _draw_heart(field, group.id) if does_grow else None
    if card and card >= JACK:
        return _bring_on_drawn(field, card, target)
    if card and (more := enlist(field, min(card, MOST_SHOOTERS - group.men))):
        group.men += more
        if group.kind is Kind.SMOKE:
            field.log_secret(f"{group.name} grew to {group.men}.")
        else:
            field.report(f"More men rose up beside {group.name}, making {group.men}.", "❗")
    return None


def _draw_heart(field: Field, unit: str) -> int | None:
    """In secret, since even the number of hearts left would tell whether smoke has grown."""
    secrets = field.state.secrets
    if not (secrets.deals_contacts and secrets.hearts and field.state.pool > 0):
        return None
    card = secrets.hearts.pop(field.roll("heart", unit, sides=len(secrets.hearts))[0] - 1)
    field.log_secret(f"The card was {card_name(card)}.")
    return card


def _bring_on_drawn(field: Field, card: int, target: Section) -> Group | None:
    secrets = field.state.secrets
    if not (group := bring_on(field, card, _threat(field, card, target), target)):
        secrets.hearts = sorted([*secrets.hearts, card])
    return group


def _bring_on_chosen(field: Field, target: Section) -> Group | None:
    """A GM's choice stands until it can be placed, and then leaves the pack."""
    secrets = field.state.secrets
    card, king = secrets.next_card, secrets.next_king
    field.log_secret(f"The GM chose {card_name(card)}.")
    threat = KINGS[king] if king else _threat(field, card, target)
    if group := bring_on(field, card, threat, target):
        if card in secrets.hearts:
            secrets.hearts.remove(card)
        secrets.next_card, secrets.next_king = 0, None
    return group


def _threat(field: Field, card: int, target: Section) -> Threat:
    if threat := threat_of(field.state.setup.enemy, card):
        return threat
    forms = field.state.setup.enemy.king
    form = forms[field.roll("king", target.id, sides=len(forms))[0] - 1 if len(forms) > 1 else 0]
    field.log_secret(f"The king means: {form}.")
    return KINGS[form]
