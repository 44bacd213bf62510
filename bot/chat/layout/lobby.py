"""The lobby, and changes to its seats."""

from bot.chat.layout.parts import button, gm_lines, heading, holder
from bot.chat.posts import Action, Button, Post, drawing_of
from bot.chat.text import CONTENT_LIMIT, EMBED_LIMIT, fitted, length, plain, shortened
from bot.referee.clock.deadlines import time_limit_text
from bot.referee.views import PlayerView
from bot.store.records import Status
from engine.core.registry import rules_for
from engine.core.reports.prose import listed


def lobby(view: PlayerView) -> Post:
    if view.status is Status.OVER:
        return seats(view)
    scenario = view.scenario
    options = ", ".join(f"{key}={value}" for key, value in scenario.options.items())
    footer = [
        f"{plain(time_limit_text(view.time_limit))} Joining means that the bot will DM you your reports.",
        f"Organiser <@{view.organiser_id}>",
        *gm_lines(view),
        *([f"Options: {plain(options)}"] if options else []),
        f"-# {plain(scenario.credit)}",
        f"-# Game {view.game_id}. SHA-256 of its dice secret: `{view.commitment}`",
    ]
    sides = [f"**{plain(side.name)}** ({_holders(view, side.id)}): {plain(side.aim)}" for side in scenario.sides]
    tail = fitted(footer, CONTENT_LIMIT // 2)
    room, top = CONTENT_LIMIT - length(tail) - 10, [heading(view), plain(scenario.briefing), ""]
    is_long = length("\n".join([*top, *sides])) > room - 2
    buttons = [*_join_buttons(view, [side.id for side in scenario.sides]), button(view, "Start", Action.START)]
    return Post(
        f"{fitted(top[:-1] if is_long else [*top, *sides], room)}\n\n{tail}",
        fitted(sides, EMBED_LIMIT) if is_long else "",
        [drawing_of(view.viewpoint.scene(whole=True), view.picture)],
        buttons,
    )


def seats(view: PlayerView) -> Post:
    if view.status is Status.OVER:
        return Post(f"{heading(view)}\n{plain(view.result or '')}")
    text = " · ".join(f"**{plain(side.name)}**: {_holders(view, side.id)}" for side in view.scenario.sides)
    text = shortened(text, CONTENT_LIMIT - 100)
    if free := view.free_sides:
        computers = [
            button(view, f"Computer plays {view.scenario.side(side).name}", Action.COMPUTER, side) for side in free
        ]
        return Post(text, buttons=[*_join_buttons(view, free), *computers])
    starter = view.gm_id if view.gm_id and rules_for(view.scenario.game).needs_gm else view.organiser_id
    return Post(
        f"{text}\nEvery side is taken. <@{starter}> can start the game.",
        buttons=[button(view, "Start", Action.START)],
        pings=[starter],
    )


def uploaded(notes: list[str]) -> Post:
    return Post(fitted(map(plain, notes or ["Nothing changed."]), CONTENT_LIMIT))


def _holders(view: PlayerView, side: str) -> str:
    return listed(holder(seat) for seat in view.seats if seat.side == side) or "free"


def _join_buttons(view: PlayerView, sides: list[str]) -> list[Button]:
    return [button(view, f"Join {view.scenario.side(side).name}", Action.JOIN, side) for side in sides]
