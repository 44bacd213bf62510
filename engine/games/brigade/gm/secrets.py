"""What the true map does not show: who has seen whom, and how the points stand."""

from collections.abc import Iterator

from engine.core.reports.prose import listed
from engine.games.brigade.model.state import State
from engine.games.brigade.rules.victory import tallies


def secrets(state: State) -> list[str]:
    points = listed(f"{state.battle.armies[side].name} {tally.total}" for side, tally in tallies(state).items())
    return [f"Points if the game ended now: {points}.", *(line for side in state.forces for line in _of(state, side))]


def _of(state: State, side: str) -> Iterator[str]:
    army, stands = state.battle.armies[side].name, state.forces[side].stands.values()
    contacts = [(each, f"{unit} as {each.id}") for unit, each in state.contacts[side].items() if not each.is_dispersed]
    yield f"{army} sees {listed(text for each, text in contacts if each.spotted) or 'no enemy'}."
    lists = {
        "has lost sight of": [text for each, text in contacts if not each.spotted],
        "has gone to ground with": [each.id for each in stands if each.gone_to_ground and not each.is_dispersed],
        "has had dispersed": [each.id for each in stands if each.is_dispersed],
    }
    yield from (f"{army} {title}: {listed(items)}." for title, items in lists.items() if items)
