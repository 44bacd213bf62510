"""The parts of a builder's ship that matter in play. Keys are in lower case, as the reader makes them."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

Entries = Annotated[tuple[dict[str, Any], ...], Meta(max_length=400)]
_Boxes = Annotated[int, Meta(ge=0, le=300)] | None
_Layer = _Boxes | tuple[_Boxes, ...]


class Hull(Struct, frozen=True):
    boxes: Annotated[int, Meta(ge=1, le=300)] = field(name="points")
    rows: int = 4
    stealth: int = 0
    streamlining: Literal["none", "partial", "full"] = "none"


class Group(Struct, frozen=True):
    type: str = "standard"
    mods: tuple[str, ...] = ()
    number: Annotated[int, Meta(ge=0, le=6)] = 6
    skill: str = "standard"


class Mount(Struct, frozen=True):
    """Any system or weapon that can be played. Each kind uses a few of the keys."""

    id: str | int = ""
    advanced: bool = False
    area: bool = False
    modifier: str = "none"
    is_rack: bool = field(name="israck", default=False)
    critical_rules: bool = field(name="critrules", default=False)
    thrust: Annotated[int, Meta(ge=0, le=20)] = 0
    tows: Annotated[int, Meta(ge=0, le=1500)] = field(name="transfermass", default=0)
    level: Literal[1, 2] = 1
    type: Literal["cargo", "passenger", "troop", "boat", "tender"] = "cargo"
    capacity: Annotated[float, Meta(ge=0, le=100_000)] | None = None
    ratio: Annotated[float, Meta(ge=0, le=300)] | None = None
    rating: Annotated[int, Meta(ge=1, le=99)] = field(name="class", default=1)
    left_arc: Literal["F", "FS", "AS", "A", "AP", "FP"] | None = field(name="leftarc", default=None)
    arcs: Annotated[int, Meta(ge=1, le=6)] | None = field(name="numarcs", default=None)
    magazine: str | int = ""


class BuilderShip(Struct, frozen=True):
    mass: Annotated[int, Meta(ge=5, le=300)]
    hull: Hull
    civilian: bool = False
    flawed: bool = False
    orientation: str = "alpha"
    armour: Annotated[tuple[_Layer, ...], Meta(max_length=20)] = ()
    """Layers: plain boxes and regenerating ones, or in an old file just the plain."""
    systems: Entries = ()
    weapons: Entries = ()
    ordnance: Entries = ()
    extras: Entries = ()
    fighters: Annotated[tuple[Group, ...], Meta(max_length=60)] = ()
    gunboats: Entries = field(name="gunboatsquadrons", default=())

    @property
    def layers(self) -> list[tuple[int, int]]:
        """Those that have any boxes."""
        layers = (layer if isinstance(layer, tuple) else (layer,) for layer in self.armour)
        return [(layer[0] or 0, sum(filter(None, layer[1:]))) for layer in layers if any(layer)]
