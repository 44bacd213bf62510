"""The lobby's parts for a chain of command, which may have too many seats for a line and a button each."""

from bot.chat.layout.parts import holder
from bot.chat.posts import Action, Menu, Option, Signal
from bot.chat.text import length, plain, shortened
from bot.referee.views import PlayerView
from engine.core.scenario.schema import Side

IN_A_MENU = 25


def commands(view: PlayerView, room: int) -> list[str]:
    """A line for each army, with who plays each commander. If that would not fit, only how many are taken."""
    armies: dict[str, list[Side]] = {}
    for side in view.scenario.sides:
        armies.setdefault(side.army or side.name, []).append(side)
    players = {seat.side: holder(seat) for seat in reversed(view.seats) if seat.user_id or not seat.autopilot}
    lines = [
        f"**{plain(army)}**: " + " · ".join(f"{plain(side.name)} {players.get(side.id, '(free)')}" for side in sides)
        for army, sides in armies.items()
    ]
    if length("\n".join(lines)) <= room:
        return lines
    return [
        f"**{plain(army)}**: {sum(side.id in players for side in sides)} of {len(sides)} commands taken"
        for army, sides in armies.items()
    ]


def join_menus(view: PlayerView, sides: list[str]) -> list[Menu]:
    options = [
        Option(f"{side.name} ({side.army})" if side.army else side.name, side.id, shortened(side.aim, 100))
        for side in view.scenario.sides
        if side.id in sides
    ]
    return [
        Menu(
            "More commands" if first else "Take a command",
            Signal(Action.JOIN, view.game_id, view.step, " " * (first // IN_A_MENU)),
            options[first : first + IN_A_MENU],
        )
        for first in range(0, len(options), IN_A_MENU)
    ]
