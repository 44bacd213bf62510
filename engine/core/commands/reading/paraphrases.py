"""Other ways to put a line that has no reading as it stands: with its parts in the usual order, and without asides.

A paraphrase keeps every name, number, negation and condition, and must then be read in full like any other line.
"""

import re
from collections.abc import Callable, Iterator

from engine.core.commands.tokens import Tokens, tokenise
from engine.core.commands.vocabulary import ASIDES, SHORTHAND

IsUnits = Callable[[str], bool]
"""Whether some words name units that the player commands."""

MOST_WORDS = 40

_THE = r"(?:(?:the|a|my|our|your|his|her|its|their) )?(?:(?:new|next|main|primary|first) )?"
_IS = r"(?:is|are|will be|should be|shall be|is to be|must be)(?: now)?"
_TARGET = r"(?P<noun>target|targets|mark|victim|priority|priority target|objective|goal|destination|stop|waypoint)"
_THEN_DO = r"(?: , (?:so |now |go )?(?P<verb>[a-z]+(?: fire)?)(?: (?:it|him|her|them|there))?)?"
_VERB_FOR_NOUN = {
    **dict.fromkeys(("target", "targets", "mark", "victim"), "fire at"),
    **dict.fromkeys(("priority", "priority target"), "target"),
    **dict.fromkeys(("objective", "goal", "destination", "stop", "waypoint"), "move to"),
}
_PAST = {"shot": "shoot", "taken": "take", "fired": "fire", "struck": "strike", "held": "hold", "hit": "hit"}
_LEFT_ALONE = r"(?<! at)(?<! to)(?<! on)(?<! of)(?<! with)(?<! from)(?<! for)(?<! behind)(?<! and)(?<! except)(?<! but)"

# In each, `U` stands for the units that act. `{do}` is the verb that was typed, or else the one that its noun implies.
_REORDERINGS = (
    (rf"U (?:, )?{_THE}{_TARGET} {_IS} (?P<x>.+?){_THEN_DO}", "{do} {x}"),
    (rf"{_THE}{_TARGET} (?:for|of) U {_IS} (?P<x>.+?){_THEN_DO}", "{do} {x}"),
    (rf"(?P<x>.+?) (?:{_IS}|, thats|, that is) {_THE}{_TARGET} (?:for |of |, )?U{_THEN_DO}", "{do} {x}"),
    (rf"(?P<x>.+?) {_IS} U {_THE}{_TARGET}{_THEN_DO}", "{do} {x}"),
    (rf"U (?:, )?(?P<x>.+?) {_IS} {_THE}{_TARGET}{_THEN_DO}", "{do} {x}"),
    (rf"U (?:, )?(?P<x>.+?) as {_THE}(?:target|targets|priority)", "target {x}"),
    (rf"{_THE}{_TARGET} (?P<x>.+?) for U", "{do} {x}"),
    (rf"(?P<x>.+?) (?:is|are) (?:all )?yours (?:, )?U{_THEN_DO}", "{do} {x}"),
    (
        rf"(?P<x>.+?) (?:gets?|{_IS}|to be|needs? to be) (?:getting )?(?P<past>[a-z]+) (?P<y>(?:at |on )?)by U",
        "{do} {y}{x}",
    ),
    (r"(?P<x>.+?) (?:is to be|should be|must be|to be|will be) (?P<past>[a-z]+)", "{do} {x}"),
    (
        r"(?P<x>.+?) is where (?:(?:i|we) (?:want|need) )?U(?: (?:should|must|will|is|are|to))*(?: (?:go|goes|going"
        r"|be|fly|head|move))?",
        "move to {x}",
    ),
    (rf"{_THE}(?P<x>[a-z]+(?: [a-z]+)?) (?:for|of|on) U {_IS} (?P<y>.+)", "{x} {y}"),
    (rf"(?:for |set |give |make )?U (?:, )?{_THE}(?P<x>[a-z]+) (?:{_IS}|to be|of) (?P<y>.+)", "{x} {y}"),
    (r"(?:nobody|noone|no 1|no unit) (?:is to |should |may )?(?P<x>.+)", "all dont {x}"),
    (r"(?:dont let|stop|keep) U (?:from )?(?P<x>[a-z]+)", "dont {x}"),
    (r"(?:set |give me |i want |make it )?(?P<x>\S+ .+?|.*\d.*?) (?:, )?for U", "{x}"),
    (
        r"(?:set |give me |i want |make it )?(?P<x>\S+ .+?|.*\d.*?)(?<!open fire)(?<!focus fire)(?<!concentrate fire)"
        r" on U",
        "{x}",
    ),
    (r"(?P<x>.+?) (?:for|,) U", "move to {x}"),
    (r"(?P<x>(?:using|with|via|at|to|on|toward|towards) .+?) , U (?P<y>.+)", "{y} {x}"),
    (rf"(?P<x>\S+ \S+ .+?|\S+ .*\d.*?){_LEFT_ALONE} U", "{x}"),
    (
        r"U (?:, )?(?P<x>(?:(?:first|forward|up|about) )?[a-z]?\d\S*(?: \S+){0,4}"
        r"|(?:north|south|east|west)\S*(?: \S+){0,3})",
        "move {x}",
    ),
)
_RULES = [(pattern.partition("U"), result) for pattern, result in _REORDERINGS]
_COMPILED = [(re.compile(before), is_named, re.compile(after), result) for (before, is_named, after), result in _RULES]


