"""The edits, and what must be put straight after any of them."""

from collections.abc import Callable
from functools import partial

from engine.core.commands.edits import Edit
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.games.hidden_enemy.gm import (
    damage,
    enemy_orders,
    forces,
    placement,
    repair,
    score,
    settings,
    terrain,
    visibility,
)
from engine.games.hidden_enemy.gm.slots import NO_FACING
from engine.games.hidden_enemy.model.actions import is_done
from engine.games.hidden_enemy.model.state import State
from engine.games.hidden_enemy.rules.enemy.tactics import break_up_formations


def _turn(state: State, words: Words) -> str:
    raise OrderError(NO_FACING)


def _tidied(state: State, text: str) -> str:
    """Drop the jobs and formations that the edit has made impossible."""
    for section in state.sections.values():
        if section.job and is_done(state, section):
            section.job = None
    if state.joining not in state.sections:
        state.joining = ""
    break_up_formations(state)
    return text


def _apply(edit: Callable[[State, Words], str], state: State, text: str) -> str:
    return _tidied(state, edit(state, Words(text)))


_BY_WORDS = (
    ("order", "`order UNITS fire at L1` plays the enemy; `auto` hands them back to the bot", enemy_orders.order),
    ("move", "`move UNIT to D4` puts it there; `24,18` is a place in inches", placement.move),
    ("turn", "`turn` has no use here, since nothing has a facing", _turn),
    ("damage", "`damage UNIT 2` kills men; or `2 wounded`, `2 walking`, `3 shock` or a leader", damage.damage),
    ("repair", "`repair UNIT` restores it; or just `2` men, its `shock` or a leader", repair.repair),
    ("remove", "`remove UNIT` takes it out of the game", placement.remove),
    ("hide", "`hide UNIT` puts a group in ambush, or holds a section off the table", visibility.hide),
    ("reveal", "`reveal UNIT [at D4]` shows it; `reveal compound` shows who is there", visibility.reveal),
    ("terrain", "`terrain D4 scrub` sets a square's cover; or `rocks`, `woods`, `ruins` or `open`", terrain.terrain),
    ("score", "`score SIDE +2` gives points towards the closing grade", score.score),
    ("contacts", "`contacts off` or `on` stops or deals the cards; `contacts next jack` picks one", settings.contacts),
    ("pool", "`pool 40` sets how many of the enemy's men are yet to appear", settings.pool),
    ("guard", "`guard 8` sets the bodyguard, until it is seen", settings.guard),
    ("nerve", "`nerve UNIT 3` sets a wanted man's nerve, from 1 to 3", settings.nerve),
)
EDITS: tuple[Edit[State], ...] = (
    *(Edit(verb, usage, partial(_apply, edit)) for verb, usage, edit in _BY_WORDS),
    Edit(
        "add",
        "`add enemy band 8 at D4 [hidden] [named NAME]`; or `sniper`, `smoke`, `mob`, `cannon`, or a side's `section`",
        forces.add,
    ),
)
