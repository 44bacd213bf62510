"""Fits a table to a form, which is a msgspec struct: mends spellings, and finds every mistake in its shape."""

from collections import Counter
from collections.abc import Callable, Sized
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect as kinds

from engine.core.reports.prose import counted, did_you_mean
from engine.core.scenario.mistakes import Mistake, Place, Proofreader, ShapeError, parsed, spelling, written
from engine.core.scenario.values import as_meant, hint
from engine.core.scenario.wording import LISTS, TABLES, bare, expected, given, some, span

Form = TypeVar("Form")
_kind_of: Callable[[Any], kinds.Type] = cache(kinds.type_info)


class FormError(ShapeError):
    """Mistakes that a table shows by itself, whatever the rest of its file says."""


def read_form(table: dict[str, Any], form: type[Form], place: Place = (), *, strict: bool = True) -> Form:
    """Raises FormError. Unless `strict`, a number or a truth may be given as text.

    The table is respelled in place, so that it is stored as a clean one would be and is quick to read again.
    """
    try:
        return msgspec.convert(table, form, strict=strict)
    except msgspec.ValidationError:
        fitter = _Fitter(strict)
    with suppress(ShapeError):  # It has seen enough.
        table_as_meant = fitter.fit(table, _kind_of(form), place)
        table.clear()
        table.update(table_as_meant)
    if fitter.mistakes:
        raise FormError(fitter.mistakes)
    try:
        return msgspec.convert(table, form, strict=strict)
    except msgspec.ValidationError as error:  # What is left is a struct's own `__post_init__`.
        cause, _, path = str(error).partition(" - at `$")
        place += parsed(path.removesuffix("`").partition("[...]")[0])
        prefix = f"`{written(place)}`: " if place else ""
        raise FormError([Mistake(place, f"{prefix}{cause[:300].removesuffix('.')}.")]) from error


class _Fitter(Proofreader):
    def __init__(self, strict: bool) -> None:
        super().__init__()
        self.strict = strict

    def fit(self, value: Any, kind: kinds.Type, place: Place) -> Any:
        """The value as it was meant, or as it was where that is a mistake."""
        match inner := bare(kind):
            case kinds.UnionType():
                return self._one_of(value, inner, place)
            case kinds.StructType() if isinstance(value, dict):
                return self._struct(value, inner, place)
            case kinds.DictType() if isinstance(value, dict):
                self._check_length(value, inner, place, "key")
                return self._named_entries(value, inner, place)
            case kinds.CollectionType() if isinstance(value, list | tuple):
                self._check_length(value, inner, place, "item")
                return [self.fit(item, inner.item_type, (*place, index)) for index, item in enumerate(value)]
            case kinds.TupleType() if isinstance(value, list | tuple) and len(value) == len(inner.item_types):
                return [self.fit(item, inner.item_types[index], (*place, index)) for index, item in enumerate(value)]
            case kinds.StrType() if isinstance(value, str) and not self._check_length(value, inner, place, "character"):
                return value
        try:
            return as_meant(value, inner, self.strict)
        except ValueError:
            self.note(place, f"must be {expected(kind)}, not {given(value)}.{hint(value, inner, self.strict)}")
        return value

    def _one_of(self, value: Any, union: kinds.UnionType, place: Place) -> Any:
        if value is None and union.includes_none:
            return None
        members = [each for each in union.types if not isinstance(each, kinds.NoneType)]
        if isinstance(value, str):  # Text stays text, where it may.
            members.sort(key=lambda each: not isinstance(bare(each), kinds.StrType))
        shape = TABLES if isinstance(value, dict) else LISTS if isinstance(value, list | tuple) else ()
        likely = members if len(members) == 1 else [each for each in members if isinstance(bare(each), shape)]
        trials = [(self._count_mistakes(value, each), each) for each in likely or members] if members[1:] else []
        mistakes, best = min(trials, key=lambda trial: trial[0], default=(0, members[0]))
        if likely or not mistakes:
            return self.fit(value, best, place)
        self.note(place, f"must be {expected(union)}, not {given(value)}.")
        return value

    def _count_mistakes(self, value: Any, kind: kinds.Type) -> int:
        trial = _Fitter(self.strict)
        with suppress(ShapeError):
            trial.fit(value, kind, ())
        return len(trial.mistakes)

    def _struct(self, table: dict[str, Any], struct: kinds.StructType, place: Place) -> dict[str, Any]:
        fields = {field.encode_name: field.type for field in struct.fields}
        required = [field.encode_name for field in struct.fields if field.required]
        if struct.tag_field and struct.tag is not None:
            required.append(struct.tag_field)
            fields[struct.tag_field] = kinds.LiteralType((struct.tag,))
        keys = self._distinct({typed: spelling(typed, fields) or typed for typed in table}, place)
        meant = {spelling(typed, fields) for typed in table}
        unused = [key for key in fields if key not in meant]
        fitted, hints = {}, ""
        for typed, key in keys.items():
            fitted[key] = self.fit(table[typed], fields[key], (*place, key)) if key in fields else table[typed]
            if spelling(typed, fields) is None and struct.forbid_unknown_fields:
                hints += (near := did_you_mean(typed[:100], unused) or did_you_mean(typed[:100], fields))
                self.note((*place, typed), f"is not a known key.{near or _list_keys(list(fields))}")
        for key in required:
            if key in unused and f"`{key}`" not in hints:
                self.note((*place, key), f"is missing. It must be {expected(fields[key])}.")
        return fitted

    def _named_entries(self, table: dict[str, Any], kind: kinds.DictType, place: Place) -> dict[str, Any]:
        keys = self._distinct({typed: self.fit(typed, kind.key_type, (*place, typed)) for typed in table}, place)
        return {key: self.fit(table[typed], kind.value_type, (*place, typed)) for typed, key in keys.items()}

    def _distinct(self, keys: dict[str, str], place: Place) -> dict[str, str]:
        """Takes each key as typed and as meant. Those that mean the same stay as they were typed."""
        uses = Counter(keys.values())
        for typed, key in keys.items():
            if uses[key] > 1 and typed != key:
                self.note((*place, typed), f"is ambiguous, since another key there also means `{key}`.")
        return {typed: key if uses[key] == 1 else typed for typed, key in keys.items()}

    def _check_length(
        self, value: Sized, kind: kinds.StrType | kinds.CollectionType | kinds.DictType, place: Place, noun: str
    ) -> bool:
        fits = (kind.min_length or 0) <= len(value) and (kind.max_length is None or len(value) <= kind.max_length)
        if not fits:
            self.note(
                place, f"has {counted(len(value), noun)}, and must have {span(kind.min_length, kind.max_length)}."
            )
        return fits


def _list_keys(keys: list[str]) -> str:
    return f" The keys there are {some(keys, 'and')}." if keys else " That table takes none."
