"""The edit `repair`."""

import msgspec

from engine.core.errors import OrderError
from engine.games.hidden_enemy.display.sheets import strength
from engine.games.hidden_enemy.gm.damage import leader_called
from engine.games.hidden_enemy.gm.forces import check_room_for_group, check_room_for_section
from engine.games.hidden_enemy.gm.slots import MOST_AT_ONCE, find
from engine.games.hidden_enemy.model.combat import is_broken
from engine.games.hidden_enemy.model.state import State
from engine.games.hidden_enemy.model.units import Fate, Fugitive, Group, Section, Wounded, by_distance
from engine.games.hidden_enemy.rules.enemy.concealment import conceal, reveal_group
from engine.games.hidden_enemy.rules.enemy.flight import put
from engine.games.hidden_enemy.scenario.schema import Commandant


def repair(state: State, unit: str, n: int = 0, part: str = "") -> str:
    """`part` is "men", "shock", "nerve", or a leader. With none it is `n` men, or everything."""
    before, was_seen = msgspec.msgpack.encode(state), state.marker(unit)
    found = _bring_back(state, unit) or find(state, unit)
    if isinstance(found, Fugitive) and not was_seen:
        raise OrderError(f"{found.name} is in the compound, unseen and unhurt.")
    if isinstance(found, Section | Group):
        text = _mend_body(state, found, n, part or ("men" if n else ""))
    elif part not in ("", "men" if isinstance(found, Wounded) else "nerve"):
        raise OrderError(f"Give just `repair {unit}`.")
    elif isinstance(found, Commandant):
        text = _mend_commandant(state)
    elif isinstance(found, Fugitive):
        text = _mend_fugitive(state, found)
    else:
        text = _mend_wounded(state, found, min(n or found.men, found.men))
    if msgspec.msgpack.encode(state) == before:
        raise OrderError(f"There is nothing there to repair. {text}")
    return text


def _bring_back(state: State, unit: str) -> Section | Group | None:
    """Where it broke, and with no shock."""
    body = state.broken.pop(unit, None) or state.scattered.pop(unit, None)
    if isinstance(body, Section):
        check_room_for_section(state)
        state.sections[unit] = body
    elif body:
        check_room_for_group(state)
        (conceal if body.broke_unseen else reveal_group)(state, body)
    if body:
        body.shock, body.trail = 0, []
    return body


def _mend_body(state: State, body: Section | Group, amount: int, part: str) -> str:
    if part in ("", "shock"):
        body.shock = max(0, body.shock - (amount or body.shock))
    if part in ("", "men"):
        _restore_men(state, body, amount or MOST_AT_ONCE)
    if isinstance(body, Section):
        _restore_leaders(state, body, part)
    elif part in ("leader", "leaders") or (not part and body.lost_leader):
        body.rating, body.lost_leader = 1, False
    if is_broken(body):
        raise OrderError(f"It would have no men. Try `repair {body.id}` or `repair {body.id} 2`.")
    return f"{body.id} has {strength(body)}{', and a leader' if body.rating else ''}."


def _restore_men(state: State, body: Section | Group, most: int) -> None:
    for _ in range(min(most, body.lost if isinstance(body, Group) else body.spec.men - body.men)):
        body.men += 1
        if isinstance(body, Group):
            body.lost -= 1
        else:
            _strike_off_loss(state, body)


def _restore_leaders(state: State, section: Section, part: str) -> None:
    lost = [leader for leader in section.spec.leaders if leader not in section.leaders]
    if part not in ("", "leaders"):
        lost = [leader] if (leader := leader_called(part, lost)) else []
    for each in lost:
        state.fallen.pop(str(each), None)
        _strike_off_loss(state, section)
    seniority = (state.setup.commandant.leader, *section.spec.leaders)
    section.leaders = [leader for leader in seniority if leader in (*section.leaders, *lost)]


def _strike_off_loss(state: State, section: Section) -> None:
    """For a man who returns: one of its walking wounded, else of its dead, else the nearest who cannot walk."""
    losses = state.losses
    if not section.walking and (section.dead or not losses.wounded):
        section.dead, losses.dead = max(0, section.dead - 1), max(0, losses.dead - 1)
        return
    losses.wounded = max(0, losses.wounded - 1)
    losses.abandoned = min(losses.abandoned, losses.wounded)
    if section.walking:
        section.walking -= 1
    elif section.carried:
        section.carried -= 1
    elif lying := by_distance(state.wounded.values(), section):
        _take_from(state, lying[0], 1)


def _take_from(state: State, wounded: Wounded, men: int) -> None:
    wounded.men -= men
    if not wounded.men:
        del state.wounded[wounded.id]


def _nearest_section(state: State, marker: Wounded | Fugitive) -> Section:
    if not state.sections:
        raise OrderError("No section is on the table. Repair or add one first.")
    return by_distance(state.sections.values(), marker)[0]


def _mend_wounded(state: State, wounded: Wounded, men: int) -> str:
    section = _nearest_section(state, wounded)
    _take_from(state, wounded, men)
    section.walking += men
    return f"{men} of {wounded.name} can walk, and joined {section.name}."


def _mend_commandant(state: State) -> str:
    commandant = state.setup.commandant
    if not (section := state.escort):
        section = state.sections.get(commandant.section) or _nearest_section(state, state.chief)
        if fled := next((each for each in state.broken.values() if commandant.leader in each.leaders), None):
            fled.leaders.remove(commandant.leader)
        else:
            _strike_off_loss(state, section)
        section.leaders.insert(0, commandant.leader)
        state.fallen.pop(str(commandant.leader), None)
    return f"{commandant.leader} is on his feet, with {section.name}."


def _mend_fugitive(state: State, fugitive: Fugitive) -> str:
    if fugitive.is_inside:
        fugitive.fate = Fate.HOLED_UP
    put(state, fugitive, state.ground.compound.centre if fugitive.fate is Fate.ESCAPED else fugitive.at)
    return f"{fugitive.name} is {fugitive.fate.value}."
