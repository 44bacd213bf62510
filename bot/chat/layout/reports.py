"""The report after each resolution: the channel's, and each player's own."""

from itertools import chain, groupby

from bot.chat.layout import lobby
from bot.chat.layout.parts import FAULT, button, heading, holder, ready_button, waiting, warning_lines
from bot.chat.posts import Action, Button, Post, map_upload
from bot.chat.text import CONTENT_LIMIT, EMBED_LIMIT, fitted, length, plain, plain_lines, shortened
from bot.referee.sight import Sight
from bot.store.records import Status, Topic
from engine.core.prose import listed

HEADLINE_LIMIT = 400
RUN_LIMIT = 800


def post_for(topic: Topic, sight: Sight) -> Post:
    match topic:
        case Topic.LOBBY:
            return lobby.lobby(sight)
        case Topic.SEATS:
            return lobby.seats(sight)
        case Topic.REPORT:
            return report(sight)
        case Topic.END_VOTE:
            return _end_vote(sight)
        case Topic.FAULT:
            return Post(FAULT)


def report(sight: Sight) -> Post:
    viewpoint = sight.viewpoint
    top = heading(sight) + (f" · <#{sight.channel_id}>" if viewpoint.side and not sight.in_dm else "")
    tail = fitted(_ending(sight) if sight.status is Status.OVER else _next(sight), CONTENT_LIMIT * 2 // 3)
    story = _story(sight, CONTENT_LIMIT - length(top) - length(tail) - 4)
    return Post(
        f"{top}\n" + "\n\n".join(filter(None, (story, tail))),
        _own_forces(sight),
        map_upload(viewpoint.scene()),
        _buttons(sight),
        pings=[] if viewpoint.side else [place.user_id for place in sight.awaited if place.user_id],
    )


def status(sight: Sight) -> Post:
    """The latest report again, with who sits where."""
    if sight.step == 0:
        return lobby.lobby(sight)
    post = report(sight)
    seats = " · ".join(f"{plain(sight.scenario.side(place.side).name)}: {holder(place)}" for place in sight.places)
    facts = f"{seats}\nGame {sight.game_id}. SHA-256 of its dice secret: `{sight.commitment}`"
    return Post(post.text, fitted([facts, "", *post.detail.splitlines()], EMBED_LIMIT), post.upload, post.buttons)


def _story(sight: Sight, limit: int) -> str:
    """After a run of turns the latest matters most, so the earliest are the first to be left out."""
    headlines = [event for event in sight.events if event.headline]
    turns: list[list[str]] = []
    for turn, events in groupby(headlines, lambda event: event.turn):
        dated = turn and (turn != sight.viewpoint.phase.turn or turns)
        turns.append(
            [*([f"*In turn {turn}:*"] if dated else []), *(shortened(plain(e.text), HEADLINE_LIMIT) for e in events)]
        )
    opening = []
    if sight.step == 1:
        side = sight.viewpoint.side
        opening = [f"🎯 {plain(sight.scenario.side(side).aim)}" if side else "The game has begun."]
    elif (skipped := sight.viewpoint.phase.turn - sight.from_turn) > 1:
        opening = [f"⏩ The game ran on for {skipped} turns."]
    while len(turns) > 1 and length("\n".join(chain(opening, *turns))) > min(limit, RUN_LIMIT):
        del turns[0]
    return fitted(chain(opening, *turns), limit, "… and more in the full log.")


def _next(sight: Sight) -> list[str]:
    viewpoint = sight.viewpoint
    lines = [plain(viewpoint.score())] if viewpoint.phase.turn > 1 else []
    lines += waiting(sight)
    if sight.may_order:
        lines += [plain(viewpoint.prompt()), "Give orders with `/order`, then `/ready`."]
    elif viewpoint.side:
        lines.append("Your side is not asked in this phase. Its standing orders apply.")
    elif sight.step == 1:
        lines.append("Press **My orders** to see what you can do. Only you see the answer.")
    if sight.step == 1 and (sight.in_dm or not viewpoint.side):
        lines.append(f"-# SHA-256 of the dice secret: `{sight.commitment}`")
    return lines


def _ending(sight: Sight) -> list[str]:
    first, *rest = plain_lines(sight.result or "")
    return [
        f"🏁 **{first}**",
        *rest,
        f"-# The dice secret was `{sight.secret}`. To check every die, give the export to `maproom verify`.",
    ]


def _own_forces(sight: Sight) -> str:
    if not sight.viewpoint.side or sight.status is not Status.PLAYING:
        return ""
    warnings = warning_lines(sight.viewpoint.draft().warnings)
    roster = [f"`{unit.id}` **{plain(unit.name)}** · {plain(unit.summary)}" for unit in sight.viewpoint.own_units()]
    return fitted([*warnings, *roster], EMBED_LIMIT, "… `/unit` shows the rest.")


def _buttons(sight: Sight) -> list[Button]:
    turn = str(max(1, sight.events[-1].turn)) if sight.events else ""
    looks = [button(sight, "My map", Action.MAP), button(sight, "Full log", Action.LOG, turn)]
    if sight.status is Status.OVER:
        return [*looks, button(sight, "Export", Action.EXPORT)]
    return [button(sight, "My orders", Action.ORDERS), *([ready_button(sight)] if sight.may_order else []), *looks]


def _end_vote(sight: Sight) -> Post:
    askers = listed(holder(place) for place in sight.places if place.wants_end)
    others = [place.user_id for place in sight.places if place.user_id and not place.wants_end]
    return Post(
        f"{askers} would like to end the game with no result. It ends if {listed(f'<@{user}>' for user in others)} "
        "agrees before this phase resolves. To play on, do nothing.",
        buttons=[button(sight, "Agree to end", Action.END)],
        pings=others,
    )
