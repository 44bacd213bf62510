"""Spells a line out: its marks and shorthand, and words that are cut short, run together or misspelled."""

import re
from collections.abc import Collection, Container
from functools import lru_cache, partial
from itertools import islice, product

from engine.core.commands.reader import Reader
from engine.core.commands.reading.grammar import Grammar
from engine.core.commands.reading.slips import slips_of
from engine.core.commands.rewording.shorthand import SHORTHAND
from engine.core.commands.rewording.spans import text_of
from engine.core.commands.tokens import NUMBER_WORDS, tokenise
from engine.core.commands.vocabulary import NEVER_SLIPS

MOST_SPELLINGS = 4
LONGEST_RANGE = 12
_RANGE = re.compile(r"\b([a-z]+)(\d{1,3})(?:\s?[-–]\s?| (?:through|thru) )(?:\1)?(\d{1,3})\b", re.IGNORECASE)
_MARKS = {
    r"(?<=[^\W\d]{2})\.(?=\s)|(?<=\d)\.(?=\s+[^\W\d])|[!:?(…|*]|\.{2,}(?=\s)|\)(?=\s*\w)|\s--+\s": " , ",
    r"\bw/o\b": "without",
    r"(?<!\bw)/": " , ",
    r"(?<=\b\d{4})-(?=\d{4}\b)": " then ",
    r"\b(\d+) ?(cm|\"|″)?\+(?= (?:from|away|off|hex|inch|cm))": r"at least \1",
    r"(?i)\bx-?ray ?": "x ",
    r"(?i)\b([\w ]+),? (?:i say again|i repeat|repeat),? \1\b": r"\1",
    r"~(?=\s?\d)": "about ",
    r"[\U0001F300-\U0001F64F\U0001F680-\U0001F6AA\U0001F900-\U0001F9FF\u2694\u2708\ufe0f]": " ",
}
_DIGIT = "|".join(list(NUMBER_WORDS)[:10])
_DIGITS = re.compile(
    rf"(?:(?<=speed )|\b(?=\w+ \w+ (?:inch|cm|cent|hex|degree)))({_DIGIT}) ({_DIGIT})\b", re.IGNORECASE
)
_SQUARES = re.compile(r"\b[a-z]\d{1,2}(?:-[a-z]\d{1,2}){2,}\b", re.IGNORECASE)
_SPOKEN_HEX = re.compile(r"(?i)(?<=\b(?:to|at|in|on) )(?:hex |grid )?((?:(?:\d\d?|oh|o) ){1,3}\d\d?)\b(?! \d)")
_ALPHABET = "alpha bravo charlie delta echo foxtrot golf hotel india juliet kilo lima"


def spellings(grammar: Grammar, reader: Reader, known: Container[str], also: Collection[str]) -> list[str]:
    """One line, or a few if some word can be mended in several ways. `also` are words to mend to, with the game's."""
    tokens, index = tokenise(_without_marks(reader)), reader.context.roster.names.index
    vocabulary, options = grammar.vocabulary(reader.context), list[list[str]]()
    names, pairs = vocabulary - grammar.words, index.pairs()
    for at, word in enumerate(tokens.words):
        is_known = word in known or word in vocabulary or word.removesuffix("s") in vocabulary
        if word in SHORTHAND and word not in names and word not in reader.ids:
            options.append([SHORTHAND[word]])
        elif word not in vocabulary and (mended := _in_a_name(pairs, tokens.words, at)):
            options.append(mended)
        elif is_known or not word.isalpha() or index.mentions(tokens, at, grammar.known):
            options.append([text_of(tokens, at, at + 1)])
        else:
            alike = (each for each in also if each[0] == word[0])
            options.append(_mended(word, vocabulary) or slips_of(word, alike) or [text_of(tokens, at, at + 1)])
        if not (word == "s" and tokens.is_attached(at)):
            options[-1] = [f" {each}" for each in options[-1]]
    lines = ("".join(words).strip(" ,") for words in islice(product(*options), MOST_SPELLINGS))
    return [_spoken(re.sub(r"( ,)+", " ,", line), names) for line in lines]


def _without_marks(reader: Reader) -> str:
    text = _RANGE.sub(partial(_each_id, reader.ids), reader.tokens.text)
    text = _DIGITS.sub(lambda found: "".join(str(NUMBER_WORDS[each.lower()]) for each in found.groups()), text)
    text = _SQUARES.sub(lambda found: found[0].replace("-", " then "), text)
    for mark, words in _MARKS.items():
        text = re.sub(mark, words, text)
    return text


def _each_id(ids: Container[str], found: re.Match[str]) -> str:
    """`BF1-3`, if there is every one of them."""
    numbers = range(int(found[2]), int(found[3]) + 1)
    units = [f"{found[1].lower()}{number}" for number in numbers] if 1 < len(numbers) <= LONGEST_RANGE else []
    return " and ".join(units) if units and all(unit in ids for unit in units) else found[0]


def _spoken(line: str, names: Container[str]) -> str:
    """A hex or a square as it is said aloud: `thirteen oh four`, `delta four`."""

    def joined(found: re.Match[str]) -> str:
        digits = re.sub("(?i)oh?", "0", found[1]).replace(" ", "")
        return digits if len(digits) == 4 and not re.fullmatch(r"[1-9]\d [1-9]\d", found[1]) else found[0]

    for letter in (each for each in _ALPHABET.split() if each in line.lower()):
        before = "(?:(?<=to )|(?<=grid ))" if letter in names else r"\b"
        line = re.sub(rf"(?i){before}{letter} (?=\d\d?\b)", letter[0], line)
    return _SPOKEN_HEX.sub(joined, line)


def _in_a_name(pairs: set[tuple[str, str]], words: tuple[str, ...], at: int) -> list[str]:
    """Beside the rest of a name, any one wrong letter is a slip, as in `Royal Food`."""
    word, before, after = words[at], words[at - 1 : at], words[at + 1 : at + 2]
    others = {two for one, two in pairs if (one,) == before} | {one for one, two in pairs if (two,) == after}
    alike = (each for each in others if len(each) == len(word) > 3 and word.isalpha())
    return sorted(each for each in alike if sum(map(str.__ne__, each, word)) == 1)


def _mended(word: str, vocabulary: set[str]) -> list[str]:
    if word in NEVER_SLIPS:
        return []
    alike = sorted(each for each in vocabulary if each[0] == word[0] and each.isalpha())
    halves = ((word[:at], word[at:]) for at in range(2, len(word) - 1))
    return (
        slips_of(word, vocabulary)
        or [each for each in alike if len(word) >= 3 and word in (_consonants(each), _consonants(each) + "s")]
        or [each for each in alike if len(word) >= 5 and _sound(word) == _sound(each)]
        or [each for each in alike if len(word) >= 6 and each[-1] == word[-1] and sorted(each) == sorted(word)]
        or [f"{one} {other}" for one, other in halves if len(word) >= 5 and {one, other} <= vocabulary]
    )


@lru_cache(maxsize=4096)
def _consonants(word: str) -> str:
    """`wlk` for `walk`."""
    return re.sub(r"(.)\1", r"\1", word[0] + re.sub("[aeiou]", "", word[1:]))


@lru_cache(maxsize=4096)
def _sound(word: str) -> str:
    """The same for `Sirroco` and `Sirocco`, and for `Zefir` and `Zephyr`. In a long word, any vowel will do."""
    plain = word.replace("ph", "f").translate(str.maketrans("kyz", "cis"))
    return re.sub(r"(.)\1+", r"\1", re.sub("[aeiou]", "a", plain) if len(word) >= 7 else plain)
