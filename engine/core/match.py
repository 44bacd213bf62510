"""One game in progress, whatever its rules."""

from collections.abc import Collection, Iterable, Mapping
from functools import partial
from random import Random
from typing import Any

import msgspec
from msgspec import Struct

from engine.core.commands.edits import split_edits, verb_of
from engine.core.commands.order import Kept
from engine.core.commands.words import MAX_ORDER_LENGTH, MAX_ORDERS
from engine.core.computer.advice import REGULAR
from engine.core.contract import Outcome, Phase, Units
from engine.core.dice import Dice, new_secret
from engine.core.drafts.history import History
from engine.core.errors import EngineError, OrderError, RecordError
from engine.core.events import Event, seen_by
from engine.core.forces.catalogue import EMPTY
from engine.core.forces.contract import Catalogue
from engine.core.forces.results import scored
from engine.core.overview import Overview
from engine.core.registry import rules_for
from engine.core.reports.changes import Ruling, Viewpoints, ruling_on
from engine.core.reports.verdict import read_verdict
from engine.core.running import LONGEST_RUN, STOP_CHANCE, Run
from engine.core.scenario.schema import Scenario
from engine.core.scene.maps import Scene
from engine.core.umpire import Umpire
from engine.core.viewpoint import Draft, Viewpoint

FORMAT = 1
MAX_PHASES = 300
"""How many phases one `resolve` may play without asking anyone."""


class _Versioned(Struct):
    format: int


class _Snapshot(_Versioned):
    scenario: Scenario
    dice: Dice
    state: msgspec.Raw
    drafts: dict[str, list[str]]
    ready: list[str]
    runs: dict[str, Run]
    waits: int
    verdict: Outcome | None = None
    kept: dict[str, list[Kept]] = {}
    histories: dict[str, History] = {}


