"""What only the GM is told."""

from collections.abc import Iterator

from engine.games.air_war.gm import placement
from engine.games.air_war.model.intents import FREE
from engine.games.air_war.model.state import State
from engine.games.air_war.orders.spelling import intent_text, targets_text


def secrets(state: State) -> list[str]:
    return [f"{name} {line}" for side, name in state.battle.names.items() for line in _secrets(state, side)]


def _secrets(state: State, side: str) -> Iterator[str]:
    own = state.secrets[side]
    yield f"goes {'first' if own.goes_first else 'second'} when it wins the initiative."
    yield from (f"has {piece.id} hidden, {placement.whereabouts(state, piece)}." for piece in own.hidden.values())
    intents = ((piece.id, own.intents.get(piece.id, FREE)) for piece in state.aircraft(side))
    yield from (f"has ordered `{unit} {intent_text(state, intent)}`." for unit, intent in intents if intent != FREE)
    yield from (
        f"has ordered `{unit} target {targets_text(state, wanted)}`."
        for unit, wanted in own.priorities.items()
        if wanted
    )
    if points := state.gm_points.get(side):
        yield f"has {points:+} points from you."
