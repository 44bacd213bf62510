"""Lays the orders on offer out: the likeliest with a button each, the rest in menus, and their numbers on the map."""

from msgspec.structs import replace

from bot.chat.panel.pickers import MOST_OPTIONS, signal
from bot.chat.panel.picks import WHOLE_SIDE, Screen
from bot.chat.panel.screens import Showing
from bot.chat.posts import Button, ButtonStyle, Menu, Option
from bot.chat.text import plain, shortened
from bot.referee.play.staleness import token_of
from engine import OrderError
from engine.core.contract import Choice
from engine.core.reports.prose import counted, gist
from engine.core.scene.maps import Mark

BUTTONS, NUMBERED, MENUS = 3, 9, 3
LINE, NOTE = 130, 100
"""The room for what an order will do: under its name, and in a menu."""
MOST_EFFECTS = 25
"""Each means working the whole draft out again."""


class Offers:
    def __init__(self, shown: Showing) -> None:
        self._shown, choices = shown, shown.choices
        is_ranked = shown.pick.screen is not Screen.MORE and shown.pick.who != WHOLE_SIDE
        self._first = choices[:BUTTONS] if is_ranked else []
        packs = _packed(choices[len(self._first) :])
        self.page = min(shown.pick.start_of("o") or 0, max(0, len(packs) - 1) // MENUS)
        self._packs, self.has_more = packs[self.page * MENUS :][:MENUS], len(packs) > (self.page + 1) * MENUS
        visible = {choice.line for pack in (self._first, *self._packs) for choice in pack}
        self._visible = [choice for choice in choices if choice.line in visible]
        ranked = self._visible if is_ranked else [choice for choice in self._visible if choice.at]
        self._numbers = {choice.line: at for at, choice in enumerate(ranked[:NUMBERED], 1)}

    def marks(self) -> tuple[Mark, ...]:
        """Orders that all point at one place need only one."""
        spot, numbers = self._shown.spot, self._numbers
        marked = (each for each in self._visible if each.line in numbers and (not spot or each.at != spot.at))
        marks = [Mark(str(numbers[each.line]), each.at, each.heading) for each in marked if each.at]
        return (Mark("+", spot.at), *marks) if spot and spot.at else tuple(marks)

    def lines(self) -> list[str]:
        lines = []
        for number, choice in enumerate(self._first, 1):
            lines.append(f"**{number}. {plain(shortened(self._shown.text_of(choice), 120))}**")
            lines += [f"-# {plain(shortened(gist(effect, LINE), LINE))}"] if (effect := self._described(choice)) else []
        return lines

    def buttons(self) -> list[Button]:
        return [
            Button(f"Order {number}", signal(self._shown, self._value(choice)), ButtonStyle.PRIMARY)
            for number, choice in enumerate(self._first, 1)
        ]

    def menus(self) -> list[Menu]:
        described = [] if len(self._shown.units) > 1 else [each for each in self._visible if not each.note]
        menus = []
        for at, pack in enumerate(self._packs):
            options = []
            for choice in pack:
                number = f"{self._numbers[choice.line]}. " if choice.line in self._numbers else ""
                note = self._described(choice) if choice in described[:MOST_EFFECTS] else choice.note
                options.append(Option(number + self._shown.text_of(choice), self._value(choice), gist(note, NOTE)))
            actions = ", ".join(dict.fromkeys(choice.action.lower() for choice in pack)).capitalize()
            menus.append(
                Menu(
                    f"{shortened(actions, 100)} · {counted(len(pack), 'option')}",
                    signal(self._shown, f"o{at}"),
                    options,
                )
            )
        return menus

    def _value(self, choice: Choice) -> str:
        return str(replace(self._shown.pick, turned="", order=token_of(choice.line)))

    def _described(self, choice: Choice) -> str:
        try:
            effect = choice.note or self._shown.viewpoint.effect_of(choice.line)
        except OrderError as error:
            return str(error)
        return effect.partition("; ")[0] if len(self._shown.units) > 1 else effect


def _packed(choices: list[Choice]) -> list[list[Choice]]:
    """A menu for each action, with what overflows after them all. Many actions share menus."""
    actions: dict[str, list[Choice]] = {}
    for choice in choices:
        actions.setdefault(choice.action.lower(), []).append(choice)
    lists = list(actions.values()) if len(actions) <= MENUS else [[each for some in actions.values() for each in some]]
    starts = range(0, len(choices), MOST_OPTIONS)
    return [each[at : at + MOST_OPTIONS] for at in starts for each in lists if each[at:]]
