"""What autocomplete offers, as pairs of a label and a value."""

from collections.abc import Iterable
from contextlib import suppress

from bot.chat.text import length, shortened
from bot.referee.gm.views import GmView
from bot.referee.views import PlayerView
from bot.store.records import Status
from engine import OrderError, Viewpoint
from engine.core.commands.words import fold

MOST, LONGEST = 25, 100
Choices = list[tuple[str, str]]


def unit_choices(view: PlayerView, typed: str) -> Choices:
    units = sorted(view.viewpoint.units(), key=lambda unit: unit.side != view.side)
    return matching(typed, ((f"{unit.id} · {unit.name}", unit.id) for unit in units))


def order_choices(view: PlayerView, typed: str) -> Choices:
    """Completes the last order in the text. What was typed comes first, so that Enter never changes it."""
    before, last = typed[: typed.rfind(";") + 1], typed[typed.rfind(";") + 1 :]
    endings = _endings(view.viewpoint, last.split()) if view.may_order and len(typed) <= LONGEST else []
    return _texts([typed.strip(), *(f"{before} {ending}".strip() for ending in endings)])


def true_unit_choices(gm_view: GmView, typed: str) -> Choices:
    return matching(typed, ((f"{unit.id} · {unit.name}", unit.id) for unit in gm_view.overview.units()))


def edit_choices(gm_view: GmView, typed: str) -> Choices:
    examples = gm_view.overview.edit_examples() if gm_view.view.status is Status.PLAYING else []
    return _texts([typed.strip(), *(line for line in examples if fold(line).startswith(fold(typed).strip()))])


def _texts(texts: Iterable[str]) -> Choices:
    return [(text, text) for text in dict.fromkeys(texts) if 0 < length(text) <= LONGEST][:MOST]


def _endings(viewpoint: Viewpoint, words: list[str]) -> list[str]:
    """The legal orders of the unit that the words begin with, or else the units that they might name."""
    units = viewpoint.own_units()
    for cut in range(min(len(words), 4), 0, -1):
        with suppress(OrderError):
            name, rest = " ".join(words[:cut]), fold("".join(words[cut:]))
            if (unit := viewpoint.find(name)) in {each.id for each in units}:
                return [
                    # An order for the whole side is listed under a unit, but does not begin with it.
                    f"{name} {order}" if order != choice.line else order
                    for choice in viewpoint.choices(unit)
                    if fold(order := choice.line.removeprefix(f"{unit} ")).replace(" ", "").startswith(rest)
                ]
    wanted = fold(" ".join(words))
    return [unit.id for unit in units if wanted in fold(unit.name) or fold(unit.id).startswith(wanted)]


def matching(typed: str, options: Iterable[tuple[str, str]]) -> Choices:
    wanted = fold(typed).strip()
    found = [(name, value) for name, value in options if wanted in fold(name) or wanted in fold(value)]
    return [(shortened(name, LONGEST), value) for name, value in found[:MOST]]
