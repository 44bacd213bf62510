"""Men hit, their wounds, and shock."""

from enum import Enum

from engine.core.reports.prose import counted
from engine.games.hidden_enemy.dispatch import Toll
from engine.games.hidden_enemy.field import Field, is_smoke
from engine.games.hidden_enemy.forces import Leader
from engine.games.hidden_enemy.movement import TOUCH, give_ground, look_around
from engine.games.hidden_enemy.state import Board, State
from engine.games.hidden_enemy.units import Group, Section, Wounded, by_distance
from engine.geometry.table import Point

DEAD_UP_TO, CARRIED_UP_TO = 2, 4
WALKS_AGAIN_ON = 4
SNIPER_HITS_LEADER_ON = 4
SERGEANTS_RATING = 1
TENDING_RANGE = 3
FORCED_BACK = 4
"""Inches."""


class Wound(Enum):
    DEAD = "killed"
    BAD = "badly wounded"
    LIGHT = "wounded, but can walk"


def take_hits(field: Field, body: Section | Group, casualties: int, shock: int, *, by_sniper: bool = False) -> Toll:
    """Each casualty is a leader if a further die is low enough."""
    toll, leader_on = Toll(shock=shock), SNIPER_HITS_LEADER_ON if by_sniper else 1
    body.shock += shock
    for _ in range(casualties):
        if body.men:
            body.hurt += 1
            needs = f"{leader_on + 1}+ to spare the leaders"
            is_leader = bool(body.rating) and field.roll_for("leader hit", body, 1, needs)[0] <= leader_on
            if isinstance(body, Section):
                toll.add(_wound(field, body, _pick_leader(field, body, by_sniper) if is_leader else None))
            else:
                toll.add(_fell(field, body, is_leader))
    return toll


def _fell(field: Field, group: Group, is_leader: bool) -> Toll:
    if is_leader:
        group.rating, group.lost_leader = 0, True
    else:
        group.men -= 1
        group.lost += 1
    field.log_about(group, f"{group.name} lost {'its leader' if is_leader else 'a man'}.")
    return Toll(down=1)


def _pick_leader(field: Field, section: Section, by_sniper: bool) -> Leader:
    """A sniper passes over the sergeants while there is an officer to shoot at."""
    officers = [leader for leader in section.leaders if leader.rating > SERGEANTS_RATING]
    marks = officers if by_sniper and officers else section.leaders
    return marks[field.roll("which leader", section.id, sides=len(marks))[0] - 1]


def _wound(field: Field, section: Section, leader: Leader | None) -> Toll:
    (face,) = field.roll("wound", section.id, needs="3+ to live, 5+ to walk", favours=field.state.side)
    wound = Wound.DEAD if face <= DEAD_UP_TO else Wound.BAD if face <= CARRIED_UP_TO else Wound.LIGHT
    field.log(f"{leader or 'a man'} of {section.name} was {wound.value}.")
    strike_down(field.state, section, leader, wound)
    is_dead = wound is Wound.DEAD
    return Toll(dead=int(is_dead), wounded=int(not is_dead), leaders=[str(leader)] if leader else [])


def strike_down(state: State, section: Section, leader: Leader | None, wound: Wound) -> None:
    """A leader, or with None a man."""
    if leader:
        section.leaders.remove(leader)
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


def check_morale(field: Field, body: Section | Group, threat: Point, beaten_back: float = 0) -> None:
    """Shock above the number of men forces a group back, and twice the number breaks it."""
    if is_broken(body):
        _break(field, body)
    elif beaten_back:
        give_ground(field.ground, body, threat, beaten_back)
    elif body.shock > body.men and not field.ground.compound.holds(body.at):
        start = body.at
        give_ground(field.ground, body, threat, FORCED_BACK)
        field.log(f"{body.name} fell back {field.ground.describe_move(start, body.at)}.")
    look_around(field)


def _break(field: Field, body: Section | Group) -> None:
    state, escort = field.state, field.state.escort
    rout(state, body)
    if isinstance(body, Group):
        ending = "fell silent" if is_smoke(body) or not body.men else field.dispatch.vary("broke and ran", "scattered")
        field.report(f"{body.name} {ending}.", "🏳️")
        return
    field.report(f"{body.name} {'broke, and fled the field' if body.men else 'fell to the last man'}.", "💀")
    if escort is body and state.escort:
        field.log(f"{state.setup.commandant.leader} got away to {state.escort.name}.")


def rout(state: State, body: Section | Group) -> None:
    """It leaves the table. A section drops the wounded whom it carries."""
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


def remove_shock(field: Field, body: Section | Group, amount: int) -> None:
    before, body.shock = body.shock, max(0, body.shock - amount)
    field.log_about(body, f"{body.name} rallied from {before} shock to {body.shock}.")


def is_broken(body: Section | Group) -> bool:
    return body.shock >= 2 * body.men


def is_shaken(body: Section | Group) -> bool:
    return body.shock * 2 >= body.men


def pick_up(field: Field, section: Section) -> None:
    for wounded in by_distance(field.state.wounded.values(), section, TENDING_RANGE):
        section.carried += field.state.wounded.pop(wounded.id).men
        field.log(f"{section.name} took up {wounded.men} wounded.")


def dress_wounds(field: Field, section: Section) -> None:
    faces = field.roll("dressing", section.id, section.carried, needs=f"{WALKS_AGAIN_ON}+", favours=field.state.side)
    mended = sum(face >= WALKS_AGAIN_ON for face in faces)
    section.carried -= mended
    section.walking += mended
    field.log(f"{section.name} tended the wounded, and got {counted(mended, 'man', 'men')} walking.")


def untended(board: Board) -> list[Wounded]:
    return [each for each in board.wounded.values() if not by_distance(board.sections.values(), each, TENDING_RANGE)]


def overrun_wounded(field: Field, group: Group) -> None:
    for wounded in by_distance(untended(field.state), group, TOUCH):
        field.state.losses.abandoned += field.state.wounded.pop(wounded.id).men
        place = field.ground.square_of(wounded.at)
        field.report(f"{group.name} found the {wounded.men} wounded left at {place}. None was spared.", "💀")
