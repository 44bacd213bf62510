"""The kinds of counter, and the words that people use for them."""

from engine.core.commands.words import name_words, singular_key
from engine.core.errors import OrderError
from engine.core.reports.prose import did_you_mean

PLAIN = "unit"
SYMBOLS = {
    PLAIN: "",
    "infantry": "inf foot rifles militia grenadiers fusiliers marines",
    "cavalry": "cav horse hussars dragoons lancers cuirassiers",
    "armour": "armor armoured armored tank panzer",
    "mechanised": "mechanized mech motorised motorized",
    "artillery": "arty gun battery cannon mortar",
    "anti-tank": "antitank",
    "air-defence": "airdefense aa flak sam",
    "hq": "headquarters command commander leader general staff",
    "recon": "recce reconnaissance scout patrol",
    "engineers": "sappers pioneers",
    "supply": "baggage wagons convoy logistics",
    "medical": "medic hospital ambulance",
    "ship": "naval fleet boat gunboat frigate destroyer cruiser battleship",
    "submarine": "sub",
    "aircraft": "air plane fighter bomber",
    "helicopter": "helo",
    "person": "agent spy civilian envoy",
    "unknown": "dummy blind decoy",
    "town": "city village",
    "fort": "fortress castle bunker redoubt",
    "camp": "depot base",
    "bridge": "",
    "mines": "minefield",
    "objective": "flag goal",
}
FIXED = frozenset(("town", "fort", "camp", "bridge", "mines", "objective"))
"""These stay put, unless they are given a speed."""
_GROUP_WORDS = {
    "infantry": "inf foot",
    "cavalry": "cav horse",
    "armour": "armor tanks",
    "mechanised": "mechanized",
    "artillery": "arty guns",
    "hq": "headquarters",
    "recon": "recce",
    "submarine": "subs",
    "aircraft": "planes",
}
_NICKNAMES = {
    "infantry": "infantrymen footmen footsloggers",
    "cavalry": "cavalrymen horsemen horses riders",
    "armour": "panzers",
    "artillery": "cannons batteries battery gunners artillerymen",
    "hq": "commander general leader chief boss",
    "recon": "scouts",
    "engineers": "sappers pioneers",
    "supply": "baggage wagons",
    "medical": "medics",
    "ship": "boats",
    "helicopter": "helos choppers",
}
_FORMATIONS = {
    "infantry": "regiment battalion company",
    "cavalry": "regiment squadron troop",
    "artillery": "battery crew",
}
_BY_WORD = {singular_key(word): symbol for symbol, others in SYMBOLS.items() for word in (symbol, *others.split())}


def groups_of(symbol: str) -> list[str]:
    """Other words for all counters with this symbol. Hussars are cavalry, but not all cavalry are hussars."""
    return _GROUP_WORDS.get(symbol, "").split()


def nicknames_of(symbol: str) -> list[str]:
    """Looser words for the same, which orders may use."""
    return _NICKNAMES.get(symbol, "").split()


def formations_of(symbol: str) -> list[str]:
    """Words that may follow a label, as in `the hussar regiment`."""
    return _FORMATIONS.get(symbol, "team party company").split()


def find_symbol(text: str) -> str | None:
    return _BY_WORD.get(singular_key(text))


def symbol_named(text: str) -> str:
    if (symbol := symbol_suiting(text)) != PLAIN or find_symbol(text):
        return symbol
    hint = did_you_mean(text, SYMBOLS) or f" The symbols are {', '.join(SYMBOLS)}."
    raise OrderError(f"There is no symbol called “{text[:40]}”.{hint}")


def symbol_suiting(label: str) -> str:
    """The last word that names one decides, so that Horse Artillery is artillery."""
    return next(filter(None, map(find_symbol, (label, *reversed(name_words(label))))), PLAIN)
