"""The long text of the desk: amendments, questions, orders, events, secrets and units."""

from collections.abc import Iterator
from itertools import groupby

from bot.chat.layout.parts import holder, side_name
from bot.chat.text import plain, shortened
from bot.referee.gm.oversight import Oversight
from bot.referee.sight import Sight
from bot.store.desk import Amendment, Message
from engine import Event
from engine.core.prose import counted, listed

UNITS_TO_A_LINE = 25


def digest(oversight: Oversight) -> list[str]:
    sight, desk_, review = oversight.sight, oversight.desk, oversight.desk.review
    sections = {
        "Your amendments": [
            f"{each.change.value.capitalize()}{_for(sight, each)}: {shortened(plain(each.text), 200) or 'none'}"
            for each in (review.amendments if review else ())
        ],
        "Questions": [f"❓ {side_name(sight, each.side)}: {plain(each.text)}" for each in desk_.questions],
        "Orders": [line for side in oversight.orders for line in _orders(oversight, side)],
        "What happens": [event_line(sight, event, event.text) for event in oversight.events if event.headline],
        "Secrets": [plain(line) for line in oversight.overview.secrets()],
        "Messages for later": [
            f"Turn {max(1, each.turn)}{_for(sight, each)}: {shortened(plain(each.text), 200)}" for each in desk_.later
        ],
        "Units": list(_units(oversight)),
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


def _units(oversight: Oversight) -> Iterator[str]:
    for side, units in groupby(oversight.overview.units(), lambda unit: unit.side):
        owner = side_name(oversight.sight, side) if side in oversight.overview.sides else "Others"
        names = [plain(f"`{unit.id}` {unit.name}") for unit in units]
        for first in range(0, len(names), UNITS_TO_A_LINE):
            yield f"**{owner}**: {' · '.join(names[first : first + UNITS_TO_A_LINE])}"


def event_line(sight: Sight, event: Event, text: str) -> str:
    if event.audience is None:
        return plain(text)
    names = {side.id: plain(side.name) for side in sight.scenario.sides}
    return f"🔒 *{listed(names.get(each, 'one player') for each in event.audience) or 'You alone'}:* {plain(text)}"


def _for(sight: Sight, words: Amendment | Message) -> str:
    return f", for {'one player of ' * bool(words.mailbox)}{side_name(sight, words.side)}" if words.side else ""
