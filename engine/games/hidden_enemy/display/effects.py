"""Says in words what a section's orders will do."""

from engine.core.reports.prose import counted, listed
from engine.games.hidden_enemy.display.odds import Forecast
from engine.games.hidden_enemy.model.chances import surrender_chance, within_call
from engine.games.hidden_enemy.model.combat import EFFECT, fire_dice, melee_dice, score_to_hit, shelter_of
from engine.games.hidden_enemy.model.marching import fixed_goal
from engine.games.hidden_enemy.model.tasks import Activity, Range, Task
from engine.games.hidden_enemy.model.units import Group, Kind, Section
from engine.games.hidden_enemy.model.view import View
from engine.geometry.routes import route_length


def risk(ahead: Forecast) -> str:
    return f"{ahead.contact:.0%} chance of contact"


def preview(view: View, section: Section, ahead: Forecast) -> str:
    actions = ", ".join(action.value for action in ahead.actions)
    coming = f"next: {actions} · " if actions else ""
    aim = f"{purpose(view, section, ahead)}{_odds(view, section)}{sequel(view, section, section.task)}"
    return f"{aim} · {coming}{risk(ahead)}"


def purpose(view: View, section: Section, ahead: Forecast) -> str:
    """What it is doing, as in "will ..." or "to ..."."""
    task, ground = section.task, view.ground
    route, blocker = ahead.route, ahead.blocker
    if blocker:
        after = f" after {route_length(route):.0f}″" if route else ""
        return f"{_aim(view, section, task)}, but {blocker.name} bars the way{after}"
    if route and task.verb is not Activity.PATROL:
        return f"{_aim(view, section, task)}, {route_length(route):.0f}″ to go"
    if not route and (goal := fixed_goal(ground, task)):
        return f"stay where it is, in {ground.describe(goal)}"
    return f"stand off, and call on {view.chief.name}" if task.verb is Activity.ADVANCE else _aim(view, section, task)


def sequel(view: View, section: Section, task: Task) -> str:
    """The tasks that are to follow this one."""
    return f", then {_aim(view, section, task.then)}{sequel(view, section, task.then)}" if task.then else ""


def _aim(view: View, section: Section, task: Task) -> str:
    if task.verb is Activity.PATROL:
        return f"patrol {listed(task.via)}"
    aim = _end_of(view, section, task)
    return f"{aim} by way of {listed(task.via)}" if task.via else aim


def _end_of(view: View, section: Section, task: Task) -> str:
    goal, target = _goal(view, section, task), view.marker(task.target)
    match task.verb:
        case Activity.KEEP_RANGE:
            return f"{keeping(task.range, '″')} {target.name if target else 'the compound'}"
        case Activity.FOLLOW if task.offset:
            return f"keep {task.offset.inches:g}″ {task.offset.direction} of {goal}"
        case Activity.FOLLOW:
            return f"follow {goal}, {task.range.most:g}″ behind"
        case Activity.MOVE | Activity.SNEAK if task.offset:
            return f"{task.verb.name.lower()} {task.offset.direction} to {goal}"
    return {
        Activity.ADVANCE: f"advance on {goal}",
        Activity.HOLD: f"hold at {view.ground.square_of(section.at)}" if task is section.task else "hold",
        Activity.FIRE: f"stand and fire at {goal}",
        Activity.RALLY: f"rally off {section.shock} shock",
        Activity.TEND: f"tend {goal if target else 'the wounded'}",
        Activity.SUMMON: f"call on {view.chief.name} to surrender",
    }.get(task.verb, f"{task.verb.value} {goal}")


def _goal(view: View, section: Section, task: Task) -> str:
    ground, target = view.ground, view.marker(task.target)
    if spot := fixed_goal(ground, task):
        is_there = task is section.task and not task.via and task.target == ground.square_of(section.at)
        return f"the middle of {ground.describe(spot)}" if is_there else ground.describe(spot)
    if target and target is not view.chief:
        return target.name
    return "the compound" if view.chief.is_inside else view.chief.name


def keeping(wanted: Range, unit: str = "") -> str:
    """The words that go before whoever the distance is kept from."""
    if wanted.most is None:
        return f"keep at least {wanted.least:g}{unit} from"
    return f"keep {wanted.most:g}{unit} from" if wanted.least else f"close to within {wanted.most:g}{unit} of"


def _odds(view: View, section: Section) -> str:
    verb, target = section.task.verb, view.marker(section.task.target)
    if verb is Activity.FIRE and isinstance(target, Group) and (score := score_to_hit(section, target)):
        dice, shelter = fire_dice(section), shelter_of(view.ground, target)
        each = (7 - score) * (7 - EFFECT[shelter][1]) / 36
        return (
            f" {shelter.value}: {counted(dice, 'die', 'dice')} at {score}+, for about {dice * each:.1f} casualties "
            f"({1 - (1 - each) ** dice:.0%} for at least one)"
        )
    if verb is Activity.ASSAULT:
        foes = [target] if isinstance(target, Group) else view.garrison
        known = foes and all(foe.kind is not Kind.SMOKE for foe in foes)
        against = f" against {' and then '.join(str(melee_dice(foe)) for foe in foes)}" if known else ""
        return f", with {counted(melee_dice(section), 'die', 'dice')}{against}"
    if verb in (Activity.SUMMON, Activity.ADVANCE) and view.chief in within_call(view, section):
        return f" ({surrender_chance(view):.0%} that he gives up)"
    return ""
