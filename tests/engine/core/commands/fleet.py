"""A language that uses every part of the grammar. Its plan is a list of what each order came to."""

from engine.core.commands import phrases
from engine.core.commands.language import Language
from engine.core.commands.names import Named, Names
from engine.core.commands.order import Roster
from engine.core.commands.slots.mixtures import Many, OneOf, Phrase
from engine.core.commands.slots.places import Compass, Landmarks, Place, Route, take_hex
from engine.core.commands.slots.values import Custom, Keyword, Listed, Number
from engine.core.commands.verbs import Verb
from engine.geometry.hexes import HexGrid

GRID = HexGrid(20, 20)
NAMES = Names(
    [
        Named("RE", "Resolute", ("all", "cruisers", "Red")),
        Named("KE", "Kestrel", ("all", "escorts", "Red"), aliases=("Birdie",)),
        Named("PR", "Port Royal", ("all", "escorts", "Gold")),
        Named("L2", "2nd Legion", ("all", "Gold")),
        Named("ME", "Méridien", ("all", "cruisers")),
        Named("ZY", "Zéphyr", ("all", "escorts")),
        Named("A", "mob A", ("all",)),
        Named("NG", "Nguyen", ("all", "escorts")),
        Named("NU", "Ngu"),
        Named("B1", "Bf 109 #1", ("all", "Bf 109")),
    ]
)
OWN, ENEMIES = ("RE", "KE", "PR", "L2"), ("ME", "ZY", "A", "NG", "B1")
LANDMARKS = Landmarks([("Millbridge", "0808", ("village",)), ("Ashby", "0909", ("village",)), ("Old Ford", "0707", ())])


def _hex(_, words):
    return (at := take_hex(GRID, words)) and GRID.label(at)


def _written_turn(_, words):
    if words.peek()[:1] in ("p", "s") and words.peek()[1:].isdigit():
        return words.take().upper()
    return None


PLACE = Place(_hex, lambda _, at: at, landmarks=lambda _: LANDMARKS, offer=lambda _: ["0505"])
WAY = Keyword("a side", {"port|left": "P", "starboard|right": "S"})
TURN = Phrase(
    "a turn",
    "[turn] ([to] {way} [by] {n} [point] | {n} [point] [to] {way})",
    lambda way, n: f"{way}{n}",
    way=WAY,
    n=Number("the points", 1, 6),
)
SPEED = OneOf(
    "a change of speed",
    Number("the change", -9, 9, signed=True),
    Phrase("a change", "(slow [down]) [by] {n}", lambda n: -n, n=Number("the change", 1, 9)),
)
DESIGN = Listed("a type", lambda _: {"Stuka": "ST", "Ju 87": "ST", "Bf 109": "BF", "109": "BF"})
SLOTS = {
    "place": PLACE,
    "route": Route(PLACE, most=4),
    "direction": Compass(),
    "distance": Number("the distance", 1, 99, unit="inch|in", offer=[6]),
    "helm": Many(OneOf("a turn", Custom("a turn", _written_turn), TURN, SPEED), "[,] [and] [then]"),
    "counts": Many(
        Phrase("a count", "{n} [x] {kind}", lambda n, kind: (n, kind), n=Number("how many", 0, 99), kind=DESIGN)
    ),
}


def noted(name, forms, **options):
    def note(order, **values):
        shown = [" ".join(each.id for each in value) if key == "enemies" else value for key, value in values.items()]
        order.plan.append(" ".join(map(str, [*order.units, *["then"] * order.after_then, name, *shown])))

    return Verb(name, forms, note, **options)


VERBS = (
    noted("pick", "(pick|buy|take) {counts}", side=True),
    noted("helm", "{helm}", kind="move", after_stop=True),
    noted("hold", phrases.HOLD, kind="move", menu="Move"),
    noted("close", phrases.CLOSE_WITH, kind="move", queues=True),
    noted("keep", phrases.KEEP_RANGE, kind="move"),
    noted("away", phrases.AWAY_FROM, kind="move"),
    noted("follow", phrases.FOLLOW, kind="move"),
    noted("cover", phrases.TAKE_COVER, kind="move"),
    noted("withdraw", phrases.WITHDRAW, kind="move"),
    noted("patrol", phrases.PATROL, kind="move"),
    noted("head", phrases.GO_DIRECTION, kind="move"),
    noted("move", phrases.GO_TO, kind="move", menu="Move"),
    noted("face", phrases.FACE, after_stop=True),
    noted("fire", ("fire {enemies}", "<shoot> [<at>] {enemies}", "hit {enemies} with {unit} guns"), repeats=True),
    noted("salvo", "fire all at {enemy}"),
    noted("silent", phrases.HOLD_FIRE, kind="fire"),
    noted("escort", "escort {friends}", kind="move"),
    noted("launch", "launch"),
    noted("auto", phrases.FIRE_AUTO, side=True),
)
ROSTER = Roster(
    NAMES,
    {unit: unit for unit in OWN},
    ENEMIES,
    "{} does not fit.".format,
    distance=lambda unit, enemy: abs(OWN.index(unit) - ENEMIES.index(enemy)),
)
LANGUAGE = Language(
    VERBS,
    SLOTS,
    roster=lambda *_: ROSTER,
    cancel=lambda order: order.plan.append(" ".join([*order.units, "cancel"])),
    nouns=("ship",),
    filler=("fix bayonets",),
)


def read(text, seat=None):
    LANGUAGE.read(None, plan := [], text, seat)
    return "; ".join(plan).replace("'", "").replace(",)", ")")
