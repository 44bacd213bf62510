"""Gives each side the colour that its scenario asks for. Games draw with their usual inks, which are then swapped."""

from collections.abc import Sequence
from typing import Any, Literal, TypeVar, get_args

from msgspec.structs import replace

from engine.core.scene.diagram import Diagram
from engine.core.scene.maps import SIDE_INKS, Ink, Scene

SideColour = Literal["blue", "orange", "red", "yellow", "green", "purple", "white", "brown"]
INK_OF: dict[str, Ink] = dict(zip(get_args(SideColour), SIDE_INKS, strict=True))
Drawn = TypeVar("Drawn", Scene, Diagram)


def recoloured(drawn: Drawn, colours: Sequence[SideColour | None]) -> Drawn:
    """`colours` is in the order of the scenario's sides."""
    if not any(colours):
        return drawn
    if isinstance(drawn, Diagram):
        return _swapped(drawn, _swaps(SIDE_INKS, colours))
    swaps = _swaps([ink for ink, _ in drawn.sides], colours)
    return replace(_swapped(drawn, swaps), sides=tuple((swaps.get(ink, ink), name) for ink, name in drawn.sides))


def _swaps(usual: Sequence[Ink], colours: Sequence[SideColour | None]) -> dict[Ink, Ink]:
    """A side whose usual ink is taken gets one that was given up."""
    swaps = {ink: INK_OF[colour] for ink, colour in zip(usual, colours, strict=False) if colour}
    given_up = [ink for ink in swaps if ink not in swaps.values()]
    taken = [ink for ink in swaps.values() if ink not in swaps]
    return swaps | dict(zip(taken, given_up, strict=True))


def _swapped(drawn: Drawn, swaps: dict[Ink, Ink]) -> Drawn:
    inked: dict[str, Any] = {
        name: tuple(replace(part, ink=swaps[part.ink]) if part.ink in swaps else part for part in parts)
        for name in drawn.__struct_fields__
        if isinstance(parts := getattr(drawn, name), tuple) and parts and hasattr(parts[0], "ink")
    }
    return replace(drawn, **inked)
