"""Where a card's men appear, and the alarm that they raise."""

import math

from engine.core.reports.facts import Weight
from engine.core.reports.prose import counted
from engine.games.hidden_enemy.model.chances import REVEAL_RANGE
from engine.games.hidden_enemy.model.enemy_deck import Threat, card_name
from engine.games.hidden_enemy.model.ground import Piece
from engine.games.hidden_enemy.model.routes import TOUCH
from engine.games.hidden_enemy.model.units import Group, Kind, Section, by_distance, gap
from engine.games.hidden_enemy.rules.enemy.concealment import next_letter
from engine.games.hidden_enemy.rules.phase_context import PhaseContext
from engine.geometry.table import Point, advance, bearing


def take_from_pool(context: PhaseContext, men: int) -> int:
    men = min(men, context.state.pool)
    context.state.secrets.appeared += men
    return men


def bring_on(context: PhaseContext, card: int, threat: Threat, target: Section) -> Group | None:
    state = context.state
    if threat.range_dice:
        if not (piece := _furthest_cover(context, target, threat.range_dice)):
            context.log_secret(f"No cover has a sight of {target.name}, so the card went back.")
            return None
        at, is_beside = _place_in(context, piece, target, threat)
    else:
        piece, at, is_beside = None, (target.at[0], context.ground.table.top - 1), False
    name = next_letter(state)
    men = threat.men + (sum(context.roll("men", name, threat.men_dice, hurts=state.side)) if threat.men_dice else 0)
    group = Group(
        id=name, kind=threat.kind, at=at, men=take_from_pool(context, men), card=card, rating=int(threat.leader)
    )
    group.may_grow, group.title = threat.kind is Kind.SMOKE, threat.noun and f"{threat.noun} {name}"
    if group.may_grow and by_distance(state.sections.values(), group, REVEAL_RANGE):
        group.kind = Kind.BAND
    overflows = piece is not None and group.kind is not Kind.SMOKE and group.men > piece.room
    group.scrapes = group.kind is not Kind.CHARGE and (is_beside or overflows)
    state.groups[name] = group
    context.log_about(group, f"{group.name} is {card_name(card)}: {counted(group.men, 'man', 'men')}.")
    context.announce(
        alarm(context, group, target, context.ground.describe(piece.centre) if piece else ""), "❗", Weight.LEAD
    )
    return group


def _furthest_cover(context: PhaseContext, target: Section, dice: int) -> Piece | None:
    """Within the range thrown, to which a die is added until some cover there sees the target."""
    ground, sections = context.ground, context.state.sections.values()
    free = (
        piece for piece in ground.pieces if all(math.dist(each.at, piece.centre) > piece.reach + 1 for each in sections)
    )
    ranked = sorted(((math.dist(piece.centre, target.at), piece) for piece in free), key=lambda pair: pair[0])
    nearest = next((reach for reach, piece in ranked if ground.is_clear(piece.centre, target.at)), None)
    if nearest is None:
        return None
    radius = sum(context.roll("range", target.id, dice))
    while radius < nearest:
        radius += context.roll("range", target.id)[0]
    # The number of dice is the same for all shooters, so it says nothing of a smoke's card.
    context.log(f"The enemy is within {radius}″ of {target.name}.")
    return next(piece for reach, piece in ranked[::-1] if reach <= radius and ground.is_clear(piece.centre, target.at))


def _place_in(context: PhaseContext, piece: Piece, target: Section, threat: Threat) -> tuple[Point, bool]:
    """The point, and whether it is beside the cover because others already fill it."""
    ground, groups, facing = context.ground, context.state.groups.values(), bearing(piece.centre, target.at)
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


def alarm(context: PhaseContext, group: Group, target: Section, place: str) -> str:
    """With no place, it came on at the far edge."""
    men, vary = counted(group.men, "man", "men"), context.vary
    if not place:
        return f"Dust on the border: {group.name}, {men}, comes on at {context.ground.square_of(group.at)}."
    burst = "bursts" if group.men == 1 else "burst"
    where = f"{place}, {gap(group, target):.0f}″ from {target.name}"
    return {
        Kind.SNIPER: f"A single shot from {where}: {group.name}.",
        Kind.SMOKE: f"{vary('Puffs of smoke', 'Shots, and smoke,')} from {where}: {group.name}, strength unknown.",
        Kind.BAND: f"{vary('Ambush!', 'There they are!', 'Contact!')} {men} in {where}: {group.name}.",
        Kind.CHARGE: f"{vary('Here they come!', 'A yell, and', 'Swords!')} {men} {burst} from {where}: {group.name}.",
        Kind.CANNON: f"They have a gun! It booms from {where}: {group.name}.",
    }[group.kind]
