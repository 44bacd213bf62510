"""Edits that move and turn stands."""

from engine.core.commands.edits import expect_end
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.games.brigade.gm.selection import Selection, take_selection
from engine.games.brigade.model.formations import deploy, places_for_group
from engine.games.brigade.model.grid import place_text
from engine.games.brigade.model.pieces import Stand, middle
from engine.games.brigade.model.state import State
from engine.games.brigade.orders.places import heading_from, read_facing, read_place
from engine.games.brigade.orders.vocabulary import COMPASS
from engine.games.brigade.secrecy import view_of
from engine.geometry.table import Point


def take_place(state: State, words: Words) -> Point:
    return read_place(view_of(state, None), words)


def take_heading(state: State, words: Words, at: Point) -> int:
    words.accept("to", "towards")
    try:
        return heading_from(at, read_facing(view_of(state, None), words))
    except OrderError as error:
        raise OrderError(f"A facing is a point of the compass, such as `southeast`, or a place. {error}") from None


def move(state: State, text: str) -> str:
    words = Words(text)
    selection = take_selection(state, words)
    return f"{selection.name} is now at {relocate(state, selection, words)}."


def turn(state: State, text: str) -> str:
    words = Words(text)
    selection = take_selection(state, words)
    stands = selection.on_table()
    heading = take_heading(state, words, middle(stands))
    expect_end(words)
    _face(stands, heading)
    return f"{selection.name} faces {COMPASS[heading // 45]}."


def relocate(state: State, selection: Selection, words: Words) -> str:
    """They form up as for `deploy`, and keep their orders and defences. Infantry moved alone gets down."""
    stands, place = selection.living(), take_place(state, words)
    heading = take_heading(state, words, place) if words.accept("facing") else None
    expect_end(words)
    ids = {stand.id for stand in stands}
    for stand in stands:
        stand.trail = ()
        if stand.aboard and stand.carrier not in ids:
            stand.aboard = stand.rides = False
    if heading is not None:
        _face(stands, heading)
    front, companies = stands[0].heading, list(dict.fromkeys(stand.company for stand in stands))
    for company, at in places_for_group(selection.force, companies, place, front).items():
        deploy(state.battle, [stand for stand in stands if stand.company == company], at, front, state.battle.table)
    return place_text(place) + ("" if heading is None else f", facing {COMPASS[heading // 45]}")


def _face(stands: list[Stand], heading: int) -> None:
    """An old order to face some other way would undo it."""
    for stand in stands:
        stand.heading, stand.facing = float(heading), None
