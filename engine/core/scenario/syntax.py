"""From a TOML file's bytes to its tables, with plain words for what the parser refuses."""

import re
import tomllib
from typing import Any

from engine.core.scenario.mistakes import Mistake, ShapeError, shown
from engine.core.scenario.outline import Outline

_ODD_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\u00ad\u200b\u2060\ufeff]")
_FENCE = re.compile(r" {0,3}(`{3,}|~{3,}) ?\w* *")
_KEY = re.compile(r" *([\w.\"-]+ *=|\[+[\w. ]+\]+ *$)")
_CURLY = "“”„‘’‚«»"
_STRAIGHTEN = 'Curly quotes cannot start or end a text. Use straight ones: `"`.'

# What the parser's message holds, and what that means.
_CAUSES = {
    "Invalid statement": "A line must be `key = value`, a `[table]` header or a `#` comment.",
    "Expected '='": "A key needs `=` after it. One with spaces or accents goes in quotes.",
    "Invalid initial character": "A key is missing here. A `{ }` table stays on one line, with no comma at its end.",
    "Invalid value": 'A value is missing or unreadable. Put text in `"quotes"`, and `true` or `false` in lower case.',
    "Invalid date": "That reads as a date. Put it in quotes.",
    "Expected newline": "Something follows the value. Put text in quotes, and write a number like 7 or 7.5.",
    "Unclosed array": "A list lacks a comma or its closing `]`, here or just above.",
    "Unclosed inline table": "A `{ }` table lacks a comma or its closing `}`, and must stay on one line.",
    "Expected ']": "A table's header lacks its closing bracket, or has a key that needs quotes.",
    "'\\n'": 'A text lacks its closing quote. One of several lines goes between `"""` and `"""`.',
    "Unterminated string": "A text lacks its closing quotes.",
    'Expected "': "A text lacks its closing quotes.",
    "character": "There is a control character here, or a code that is no character.",
    "Unescaped": "A backslash in a text must be doubled.",
    "hex value": "A backslash in a text must be doubled.",
    "Cannot declare": "This table is given twice. Each table of a list has `[[double brackets]]` round its header.",
    "Cannot ": "This key or table is given twice.",
    "Duplicate": "This line gives a key twice.",
}

# Slips that the parser blames on something else. The line break stands where it stopped.
_SLIPS = {
    r"[=\[,] *0\n\d": 'A number cannot begin with 0. A hex goes in quotes, as in `"0605"`.',
    r"[=\[,] *\n\.\d|= *\d+,\d+ *\n": "Write a decimal with a point and a digit before it, as in `0.5`.",
    r"[=\[,] *\n\(": "A list or a place goes in square brackets, as in `[24, 4]`.",
}


def text_of(data: bytes) -> str:
    """The text, without what editors and web pages add unseen."""
    try:
        text = data.decode()
    except UnicodeDecodeError as error:
        cause = "This is not UTF-8 text. Save the file as plain text, with the encoding UTF-8."
        raise ShapeError([Mistake((), cause, data.count(b"\n", 0, error.start) + 1)]) from error
    return _unfenced(_INVISIBLE.sub("", _ODD_SPACE.sub(" ", re.sub(r"\r\n?", "\n", text))))


def _unfenced(text: str) -> str:
    """What is inside a Markdown code block, with its lines where they were. Prose may stand round the block."""
    lines = text.split("\n")
    fences = [number for number, line in enumerate(lines) if _FENCE.fullmatch(line)]
    if len(fences) not in (1, 2) or any(_KEY.match(line) for line in lines[: fences[0]]):
        return text
    end = fences[1] if fences[1:] else len(lines)
    if any(_KEY.match(line) for line in lines[end:]):
        return text
    inside = "\n".join(lines[fences[0] + 1 : end])
    return "\n" * (fences[0] + 1) + (inside if fences[1:] else inside.rstrip().removesuffix("```")) + "\n"


def parse(text: str) -> tuple[dict[str, Any], Outline]:
    outline = Outline(text)
    try:
        return tomllib.loads(text), outline
    except tomllib.TOMLDecodeError as error:
        raise ShapeError([_explain(str(error), text, outline)]) from error


def _explain(message: str, text: str, outline: Outline) -> Mistake:
    # Something left open is noticed only at the end, so it is blamed on an open 'quote or the last thing begun.
    begun = outline.first_open_quote or max(outline.lines.values(), default=1)
    stop = re.search(r"at line (\d+), column (\d+)\)$", message)
    number, column = (int(stop[1]), int(stop[2])) if stop else (begun, 1)
    line = text.split("\n")[number - 1]
    cause = next((cause for words, cause in _CAUSES.items() if words in message), "This is not TOML.")
    start = max(0, column - 40)
    around = f"{line[start : column - 1]}\n{line[column - 1 : column + 1]}"
    cause = next((advice for slip, advice in _SLIPS.items() if re.search(slip, around)), cause)
    if line[column - 1 :].startswith(tuple(_CURLY)) or (line.count('"') % 2 and "”" in line):
        cause = _STRAIGHTEN
    return Mistake((), f"{cause} See: {'…' if start else ''}{shown(line[start:].strip(), 70)}", number)
