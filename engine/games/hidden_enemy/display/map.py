"""Draws the map."""

from collections.abc import Iterator

from engine.core.reports.prose import listed
from engine.core.scene.maps import Counter, Ink, Line, Look, Note, Ruler, Scene, Stroke, key_for
from engine.core.scene.terrain import Cover, Patch, Terrain, Track, Way
from engine.games.hidden_enemy.display import silhouettes
from engine.games.hidden_enemy.display.framing import LOOK_AHEAD, focus_of, reach_of, squares_near
from engine.games.hidden_enemy.display.sheets import strength
from engine.games.hidden_enemy.model.board import is_untended
from engine.games.hidden_enemy.model.chances import BAND
from engine.games.hidden_enemy.model.combat import is_shaken
from engine.games.hidden_enemy.model.ground import SQUARE, Ground
from engine.games.hidden_enemy.model.marching import route_of
from engine.games.hidden_enemy.model.plan import Plan
from engine.games.hidden_enemy.model.tasks import Activity
from engine.games.hidden_enemy.model.units import Fate, Group, Section
from engine.games.hidden_enemy.model.view import View
from engine.geometry.routes import split_route
from engine.geometry.shapes import Shape
from engine.geometry.table import Box, advance

FRENCH, ENEMY = Ink.FIRST_SIDE, Ink.SECOND_SIDE
_KEY = {
    Stroke.TRAIL: "moved",
    Stroke.PLAN: "ordered",
    Stroke.FORECAST: "heading",
}
_BASES = {"sand": Cover.SAND, "grass": Cover.GRASS}


def draw(view: View, plan: Plan, zoom: str | None) -> Scene:
    lines, focus = (*_bands(view.ground), *_trails(view), *_intentions(view, plan)), focus_of(view, plan, zoom)
    movers = [each for each in view.sections.values() if zoom in (None, each.id) and not view.is_over]
    return Scene(
        title=view.title,
        caption="The end" if view.is_over else f"Turn {view.turn} of {view.turn_limit}",
        alt_text=_alt_text(view),
        table=view.ground.table,
        focus=focus,
        ruler=Ruler(SQUARE, "″", lettered=True),
        terrain=_terrain(view.ground, _BASES[view.setup.ground]),
        sides=((FRENCH, f"{view.setup.commandant.leader.name}'s column"), (ENEMY, f"{view.chief.name}'s men")),
        key=key_for(_KEY, lines),
        lines=lines,
        counters=tuple(_counters(view)),
        notes=() if view.groups else tuple(_band_notes(view.ground, focus)),
        shades=tuple(reach_of(view.ground, movers[0])) if zoom and movers else (),
        numbered=squares_near(view.ground, movers),
    )


def _terrain(ground: Ground, base: Cover) -> Terrain:
    box, walls = ground.compound, ground.walls.outline
    house = Box(box.left + 0.7, box.centre[1] + 0.4, box.left + box.width * 0.36, box.top - 0.7)
    patches = [Patch(piece.cover, piece.shape.outline) for piece in ground.pieces]
    stable = Box(box.right - box.width * 0.42, box.top - 0.7 - box.height * 0.18, box.right - 0.7, box.top - 0.7)
    patches += [Patch(Cover.BUILDING, Shape.of_box(each).outline) for each in (house, stable)]
    return Terrain(base=base, patches=tuple(patches), ways=(Way(Track.WALL, (*walls, walls[0])),))


def _bands(ground: Ground) -> Iterator[Line]:
    """Each line that a section crosses adds 1 to its contact roll."""
    table, box = ground.table, ground.compound
    for y in range(BAND, int(table.top), BAND):
        yield Line(((table.left, y), (table.right, y)), Ink.DANGER, Stroke.GUIDE)
    corners = ((box.right, box.top), (box.right, box.bottom), (box.left, box.bottom), (box.left, box.top))
    ring = [advance(corner, 90 * side + step, BAND) for side, corner in enumerate(corners) for step in range(0, 91, 10)]
    yield Line(tuple(filter(table.holds, ring)), Ink.DANGER, Stroke.GUIDE)


