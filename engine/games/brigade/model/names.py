"""What units and places may be called, and the names by which a side's orders know them."""

from collections.abc import Container, Iterable, Iterator

from engine.core.commands.names import Named, Names
from engine.core.commands.words import key_of, name_words, singular_key
from engine.games.brigade.model.force import Force
from engine.games.brigade.model.pieces import Contact
from engine.games.brigade.model.platoons import Arm
from engine.games.brigade.model.table.grid import square_named

_RESERVED = (
    "deploy move go advance march attack assault press resume halt stop face mount remount dismount mission defend "
    "screen withdraw retreat target engage fire open hold cease mortars mortar smoke support shell artillery bombard "
    "air airstrike cancel and except but then off none all to via at on frontage run wake mech tanks armour recon"
)
RESERVED = frozenset(_RESERVED.split())
"""No id or word of a name may be one of these."""
_PHONETIC = ("Alpha", "Bravo", "Charlie", "Delta", "Echo", "Foxtrot", "Golf", "Hotel", "Able", "Baker", "Dog", "Easy")
WHOLE = " battalion"
"""After an HQ's id, it means all its companies too."""
COMPANY_GROUPS = {
    Arm.ARMOUR: ("tanks", "armour", "armor"),
    Arm.CARRIER: ("mech",),
    Arm.RECON: ("recon", "scouts", "recce"),
}
CONTACT_GROUPS = {**COMPANY_GROUPS, Arm.CARRIER: ("carriers",), Arm.INFANTRY: ("infantry",), Arm.HQ: ("hqs",)}


class ForceNames(Names):
    """Where only one unit can be meant, a battalion's name is its HQ."""

    def __init__(self, force: Force, contacts: Iterable[Contact]) -> None:
        super().__init__([*_own(force), *removed_units(force), *map(_enemy, contacts)])
        self._battalions = {name_words(hq.name): hq.id for hq in force.hqs.values()}

    def one(self, text: str, prefer: Container[str] = ()) -> str:
        return self._battalions.get(name_words(text[:100])) or super().one(text, prefer)


def removed_units(force: Force) -> list[Named]:
    """They keep their ids and names, so that these never pass for part of another's."""
    return [Named(unit, force.removed_names.get(unit, unit)) for unit in force.removed]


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


def is_contact(word: str) -> bool:
    return word.startswith("x") and word[1:].isdigit()


def _own(force: Force) -> Iterator[Named]:
    battalions = {hq.id: ("all", hq.name, hq.id + WHOLE) for hq in force.hqs.values()}
    yield from (Named(hq.id, f"{hq.name} HQ", battalions[hq.id]) for hq in force.hqs.values())
    arms = {stand.company: stand.platoon.arm for stand in reversed(force.stands.values())}
    names = {singular_key(hq.name) for hq in force.hqs.values()}
    for company in force.companies.values():
        kinds = [kind for kind in COMPANY_GROUPS.get(arms[company.id], ()) if singular_key(kind) not in names]
        letters = (f"{company.name[0]} company", f"{company.name[0]} coy") if company.name in _PHONETIC else ()
        yield Named(company.id, company.name, (*battalions[company.hq], *kinds), letters)
    for stand in force.stands.values():
        if stand.id != stand.company:
            yield Named(stand.id, stand.id, ("infantry",) if stand.platoon.on_foot and "infantry" not in names else ())


def _enemy(contact: Contact) -> Named:
    kinds = (*CONTACT_GROUPS.get(contact.platoon.arm, ()), contact.platoon.name)
    return Named(contact.id, contact.id, () if contact.is_dispersed else kinds)
