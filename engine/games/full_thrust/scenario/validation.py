"""The checks of the ships that a scenario lists. Each takes them by their places in the file."""

from engine.core.commands.words import key_of, name_words
from engine.core.errors import ScenarioError
from engine.core.scenario.checks import mistake, refuse_repeats
from engine.games.full_thrust.model.designs import Edition
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.scenario.names import is_order_word, reads_as_order


def check_ids(placed: dict[str, Ship], edition: Edition) -> None:
    refuse_repeats((f"{place}.id", ship.id) for place, ship in placed.items())
    for place, ship in placed.items():
        if is_order_word(ship.id.lower(), edition):
            raise mistake(f"{place}.id", f"{ship.name} needs another id, since {ship.id} means something in orders.")


def check_names(placed: dict[str, Ship], edition: Edition) -> None:
    """Drafts are stored as orders that use ids, so no name may be mistaken for an id or an order."""
    owners = {each.id.lower(): each for each in placed.values()}
    ids = {each.id for each in placed.values()}
    for place, ship in placed.items():
        if (other := owners.setdefault(key_of(ship.name), ship)) is not ship:
            raise ScenarioError(f"`{place}.name`: {ship.name} needs another name, since it also spells {other.id}.")
        if name_words(ship.name) != (ship.id.lower(),) and reads_as_order(ship.name, ids, edition):
            raise ScenarioError(f"`{place}.name`: {ship.name} needs another name, since it reads as part of an order.")


def check_starts(state: State, placed: dict[str, Ship]) -> None:
    for place, ship in placed.items():
        zone = state.battle.fleets[ship.side].zone
        if not (area := zone or state.battle.table).holds(ship.at):
            raise ScenarioError(
                f"`{place}.at`: {ship.name} starts outside {'its deployment zone' if zone else 'the table'}, "
                f"which is x {area.left:g} to {area.right:g} and y {area.bottom:g} to {area.top:g}."
            )
        if ship.velocity > (limit := state.speed_limit(ship)):
            raise ScenarioError(f"`{place}`: {ship.name} starts faster than its speed limit of {limit}.")
