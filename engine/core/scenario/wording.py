"""Says in plain words what a form expects, and what it was given."""

from typing import Any

from msgspec import inspect as kinds

from engine.core.reports.prose import counted, listed
from engine.core.scenario.mistakes import shown

LISTS = (kinds.CollectionType, kinds.TupleType)
TABLES = (kinds.StructType, kinds.DictType)
MOST_LISTED = 16


def bare(kind: kinds.Type) -> kinds.Type:
    return kind.type if isinstance(kind, kinds.Metadata) else kind


def choices(kind: kinds.Type) -> list[Any]:
    if isinstance(kind, kinds.EnumType):
        return [member.value for member in kind.cls]
    return list(kind.values) if isinstance(kind, kinds.LiteralType) else []


def expected(kind: kinds.Type) -> str:
    """A noun phrase, such as "a whole number from 1 to 12"."""
    match inner := bare(kind):
        case kinds.IntType() | kinds.FloatType():
            return _number(inner)
        case kinds.StrType():
            notes = (kind.extra_json_schema or {}) if isinstance(kind, kinds.Metadata) else {}
            return str(notes.get("description", "text of another form")) if inner.pattern else "text"
        case kinds.BoolType():
            return "`true` or `false`"
        case kinds.EnumType() | kinds.LiteralType():
            return some([str(choice) for choice in choices(inner)], "or")
        case kinds.TupleType():
            return f"a list of {counted(len(inner.item_types), 'value')} in `[ ]`"
        case kinds.UnionType():
            return listed((expected(each) for each in inner.types if not isinstance(each, kinds.NoneType)), "or")
    return "a list in `[ ]`" if isinstance(inner, LISTS) else "a table" if isinstance(inner, TABLES) else "a value"


def given(value: object) -> str:
    match value:
        case str():
            return f"“{shown(value)}”" if value else "empty"
        case bool():
            return str(value).lower()
        case list() | tuple():
            return f"a list of {len(value)}"
    return "a table" if isinstance(value, dict) else shown(str(value))


def some(words: list[str], last: str) -> str:
    """Words to type, cut short where they are many."""
    first = [f"`{word}`" for word in words[:MOST_LISTED]]
    return listed([*first, "others"] if len(words) > MOST_LISTED else first, last)


def span(least: float | None, most: float | None) -> str:
    if least is None or most is None:
        return f"at least {least:.15g}" if least is not None else f"at most {most:.15g}" if most is not None else ""
    return f"exactly {least:.15g}" if least == most else f"from {least:.15g} to {most:.15g}"


def _number(kind: kinds.IntType | kinds.FloatType) -> str:
    noun = "a whole number" if isinstance(kind, kinds.IntType) else "a number"
    if kind.multiple_of:
        noun = f"a multiple of {kind.multiple_of:g}"
    ends = (("above", kind.gt), ("below", kind.lt))
    limits = [f"{word} {end:.15g}" for word, end in ends if end is not None] + [span(kind.ge, kind.le)]
    bounds = listed(filter(None, limits))
    return f"{noun} of {bounds}" if bounds.startswith(("at", "exactly")) else f"{noun} {bounds}".strip()
