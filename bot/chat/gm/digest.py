"""One screen of what a held turn leaves to be judged, in a game whose GM does the judging. The rest is on request."""

from collections import Counter

from msgspec import Struct

from bot.chat.gm import layout
from bot.chat.gm.sections import SECTIONS
from bot.chat.layout.parts import button, heading, side_name
from bot.chat.posts import Action, Item, Menu, Option, Post, Signal, drawing_of
from bot.chat.text import fitted, length, plain, shortened
from bot.referee.gm.messages import whom
from bot.referee.gm.views import GmView
from bot.referee.play.staleness import token_of
from bot.referee.views import PlayerView
from bot.store.desk import WORDS, Review, signature
from engine.core.matters import Kind, Matter
from engine.core.registry import rules_for
from engine.core.reports.prose import counted, listed

SCREEN, MOST_COMPONENTS = 1900, 17
"""What the matters of one page may take of a card. The rest of it takes up to 23 components."""
_KINDS = {
    Kind.ENCOUNTER: ("⚔️", "encounter"),
    Kind.INTERCEPTION: ("✉️", "rider at risk", "riders at risk"),
    Kind.FREE_TEXT: ("✍️", "free-text order"),
    Kind.THRESHOLD: ("⚠️", "threshold"),
}


class _Entry(Struct):
    item: Item
    options: list[Option] = []
    """Its rulings that are in the menu."""


def desk(gm_view: GmView, page: int = 1, news: list[str] | None = None) -> Post:
    """`news` is what the GM has just done. Where the rules do the judging, the desk shows all."""
    view, review = gm_view.view, gm_view.desk.review
    if not (review and rules_for(view.scenario.game).needs_gm):
        return layout.desk(gm_view, page, news)
    screens = _screens([*(_matter(gm_view, *each) for each in enumerate(gm_view.matters, 1)), *_questions(gm_view)])
    page = min(page, len(screens))
    lines = [
        f"🎩 {heading(view)} · <#{view.channel_id}>",
        fitted(map(plain, news or ()), 500),
        *layout.cautions(gm_view, review),
        *_so_far(gm_view, review),
        _summary(gm_view) + (f" Page {page} of {len(screens)}." if len(screens) > 1 else ""),
    ]
    options = list({option.value: option for entry in screens[page - 1] for option in entry.options}.values())
    rulings = Menu("Rule on any of these…", Signal(Action.RULE, view.game_id, view.step), options, most=len(options))
    buttons = [each for each in layout.desk_buttons(gm_view) if each.signal.action is not Action.RECORD]
    turns = [(label, to) for label, to in (("Earlier", page - 1), ("More", page + 1)) if 1 <= to <= len(screens)]
    return Post(
        "\n".join(filter(None, lines)),
        drawings=[drawing_of(gm_view.overview.scene(gm_view.events), view.picture)],
        items=[entry.item for entry in screens[page - 1]],
        menus=[*([rulings] if options else ()), *layout.side_menus(view), section_menu(view)],
        rows=[buttons[:3], [*buttons[3:], *(button(view, label, Action.DESK, str(to)) for label, to in turns)]],
        card=True,
    )


def section_menu(view: PlayerView) -> Menu:
    options = [Option(title, title) for title in (*SECTIONS, "Full log") if title != "Questions"]
    return Menu("Show the orders, units, log…", Signal(Action.SECTION, view.game_id, view.step, "1"), options)


def _summary(gm_view: GmView) -> str:
    kinds = Counter(matter.kind for matter in gm_view.matters)
    counts = [counted(kinds[kind], *names) for kind, (_, *names) in _KINDS.items() if kinds[kind]]
    counts += [counted(len(gm_view.desk.questions), "question")] if gm_view.desk.questions else []
    if not counts:
        return "**Nothing needs your judgement.** The players see nothing until the turn is approved."
    return f"**To judge: {listed(counts)}.** Whatever you leave stands as it is."


def _so_far(gm_view: GmView, review: Review) -> list[str]:
    edits = Counter(each.by for each in review.amendments if each.change not in WORDS)
    by = f" by {_umpires(sorted(edits))}" if gm_view.desk.assistants_named else ""
    lines = [f"-# {counted(edits.total(), 'amendment')}{by}."] if edits else []
    if sides := gm_view.narrated:
        lines.append(f"-# Narration for {shortened(plain(whom(gm_view.scenario, sides)), 300)}.")
    return lines


def _matter(gm_view: GmView, number: int, matter: Matter) -> _Entry:
    """A letter's rulings are buttons. The others' share a menu, so that several can be made at once."""
    text = f"{_KINDS[matter.kind][0]} **{number}.** {shortened(plain(matter.text), SCREEN - 200)}"
    text += _whose(gm_view, matter.sides)
    if matter.kind is Kind.INTERCEPTION:
        buttons = [
            button(gm_view.view, each.label, Action.RULE, f"{token_of(each.edit)} #{number}") for each in matter.choices
        ]
        return _Entry(Item(text, below=buttons))
    return _Entry(Item(text), [Option(f"{number}. {each.label}", token_of(each.edit)) for each in matter.choices])


def _questions(gm_view: GmView) -> list[_Entry]:
    view, entries = gm_view.view, []
    for each in sorted(gm_view.desk.questions, key=lambda each: bool(gm_view.looked_after_by([each.side]))):
        text = (
            f"❓ **{side_name(view, each.side)}:** {shortened(plain(each.text), SCREEN)}{_whose(gm_view, (each.side,))}"
        )
        entries.append(_Entry(Item(text, button(view, "Answer", Action.REPLY, str(each.id)))))
    return entries


def _whose(gm_view: GmView, sides: tuple[str, ...]) -> str:
    others = _umpires(gm_view.looked_after_by(sides))
    return f" *(for {others})*" if others else ""


def _umpires(numbers: list[int]) -> str:
    return listed(signature(number) if number else "the GM" for number in numbers)


def _screens(entries: list[_Entry]) -> list[list[_Entry]]:
    screens: list[list[_Entry]] = [[]]
    for entry in entries:
        wanted = [*screens[-1], entry]
        fits = (
            sum(length(each.item.text) for each in wanted) <= SCREEN
            and sum(each.item.components for each in wanted) <= MOST_COMPONENTS
            and sum(len(each.options) for each in wanted) <= layout.MOST_OPTIONS
        )
        if screens[-1] and not fits:
            screens.append([])
        screens[-1].append(entry)
    return screens
