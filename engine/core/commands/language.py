"""A game's order language: reads a line with the game's verbs, and carries it out on a plan."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any, Generic, TypeVar

from msgspec import Struct, structs

from engine.core.commands.names import Found
from engine.core.commands.notation import Slots
from engine.core.commands.order import Kept, Order, Orders, Plan, Roster, Seat, View
from engine.core.commands.reading.doubts import doubt_in
from engine.core.commands.reading.grammar import EARLY, NOW, OUT_OF_PHASE, REFUSED, Grammar
from engine.core.commands.reading.lines import Line, readings_of
from engine.core.commands.reading.parser import parse
from engine.core.commands.reading.sentences import contradiction_in, cry_in, sentences
from engine.core.commands.rewording.rules import Glossary
from engine.core.commands.rewording.search import Reworder
from engine.core.commands.shared import CANCEL, RUNNING, UNSUPPORTED, Nearest, RosterSlots
from engine.core.commands.slots.units import REST
from engine.core.commands.tokens import tokenise
from engine.core.commands.verbs import Clause, Verb, spelled
from engine.core.errors import OrderError
from engine.core.reports.prose import backticked
from engine.core.running import RunOrders

Thing = TypeVar("Thing")

MANY_UNITS = 20


class Language(Generic[View, Plan]):
    """`roster` says whom orders may name, and `cancel` takes back all that the plan gives an order's units.

    `phase` gives what the verbs' `phases` and `early` are compared with, and `not_now` says why a verb must wait.
    `check` sees each order after its last clause. `nouns` are the game's words for any unit, and `filler` its own
    phrases that mean nothing. The `glossary` has its slang, which is tried only on a line that has no reading.
    `shortcut` may give the clauses of a line in its standard spelling, to spare the parser.
    `verb_for` gives the verb to carry out, where the same words mean something else to some kinds of unit.
    """

    def __init__(
        self,
        verbs: Sequence[Verb],
        slots: Slots,
        *,
        roster: Callable[[View, Plan], Roster],
        cancel: Callable[[Order[View, Plan]], None],
        phase: Callable[[View], object] = lambda _: None,
        not_now: Callable[[Order[View, Plan], Verb], str] = lambda _, verb: f"`{verb.name}` is for another phase.",
        check: Callable[[Order[View, Plan]], None] = lambda _: None,
        nouns: Iterable[str] = (),
        filler: Iterable[str] = (),
        glossary: Glossary | None = None,
        shortcut: Callable[[Order[View, Plan], str], Line] = lambda _, text: (),
        verb_for: Callable[[Order[View, Plan], Verb], Verb] = lambda _, verb: verb,
    ) -> None:
        self._shortcut, self._verb_for = shortcut, verb_for
        self._roster, self._cancel, self.phase, self._not_now, self._check = roster, cancel, phase, not_now, check
        self.verbs, self._cancelling = verbs, Verb("cancel", CANCEL, self._take_back)
        named = RosterSlots(frozenset(nouns))
        declared = {verb.name for verb in verbs}
        every = (*RUNNING, *verbs, self._cancelling, *(verb for verb in UNSUPPORTED if verb.name not in declared))
        self.grammar = Grammar(every, {**named.by_name, **named.with_nearest, **slots}, named.subject, filler)
        self._reworder = Reworder(self.grammar, glossary or {}, named.by_name["enemies"])

    def usage(self) -> list[str]:
        """A line for each verb that has `help`."""
        forms = {verb: self.grammar.usage(verb) for verb in self.verbs if verb.help}
        return [f"`{form if verb.side else f'UNIT {form}'}` {verb.help}" for verb, form in forms.items()]

    def begin(self, view: View, draft: Orders, seat: Seat = None) -> Order[View, Plan]:
        """What `give` works on. One serves for any number of lines."""
        roster = self._roster(view, draft.plan)
        mine = roster.own if seat is None else {u: o for u, o in roster.own.items() if o in seat or u in roster.unowned}
        return Order(view, draft.plan, roster, seat, draft, mine)

    def read(self, view: View, plan: Plan, text: str, seat: Seat = None) -> set[str]:
        """Carries out one line on a bare plan."""
        return self.give(self.begin(view, Orders(plan, RunOrders()), seat), text)

    def parse(self, order: Order[View, Plan], text: str, *, may_reword: bool = True) -> Line:
        """The one meaning of a line. Nothing is carried out. Two readings make a question."""
        phase, reworder = self.phase(order.view), self._reworder if may_reword else None
        lines = parse(self.grammar, order, text, order.roster.names.index.ids, partial(_rank, phase), reworder)
        if len(lines) > 1:
            results = [self.result_of(order, line) for line in lines]
            if any(result != results[0] for result in results):
                options = list(dict.fromkeys(self.spell(order, line) for line in lines))
                raise OrderError(f"That could mean {backticked(options, 'or')}. Say which.", options)
        if may_reword and (doubt := doubt_in(text, lines[0])):
            raise OrderError(doubt, [self.spell(order, lines[0])])
        return lines[0]

    def plain_reading(self, order: Order[View, Plan], text: str) -> Line:
        """A meaning of the line as it stands, or none. It is far quicker than `parse` for a line that is no order."""
        reader = self.grammar.reader(order, tokenise(text), order.roster.names.index.ids)
        return next(iter(readings_of(self.grammar, reader, partial(_rank, self.phase(order.view)))), ())

    def give(self, order: Order[View, Plan], text: str) -> set[str]:
        """Adds a line's orders to the draft, and returns the `Entry.unit`s that it touched."""
        return self.carry_out(order, self.understand(order, text))

    def understand(self, order: Order[View, Plan], text: str) -> Line:
        """As `parse`, for one of the many lines of a draft."""
        if known := self._shortcut(order, text):
            return known
        unit, _, rest = text.partition(" ")
        if not self._is_plain_subject(order, unit, rest):
            return self.parse(order, text)
        # A large draft gives many units the same order, which need be read only once.
        subject = (Found(unit, False),)
        if clause := order.read_before.get(rest):
            return (structs.replace(clause, subject=subject),)
        line = self.parse(order, text)
        if len(line) == 1 and line[0].subject == subject and not line[0].verb.side:
            order.read_before[rest] = line[0]
        return line

    def _is_plain_subject(self, order: Order[View, Plan], unit: str, rest: str) -> bool:
        """Whether the line is an id and then a verb, in such a way that any other id could stand in its place."""
        if len(order.commanded) < MANY_UNITS or unit not in order.commanded or unit.lower() in self.grammar.known:
            return False
        tokens, index = tokenise(f"{unit} {rest}"), order.roster.names.index
        if tokens.words[0] != unit.lower() or len(tokens.words) < 2 or tokens.words[1] not in self.grammar.index:
            return False
        ends = [each.end for at in (0, 1) for each in index.mentions(tokens, at, self.grammar.known)]
        return ends == [1]

    def carry_out(self, order: Order[View, Plan], line: Line) -> set[str]:
        touched: set[str] = set()
        if len(order.commanded) > 1 and (named := cry_in(line)):
            first, rest = self.spell(order, line[:named]), self.spell(order, line[named:])
            raise OrderError(f"Say which unit `{first}` is for, or leave it out.", [rest, f"all {first}; {rest}"])
        for clauses in sentences(line):
            sentence = self._addressed(order, clauses, touched - {""} or order.draft.ordered)
            owners = {order.roster.own[unit] for unit in sentence.units}
            order.draft.ordered |= owners
            self._obey(sentence)
            touched |= sentence.touched or owners or {""}
            if clauses[0].verb.side:  # It may have brought units on.
                fresh = self.begin(order.view, order.draft, order.seat)
                order.roster, order.commanded, order.read_before = fresh.roster, fresh.commanded, {}
        return touched

    def result_of(self, order: Order[View, Plan], line: Line) -> Orders | None:
        """The draft as this line would leave it, or None if it is refused. The draft itself is not changed."""
        draft = copied(order.draft)
        try:
            self.carry_out(replace(order, draft=draft, plan=draft.plan), line)
        except OrderError:
            return None
        return draft

    def spell(self, order: Order[View, Plan], line: Line) -> str:
        """In standard words, with a semicolon between the orders of different units."""
        return "; ".join(self._spelled(order, clauses, _names(clauses[0])) for clauses in sentences(line))

    def _spelled(self, order: Order[View, Plan], clauses: Sequence[Clause], units: str) -> str:
        (first, *rest), ids = clauses, order.roster.names.index.ids
        parts = [spelled(self.grammar.forms_of[first.verb], first, order, units, ids)]
        for clause in rest:
            text = spelled(self.grammar.forms_of[clause.verb], clause, order, "", ids)
            parts.append(f"then {text}" if clause.after_then else text)
        return ", ".join(parts)

    def _addressed(self, order: Order[View, Plan], clauses: Sequence[Clause], busy: set[str]) -> Order[View, Plan]:
        """`everyone else` leaves out the `busy`."""
        subject, verb = clauses[0].subject, clauses[0].verb
        if isinstance(subject, OrderError):
            raise subject
        if verb.side and subject and subject[0].group != "all" and verb not in UNSUPPORTED:
            text = spelled(self.grammar.forms_of[verb], clauses[0], order, "")
            raise OrderError(f"`{text}` is for the whole side, so give it with no name.", [text])
        if subject and subject[0].group == REST:
            subject = tuple(each for each in subject if order.roster.own[each.id] not in busy)
            if not subject:
                raise OrderError("Every unit has an order already, so there is no other.")
        found = () if verb.side else subject or self._unnamed(order, clauses)
        units, by_group = [each.id for each in found], {each.id for each in found if each.by_group}
        return Order(
            order.view, order.plan, order.roster, order.seat, order.draft, order.commanded, units, by_group, clauses
        )

    def _unnamed(self, order: Order[View, Plan], clauses: Sequence[Clause]) -> list[Found]:
        units = [unit for unit in order.roster.default if unit in order.commanded]
        if units or len(order.commanded) == 1:
            return [Found(unit, bool(units)) for unit in units or order.commanded]
        if not order.commanded:
            raise OrderError("You have no unit to order.")
        first, *others = islice(order.commanded, 12)
        options = [self._spelled(order, clauses, unit) for unit in (first, "all", *others)]
        raise OrderError(f"Say which unit is to do that, as in `{options[0]}`.", options)

    def _obey(self, order: Order[View, Plan]) -> None:
        order.clauses = [structs.replace(each, verb=self._verb_for(order, each.verb)) for each in order.clauses]
        if len(order.clauses) > 1 and any(clause.verb is self._cancelling for clause in order.clauses):
            raise OrderError("`cancel` stands alone, and takes back all of a unit's orders for this phase.")
        if contradiction := contradiction_in(order.clauses):
            raise OrderError(f"That cannot all be done, since {contradiction}. Give one of them.")
        phase, early = self.phase(order.view), []
        for order.position, clause in enumerate(order.clauses):  # noqa: B020
            if clause.verb.is_for(phase):
                _apply(order, clause)
            elif phase in clause.verb.early:
                early.append(clause)
            else:
                raise OrderError(self._not_now(order, clause.verb))
        if len(early) < len(order.clauses):
            self._check(order)
        for unit in order.units if early else ():
            self._keep(order, unit, early)

    def _keep(self, order: Order[View, Plan], unit: str, clauses: list[Clause]) -> None:
        """It replaces an earlier one of its kind, unless the two can stand together."""
        new = Kept(unit, self._spelled(order, clauses, unit), clauses[0].verb.name, order.roster.own[unit])
        kinds = {clause.kind for clause in clauses if not clause.verb.repeats}
        undone = {verb.name for verb in self.verbs if (verb.kind or verb.name) in kinds}
        kept = [old for old in order.draft.kept if old != new and not (old.unit == unit and old.verb in undone)]
        order.draft.kept = [*kept, new]

    def _take_back(self, order: Order[View, Plan]) -> None:
        units = set(order.units)
        order.draft.kept = [each for each in order.draft.kept if each.unit not in units]
        order.draft.ordered -= units
        self._cancel(order)


