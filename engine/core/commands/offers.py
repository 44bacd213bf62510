"""The legal orders that a language's declarations can offer: for a unit's menu, and for pointing it at a place."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice, product
from typing import Any

from msgspec import Struct

from engine.core.commands.language import Language
from engine.core.commands.notation import gaps_in, names_in, written
from engine.core.commands.order import Order, Orders
from engine.core.commands.patterns import Filling, Gap, Node, Setting
from engine.core.commands.reading.groups import Alternatives, Optional
from engine.core.commands.verbs import SUBJECT, Verb
from engine.core.errors import OrderError
from engine.core.running import RunOrders
from engine.geometry.table import Point

AnyLanguage = Language[Any, Any]
AnyOrder = Order[Any, Any]

MOST_OFFERS = 60
"""Of one verb."""


class Choice(Struct, frozen=True):
    """A legal order. Choices with the same `action` are alternatives."""

    action: str
    line: str
    at: Point | None = None
    """Where on the map it leads or aims."""
    heading: float | None = None
    """In degrees clockwise from up, if it ends exactly there and facing that way."""
    note: str = ""
    """What sets it apart, in a few words. Without one, a menu works out its whole effect."""
    adds: bool = False
    """Whether it is one of several that are given in a row, as one weapon after another is."""


def worded(action: str, unit: str, *texts: str) -> list[Choice]:
    return [Choice(action, f"{unit} {text}") for text in texts]


def accepted(language: AnyLanguage, view: Any, plan: Any, choices: Iterable[Choice]) -> list[Choice]:
    """Those that are legal on top of the plan, less any that would do the same as an earlier one."""
    order, kept, results = language.begin(view, Orders(plan, RunOrders())), [], list[Orders]()
    for choice in choices:
        try:
            result = language.result_of(order, language.parse(order, choice.line))
        except OrderError:
            continue
        if result and result not in results:
            kept.append(choice)
            results.append(result)
    return kept


def side_orders(language: AnyLanguage, view: Any) -> Iterator[str]:
    """The game's orders for the whole side that name nothing, unchecked."""
    for verb in language.verbs:
        node = language.grammar.forms_of[verb][0].node
        if (
            verb.side
            and verb.help
            and not verb.name.startswith("cancel")
            and verb.is_for(language.phase(view))
            and not any(gaps_in(node))
        ):
            yield from wordings(node, None)


def menu(language: AnyLanguage, order: AnyOrder, unit: str) -> Iterator[tuple[str, str]]:
    """Each action with a line. What a verb's own `offer` gives is trusted, and the rest is tried on the draft."""
    if unit not in order.commanded:
        return
    asking, phase = replace(order, units=[unit]), language.phase(order.view)
    for verb in (verb for verb in language.verbs if verb.menu and verb.is_for(phase)):
        name = "" if verb.side else f"{unit} "
        if verb.offer:
            yield from ((verb.menu, name + text) for text in verb.offer(asking))
        else:
            lines = (name + text for text in wordings(language.grammar.forms_of[verb][0].node, asking))
            yield from ((verb.menu, line) for line in islice(lines, MOST_OFFERS) if tried(language, order, line))


def pointing(language: AnyLanguage, order: AnyOrder, unit: str, place: str) -> Iterator[tuple[str, str]]:
    """Each action with a line that sends a unit to a place, or at another unit. No two do the same."""
    asking, phase, results = replace(order, units=[unit]), language.phase(order.view), list[Orders]()
    for verb in (verb for verb in language.verbs if not verb.side and verb.is_for(phase)):
        for text in _pointed(language, verb, asking, place):
            found = tried(language, order, f"{unit} {text}", verb)
            if found and found[1] not in results:
                results.append(found[1])
                yield verb.menu or verb.name.capitalize(), found[0]


def tried(language: AnyLanguage, order: AnyOrder, text: str, verb: Verb | None = None) -> tuple[str, Orders] | None:
    """The line in standard words and the draft that it would leave, or None if it is refused or is not that verb."""
    try:
        line = tuple(clause for part in text.split(";") for clause in language.parse(order, part, may_reword=False))
    except OrderError:
        return None
    if not line or (verb and [clause.verb for clause in line] != [verb]):
        return None
    draft = language.result_of(order, line)
    return (language.spell(order, line), draft) if draft else None


def wordings(node: Node, context: object, given: Filling | None = None) -> Iterator[str]:
    """The pattern with each mixture of what its slots offer. Parts that may be left out are, unless `given`."""
    for needs in needs_of(node, given or {}):
        options = [_fillings(leaf, context, given or {}) for leaf in needs]
        for filling in product(*options):
            if text := written([node], dict(filling)):
                yield text


def needs_of(node: Node, given: Filling) -> list[tuple[Gap | Setting, ...]]:
    """For each way through a pattern, the values that it must have."""
    if isinstance(node, Gap | Setting):
        return [(node,)]
    if isinstance(node, Alternatives):
        return list(dict.fromkeys(needs for part in node.parts for needs in needs_of(part, given)))
    parts = node.parts if node.sets else ()
    if isinstance(node, Optional):
        parts = [part for part in parts if not given.keys().isdisjoint(names_in(part))]
    return [sum(each, ()) for each in product(*(needs_of(part, given) for part in parts))]


def _fillings(leaf: Gap | Setting, context: object, given: Filling) -> Iterable[tuple[str, tuple[Any, str]]]:
    if isinstance(leaf, Setting):
        return [(leaf.name, (leaf.value, ""))]
    if leaf.name in given:
        return [(leaf.name, given[leaf.name])]
    return [(leaf.name, (leaf.slot, text)) for text in leaf.slot.offer(context)]


def _pointed(language: AnyLanguage, verb: Verb, order: AnyOrder, place: str) -> Iterator[str]:
    """The verb's first pattern for each of its slots that can point, with the place in that slot."""
    seen: set[tuple[str, object]] = set()
    for form in language.grammar.forms_of[verb]:
        for gap in gaps_in(form.node):
            if gap.slot.names and gap.name != SUBJECT and (gap.name, gap.slot) not in seen:
                seen.add((gap.name, gap.slot))
                texts = wordings(form.node, order, {gap.name: (gap.slot, place)})
                yield from islice((text for text in texts if place in text), 6)
