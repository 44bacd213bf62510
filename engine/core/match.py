"""One game in progress, whatever its rules."""

from collections.abc import Iterable
from random import Random
from typing import Any

import msgspec
from msgspec import Struct

from engine.core.contract import Outcome, Phase, Units
from engine.core.dice import Dice, new_secret
from engine.core.errors import EngineError, OrderError, RecordError
from engine.core.events import Event
from engine.core.registry import rules_for
from engine.core.scenario import Scenario
from engine.core.scene import Scene
from engine.core.umpire import Umpire
from engine.core.viewpoint import Draft, Viewpoint

FORMAT = 1
MAX_PHASES = 100
"""How many phases one `resolve` may play without asking anyone."""


class _Versioned(Struct):
    format: int


class _Snapshot(_Versioned):
    scenario: Scenario
    dice: Dice
    state: msgspec.Raw
    drafts: dict[str, list[str]]
    ready: list[str]
    waits: int


class Match:
    def __init__(self, scenario: Scenario, dice: Dice, state: Any) -> None:
        self.scenario = scenario
        self.dice = dice
        self.rules = rules_for(scenario.game)
        self.sides = tuple(side.id for side in scenario.sides)
        self.waits = 0
        self.events: list[Event] = []
        """Everything since this object was started or loaded, secrets included."""
        self._enter(state)

    @classmethod
    def start(cls, scenario: Scenario, seed: int | None = None, *, dice: Dice | None = None) -> "Match":
        dice = dice or (Dice(new_secret()) if seed is None else Dice.seeded(seed))
        umpire = Umpire(dice, 0, "set-up")
        match = cls(scenario, dice, rules_for(scenario.game).set_up(scenario, umpire))
        match.events += umpire.close()
        return match

    @classmethod
    def load(cls, data: bytes) -> "Match":
        try:
            if (version := msgspec.json.decode(data, type=_Versioned).format) != FORMAT:
                raise RecordError(f"That game was saved in format {version}; this Maproom reads {FORMAT}.")
            saved = msgspec.json.decode(data, type=_Snapshot)
            state = msgspec.json.decode(saved.state, type=rules_for(saved.scenario.game).state_type)
        except msgspec.DecodeError as error:
            raise RecordError(f"That is not a saved game: {error}") from error
        match = cls(saved.scenario, saved.dice, state)
        match._drafts, match._ready, match.waits = saved.drafts, set(saved.ready), saved.waits
        return match

    def save(self) -> bytes:
        """The position, the drafts and the dice secret, but not the events."""
        state = msgspec.Raw(msgspec.json.encode(self.state))
        saved = _Snapshot(FORMAT, self.scenario, self.dice, state, self._drafts, sorted(self._ready), self.waits)
        return msgspec.json.encode(saved)

    @property
    def turn(self) -> int:
        return self.phase.turn

    @property
    def waiting_on(self) -> tuple[str, ...]:
        return () if self.outcome else tuple(side for side in self.phase.asked if side not in self._ready)

    def viewpoint(self, viewer: str | None) -> Viewpoint:
        """All that a side may see and ask, or with None the public."""
        if viewer is not None and viewer not in self.sides:
            raise OrderError(f"There is no side {viewer!r}. The sides are {', '.join(self.sides)}.")
        if viewer not in self._viewpoints:
            self._viewpoints[viewer] = Viewpoint(
                rules=self.rules,
                scenario=self.scenario,
                side=viewer,
                view=self.rules.view(self.state, viewer),
                phase=self.phase,
                outcome=self.outcome,
                lines=self._drafts.get(viewer, []) if viewer else [],
                private_seed=self.dice.private_seed(viewer, self.turn, self.phase.id) if viewer else 0,
            )
        return self._viewpoints[viewer]

    def scene(self, viewer: str | None) -> Scene:
        return self.viewpoint(viewer).scene()

    def advice(self, side: str) -> list[str]:
        return self.viewpoint(side).advice()

    def submit(self, side: str, orders: Iterable[str]) -> Draft:
        """Replace the side's draft, all or nothing, and make it ready."""
        draft = self.replace(side, orders)
        self._ready.add(side)
        return draft

    def replace(self, side: str, orders: Iterable[str], units: Units = None) -> Draft:
        return self._keep(side, self.viewpoint(side).replaced(orders, units))

    def amend(self, side: str, orders: Iterable[str], units: Units = None) -> Draft:
        return self._keep(side, self.viewpoint(side).amended(orders, units))

    def resolve(self) -> list[Event]:
        """Play this phase with the drafts as they stand, then any phases that ask nobody.

        If the rules raise, the match is left as it was.
        """
        if self.outcome:
            raise EngineError("The game is over.")
        state, events = self._copy_of_state(), []
        phase, drafts = self.phase, self._drafts
        plans = {side: self.viewpoint(side).plan for side in self.sides}
        for _ in range(MAX_PHASES):
            events += self._play(state, phase, plans, drafts)
            phase, drafts = self.rules.phase(state), {}
            if phase.asked or self.rules.outcome(state):
                break
            plans = {side: self.rules.empty_plan(self.rules.view(state, side)) for side in self.sides}
        self.waits += bool(self.phase.asked)
        self.events += events
        self._enter(state)
        return events

    def twin(self, viewer: str | None, random: Random) -> "Match":
        """A match that differs from this one in all that the viewer cannot know."""
        state = self._copy_of_state()
        self.rules.twin(state, viewer, random)
        twin = Match(self.scenario, self.dice, state)
        twin._ready, twin.waits = set(self._ready), self.waits
        for side in self.sides:
            lines = self.viewpoint(side).lines if side == viewer else twin.viewpoint(side).random_orders(random)
            twin._drafts[side] = lines
        twin._viewpoints.clear()
        return twin

    def _play(self, state: Any, phase: Phase, plans: dict[str, Any], drafts: dict[str, list[str]]) -> list[Event]:
        umpire = Umpire(self.dice, phase.turn, phase.id)
        for side in self.scenario.sides:
            if lines := drafts.get(side.id):
                umpire.confide((side.id,), f"Orders of {side.name}: " + "; ".join(f"`{line}`" for line in lines))
        self.rules.resolve(state, plans, umpire)
        return umpire.close()

    def _keep(self, side: str, draft: Draft) -> Draft:
        self._drafts[side] = draft.lines
        del self._viewpoints[side]
        return draft

    def _enter(self, state: Any) -> None:
        self.state = state
        self.phase: Phase = self.rules.phase(state)
        self.outcome: Outcome | None = self.rules.outcome(state)
        self._drafts: dict[str, list[str]] = {}
        self._ready: set[str] = set()
        self._viewpoints: dict[str | None, Viewpoint] = {}

    def _copy_of_state(self) -> Any:
        return msgspec.msgpack.decode(msgspec.msgpack.encode(self.state), type=self.rules.state_type)
