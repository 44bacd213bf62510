"""Parses a force list's XML safely, and reads its elements whatever their letter case."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from engine.core.errors import ScenarioError
from engine.core.scenario.mistakes import shown
from engine.games.battletech.model.tables import CT, HD, LA, LL, LT, RA, RL, RT
from engine.games.battletech.scenario.mtf.sections import decoded

LOCATIONS = (HD, CT, RT, LT, RA, LA, RL, LL)
"""By MegaMek's index."""
_CURLY = re.compile(r"=[“”]([^“”\"<>]{0,400})[“”]")


def parse(data: bytes) -> Element:
    """It forgives the curly quotes and no-break spaces that a word processor puts in."""
    xml = _CURLY.sub(r'="\1"', decoded(data).replace("\u00a0", " ").strip())
    try:
        root: Element = fromstring(xml, forbid_dtd=True)
    except DefusedXmlException:
        raise ScenarioError("it has a DOCTYPE or defines entities, which a force list may not") from None
    except ParseError as error:
        raise ScenarioError(f"it is not well-formed XML ({shown(str(error), 80)})") from None
    return root


def children(parent: Element, tag: str) -> Iterator[Element]:
    return (child for child in parent if child.tag.lower() == tag.lower())


def child(parent: Element, tag: str) -> Element:
    """The first, or an empty one that is no part of the parent."""
    return next(children(parent, tag), Element(tag))


def has(parent: Element, tag: str) -> bool:
    return next(children(parent, tag), None) is not None


def text(element: Element, key: str) -> str:
    value = element.get(key) or next((each for name, each in element.items() if name.lower() == key.lower()), "")
    return " ".join(value[:400].split())


def flag(element: Element, key: str) -> bool:
    """MegaMek wraps some lines in the middle of a word."""
    return text(element, key).lower().replace(" ", "") == "true"


def number(element: Element, key: str) -> int | None:
    """None if it is absent."""
    if not (value := text(element, key)):
        return None
    if not (value.isascii() and value.removeprefix("-").isdigit() and len(value) < 7):
        raise ScenarioError(f"`{key}` of a `{element.tag[:20]}` must be a whole number, not “{shown(value)}”")
    return int(value)


def pruned(element: Element, depth: int = 3) -> Element:
    """A copy without its loose text, which is comment."""
    copy = Element(element.tag, element.attrib)
    copy.text = element.text if element.tag.lower() == "construction_data" else None
    copy.extend(pruned(each, depth - 1) for each in element if depth)
    return copy
