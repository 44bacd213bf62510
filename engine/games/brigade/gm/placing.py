"""Edits that move, turn, hide and reveal stands."""

from engine.core.commands.edit_words import read_alone
from engine.core.commands.edits import expect_end
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.games.brigade.formations import deploy, places_for_group
from engine.games.brigade.gm.parties import Party, take_party
from engine.games.brigade.gm.sightings import go_to_ground
from engine.games.brigade.grid import place_text
from engine.games.brigade.orders.places import heading_from, read_facing, read_place
from engine.games.brigade.orders.vocabulary import COMPASS
from engine.games.brigade.secrecy import view_of
from engine.games.brigade.state import Stand, State, middle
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
    party = take_party(state, words)
    return f"{party.name} is now at {_relocate(state, party, words)}."


def turn(state: State, text: str) -> str:
    words = Words(text)
    party = take_party(state, words)
    stands = party.on_table()
    heading = take_heading(state, words, middle(stands))
    expect_end(words)
    _face(stands, heading)
    return f"{party.name} faces {COMPASS[heading // 45]}."


def hide(state: State, text: str) -> str:
    party = read_alone(take_party, state, text)
    for stand in party.on_table():
        go_to_ground(state, stand)
    return f"{party.name} is out of the enemy's sight, and counts as in cover for spotting until it moves or fires."


def reveal(state: State, text: str) -> str:
    words = Words(text)
    party = take_party(state, words)
    where = f" at {_relocate(state, party, words)}" if words else ""
    for stand in party.on_table():
        stand.gone_to_ground, state.ruled_seen[stand.id] = False, True
    enemy = state.battle.armies[state.battle.enemy_of(party.side)]
    return f"{enemy.name} sees {party.name}{where}, until spotting next loses it."


def _relocate(state: State, party: Party, words: Words) -> str:
    """They form up as for `deploy`, and keep their orders and defences. Infantry moved alone gets down."""
    stands, place = party.living(), take_place(state, words)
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
    for company, at in places_for_group(party.force, companies, place, front).items():
        deploy(state.battle, [stand for stand in stands if stand.company == company], at, front, state.battle.table)
    return place_text(place) + ("" if heading is None else f", facing {COMPASS[heading // 45]}")


def _face(stands: list[Stand], heading: int) -> None:
    """An old order to face some other way would undo it."""
    for stand in stands:
        stand.heading, stand.facing = float(heading), None
