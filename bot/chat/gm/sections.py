"""The long text of the desk: amendments, questions, orders, events, secrets and units."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from bot.chat.layout.parts import holder, side_name
from bot.chat.text import plain, shortened
from bot.referee.gm.views import GmView
from bot.referee.views import PlayerView
from bot.store.desk import WORDS, Amendment, Change, Message, signature
from engine.core.events import Audience
from engine.core.reports.prose import counted, listed
from engine.core.reports.story import stories_by_audience

UNITS_TO_A_LINE = 25
STORY_BUDGET = 1500


def long_text(gm_view: GmView) -> list[str]:
    written = ((title, list(write(gm_view))) for title, write in SECTIONS.items())
    return [line for title, lines in written if lines for line in (f"### {title}", *lines)]


def _amendments(gm_view: GmView) -> Iterator[str]:
    for each in gm_view.desk.review.amendments if gm_view.desk.review else ():
        author = f"{signature(each.by)}: " if gm_view.desk.assistants_named else ""
        what = "Narration" if each.change is Change.SCRIPT else each.change.value.capitalize()
        whom = f", for {plain(each.to)}" if each.to else _for(gm_view.view, each)
        yield f"{author}{what}{whom}: {shortened(plain(each.text), 1000 if each.change in WORDS else 200) or 'none'}"


def _questions(gm_view: GmView) -> list[str]:
    return [f"❓ {side_name(gm_view.view, each.side)}: {plain(each.text)}" for each in gm_view.desk.questions]


def _story(gm_view: GmView) -> Iterator[str]:
    """A line that several sides are told comes once."""
    told: dict[str, list[str] | None] = {}
    for audience, story in stories_by_audience(gm_view.events, gm_view.scenario.side_names, STORY_BUDGET):
        for line in (*story.letters, *story.lines):
            if (readers := told.setdefault(line, None if audience is None else [])) is not None:
                readers += audience or ()
    for line, readers in told.items():
        yield event_line(gm_view.view, None if readers is None else tuple(dict.fromkeys(readers)), line)


def _later(gm_view: GmView) -> Iterator[str]:
    for each in gm_view.desk.later:
        yield f"Turn {max(1, each.turn)}{_for(gm_view.view, each)}: {shortened(plain(each.text), 200)}"


def _orders(gm_view: GmView, side: str) -> list[str]:
    view, review = gm_view.view, gm_view.desk.review
    seats = [seat for seat in view.seats if seat.side == side]
    if review:
        late = "was not ready" if review.call.on_cadence else "was late"
        state = late if side in review.call.late else "was ready"
    else:
        state = "⏳ not ready" if any(seat.awaited for seat in seats) else "✅ ready"
    entries = [plain(f"`{entry.line}` {entry.effect}") for entry in gm_view.orders[side]]
    title = f"**{side_name(view, side)}** ({listed(map(holder, seats))}) · {state}"
    return [f"{title} · {counted(len(entries), 'order')}", *entries]


def _units(gm_view: GmView) -> Iterator[str]:
    for side, units in groupby(gm_view.overview.units(), lambda unit: unit.side):
        owner = plain(gm_view.scenario.side_names.get(side, "Others"))
        names = [plain(f"`{unit.id}` {unit.name}") for unit in units]
        for first in range(0, len(names), UNITS_TO_A_LINE):
            yield f"**{owner}**: {' · '.join(names[first : first + UNITS_TO_A_LINE])}"


def event_line(view: PlayerView, audience: Audience, text: str) -> str:
    if audience is None:
        return plain(text)
    names = {side.id: plain(side.name) for side in view.scenario.sides}
    return f"🔒 *{listed(names.get(each, 'one player') for each in audience) or 'You alone'}:* {plain(text)}"


def _for(view: PlayerView, words: Amendment | Message) -> str:
    return f", for {'one player of ' if words.mailbox else ''}{side_name(view, words.side)}" if words.side else ""


SECTIONS: dict[str, Callable[[GmView], Iterable[str]]] = {
    "Amendments": _amendments,
    "Questions": _questions,
    "Orders": lambda gm_view: (line for side in gm_view.orders for line in _orders(gm_view, side)),
    "What happens": _story,
    "Secrets": lambda gm_view: map(plain, gm_view.overview.secrets()),
    "Messages for later": _later,
    "Units": _units,
}
