"""Applies casualties, wounds and shock."""

from enum import Enum

from engine.core.reports.facts import Deed, Loss, Who
from engine.core.reports.prose import counted
from engine.games.hidden_enemy.model.board import TENDING_RANGE, untended
from engine.games.hidden_enemy.model.combat import is_broken
from engine.games.hidden_enemy.model.routes import TOUCH
from engine.games.hidden_enemy.model.state import State
from engine.games.hidden_enemy.model.units import Group, Section, Wounded, by_distance
from engine.games.hidden_enemy.rules.movement import give_ground, look_around
from engine.games.hidden_enemy.rules.phase_context import PhaseContext, is_smoke
from engine.games.hidden_enemy.rules.report import MOVE, Toll
from engine.games.hidden_enemy.scenario.schema import Leader
from engine.geometry.table import Point

DEAD_UP_TO, CARRIED_UP_TO = 2, 4
WALKS_AGAIN_ON = 4
SNIPER_HITS_LEADER_ON = 4
SERGEANTS_RATING = 1
FORCED_BACK = 4
"""Inches."""


class Wound(Enum):
    DEAD = "killed"
    BAD = "badly wounded"
    LIGHT = "wounded, but can walk"


def take_hits(
    context: PhaseContext, body: Section | Group, casualties: int, shock: int, *, by_sniper: bool = False
) -> Toll:
    """Each casualty is a leader if a further die is low enough."""
    toll, leader_on = Toll(shock=shock), SNIPER_HITS_LEADER_ON if by_sniper else 1
    body.shock += shock
    for _ in range(casualties):
        if body.men:
            needs = f"{leader_on + 1}+ to spare the leaders"
            is_leader = bool(body.rating) and context.roll_for("leader hit", body, 1, needs)[0] <= leader_on
            if isinstance(body, Section):
                _wound(context, body, _pick_leader(context, body, by_sniper) if is_leader else None, toll)
            else:
                _fell(context, body, is_leader, toll)
    return toll


def _fell(context: PhaseContext, group: Group, is_leader: bool, toll: Toll) -> None:
    toll.down += 1
    if is_leader:
        group.rating, group.lost_leader = 0, True
        toll.enemy_leader = True
    else:
        group.men -= 1
        group.lost += 1
    context.log_about(group, f"{group.name} lost {'its leader' if is_leader else 'a man'}.")


def _pick_leader(context: PhaseContext, section: Section, by_sniper: bool) -> Leader:
    """A sniper passes over the sergeants while there is an officer to shoot at."""
    officers = [leader for leader in section.leaders if leader.rating > SERGEANTS_RATING]
    marks = officers if by_sniper and officers else section.leaders
    return marks[context.roll("which leader", section.id, sides=len(marks))[0] - 1]


def _wound(context: PhaseContext, section: Section, leader: Leader | None, toll: Toll) -> None:
    (face,) = context.roll("wound", section.id, needs="3+ to live, 5+ to walk", favours=context.state.side)
    wound = Wound.DEAD if face <= DEAD_UP_TO else Wound.BAD if face <= CARRIED_UP_TO else Wound.LIGHT
    context.log(f"{leader or 'a man'} of {section.name} was {wound.value}.")
    strike_down(context.state, section, leader, wound)
    toll.dead += wound is Wound.DEAD
    toll.wounded += wound is not Wound.DEAD
    toll.leaders += [(leader, "killed" if wound is Wound.DEAD else "wounded")] if leader else []


def strike_down(state: State, section: Section, leader: Leader | None, wound: Wound) -> None:
    """A leader, or with None a man."""
    if leader:
        section.leaders.remove(leader)
        state.fallen[str(leader)] = section.id, wound.value
    else:
        section.men -= 1
    if wound is Wound.DEAD:
        state.losses.dead += 1
        section.dead += 1
        return
    state.losses.wounded += 1
    if wound is Wound.BAD:
        _lay_down(state, section, 1)
    else:
        section.walking += 1


def _lay_down(state: State, section: Section, men: int) -> None:
    if near := by_distance(state.wounded.values(), section, TOUCH):
        near[0].men += men
    elif men:
        state.wounded_left += 1
        name = f"W{state.wounded_left}"
        state.wounded[name] = Wounded(id=name, at=section.at, men=men)


def check_morale(context: PhaseContext, body: Section | Group, threat: Point, beaten_back: float = 0) -> None:
    """Shock above the number of men forces a group back, and twice the number breaks it."""
    if is_broken(body):
        break_up(context, body)
    elif beaten_back or (body.shock > body.men and not context.ground.compound.holds(body.at)):
        start = body.at
        give_ground(context.ground, body, threat, beaten_back or FORCED_BACK)
        where = context.ground.describe_move(start, body.at)
        what = f"falls back {where}" if where.startswith("to ") else "falls back"
        context.log(f"{body.name} fell back {where}.", Deed(context.who(body), what, topic=MOVE))
    look_around(context)


def break_up(context: PhaseContext, body: Section | Group) -> None:
    """Whether smoke ran or fell to the last man is not seen."""
    state, escort = context.state, context.state.escort
    rout(state, body)
    context.tell(Loss(context.who(body), "silenced" if is_smoke(body) else "routed" if body.men else "wiped out"))
    if escort is body and state.escort:
        context.log(f"{state.setup.commandant.leader} got away to {state.escort.name}.")


def rout(state: State, body: Section | Group) -> None:
    """It leaves the table. A section drops the wounded whom it carries."""
    state.note_departure(body)
    if isinstance(body, Group):
        body.broke_unseen = body.id not in state.groups
        del (state.secrets.ambushes if body.broke_unseen else state.groups)[body.id]
        state.scattered[body.id] = body
    else:
        _lay_down(state, body, body.carried)
        body.carried = 0
        detach(state, body)
        state.broken[body.id] = body


def detach(state: State, section: Section) -> None:
    """Take it off the table. The commandant goes over to the nearest section that is left."""
    commandant = state.setup.commandant.leader
    del state.sections[section.id]
    if commandant in section.leaders and (others := by_distance(state.sections.values(), section)):
        section.leaders.remove(commandant)
        others[0].leaders.insert(0, commandant)


def remove_shock(context: PhaseContext, body: Section | Group, amount: int) -> None:
    before, body.shock = body.shock, max(0, body.shock - amount)
    context.log_about(body, f"{body.name} rallied from {before} shock to {body.shock}.")


def pick_up(context: PhaseContext, section: Section) -> None:
    for wounded in by_distance(context.state.wounded.values(), section, TENDING_RANGE):
        section.carried += context.state.wounded.pop(wounded.id).men
        context.log(f"{section.name} took up {wounded.men} wounded.")


def dress_wounds(context: PhaseContext, section: Section) -> None:
    faces = context.roll(
        "dressing", section.id, section.carried, needs=f"{WALKS_AGAIN_ON}+", favours=context.state.side
    )
    mended = sum(face >= WALKS_AGAIN_ON for face in faces)
    section.carried -= mended
    section.walking += mended
    context.log(f"{section.name} tended the wounded, and got {counted(mended, 'man', 'men')} walking.")


def overrun_wounded(context: PhaseContext, group: Group) -> None:
    for wounded in by_distance(untended(context.state), group, TOUCH):
        context.state.losses.abandoned += context.state.wounded.pop(wounded.id).men
        name = f"{wounded.men} wounded left at {context.ground.square_of(wounded.at)}"
        victims = Who(wounded.id, name, context.state.side, wounded.at, plural=wounded.men > 1)
        context.tell(Loss(victims, "cut down", by=(context.who(group),)))
