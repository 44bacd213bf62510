"""The part of a scenario file that every game shares."""

from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from engine.core.errors import ScenarioError
from engine.core.prose import listed
from engine.core.words import name_words

Name = Annotated[str, Meta(pattern=r"^[^`\n]+\Z", max_length=40)]
Sentence = Annotated[str, Meta(max_length=200)]
Table = TypeVar("Table")


class Side(Struct, frozen=True, forbid_unknown_fields=True):
    id: Annotated[str, Meta(pattern=r"^[a-z][a-z0-9-]*\Z", max_length=20)]
    name: Name
    aim: Sentence
    seats: Annotated[tuple[tuple[str, ...], ...], Meta(max_length=8)] = ()
    """The unit ids of each seat, where several people may share the side."""


class Picture(Struct, frozen=True):
    """Names an uploaded map. Its bytes are kept outside the engine."""

    digest: str
    width: int
    height: int


class Scenario(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    title: Name
    credit: Sentence
    briefing: Annotated[str, Meta(max_length=700)]
    turn_limit: Annotated[int, Meta(ge=1, le=200)]
    sides: Annotated[tuple[Side, ...], Meta(min_length=1, max_length=8)]
    setup: dict[str, Any]
    options: dict[str, Any] = {}
    picture: Picture | None = None

    def __post_init__(self) -> None:
        if len({side.id for side in self.sides}) < len(self.sides):
            raise ValueError("Two sides have the same id")

    def side(self, typed: str) -> Side:
        """The side with this id or name, in any letter case."""
        for side in self.sides:
            if name_words(typed[:100]) in (name_words(side.id), name_words(side.name)):
                return side
        known = listed(side.name for side in self.sides)
        raise ScenarioError(f"There is no side called “{typed[:40]}”. The sides are {known}.")

    def with_options(self, options: Mapping[str, Any]) -> "Scenario":
        return msgspec.structs.replace(self, options={**self.options, **options})

    def read_setup(self, form: type[Table]) -> Table:
        try:
            return msgspec.convert(self.setup, form)
        except msgspec.ValidationError as error:
            raise ScenarioError(str(error).replace("`$", "`$.setup")) from error

    def read_options(self, form: type[Table]) -> Table:
        try:
            return msgspec.convert(self.options, form, strict=False)
        except msgspec.ValidationError as error:
            known = listed(f"`{field.name}`" for field in msgspec.structs.fields(form))  # type: ignore[arg-type]
            raise ScenarioError(f"Bad option: {str(error)[:200]}. The options are {known}.") from error
