"""The report after each resolution: the channel's, and each player's own."""

from functools import partial
from itertools import chain, groupby

from bot.chat.layout import lobby
from bot.chat.layout.parts import button, heading, holder, ready_button, waiting, warning_lines
from bot.chat.layout.teaching import lesson
from bot.chat.posts import Action, Button, Drawing, Post, drawing_of
from bot.chat.text import CONTENT_LIMIT, EMBED_LIMIT, fitted, length, plain, plain_lines, shortened
from bot.referee.clock.deadlines import time_limit_text
from bot.referee.play.chronicle import Chronicle
from bot.referee.play.publishing import ALTERED, SAID
from bot.referee.views import PlayerView
from bot.review.turns import replay
from bot.store.records import Status
from engine.core.reports.luck import luck_lines
from engine.core.reports.prose import counted

HEADLINE_LIMIT = 400
RUN_LIMIT = 800


def report(view: PlayerView, *, teach: bool = False, chronicle: Chronicle | None = None) -> Post:
    viewpoint = view.viewpoint
    top = heading(view) + (f" · <#{view.channel_id}>" if viewpoint.side and not view.in_dm else "")
    closing = _ending(view, chronicle) if view.status is Status.OVER else _next(view)
    tail = fitted(closing, CONTENT_LIMIT * 2 // 3)
    story = _story(view, CONTENT_LIMIT - length(top) - length(tail) - 4)
    teaching = [*lesson(view), ""] if teach and viewpoint.side and view.status is Status.PLAYING else []
    drawings = [drawing_of(viewpoint.scene(), view.picture)]
    if chronicle:
        drawings.append(
            Drawing("replay.gif", partial(replay, chronicle), "The whole game turn by turn, with nothing hidden.")
        )
    return Post(
        f"{top}\n" + "\n\n".join(filter(None, (story, tail))),
        fitted([*_narration(view), *teaching, *_own_forces(view)], EMBED_LIMIT, "… `/unit` and `/log` show the rest."),
        drawings,
        _buttons(view),
        pings=[] if viewpoint.side else [seat.user_id for seat in view.awaited if seat.user_id and not seat.away],
    )


def status(view: PlayerView) -> Post:
    """The latest report again, with who sits where."""
    if view.step == 0:
        return lobby.lobby(view)
    post = report(view, teach=view.step == 1)
    seats = " · ".join(f"{plain(view.scenario.side(seat.side).name)}: {holder(seat)}" for seat in view.seats)
    facts = [
        seats,
        plain(time_limit_text(view.time_limit)),
        f"Game {view.game_id}. SHA-256 of its dice secret: `{view.commitment}`",
    ]
    return Post(post.text, fitted([*facts, "", *post.detail.splitlines()], EMBED_LIMIT), post.drawings, post.buttons)


def _story(view: PlayerView, limit: int) -> str:
    """After a run of turns the latest matters most, so the earliest are the first to be left out."""
    headlines = [event for event in view.events if event.headline and event.phase != ALTERED]
    turns: list[list[str]] = []
    for turn, events in groupby(headlines, lambda event: event.turn):
        dated = turn and (turn != view.phase.turn or turns)
        turns.append(
            [*([f"*In turn {turn}:*"] if dated else []), *(shortened(plain(e.text), HEADLINE_LIMIT) for e in events)]
        )
    opening = []
    if view.step == 1:
        opening = ["The game has begun."]
    elif (skipped := view.phase.turn - view.from_turn) > 1:
        opening = [f"⏩ The game ran on for {skipped} turns."]
    elif not turns and view.status is Status.PLAYING and not _narration(view):
        opening = ["There is nothing to report but what the map shows."]
    while len(turns) > 1 and length("\n".join(chain(opening, *turns))) > min(limit, RUN_LIMIT):
        del turns[0]
    return fitted(chain(opening, *turns), limit, "… and more in the full log.")


def _narration(view: PlayerView) -> list[str]:
    """What the GM changed and said. It is apart from the story, so that a long one cannot crowd it out."""
    told = [event for event in view.events if event.phase == SAID or (event.phase == ALTERED and event.headline)]
    return [line for event in told for line in (*plain_lines(event.text), "")]


def _next(view: PlayerView) -> list[str]:
    viewpoint = view.viewpoint
    lines = [plain(viewpoint.score())] if viewpoint.phase.turn > 1 else []
    lines += waiting(view)
    if view.may_order:
        lines += [
            plain(viewpoint.prompt(view.units)),
            "Type orders with `/order`, or tap them in under **My orders**. Then press **Ready**.",
        ]
    elif viewpoint.side and not view.held:
        lines.append("You are not asked in this phase. Standing orders apply.")
    elif view.step == 1:
        lines.append("Press **My orders** to see what you can do. Only you see the answer.")
    if view.step == 1 and (view.in_dm or not viewpoint.side):
        lines.append(f"-# SHA-256 of the dice secret: `{view.commitment}`")
    return lines


def _ending(view: PlayerView, chronicle: Chronicle | None) -> list[str]:
    first, *rest = plain_lines(view.result or "")
    luck = luck_lines(view.scenario.sides, chronicle.events) if chronicle else []
    return [
        f"🏁 **{first}**",
        f"-# The dice secret was `{view.secret}`. To check every die, give the export to `maproom verify`.",
        *rest,
        *([f"⏪ The game had {counted(view.position.rewinds, 'rewind')}."] if view.position.rewinds else []),
        *(f"🎲 {plain(line)}" for line in luck),
    ]


def _own_forces(view: PlayerView) -> list[str]:
    if not view.side or view.status is not Status.PLAYING:
        return []
    units = [unit for unit in view.viewpoint.own_units() if view.units is None or unit.id in view.units]
    roster = [f"`{unit.id}` **{plain(unit.name)}** · {plain(unit.summary)}" for unit in units]
    return [*warning_lines(view.viewpoint.draft().warnings), *roster]


def _buttons(view: PlayerView) -> list[Button]:
    turn = str(max(1, view.events[-1].turn)) if view.events else ""
    looks = [button(view, "My map", Action.MAP), button(view, "Full log", Action.LOG, turn)]
    if view.status is Status.OVER:
        return [*looks, button(view, "Report", Action.REPORT), button(view, "Export", Action.EXPORT)]
    return [button(view, "My orders", Action.ORDERS), *([ready_button(view)] if view.may_order else []), *looks]
