"""The long text of the desk: amendments, questions, orders, events, secrets and units."""

from collections.abc import Iterator
from itertools import groupby

from bot.chat.layout.parts import holder, side_name
from bot.chat.text import plain, shortened
from bot.referee.gm.views import GmView
from bot.referee.views import PlayerView
from bot.store.desk import Amendment, Message
from engine.core.events import Audience
from engine.core.reports.prose import counted, listed
from engine.core.reports.story import stories_by_audience

UNITS_TO_A_LINE = 25
STORY_BUDGET = 1500


def digest(gm_view: GmView) -> list[str]:
    view, desk_, review = gm_view.view, gm_view.desk, gm_view.desk.review
    sections = {
        "Your amendments": [
            f"{each.change.value.capitalize()}{_for(view, each)}: {shortened(plain(each.text), 200) or 'none'}"
            for each in (review.amendments if review else ())
        ],
        "Questions": [f"❓ {side_name(view, each.side)}: {plain(each.text)}" for each in desk_.questions],
        "Orders": [line for side in gm_view.orders for line in _orders(gm_view, side)],
        "What happens": [
            event_line(view, audience, line)
            for audience, story in stories_by_audience(gm_view.events, view.scenario.side_names, STORY_BUDGET)
            for line in (*story.letters, *story.lines)
        ],
        "Secrets": [plain(line) for line in gm_view.overview.secrets()],
        "Messages for later": [
            f"Turn {max(1, each.turn)}{_for(view, each)}: {shortened(plain(each.text), 200)}" for each in desk_.later
        ],
        "Units": list(_units(gm_view)),
    }
    return [line for title, lines in sections.items() if lines for line in (f"### {title}", *lines)]


def _orders(gm_view: GmView, side: str) -> list[str]:
    view, review = gm_view.view, gm_view.desk.review
    seats = [seat for seat in view.seats if seat.side == side]
    if review:
        state = "was late" if side in review.call.late else "was ready"
    else:
        state = "⏳ not ready" if any(seat.awaited for seat in seats) else "✅ ready"
    entries = [plain(f"`{entry.line}` {entry.effect}") for entry in gm_view.orders[side]]
    title = f"**{side_name(view, side)}** ({listed(map(holder, seats))}) · {state}"
    return [f"{title} · {counted(len(entries), 'order')}", *entries]


def _units(gm_view: GmView) -> Iterator[str]:
    for side, units in groupby(gm_view.overview.units(), lambda unit: unit.side):
        owner = side_name(gm_view.view, side) if side in gm_view.overview.sides else "Others"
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