def _band_notes(ground: Ground, focus: Box) -> Iterator[Note]:
    for bonus, y in enumerate(range(BAND, int(ground.table.top), BAND), 1):
        if focus.bottom <= y <= focus.top:
            yield Note(f"ambush risk +{bonus}", (max(0, focus.left) + 7, y), Ink.DANGER)
    box = ground.compound
    if focus.holds(beside := (box.right + BAND, box.bottom + 2)) and ground.table.holds(beside):
        yield Note("+1 more", beside, Ink.DANGER)


def _trails(view: View) -> Iterator[Line]:
    for ink, markers in ((FRENCH, view.sections), (ENEMY, view.groups), (ENEMY, view.fugitives)):
        yield from (Line(tuple(each.trail), ink, Stroke.TRAIL) for each in markers.values() if each.trail)


def _intentions(view: View, plan: Plan) -> Iterator[Line]:
    for section in map(plan.ordered, view.sections.values()) if view.is_player and not view.is_over else ():
        route, target = route_of(view, section), view.groups.get(section.task.target)
        if section.task.verb is Activity.FIRE and target:
            route = [section.at, target.at]
        if route and section.id in plan.tasks:
            yield Line(tuple(route), FRENCH, Stroke.PLAN)
        elif route:
            shown = route if section.task.via else split_route(route, LOOK_AHEAD)[0]
            yield Line(tuple(shown), FRENCH, Stroke.FORECAST)
        elif section.task.verb in (Activity.FOLLOW, Activity.KEEP_RANGE) and (
            other := view.marker(section.task.target)
        ):
            yield Line((section.at, other.at), FRENCH, Stroke.GUIDE)


def _counters(view: View) -> Iterator[Counter]:
    for each in view.wounded.values():
        status = f"×{each.men}" if is_untended(view, each) else ""
        yield Counter(each.id, each.at, None, silhouettes.WOUNDED, Ink.DANGER, status=status)
    for fugitive in view.fugitives.values():
        if fugitive.fate is not Fate.ESCAPED:
            glyph = silhouettes.CHIEF if fugitive is view.chief else silhouettes.ACCOMPLICE
            look = Look.WRECK if fugitive.fate in (Fate.KILLED, Fate.SHOT) else _look(view, fugitive.id)
            status = {Fate.TAKEN: "taken", Fate.RUNNING: "runs"}.get(fugitive.fate, "")
            yield Counter(fugitive.name, fugitive.at, None, glyph, Ink.GOAL, look, status=status)
    for group in view.groups.values():
        glyph, look = silhouettes.GROUPS[group.kind], _look(view, group.id)
        yield Counter(group.id, group.at, None, glyph, ENEMY, look, status=_status(group))
    for section in view.sections.values():
        glyph, health = silhouettes.SECTIONS[section.spec.figure], section.men / section.spec.men
        status = _status(section) + (" ★" if section is view.escort else "")
        yield Counter(section.id, section.at, None, glyph, FRENCH, health=health, status=status)


def _look(view: View, unit: str) -> Look:
    return Look.GHOST if unit in view.unseen and not view.is_over else Look.SOLID


def _status(body: Section | Group) -> str:
    if not body.men:
        return "?"
    return f"×{body.men} ⚡" if is_shaken(body) else f"×{body.men}"


def _alt_text(view: View) -> str:
    def told(bodies: list[Section] | list[Group]) -> str:
        return listed(f"{each.name} ({strength(each)}) at {view.ground.square_of(each.at)}" for each in bodies)

    ours, theirs = told(list(view.sections.values())), told(list(view.groups.values()))
    cover = listed(sorted({piece.cover.value for piece in view.ground.pieces})) or "open ground"
    forces = f"{view.side.title()}: {ours or 'none left'}. Enemy: {theirs or 'none seen'}."
    return f"{cover.capitalize()} before a walled compound. {forces}"[:1000]
