"""The whole truth of a game."""

from msgspec import Struct

from engine.games.tutorial.model.view import Squad


class State(Struct):
    sides: dict[str, str]
    turn_limit: int
    squads: dict[str, Squad]
    points: dict[str, int]
    turn: int = 1
    is_firing: bool = False
    is_over: bool = False
