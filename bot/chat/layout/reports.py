"""The report after each resolution: the channel's, and each player's own."""

from itertools import chain, groupby

from bot.chat.layout import lobby
from bot.chat.layout.parts import button, heading, holder, ready_button, waiting, warning_lines
from bot.chat.layout.teaching import lesson
from bot.chat.posts import Action, Button, Post, Upload, map_upload
from bot.chat.text import CONTENT_LIMIT, EMBED_LIMIT, fitted, length, plain, plain_lines, shortened
from bot.referee.chronicle import Chronicle
from bot.referee.pace import pace_text
from bot.referee.publishing import ALTERED, SAID
from bot.referee.sight import Sight
from bot.review.turns import replay
from bot.store.records import Status
from engine.core.luck import luck_lines
from engine.core.prose import counted

HEADLINE_LIMIT = 400
RUN_LIMIT = 800


def report(sight: Sight, *, teach: bool = False, chronicle: Chronicle | None = None) -> Post:
    viewpoint = sight.viewpoint
    top = heading(sight) + (f" · <#{sight.channel_id}>" if viewpoint.side and not sight.in_dm else "")
    closing = _ending(sight, chronicle) if sight.status is Status.OVER else _next(sight)
    tail = fitted(closing, CONTENT_LIMIT * 2 // 3)
    story = _story(sight, CONTENT_LIMIT - length(top) - length(tail) - 4)
    teaching = [*lesson(sight), ""] if teach and viewpoint.side and sight.status is Status.PLAYING else []
    uploads = [map_upload(viewpoint.scene(), sight.picture)]
    if chronicle:
        uploads.append(Upload("replay.gif", replay(chronicle), "The whole game turn by turn, with nothing hidden."))
    return Post(
        f"{top}\n" + "\n\n".join(filter(None, (story, tail))),
        fitted(
            [*_narration(sight), *teaching, *_own_forces(sight)], EMBED_LIMIT, "… `/unit` and `/log` show the rest."
        ),
        uploads,
        _buttons(sight),
        pings=[] if viewpoint.side else [place.user_id for place in sight.awaited if place.user_id and not place.away],
    )


def status(sight: Sight) -> Post:
    """The latest report again, with who sits where."""
    if sight.step == 0:
        return lobby.lobby(sight)
    post = report(sight, teach=sight.step == 1)
    seats = " · ".join(f"{plain(sight.scenario.side(place.side).name)}: {holder(place)}" for place in sight.places)
    facts = [
        seats,
        plain(pace_text(sight.pace)),
        f"Game {sight.game_id}. SHA-256 of its dice secret: `{sight.commitment}`",
    ]
    return Post(post.text, fitted([*facts, "", *post.detail.splitlines()], EMBED_LIMIT), post.uploads, post.buttons)


def _story(sight: Sight, limit: int) -> str:
    """After a run of turns the latest matters most, so the earliest are the first to be left out."""
    headlines = [event for event in sight.events if event.headline and event.phase != ALTERED]
    turns: list[list[str]] = []
    for turn, events in groupby(headlines, lambda event: event.turn):
        dated = turn and (turn != sight.viewpoint.phase.turn or turns)
        turns.append(
            [*([f"*In turn {turn}:*"] if dated else []), *(shortened(plain(e.text), HEADLINE_LIMIT) for e in events)]
        )
    opening = []
    if sight.step == 1:
        opening = ["The game has begun."]
    elif (skipped := sight.viewpoint.phase.turn - sight.from_turn) > 1:
        opening = [f"⏩ The game ran on for {skipped} turns."]
    elif not turns and sight.status is Status.PLAYING and not _narration(sight):
        opening = ["There is nothing to report but what the map shows."]
    while len(turns) > 1 and length("\n".join(chain(opening, *turns))) > min(limit, RUN_LIMIT):
        del turns[0]
    return fitted(chain(opening, *turns), limit, "… and more in the full log.")


def _narration(sight: Sight) -> list[str]:
    """What the GM changed and said. It is apart from the story, so that a long one cannot crowd it out."""
    told = [event for event in sight.events if event.phase == SAID or (event.phase == ALTERED and event.headline)]
    return [line for event in told for line in (*plain_lines(event.text), "")]


def _next(sight: Sight) -> list[str]:
    viewpoint = sight.viewpoint
    lines = [plain(viewpoint.score())] if viewpoint.phase.turn > 1 else []
    lines += waiting(sight)
    if sight.may_order:
        lines += [
            plain(viewpoint.prompt(sight.units)),
            "Type orders with `/order`, or tap them in under **My orders**. Then press **Ready**.",
        ]
    elif viewpoint.side and not sight.held:
        lines.append("You are not asked in this phase. Standing orders apply.")
    elif sight.step == 1:
        lines.append("Press **My orders** to see what you can do. Only you see the answer.")
    if sight.step == 1 and (sight.in_dm or not viewpoint.side):
        lines.append(f"-# SHA-256 of the dice secret: `{sight.commitment}`")
    return lines


def _ending(sight: Sight, chronicle: Chronicle | None) -> list[str]:
    first, *rest = plain_lines(sight.result or "")
    luck = luck_lines(sight.scenario.sides, chronicle.events) if chronicle else []
    return [
        f"🏁 **{first}**",
        f"-# The dice secret was `{sight.secret}`. To check every die, give the export to `maproom verify`.",
        *rest,
        *[f"⏪ The game had {counted(sight.rewinds, 'rewind')}."] * bool(sight.rewinds),
        *(f"🎲 {plain(line)}" for line in luck),
    ]


def _own_forces(sight: Sight) -> list[str]:
    if not sight.viewpoint.side or sight.status is not Status.PLAYING:
        return []
    units = [unit for unit in sight.viewpoint.own_units() if sight.units is None or unit.id in sight.units]
    roster = [f"`{unit.id}` **{plain(unit.name)}** · {plain(unit.summary)}" for unit in units]
    return [*warning_lines(sight.viewpoint.draft().warnings), *roster]


def _buttons(sight: Sight) -> list[Button]:
    turn = str(max(1, sight.events[-1].turn)) if sight.events else ""
    looks = [button(sight, "My map", Action.MAP), button(sight, "Full log", Action.LOG, turn)]
    if sight.status is Status.OVER:
        return [*looks, button(sight, "Report", Action.REPORT), button(sight, "Export", Action.EXPORT)]
    return [button(sight, "My orders", Action.ORDERS), *([ready_button(sight)] if sight.may_order else []), *looks]
