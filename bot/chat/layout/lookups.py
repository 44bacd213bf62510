"""Maps, record sheets, the log and the rules."""

from collections.abc import Callable
from itertools import groupby

from bot.chat.layout.parts import button, heading, way_back
from bot.chat.posts import Action, Button, Post, Upload, drawing_of
from bot.chat.text import CONTENT_LIMIT, EMBED_LIMIT, fitted, pages, plain
from bot.referee.callers import RefusedError
from bot.referee.play.chronicle import Chronicle
from bot.referee.play.lookups import Bookmark
from bot.referee.views import PlayerView
from bot.review.report import USUAL_LIMIT, html_report
from engine import Scenario
from engine.core.manual import best_topic, topics
from engine.core.record import Record
from engine.core.registry import rules_for

LAST_PAGE = 999


def chart(view: PlayerView, zoom: str | None) -> Post:
    scene = view.viewpoint.scene(whole=not zoom, zoom=zoom, since=view.events)
    return Post(heading(view), drawings=[drawing_of(scene, view.picture)], buttons=way_back(view), card=True)


def sheet(view: PlayerView, name: str) -> Post:
    title, *lines = map(plain, view.viewpoint.sheet(name))
    diagram = view.viewpoint.diagram(name)
    return Post(fitted([f"**{title}**", *lines], CONTENT_LIMIT), drawings=[drawing_of(diagram)] if diagram else [])


def log(view: PlayerView, turn: int, page: int, mark: Bookmark | None = None) -> Post:
    parts = pages(
        [plain(str(event)) for event in view.events] or ["Nothing has happened in this turn yet."], EMBED_LIMIT
    )
    page = min(page, len(parts))
    buttons: list[Button] = []
    if page > 1 or turn > 1:
        buttons.append(
            button(view, "Earlier", Action.LOG, f"{turn}.{page - 1}" if page > 1 else f"{turn - 1}.{LAST_PAGE}")
        )
    if page < len(parts) or turn < view.phase.turn:
        buttons.append(
            button(view, "Later", Action.LOG, f"{turn}.{page + 1}" if page < len(parts) else f"{turn + 1}.1")
        )
    if mark:
        buttons.append(_since_button(view, "Since I last looked", mark, 1))
    return _log_page(view, f"log of turn {turn}", parts, page, buttons)


def log_since(look: Callable[[], PlayerView], mark: Bookmark, page: int) -> Post:
    view, lines = look(), []
    for turn, events in groupby(view.events, lambda event: max(1, event.turn)):
        lines += [f"**Turn {turn}**", *(plain(str(event)) for event in events)]
    parts = pages(lines or ["Nothing has happened since you last opened the log."], EMBED_LIMIT)
    page = min(page, len(parts))
    others = [
        (label, other) for label, other in (("Earlier", page - 1), ("Later", page + 1)) if 1 <= other <= len(parts)
    ]
    buttons = [_since_button(view, label, mark, other) for label, other in others]
    return _log_page(view, "since you last looked", parts, page, buttons)


def _since_button(view: PlayerView, label: str, mark: Bookmark, page: int) -> Button:
    place = (part for part in (page, mark.events) if part is not None)
    return button(view, label, Action.SINCE, ".".join(map(str, (mark.step, *place))))


def _log_page(view: PlayerView, what: str, parts: list[str], page: int, buttons: list[Button]) -> Post:
    title = f"**{plain(view.scenario.title)} · {what}**"
    if len(parts) > 1:
        title += f" · page {page} of {len(parts)}"
    return Post(title, parts[page - 1], buttons=[*buttons, *way_back(view)], illustrations=view.illustrations)


def report(chronicle: Chronicle, most_bytes: int = USUAL_LIMIT) -> Post:
    text = "Open it in a browser. It has a slider for the turns, and shows what each side saw beside the truth."
    return Post(text, uploads=[Upload("maproom-report.html", html_report(chronicle, most_bytes))])


def rules(scenario: Scenario, topic: str | None) -> Post:
    manual = rules_for(scenario.game).manual
    sections = topics(manual)
    contents = "Topics: " + " · ".join(sections)
    if not topic:
        aims = [f"**{plain(side.name)}**: {plain(side.aim)}" for side in scenario.sides]
        lines = [f"**{plain(scenario.title)}**", plain(scenario.briefing), *aims, f"-# {plain(scenario.credit)}"]
        first = next(iter(sections))
        detail = [f"**{first}**", *sections[first].splitlines(), "", f"Give `/rules` a topic for more. {contents}"]
        return Post(fitted(lines, CONTENT_LIMIT), fitted(detail, EMBED_LIMIT))
    if not (found := best_topic(manual, topic)):
        raise RefusedError(f"The rules say nothing of “{topic[:40]}”. {contents}")
    return Post(fitted([f"**{found}**", *sections[found].splitlines()], CONTENT_LIMIT))


def export(game_id: int, make_record: Callable[[], Record]) -> Post:
    record = make_record()
    if record.secret:
        text = "The whole record. `maproom verify FILE` recomputes every die in it."
    else:
        who = "your side" if record.viewer else "the public"
        text = f"The record so far, as {who} knows it. The rest opens at the end."
    return Post(text, uploads=[Upload(f"maproom-game-{game_id}.json", record.to_json())])
