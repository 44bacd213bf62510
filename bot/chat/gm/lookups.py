"""What the GM looks up from the desk: a side's report, a record sheet, the log and the edits."""

from msgspec import structs

from bot.chat.campaign import pages as campaign_pages
from bot.chat.gm.digest import section_menu
from bot.chat.gm.layout import CHANNEL, desk_menus, side_menus
from bot.chat.gm.sections import SECTIONS, event_line
from bot.chat.layout import reports
from bot.chat.layout.parts import button, side_name
from bot.chat.posts import Action, Post, drawing_of, with_warning
from bot.chat.text import CARD_LIMIT, CONTENT_LIMIT, EMBED_LIMIT, fitted, pages, plain
from bot.referee.gm.views import GmView
from bot.referee.views import PlayerView
from bot.store.records import Status
from engine.core.reports.verdict import RESULT_USAGE


def seen_as(gm_view: GmView, seen: PlayerView) -> Post:
    """A side's or the channel's own message, under a line that says whose it is, and with the GM's buttons."""
    view, side = gm_view.view, seen.side
    whose = side_name(view, side) if side else "the channel"
    post = reports.report(seen)
    top = f"-# 🎩 What {whose} {'will get' if view.held else 'sees'}:"
    buttons = [button(view, "Back to the desk", Action.DESK, "1")]
    if view.status is not Status.OVER:
        buttons.append(button(view, "Add narration" if view.held else "Write to them", Action.NARRATE, side or ""))
    if side in gm_view.orders:
        buttons.append(button(view, "Amend orders", Action.AMEND, side or ""))
    menus = side_menus(view, side or CHANNEL)
    return structs.replace(with_warning(post, top), rows=[], buttons=buttons, menus=menus, pings=[])


def section(gm_view: GmView, title: str, page: int) -> Post:
    """One part of the desk's long text, which the digest leaves out."""
    view = gm_view.view
    parts = pages(list(SECTIONS[title](gm_view)) or ["None."], CARD_LIMIT - 800)
    page = min(page, len(parts))
    turns = [(label, to) for label, to in (("Earlier", page - 1), ("More", page + 1)) if 1 <= to <= len(parts)]
    return Post(
        f"🎩 **{title}**" + (f" · page {page} of {len(parts)}" if len(parts) > 1 else ""),
        parts[page - 1],
        menus=[
            *(
                each
                for each in desk_menus(gm_view, page)
                if title == "Messages for later" and each.signal.action is Action.CANCEL
            ),
            section_menu(view),
        ],
        buttons=[
            button(view, "Back to the desk", Action.DESK, "1"),
            *(button(view, label, Action.SECTION, f"{to} {title}") for label, to in turns),
        ],
        card=True,
    )


def sheet(gm_view: GmView, name: str) -> Post:
    lines, diagram = gm_view.overview.sheet(name)
    title, *rest = map(plain, lines)
    return Post(fitted([f"🎩 **{title}**", *rest], CONTENT_LIMIT), drawings=[drawing_of(diagram)] if diagram else [])


def close_up(gm_view: GmView, zoom: str) -> Post:
    view = gm_view.view
    return Post(
        f"🎩 **{plain(view.scenario.title)} · the true map**",
        drawings=[drawing_of(gm_view.overview.close_up(zoom), view.picture)],
        buttons=[button(view, "Back to the desk", Action.DESK, "1")],
    )


def log(view: PlayerView, turn: int, page: int) -> Post:
    parts = pages(
        [event_line(view, event.audience, str(event)) for event in view.events] or ["Nothing yet."], EMBED_LIMIT
    )
    page = min(page, len(parts))
    earlier = f"{turn}.{page - 1}" if page > 1 else f"{turn - 1}.999" if turn > 1 else ""
    later = f"{turn}.{page + 1}" if page < len(parts) else f"{turn + 1}.1" if turn < view.phase.turn else ""
    buttons = [button(view, label, Action.RECORD, to) for label, to in (("Earlier", earlier), ("Later", later)) if to]
    title = f"🎩 **{plain(view.scenario.title)} · all of turn {turn}** · page {page} of {len(parts)}"
    return Post(
        title,
        parts[page - 1],
        buttons=[*buttons, button(view, "Back to the desk", Action.DESK, "1")],
        illustrations=view.illustrations,
    )


def how_to_edit(gm_view: GmView) -> Post:
    if gm_view.view.is_refit:
        return campaign_pages.how_to_edit(gm_view.view)
    view, rules = gm_view.view, gm_view.overview.rules
    in_lobby = view.status is Status.LOBBY
    usages = rules.preparation if in_lobby else (*(edit.usage for edit in rules.edits), RESULT_USAGE)
    if not usages or view.status is Status.OVER:
        return Post("The position can be edited only while the game is under way.")
    examples = [] if in_lobby else gm_view.overview.edit_examples()[:4]
    lines = ["🎩 **Edits.** Separate several with `;`, or paste them one to a line. If one is refused, none is made."]
    if examples:
        lines.append("For example: " + " · ".join(plain(f"`{line}`") for line in examples))
    forms = [("Type or paste edits", "")]
    if view.held:
        lines.append("Edit the **result** to alter what happened, or the **start** to play the phase again from there.")
        forms = [("Edit the result", "after"), ("Edit the start", "")]
    buttons = [button(view, label, Action.OPEN_EDITS, after) for label, after in forms]
    return Post(fitted(lines, CONTENT_LIMIT), fitted(map(plain, usages), EMBED_LIMIT), buttons=buttons)
