"""Giving orders by taps alone: a unit, then an action, then one of the engine's choices."""

from collections.abc import Sequence

from msgspec import Struct

from bot.chat.posts import Action, Menu, Option, Signal
from bot.chat.text import shortened
from bot.referee.callers import RefusedError
from bot.referee.play.staleness import token_of
from bot.referee.views import PlayerView
from engine import OrderError
from engine.core.contract import Choice

PAGE = 23
"""A menu holds 25, and two may be for paging."""
WHOLE_SIDE = "*"
SIDE_CHOICES = [
    Choice("Pace", line)
    for line in (
        "run on",
        "run off",
        *(f"wake me within {distance}" for distance in (3, 6, 12, 24, 40)),
        "wake me never",
    )
]
_TURN_PAGE = "page "


class Pick(Struct, frozen=True):
    """How far the player has got. It travels in the menus' ids, so nothing is remembered."""

    unit: str = ""
    action: int | None = None
    page: int = 0
    """Of the last menu shown."""

    def __str__(self) -> str:
        return f"{self.unit}/{'' if self.action is None else self.action}"

    @classmethod
    def parse(cls, argument: str, value: str) -> "tuple[Pick, str]":
        """What a tap on the menu with this argument leads to, and the token of the order chosen if it was the last."""
        unit, _, action = argument.partition("/")
        before = cls(unit, int(action) if action else None)
        if value.startswith(_TURN_PAGE):
            return cls(before.unit, before.action, int(value.removeprefix(_TURN_PAGE))), ""
        if not before.unit:
            return cls(value), ""
        return (cls(unit, int(value)), "") if before.action is None else (before, value)


NO_PICK = Pick()


def menus(view: PlayerView, pick: Pick) -> list[Menu]:
    units = [unit for unit in view.viewpoint.own_units() if view.units is None or unit.id in view.units]
    ordered = {entry.unit for entry in view.viewpoint.entries()}
    options = [
        Option(f"{'✓ ' if unit.id in ordered else ''}{unit.id} · {unit.name}", unit.id, unit.summary) for unit in units
    ]
    options.append(Option("The whole side", WHOLE_SIDE, "Run on through quiet turns"))
    found = [_menu(view, NO_PICK, "Pick a unit", options, pick.unit, pick.page)]
    if not pick.unit:
        return found
    actions = _actions(view, pick.unit)
    chosen = 0 if len(actions) == 1 else pick.action
    if len(actions) > 1:
        options = [Option(action, str(index)) for index, action in enumerate(actions)]
        found.append(
            _menu(view, Pick(pick.unit), "Pick an action", options, "" if chosen is None else str(chosen), pick.page)
        )
    if chosen is not None and chosen < len(actions):
        action, lines = list(actions.items())[chosen]
        shown = range(pick.page * PAGE, (pick.page + 1) * PAGE)
        options = [
            Option(line, token_of(line), _effect(view, line) if at in shown else "") for at, line in enumerate(lines)
        ]
        found.append(_menu(view, Pick(pick.unit, chosen), f"{action}: pick the order", options, "", pick.page))
    return found


def chosen_line(view: PlayerView, pick: Pick, token: str) -> str:
    for lines in _actions(view, pick.unit).values():
        for line in lines:
            if token_of(line) == token:
                return line
    raise RefusedError("That order is no longer open to you. `/orders` shows those that are.")


def has_choices(view: PlayerView, unit: str) -> bool:
    return bool(_actions(view, unit))


def _actions(view: PlayerView, unit: str) -> dict[str, list[str]]:
    known = any(each.id == unit for each in view.viewpoint.own_units())
    actions: dict[str, list[str]] = {}
    for choice in SIDE_CHOICES if unit == WHOLE_SIDE else view.viewpoint.choices(unit) if known else ():
        actions.setdefault(choice.action[:1].upper() + choice.action[1:], []).append(choice.line)
    return {action: list(dict.fromkeys(lines)) for action, lines in actions.items()}


def _effect(view: PlayerView, line: str) -> str:
    try:
        return view.viewpoint.effect_of(line)
    except OrderError as error:
        return str(error)


def _menu(view: PlayerView, before: Pick, prompt: str, options: Sequence[Option], selected: str, page: int) -> Menu:
    """A menu that has been answered shows the page with its answer."""
    page = next((at // PAGE for at, option in enumerate(options) if option.value == selected), page)
    page = min(page, (len(options) - 1) // PAGE)
    shown = [Option("◀ Earlier", f"{_TURN_PAGE}{page - 1}")] if page else []
    shown += options[page * PAGE : (page + 1) * PAGE]
    if left := max(0, len(options) - (page + 1) * PAGE):
        shown.append(Option(f"▶ {left} more", f"{_TURN_PAGE}{page + 1}"))
    return Menu(shortened(prompt, 150), Signal(Action.PICK, view.game_id, view.step, str(before)), shown, selected)
