"""The desk: the true map, every draft, and a resolution that waits for approval."""

from math import ceil

from msgspec import structs

from bot.chat.gm.sections import long_text
from bot.chat.layout.parts import button, heading, side_name, waiting
from bot.chat.posts import ROW_LIMIT, Action, Button, Form, Menu, Option, Post, Signal, drawing_of
from bot.chat.text import CONTENT_LIMIT, EMBED_LIMIT, fitted, pages, plain, plain_lines, shortened
from bot.referee.callers import RefusedError
from bot.referee.gm.views import GmView
from bot.referee.play.staleness import token_of
from bot.referee.views import PlayerView
from bot.store.desk import Change, Review
from bot.store.records import Status
from engine.core.reports.prose import listed

CHANNEL = "*"
"""Stands for the public where a side is chosen."""
MOST_OPTIONS, MOST_ROWS = 25, 5
HELD_HINT = (
    "-# Pick a side to see its report, add narration or amend its orders. Edit alters what happened, and Send back "
    "asks for orders again. The dice stay the same."
)


def desk(gm_view: GmView, page: int = 1, news: list[str] | None = None) -> Post:
    """`news` is what the GM has just done."""
    view, review = gm_view.view, gm_view.desk.review
    parts = pages(long_text(gm_view), EMBED_LIMIT)
    # A menu shows a page of its options at a time, so there must be pages enough.
    most = max(len(gm_view.desk.questions), len(gm_view.desk.later))
    parts += parts[-1:] * (ceil(most / MOST_OPTIONS) - len(parts))
    page = min(page, len(parts))
    top = f"🎩 {heading(view)}" + (f" · page {page} of {len(parts)}" if len(parts) > 1 else "")
    state = _held_lines(gm_view, review) if review else _open_lines(gm_view)
    done = fitted(map(plain, news or ()), CONTENT_LIMIT // 2)
    turns = [("Earlier", page - 1), ("More", page + 1)]
    scene = gm_view.overview.scene(gm_view.events)
    buttons = [
        *desk_buttons(gm_view),
        *(button(view, label, Action.DESK, str(to)) for label, to in turns if 1 <= to <= len(parts)),
    ]
    menus = desk_menus(gm_view, page)
    room = MOST_ROWS - len(menus) - ceil(len(buttons) / ROW_LIMIT)
    return Post(
        fitted(filter(None, [top, done, *state]), CONTENT_LIMIT),
        parts[page - 1],
        [drawing_of(structs.replace(scene, focus=scene.table) if view.step == 0 else scene, view.picture)],
        buttons,
        menus=[*(side_menus(view)[:room] if view.step else ()), *menus],
    )


def orders_form(gm_view: GmView, side: str) -> Form:
    if side not in gm_view.orders:
        raise RefusedError("That side has nothing to order in this phase.")
    lines = gm_view.lines_of(side)
    return Form(gm_view.view.scenario.side(side).name, "One order a line", lines, basis=token_of(lines))


def question(gm_view: GmView, number: int) -> Post:
    """A menu cannot open the form itself: picking the same option again would do nothing."""
    view = gm_view.view
    buttons = [button(view, "Back to the desk", Action.DESK, "1")]
    for each in gm_view.desk.questions:
        if each.id == number:
            detail = fitted(plain_lines(each.text), EMBED_LIMIT)
            answer = button(view, "Answer", Action.REPLY, str(number))
            return Post(f"❓ {side_name(view, each.side)} asks:", detail, buttons=[answer, *buttons])
    return Post("That question has already been dealt with.", buttons=buttons)


def reminder(view: PlayerView, ping: int | None = None) -> Post:
    """It holds no secret, so with `ping` it can go to the channel of a GM whose DMs are closed."""
    phase, who = view.phase, f"<@{ping}> " if ping else ""
    text = (
        f"🎩 {who}**{plain(view.scenario.title)}** in <#{view.channel_id}> is waiting for your review of "
        f"turn {phase.turn}, {plain(phase.title)}."
    )
    return Post(text, buttons=[button(view, "The GM's desk", Action.DESK, "1")], pings=[ping] if ping else [])


def _open_lines(gm_view: GmView) -> list[str]:
    view = gm_view.view
    if view.status is Status.OVER:
        return [plain(view.result or "")]
    if view.status is Status.LOBBY:
        free = listed(side_name(view, side) for side in view.free_sides)
        seats = f"Nobody plays {free} yet." if free else "Every side is taken."
        return [f"{seats} `/game start` begins the game.", "-# Only you see this."]
    review = "Each resolution comes to you first." if gm_view.reviewing else "`/gm review` is off."
    return [*waiting(view), f"-# Only you see this. {review}"]


def _held_lines(gm_view: GmView, review: Review) -> list[str]:
    where = f"**Held for your review** in <#{gm_view.view.channel_id}>."
    return [f"{where} The map shows the result, which nobody else has seen.", *cautions(gm_view, review), HELD_HINT]


def cautions(gm_view: GmView, review: Review) -> list[str]:
    """What the GM must know before leaving a held resolution as it is."""
    lines = []
    if review.publish_at:
        lines.append(f"💤 This quiet turn approves itself <t:{int(review.publish_at)}:R>, unless you add to it.")
    if gm_view.verdict:
        lines.append(f"🏁 It ends the game: {shortened(plain(gm_view.verdict), 300)}")
    if review.spoiled:
        names = shortened(listed(side_name(gm_view.view, side) for side in review.spoiled), 200)
        lines.append(f"⚠️ Your edits spoiled orders of {names}. **Send back** lets the players order again.")
    return lines


def desk_buttons(gm_view: GmView) -> list[Button]:
    view, review = gm_view.view, gm_view.desk.review
    edit, record = button(view, "Edit", Action.HOW_TO_EDIT), button(view, "Full log", Action.RECORD, "0.1")
    if review is None:
        if view.status is not Status.PLAYING:
            return [record] if view.status is Status.OVER else [edit, record]
        sides = map(view.scenario.side, gm_view.desk.awaited[:1])
        ready = [button(view, f"{side.name} is ready", Action.MARK_READY, side.id) for side in sides]
        return [*ready, edit, button(view, "Narrate", Action.OPEN_SCRIPT), record]
    version = str(review.version)
    can_return = all(each.change is not Change.RESULT for each in review.amendments)
    return [
        button(view, "Approve", Action.APPROVE, version),
        button(view, "Add narration", Action.OPEN_SCRIPT),
        edit,
        *([button(view, "Undo", Action.UNDO, version)] if gm_view.can_undo else []),
        *([button(view, "Send back", Action.SEND_BACK, version)] if can_return else []),
        record,
    ]


def desk_menus(gm_view: GmView, page: int) -> list[Menu]:
    view, desk_ = gm_view.view, gm_view.desk
    questions = [Option(each.text, str(each.id), view.scenario.side(each.side).name) for each in desk_.questions]
    later = [Option(each.text, str(each.id), f"Turn {max(1, each.turn)}") for each in desk_.later]
    return [
        Menu(
            prompt,
            Signal(action, view.game_id, view.step),
            options[(page - 1) * MOST_OPTIONS :][:MOST_OPTIONS] or options[:MOST_OPTIONS],
        )
        for prompt, action, options in (
            ("Answer a question", Action.QUESTION, questions),
            ("Cancel a message for later", Action.CANCEL, later),
        )
        if options and view.status is not Status.OVER
    ]


def side_menus(view: PlayerView, selected: str = "") -> list[Menu]:
    """One, or two where there are more sides than a menu holds."""
    options = [Option("The channel", CHANNEL), *(Option(side.name, side.id, side.army) for side in view.scenario.sides)]
    prompt, menus = "See the report of…" if view.held else "See the game as…", []
    for at in range(0, len(options), MOST_OPTIONS):
        some = options[at : at + MOST_OPTIONS]
        span = f" {some[0].label} to {some[-1].label}" if len(options) > MOST_OPTIONS else ""
        signal = Signal(Action.SEE_AS, view.game_id, view.step, str(at or ""))
        menus.append(Menu(prompt + span, signal, some, selected))
    return menus


def script_form(gm_view: GmView) -> Form:
    (script, basis), is_held = gm_view.script(), gm_view.view.held
    edits = Form("", "Edits to the result, if any", gm_view.umpire.unsaved, "One a line, as for /gm edit")
    hint = "Write after any heading: @side, @army, @at place or @everyone. Empty ones are skipped."
    label = "Narration for the reports" if is_held else "Narration, sent at once"
    return Form("From the GM", label, script, hint, basis=basis, second=edits if is_held else None)
