"""The ways to word each order, as patterns of the shared grammar. The first of each is the standard one."""

from engine.core.commands import phrases as shared

_QUIETLY = "(quietly|carefully|cautiously|stealthily|silently|slowly|sneakily|sneaking|unseen|with caution|keeping low)"
_SNEAK = (
    f"(sneak|creep|crawl|stalk|stealth|infiltrate|(keep|stay) low and <go>|{_QUIETLY} (<go>|approach)"
    f"|(<go>|approach) [forward|up] {_QUIETLY})"
)
_AHEAD = "(forward|ahead|up|onward|straight ahead|straight on)"
_WOUNDED = "(wounded [men|man]|injured|casualty)"
_SURRENDER = "(surrender|give up|give himself up|yield|come out)"
_IF_SHOT_AT = "[,] ((if|when) (shot at|fired on|fired at|attacked|ambushed|under fire)|under fire|on contact)"
_VIA = "[<via> {via}]"


def _or_quietly(*forms: str) -> tuple[str, ...]:
    return tuple(f"({form}) [{_QUIETLY} {{quietly=yes}}]" for form in forms)


ADVANCE = _or_quietly(
    f"advance {_VIA}",
    "((move|go|march|walk|proceed|continue|advance) [on]|carry on|move (out|off|in)|set (off|out)|keep (going|moving)"
    f"|pursue|[give] chase|[<go>|push] {_AHEAD}|forward march|resume [advance|march]"
    f"|get going|(chase|pursue|after|go after) him) {_VIA}",
)
MOVE = _or_quietly(
    *shared.GO_TO,
    f"{{route:squares}}|(<go>|forward) [{_AHEAD}] (on|at|in|to|up) {{route}}|(forward|goto) {{route}}",
    "<go> to middle of {route}",
    f"{_SNEAK} {{direction}} to {{route}} {{quietly=yes}}",
    "(sprint|jog|double time|double|leg it|bound|dive|deploy|swing [round|around]) [<to>] {route}",
    "<go> [up|along|round|around] {direction} (to|towards|into) {route}|<go> from {origin:square} to {route}",
    "(occupy|take|secure|seize|defend|guard|hold|reach|approach|scout|search) {route}",
    "(hold [position]|wait|stay|halt|stop|hide|dig in|set up|deploy|take [up] position"
    "|(take|find|seek) (cover|shelter)) (at|in|on|behind|among) {route}|<go> behind {route}|<back> [<to>|in] {route}",
)
MOVE_TO_UNIT = _or_quietly(
    "move to {marker}",
    "(<go>|<back>) <to> {marker}",
    "(capture|arrest|catch) {marker:fugitive} [alive]|take {marker:fugitive} (alive|prisoner)",
)
MOVE_TO_COVER = (*shared.TAKE_COVER[1:], "take cover (now|immediately|at once)|dive for cover|hide")
SNEAK = (
    "sneak to {route}",
    f"{_SNEAK} [{_AHEAD}|in|on|closer] {_VIA}",
    f"{_SNEAK} [{_AHEAD}|back|round|around] [<to>|on|at|in|up on] {{route}}",
)
SNEAK_BACK = f"{_SNEAK} back|<back> {_QUIETLY}"
SNEAK_TO_UNIT = f"{_SNEAK} [{_AHEAD}] (<to>|on|at) {{marker}}"


def _headings(go: str) -> tuple[str, ...]:
    """Forward and back need a distance, since without one they mean `advance` and `fall back`."""
    far = "[for|by] [<about>] {distance}"
    return (
        f"{go} {far} [to] {{direction}}|{go} [due|to|towards] {{direction}} [{far}]",
        f"({go} {far} {_AHEAD}|{go} {_AHEAD} {far}) {{direction=north}}",
        f"({go} {far} (back|backward)|{go} (back|backward) {far}) {{direction=south}}",
    )


HEAD = _or_quietly(
    "move [{distance}] {direction}",
    "<go> (up|along|round|around) {direction}",
    *_headings("[<go>|flank|swing]"),
    "advance [by] [<about>] {distance} {direction=north}",
    "<back> [by] [<about>] {distance} {direction=south}",
    "<back> [{distance}] [to|towards] {direction}|<back> {direction} {distance}",
)
SNEAK_HEAD = ("sneak [{distance}] {direction}", *_headings(_SNEAK))
FALL_BACK = (
    "fall back",
    *shared.WITHDRAW,
    "back up|give ground|(step|march|advance|walk) back|back|(move|go) backward",
)
HOLD = (
    *shared.HOLD,
    "keep {unit} where (they|you) are",
    "dig in|defend [position|here]|stand by|stand|do nothing|hold line|hang back|hold on|stay behind|stay back",
)

