"""The desk: the true map, every draft, and a resolution that waits for approval."""

from itertools import groupby

from msgspec import structs

from bot.chat.layout import reports
from bot.chat.layout.parts import button, heading, holder, side_name, waiting
from bot.chat.posts import Action, Button, Menu, Option, Post, Signal, map_upload
from bot.chat.text import CONTENT_LIMIT, EMBED_LIMIT, fitted, pages, plain, shortened
from bot.referee.gm.oversight import Oversight
from bot.referee.sight import Sight
from bot.store.desk import Change, Review
from bot.store.records import Status
from engine import Event
from engine.core.prose import counted, listed
from engine.core.verdict import RESULT_USAGE

CHANNEL = "*"
"""Stands for the public where a side is chosen."""
MOST_OPTIONS = 25


def desk(oversight: Oversight, page: int = 1, news: list[str] | None = None) -> Post:
    """`news` is what the GM has just done."""
    sight, review = oversight.sight, oversight.desk.review
    parts = pages(_digest(oversight), EMBED_LIMIT)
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
        menus=_menus(oversight),
    )


def seen_as(oversight: Oversight, seen: Sight) -> Post:
    """A side's or the channel's own message, under a line that says whose it is, and with the GM's buttons."""
    sight, side = oversight.sight, seen.viewpoint.side
    whose = side_name(sight, side) if side else "the channel"
    post = reports.report(seen)
    top = f"-# 🎩 What {whose} {'will get' if sight.held else 'sees'}:"
    buttons = [button(sight, "Back to the desk", Action.DESK, "1")]
    if sight.status is not Status.OVER:
        buttons.append(button(sight, "Add narration" if sight.held else "Write to them", Action.NARRATE, side or ""))
    if side in oversight.orders:
        buttons.append(button(sight, "Amend orders", Action.AMEND, side or ""))
    text = fitted([top, *post.text.splitlines()], CONTENT_LIMIT)
    return Post(text, post.detail, post.uploads, buttons, menus=[_side_menu(sight, side or CHANNEL)])


def sheet(oversight: Oversight, name: str) -> Post:
    lines, diagram = oversight.overview.sheet(name)
    title, *rest = map(plain, lines)
    return Post(fitted([f"🎩 **{title}**", *rest], CONTENT_LIMIT), uploads=[map_upload(diagram)] if diagram else [])


def log(sight: Sight, turn: int, page: int) -> Post:
    parts = pages([_event_line(sight, event, str(event)) for event in sight.events] or ["Nothing yet."], EMBED_LIMIT)
    page = min(page, len(parts))
    earlier = f"{turn}.{page - 1}" if page > 1 else f"{turn - 1}.999" if turn > 1 else ""
    later = f"{turn}.{page + 1}" if page < len(parts) else f"{turn + 1}.1" if turn < sight.viewpoint.phase.turn else ""
    buttons = [button(sight, label, Action.RECORD, to) for label, to in (("Earlier", earlier), ("Later", later)) if to]
    title = f"🎩 **{plain(sight.scenario.title)} · all of turn {turn}** · page {page} of {len(parts)}"
    return Post(title, parts[page - 1], buttons=[*buttons, button(sight, "Back to the desk", Action.DESK, "1")])


def how_to_edit(oversight: Oversight) -> Post:
    sight, rules = oversight.sight, oversight.overview.rules
    in_lobby = sight.status is Status.LOBBY
    usages = rules.preparation if in_lobby else (*(edit.usage for edit in rules.edits), RESULT_USAGE)
    if not usages or sight.status is Status.OVER:
        return Post("The position can be edited only while the game is under way.")
    examples = [] if in_lobby else oversight.overview.edit_examples()[:4]
    lines = ["🎩 **Edits.** Part several with `;`, or paste them one to a line. If one is refused, none is made."]
    lines += ["For example: " + " · ".join(plain(f"`{line}`") for line in examples)] * bool(examples)
    return Post(
        fitted(lines, CONTENT_LIMIT),
        fitted(map(plain, usages), EMBED_LIMIT),
        buttons=[button(sight, "Type or paste edits", Action.OPEN_EDITS)],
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
    return [*lines, "-# Pick a side to see its report, add narration or amend its orders. The dice stay the same."]


def _digest(oversight: Oversight) -> list[str]:
    sight, desk_, review = oversight.sight, oversight.desk, oversight.desk.review
    sections = {
        "Your amendments": [
            f"{each.change.value.capitalize()}{_for(sight, each.side)}: {shortened(plain(each.text), 200) or 'none'}"
            for each in (review.amendments if review else ())
        ],
        "Questions": [f"❓ {side_name(sight, each.side)}: {plain(each.text)}" for each in desk_.questions],
        "Orders": [line for side in oversight.orders for line in _orders(oversight, side)],
        "What happens": [_event_line(sight, event, event.text) for event in oversight.events if event.headline],
        "Secrets": [plain(line) for line in oversight.overview.secrets()],
        "Messages for later": [
            f"Turn {max(1, each.turn)}{_for(sight, each.side)}: {shortened(plain(each.text), 200)}"
            for each in desk_.later
        ],
        "Units": [
            f"**{side_name(sight, side) if side in oversight.overview.sides else 'Others'}**: "
            + " · ".join(plain(f"`{unit.id}` {unit.name}") for unit in units)
            for side, units in groupby(oversight.overview.units(), lambda unit: unit.side)
        ],
    }
    return [line for title, lines in sections.items() if lines for line in (f"### {title}", *lines)]


def _orders(oversight: Oversight, side: str) -> list[str]:
    sight, review = oversight.sight, oversight.desk.review
    places = [place for place in sight.places if place.side == side]
    if review:
        state = "was late" if side in review.call.late else "was ready"
    else:
        state = "⏳ not ready" if any(place.awaited for place in places) else "✅ ready"
    entries = [plain(f"`{entry.line}` {entry.effect}") for entry in oversight.orders[side]]
    title = f"**{side_name(sight, side)}** ({listed(map(holder, places))}) · {state}"
    return [f"{title} · {counted(len(entries), 'order')}", *entries]


def _event_line(sight: Sight, event: Event, text: str) -> str:
    if event.audience is None:
        return plain(text)
    names = {side.id: plain(side.name) for side in sight.scenario.sides}
    return f"🔒 *{listed(names.get(each, 'one player') for each in event.audience) or 'You alone'}:* {plain(text)}"


def _for(sight: Sight, side: str) -> str:
    known = any(each.id == side for each in sight.scenario.sides)
    return f", for {side_name(sight, side)}" if known else ""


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


def _menus(oversight: Oversight) -> list[Menu]:
    sight, desk_ = oversight.sight, oversight.desk
    questions = [Option(each.text, str(each.id), sight.scenario.side(each.side).name) for each in desk_.questions]
    later = [Option(each.text, str(each.id), f"Turn {max(1, each.turn)}") for each in desk_.later]
    menus = [
        Menu(prompt, Signal(action, sight.game_id, sight.step), options[:MOST_OPTIONS])
        for prompt, action, options in (
            ("Answer a question", Action.REPLY, questions),
            ("Cancel a message for later", Action.CANCEL, later),
        )
        if options and sight.status is not Status.OVER
    ]
    return [_side_menu(sight), *menus] if sight.step else menus


def _side_menu(sight: Sight, selected: str = "") -> Menu:
    options = [Option("The channel", CHANNEL), *(Option(side.name, side.id) for side in sight.scenario.sides)]
    prompt = "See the report of…" if sight.held else "See the game as…"
    return Menu(prompt, Signal(Action.SEE_AS, sight.game_id, sight.step), options, selected)
