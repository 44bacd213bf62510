"""One HTML file, which needs no network: a slider over the turns, and a switch between views."""

import base64
import re
from importlib.resources import files

import jinja2
from msgspec import Struct, structs

import render
from bot.referee.play.chronicle import Chronicle
from bot.review.turns import Turn, turns_of, whole
from engine import Event, Scene, seen_by
from engine.core.reports.luck import luck_lines
from engine.core.reports.story import stories_by_audience

USUAL_LIMIT = 10 * 2**20
"""What Discord takes, in bytes, in a server with no boosts."""
MOST_PICTURES = 96
STORY_BUDGET = 1500
SMALLEST_PICTURE = 20_000
"""In bytes. Rather than make them smaller, the report leaves turns out."""


class Page(Struct):
    turn: int
    view: str
    scene: Scene
    picture: int
    story: list[str]
    events: list[Event]


def html_report(chronicle: Chronicle, most_bytes: int = USUAL_LIMIT) -> bytes:
    """The pictures share the room that the text leaves. If that is little, the full logs are left out."""
    most = min(MOST_PICTURES, most_bytes // 2 // SMALLEST_PICTURE)
    pages, scenes = _pages(chronicle, turns_of(chronicle, max(2, most // (len(chronicle.scenario.sides) + 1))))
    if len(_html(chronicle, pages, [])) > most_bytes // 2:
        pages = [structs.replace(page, events=[]) for page in pages]
    # Base64 takes four bytes for three, and each picture a few more for its quotes.
    room = (most_bytes - len(_html(chronicle, pages, []))) // len(scenes) * 3 // 4 - 10
    return _html(chronicle, pages, [render.webp(scene, chronicle.picture, room) for scene in scenes])


def _pages(chronicle: Chronicle, turns: list[Turn]) -> tuple[list[Page], list[Scene]]:
    sides, pages = chronicle.scenario.sides, []
    pictures: dict[Scene, int] = {}
    for number, turn in enumerate(turns):
        match, happened = turn.match.admit(chronicle.scenario), turn.events
        told = [story for _, story in stories_by_audience(happened, chronicle.scenario.side_names, STORY_BUDGET)]
        views = [("truth", match.overview().scene(happened), told, happened)]
        for side in sides:
            viewpoint, known = match.viewpoint(side.id), seen_by(happened, side.id)
            views.append(
                (f"side-{side.id}", viewpoint.scene(since=known), [viewpoint.story(known, STORY_BUDGET)], known)
            )
        for view, scene, stories, events in views:
            lines = [line for story in stories for line in (*story.letters, *story.lines)]
            pages.append(Page(number, view, scene, pictures.setdefault(whole(scene), len(pictures)), lines, events))
    return pages, list(pictures)


def _html(chronicle: Chronicle, pages: list[Page], pictures: list[bytes]) -> bytes:
    template = jinja2.Environment(autoescape=True).from_string(_text_of("report.html.jinja"))
    modules = "".join(_text_of(f"static/{name}.js") for name in ("board", "theme", "report"))
    return template.render(
        style=_text_of("static/look.css"),
        script=re.sub(r"(?m)^import .*\n", "", modules),
        chronicle=chronicle,
        luck=luck_lines(chronicle.scenario.sides, chronicle.events),
        last_turn=pages[-1].turn,
        pages=pages,
        pictures=[base64.b64encode(picture).decode() for picture in pictures],
    ).encode()


def _text_of(name: str) -> str:
    return files("bot.review").joinpath(name).read_text(encoding="utf-8")
