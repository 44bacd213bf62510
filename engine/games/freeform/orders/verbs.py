"""The orders that the bot carries out itself: what may be typed, and the function that each calls."""

from functools import partial
from typing import Any

from engine.core.commands.language import Language
from engine.core.commands.names import Found
from engine.core.commands.patterns import Bound
from engine.core.commands.reading.lines import Line
from engine.core.commands.verbs import Clause, Verb
from engine.core.errors import OrderError
from engine.games.freeform.model.plan import Plan
from engine.games.freeform.model.view import View
from engine.games.freeform.orders import cancelling, halting, hints, intents, menu, movement, reporting, wordings
from engine.games.freeform.orders.glossary import GLOSSARY
from engine.games.freeform.orders.slots import MOST_WAYPOINTS, SLOTS

_CANCEL = "(cancel|clear|delete|scrap)"


_march: Any = partial(Verb, kind="move", queues=True)
_standing: Any = partial(Verb, kind="move")
_hold: Any = partial(Verb, kind="move", repeats=True)
VERBS: tuple[Verb, ...] = (
    _march("move", wordings.GO_TO[0], movement.go, "marches there, by any waypoints", menu="Move", offer=menu.moves),
    _march("move", wordings.GO_TO[0], movement.go, menu="Make for a contact or marker", offer=menu.landmarks),
    _march("move", wordings.GO_TO[0], movement.go, menu="Add a waypoint", offer=menu.waypoints),
    _hold("hold", wordings.HALT, halting.hold, "stops", menu="Hold", offer=lambda _: ["hold"]),
    _hold("hold", wordings.STAY, halting.stay),
    Verb("face", wordings.FACE, halting.face, "turns", menu="Face", offer=menu.facings, after_stop=True),
    _standing("follow", wordings.FOLLOW, intents.follow, "goes where a friend goes", menu="Follow", offer=menu.friends),
    _standing("close", wordings.CLOSE_WITH, intents.close_with, "goes after it", menu="Close with", offer=menu.enemies),
    _standing("keep", wordings.KEEP_RANGE, intents.keep_range, "shadows it"),
    _standing(
        "withdraw",
        wordings.WITHDRAW,
        intents.withdraw,
        "moves away until out of sight",
        menu="Withdraw",
        offer=menu.withdrawal,
    ),
    _standing("patrol", wordings.CIRCLE, intents.circle),
    _standing("patrol", wordings.PATROL, intents.patrol, "goes round and round"),
    _standing("patrol", wordings.REPEAT, intents.patrol),
    _march(
        "take cover",
        wordings.TAKE_COVER,
        movement.go_to_ground,
        "goes to the nearest woods, town, ruins, rocks or scrub",
    ),
    _march("move", wordings.GO_DIRECTION, movement.go_direction, "goes so far that way"),
    _march("move", wordings.GO_NEAR[0], movement.go_near, "stops short of a place"),
    _march("move", wordings.GO_NEAR[1:], movement.go_near),
    _march("move", wordings.STAND_OFF, movement.stand_off),
    _march("move", wordings.GO_TOWARDS, movement.go_towards),
    _march("move", wordings.GO_BESIDE, movement.go_beside),
    _march("move", wordings.STAY_AT, movement.stay_at),
    _march("move", wordings.GO_TO, movement.go),
    _march("move", wordings.PLACE_FIRST, movement.go_alone),
    Verb(
        "send sightings",
        (
            "send sightings [to {sides}]",
            "((send|share|pass) (sightings|map|report) [to|with]|report to) ({sides}|superior|hq|headquarters"
            "|subordinates {rank=subordinates}|(all|army) {rank=all})",
        ),
        reporting.send_sightings,
        "puts all that you know on their maps, when the rider gets there",
        side=True,
    ),
    Verb("cancel side", f"{_CANCEL} side [text|orders]", cancelling.cancel_side, "takes back its free text", side=True),
    Verb(
        "cancel messages",
        f"{_CANCEL} [all] message [[to] {{side}}]",
        cancelling.cancel_messages,
        "takes them back",
        side=True,
    ),
    *hints.VERBS,
)
_SEND = next(verb for verb in VERBS if verb.name == "send sightings")


def _as_written(order: movement.Given, text: str) -> Line:
    """A march or a report as a draft spells it. A large game reads hundreds of them in each resolution."""
    if (side := text.removeprefix("send sightings to ")) != text and side in order.view.sides:
        return (Clause(_SEND, (Bound("sides", (side,), SLOTS["sides"], (side,)),)),)
    unit, _, rest = text.partition(" move to ")
    names, board = rest.split(" then "), order.view.board
    if unit not in order.commanded or len(names) > MOST_WAYPOINTS:
        return ()
    try:
        route = tuple(board.checked(board.parse(name)) for name in names)
    except OrderError:
        return ()
    if list(map(board.name, route)) != names:
        return ()
    return (Clause(VERBS[0], (Bound("route", route, SLOTS["route"], tuple(names)),), (Found(unit, False),)),)


LANGUAGE = Language[View, Plan](
    VERBS,
    SLOTS,
    roster=lambda view, _: view.roster,
    cancel=cancelling.cancel,
    nouns=("counter", "army"),
    glossary=GLOSSARY,
    filler=wordings.FILLER,
    shortcut=_as_written,
)
