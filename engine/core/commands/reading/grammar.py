"""A set of verbs, made ready to read lines."""

from collections.abc import Callable, Container, Iterable, Sequence
from typing import Any

from engine.core.commands.notation import Slots, gaps_in, words_in
from engine.core.commands.patterns import inflections
from engine.core.commands.reader import Reader
from engine.core.commands.reading.groups import Index
from engine.core.commands.slots.units import Units
from engine.core.commands.tokens import Tokens
from engine.core.commands.verbs import SUBJECT, Form, Verb, forms_of
from engine.core.commands.vocabulary import (
    AUXILIARIES,
    BEFORE_SUBJECT,
    FUNCTION_WORDS,
    OPENERS,
    POLITENESS,
    phrases,
)

Rank = Callable[[Verb], int]
"""Of verbs that read the same words, the one with the lowest rank wins. Those of this phase rank first."""
NOW, EARLY, OUT_OF_PHASE, REFUSED = range(4)


class Grammar:
    """With no `subject`, its verbs name no units to act, as in a GM's edits."""

    def __init__(
        self, verbs: Sequence[Verb], slots: Slots, subject: Units[Any] | None = None, filler: Iterable[str] = ()
    ) -> None:
        self.verbs, self.subject = verbs, subject
        slots = {**slots, SUBJECT: subject} if subject else slots
        self.forms_of: dict[Verb, list[Form]] = {verb: forms_of(verb, slots) for verb in verbs}
        self.forms = [form for forms in self.forms_of.values() for form in forms]
        self.index = Index(form.node for form in self.forms)
        self.slots = list(dict.fromkeys(gap.slot for form in self.forms for gap in gaps_in(form.node)))
        self.words = words_in(form.node for form in self.forms)
        self.filler = phrases("|".join((POLITENESS, *filler)))
        self.known = self.words.union(FUNCTION_WORDS, self.filler, OPENERS, BEFORE_SUBJECT, AUXILIARIES)

    def spellings(self) -> frozenset[str]:
        """The known words, also as `walks` and `walking`."""
        return self.known.union(*map(inflections, self.known))

    def reader(self, context: object, tokens: Tokens, ids: Container[str]) -> Reader:
        return Reader(context, tokens, self.filler, self.known, ids)

    def usage(self, verb: Verb) -> str:
        """Its standard pattern, with a word in capitals for each slot."""
        return self.forms_of[verb][0].node.usage()

    def vocabulary(self, context: object) -> set[str]:
        """Every word of a pattern, or of a name that is known now."""
        slots = [*self.slots, self.subject] if self.subject else self.slots
        return set(self.words).union(*(slot.vocabulary(context) for slot in slots))
