"""The orders that the bot carries out itself: what may be typed, and the function that each calls."""

from functools import partial
from typing import Any

from engine.core.commands import phrases
from engine.core.commands.language import Language
from engine.core.commands.verbs import Verb
from engine.games.freeform.model.plan import Plan
from engine.games.freeform.model.view import View
from engine.games.freeform.orders import cancelling, hints, intents, menu, movement
from engine.games.freeform.orders.slots import SLOTS

_TO = "(<go>|<back>) [back] [<to>]"
_GO_TO = (
    *phrases.GO_TO,
    "(press on|push|return|scout|proceed on|rally|regroup|retire) <to> {route}",
    "(occupy|take|seize|secure|enter|reach|garrison|cross at|(rally|regroup|gather|meet|assemble) at) {way:place}",
    "<go> on {route}",
    "[<go>] from {origin:place} to {route}",
    "<via> {way:place} <to> {route}",
    "{route:cells}",
)
_SHORT = "(stop|halt) [<about>] {distance} (short|before|away)"
_GO_NEAR = (
    "move to within {distance} of {place}",
    f"({_TO}|<to>|approach) {{place}} [,] [but|and] [then] ({_SHORT}|stop short)",
    f"{_SHORT} [of|from] {{place}}",
    f"({_TO}|close to) (within {{distance}} of|{{distance}} (short of|from)|next to|adjacent to|beside|near) {{place}}",
    "approach {place}",
)
_DIRECTION = (
    *phrases.GO_DIRECTION,
    "<back> {distance} [to] {direction}|<back> [to] {direction} [{distance}]",
    "{distance} {direction}|{direction} {distance}",
    "[<go>] (forward|ahead) {distance}|(<go> {distance} (forward|ahead))|advance {distance}",
)
_AT_RANGE = "(at [range [of]]|[,] [and|but] (stay|keep)) {distance} [behind|back|away]"
_FOLLOW = (
    "follow {friend} [at range {distance}]",
    *phrases.FOLLOW,
    "(escort|support|join|rejoin|guard|protect|cover|catch up with|link up with) {friend}",
    f"(follow|trail|escort|shadow) {{friend}} ({_AT_RANGE}|{{distance}} (behind|back))",
    "(follow|stay|keep|remain) [at] ({distance} behind|within {distance} of) {friend}",
)
_CLOSE_WITH = ("close with {enemy} [at range {distance}]", *phrases.CLOSE_WITH, "(follow|trail|tail) {enemy}")
_COVER = (*phrases.TAKE_COVER, f"({_TO}|<to>) <nearest> {{kind}}", "(take cover|hide|shelter) in [<nearest>] {kind}")
_PATROL = (*phrases.PATROL, "patrol (to|out to) {route} [and back]")
_FACE = (
    *phrases.FACE,
    "(face|look (at|to|towards)|turn (to|towards) [face]) {place}",
    "(turn|face) (around|about|round)|about (face|turn)",
)
_CANCEL = "(cancel|clear|delete|scrap)"


_march: Any = partial(Verb, kind="move", queues=True)
_standing: Any = partial(Verb, kind="move")
VERBS: tuple[Verb, ...] = (
    _march("move", _GO_TO[0], movement.go, "marches there, by any waypoints", menu="Move", offer=menu.moves),
    _march("move", _GO_TO[0], movement.go, menu="Make for a contact or marker", offer=menu.landmarks),
    _march("move", _GO_TO[0], movement.go, menu="Add a waypoint", offer=menu.waypoints),
    Verb(
        "hold", phrases.HOLD, movement.hold, "stops", menu="Hold", offer=lambda _: ["hold"], kind="move", repeats=True
    ),
    Verb("face", _FACE, movement.face, "turns", menu="Face", offer=menu.facings, after_stop=True),
    _standing("follow", _FOLLOW, intents.follow, "goes where a friend goes", menu="Follow", offer=menu.friends),
    _standing("close", _CLOSE_WITH, intents.close_with, "goes after it", menu="Close with", offer=menu.enemies),
    _standing("keep", (*phrases.KEEP_RANGE, "shadow {enemy}|keep {enemy} in sight"), intents.keep_range, "shadows it"),
    _standing(
        "withdraw",
        (*phrases.WITHDRAW, *phrases.AWAY_FROM),
        intents.withdraw,
        "moves away until out of sight",
        menu="Withdraw",
        offer=menu.withdrawal,
    ),
    _standing("patrol", _PATROL, intents.patrol, "goes round and round"),
    _march("take cover", _COVER, movement.go_to_ground, "goes to the nearest woods, town, ruins, rocks or scrub"),
    _march("move", _DIRECTION, movement.go_direction, "goes so far that way"),
    _march("move", _GO_NEAR, movement.go_near, "stops short of a place"),
    _march("move", "move {distance} towards {place}|<go> {distance} (towards|toward) {place}", movement.go_towards),
    _march("move", f"{_TO} [just|{{distance}}] {{direction}} of {{place}}", movement.go_beside),
    _march("move", _GO_TO, movement.go),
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
LANGUAGE = Language[View, Plan](
    VERBS,
    SLOTS,
    roster=lambda view, _: view.roster,
    cancel=cancelling.cancel,
    nouns=("counter", "army"),
)
