"""The activation deck, and the order of a turn."""

from collections.abc import Collection, Mapping

from engine.core.contract import Phase
from engine.core.umpire import Umpire
from engine.games.hidden_enemy import activation, ambush, enemy, flight
from engine.games.hidden_enemy.casualties import remove_shock
from engine.games.hidden_enemy.field import Field
from engine.games.hidden_enemy.forces import Leader
from engine.games.hidden_enemy.movement import look_around
from engine.games.hidden_enemy.plan import Plan
from engine.games.hidden_enemy.state import Board, State
from engine.games.hidden_enemy.units import Body, Group, Section, by_distance, gap

COMMAND_RANGE = 9

Card = Leader | Group | None
"""None is the card that ends the turn."""


def phase_of(state: State) -> Phase:
    return Phase(state.turn, "turn", "Orders", () if state.is_over else (state.side,), checkpoint=True)


def play_turn(state: State, plans: Mapping[str, Plan], umpire: Umpire) -> None:
    _clear_last_turn(state)
    plans[state.side].issue(state)
    field = Field(state, umpire)
    look_around(field)
    _draw_cards(field)
    for section in list(state.sections.values()):
        if field.has(section) and section.id not in field.activated:
            activation.pass_over(field, section)
    ambush.take_their_turn(field)
    if not field.is_decided:
        flight.take_their_turn(field)
    for section in state.sections.values():
        activation.settle_orders(field, section)
    enemy.break_up_formations(state)
    for line in field.dispatch.headlines(enemy_about=bool(state.groups)):
        umpire.announce(line, headline=True)
    state.eventful = field.dispatch.is_eventful
    state.is_over = field.is_decided or state.turn >= state.turn_limit
    state.turn += not state.is_over


def _clear_last_turn(state: State) -> None:
    state.shots = []
    for marker in (*state.sections.values(), *state.all_groups.values(), *state.quarries.values()):
        marker.trail = []
        if isinstance(marker, Body):
            marker.hurt = 0


def deck(state: Board) -> list[Card]:
    """A black card for each leader on his feet, and a heart for each enemy group that is not in a formation."""
    leaders = [leader for section in state.sections.values() for leader in section.leaders]
    return [*leaders, *(group for group in state.groups.values() if not group.led_by)]


def _draw_cards(field: Field) -> None:
    """The end card is shuffled in after the first draw. An enemy that appears has its card from the next turn."""
    cards = deck(field.state) or [None]
    while not field.is_decided:
        card = cards.pop(field.roll("card", "", sides=len(cards))[0] - 1)
        if card is None:
            field.log("Card: the end of the turn.")
            return
        field.log(f"Card: {card.name if isinstance(card, Group) else card}.")
        if isinstance(card, Group):
            if field.has(card):
                enemy.play_card(field, card)
        else:
            _play_leader(field, card)
        if None not in cards:
            cards.append(None)


def _play_leader(field: Field, leader: Leader) -> None:
    section = next((each for each in field.state.sections.values() if leader in each.leaders), None)
    if section and leader == field.state.setup.commandant.leader:
        section = _pass_orders(field, _change_section(field, section, leader))
    if section and section.id not in field.activated:
        activation.activate(field, section)
    elif section and section.shock:
        remove_shock(field, section, leader.rating)


def escort_on_his_card(board: Board) -> Section | None:
    """The section that the commandant means to join, if it is near enough, or else the one that he is with."""
    escort, other = board.escort, board.sections.get(board.joining)
    return other if escort and other and gap(escort, other) <= COMMAND_RANGE else escort


def _change_section(field: Field, escort: Section, commandant: Leader) -> Section:
    other = escort_on_his_card(field.state) or escort
    if other.id == field.state.joining:
        field.state.joining = ""
    if other is not escort:
        escort.leaders.remove(commandant)
        other.leaders.insert(0, commandant)
        field.log(f"{commandant} joined {other.name}.")
    return other


def next_to_be_ordered(board: Board, escort: Section, activated: Collection[str]) -> Section | None:
    """The nearest section that has yet to act, if the commandant's voice or his bugle reaches it."""
    waiting = by_distance((section for section in board.sections.values() if section.id not in activated), escort)
    return next((section for section in waiting if board.bugle or gap(section, escort) <= COMMAND_RANGE), None)


def _pass_orders(field: Field, escort: Section) -> Section:
    section = next_to_be_ordered(field.state, escort, field.activated) or escort
    if gap(section, escort) > COMMAND_RANGE:
        field.bugled = section.id
        field.log(f"The bugle sounded for {section.name}.")
    return section
