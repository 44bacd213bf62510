"""Works out what a pick stands for: which units, and which orders are on offer to them."""

from functools import cached_property

from bot.chat.panel.picks import WHOLE_SIDE, Pick, Screen
from bot.referee.callers import RefusedError
from bot.referee.play.staleness import token_of
from bot.referee.views import PlayerView
from engine.core.contract import Choice
from engine.core.pointing.atlas import Spot
from engine.core.pointing.menus import Menus


class Showing:
    """`pick` is settled: it names its units, and a unit with no likely order shows all its others."""

    def __init__(self, view: PlayerView, pick: Pick) -> None:
        self.view, self.viewpoint = view, view.viewpoint
        self.menus = Menus(self.viewpoint, view.units)
        self.ordered = self.menus.ordered
        self.units = pick.units(self.menus, self.ordered)
        if pick.screen is Screen.NEXT or pick == Pick():
            self.units = self.next_unit(again=True)
            pick = Pick("".join(self.units))
        if not self.units and pick.who != WHOLE_SIDE and pick.screen is not Screen.SEVERAL:
            pick = Pick(screen=Screen.DRAFT, turned=pick.turned)
        if self.units and pick.screen is Screen.LIKELY and not self._likeliest:
            pick = Pick(pick.who, Screen.MORE, turned=pick.turned, order=pick.order)
        self.pick = pick

    def next_unit(self, *, again: bool) -> list[str]:
        return self.menus.next_unit(self.units, again=again)

    @cached_property
    def spot(self) -> Spot | None:
        """What has been pointed at."""
        if self.pick.screen is not Screen.PLACE:
            return None
        landmarks = {f"@{at}": name for at, name in enumerate(self.viewpoint.atlas.landmarks)}
        return self.viewpoint.locate(landmarks.get(self.pick.place, self.pick.place))

    @cached_property
    def choices(self) -> list[Choice]:
        if self.pick.who == WHOLE_SIDE:
            return self.menus.for_the_side()
        if self.spot:
            return self.menus.at(self.units, self.spot.name)
        if self.pick.screen is Screen.MORE:
            return self.menus.others(self.units)
        return sorted(self._likeliest, key=self._is_new) if self.pick.screen is Screen.LIKELY else []

    def text_of(self, choice: Choice) -> str:
        """Without the units, if it is for exactly those that are picked."""
        return choice.line.removeprefix(f"{', '.join(self.units)} ")

    @cached_property
    def _likeliest(self) -> list[Choice]:
        return self.menus.likeliest(self.units)

    def _is_new(self, choice: Choice) -> bool:
        """The order that the last unit was given comes first, since the next is often to do the same."""
        given = self.viewpoint.history.given[-1:] if self.viewpoint.history else ()
        return not any(each.line.endswith(f" {self.text_of(choice)}") for each in given)


def chosen(view: PlayerView, pick: Pick) -> Choice:
    for choice in Showing(view, pick).choices:
        if token_of(choice.line) == pick.order:
            return choice
    raise RefusedError("That order is no longer open to you, so nothing was changed. `/orders` shows those that are.")
