"""The edits that change the enemy's deck, its pool of men and what was thrown at set-up."""

from engine.core.commands.slots.values import Total
from engine.core.errors import OrderError
from engine.core.reports.prose import counted
from engine.games.hidden_enemy.model.enemy_deck import KING, card_name
from engine.games.hidden_enemy.model.state import State
from engine.games.hidden_enemy.model.units import GUARD
from engine.games.hidden_enemy.scenario.schema import MOST_IN_A_GROUP, MOST_MEN, King


def deal_contacts(state: State, *, on: bool) -> str:
    state.secrets.deals_contacts = on
    return "The hearts are dealt as usual." if on else "Every contact throw is now a false alarm."


def choose_card(state: State, card: int = 0, king: King | None = None) -> str:
    state.secrets.next_card, state.secrets.next_king = KING if king else card, king
    return next_contact(state) or "The next card is left to chance."


def next_contact(state: State) -> str:
    card, king = state.secrets.next_card, state.secrets.next_king
    if not card:
        return ""
    proviso = ", once the pool has men" if state.pool < 1 else ""
    return f"The next contact is {card_name(card)}{f' ({king})' if king else ''}{proviso}."


def pool(state: State, total: Total) -> str:
    state.secrets.extra_men += total.applied_to(state.pool, 0, MOST_MEN) - state.pool
    return f"The enemy has {counted(state.pool, 'man', 'men')} yet to appear."


def guard(state: State, total: Total) -> str:
    secrets = state.secrets
    if state.garrison_seen:
        raise OrderError(f"The walls have been seen. Try `damage {GUARD} 2` or `repair {GUARD}`.")
    men = total.applied_to(secrets.guard, 0, min(MOST_IN_A_GROUP, secrets.guard + state.pool))
    secrets.appeared += men - secrets.guard
    secrets.guard = men
    return f"{state.chief.name} has a bodyguard of {men}."


def nerve(state: State, unit: str, amount: int) -> str:
    villain = state.setup.enemy.accomplice
    if unit == state.chief.id:
        state.secrets.nerve = amount
    elif villain and unit == villain.id and state.secrets.accomplice_nerve:
        state.secrets.accomplice_nerve = amount
    else:
        raise OrderError(f"Name a wanted man who is in this game, as in `nerve {state.chief.id} 3`.")
    return f"{unit} has a nerve of {amount}."
