"""Edits that name no group: the ground, the score, the pack, and what was thrown at set-up."""

from engine.core.commands.edit_words import read_total, take_amount
from engine.core.commands.edits import expect_end
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.core.reports.prose import backticked, counted, did_you_mean
from engine.games.hidden_enemy.concealment import conceal
from engine.games.hidden_enemy.forces import MOST_IN_A_GROUP, MOST_MEN
from engine.games.hidden_enemy.gm.reading import MOST_AT_ONCE, take_either_side, take_id, take_place
from engine.games.hidden_enemy.ground import COVERS
from engine.games.hidden_enemy.hearts import CARDS, KING, KINGS, card_name
from engine.games.hidden_enemy.state import State
from engine.games.hidden_enemy.units import GUARD

_GROUND = {**COVERS, "open": None, "clear": None}


def terrain(state: State, words: Words) -> str:
    square = state.ground.square_of(take_place(state, words))
    words.accept("to")
    if (kind := words.take()) not in _GROUND:
        known = backticked((*COVERS, "open"), "or")
        raise OrderError(f"A square can be {known}, as in `terrain C3 rocks`.{did_you_mean(kind, _GROUND)}")
    expect_end(words)
    if not (ground := state.ground.with_cover(square, _GROUND[kind])):
        raise OrderError(f"Cover at {square} would touch the compound. Name a square further from it.")
    state.ground = ground
    for group in state.secrets.ambushes.values():
        conceal(state, group)
    return f"{square} is now {kind}."


def score(state: State, words: Words) -> str:
    side = take_either_side(state, words)
    total = read_total(words, f"score {side}", state.awards.pop(side, 0), -MOST_AT_ONCE, MOST_AT_ONCE)
    if total:
        state.awards[side] = total
    return f"Your points stand at {side.title()} {total:+}, and count in the closing grade."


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
    proviso = ", once the pool has men" * (state.pool < 1)
    return f"The next contact is {card_name(card)}{f' ({king})' * bool(king)}{proviso}."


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
