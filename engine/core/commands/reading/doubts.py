"""Finds the signs that a line which can be read does not mean what it reads as: a question, a report, a rethink."""

import re

from engine.core.commands.reading.lines import Line
from engine.core.commands.tokens import fold

_START = r"^\W*((so|ok|okay|hey|and|but|now|um|well)\W+)*"
_ABILITY = r"\b(reach|hit|see|catch|even|still|manage|make it|get (to|there|into|behind)|in (range|time))\b"
_QUESTION = re.compile(
    rf"{_START}(should|is|are|am|was|does|did|has|do (i|we|you))\s"
    rf"|{_START}(can|could|would|will) (?!you\b).*{_ABILITY}"
    rf"|{_START}(can|will) (?!you\b|(i|we) (have|get|take)\b).*\?"
    r"|^(?!\W*(could|would|can|will|may)\b).*\b(is|are|can|should)\b[^,.!]*\?"
)
_REPORT = re.compile(r", (theyre|(they|he|she|it) (is|are)) \w+ing (at |on |to )?\w*\d")
_RETHINK = re.compile(r"\w.*\b(actually|instead)\b")
_PURPOSE = re.compile(r"\w.* so\b.* (can|could|may)\b")
_ME = re.compile(r"\b(?i:follow|join|cover|escort|protect) me\b(?! ?\d)")


def is_message(line: Line) -> bool:
    """Whether it holds free text, in which anything may be said."""
    return any(each.slot and each.slot.is_free_text for clause in line for each in clause.bound)


def doubt_in(text: str, line: Line) -> str:
    """Why this reading of the text should not be taken without asking, or nothing."""
    if is_message(line):
        return ""
    plain = fold(text)
    if _QUESTION.search(plain) and not re.search(r"\b(please|pls|plz|kindly)\b", plain):
        return "That reads as a question, so nothing was ordered. To order it, say it plainly."
    if _REPORT.search(plain):
        return "That reads as a report, so nothing was ordered. Say what your unit is to do."
    if len(line) > 1 and _RETHINK.search(plain):
        return "It is not clear how much of that is taken back. Give only the order that you mean."
    if len(line) > 1 and _PURPOSE.search(plain):
        return "What follows “so” may be a reason or another order. Give only the orders."
    if _ME.search(text):
        return "“me” may not be the unit that you mean. Name it, or give its id in capitals."
    return ""
