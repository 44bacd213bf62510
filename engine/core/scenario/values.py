"""Single values: what one was meant to be, and how to mend it."""

import re
from operator import ge, gt, le, lt

import msgspec
from msgspec import inspect as kinds

from engine.core.reports.prose import did_you_mean
from engine.core.scenario.mistakes import spelling
from engine.core.scenario.normalising import MAX_DIGITS
from engine.core.scenario.wording import LISTS, TABLES, choices


def as_meant(value: object, kind: kinds.Type, strict: bool) -> object:
    """Raises ValueError if no way of writing the value is of this kind."""
    match kind:
        case kinds.StrType(pattern=pattern) if isinstance(value, str):
            for form in (value, value.upper(), value.lower()):
                if re.search(pattern or "", form):
                    return form
        case kinds.EnumType() | kinds.LiteralType():
            known = {str(each): each for each in choices(kind) if not strict or type(value) in (type(each), str)}
            if (word := spelling(str(value), known)) is not None:
                return known[word]
        case kinds.IntType() | kinds.FloatType():
            return _number(value, kind, strict)
        case kinds.BoolType() if strict and isinstance(value, str) and value.lower() in ("true", "false"):
            return value.lower() == "true"
        case kinds.BoolType():
            msgspec.convert(value, bool, strict=strict)
            return value
        case _ if not isinstance(kind, (kinds.StrType, *LISTS, *TABLES)):
            return value  # A rarer kind is left for msgspec to judge.
    raise ValueError(value)


def hint(value: object, kind: kinds.Type, strict: bool) -> str:
    """A sentence to append to a refusal of this value, or nothing."""
    if isinstance(value, str) and (known := choices(kind)):
        return did_you_mean(value[:100], map(str, known))
    if isinstance(value, str) and strict and _fits(value, kind):
        return " Leave out the quotes."
    if isinstance(value, int | float) and isinstance(kind, kinds.StrType):
        return " Put it in quotes."
    if isinstance(value, dict) and isinstance(kind, kinds.CollectionType):
        return " A list of tables has `[[double brackets]]` round each header."
    return ""


def _number(value: object, kind: kinds.IntType | kinds.FloatType, strict: bool) -> object:
    """A number in quotes is still a number."""
    is_text = isinstance(value, str)
    typed = value.strip().removeprefix("+") if isinstance(value, str) else value
    number = msgspec.convert(typed, int if isinstance(kind, kinds.IntType) else float, strict=strict and not is_text)
    limits = ((gt, kind.gt), (ge, kind.ge), (lt, kind.lt), (le, kind.le), (_is_multiple, kind.multiple_of))
    if abs(number) < 10**MAX_DIGITS and all(limit is None or holds(number, limit) for holds, limit in limits):
        return number if strict and is_text else value
    raise ValueError(value)


def _is_multiple(number: float, step: float) -> bool:
    return number % step == 0


def _fits(text: str, kind: kinds.Type) -> bool:
    try:
        as_meant(text, kind, strict=False)
    except ValueError:
        return False
    return True
