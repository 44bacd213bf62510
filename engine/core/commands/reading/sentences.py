"""Groups the clauses of a line by whom they are for, and finds those that do not go together."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from engine.core.commands.reading.lines import Line
from engine.core.commands.verbs import Clause, Verb


def sentences(line: Line) -> Iterator[list[Clause]]:
    """The clauses for each set of units in turn. An order for the whole side stands by itself."""
    clauses: list[Clause] = []
    for clause in line:
        if clauses and (clause.subject is not None or clause.verb.side or clauses[0].verb.side):
            yield _without_repeats(clauses)
            clauses = []
        clauses.append(clause)
    if clauses:
        yield _without_repeats(clauses)


def _without_repeats(clauses: list[Clause]) -> list[Clause]:
    """Reads `hold fire, save your ammo` as one order, and `hide, get into the woods` as the fuller of its two."""
    kept = clauses[:1]
    for clause in clauses[1:]:
        less, more = sorted((kept[-1].values, clause.values), key=len)
        is_repeat = clause.verb is kept[-1].verb and all(more.get(name) == value for name, value in less.items())
        if not is_repeat or clause.verb.repeats or clause.after_then:
            kept.append(clause)
        elif len(clause.bound) > len(kept[-1].bound):
            kept[-1] = structs.replace(kept[-1], bound=clause.bound)
    return kept


def cry_in(line: Line) -> int:
    """How many clauses come before any unit is named. In `wait, L1 advance`, `wait` is not surely for the others."""
    if not line or line[0].verb.side:
        return 0
    return next((at for at, clause in enumerate(line) if clause.subject), 0)


def contradiction_in(clauses: Sequence[Clause]) -> str:
    """Why one would undo another, or nothing."""
    earlier: dict[str, Verb] = {}
    for clause in clauses:
        verb = clause.verb
        if (other := earlier.get(clause.kind)) and not (verb.repeats or (verb.queues and clause.after_then)):
            return f"`{verb.name}` would undo `{other.name}`" if other is not verb else f"it gives `{verb.name}` twice"
        earlier[clause.kind] = verb
    return ""
