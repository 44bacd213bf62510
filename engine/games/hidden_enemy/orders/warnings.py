"""Warns of orders that are legal but probably not meant."""

from engine.games.hidden_enemy.model.board import untended
from engine.games.hidden_enemy.model.plan import Plan
from engine.games.hidden_enemy.model.units import Activity, by_distance
from engine.games.hidden_enemy.model.view import View


def warnings(view: View, plan: Plan) -> list[str]:
    sections = [plan.ordered(section) for section in view.sections.values()]
    found = []
    for wounded in untended(view):
        if sections and all(section.task.target != wounded.id for section in sections):
            nearest, place = by_distance(sections, wounded)[0], view.ground.square_of(wounded.at)
            found.append(f"{wounded.men} wounded left alone at {place}: `{nearest.id} tend {wounded.id}` goes back.")
    mover = "only the commandant's card can move them" if view.escort else "they can only stand and fire"
    found += [f"{section.name}: with no leader left, {mover}." for section in sections if not section.leaders]
    if sections and all(section.task.verb is Activity.HOLD for section in sections):
        found.append(f"Every section is holding, and {view.chief.name} will not come to you. `all advance` moves on.")
    return found
