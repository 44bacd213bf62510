"""The lobby, and changes to its seats."""

from bot.chat.layout.parts import button, heading, holder
from bot.chat.posts import Action, Button, Post, map_upload
from bot.chat.text import CONTENT_LIMIT, EMBED_LIMIT, fitted, length, plain, shortened
from bot.referee.pace import pace_text
from bot.referee.sight import Sight
from bot.store.records import Status
from engine.core.prose import listed


def lobby(sight: Sight) -> Post:
    if sight.status is Status.OVER:
        return seats(sight)
    scenario = sight.scenario
    options = ", ".join(f"{key}={value}" for key, value in scenario.options.items())
    footer = [
        f"{plain(pace_text(sight.pace))} Joining means that the bot will DM you your reports.",
        f"Organiser <@{sight.organiser_id}>" + (f" · GM <@{sight.gm_id}>" if sight.gm_id else ""),
        *["-# The GM gets players' questions by DM, and can step down with `/game dismiss`."] * bool(sight.gm_id),
        *([f"Options: {plain(options)}"] if options else []),
        f"-# {plain(scenario.credit)}",
        f"-# Game {sight.game_id}. SHA-256 of its dice secret: `{sight.commitment}`",
    ]
    sides = [f"**{plain(side.name)}** ({_holders(sight, side.id)}): {plain(side.aim)}" for side in scenario.sides]
    tail = fitted(footer, CONTENT_LIMIT // 2)
    room, top = CONTENT_LIMIT - length(tail) - 10, [heading(sight), plain(scenario.briefing), ""]
    is_long = length("\n".join([*top, *sides])) > room - 2
    buttons = [*_join_buttons(sight, [side.id for side in scenario.sides]), button(sight, "Start", Action.START)]
    return Post(
        f"{fitted(top[:-1] if is_long else [*top, *sides], room)}\n\n{tail}",
        fitted(sides, EMBED_LIMIT) if is_long else "",
        [map_upload(sight.viewpoint.scene(whole=True), sight.picture)],
        buttons,
    )


def seats(sight: Sight) -> Post:
    if sight.status is Status.OVER:
        return Post(f"{heading(sight)}\n{plain(sight.result or '')}")
    text = " · ".join(f"**{plain(side.name)}**: {_holders(sight, side.id)}" for side in sight.scenario.sides)
    text = shortened(text, CONTENT_LIMIT - 100)
    if free := sight.free_sides:
        computers = [
            button(sight, f"Computer plays {sight.scenario.side(side).name}", Action.COMPUTER, side) for side in free
        ]
        return Post(text, buttons=[*_join_buttons(sight, free), *computers])
    starter = sight.gm_id if sight.gm_id and sight.viewpoint.rules.needs_gm else sight.organiser_id
    return Post(
        f"{text}\nEvery side is taken. <@{starter}> can start the game.",
        buttons=[button(sight, "Start", Action.START)],
        pings=[starter],
    )


def uploaded(notes: list[str]) -> Post:
    return Post(fitted(map(plain, notes or ["Nothing changed."]), CONTENT_LIMIT))


def _holders(sight: Sight, side: str) -> str:
    return listed(holder(place) for place in sight.places if place.side == side) or "free"


def _join_buttons(sight: Sight, sides: list[str]) -> list[Button]:
    return [button(sight, f"Join {sight.scenario.side(side).name}", Action.JOIN, side) for side in sides]
