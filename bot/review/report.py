"""One HTML file, which needs no network: a slider over the turns, and a switch between views."""

import base64
from importlib.resources import files

import jinja2
from msgspec import Struct

import render
from bot.referee.play.chronicle import Chronicle
from bot.review.turns import turns_of, whole
from engine import Event, Scene, seen_by
from engine.core.reports.luck import luck_lines

MOST_PICTURES = 96
"""Keeps the file under Discord's 10 MB."""


class Page(Struct):
    turn: int
    view: str
    scene: Scene
    picture: int
    events: list[Event]


def html_report(chronicle: Chronicle) -> bytes:
    sides = chronicle.scenario.sides
    turns = turns_of(chronicle, MOST_PICTURES // (len(sides) + 1))
    pictures: dict[Scene, int] = {}
    pages = []
    for number, turn in enumerate(turns):
        views = [("truth", turn.match.true_scene(), turn.events)]
        views += [(f"side-{side.id}", turn.match.scene(side.id), seen_by(turn.events, side.id)) for side in sides]
        for view, scene, events in views:
            pages.append(Page(number, view, scene, pictures.setdefault(whole(scene), len(pictures)), events))
    source = (files("bot.review") / "report.html.jinja").read_text(encoding="utf-8")
    template = jinja2.Environment(autoescape=True).from_string(source)
    return template.render(
        chronicle=chronicle,
        luck=luck_lines(sides, chronicle.events),
        last_turn=len(turns) - 1,
        pages=pages,
        pictures=[base64.b64encode(render.webp(scene, chronicle.picture)).decode() for scene in pictures],
    ).encode()
