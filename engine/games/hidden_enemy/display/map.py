"""Draws the map."""

from collections.abc import Iterator

from engine.core.reports.prose import listed
from engine.core.scene.maps import Counter, Ink, Line, Look, Note, Ruler, Scene, Stroke, key_for
from engine.core.scene.terrain import Cover, Patch, Terrain, Track, Way
from engine.games.hidden_enemy.display import silhouettes
from engine.games.hidden_enemy.display.sheets import strength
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
from engine.geometry.table import Box, Point, advance

FRENCH, ENEMY = Ink.FIRST_SIDE, Ink.SECOND_SIDE
_KEY = {
    Stroke.TRAIL: "moved",
    Stroke.HIT: "fire",
    Stroke.MISS: "missed",
    Stroke.PLAN: "ordered",
    Stroke.FORECAST: "heading",
}
_BASES = {"sand": Cover.SAND, "grass": Cover.GRASS}
_LOOK_AHEAD = 9
_MARGIN = 4


def draw(view: View, plan: Plan, zoom: str | None) -> Scene:
    lines = (*_bands(view.ground), *_last_turn(view), *_intentions(view, plan))
    return Scene(
        title=view.title,
        caption="The end" if view.is_over else f"Turn {view.turn} of {view.turn_limit}",
        alt_text=_alt_text(view),
        table=view.ground.table,
        focus=_focus(view, zoom),
        ruler=Ruler(SQUARE, "″", lettered=True),
        terrain=_terrain(view.ground, _BASES[view.setup.ground]),
        sides=((FRENCH, f"{view.setup.commandant.leader.name}'s column"), (ENEMY, f"{view.chief.name}'s men")),
        key=key_for(_KEY, lines),
        lines=lines,
        counters=tuple(_counters(view)),
        notes=tuple(_band_notes(view.ground, _focus(view, zoom))),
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
            yield Note(f"contact +{bonus}", (max(0, focus.left) + 4, y), Ink.DANGER)
    box = ground.compound
    if focus.holds(beside := (box.right + BAND, box.bottom + 2)) and ground.table.holds(beside):
        yield Note("+1 more", beside, Ink.DANGER)


def _last_turn(view: View) -> Iterator[Line]:
    for ink, markers in ((FRENCH, view.sections), (ENEMY, view.groups), (ENEMY, view.fugitives)):
        yield from (Line(tuple(each.trail), ink, Stroke.TRAIL) for each in markers.values() if each.trail)
    for shot in view.shots:
        # Drawn between the counters as they now stand, so that the eye can tell who shot at whom.
        firer, target = view.marker(shot.firer), view.marker(shot.target)
        ends = firer.at if firer else shot.start, target.at if target else shot.end
        yield Line(ends, FRENCH if shot.by_french else ENEMY, Stroke.HIT if shot.told else Stroke.MISS)


def _intentions(view: View, plan: Plan) -> Iterator[Line]:
    for section in map(plan.ordered, view.sections.values()) if view.is_player and not view.is_over else ():
        route, target = route_of(view, section), view.groups.get(section.task.target)
        if section.task.verb is Activity.FIRE and target:
            route = [section.at, target.at]
        if route and section.id in plan.tasks:
            yield Line(tuple(route), FRENCH, Stroke.PLAN)
        elif route:
            shown = route if section.task.via else split_route(route, _LOOK_AHEAD)[0]
            yield Line(tuple(shown), FRENCH, Stroke.FORECAST)
        elif section.task.verb in (Activity.FOLLOW, Activity.KEEP_RANGE) and (
            other := view.marker(section.task.target)
        ):
            yield Line((section.at, other.at), FRENCH, Stroke.GUIDE)


def _counters(view: View) -> Iterator[Counter]:
    for each in view.wounded.values():
        yield Counter(each.id, each.at, None, silhouettes.WOUNDED, Ink.DANGER, status=f"×{each.men}")
    for fugitive in view.fugitives.values():
        if fugitive.fate is not Fate.ESCAPED:
            glyph = silhouettes.CHIEF if fugitive is view.chief else silhouettes.ACCOMPLICE
            look = Look.WRECK if fugitive.fate in (Fate.KILLED, Fate.SHOT) else _look(view, fugitive.id)
            status = {Fate.TAKEN: "taken", Fate.RUNNING: "runs"}.get(fugitive.fate, "")
            yield Counter(fugitive.name, fugitive.at, None, glyph, Ink.GOAL, look, status=status)
    for group in view.groups.values():
        glyph, look = silhouettes.GROUPS[group.kind], _look(view, group.id)
        yield Counter(group.id, group.at, None, glyph, ENEMY, look, hurt=group.hurt, status=_status(group))
    for section in view.sections.values():
        glyph, health = silhouettes.SECTIONS[section.spec.figure], section.men / section.spec.men
        status = _status(section) + (" ★" if section is view.escort else "")
        yield Counter(section.id, section.at, None, glyph, FRENCH, health=health, hurt=section.hurt, status=status)


def _look(view: View, unit: str) -> Look:
    return Look.GHOST if unit in view.unseen and not view.is_over else Look.SOLID


def _status(body: Section | Group) -> str:
    if not body.men:
        return "?"
    return f"×{body.men} ⚡" if is_shaken(body) else f"×{body.men}"


def _focus(view: View, zoom: str | None) -> Box:
    if zoom and (marker := view.marker(zoom) or view.escort):
        return Box.around([marker.at], 12)
    if view.turn == 1 or not view.sections:
        return view.ground.table
    points: list[Point] = [each.at for each in (*view.groups.values(), *view.wounded.values())]
    points += [end for shot in view.shots for end in (shot.start, shot.end)]
    for section in view.sections.values():
        points += [section.at, *section.trail, (section.at[0], section.at[1] + _LOOK_AHEAD)]
    is_near = max(y for _, y in points) + 2 * _MARGIN > view.ground.compound.bottom
    if is_near or view.garrison_seen or not view.chief.is_inside or view.is_over:
        points += [*view.ground.walls.outline, *(each.at for each in view.fugitives.values())]
    box = Box.around(points, _MARGIN)
    spare = max(0, 36 - box.width) / 2
    return Box(box.left - spare, box.bottom, box.right + spare, box.top)


def _alt_text(view: View) -> str:
    def told(bodies: list[Section] | list[Group]) -> str:
        return listed(f"{each.name} ({strength(each)}) at {view.ground.square_of(each.at)}" for each in bodies)

    ours, theirs = told(list(view.sections.values())), told(list(view.groups.values()))
    cover = listed(sorted({piece.cover.value for piece in view.ground.pieces})) or "open ground"
    forces = f"{view.side.title()}: {ours or 'none left'}. Enemy: {theirs or 'none seen'}."
    return f"{cover.capitalize()} before a walled compound. {forces}"[:1000]
