"""Plays one turn, card by card."""

from collections.abc import Mapping

from engine.core.contract import Phase
from engine.core.reports.facts import News, Weight
from engine.core.umpire import Umpire
from engine.games.hidden_enemy.model.activation_deck import COMMAND_RANGE, deck, escort_on_his_card, next_to_be_ordered
from engine.games.hidden_enemy.model.plan import Plan
from engine.games.hidden_enemy.model.state import State
from engine.games.hidden_enemy.model.units import Group, Section, gap
from engine.games.hidden_enemy.rules import activation, capture
from engine.games.hidden_enemy.rules.damage import remove_shock
from engine.games.hidden_enemy.rules.enemy import ambush, flight, tactics
from engine.games.hidden_enemy.rules.movement import look_around
from engine.games.hidden_enemy.rules.phase_context import PhaseContext
from engine.games.hidden_enemy.scenario.schema import Leader

_QUIET = ("Not a shot. Where the heck are they?", "Nothing stirs but the flies.", "The scrub keeps its secrets.")
_LULL = ("The firing dies away for a moment.", "A lull: both sides keep their heads down.")


def phase_of(state: State) -> Phase:
    return Phase(state.turn, "turn", "Orders", () if state.is_over else (state.side,), checkpoint=True)


def play_turn(state: State, plans: Mapping[str, Plan], umpire: Umpire) -> None:
    _clear_last_turn(state)
    plans[state.side].issue(state)
    context = PhaseContext(state, umpire)
    look_around(context)
    _draw_cards(context)
    for section in list(state.sections.values()):
        if context.has(section) and section.id not in context.activated:
            activation.pass_over(context, section)
    ambush.take_their_turn(context)
    if not context.is_decided:
        flight.take_their_turn(context)
    for section in state.sections.values():
        activation.settle(context, section)
    tactics.break_up_formations(state)
    capture.explain_stand_off(context)
    lull = "" if context.is_eventful else context.vary(*(_LULL if state.groups else _QUIET))
    context.log(f"Turn {state.turn} is over.", News(lull, Weight.MINOR, "lull"))
    state.eventful = context.is_eventful
    state.is_over = context.is_decided or state.turn >= state.turn_limit
    state.turn += not state.is_over


def _clear_last_turn(state: State) -> None:
    for marker in (*state.sections.values(), *state.all_groups.values(), *state.fugitives.values()):
        marker.trail = []


def _draw_cards(context: PhaseContext) -> None:
    """The end card is shuffled in after the first draw. An enemy that appears has its card from the next turn."""
    cards = deck(context.state) or [None]
    while not context.is_decided:
        card = cards.pop(context.roll("card", "", sides=len(cards))[0] - 1)
        if card is None:
            context.log("Card: the end of the turn.")
            return
        context.log(f"Card: {card.name if isinstance(card, Group) else card}.")
        if isinstance(card, Group):
            if context.has(card):
                tactics.play_card(context, card)
        else:
            _play_leader(context, card)
        if None not in cards:
            cards.append(None)


def _play_leader(context: PhaseContext, leader: Leader) -> None:
    section = next((each for each in context.state.sections.values() if leader in each.leaders), None)
    if section and leader == context.state.setup.commandant.leader:
        section = _pass_orders(context, _change_section(context, section, leader))
    if section and section.id not in context.activated:
        activation.activate(context, section)
    elif section and section.shock:
        remove_shock(context, section, leader.rating)


def _change_section(context: PhaseContext, escort: Section, commandant: Leader) -> Section:
    other = escort_on_his_card(context.state) or escort
    if other.id == context.state.joining:
        context.state.joining = ""
    if other is not escort:
        escort.leaders.remove(commandant)
        other.leaders.insert(0, commandant)
        context.log(f"{commandant} joined {other.name}.")
    return other


def _pass_orders(context: PhaseContext, escort: Section) -> Section:
    section = next_to_be_ordered(context.state, escort, context.activated) or escort
    if gap(section, escort) > COMMAND_RANGE:
        context.bugled = section.id
        context.log(f"The bugle sounded for {section.name}.")
    return section