KEEP_AWAY = (
    "keep at least {distance} from {enemy}",
    "(keep|stay|remain|<go>|<back>) (at least|more than|over|beyond) {distance} [away|back|clear] (from|of) {enemy}",
    "(keep|hold) {enemy} at least {distance} [away|off]",
    "(shadow|follow|trail|tail) {enemy} [,] [but|and] (stay|keep|from) at least {distance} [away|off|back|behind]",
    *shared.AWAY_FROM,
    "<back> away from {enemy}",
)
CLOSE_WITH = (*shared.CLOSE_WITH, "(keep|stay) within {distance} of {enemy}")
FOLLOW = (
    "follow {friend} [at {distance} [{direction}]]",
    *shared.FOLLOW,
    "(follow|trail|tail) {friend} [,] [at|by] [distance of] {distance} [behind|back]",
    "(keep|stay|follow) [<about>] {distance} behind {friend}|(keep|stay) within {distance} of {friend}",
    "(keep|stay|march|move|keep station) [{distance}] [on|to] {direction} of {friend}",
    "(move|send) {unit} <to> {friend}|<to> {friend}",
    "(<go> <to>|support|reinforce|escort|catch up (with|to)|(link|meet|join) up with|regroup (with|on)) {friend}",
)
JOIN = "(join|attach to|transfer to|switch to) {friend}"

_SHOOT = (
    "(<shoot>|target|[take] aim|suppress|pin [down]|kill|(fire|put|pour|give) [covering|rapid] (volley|fire)"
    "|(volley|rapid) fire|(switch|shift) (fire|target) [to]|keep firing|lay down fire|blaze away|shoot back)"
)
FIRE_AT = ("fire at {targets}", f"[stand and] {_SHOOT} [<at>] {{targets}} [with rifle [fire]]")
FIRE_AT_BOTH = f"{_SHOOT} [<at>] [both] {{first:enemy}} (and|,) {{second:enemy}}"
OPEN_FIRE = (
    "fire|[stand and] (fire|shoot|open fire|volley|give fire|fire volley|engage|start firing) [[at] them]",
    "(fire|shoot|engage|open fire) (at will|[at] anything) {at_will=yes}",
)
FIRE_AUTO = (*shared.FIRE_AUTO, "weapons free|resume fire|free to (fire|shoot)|(fire|shoot) on sight")
ASSAULT = (
    f"assault {{enemy}} {_VIA}",
    "assault|storm",
    f"(assault|charge|storm|attack|melee|bayonet [charge]|close assault|overrun|breach|countercharge)"
    f" [<at>|in|with|towards] {{enemy}} {_VIA} [with bayonet|hand to hand]",
    "(go|run) (at|for) {enemy} with bayonet",
    "rush {enemy:foe}|(engage|fight) {enemy} (in melee|in close combat|hand to hand)|(take|seize|capture) compound",
)
CHARGE = "charge|attack|bayonet charge"
RALLY = (
    "rally",
    "rally (men|up|troops|off {shock} shock)|regroup|reform|recover [from shock]|steady men",
    "(remove|clear|shake off|rally off) shock",
)
_TEND = (
    "(tend [to]|fetch|rescue|pick up|collect|help|treat|heal|aid|bandage|patch up|see to|look after|care for|attend to"
    "|[give] first aid [to|for|on]|(go|come) back for|recover|retrieve|evacuate|protect|grab)"
)
TEND = (
    "tend [{wounded}]",
    f"{_TEND} ({{wounded}}|{_WOUNDED})",
    "carry {wounded}|fetch|rescue|pick up|[give] first aid|dress wound",
)
SUMMON = (
    "summon [{fugitive}]",
    f"(summon|[stand off [,] and] call [on|upon|out to]) [{{fugitive}}|him|them|compound] [to {_SURRENDER}]",
    f"(tell|ask|order|(shout|call) (for|to|at)) ({{fugitive}}|him|them) to {_SURRENDER}",
    "(demand|(call|ask) for|request|offer) [{fugitive}] surrender [[of|from|to] {fugitive}]",
    "(parley|negotiate) [with {fugitive}]|demand he surrender",
)

SURRENDER = "surrender|give up"

RETURN_FIRE = ("return fire", f"(return fire|(shoot|fire|fight) back) [{_IF_SHOT_AT}]")
TAKE_COVER = ("take cover", f"(take|seek|find|dive for) cover {_IF_SHOT_AT}")
PRESS_ON = (
    "press on",
    f"(press|push) on [regardless|{_IF_SHOT_AT}]|keep (moving|going) {_IF_SHOT_AT}|ignore [enemy] fire",
)
CARRY = (
    "carry wounded {carries=yes}",
    "leave wounded {carries=no}",
    f"((carry|bring|take) {_WOUNDED} [along|with (you|them)]|dont (leave|abandon) {_WOUNDED} [behind]) {{carries=yes}}",
    f"((leave|abandon|ignore|forget) {_WOUNDED} [behind]|leave behind {_WOUNDED}|dont carry {_WOUNDED}) {{carries=no}}",
)
BUGLE = (
    "bugle (on {on=yes}|off {on=no})",
    "[sound|blow|use|turn on] bugle|turn bugle on",
    "((stop [using|sounding|blowing]|silence|no [more]|turn off|dont (use|sound|blow)) bugle|turn bugle off) {on=no}",
)
SPARE = (
    "spare {accomplice} {spares=yes}",
    "shoot {accomplice} {spares=no}",
    "([take|capture|keep|bring] {accomplice} [is to be|to be|must be] [taken|captured|brought] [in] (alive|prisoner)"
    "|let {accomplice} live|spare {accomplice} life|dont (kill|execute|shoot|harm) {accomplice}) {spares=yes}",
    "((kill|execute|shoot) {accomplice}|{accomplice} [is to be|to be] (shot|executed))"
    " [(if|when) [he is] (captured|caught|taken)] {spares=no}",
)
