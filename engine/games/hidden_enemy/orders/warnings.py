"""Warns of orders that are legal but probably not meant."""

from collections.abc import Iterator

from engine.games.hidden_enemy.model.board import untended
from engine.games.hidden_enemy.model.chances import dies_on
from engine.games.hidden_enemy.model.combat import can_fire, melee_dice
from engine.games.hidden_enemy.model.ground import Shelter
from engine.games.hidden_enemy.model.plan import Plan
from engine.games.hidden_enemy.model.tasks import Activity, Reaction
from engine.games.hidden_enemy.model.units import Group, Kind, Section, by_distance
from engine.games.hidden_enemy.model.view import View


def warnings(view: View, plan: Plan) -> list[str]:
    sections = {unit: plan.ordered(section) for unit, section in view.sections.items()}
    found = list(_about_the_column(view, list(sections.values()))) if sections else []
    for section in sections.values():
        doubts = (*_about_fire(view, plan, section), *_about_task(view, plan, section, sections))
        found += [f"{section.name}: {doubt}" for doubt in doubts]
    return found


def _about_the_column(view: View, sections: list[Section]) -> Iterator[str]:
    for wounded in untended(view):
        if all(section.task.target != wounded.id for section in sections):
            nearest, place = by_distance(sections, wounded)[0], view.ground.square_of(wounded.at)
            yield f"{wounded.men} wounded left alone at {place}: `{nearest.id} tend {wounded.id}` goes back."
    mover = "only the commandant's card can move them" if view.escort else "they can only stand and fire"
    yield from (f"{section.name}: with no leader left, {mover}." for section in sections if not section.leaders)
    if all(section.task.verb is Activity.HOLD for section in sections):
        yield f"Every section is holding, and {view.chief.name} will not come to you. `all advance` moves on."


def _about_fire(view: View, plan: Plan, section: Section) -> Iterator[str]:
    unit, ground = section.id, view.ground
    mobs = (each for each in view.groups.values() if each.kind is Kind.CHARGE and can_fire(ground, section, each))
    if section.holds_fire and section.task.verb is not Activity.FIRE and (mob := next(mobs, None)):
        yield f"it is holding its fire with {mob.name} in sight. `{unit} fire auto` lets it shoot."
    is_exposed = ground.shelter(section.at) is Shelter.OPEN and unit not in plan.tasks
    if plan.reactions.get(unit) is Reaction.TAKE_COVER and is_exposed and view.cover_for(section):
        yield f"it takes cover only when a new enemy opens fire. `{unit} move to cover` goes there now."


def _about_task(view: View, plan: Plan, section: Section, sections: dict[str, Section]) -> Iterator[str]:
    task = plan.tasks.get(section.id)
    if not task:
        return
    if task.verb is Activity.SNEAK and section.shot_at:
        yield "it has been shot at, so sneaking no longer hides it, and is only slower."
    if task.verb is Activity.FOLLOW and _follows_itself(section, sections):
        yield f"the section that it follows is following it, so nobody leads. Try `{task.target} advance`."
    if task.verb is Activity.ASSAULT and (foe := _much_stronger(view, section)):
        yield f"it would go in with {melee_dice(section)} dice against the {melee_dice(foe)} of {foe.name}."
    is_storming = task.verb is Activity.ASSAULT and task.target == view.chief.id and view.chief.is_inside
    if is_storming and (worst := dies_on(view, view.chief)) > 1:
        yield f"stormed unwarned, {view.chief.name} dies on 1 to {worst}. `{section.id} summon` calls on him first."


def _follows_itself(section: Section, sections: dict[str, Section]) -> bool:
    leader = section
    for _ in sections:
        if leader.task.verb is not Activity.FOLLOW or leader.task.target not in sections:
            return False
        if (leader := sections[leader.task.target]) is section:
            return True
    return False


def _much_stronger(view: View, section: Section) -> Group | None:
    target = view.marker(section.task.target)
    foes = (
        [target]
        if isinstance(target, Group)
        else view.garrison
        if target and view.ground.compound.holds(target.at)
        else []
    )
    return next((foe for foe in foes if melee_dice(foe) >= max(1, 1.5 * melee_dice(section))), None)
