"""The counters of one viewer's map."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.core.scene.maps import SIDE_INKS, Counter, Ink, Look
from engine.games.brigade.display.silhouettes import FRIENDLY, HOSTILE, OLD_WRECK, SYMBOLS
from engine.games.brigade.model.battle import Battle
from engine.games.brigade.model.force import Force
from engine.games.brigade.model.odds import DISPERSED
from engine.games.brigade.model.pieces import Piece
from engine.games.brigade.model.view import View

LABEL_LENGTH = 6
FEW = 8
SMALL, LARGE = 0.65, 1.4
MOST_NAMED_GHOSTS = 5
"""More would bury the contacts in sight, so then they are small and only a zoom names them."""


def ink_of(battle: Battle, side: str) -> Ink:
    return SIDE_INKS[list(battle.armies).index(side)]


def own_counters(view: View, force: Force, friend: str, zoom: str | None = None) -> Iterator[Counter]:
    """The renderer stacks a company's stands where they crowd, except those of the unit that is zoomed on."""
    loaded = {stand.carrier for stand in force.living() if stand.aboard}
    apart = force.company_of(zoom) if zoom else ""
    for stand in force.stands.values():
        if not stand.aboard:
            counter = _counter(view.battle, view.side, stand, stand.id, friend)
            group = "" if stand.company in (apart, stand.id) or stand.is_dispersed else stand.company
            yield replace(counter, group=group, status="+" if stand.id in loaded else "")


def contact_counters(view: View, *, is_zoomed: bool) -> Iterator[Counter]:
    """They are never stacked: their companies are unknown, and an order needs each one's number."""
    ghosts = {each.id for each in view.contacts.values() if not (each.spotted or each.is_dispersed)}
    for contact in view.contacts.values():
        counter = _counter(view.battle, view.battle.enemy_of(view.side), contact, contact.id, view.side)
        if contact.id not in ghosts:
            yield counter
        elif is_zoomed or contact.hurt or len(ghosts) <= MOST_NAMED_GHOSTS:
            yield replace(counter, look=Look.GHOST, status=f"t{contact.turn}")
        else:
            yield replace(counter, look=Look.GHOST, label="", health=None, glyph=replace(counter.glyph, size=SMALL))


def sized(counters: tuple[Counter, ...]) -> tuple[Counter, ...]:
    """A skirmish has room for larger ones."""
    if len(counters) > FEW:
        return counters
    return tuple(replace(each, glyph=replace(each.glyph, size=each.glyph.size * LARGE)) for each in counters)


def public_counters(view: View) -> Iterator[Counter]:
    """The channel has no friend, so the scenario's first side gets the rectangle."""
    common, friend = view.common, next(iter(view.battle.armies))
    for piece in (*common.wrecks, *(piece for piece in common.pieces if not piece.is_dispersed)):
        label = "Inf" if piece.platoon.on_foot else piece.platoon.name[:LABEL_LENGTH]
        counter = _counter(view.battle, piece.side, piece, label, friend)
        yield counter if piece.is_dispersed else replace(counter, group=label)


def _counter(battle: Battle, side: str, piece: Piece, label: str, friend: str) -> Counter:
    frame, ink = FRIENDLY if side == friend else HOSTILE, ink_of(battle, side)
    glyph = SYMBOLS[frame][piece.platoon.arm]
    if piece.is_dispersed:
        # Old wrecks are small and unlabelled, and give way to the living.
        label, glyph = (label, glyph) if piece.hurt else ("", OLD_WRECK)
        return Counter(label, piece.at, None, glyph, ink, Look.WRECK, frame=frame)
    health = 1 - piece.damage / DISPERSED
    return Counter(label, piece.at, piece.heading, glyph, ink, health=health, hurt=piece.hurt, frame=frame)