def paraphrases(tokens: Tokens, is_units: IsUnits) -> Iterator[list[str]]:
    """Each list holds the results of one way of rewording, from the surest to the loosest."""
    if len(tokens.words) > MOST_WORDS:
        return
    line = _without_asides(_spelled_out(_plain(tokens)))
    if tokenise(line).words != tokens.words:
        yield [line]
    if (filled := _with_verb_repeated(line)) != line:
        yield [filled]
    for rule in _COMPILED:
        if lines := list(dict.fromkeys(_reordered(line, rule, is_units))):
            yield lines[:3]


def _plain(tokens: Tokens) -> str:
    """The words with a space between each two, and a comma where a sentence ended."""
    text = ""
    for at, word in enumerate(tokens.words):
        typed = tokens.typed(at, at + 1)
        is_glued = word == "s" and tokens.is_attached(at)
        text += ("" if is_glued else " ") + ("A" if typed == "A" else "," if word in ("/", "|") else word)
        text += " ," if re.search(r"[!:?]$|\w{3}\.$", typed) else ""
    return re.sub(r"( ,)+", " ,", text).strip(" ,")


def _spelled_out(line: str) -> str:
    line = " ".join(SHORTHAND.get(word, word) for word in line.split())
    line = re.sub(r"(?<=\w) n (?=\w{2})", " and ", line)
    return re.sub(r"(?<=[a-z]{2}) 2 (?=the |\d{4}\b|[a-z]\d)", " to ", line)


def _without_asides(line: str) -> str:
    kept = []
    for part in line.split(" , "):
        first, _, rest = part.partition(" and ")
        if not _is_aside(part):
            kept.append(rest if rest and _is_aside(first) else part)
    return " , ".join(kept) or line


def _with_verb_repeated(line: str) -> str:
    """`L1 fire on A, L2 on B` leaves out its second verb."""
    if not (verb := re.search(r"\b(fire|shoot|attack|engage|charge|assault)s? ", line)):
        return line
    rest = re.sub(r"( (?:,|and) (?:\S+ ){1,3}?)(on|at) ", rf"\1{verb[1]} \2 ", line[verb.end() :])
    return line[: verb.end()] + rest


def _is_aside(text: str) -> bool:
    words = tuple(text.split())
    return bool(words) and words in ASIDES.get(words[0], ())


def _reordered(line: str, rule: tuple[re.Pattern[str], str, re.Pattern[str], str], is_units: IsUnits) -> Iterator[str]:
    before, is_named, after, result = rule
    if not is_named:
        if found := before.fullmatch(line):
            yield from _worded(result, found.groupdict(), "")
        return
    starts = [0, *(space.end() for space in re.finditer(" ", line))]
    ends = [*(start - 1 for start in starts[1:]), len(line)]
    tails = [(end, tail) for end in ends if (tail := after.fullmatch(line, end))]
    for start, head in ((start, before.fullmatch(line, 0, start)) for start in (starts if tails else ())):
        for end, tail in reversed(tails):
            if head and end > start and is_units(line[start:end]):
                yield from _worded(result, head.groupdict() | tail.groupdict(), line[start:end])
                return


def _worded(result: str, parts: dict[str, str], units: str) -> Iterator[str]:
    if past := parts.get("past"):
        verbs = [_PAST[past]] if past in _PAST else [past[:-2], past[:-1], past[:-3]] if past.endswith("ed") else []
    else:
        verbs = [parts.get("verb") or _VERB_FOR_NOUN.get(parts.get("noun", "target"), "")]
    for verb in verbs:
        yield f"{units} {result.format(do=verb, **parts)}".strip()
