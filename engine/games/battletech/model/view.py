"""What everyone knows of a battle, and what one side knows besides."""

from enum import StrEnum
from functools import cached_property
from typing import TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

from engine.core.commands.names import Names
from engine.core.errors import OrderError
from engine.games.battletech.model.battle import (
    Battle,
)
from engine.games.battletech.model.board import Board, Soundings
from engine.games.battletech.model.mech import Mech, Status
from engine.games.battletech.model.names import names_of
from engine.games.battletech.model.plan import Ejection, Move, Plan, Setting, Switch
from engine.geometry.hexes import Hex

Key = TypeVar("Key")
Value = TypeVar("Value")
ByMech = dict[str, dict[Key, Value]]

HEAT_LIMIT = 4
"""The most that has no effect."""


class Step(StrEnum):
    PREPARE = "prepare"
    MARCH = "march"
    LURK = "lurk"
    MOVE = "move"
    COMBAT = "combat"
    OVER = "over"


TITLES = {
    Step.PREPARE: "Set-up",
    Step.MARCH: "The march",
    Step.LURK: "The march",
    Step.MOVE: "Movement",
    Step.COMBAT: "Combat",
    Step.OVER: "Game over",
}


class Tracer(Struct, frozen=True):
    start: Hex
    end: Hex
    side: str
    hit: bool


class Table(Struct, kw_only=True, dict=True):
    """Common knowledge."""

    battle: Battle
    board: Board
    mechs: dict[str, Mech]
    turn: int = 1
    step: Step = Step.MOVE
    activations: list[tuple[str, int]] = []
    """This turn's moves in order: a side, and how many of its 'Mechs."""
    activation: int = 0
    auto_fire: list[str] = []
    tracers: list[Tracer] = []
    """The last fire, only in a game stored by release 0.2 or earlier, whose events have no facts to draw it from."""
    limbs: list[Hex] = []
    """Where severed arms and legs lie."""
    alarm: bool = False
    """There has been fire, or something else that should stop a run of quiet turns."""
    risen_at: Hex | None = None
    """The ambusher's hex, once it has shown itself."""
    awarded: dict[str, int] = {}
    """What the GM has added to each side's score."""
    former_ids: list[str] = []
    """Of all that the GM has taken off the table. None is used again, or a gap would tell the held from the removed."""
    former_names: dict[str, str] = {}
    wear: dict[str, int] = {}
    """The CF that each building or bridge has lost, by its hex's label."""

    def active(self, side: str | None = None) -> list[Mech]:
        return [mech for mech in self.mechs.values() if mech.is_active and side in (None, mech.side)]

    def in_play(self, side: str) -> list[Mech]:
        """Hidden ones too."""
        playing = (Status.ACTIVE, Status.HIDDEN)
        return [mech for mech in self.mechs.values() if mech.side == side and mech.status in playing]

    def enemies(self, side: str) -> list[Mech]:
        return [mech for mech in self.mechs.values() if mech.is_active and mech.side != side]

    def unmoved(self, side: str) -> list[Mech]:
        return [mech for mech in self.active(side) if not mech.now.moved and not mech.is_immobile]

    def holder(self, place: Hex) -> Mech | None:
        return next((mech for mech in self.mechs.values() if mech.at == place and mech.is_active), None)

    @property
    def ambusher(self) -> Mech | None:
        return next((mech for mech in self.mechs.values() if mech.status is Status.HIDDEN), None)


class Standing(Struct, omit_defaults=True):
    """One side's secrets: the orders that last, where it hides, and what it has found of a winding river."""

    moves: dict[str, Move] = {}
    heat_limits: dict[str, int] = {}
    targets: dict[str, str] = {}
    ejection: dict[str, Ejection] = {}
    club_hunts: list[str] = []
    settings: dict[str, dict[int, Setting]] = {}
    turn_settings: dict[str, dict[int, Setting]] = {}
    switches: dict[str, dict[Switch, bool]] = {}
    unjamming: list[str] = []
    charging: dict[str, list[int]] = {}
    arrived: bool = False
    """A route ended in the last move."""
    hideout: Hex | None = field(default=None, name="lair")
    spring_within: int = 0
    soundings: Soundings = ()
    surprised: bool = False
    """In the last move it found a depth that it had not met before."""

    def end_turn(self) -> None:
        """Forgets the orders that were for one turn."""
        self.club_hunts, self.unjamming, self.charging, self.turn_settings = [], [], {}, {}

    def is_on(self, unit: str, switch: Switch) -> bool:
        return self.switches.get(unit, {}).get(switch, True)

    def amended(self, plan: Plan) -> "Standing":
        return replace(
            self,
            moves=self.moves | plan.moves,
            heat_limits=self.heat_limits | plan.heat_limits,
            targets=self.targets | plan.targets,
            ejection=self.ejection | plan.ejection,
            club_hunts=sorted({*self.club_hunts, *plan.club_hunts}),
            settings=_merged(self.settings, plan.settings),
            turn_settings=_merged(self.turn_settings, plan.turn_settings),
            switches=_merged(self.switches, plan.switches),
            unjamming=sorted({*self.unjamming, *plan.unjamming}),
            charging=self.charging | plan.charging,
            hideout=plan.hideout or self.hideout,
            spring_within=self.spring_within if plan.spring_within is None else plan.spring_within,
        )


def _merged(old: ByMech[Key, Value], new: ByMech[Key, Value]) -> ByMech[Key, Value]:
    return old | {unit: old.get(unit, {}) | changes for unit, changes in new.items()}


class View(Table, kw_only=True):
    """Its board has the depths that the viewer knows, and its 'Mechs include the viewer's held ones."""

    side: str
    own: Standing

    @property
    def friends(self) -> list[str]:
        return [mech.id for mech in self.mechs.values() if mech.side == self.side]

    @cached_property
    def names(self) -> Names:
        return names_of(self.mechs.values(), self.former_ids, self.former_names, self.battle.sides)

    def mech(self, unit: str) -> Mech:
        """For a look-up by name, which may be that of a 'Mech that is gone."""
        if unit not in self.mechs:
            raise OrderError(f"{self.names.name_of(unit)} is no longer on the table.")
        return self.mechs[unit]
