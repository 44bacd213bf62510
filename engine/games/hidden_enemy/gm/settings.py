"""The edits that change the enemy's deck, its pool of men and what was thrown at set-up."""

from engine.core.commands.edit_words import read_total, take_amount
from engine.core.commands.edits import expect_end
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.core.reports.prose import counted
from engine.games.hidden_enemy.gm.slots import take_id
from engine.games.hidden_enemy.model.enemy_deck import CARDS, KING, KINGS, card_name
from engine.games.hidden_enemy.model.state import State
from engine.games.hidden_enemy.model.units import GUARD
from engine.games.hidden_enemy.scenario.schema import MOST_IN_A_GROUP, MOST_MEN


def contacts(state: State, words: Words) -> str:
    secrets = state.secrets
    if switch := words.accept("on", "off"):
        expect_end(words)
        secrets.deals_contacts = switch == "on"
        return "The hearts are dealt as usual." if switch == "on" else "Every contact throw is now a false alarm."
    choice = words.take() if words.accept("next") else ""
    king = next((form for form in KINGS if form == choice), None)
    if not (king or choice in CARDS or choice == "auto"):
        raise OrderError(
            "Give `contacts on`, `contacts off`, or `contacts next` and a card: `ace`, `2` to `10`, `jack`, `queen`, "
            "`king`, a king's `charge`, `cannon` or `reinforcements`, or `auto`."
        )
    expect_end(words)
    secrets.next_card, secrets.next_king = KING if king else CARDS.get(choice, 0), king
    return next_contact(state) or "The next card is left to chance."


def next_contact(state: State) -> str:
    card, king = state.secrets.next_card, state.secrets.next_king
    if not card:
        return ""
    proviso = ", once the pool has men" if state.pool < 1 else ""
    return f"The next contact is {card_name(card)}{f' ({king})' if king else ''}{proviso}."


def pool(state: State, words: Words) -> str:
    state.secrets.extra_men += read_total(words, "pool", state.pool, 0, MOST_MEN) - state.pool
    return f"The enemy has {counted(state.pool, 'man', 'men')} yet to appear."


def guard(state: State, words: Words) -> str:
    secrets = state.secrets
    if state.garrison_seen:
        raise OrderError(f"The walls have been seen. Try `damage {GUARD} 2` or `repair {GUARD}`.")
    men = read_total(words, "guard", secrets.guard, 0, min(MOST_IN_A_GROUP, secrets.guard + state.pool))
    secrets.appeared += men - secrets.guard
    secrets.guard = men
    return f"{state.chief.name} has a bodyguard of {men}."


def nerve(state: State, words: Words) -> str:
    unit, villain = take_id(state, words), state.setup.enemy.accomplice
    amount = take_amount(words, "his nerve", 1, 3)
    expect_end(words)
    if unit == state.chief.id:
        state.secrets.nerve = amount
    elif villain and unit == villain.id and state.secrets.accomplice_nerve:
        state.secrets.accomplice_nerve = amount
    else:
        raise OrderError(f"Name a wanted man who is in this game, as in `nerve {state.chief.id} 3`.")
    return f"{unit} has a nerve of {amount}."
