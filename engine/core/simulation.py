"""Plays games with no people, for play-testing."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random

from msgspec import Struct

from engine.core.computer.advice import LEVELS
from engine.core.events import Event
from engine.core.match import Match
from engine.core.scenario.schema import Scenario
from engine.core.viewpoint import Viewpoint

Player = Callable[[Viewpoint], list[str]]

PLAYERS: dict[str, Player] = {
    "computer": Viewpoint.advice,
    "random": lambda viewpoint: viewpoint.random_orders(Random(viewpoint.private_seed)),
    **{level: partial(Viewpoint.advice, level=level) for level in LEVELS},
}


def play(match: Match, players: Sequence[Player]) -> Iterator[list[Event]]:
    """Play to the end, pausing after each resolution. Players are in the order of `match.sides`."""
    player_of = dict(zip(match.sides, players, strict=True))
    while match.outcome is None:
        for side in match.waiting_on:
            match.submit(side, player_of[side](match.viewpoint(side)))
        yield match.resolve()


class Ending(Struct, frozen=True):
    winner: str | None
    level: str
    turns: int
    waits: int
    battles: int = 0
    """Of a campaign."""


def play_out(scenario: Scenario, players: Sequence[str], seed: int) -> Ending:
    """One whole game between these `PLAYERS`."""
    match = Match.start(scenario, seed)
    deque(play(match, [PLAYERS[name] for name in players]), maxlen=0)
    assert match.outcome is not None
    return Ending(match.outcome.winner, match.outcome.level, match.turn, match.waits)
