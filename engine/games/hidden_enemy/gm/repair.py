"""The edit `repair`."""

from engine.core.commands.edits import expect_end
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.core.reports.prose import listed
from engine.games.hidden_enemy.display.sheets import strength
from engine.games.hidden_enemy.gm.damage import take_leader
from engine.games.hidden_enemy.gm.forces import check_room_for_group, check_room_for_section
from engine.games.hidden_enemy.gm.slots import MOST_AT_ONCE, find, take_any_amount, take_id
from engine.games.hidden_enemy.model.combat import is_broken
from engine.games.hidden_enemy.model.state import State
from engine.games.hidden_enemy.model.units import Fate, Fugitive, Group, Section, Wounded, by_distance
from engine.games.hidden_enemy.rules.enemy.concealment import conceal, reveal_group
from engine.games.hidden_enemy.rules.enemy.flight import put
from engine.games.hidden_enemy.scenario.schema import Commandant


def repair(state: State, words: Words) -> str:
    unit_id = take_id(state, words)
    was_seen = state.marker(unit_id)
    unit = _bring_back(state, unit_id) or find(state, unit_id)
    if isinstance(unit, Fugitive) and not was_seen:
        raise OrderError(f"{unit.name} is in the compound, unseen and unhurt.")
    amount = take_any_amount(words, "the repair")
    if isinstance(unit, Commandant):
        text = _mend_commandant(state)
    elif isinstance(unit, Fugitive):
        words.accept("nerve")
        text = _mend_fugitive(state, unit)
    elif isinstance(unit, Wounded):
        text = _mend_wounded(state, unit, min(amount or unit.men, unit.men))
    else:
        text = _mend_body(state, unit, amount, words)
    expect_end(words)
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
        body.shock, body.hurt, body.trail = 0, 0, []
    return body


def _mend_body(state: State, body: Section | Group, amount: int | None, words: Words) -> str:
    everything = not words and not amount
    if everything or words.accept("shock"):
        body.shock = max(0, body.shock - (amount or take_any_amount(words, "the shock") or body.shock))
        amount = None
    if everything or words.accept("men", "man") or amount:
        _restore_men(state, body, amount or MOST_AT_ONCE)
    if isinstance(body, Section):
        _restore_leaders(state, body, words, everything)
    elif words.accept("leader", "leaders") or (everything and body.lost_leader):
        body.rating, body.lost_leader = 1, False
    if words or is_broken(body):
        parts = listed((f"`repair {body.id}{part}`" for part in ("", " 2", " shock", " leader")), "or")
        raise OrderError(f"{'Name something that it has lost' if words else 'It would have no men'}. Try {parts}.")
    return f"{body.id} has {strength(body)}{', and a leader' if body.rating else ''}."


def _restore_men(state: State, body: Section | Group, most: int) -> None:
    for _ in range(min(most, body.lost if isinstance(body, Group) else body.spec.men - body.men)):
        body.men += 1
        if isinstance(body, Group):
            body.lost -= 1
        else:
            _strike_off_loss(state, body)


def _restore_leaders(state: State, section: Section, words: Words, everything: bool) -> None:
    lost = [leader for leader in section.spec.leaders if leader not in section.leaders]
    if not (everything or words.accept("leaders")):
        lost = [leader] if (leader := take_leader(words, lost)) else []
    for _ in lost:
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
    return f"{commandant.leader} is on his feet, with {section.name}."


def _mend_fugitive(state: State, fugitive: Fugitive) -> str:
    if fugitive.is_inside:
        fugitive.fate = Fate.HOLED_UP
    put(state, fugitive, state.ground.compound.centre if fugitive.fate is Fate.ESCAPED else fugitive.at)
    return f"{fugitive.name} is {fugitive.fate.value}."
