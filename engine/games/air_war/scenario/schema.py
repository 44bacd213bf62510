"""The forms of a scenario's `[setup]` and `[options]`."""

from typing import Annotated

from msgspec import Meta, Struct

from engine.games.air_war.model.battle import Force, MapBox, Scenery, Towns
from engine.games.air_war.model.flight import Edge

_Scale = Annotated[int, Meta(ge=1, le=4)]
_Length = Annotated[int, Meta(ge=8, le=40)]


class Setup(Struct, forbid_unknown_fields=True):
    columns: _Length
    rows: _Length
    target: Annotated[int, Meta(ge=1, le=500)]
    defender: str
    edge: Edge
    towns: Towns
    forces: dict[str, Force]
    scale: _Scale = 3
    scenery: Scenery = Scenery()
    map: MapBox = MapBox()
    hold_out: bool = False
    absence: Annotated[int, Meta(ge=0, le=20)] = 0


class Options(Struct, forbid_unknown_fields=True):
    scale: _Scale | None = None
