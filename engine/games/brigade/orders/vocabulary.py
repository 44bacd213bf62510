"""The words that mean something in an order."""

from engine.core.commands.names import LIST_WORDS
from engine.core.commands.words import key_of, name_words
from engine.games.brigade.model.grid import square_named
from engine.games.brigade.model.platoons import Arm

VERBS = {
    "deploy": ("deploy",),
    "move": ("move", "go", "advance", "march"),
    "attack": ("attack", "assault"),
    "press": ("press", "resume"),
    "halt": ("halt", "stop"),
    "face": ("face",),
    "mount": ("mount", "remount"),
    "dismount": ("dismount",),
    "mission": ("mission", "defend", "screen", "withdraw", "retreat"),
    "target": ("target", "engage"),
    "fire": ("fire", "open"),
    "hold": ("hold", "cease"),
    "mortars": ("mortars", "mortar"),
    "smoke": ("smoke",),
    "support": ("support",),
    "shell": ("shell", "artillery", "bombard"),
    "air": ("air", "airstrike"),
    "cancel": ("cancel",),
}
VERB_OF = {word: verb for verb, words in VERBS.items() for word in words}

COMPASS = ("north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest")
HEADINGS = {
    word: index * 45
    for names in (COMPASS, ("n", "ne", "e", "se", "s", "sw", "w", "nw"))
    for index, word in enumerate(names)
}
ARMS = {
    **dict.fromkeys(("armour", "armor", "tanks", "tank"), Arm.ARMOUR),
    **dict.fromkeys(("carriers", "carrier"), Arm.CARRIER),
    **dict.fromkeys(("hq", "hqs"), Arm.HQ),
    "infantry": Arm.INFANTRY,
    "recon": Arm.RECON,
    "antitank": Arm.ANTI_TANK,
}
JOINERS = (",", "and", "then")
NOTHING = ("off", "none")
RESERVED = {
    *VERB_OF,
    *LIST_WORDS,
    *JOINERS,
    *NOTHING,
    "all",
    "to",
    "via",
    "at",
    "on",
    "frontage",
    "run",
    "wake",
    "mech",
    "tanks",
    "armour",
    "recon",
}


def is_contact(word: str) -> bool:
    return word.startswith("x") and word[1:].isdigit()


def bar_to_name(name: str) -> str:
    """Why an order could not name a unit or an objective by this, or nothing if it could."""
    words = name_words(name)
    if not words or words[0].isdigit() or not all(char.isalnum() or char in " -'’" for char in name):
        return f"“{name}” cannot be typed in an order. Begin with a letter, and use no punctuation."
    if is_contact(key_of(name)):
        return f"“{name}” cannot be a name, because it means something in an order: a contact."
    for word in words:
        if RESERVED & {word, word + "s"} or square_named(word) or is_contact(word):
            return f"“{name}” cannot be a name, because “{word}” means something in an order."
    return ""
