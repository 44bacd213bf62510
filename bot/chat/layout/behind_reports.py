"""What is one tap behind a report: every side's roster, and the turn as an animation."""

from collections.abc import Callable
from functools import partial

import render
from bot.chat.layout.parts import button, heading
from bot.chat.posts import Action, Drawing, Post
from bot.chat.text import CARD_LIMIT, pages, plain, shortened
from bot.referee.views import PlayerView
from engine.core.reports.roster import Row

PAGE_LIMIT = CARD_LIMIT - 400


def forces(look: Callable[[], PlayerView], page: int) -> Post:
    view, lines = look(), []
    for force in view.viewpoint.roster(view.events):
        lines.append(f"### {plain(force.name)}" + (" (yours)" if force.side == view.side else ""))
        lines += map(_row, force.rows)
    parts = pages(lines or ["No unit is known yet."], PAGE_LIMIT)
    page = min(page, len(parts))
    turns = [(label, to) for label, to in (("Earlier", page - 1), ("More", page + 1)) if 1 <= to <= len(parts)]
    return Post(
        heading(view) + (f" · page {page} of {len(parts)}" if len(parts) > 1 else ""),
        parts[page - 1],
        rows=[[button(view, label, Action.FORCES, str(to)) for label, to in turns]],
        buttons=[button(view, "Latest report", Action.STATUS), button(view, "Details", Action.DETAILS)],
        card=True,
    )


def _row(row: Row) -> str:
    name = plain(row.name) if row.name != row.id else ""
    title = " ".join(filter(None, [row.id and plain(f"`{row.id}`"), name and f"**{name}**"]))
    state = " · ".join(filter(None, [title, plain(row.summary), plain(row.damage)]))
    return ("💥 " if row.is_gone else "") + state + (f"\n-# {plain(row.hits)}" if row.hits else "")


def replay(look: Callable[[], tuple[PlayerView, PlayerView]]) -> Post:
    before, after = look()
    scenes = before.viewpoint.scene(), after.viewpoint.scene(since=after.events)
    alt_text = shortened(f"An animation of turn {before.phase.turn}. At its end: {scenes[1].alt_text}", 1024)
    return Post(
        f"**{plain(after.scenario.title)} · replay of turn {before.phase.turn}**",
        drawings=[Drawing("turn.gif", partial(render.animation, *scenes, after.picture), alt_text)],
        buttons=[button(after, "Latest report", Action.STATUS)],
        card=True,
    )
