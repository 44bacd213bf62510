"""The GM's edits. After each, both sides spot again."""

from collections.abc import Iterator

from engine.core.commands.gm_language import EditLanguage, score_verb_of
from engine.core.commands.notation import Slots
from engine.core.commands.patterns import Reading
from engine.core.commands.reader import Reader
from engine.core.commands.slots.mixtures import OneOf
from engine.core.commands.slots.units import Unit
from engine.core.commands.slots.values import Custom, Keyword, Listed, Name, Number, side_slot
from engine.core.commands.tokens import words_of
from engine.core.commands.verbs import Verb
from engine.games.brigade.gm import damage, forces, placement, score, terrain, visibility
from engine.games.brigade.gm.selection import refuse_contact, unit_pool
from engine.games.brigade.model.odds import RESULTS
from engine.games.brigade.model.platoons import Platoon
from engine.games.brigade.model.state import State
from engine.games.brigade.model.table.places import place_text
from engine.games.brigade.model.table.terrain import NARROWEST, WIDEST, Land
from engine.games.brigade.orders.places import COMPASS_POINT, NearPlace


class _Platoons(Listed[State, Platoon]):
    """Two names may differ only in their punctuation, so one that is typed exactly wins."""

    def readings(self, reader: Reader, at: int) -> Iterator[Reading]:
        known = {words_of(each.name): each for each in forces.platoons_of(reader.context)}
        yield from (
            (at + len(words), 0, each) for words, each in known.items() if reader.words[at : at + len(words)] == words
        )
        yield from ((end, cost + 1, each) for end, cost, each in super().readings(reader, at))


def _sides(state: State) -> dict[str, str]:
    return {side: army.name for side, army in state.battle.armies.items()}


def _repairs(state: State) -> list[str]:
    return [f"repair {stand.id}" for force in state.forces.values() for stand in force.stands.values() if stand.damage]


def _clearings(state: State) -> list[str]:
    return [f"terrain {place_text(state.battle, each.at)} clear" for each in state.battle.features]


_PLACE = NearPlace(lambda state: state.battle)
_UNIT = OneOf[State]("a unit", Unit("a unit", unit_pool), Custom("a unit", refuse_contact))
_SLOTS: Slots = {
    "unit": _UNIT,
    "side": side_slot(_sides),
    "platoon": _Platoons("a platoon", lambda state: {each.name: each for each in forces.platoons_of(state)}),
    "place": _PLACE,
    "facing": OneOf[State]("a point of the compass or a place", COMPASS_POINT, _PLACE),
    "levels": Number("the levels", 1, 9999, unit="level", offer=(1, 2)),
    "condition": Keyword("a condition", {name: level for level, name in enumerate(RESULTS) if level}),
    "land": Keyword(
        "woods, town, hill or fields",
        {"woods|wood|forest": Land.WOODS, "town|village": Land.TOWN, "hill": Land.HILL, "fields|field": Land.FIELDS},
    ),
    "size": Number("the size", NARROWEST, WIDEST, unit="cm", whole=False, offer=(12, 30)),
    "name": Name(until=("facing", "hidden", "in")),
}
_FACING = "[facing [to|towards] {facing}]"
_OPTIONS = "[in {parent:unit}] [hidden {hidden=yes}] [(named|called) {name}]"

EDITS = EditLanguage[State](
    (
        Verb(
            "move",
            ("move {unit} to {place} [facing {facing}]", f"(move|put) {{unit}} [to|at|on|in] {{place}} {_FACING}"),
            placement.move,
            "puts a stand, company or battalion there",
        ),
        Verb(
            "turn",
            ("turn {unit} to {facing}", "(turn|face) {unit} [to [face]|towards|at] {facing}"),
            placement.turn,
            "faces it that way, or towards a place",
        ),
        Verb(
            "damage",
            ("damage {unit} {levels}", "damage {unit} (by {levels}|[to] {condition})"),
            damage.damage,
            "gives each stand that many levels; or say disrupted, degraded or dispersed",
        ),
        Verb(
            "repair",
            "repair {unit} [{levels}]",
            damage.repair,
            "takes levels off each stand, or all, even if it is dispersed",
            offer=_repairs,
        ),
        Verb(
            "add",
            (
                f"add {{side}} {{platoon}} at {{place}} [facing {{facing}}] {_OPTIONS}",
                f"add {{side}} {{platoon}} [at|to|on] {{place}} {_FACING} {_OPTIONS}",
            ),
            forces.add,
            "brings on a stand, in a company or a battalion",
        ),
        Verb("remove", "remove {unit}", forces.remove, "takes it out of the game, and nobody scores for it"),
        Verb("hide", "hide {unit}", visibility.hide, "takes it off the enemy's map, and it goes to ground"),
        Verb(
            "reveal",
            ("reveal {unit} [at {place}]", f"reveal {{unit}} [at|to|on] {{place}} {_FACING}"),
            visibility.reveal,
            "gives the enemy a contact, wherever it is",
        ),
        Verb(
            "terrain",
            "terrain [at] {place} [to] {land} [{width:size} [(by|x) {depth:size}]]",
            terrain.terrain,
            "makes woods, town, hill or fields",
        ),
        Verb(
            "terrain",
            "terrain [at] {place} [to] (clear|open)",
            terrain.terrain,
            "takes away each whole piece at that point",
            offer=_clearings,
        ),
        score_verb_of(_sides, score.score, "its points, as they would be if the game ended now"),
    ),
    _SLOTS,
    tidy=visibility.look_again,
)
