"""The desk: the true map, every draft, and a resolution that waits for approval."""

from math import ceil

from msgspec import structs

from bot.chat.gm.digest import digest
from bot.chat.layout.parts import button, heading, side_name, waiting
from bot.chat.posts import Action, Button, Menu, Option, Post, Signal, map_upload
from bot.chat.text import CONTENT_LIMIT, EMBED_LIMIT, fitted, pages, plain, shortened
from bot.referee.gm.oversight import Oversight
from bot.referee.sight import Sight
from bot.store.desk import Change, Review
from bot.store.records import Status
from engine.core.prose import listed

CHANNEL = "*"
"""Stands for the public where a side is chosen."""
MOST_OPTIONS = 25
HELD_HINT = (
    "-# Pick a side to see its report, add narration or amend its orders. Edit alters what happened, and Send back "
    "asks for orders again. The dice stay the same."
)


def desk(oversight: Oversight, page: int = 1, news: list[str] | None = None) -> Post:
    """`news` is what the GM has just done."""
    sight, review = oversight.sight, oversight.desk.review
    parts = pages(digest(oversight), EMBED_LIMIT)
    # A menu shows a page of its options at a time, so there must be pages enough.
    most = max(len(oversight.desk.questions), len(oversight.desk.later))
    parts += parts[-1:] * (ceil(most / MOST_OPTIONS) - len(parts))
    page = min(page, len(parts))
    top = f"🎩 {heading(sight)}" + f" · page {page} of {len(parts)}" * (len(parts) > 1)
    state = _held_lines(oversight, review) if review else _open_lines(oversight)
    done = fitted(map(plain, news or ()), CONTENT_LIMIT // 2)
    turns = [("Earlier", page - 1), ("More", page + 1)]
    scene = oversight.overview.scene()
    return Post(
        fitted(filter(None, [top, done, *state]), CONTENT_LIMIT),
        parts[page - 1],
        [map_upload(structs.replace(scene, focus=scene.table) if sight.step == 0 else scene, sight.picture)],
        [
            *_buttons(sight, review),
            *(button(sight, label, Action.DESK, str(to)) for label, to in turns if 1 <= to <= len(parts)),
        ],
        menus=_menus(oversight, page),
    )


def reminder(sight: Sight, ping: int | None = None) -> Post:
    """It holds no secret, so with `ping` it can go to the channel of a GM whose DMs are closed."""
    phase, who = sight.viewpoint.phase, f"<@{ping}> " if ping else ""
    text = (
        f"🎩 {who}**{plain(sight.scenario.title)}** in <#{sight.channel_id}> is waiting for your review of "
        f"turn {phase.turn}, {plain(phase.title)}."
    )
    return Post(text, buttons=[button(sight, "The GM's desk", Action.DESK, "1")], pings=[ping] if ping else [])


def _open_lines(oversight: Oversight) -> list[str]:
    sight = oversight.sight
    if sight.status is Status.OVER:
        return [plain(sight.result or "")]
    if sight.status is Status.LOBBY:
        free = listed(side_name(sight, side) for side in sight.free_sides)
        seats = f"Nobody plays {free} yet." if free else "Every side is taken."
        return [f"{seats} `/game start` begins the game.", "-# Only you see this."]
    review = "Each resolution comes to you first." if oversight.reviewing else "`/gm review` is off."
    return [*waiting(sight), f"-# Only you see this. {review}"]


def _held_lines(oversight: Oversight, review: Review) -> list[str]:
    sight = oversight.sight
    lines = [
        f"**Held for your review** in <#{sight.channel_id}>. The map shows the result, which nobody else has seen."
    ]
    if oversight.verdict:
        lines.append(f"🏁 It ends the game: {shortened(plain(oversight.verdict), 300)}")
    if review.spoiled:
        names = listed(side_name(sight, side) for side in review.spoiled)
        lines.append(f"⚠️ Your edits spoiled orders of {names}. **Send back** lets the players order again.")
    return [*lines, HELD_HINT]


def _buttons(sight: Sight, review: Review | None) -> list[Button]:
    edit, record = button(sight, "Edit", Action.HOW_TO_EDIT), button(sight, "Full log", Action.RECORD, "0.1")
    if review is None:
        return [record] if sight.status is Status.OVER else [edit, record]
    version = str(review.version)
    can_return = all(each.change is not Change.RESULT for each in review.amendments)
    return [
        button(sight, "Approve", Action.APPROVE, version),
        button(sight, "Add narration", Action.NARRATE),
        edit,
        *[button(sight, "Undo", Action.UNDO, version)] * bool(review.amendments),
        *[button(sight, "Send back", Action.SEND_BACK, version)] * can_return,
        record,
    ]


def _menus(oversight: Oversight, page: int) -> list[Menu]:
    sight, desk_ = oversight.sight, oversight.desk
    questions = [Option(each.text, str(each.id), sight.scenario.side(each.side).name) for each in desk_.questions]
    later = [Option(each.text, str(each.id), f"Turn {max(1, each.turn)}") for each in desk_.later]
    menus = [
        Menu(
            prompt,
            Signal(action, sight.game_id, sight.step),
            options[(page - 1) * MOST_OPTIONS :][:MOST_OPTIONS] or options[:MOST_OPTIONS],
        )
        for prompt, action, options in (
            ("Answer a question", Action.REPLY, questions),
            ("Cancel a message for later", Action.CANCEL, later),
        )
        if options and sight.status is not Status.OVER
    ]
    return [side_menu(sight), *menus] if sight.step else menus


def side_menu(sight: Sight, selected: str = "") -> Menu:
    options = [Option("The channel", CHANNEL), *(Option(side.name, side.id) for side in sight.scenario.sides)]
    prompt = "See the report of…" if sight.held else "See the game as…"
    return Menu(prompt, Signal(Action.SEE_AS, sight.game_id, sight.step), options, selected)
