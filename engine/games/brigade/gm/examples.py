"""Edits that fit a position, for the GM to start from."""

from collections.abc import Iterator
from random import Random

from engine.games.brigade.gm.forces import platoons_of
from engine.games.brigade.gm.selection import WHOLE
from engine.games.brigade.model.grid import place_text, square_of
from engine.games.brigade.model.ground import Land
from engine.games.brigade.model.odds import RESULTS
from engine.games.brigade.model.pieces import Stand
from engine.games.brigade.model.state import State
from engine.games.brigade.orders.places import tidied
from engine.games.brigade.orders.vocabulary import COMPASS
from engine.games.brigade.scenario.schema import MOST_FEATURES, MOST_STANDS
from engine.games.brigade.secrecy import anywhere, view_of


def edit_examples(state: State, random: Random) -> list[str]:
    return [*_for_units(state, random), *_for_a_side(state, random), *_for_the_ground(state, random)]


def _square(state: State, random: Random) -> str:
    return square_of(anywhere(state, random))


def _unit(stands: list[Stand], random: Random) -> str:
    stand = random.choice(stands)
    battalion = [] if stand.id == stand.hq else [stand.hq + WHOLE]
    return random.choice([stand.id, stand.id, stand.company, stand.company, *battalion])


def _for_units(state: State, random: Random) -> Iterator[str]:
    stands = [stand for force in state.forces.values() for stand in force.stands.values()]
    if living := [stand for stand in stands if not stand.is_dispersed]:
        facing = random.choice(("", f" facing {random.choice(COMPASS)}"))
        yield f"move {_unit(living, random)} to {_square(state, random)}{facing}"
        yield f"damage {_unit(living, random)} {random.choice(('1', '2', *RESULTS[1:]))}"
    if on_table := [stand for stand in living if not stand.aboard]:
        yield f"turn {_unit(on_table, random)} to {random.choice(COMPASS)}"
        yield f"hide {_unit(on_table, random)}"
        yield f"reveal {_unit(on_table, random)}{random.choice(('', f' at {_square(state, random)}'))}"
    if damaged := [stand for stand in stands if stand.damage]:
        yield f"repair {_unit(damaged, random)}{random.choice(('', ' 1'))}"


def _for_a_side(state: State, random: Random) -> Iterator[str]:
    side, force = random.choice(list(state.forces.items()))
    if len(force.stands) < MOST_STANDS:
        platoons = [each for each in platoons_of(state) if ";" not in each.name]
        clause = random.choice(("", " hidden", f" in {random.choice(list(force.companies))}"))
        for platoon in random.sample(platoons, min(len(platoons), 1)):
            yield f"add {side} {platoon.name} at {_square(state, random)}{clause}"
    # One platoon is spared, since a side cannot lose its last.
    spared = random.choice([stand for stand in force.stands.values() if stand.id != stand.hq])
    units = dict.fromkeys(unit for stand in force.stands.values() for unit in (stand.id, stand.company))
    if others := [unit for unit in units if unit not in (spared.id, spared.company, spared.carrier)]:
        yield f"remove {random.choice(others)}"
    yield f"score {side} {random.randint(1, 5)}"


def _for_the_ground(state: State, random: Random) -> Iterator[str]:
    features = state.battle.features
    if len(features) < MOST_FEATURES:
        size = random.choice(("", " 20", " 30 by 12"))
        yield f"terrain {_square(state, random)} {random.choice(list(Land)).value}{size}"
    for feature in random.sample(features, min(len(features), 1)):
        if feature.shape().holds(place := tidied(view_of(state, None), feature.at)):
            yield f"terrain {place_text(place)} clear"
