"""The map, as plain shapes."""

from engine.core.scene.maps import SIDE_INKS, Counter, Glyph, Ink, Line, Note, Ruler, Scene, Stroke, Tone
from engine.core.scene.terrain import Cover, Terrain, Tile
from engine.games.tutorial.model.view import FULL_STRENGTH, GRID, HILL, Plan, View

_SQUAD = Glyph(((Tone.BODY, ((0, 1), (1, -1), (-1, -1))),), upright=True)
_GROUND = Terrain(grid=GRID, tiles=tuple(Tile(Cover.GRASS, int(at == HILL)) for at in GRID))


def draw(view: View, plan: Plan, zoom: str | None) -> Scene:
    inks, squads = dict(zip(view.sides, SIDE_INKS, strict=False)), view.squads.values()
    marches = [(squad, goal) for squad in squads if (goal := plan.goals.get(squad.id, squad.goal))]
    return Scene(
        title="The Hill",
        caption="",
        alt_text=" ".join(f"{each.name} at {GRID.label(each.at)}." for each in squads) or "No squad is in sight.",
        table=GRID.bounds,
        focus=GRID.bounds,
        ruler=Ruler(1, "hex"),
        terrain=_GROUND,
        sides=tuple((inks[side], name) for side, name in view.sides.items()),
        lines=tuple(
            Line((GRID.centre(each.at), GRID.centre(to)), inks[each.side], Stroke.PLAN) for each, to in marches
        ),
        counters=tuple(
            Counter(each.id, GRID.centre(each.at), None, _SQUAD, inks[each.side], health=each.strength / FULL_STRENGTH)
            for each in squads
        ),
        notes=(Note("Hill", GRID.centre(HILL), Ink.GOAL),),
    )
