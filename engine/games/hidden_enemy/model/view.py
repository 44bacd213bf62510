"""What one viewer knows of the position."""

from engine.games.hidden_enemy.model.board import Board


class View(Board, kw_only=True):
    is_player: bool
    unseen: tuple[str, ...] = ()
    """On the GM's map, the units that the players do not know of."""
