"""The whole game as it stands, with every side's secrets."""

from msgspec import field

from engine.games.battletech.model.designs import Design
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.view import Standing, Table
from engine.geometry.hexes import Hex


class State(Table, kw_only=True):
    """Its board has every depth that either side has found. Those of a winding river are not common knowledge."""

    secrets: dict[str, Standing]
    east_bank: list[int] = field(default_factory=list)
    """The river: the column of its east bank in each row."""
    waded: list[Hex] = field(default_factory=list)
    """Hexes that have been found to be no part of it."""
    held: dict[str, Mech] = field(default_factory=dict)
    """'Mechs that the GM keeps off the table. Only their own side knows of them."""
    spare_designs: list[Design] = field(default_factory=list)
    """The scenario's own designs that may have no 'Mech on the table."""
