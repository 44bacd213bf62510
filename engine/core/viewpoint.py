"""One viewer's window on a match. It holds no state, dice secret or other side's draft."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from random import Random
from typing import Any

import msgspec
from msgspec import Struct

from engine.core.commands.order import Kept, Orders
from engine.core.commands.slots.units import Pool, select
from engine.core.commands.words import Words
from engine.core.computer.advice import REGULAR, Tip, level_named
from engine.core.computer.asking import reasons_for, tips_for
from engine.core.contract import AnyRules, Choice, Entry, Outcome, Phase, Unit, Units
from engine.core.drafts.amending import Amendment
from engine.core.drafts.draft import Draft as Draft
from engine.core.drafts.draft import effects_text
from engine.core.drafts.drafter import Drafter, stored
from engine.core.drafts.history import MOST_UNDONE, History
from engine.core.errors import OrderError
from engine.core.events import Event, facts_in
from engine.core.pointing import questions
from engine.core.pointing.atlas import Atlas, Spot
from engine.core.pointing.menus import Menus
from engine.core.reports.overlay import with_facts
from engine.core.reports.roster import Force, roster_of
from engine.core.reports.story import BUDGET, Story, write_story
from engine.core.running import Run
from engine.core.scenario.schema import Scenario
from engine.core.scene.colours import recoloured
from engine.core.scene.diagram import Diagram
from engine.core.scene.maps import Scene


class Viewpoint(Struct, kw_only=True, dict=True):
    rules: AnyRules
    scenario: Scenario
    side: str | None
    view: Any
    phase: Phase
    outcome: Outcome | None
    lines: list[str]
    """The side's own draft."""
    run: Run
    private_seed: int
    history: History | None = None

    @property
    def is_asked(self) -> bool:
        return self.outcome is None and self.side in self.phase.asked

    @property
    def orders(self) -> Orders:
        return self._drafter.orders

    @property
    def plan(self) -> Any:
        return self.orders.plan

    def entries(self) -> list[Entry]:
        return self._drafter.entries()

    def draft(self) -> Draft:
        return self._written(self._drafter, set(), [], self.history or History(tuple(self.lines)))

    def amended(self, orders: Iterable[str], units: Units = None) -> Draft:
        """The draft with these orders added. Each replaces an earlier one that it contradicts."""
        return self._with_orders(self.lines, self.history, orders, units)

    def replaced(self, orders: Iterable[str], units: Units = None) -> Draft:
        """The draft with these orders in place of all those for `units`."""
        others = [] if units is None else [entry.line for entry in self.entries() if not entry.is_within(units)]
        return self._with_orders(others, None, orders, units)

    def drop_orders_naming(self, gone: set[str]) -> None:
        """The id of a unit that is gone could otherwise read as the start of another's name."""
        words = {line: re.findall(r"\w+", line) for line in (self.lines if gone else ())}
        why = {line: f"`{min(ids)}` is gone." for line in words if (ids := gone.intersection(words[line]))}
        if why:
            theirs = {line: why[line] for line in why if words[line][0] in gone}  # These need not be read at all.
            intact = set(Drafter.after(self.rules, self.view, stored(self.lines), theirs).lines())
            refused = {line: why[line] for line in why if line not in intact}
            self._drafter = Drafter.after(self.rules, self.view, stored(self.lines), refused)

    def take_up(self, kept: Sequence[Kept]) -> tuple[list[str], list[Kept], list[str]]:
        """Of orders that were given early: this phase's draft, those that go on waiting, and why any are dropped."""
        language = self.rules.language
        phase, verbs = language.phase(self.view), {verb.name: verb for verb in reversed(language.verbs)}
        is_due = {name: verb.is_for(phase) or (self.is_asked and phase in verb.early) for name, verb in verbs.items()}
        due = [each.line for each in kept if is_due.get(each.verb, True)]
        drafter = self._read_back(due)
        return drafter.lines() if due else [], [each for each in kept if each.line not in due], drafter.orders.spoiled

    def tips(self, level: str = REGULAR) -> list[Tip]:
        """The computer's orders, each with its reason."""
        level = level_named(level)
        tips = tips_for(self.rules, self.view, level, Random(self.private_seed)) if self.is_asked else []
        self._advised.update(Counter(tip.line for tip in tips) - self._advised)
        return tips

    def advice(self, level: str = REGULAR) -> list[str]:
        return [tip.line for tip in self.tips(level)]

    def reasons_for(self, entries: Sequence[Entry], tips: Sequence[Tip]) -> dict[str, str]:
        """Why each line of the draft that these tips make is given, where the computer says."""
        return reasons_for(self.rules, self.view, entries, tips)

    def advised_draft(self, level: str = REGULAR) -> list[str]:
        """The computer's orders in their standard spelling, without the warnings that only a person would read."""
        return Amendment(self, [], None, self.advice(level), None).drafter.lines()

    def own_lines(self, *, with_advice: bool) -> Counter[str]:
        """The lines that the engine itself wrote: the draft's, and the computer's as given and as spelled back."""
        if with_advice and not self._advised:
            self.advice()
        return Counter(self.lines) | self._advised | Counter(self._read_back(list(self._advised)).lines())

    def random_orders(self, random: Random) -> list[str]:
        """Legal orders picked blindly: at most one for each thing that each unit can do."""
        drafter = self._read_back([])
        plan = drafter.orders.plan
        for unit in self.own_units() if self.is_asked else ():
            offered = self.rules.choices(self.view, plan, unit.id)
            for action in dict.fromkeys(choice.action for choice in offered):
                lines = [choice.line for choice in offered if choice.action == action]
                if line := random.choice([*lines, ""]):
                    drafter.read(line, None)
                    offered = self.rules.choices(self.view, plan, unit.id)
        return [entry.line for entry in self.rules.write(self.view, plan)]

    def choices(self, unit: str) -> list[Choice]:
        return self.rules.choices(self.view, self.plan, unit) if self.is_asked else []

    def orders_at(self, unit: str, place: str) -> list[Choice]:
        """The legal orders that point one of the side's units at a place, as it would be typed, or at a unit."""
        return Menus(self).at([self.find(unit)], place) if self.is_asked else []

    def delegation(self) -> Choice | None:
        """The order that hands phases like this one to standing orders, unless the draft has it."""
        choice = self.rules.delegation(self.view) if self.is_asked else None
        return choice if choice and choice.line not in self.lines else None

    @cached_property
    def atlas(self) -> Atlas:
        return self.rules.atlas(self.view, self.plan)

    def locate(self, name: str) -> Spot:
        """The one place or unit that this text names."""
        return self.atlas.find(name, self.rules.names(self.view))

    def prompt(self, units: Units = None) -> str:
        if not self.is_asked:
            return ""
        return self.rules.prompt(self.view) if units is None else self.rules.prompt_for(self.view, units)

    def situation(self, units: Units = None) -> str:
        return self.rules.situation(self.view, units) if self.is_asked else ""

    def within_earshot(self) -> tuple[str, ...]:
        return self.rules.within_earshot(self.view)

    def score(self) -> str:
        return self.rules.score(self.view)

    def units(self) -> list[Unit]:
        return self.rules.units(self.view)

    def own_units(self) -> list[Unit]:
        return [unit for unit in self.units() if unit.side == self.side]

    def find(self, name: str) -> str:
        """The id of the one unit that this text names."""
        # Autocomplete shows `id · name`, and Discord sends that label if it is edited or pasted.
        return self.rules.names(self.view).one(name.partition("·")[0])

    def select(self, text: str) -> list[str]:
        """The ids of those of the side's own units that a list of names and groups gives."""
        own = {unit.id for unit in self.own_units()}
        return select(
            Pool(self.rules.names(self.view), own, "{} is not one of your side's units in play.".format), text
        )

    def sheet(self, name: str) -> list[str]:
        return self.rules.sheet(self.view, self.find(name))

    def diagram(self, name: str) -> Diagram | None:
        diagram = self.rules.diagram(self.view, self.find(name))
        return diagram and recoloured(diagram, self.scenario.colours)

    def odds(self, text: str) -> list[str]:
        """A range, the chances of an attack, or else what the text would do as an order. Nothing is kept."""
        words, atlas, names = Words(text), self.atlas, self.rules.names(self.view)
        if ends := questions.ends_in(text, atlas, names):
            return questions.measured(atlas, *ends)
        if supposed := questions.supposed(text, atlas):
            attack, start = supposed
            if (lines := self.rules.odds(self.view, self.plan, Words(attack), start)) is not None:
                return lines
            if target := questions.target_in(attack, atlas, names):
                return questions.measured(atlas, Spot(start.name, start.at), target)
        if (lines := self.rules.odds(self.view, self.plan, words, None)) is not None:
            return lines
        draft = self.amended([text])
        return [f"`{entry.line}` {entry.effect}" for entry in draft.entries if entry.unit in draft.touched]

    def measurement(self, text: str) -> Scene | None:
        """The map with the line that a question of range asks about, if the text is one."""
        ends = questions.ends_in(text, self.atlas, self.rules.names(self.view))
        return self.atlas.zoomed(self.scene(), *(end.at for end in ends if end.at)) if ends else None

    def effect_of(self, line: str) -> str:
        """What one order would do on top of the draft."""
        drafter = self._read_back(self.lines)
        touched, known = drafter.read(line, None), set(self.lines)
        entries = [entry for entry in drafter.entries() if entry.unit in touched]
        fresh = [entry for entry in entries if entry.line not in known] or entries
        return effects_text(fresh)

    def is_woken(self) -> bool:
        """Whether anything that the side knows should stop it running on."""
        return self.is_trigger_met() or self.rules.is_eventful(self.view)

    def is_trigger_met(self) -> bool:
        if self.run.wake_within is None:
            return False
        distance = self.rules.nearest_enemy(self.view)
        return distance is not None and distance <= self.run.wake_within

    def story(self, events: Iterable[Event], budget: int = BUDGET) -> Story:
        """The report of some events that this viewer may know."""
        events = list(events)
        news = Event(self.phase.turn, self.phase.id, "", None, facts=tuple(self.rules.news(self.view, events)))
        return write_story([*events, news], self.side, self.scenario.side_names, budget)

    def roster(self, events: Iterable[Event]) -> list[Force]:
        """Every side's units. `events` are all those of the game that this viewer may know."""
        return roster_of(self.units(), events, self.side, self.scenario.side_names)

    def scene(self, *, whole: bool = False, zoom: str | None = None, since: Iterable[Event] = ()) -> Scene:
        """The map, with the fire, damage and losses of the events in `since`. `zoom` is a unit or a place."""
        spot = self.locate(zoom) if zoom else None
        scene = self.rules.scene(self.view, self.plan, spot.name if spot and spot.is_unit else None)
        if spot and spot.at and not spot.is_unit:
            scene = self.atlas.zoomed(scene, spot.at)
        scene = recoloured(scene, self.scenario.colours)
        if facts := facts_in(since, self.side):
            told = with_facts(scene, facts, list(self.scenario.side_names))
            scene = msgspec.structs.replace(told, focus=scene.focus) if zoom else told
        return msgspec.structs.replace(scene, focus=scene.table) if whole else scene

    @cached_property
    def _drafter(self) -> Drafter:
        return self._read_back(self.lines)

    @cached_property
    def _advised(self) -> Counter[str]:
        return Counter()

    def _read_back(self, lines: Sequence[str]) -> Drafter:
        return Drafter.after(self.rules, self.view, stored(lines))

    def _with_orders(self, before: list[str], history: History | None, texts: Iterable[str], units: Units) -> Draft:
        if not self.is_asked:
            raise OrderError("The game is over." if self.outcome else "Your side has nothing to order in this phase.")
        amendment = Amendment(self, before, history, texts, units)
        return self._written(amendment.drafter, amendment.touched, before, amendment.history)

    def _written(self, drafter: Drafter, touched: set[str], before: list[str], history: History) -> Draft:
        warnings = self.rules.warnings(self.view, drafter.orders.plan) if self.is_asked else []
        entries = drafter.entries()
        lines = dict.fromkeys(entry.line for entry in entries)
        if len(history.given) > MOST_UNDONE:
            history = History(tuple(lines))
        dropped = [line for line in before if line not in lines]
        return Draft(entries, [*drafter.orders.spoiled, *warnings], touched, dropped, history)
