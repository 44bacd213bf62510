"""One spelling for all the ways in which a name is typed."""

from engine.core.words import name_words


def key_of(text: str) -> str:
    return "".join(name_words(text))


def singular_key(text: str) -> str:
    return key_of(text).removesuffix("s")
