"""Reads a roll written as the common dice bots take it, such as `4d6kh3 + 2 # strength`.

Where the bots disagree about what something means, it is refused with the ways to say each meaning.
"""

import re
import unicodedata

from bot.referee.callers import RefusedError
from bot.referee.play.throws import KINDS, Term, Throw

MOST_DICE, MOST_SIDES, MOST_TERMS, MOST_REPEATS, LARGEST_NUMBER, LONGEST_ROLL = 100, 1000, 10, 20, 999_999, 200
EXAMPLES = "Write a roll like `2d6+1`, `4d6kh3`, `3d6!`, `8d6>=5`, `6x2d6`, `d66`, `d%`, `4dF` or `1d20+1d4 # why`."

_SIGNS = str.maketrans({"−": "-", "–": "-", "—": "-", "×": "x", "≥": ">=", "≤": "<="})
_REPEATS = re.compile(r"([0-9]+) ?x ?", re.IGNORECASE)
_DICE = re.compile(r"([0-9]*) ?d ?([0-9]+|%|f)", re.IGNORECASE)
_NUMBER = re.compile(r"[0-9]+")
_SIGN = re.compile(r" ?([+-]) ?")
_EXPLODE = re.compile(r"!([0-9]*)")
_KEEP = re.compile(r" ?(kh|kl|k|dh|dl)([0-9]+)|(kh|kl|dh|dl)|(d)([0-9]+)", re.IGNORECASE)
_TARGET = re.compile(r" ?(?:cs)?(>=|<=|>|<|=) ?([0-9]+)", re.IGNORECASE)
_NOTATION = re.compile(
    r"\b(\d*d[\d%]\w*|\d+df|(k|kh|kl|dh|dl|p|ph|pl|e|ie|r|ro|rr|ir|t|f|x|cs|mi|ma)\d+|adv(antage)?|dis(adv(antage)?)?)\b"
    r"|^(x|k|kh|kl|dh|dl|keep|drop|reroll|explod\w+|plus|minus|times|highest|lowest|best|worst)\b|[+*/<>=-] ?\d",
    re.IGNORECASE,
)


class _Text:
    """What is still to be read."""

    def __init__(self, text: str) -> None:
        self.rest = text

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.rest):
            self.rest = self.rest[found.end() :]
        return found


def parse_throw(typed: str) -> Throw:
    if len(typed) > LONGEST_ROLL:
        raise RefusedError(f"A roll has at most {LONGEST_ROLL} characters, with its label.")
    roll, _, label = _tidied(typed).partition("#")
    text = _Text(roll.strip(" `").translate(_SIGNS))
    repeats = int(found[1]) if (found := text.take(_REPEATS)) else 1
    terms, modifier = _sum(text)
    if text.rest and (label or not re.match(r" [^\W\d_]", text.rest) or _NOTATION.search(text.rest.strip())):
        raise _not_understood(text.rest)
    throw = Throw(tuple(terms), modifier, repeats, (label or text.rest).strip())
    _check(throw)
    return throw


def _tidied(typed: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFKC", typed).split())
    return "".join(char for char in spaced if unicodedata.category(char) not in ("Cc", "Cf"))


def _sum(text: _Text) -> tuple[list[Term], int]:
    terms, modifier, found = [], 0, text.take(_SIGN)
    while True:
        sign = -1 if found and found[1] == "-" else 1
        if dice := text.take(_DICE):
            terms.append(_term(text, sign, int(dice[1] or 1), dice[2].upper().lstrip("0")))
        elif number := text.take(_NUMBER):
            modifier += sign * int(number[0])
        else:
            raise _not_understood(f"{found[1] if found else ''}{text.rest}")
        if not (found := text.take(_SIGN)):
            return terms, modifier


def _term(text: _Text, sign: int, count: int, kind: str) -> Term:
    if count < 1 or not (kind in KINDS or 2 <= int(kind or 0) <= MOST_SIDES):
        raise RefusedError(f"Throw at least one die, of 2 to {MOST_SIDES} sides.")
    term = Term(sign, count, kind)
    _take_explosions(text, term)
    if keep := text.take(_KEEP):
        how = (keep[1] or keep[3] or keep[4]).lower()
        term.keep, term.keep_count = {"k": "kh", "d": "dl"}.get(how, how), int(keep[2] or keep[5] or 1)
    if target := text.take(_TARGET):
        number = int(target[2])
        term.compare, term.target = {">": (">=", number + 1), "<": ("<=", number - 1)}.get(
            target[1], (target[1], number)
        )
    _take_explosions(text, term)
    _check_term(term)
    return term


def _take_explosions(text: _Text, term: Term) -> None:
    while found := text.take(_EXPLODE):
        if not found[1] and text.rest.startswith("!"):
            raise _not_understood(f"!{text.rest}")
        if not found[1] and _TARGET.match(text.rest):
            raise RefusedError(
                "Dice bots read `!>` in two ways. `8d6>=5!` counts successes and throws each 6 again; "
                "`8d6!5!6` adds up, and throws each 5 and 6 again."
            )
        term.explodes_on |= {int(found[1] or term.faces[-1])}


def _check_term(term: Term) -> None:
    faces = set(term.faces)
    if term.explodes_on and (term.kind in KINDS or not term.explodes_on < faces):
        raise RefusedError(f"`{term}` cannot explode: that takes an ordinary die, and some but not all of its faces.")
    if term.keep and not 1 <= term.keep_count <= term.count - term.keep.startswith("d"):
        raise RefusedError(f"`{term}` would keep no die, or more than it throws.")
    if term.compare and not any(map(term.succeeds, faces)):
        raise RefusedError(f"`{term}` counts the dice that meet that number, and none can. A total needs no target.")


def _check(throw: Throw) -> None:
    if not throw.terms:
        raise RefusedError(f"That throws no dice. {EXAMPLES}")
    if len({bool(term.compare) for term in throw.terms}) > 1:
        raise RefusedError("That mixes dice that are added up with dice that are counted. Roll them separately.")
    if not 1 <= throw.repeats <= MOST_REPEATS:
        raise RefusedError(f"A roll can be repeated 1 to {MOST_REPEATS} times.")
    if len(throw.terms) > MOST_TERMS or throw.repeats * sum(term.count for term in throw.terms) > MOST_DICE:
        raise RefusedError(f"A roll has at most {MOST_DICE} dice with its repeats, in at most {MOST_TERMS} groups.")
    if abs(throw.modifier) > LARGEST_NUMBER:
        raise RefusedError(f"A roll can add or take away at most {LARGEST_NUMBER}.")


def _not_understood(rest: str) -> RefusedError:
    what = f"“{rest.strip()[:40]}” is not understood, so nothing was thrown. " if rest.strip() else ""
    return RefusedError(f"{what}{EXAMPLES}")
