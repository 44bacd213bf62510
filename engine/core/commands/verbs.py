"""What a game declares: its verbs, each with the patterns that people may type for it."""

from collections.abc import Callable, Collection, Container, Iterable, Sequence
from inspect import signature
from typing import Any

from msgspec import Struct

from engine.core.commands.names import Found
from engine.core.commands.notation import Slots, compile_pattern, gaps_in, names_in, written
from engine.core.commands.patterns import Bound, Filling, Node
from engine.core.errors import OrderError

SUBJECT = "unit"
"""In an order's pattern, `{unit}` marks where its units may be named, if that is in no usual place."""


class Verb(Struct, frozen=True, eq=False):
    """One thing that can be ordered or edited. Where two verbs read the same words as well, the first wins."""

    name: str
    forms: str | Sequence[str]
    """Its patterns, the standard one first. `notation.py` says how to write them."""
    apply: Callable[..., Any]
    """Takes the `Order`, or for an edit the State, and the pattern's values by name. It raises OrderError."""
    help: str = ""
    """What it does, to follow its usage line."""
    slots: Slots = {}
    """Its own, besides those of the language."""
    offer: Callable[[Any], Iterable[str]] | None = None
    """The lines for a unit's menu, less its id, or the GM's examples. Without it they are made from the slots."""

    # For orders only.

    menu: str = ""
    """The action that menus list it under. With none it is not in them."""
    kind: str = ""
    """Verbs of one kind undo each other, so a line may give a unit only one. Without it, a verb is its own kind."""
    repeats: bool = False
    """Whether a line may give it after another of its kind, all the same."""
    queues: bool = False
    """Whether it may do so after `then`."""
    phases: Collection[object] = ()
    """When it is given. With none, in every phase."""
    early: Collection[object] = ()
    """The phases in which it is kept for later in the turn."""
    side: bool = False
    """Whether it is for the whole side, and so names no units."""
    after_stop: bool = False
    """Whether it may come straight after a word such as `halt`, as `face` may and `fire` may not."""
    only_refuses: bool = False
    """Whether it is there only to say what to type instead, so that any other reading is better."""

    def is_for(self, phase: object) -> bool:
        return not self.phases or phase in self.phases


class Form(Struct, frozen=True, eq=False):
    verb: Verb
    node: Node
    names: frozenset[str]
    """What the slots of its verb point at."""


class Clause(Struct, frozen=True):
    """One verb of a line, with its values."""

    verb: Verb
    bound: tuple[Bound, ...]
    subject: tuple[Found, ...] | OrderError | None = None
    """The units named with it, or why they cannot be. With None it is for those of the clause before."""
    after_then: bool = False
    """Whether `then` joined it to the clause before."""

    @property
    def kind(self) -> str:
        return self.verb.kind or self.verb.name

    @property
    def values(self) -> dict[str, Any]:
        return {each.name: each.value for each in self.bound}

    def filling(self, context: object, ids: Container[str] = ()) -> Filling:
        """Words that their slot does not spell stay as they were read, with `ids` and such as `f7` in capitals."""

        def as_read(words: Sequence[str]) -> str:
            return " ".join(word.upper() if word in ids or word[-1].isdigit() else word for word in words)

        return {
            name: (slot, slot.spell(context, value) or as_read(words)) if slot else (value, "")
            for name, value, slot, words in self.bound
        }


def forms_of(verb: Verb, slots: Slots) -> list[Form]:
    """Raises ValueError if a pattern gives a value that the verb's function does not take."""
    patterns = [verb.forms] if isinstance(verb.forms, str) else verb.forms
    nodes = [compile_pattern(pattern, {**slots, **verb.slots}) for pattern in patterns]
    given = {name for node in nodes for name in names_in(node)} - {SUBJECT}
    try:
        signature(verb.apply).bind_partial(None, **dict.fromkeys(given))
    except TypeError as error:
        raise ValueError(f"The function of `{verb.name}` does not fit its patterns: {error}") from error
    names = frozenset(gap.slot.names for node in nodes for gap in gaps_in(node) if gap.name != SUBJECT)
    return [Form(verb, node, names) for node in nodes]


def spelled(forms: Iterable[Form], clause: Clause, context: object, unit: str, ids: Container[str] = ()) -> str:
    """The clause in its standard wording, for these units."""
    nodes, filling = [form.node for form in forms], clause.filling(context, ids)
    if (text := written(nodes, filling)) is not None:
        return f"{unit} {text}".strip()
    subject = next(gap.slot for node in nodes for gap in gaps_in(node) if gap.name == SUBJECT)
    return written(nodes, {**filling, SUBJECT: (subject, unit)}) or ""