class Match:
    phase: Phase
    _drafts: dict[str, list[str]]
    _ready: set[str]
    _histories: dict[str, History]

    def __init__(
        self, scenario: Scenario, dice: Dice, state: Any, verdict: Outcome | None = None, phase: Phase | None = None
    ) -> None:
        self._verdict = verdict
        self.scenario = scenario
        self.dice = dice
        self.rules = rules_for(scenario.game)
        self.sides = tuple(side.id for side in scenario.sides)
        self.waits = 0
        self._runs = dict.fromkeys(self.sides, Run())
        self._kept: dict[str, list[Kept]] = {}
        """Orders that were given early, and are in no draft because this phase has no place for them."""
        self.events: list[Event] = []
        """Everything since this object was started or loaded, secrets included."""
        self._latest: list[Event] = []
        self._enter(state, phase)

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
        match = cls(saved.scenario, saved.dice, state, saved.verdict)
        match._drafts, match._ready, match.waits = saved.drafts, set(saved.ready), saved.waits
        match._runs, match._kept, match._histories = saved.runs, saved.kept, saved.histories
        return match

    def save(self) -> bytes:
        """The position, the drafts and the dice secret, but not the events."""
        state = msgspec.Raw(msgspec.json.encode(self.state))
        progress = (self._drafts, sorted(self._ready), self._runs, self.waits, self._verdict)
        return msgspec.json.encode(
            _Snapshot(FORMAT, self.scenario, self.dice, state, *progress, self._kept, self._histories)
        )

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
                run=self._runs[viewer] if viewer else Run(),
                private_seed=self.dice.private_seed(viewer, self.turn, self.phase.id) if viewer else 0,
                history=self._histories.get(viewer) if viewer else None,
            )
        return self._viewpoints[viewer]

    def viewpoints(self) -> Viewpoints:
        return {viewer: self.viewpoint(viewer) for viewer in (None, *self.sides)}

    def scene(self, viewer: str | None) -> Scene:
        """The map, with the fire and damage of this object's last `resolve`."""
        return self.viewpoint(viewer).scene(since=seen_by(self._latest, viewer))

    def true_scene(self) -> Scene:
        """The map with nothing hidden."""
        return self.overview().scene(self._latest)

    def overview(self) -> Overview:
        """All that a GM may see."""
        return Overview(self.rules, self.state, self.sides, self.scenario.colours)

    def advice(self, side: str, level: str = REGULAR) -> list[str]:
        """The computer's orders for a side, as a `green`, `regular` or `veteran` player would give them."""
        return self.viewpoint(side).advice(level)

    def submit(self, side: str, orders: Iterable[str]) -> Draft:
        """Replace the side's draft, all or nothing, and make it ready."""
        draft = self.replace(side, orders)
        self._ready.add(side)
        return draft

    def replace(self, side: str, orders: Iterable[str], units: Units = None) -> Draft:
        return self._keep(side, self.viewpoint(side).replaced(orders, units))

    def amend(self, side: str, orders: Iterable[str], units: Units = None) -> Draft:
        return self._keep(side, self.viewpoint(side).amended(orders, units))

    def edit(self, lines: Iterable[str], shown: Viewpoints | None = None, catalogue: Catalogue = EMPTY) -> Ruling:
        """Carry out a GM's edits, all or none. Orders that they make illegal are dropped, and their owners told why.

        If this position has not been published, `shown` is the one that the sides saw last.
        """
        edited = self._copy()
        done = edited._apply_edits([lines] if isinstance(lines, str) else list(lines), catalogue)
        edited.scenario = self.rules.scenario_now(edited.state, self.scenario)
        edited, before = edited._copy(), self if len(edited.scenario.sides) == len(self.sides) else self._copy()
        before.admit(edited.scenario)
        edited._drafts = {} if edited.outcome else dict(self._drafts)
        for side in edited._drafts:
            old, new = ({unit.id for unit in each.viewpoint(side).units()} for each in (before, edited))
            edited.viewpoint(side).drop_orders_naming(old - new)
        ruling = ruling_on(done, before.viewpoints(), edited.viewpoints(), shown)
        drafts = edited._drafts | {
            side: [entry.line for entry in edited.viewpoint(side).entries()] for side in sorted(ruling.spoiled)
        }
        histories = {
            side: history
            for side, history in self._histories.items()
            if side in drafts and before.viewpoint(side).view == edited.viewpoint(side).view
        }
        ready, self._verdict = self._ready - ruling.spoiled, edited._verdict
        self.scenario, self.sides, self._runs = edited.scenario, edited.sides, edited._runs
        self._enter(edited.state)
        self._drafts, self._ready, self._histories = drafts, ready, histories
        self.events = [*ruling.without_withdrawn(self.events), *ruling.events]
        return ruling

    def admit(self, scenario: Scenario) -> "Match":
        """Take in, with nothing on the map, the sides that joined this game later than this position."""
        if added := scenario.sides[len(self.sides) :]:
            for side in added:
                self.rules.enrol(self.state, side)
            self.scenario = msgspec.structs.replace(self.scenario, sides=scenario.sides)
            self.sides, self._runs = tuple(scenario.side_names), {side.id: Run() for side in added} | self._runs
            self.phase = self.rules.phase(self.state)
            self._viewpoints.clear()
        return self

    def reroll(self, rewinds: int) -> None:
        """After a rewind, every die from here on is a different one."""
        self.dice = msgspec.structs.replace(self.dice, rewinds=rewinds)
        self._viewpoints.clear()

    def discard_drafts(self) -> None:
        self._drafts.clear()
        self._histories.clear()
        self._viewpoints.clear()

    def resolve(self, computers: Collection[str] = (), levels: Mapping[str, str] | None = None) -> list[Event]:
        """Play this phase with the drafts as they stand, then any phases that need no answer.

        The computer answers for the sides in `computers`, at their `levels`, and is always willing to run on.
        If the rules raise, the match is left as it was.
        """
        if self.outcome:
            raise EngineError("The game is over.")
        ahead = self._copy()
        ahead._drafts, ahead._ready = dict(self._drafts), set(self._ready)
        people = [side for side in self.sides if side not in computers]
        for _ in range(MAX_PHASES):
            for side in ahead.waiting_on:
                if side in computers:
                    ahead._drafts[side] = ahead.viewpoint(side).advised_draft((levels or {}).get(side, REGULAR))
                    del ahead._viewpoints[side]
            ahead._play_phase()
            if ahead.outcome or not people or ahead._must_ask(people, self.turn):
                break
        self.waits += bool(self.phase.asked)
        self.events += ahead.events
        self._latest = ahead.events
        self._enter(ahead.state, ahead.phase)
        self._runs, self._kept, self._drafts = ahead._runs, ahead._kept, ahead._drafts
        return ahead.events

    def twin(self, viewer: str | None, random: Random) -> "Match":
        """A match that differs from this one in all that the viewer cannot know."""
        twin = self._copy()
        self.rules.twin(twin.state, viewer, random)
        twin._enter(twin.state)
        twin._ready, twin.waits, twin._latest = set(self._ready), self.waits, seen_by(self._latest, viewer)
        for side in self.sides:
            if side == viewer:
                twin._drafts[side] = self.viewpoint(side).lines
                twin._histories = {side: self._histories[side]} if side in self._histories else {}
            else:
                twin._kept[side] = [] if self._kept.get(side) else [Kept("?", "? hold", "hold", "?")]
                twin._runs[side] = Run(not self._runs[side].on, random.randint(1, 20))
                twin._drafts[side] = twin.viewpoint(side).random_orders(random)
        twin._viewpoints.clear()
        return twin

    def _play_phase(self) -> None:
        umpire, plans = Umpire(self.dice, self.turn, self.phase.id), {}
        kept = {}
        for side in self.scenario.sides:
            viewpoint = self.viewpoint(side.id)
            kept[side.id] = [*self._kept.get(side.id, ()), *viewpoint.orders.kept]
            plans[side.id] = viewpoint.plan
            self._runs[side.id] = viewpoint.orders.running.applied_to(viewpoint.run)
            if viewpoint.lines:
                umpire.confide((side.id,), f"Orders of {side.name}: `{'`; `'.join(viewpoint.lines)}`")
        self.rules.resolve(self.state, plans, umpire)
        self.events += umpire.close()
        played, self._kept = self.phase, {}
        self._enter(self.state)
        for owner, orders in kept.items():
            if orders and not self.outcome:
                self._take_up(owner, orders, played)

    def _take_up(self, side: str, kept: list[Kept], played: Phase) -> None:
        """Orders that were given early go into the new phase's draft, or wait, or are dropped."""
        if self.turn == played.turn:
            self._drafts[side], self._kept[side], reasons = self.viewpoint(side).take_up(kept)
            del self._viewpoints[side]
        else:
            reasons = [f"`{each.line}` was dropped, since the turn ended before its phase came." for each in kept]
        self.events += [Event(played.turn, played.id, f"↩️ {reason}", (side,), headline=True) for reason in reasons]

    def _must_ask(self, people: list[str], since_turn: int) -> bool:
        running = all(self._runs[side].on for side in people)
        if self.phase.checkpoint and not (running and self._run_goes_on(people, since_turn)):
            for side in people:
                fired = running and self.viewpoint(side).is_trigger_met()
                self._runs[side] = Run(wake_within=None if fired else self._runs[side].wake_within)
            self._viewpoints.clear()
            running = False
        return not running and any(side in self.phase.asked for side in people)

    def _run_goes_on(self, people: list[str], since_turn: int) -> bool:
        by_chance = self.dice.private("", self.turn, "run on").random() < STOP_CHANCE
        too_long = self.turn - since_turn >= LONGEST_RUN
        return not (by_chance or too_long or any(self.viewpoint(side).is_woken() for side in people))

    def _apply_edits(self, texts: list[str], catalogue: Catalogue) -> list[str]:
        texts = [text for text in texts if text.strip()]
        if len(texts) > MAX_ORDERS:
            raise OrderError(f"That is {len(texts)} edits; the limit is {MAX_ORDERS} at a time.")
        if not texts:
            raise OrderError("That holds no edit.")
        if self.outcome:
            return [self._apply_edit(catalogue, line) for line in split_edits(texts)]
        return self.rules.apply_edits(self.state, texts, partial(self._apply_edit, catalogue))

    def _apply_edit(self, catalogue: Catalogue, line: str) -> str:
        verb, rest = verb_of(line)
        if self.outcome and verb != "result":
            raise OrderError("The game ends in that position, so only its `result` can be changed.")
        try:
            if len(line) > MAX_ORDER_LENGTH:
                raise OrderError(f"An edit may have {MAX_ORDER_LENGTH} characters; this one has {len(line)}.")
            if verb != "result":
                if self.rules.forces:
                    self.rules.forces.admit_named(self.state, line, catalogue)
                return self.rules.edits.apply(self.state, line)
            self._verdict = read_verdict(self.scenario, rest)
            return self._verdict.text
        except OrderError as error:
            raise OrderError(str(error)).about(line) from None

    def _keep(self, side: str, draft: Draft) -> Draft:
        self._drafts[side], self._histories[side] = draft.lines, draft.history
        del self._viewpoints[side]
        return draft

    def _enter(self, state: Any, phase: Phase | None = None) -> None:
        """Give the phase if it is known, since finding who can fire is costly."""
        self.state = state
        self.phase = phase or self.rules.phase(state)
        self.outcome: Outcome | None = self._verdict or scored(self.scenario, state, self.rules.outcome(state))
        self._drafts, self._ready, self._histories = {}, set(), {}
        self._viewpoints: dict[str | None, Viewpoint] = {}

    def _copy(self) -> "Match":
        """The position and the runs, without drafts or events."""
        state = msgspec.msgpack.decode(msgspec.msgpack.encode(self.state), type=self.rules.state_type)
        copy = Match(self.scenario, self.dice, state, self._verdict, self.phase)
        copy._runs, copy._kept = copy._runs | self._runs, dict(self._kept)
        return copy
