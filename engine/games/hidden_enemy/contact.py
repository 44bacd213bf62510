"""The contact roll, and the enemy whom it brings."""

import math

from engine.core.prose import counted
from engine.games.hidden_enemy.concealment import REVEAL_RANGE, next_letter
from engine.games.hidden_enemy.field import Field
from engine.games.hidden_enemy.ground import Piece
from engine.games.hidden_enemy.hearts import JACK, KINGS, MOST_SHOOTERS, Threat, card_name, threat_of
from engine.games.hidden_enemy.movement import TOUCH
from engine.games.hidden_enemy.state import Board, Group, Kind, Section, Verb, by_distance, gap
from engine.geometry.table import Point, advance, bearing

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
    if card and (more := _enlist(field, min(card, MOST_SHOOTERS - group.men))):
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


def _enlist(field: Field, men: int) -> int:
    men = min(men, field.state.pool)
    field.state.secrets.appeared += men
    return men


def _bring_on_drawn(field: Field, card: int, target: Section) -> Group | None:
    secrets = field.state.secrets
    if not (group := _bring_on(field, card, _threat(field, card, target), target)):
        secrets.hearts = sorted([*secrets.hearts, card])
    return group


def _bring_on_chosen(field: Field, target: Section) -> Group | None:
    """A GM's choice stands until it can be placed, and then leaves the pack."""
    secrets = field.state.secrets
    card, king = secrets.next_card, secrets.next_king
    field.log_secret(f"The GM chose {card_name(card)}.")
    threat = KINGS[king] if king else _threat(field, card, target)
    if group := _bring_on(field, card, threat, target):
        if card in secrets.hearts:
            secrets.hearts.remove(card)
        secrets.next_card, secrets.next_king = 0, None
    return group


def _bring_on(field: Field, card: int, threat: Threat, target: Section) -> Group | None:
    state = field.state
    if threat.range_dice:
        if not (piece := _furthest_cover(field, target, threat.range_dice)):
            field.log_secret(f"No cover has a sight of {target.name}, so the card went back.")
            return None
        at, is_beside = _place_in(field, piece, target, threat)
    else:
        piece, at, is_beside = None, (target.at[0], field.ground.table.top - 1), False
    name = next_letter(state)
    men = threat.men + (sum(field.roll("men", name, threat.men_dice, hurts=state.side)) if threat.men_dice else 0)
    group = Group(id=name, kind=threat.kind, at=at, men=_enlist(field, men), card=card, rating=int(threat.leader))
    group.may_grow, group.title = threat.kind is Kind.SMOKE, threat.noun and f"{threat.noun} {name}"
    if group.may_grow and by_distance(state.sections.values(), group, REVEAL_RANGE):
        group.kind = Kind.BAND
    overflows = piece is not None and group.kind is not Kind.SMOKE and group.men > piece.room
    group.scrapes = group.kind is not Kind.CHARGE and (is_beside or overflows)
    state.groups[name] = group
    field.log_about(group, f"{group.name} is {card_name(card)}: {counted(group.men, 'man', 'men')}.")
    field.report(alarm(field, group, target, field.ground.describe(piece.centre) if piece else ""), "❗")
    return group


def _threat(field: Field, card: int, target: Section) -> Threat:
    if threat := threat_of(field.state.setup.enemy, card):
        return threat
    forms = field.state.setup.enemy.king
    form = forms[field.roll("king", target.id, sides=len(forms))[0] - 1 if len(forms) > 1 else 0]
    field.log_secret(f"The king means: {form}.")
    return KINGS[form]


def _furthest_cover(field: Field, target: Section, dice: int) -> Piece | None:
    """Within the range thrown, to which a die is added until some cover there sees the target."""
    ground, sections = field.ground, field.state.sections.values()
    free = (
        piece for piece in ground.pieces if all(math.dist(each.at, piece.centre) > piece.reach + 1 for each in sections)
    )
    ranked = sorted(((math.dist(piece.centre, target.at), piece) for piece in free), key=lambda pair: pair[0])
    nearest = next((reach for reach, piece in ranked if ground.is_clear(piece.centre, target.at)), None)
    if nearest is None:
        return None
    radius = sum(field.roll("range", target.id, dice))
    while radius < nearest:
        radius += field.roll("range", target.id)[0]
    # The number of dice is the same for all shooters, so it says nothing of a smoke's card.
    field.log(f"The enemy is within {radius}″ of {target.name}.")
    return next(piece for reach, piece in ranked[::-1] if reach <= radius and ground.is_clear(piece.centre, target.at))


def _place_in(field: Field, piece: Piece, target: Section, threat: Threat) -> tuple[Point, bool]:
    """The point, and whether it is beside the cover because others already fill it."""
    ground, groups, facing = field.ground, field.state.groups.values(), bearing(piece.centre, target.at)
    leading_edge = _edge(piece, facing, 0)
    if threat.kind is Kind.CHARGE:
        return leading_edge, False
    if not any(piece.holds(group.at) for group in groups):
        return piece.centre, False
    for at in (_edge(piece, facing + turn, TOUCH / 2) for turn in (70, -70, 0)):
        is_free = ground.table.holds(at) and all(math.dist(at, group.at) > TOUCH for group in groups)
        if is_free and ground.is_clear(at, target.at):
            return at, True
    return leading_edge, True


def _edge(piece: Piece, heading: float, beyond: float) -> Point:
    far = 2 * piece.reach
    share = max(piece.shape.crossings(piece.centre, advance(piece.centre, heading, far)))
    return advance(piece.centre, heading, share * far + beyond)


def alarm(field: Field, group: Group, target: Section, place: str) -> str:
    """With no place, it came on at the far edge."""
    men, vary = counted(group.men, "man", "men"), field.dispatch.vary
    if not place:
        return f"Dust on the border: {group.name}, {men}, came on at {field.ground.square_of(group.at)}."
    where = f"{place}, {gap(group, target):.0f}″ from {target.name}"
    return {
        Kind.SNIPER: f"A single shot from {where}: {group.name}.",
        Kind.SMOKE: f"{vary('Puffs of smoke', 'Shots, and smoke,')} from {where}: {group.name}, strength unknown.",
        Kind.BAND: f"{vary('Ambush!', 'There they are!', 'Contact!')} {men} in {where}: {group.name}.",
        Kind.CHARGE: f"{vary('Here they come!', 'A yell, and', 'Swords!')} {men} burst from {where}: {group.name}.",
        Kind.CANNON: f"They have a gun! It boomed from {where}: {group.name}.",
    }[group.kind]
