"""Answers the page's questions, each from one Moment alone. They run in a worker."""

from collections.abc import Callable
from itertools import groupby

from msgspec import structs

import render
from bot.referee.callers import RefusedError
from bot.referee.play.moments import PUBLIC, TRUTH, Moment
from bot.referee.play.orders import own_lines
from bot.referee.play.publishing import ALTERED, SAID
from bot.referee.play.staleness import token_of
from bot.referee.play.talk import TALK
from bot.web import pointing
from bot.web.asks import MOST_PIXELS, Ask, Reply
from bot.web.pages import parts
from engine import Scene
from engine.core.manual import topics
from engine.core.reports.roster import roster_of
from engine.core.reports.story import stories_by_audience
from engine.geometry.table import Box

STORY_BUDGET = 1200
MOST_LOGGED = 800
"""The slider reaches earlier events."""


def answer(look: Callable[[Moment, Ask], Reply], opened: Callable[[], Moment], ask: Ask) -> bytes:
    return look(opened(), ask).data


def state(moment: Moment, _: Ask) -> Reply:
    view, scene, review = moment.view, _scene(moment), moment.desk and moment.desk.desk.review
    views = {TRUTH: "The truth", **view.scenario.side_names, PUBLIC: "Spectators"}
    stories = (
        [story for _, story in stories_by_audience(view.events, view.scenario.side_names, STORY_BUDGET)]
        if moment.overview
        else [view.viewpoint.story([each for each in view.events if each.phase not in (SAID, ALTERED)], STORY_BUDGET)]
    )
    spoken = (each for each in view.events if each.phase == SAID or (each.phase == ALTERED and each.headline))
    once = dict.fromkeys if moment.overview else list
    values = {
        "story": once(line for story in stories for line in story.lines),
        "words": once([*(each.text for each in spoken), *(letter for story in stories for letter in story.letters)]),
        "talk": [each.text for each in view.events if each.phase == TALK and view.side],
        "menus": pointing.menus_of(moment),
        "draft": view.viewpoint.draft() if moment.may_order else None,
    }
    return Reply(
        {
            "parts": parts("state", moment=moment, view=view, scene=scene, views=views, **values),
            "version": moment.version,
            "step": (moment.desk or moment).view.step,
            "basis": str(review.version) if review else token_of(own_lines(view)),
            "at": moment.at,
            "last": moment.last,
            "table": structs.astuple(scene.table),
            "focus": structs.astuple(scene.focus),
            "closest": _closest(scene),
            "alt": scene.alt_text,
            "title": view.scenario.title,
            "orders": moment.may_order,
            "edits": bool(moment.desk and moment.overview),
            "othersTurn": bool(view.awaited or view.held) and not _is_awaited(moment),
        }
    )


def chart(moment: Moment, ask: Ask) -> Reply:
    scene = _scene(moment, ask.units)
    box = Box(*ask.box) if ask.box else scene.table
    is_sane = _closest(scene) / 2 <= box.width and max(box.width, box.height) <= 20 * max(
        scene.table.width, scene.table.height
    )
    if not (is_sane and 20 <= box.height / box.width * ask.pixels <= MOST_PIXELS):
        raise RefusedError("The map cannot be drawn at that size.")
    # Where one can point, large numbers only hide the ground.
    scene = structs.replace(scene, numbered=())
    if ask.how == "bare":
        scene = structs.replace(scene, counters=(), lines=(), notes=(), shades=(), zones=())
    window = render.window(scene, box, ask.pixels, moment.view.picture)
    return Reply({"box": structs.astuple(window.box), "pieces": window.pieces}, window.picture)


def sheet(moment: Moment, ask: Ask) -> Reply:
    unit, viewpoint = "".join(ask.units[:1]), moment.view.viewpoint
    lines, diagram = (
        moment.overview.sheet(unit) if moment.overview else (viewpoint.sheet(unit), viewpoint.diagram(unit))
    )
    return Reply({"parts": parts("sheet", lines=lines, diagram=diagram)}, render.png(diagram) if diagram else b"")


def forces(moment: Moment, _: Ask) -> Reply:
    view, overview = moment.view, moment.overview
    roster = (
        roster_of(overview.units(), (), None, view.scenario.side_names)
        if overview
        else view.viewpoint.roster(view.events)
    )
    return Reply({"parts": parts("forces", roster=roster)})


def log(moment: Moment, _: Ask) -> Reply:
    turns = groupby(moment.view.events[-MOST_LOGGED:], lambda event: max(1, event.turn))
    return Reply({"parts": parts("log", turns=[(turn, list(events)) for turn, events in turns][::-1])})


def rules(moment: Moment, _: Ask) -> Reply:
    view = moment.view
    return Reply({"parts": parts("rules", view=view, topics=topics(view.viewpoint.rules.manual))})


def _scene(moment: Moment, selected: list[str] | None = None) -> Scene:
    """With a unit selected it shows that unit's reach and arcs, and otherwise what has just happened."""
    if moment.overview:
        return moment.overview.scene(moment.view.events)
    viewpoint = moment.view.viewpoint
    if selected and len(selected) == 1 and any(unit.id == selected[0] for unit in viewpoint.units()):
        return viewpoint.scene(zoom=selected[0])
    return viewpoint.scene(since=moment.view.events)


def _closest(scene: Scene) -> float:
    """The least width that the screen may show."""
    return 6 if scene.terrain and scene.terrain.grid else scene.ruler.step


def _is_awaited(moment: Moment) -> bool:
    return moment.desk.view.held if moment.desk else moment.may_order and not moment.view.ready


LOOKS: dict[str, Callable[[Moment, Ask], Reply]] = {
    "state": state,
    "map": chart,
    "tap": pointing.tap,
    "measure": pointing.measure,
    "sheet": sheet,
    "forces": forces,
    "log": log,
    "rules": rules,
}
OF_THE_WHOLE_GAME = ("forces", "log")
