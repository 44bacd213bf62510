"""The `[setup]` of a scenario file. The GM's edits fill in the same forms, so both get the same checks."""

from typing import Annotated

from msgspec import Meta, Struct

from engine.core.commands.gm_language import MOST_POINTS
from engine.games.freeform.model.common import Halts
from engine.games.freeform.model.ground.going import Effect
from engine.games.freeform.model.ground.maps import Map
from engine.games.freeform.model.numbers import Number

MOST_COUNTERS = 400
MOST_MARKERS = 60
MOST_FEATURES = 300
LONGEST_DELAY = 50


class CounterForm(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    side: str
    label: str
    at: str
    id: str = ""
    alias: str = ""
    symbol: str = ""
    sight: float | None = None
    speed: float | None = None
    strength: int | None = None
    damage: int = 0
    facing: str = ""
    notes: str = ""
    gm_notes: str = ""
    hidden: bool = False
    public: bool = False
    shown_to: tuple[str, ...] = ()
    commander: bool = False
    numbers: tuple[Number, ...] = ()


class MarkerForm(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    name: str
    at: str
    shown_to: tuple[str, ...] = ()


class FeatureForm(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    kind: str
    at: str
    radius: float | None = None


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    map: Map = Map()
    courier: Annotated[int, Meta(ge=0, le=LONGEST_DELAY)] = 0
    scores: dict[str, Annotated[int, Meta(ge=0, le=MOST_POINTS)]] = {}
    counters: Annotated[tuple[CounterForm, ...], Meta(max_length=MOST_COUNTERS)] = ()
    markers: Annotated[tuple[MarkerForm, ...], Meta(max_length=MOST_MARKERS)] = ()
    terrain: Annotated[tuple[FeatureForm, ...], Meta(max_length=MOST_FEATURES)] = ()
    superiors: dict[str, str] = {}
    courier_speed: float | None = None
    command_range: float | None = None
    halts: Halts | None = None
    clock: Annotated[str, Meta(max_length=200)] = ""
    ground: Annotated[tuple[Effect, ...], Meta(max_length=30)] = ()
    open_ended: bool = False


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    ghost_turns: Annotated[int, Meta(ge=0, le=200)] = 5
    """How long a lost contact stays on a side's map."""
