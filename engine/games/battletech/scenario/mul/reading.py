"""Reads the 'Mechs of a force list, with their pilots. A list only names its designs, so they must be found."""

import base64
import unicodedata
import zlib
from xml.etree.ElementTree import Element, tostring

from msgspec.structs import replace

from engine.core.errors import ScenarioError
from engine.core.forces.members import MOST_MEMBERS, Member
from engine.core.reports.prose import listed
from engine.games.battletech.model.designs import Design, Part
from engine.games.battletech.model.mech import FATAL_PILOT_HITS, Mech
from engine.games.battletech.scenario.force.members import LONGEST_XML, member_of
from engine.games.battletech.scenario.force.named import Library
from engine.games.battletech.scenario.mtf.sections import LOST_LETTER
from engine.games.battletech.scenario.mtf_files import read_unit
from engine.games.battletech.scenario.mul.damage import DamageReader
from engine.games.battletech.scenario.mul.elements import child, children, flag, number, parse, pruned, text
from engine.games.battletech.scenario.schema import WORST_SKILL

LARGEST_DESIGN, MOST_NAMED = 200_000, 12


class ListReader:
    """Gathers what there is to tell about all the lists that it reads."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.used: list[Design] = []
        self._listed = 0
        self._missing: list[str] = []
        self._skipped: list[str] = []
        self._drifted: list[str] = []
        self._ignored: dict[str, None] = {}
        self._changes: list[str] = []

    def read(self, data: bytes) -> list[Member]:
        """Of a battle's result, the survivors."""
        root = parse(data)
        if root.tag.lower() not in ("unit", "record"):
            raise ScenarioError("it does not open with `<unit>` or `<record>`, so it is not a MegaMek force list")
        sections = (root, *children(root, "unit"), *children(root, "survivors"))
        entities = [entity for section in sections for entity in children(section, "entity")]
        self._listed += len(entities)
        if self._listed > MOST_MEMBERS:
            raise ScenarioError(f"an upload may list {MOST_MEMBERS} units, and it has {self._listed}")
        self._changes += [] if entities else ["The file lists no units."]
        return [member for entity in entities if (member := self._member(entity, tidy(text(root, "version"))))]

    def notes(self) -> list[str]:
        notes = {
            "No design was found for {}. To bring them, remove any that this list has added, and upload it again "
            "together with each one's `.mtf` file.": self._missing,
            "Only 'Mechs are played, so these were left out: {}.": self._skipped,
            "These are not played, and were ignored: {}.": list(self._ignored),
            "The list numbers the slots of {} otherwise than the design found here, so MekHQ could misplace damage "
            "in the result. Upload your own `.mtf` files with the list to prevent that.": self._drifted,
        }
        return [note.format(_some(names)) for note, names in notes.items() if names] + self._changes

    def _member(self, entity: Element, version: str) -> Member | None:
        chassis, model, pilot = tidy(text(entity, "chassis"), 83), tidy(text(entity, "model")), child(entity, "pilot")
        name = f"{chassis} {model}".strip() or "a unit with no name"
        if text(entity, "type").lower() not in ("biped", "quad", ""):
            self._skipped.append(name)
            return None
        design = _embedded(entity, name) or self.library.find(name) or self.library.find(f"{model} {chassis}")
        if not design:
            self._missing.append(name)
            return None
        self.used.append(design)
        self._ignored |= dict.fromkeys(_unplayed(entity, pilot))
        mech = (reader := DamageReader(design)).read(entity)
        self._drifted += [name] * reader.has_drifted
        self._changes += [f"{name}: {note}." for note in reader.notes]
        _crew(mech, entity, pilot)
        self._changes += [LOST_LETTER] * ("\ufffd" in mech.pilot)
        member = member_of(mech, mul=_kept(entity), mul_version=version)
        return replace(member, lost=True, condition="abandoned") if flag(pilot, "ejected") else member


def tidy(name: str, longest: int = 40) -> str:
    return "".join(filter(str.isprintable, unicodedata.normalize("NFC", name).replace("`", "'")))[:longest].strip()


def _some(names: list[str]) -> str:
    names = list(dict.fromkeys(names))
    return listed(names[:MOST_NAMED] + ([f"{len(names) - MOST_NAMED} more"] if names[MOST_NAMED:] else []))


def _skills(pilot: Element) -> tuple[int, int]:
    kinds = [each for kind in "LMB" if (each := number(pilot, f"gunnery{kind}")) is not None]
    gunnery, piloting = number(pilot, "gunnery"), number(pilot, "piloting")
    skills = (
        (sum(kinds) // len(kinds) if kinds else 4) if gunnery is None else gunnery,
        5 if piloting is None else piloting,
    )
    if not all(0 <= skill <= WORST_SKILL for skill in skills):
        raise ScenarioError(f"{tidy(text(pilot, 'name')) or 'a pilot'} has a skill that is not from 0 to {WORST_SKILL}")
    return skills


def _crew(mech: Mech, entity: Element, pilot: Element) -> None:
    mech.pilot, mech.auto_eject = tidy(text(pilot, "name")), flag(pilot, "autoeject")
    mech.gunnery, mech.piloting = _skills(pilot)
    hits = FATAL_PILOT_HITS if text(pilot, "hits").lower() == "dead" else number(pilot, "hits") or 0
    mech.pilot_hits = min(FATAL_PILOT_HITS, max(0, hits))
    own, links = text(entity, "c3UUID"), [text(link, "link") for link in children(child(entity, "c3iset"), "c3i_link")]
    # A company's masters are not linked to each other here, so each keeps its own lance.
    master = "" if mech.working(Part.C3_MASTER) else text(entity, "c3MasterIs")
    mech.network = tidy(min([own, *links]) if links else master or own)


def _unplayed(entity: Element, pilot: Element) -> list[str]:
    features = {
        "quirks": text(entity, "quirks"),
        "pilot abilities": any(text(pilot, key) for key in ("advantages", "edge", "implants")),
        "late arrival": (number(entity, "deployment") or 0) > 1,
        "hidden set-up": flag(entity, "hidden"),
    }
    return [feature for feature, is_there in features.items() if is_there]


def _embedded(entity: Element, name: str) -> Design | None:
    """Newer lists may hold a custom design's file, gzipped and in base64."""
    if not (packed := (child(entity, "construction_data").text or "").strip()):
        return None
    try:
        data = zlib.decompressobj(zlib.MAX_WBITS | 16).decompress(base64.b64decode(packed), LARGEST_DESIGN + 1)
    except (ValueError, zlib.error):
        raise ScenarioError("a design that is packed inside it cannot be unpacked") from None
    if len(data) > LARGEST_DESIGN:
        raise ScenarioError(f"a design that is packed inside it is over {LARGEST_DESIGN // 1000} KB")
    try:
        return read_unit(data).built()
    except ScenarioError as error:
        raise ScenarioError(f"for {name}, which is packed inside it, {error}") from None


def _kept(entity: Element) -> str:
    """All of it or, if that is too long, what MekHQ knows the 'Mech and its pilot by."""
    bare = Element("entity", {key: text(entity, key) for key in ("chassis", "model", "externalId")})
    bare.append(Element("pilot", externalId=text(child(entity, "pilot"), "externalId")))
    return next(xml for each in (pruned(entity), bare) if len(xml := tostring(each, "unicode")) <= LONGEST_XML)
