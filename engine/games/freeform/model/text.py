"""People's own words, and the names of sides, counters and directions within them."""

import re
import unicodedata

from engine.core.commands.slots.values import LONGEST_NAME
from engine.core.commands.words import compass_initials, key_of
from engine.core.errors import OrderError
from engine.core.reports.prose import backticked, did_you_mean, listed
from engine.core.scenario.references import find_side
from engine.games.freeform.model.common import Common
from engine.games.freeform.model.ground.boards import COMPASS
from engine.games.freeform.model.pieces import NEUTRAL

_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def as_text(typed: str, what: str, limit: int) -> str:
    """As typed, on one line. A backtick would end the code span that shows it, so its lookalike stands in."""
    text = _UNPRINTABLE.sub(" ", typed).replace("`", "ˋ").strip()
    if len(text) > limit:
        raise OrderError(f"{what} may have {limit} characters; that has {len(text)}.")
    return text


def as_name(typed: str, what: str) -> str:
    name = as_text(_unquoted(unicodedata.normalize("NFC", " ".join(typed.split()))), what, LONGEST_NAME)
    if not key_of(name):
        raise OrderError(f"{what} needs a letter or a digit.")
    return name


def _unquoted(name: str) -> str:
    return name[1:-1] if re.fullmatch(r'["“][^"“”]*["”]', name) else name


def side_named(game: Common, typed: str) -> str:
    """An army's name stands for its chief."""
    if side := find_side(game.sides, typed) or find_side(game.forces, typed):
        return side
    hint = did_you_mean(typed, game.sides.values()) or f" The sides are {listed(game.sides.values())}."
    raise OrderError(f"There is no side called “{typed.strip()[:40]}”.{hint}")


def find_owner(game: Common, typed: str) -> str | None:
    return find_side(game.sides, typed) or (NEUTRAL if key_of(typed) in (NEUTRAL, "none", "nobody") else None)


def find_facing(typed: str) -> str | None:
    return point if (point := compass_initials(key_of(typed))) in COMPASS else None


def facing_named(typed: str) -> str:
    if not (facing := find_facing(typed)):
        raise OrderError(f"A counter faces {backticked(COMPASS, 'or')}.")
    return facing
