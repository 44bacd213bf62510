"""Plays games with no people, for play-testing."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from engine.core.events import Event
from engine.core.match import Match
from engine.core.viewpoint import Viewpoint

Player = Callable[[Viewpoint], list[str]]

PLAYERS: dict[str, Player] = {
    "computer": Viewpoint.advice,
    "random": lambda viewpoint: viewpoint.random_orders(Random(viewpoint.private_seed)),
}


def play(match: Match, players: Sequence[Player]) -> Iterator[list[Event]]:
    """Play to the end, pausing after each resolution. Players are in the order of `match.sides`."""
    player_of = dict(zip(match.sides, players, strict=True))
    while match.outcome is None:
        for side in match.waiting_on:
            match.submit(side, player_of[side](match.viewpoint(side)))
        yield match.resolve()
