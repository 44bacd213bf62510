"""Declares the GM's edits to the shared grammar, and tidies up after each."""

from collections.abc import Iterator

from engine.core.commands.gm_language import EditLanguage, no_such_edit, score_verb
from engine.core.commands.notation import Slots
from engine.core.commands.slots.values import Keyword, Listed, Name, Number, Text
from engine.core.commands.verbs import Verb
from engine.games.hidden_enemy.gm import (
    damage,
    forces,
    order_verbs,
    placement,
    repair,
    score,
    settings,
    terrain,
    visibility,
)
from engine.games.hidden_enemy.gm.enemy_orders import commanded
from engine.games.hidden_enemy.gm.slots import SLOTS, sides
from engine.games.hidden_enemy.model.actions import settle_orders
from engine.games.hidden_enemy.model.enemy_deck import CARDS, KINGS
from engine.games.hidden_enemy.model.state import State
from engine.games.hidden_enemy.orders.slots import COVER_KINDS, accomplice_names
from engine.games.hidden_enemy.rules.enemy.tactics import break_up_formations


def _tidied(state: State, text: str) -> str:
    """Drop the tasks and formations that the edit has made impossible."""
    for section in state.sections.values():
        settle_orders(state, section)
    if state.joining not in state.sections:
        state.joining = ""
    break_up_formations(state)
    return text


def _orders(state: State) -> Iterator[str]:
    places = [state.ground.square_of(piece.centre) for piece in state.ground.pieces[:2]] or ["A1"]
    attacks = [f"{verb} {unit}" for verb in ("fire at", "charge", "keep 12 from") for unit in state.sections]
    for unit, group in commanded(state).items():
        own = (*attacks, "lie in wait", "fall back", f"patrol {', '.join(places)}") if group else ("surrender",)
        yield from (f"order {unit} {text}" for text in ("hold", "run for the border", f"move to {places[0]}", *own))


def _repairs(state: State) -> list[str]:
    hurt = [unit for unit, each in state.sections.items() if each.shock or each.men < each.spec.men]
    hurt += [unit for unit, each in state.all_groups.items() if each.shock or each.lost]
    return [f"repair {unit}" for unit in (*hurt, *state.broken, *state.scattered, *state.wounded)]


def _reveals(state: State) -> list[str]:
    return [f"reveal {unit}" for unit in (*state.secrets.ambushes, *state.reserves, "compound")]


def _nerves(state: State) -> list[str]:
    return [f"nerve {state.chief.id} {amount}" for amount in (1, 2, 3)]


_AT, _HIDDEN = "[at|in|on|to|into]", "[hidden {hidden=yes}]"
_SIZE = "[[of] {men:n} [men|man]]"
_ADD = (
    f"add {{side}} {{design}} {_SIZE} at {{place}} {_HIDDEN} [named {{name}}]",
    f"add {_HIDDEN} {{side}} {_HIDDEN} {{design}} {_SIZE} {_HIDDEN} {_AT} {{place}} {_HIDDEN}"
    " [(named|called) {name}]",
    f"add {{side}} {{design}} {_SIZE} {_HIDDEN} (named|called) {{name:early_name}} {_HIDDEN} at {{place}} {_HIDDEN}",
)
_REPAIR = (
    "repair {unit} [{n}] [shock {part=shock}]",
    "(repair|restore|heal) {unit} [by] [{n}] [(men|man) {part=men}|shock {part=shock}|nerve {part=nerve}]",
    "(repair|restore|heal) {unit} (shock {n} {part=shock}|{part:leader})",
)
_SLOTS: Slots = {
    **SLOTS,
    "text": Text(),
    "design": Listed("a kind of unit", forces.designs),
    "accomplice": Listed("the accomplice", accomplice_names),
    "early_name": Name(until=("hidden", "at")),
    "cover": Keyword("a kind of ground", {**COVER_KINDS, "open|clear": None}),
    "card": Keyword("a card", {**CARDS, "auto": 0}),
    "king": Keyword("a meaning of the king", {king: king for king in KINGS}),
    "amount": Number("his nerve", 1, 3),
}
_VERBS = (
    Verb("order", "order {text}", order_verbs.order, "plays the enemy, as in `order A fire at L1`", offer=_orders),
    Verb(
        "move",
        ("move {unit} to {place}", f"(move|put|place) {{unit}} {_AT} {{place}}"),
        placement.move,
        "puts it there",
    ),
    Verb("move", "move {unit} [to] {section:unit}", placement.move_commandant),
    no_such_edit("turn", "Nothing has a facing in this game: everyone sees and fires all round."),
    Verb(
        "damage",
        ("damage {unit} {n} [{wound}]", "damage {unit} [[by] {n} [men|man]] [{wound}]"),
        damage.damage,
        "kills men, unless they are `wounded` or `walking`; or give `3 shock`, or a leader",
    ),
    Verb("damage", ("damage {unit} {n} shock", "damage {unit} shock [{n}]"), damage.shock),
    Verb("damage", "damage {unit} [{n}] nerve", damage.frighten),
    Verb("damage", "damage {unit} {leader} [{wound}]", damage.fell_leader),
    Verb("repair", _REPAIR, repair.repair, "restores it; or just some men, its shock or a leader", offer=_repairs),
    Verb("add", _ADD, forces.add, "brings on a `section`, or a `sniper`, `smoke`, `band`, `mob` or `cannon`"),
    Verb("add", f"add {{side}} {_HIDDEN} {{unit:accomplice}} [{_AT} {{place}}] {_HIDDEN}", forces.add_accomplice),
    Verb("remove", "(remove|delete) {unit}", placement.remove, "takes it out of the game"),
    Verb("hide", "hide {unit}", visibility.hide, "puts a group in ambush, or holds a section off the table"),
    Verb(
        "reveal",
        ("reveal {unit} [at {at:place}]", f"reveal {{unit}} {_AT} {{at:place}}"),
        visibility.reveal,
        "shows it; `reveal compound` shows who is there",
        offer=_reveals,
    ),
    Verb(
        "terrain", "terrain [at] {place} [to|is] {cover}", terrain.terrain, "sets a square's cover, or makes it `open`"
    ),
    score_verb(sides, score.points_of, score.set_points, "its points towards the closing grade", -score.MOST_POINTS),
    Verb("contacts", "contacts (off {on=no}|on {on=yes})", settings.deal_contacts, "stops or deals the cards"),
    Verb("contacts", "contacts next ({card}|{king}) [of hearts]", settings.choose_card, "picks the next card"),
    Verb("pool", "pool [to] {total}", settings.pool, "sets how many of the enemy's men are yet to appear"),
    Verb("guard", "guard [to] {total}", settings.guard, "sets the bodyguard, until it is seen"),
    Verb(
        "nerve", "nerve {unit} [to] {amount}", settings.nerve, "sets a wanted man's nerve, from 1 to 3", offer=_nerves
    ),
)
EDITS = EditLanguage[State](_VERBS, _SLOTS, tidy=_tidied)
