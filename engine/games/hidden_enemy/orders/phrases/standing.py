"""The ways to say what a section does under fire and about its wounded, and to word the commandant's orders."""

from engine.games.hidden_enemy.orders.phrases.fighting import LIFT, WOUNDED

UNDER_FIRE = (
    "([even|only] ((if|when|whenever|once) [you|they|youre|theyre|we] [are|get|come] (shot [at]|fired (on|at|upon)"
    "|attacked|ambushed|engaged|hit|under fire|taking fire|take fire)|under fire|on contact"
    "|(if|when|whenever) (they|anyone|anybody|someone|enemy) (shoot|fire|open fire|open up|attack)"
    " [(at|on) (you|us)|first]"
    "|(if|when) (shooting|firing) start|at first (shot|sign of (trouble|enemy|danger))))"
)


def _reaction(always: str, under_fire: str) -> str:
    """`under_fire` is a reaction only if the order says when, since by itself it is something to do now."""
    either = f"({always}|{under_fire})"
    return (
        f"[always] ({always})|{either} [,] {UNDER_FIRE} [(,|and) {either}]"
        f"|{UNDER_FIRE} [,] [then] {either} [(,|and) {either}]"
        f"|[set|change] [standing] (reaction|standing order) [is|to|,] {either}|set {{unit}} reaction to {either}"
    )


RETURN_FIRE = (
    "return fire",
    _reaction(
        "return [any] fire|(shoot|fire|fight|hit) back|retaliate|answer fire", "fire|shoot|stand and fight|reply"
    ),
)
TAKE_COVER = (
    "take cover",
    _reaction(
        "hit (dirt|deck)|duck [and cover]",
        "(take|seek|find|(dive|run|go|duck|head) (for|into|to)|get (in|into|to)) cover|go to ground|get down|hide",
    ),
)
PRESS_ON = (
    "press on",
    _reaction(
        "(press|push) on|(ignore|never mind|(push|press) [on] through|dont stop for) [any|enemy|incoming]"
        " (fire|shooting) [[,] [and] keep (moving|going|marching)]"
        "|dont stop (to (shoot|fire|fight)|for anything)|stop for nothing",
        "keep [on] (moving|going|marching|advancing)|carry on|continue|dont stop",
    ),
    "((press|push|carry) on|keep [on] (moving|going|marching|advancing)) [,]"
    " (regardless [of fire]|no matter what|whatever happens|at all costs|come what may|(despite|through) [enemy] fire)",
)

_ALONG = "[along] [with (you|them|us)]"
CARRY = (
    "carry wounded",
    f"[always] (carry|bring [along]|take [along]|stretcher|haul|drag) [all|any] {WOUNDED} {_ALONG}",
    f"(put|load|get) {WOUNDED} (on|onto) stretcher|(nobody|no 1) (gets|is) left behind"
    f"|{WOUNDED} (come|go) with (you|us)",
    f"{LIFT} {WOUNDED} [,] [and] (carry|bring|take) them {_ALONG}",
    f"((dont|never) (leave|abandon) [any] {WOUNDED}|leave (no ({WOUNDED}|man|1)|nobody)"
    f"|no (man|1|{WOUNDED}) left) [behind]",
)
_BEHIND = "[behind|there|here|be|lying|to (fate|die)|where they (are|lie|fall|fell)]"
_LEAVE = "(leave [behind]|abandon|ignore|forget [about]|ditch|dump|drop|never mind|no time for)"
LEAVE = (
    "leave wounded",
    f"{_LEAVE} [all|any] {WOUNDED} {_BEHIND} [[,] [and] leave them {_BEHIND}]",
    f"leave [behind] {{wounded}} {_BEHIND}|abandon {{wounded}}|without {WOUNDED}|{WOUNDED} stay (behind|here|there)",
    f"(dont (carry|bring|take|pick up|(stop|wait) for|bother with)|stop carrying) [any] {WOUNDED}",
)

_BUGLE = "(bugle [call|signal]|bugler|trumpet|horn)"
BUGLE = (
    "bugle (on {on=yes}|off {on=no})",
    "[start|begin|keep] (sound|blow|use|play|toot|enable|activate|(turn|switch) on|(signal|command) (by|with))"
    f" {_BUGLE}",
    f"[start] bugle [call]|(let|have|order) {_BUGLE} [be] (sound|sounded|blow|blown|play)",
    f"[turn|switch] {_BUGLE} [back] on|bugler [,] (sound|blow|play) ({_BUGLE}|call|signal)|get {_BUGLE} out",
    "(((stop|quit|cease|dont) [use|sound|blow|play|with]|silence|mute|no [more]|enough [with|of]|(turn|switch|lay) off"
    f"|kill|disable|put away|stow) ({_BUGLE}|bugling)|[turn|switch|put|keep] {_BUGLE} [,] [can|should|to]"
    " (off|away|[be|stay|keep] (quiet|silent)|stop [playing|blowing])) {on=no}",
    f"shut {_BUGLE} up {{on=no}}",
)
JOIN = (
    "(join|(attach|transfer|switch|change|cross) [over] to|(ride|embed) with) {friend}",
    "(attach|transfer|assign|switch|put|move|place) {unit} [over] (to|with|in) {friend}",
)

_TRIAL = "[(for|to stand|to face) (trial|justice|court|questioning)]"
_IF_TAKEN = "((if|when|once) ([he is|hes] (captured|caught|taken|found)|(we|you) (catch|get|take|capture|find) him))"
_IS_TO = "[is to|is|to|must|should|will|shall|gets] [be]"
SPARE = (
    "spare {accomplice}",
    f"([take|capture|keep|bring [in]|want|need] {{accomplice}} {_IS_TO} [taken|captured|brought|kept] [in|back]"
    " (alive|prisoner|unharmed)|let {accomplice} live|(spare|arrest|[show|have] mercy [to|on|for]) {accomplice} [life]"
    f"|dont (kill|execute|shoot|harm|hurt) {{accomplice}}|(show|give) {{accomplice}} (mercy|quarter|[fair] trial)"
    f"|{{accomplice}} [is] dont be (shot|killed|harmed|executed)"
    f"|{{accomplice}} {_IS_TO} (spared|tried|live|(stand|face|go to) trial)|put {{accomplice}} on trial"
    f"|bring {{accomplice}} (in|back|to (trial|justice))) {_TRIAL} [[,] {_IF_TAKEN}]"
    " [[,] [and] (spare him|let him live|[we|i] (take|keep|need|want|bring) him [in|back] alive"
    f"|he {_IS_TO} (tried|(stand|face) trial)) {_TRIAL}]",
    "if (we|you) (catch|get|take|capture|find) {accomplice} [,] (spare him|let him live|keep him alive)",
)
EXECUTE = (
    "shoot {accomplice}",
    f"((kill|execute|shoot|hang|no (quarter|mercy|trial) (for|to)) {{accomplice}}"
    f"|{{accomplice}} {_IS_TO} (shot|executed|killed|die|dead|bullet|(face|go before) firing squad)"
    "|(show|give) {accomplice} no (quarter|mercy)"
    "|put {accomplice} (against wall|to death)|have {accomplice} (shot|executed))"
    f" [[,] (shoot|kill|execute) him] [[while] resisting arrest|on capture|[,] {_IF_TAKEN}]",
    "if (we|you) (catch|get|take|capture|find) {accomplice} [,] (shoot|kill|execute) him",
)
