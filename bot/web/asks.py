"""What the page sends, each checked against its limits as it is read, and what it gets back."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

Word = Annotated[str, Meta(max_length=100)]
Words = Annotated[list[Word], Meta(max_length=100)]
Number = Annotated[float, Meta(ge=-1e7, le=1e7)]
Point = tuple[Number, Number]

MOST_PIXELS = 2600
"""Of a map, across or down."""


class Ask(Struct, frozen=True, kw_only=True):
    """A question, which changes nothing."""

    at: Annotated[int, Meta(ge=0, le=10**6)] | None = None
    """Which position. None is the present."""
    side: Word = ""
    """Whose view. By default it is the asker's own."""
    units: Words = []
    """Those that are selected."""
    pieces: Words = []
    """The labels of the counter that was tapped."""
    point: Point | None = None
    start: Point | None = None
    """Of a measurement."""
    how: Word = ""
    """`several` adds to the selection, `next` moves it on, `more` asks for the other orders, `bare` for the ground."""
    box: tuple[Number, Number, Number, Number] | None = None
    pixels: Annotated[int, Meta(ge=50, le=MOST_PIXELS)] = 800


class Act(Struct, frozen=True, kw_only=True):
    """A change, with what the page showed when it was asked for."""

    act: Word
    step: int
    basis: Word = ""
    """A token of the draft, or for the GM the version of the review."""
    text: str = ""
    side: Word = ""
    pieces: Words = []
    point: Point | None = None


class Entry(Struct, frozen=True):
    token: Word


class Reply(Struct, frozen=True):
    facts: dict[str, object]
    picture: bytes = b""

    @property
    def data(self) -> bytes:
        """A line of JSON, and then any picture."""
        return msgspec.json.encode(self.facts) + b"\n" + self.picture