def copied(thing: Thing) -> Thing:
    """A copy of a plan that can be changed freely. What is frozen is shared."""
    copy: Any = thing
    if isinstance(thing, dict):
        copy = {key: copied(value) for key, value in thing.items()}
    elif isinstance(thing, list | set):
        copy = type(thing)(map(copied, thing))
    elif isinstance(thing, Struct) and not thing.__struct_config__.frozen:
        copy = structs.replace(thing, **{name: copied(getattr(thing, name)) for name in thing.__struct_fields__})
    return copy  # type: ignore[no-any-return]


def _apply(order: Order[Any, Any], clause: Clause) -> None:
    values = clause.values
    if not any(isinstance(value, Nearest) for value in values.values()):
        clause.verb.apply(order, **values)
        return

    def give(unit: str) -> None:
        own = {name: value.to(order, unit) if isinstance(value, Nearest) else value for name, value in values.items()}
        clause.verb.apply(replace(order, units=[unit]), **own)

    order.each(give)


def _rank(phase: object, verb: Verb) -> int:
    if verb.only_refuses or verb in UNSUPPORTED:
        return REFUSED
    return NOW if verb.is_for(phase) else EARLY if phase in verb.early else OUT_OF_PHASE


def _names(clause: Clause) -> str:
    if not isinstance(clause.subject, tuple) or clause.verb.side:
        return ""
    return ", ".join(each.id for each in clause.subject)
