"""The ways to tell a section to fire, assault, rally, tend its wounded or call for a surrender."""

from engine.core.commands import phrases as shared
from engine.games.hidden_enemy.orders.phrases.marching import VIA

_VOLLEY = (
    "([another|some|good|full] [covering|rapid|aimed|rifle|suppressing|suppressive|steady]"
    " (volley|fire|salvo|fusillade|lead|round|shot|bullet))"
)
_SHOOT = (
    f"(<shoot>|target|[take] aim|suppress|pin [down]|(fire|put|pour|give|send|loose|pump|lay [down]|deliver) {_VOLLEY}"
    "|(volley|rapid|covering|suppressing|suppressive|aimed|rifle) fire|[another] (volley|salvo|fusillade)|blaze away"
    "|(switch|shift|direct) (fire|target|aim) [to]|keep [on|up] fire|shoot back|fire back"
    "|(mow|cut|bring) down|pick off|snipe|silence|riddle|feu [sur]|tirez [sur]|[present|ready] [,] aim [,] [and] fire"
    "|(train|turn|use) (rifle|gun)|sights|draw bead|thin [out]|drop|(trade|exchange) (shot|fire) with|[5] rounds rapid)"
)
_RIFLES = "[with (rifle [fire]|volley|everything [youve got|you have]|all youve got)|to (pieces|bits)]"
FIRE_AT = (
    "fire at {targets}",
    f"[stand and] {_SHOOT} [<at>] {{targets}} {_RIFLES}",
    f"give {{targets}} {_VOLLEY}|let {{targets}} have {_VOLLEY}",
    "pin {targets} down|keep {targets} (pinned [down]|under fire|heads down)|fill {targets} (with|full of) lead",
    "[all|every] (rifle|gun|musket) [fire] <at> {targets}",
)
FIRE_AT_BOTH = f"{_SHOOT} [<at>] [both] {{first:enemy}} (and|,) {{second:enemy}}"
OPEN_FIRE = (
    "fire|[stand and] (fire|shoot|open (fire|up)|volley [fire]|give fire|fire (volley|away)|engage|start firing"
    "|commence fire|rapid fire|let fly|blaze away|feu|tirez|(present|ready) [,] aim [,] fire)",
    "((fire|shoot|engage|open fire) (at will|[at|on] (anything|anyone|whatever) [moves|you see|in sight|in range])"
    "|feu a volonte) {at_will=yes}",
    "(keep [on|up]|continue|carry on) (fire|shoot) {goes_on=yes}",
)
FIRE_AUTO = (
    *shared.FIRE_AUTO,
    "weapons (free|hot)|resume fire|(free|clear|cleared|permission) to (fire|shoot|engage)"
    "|(fire|shoot) (on sight|freely|as you see fit)|(pick|choose) own target|independent fire",
)

_STEEL = "([fixed] bayonet|[cold] steel|rifle butt)"
_CLOSE_IN = (
    f"((with|using) {_STEEL}|at bayonet point|bayonet fixed|[in|for] hand to hand [combat]"
    "|(in|into) (melee|close combat)|at close quarters|a la baionnette)"
)
_ASSAULT = (
    "(assault|charge|storm|attack|melee|bayonet [charge|attack]|close (assault|combat)|overrun|breach|stab|skewer"
    "|countercharge|counter (charge|attack)|counterattack|chargez"
    "|[go] hand to hand|get stuck|come to grips|get to grips"
    "|(launch|make|mount|lead) [bayonet] (assault|charge)|(pile|wade|tear|smash|crash) [in]"
    f"|(take|put|stick) {_STEEL} (to|in|into)|up and at|use {_STEEL}|cold steel|<go> into (melee|close combat))"
)
ASSAULT = (
    f"assault {{enemy}} {VIA}",
    "assault|storm",
    f"{_ASSAULT} [straight|right|home] [<at>|in|with|towards] {{enemy}} {VIA} [[,] {_CLOSE_IN}]",
    "(<go> [in] (at|for|on|against)|rush|engage|fight|hit|take [on]|finish [off]|clear [out]|drive off|meet"
    f"|close (with|in on|on)) {{enemy}} [,] {_CLOSE_IN}",
    f"([<go>] in|charge [in]|attack|close|engage|fight) {_CLOSE_IN} (<at>|with) {{enemy}}",
    f"give {{enemy}} [taste of] {_STEEL}|run {{enemy}} through|take {{enemy}} by (storm|assault|force)",
    "(rush|go in (on|at|against)) {enemy:foe}|(take|seize|capture|rush|raid|break into|(kick|break|batter) (in|down)"
    "|scale|go over) {enemy:walls}",
)
CHARGE = "charge|attack|bayonet charge|chargez|a la baionnette"

_NERVE = "(nerve|morale|order|composure|breath|wits)"
RALLY = (
    "rally",
    "(take (moment|minute|time|turn) to|spend (turn|actions)) (rally|regroup|recover)"
    "|rally until (shock is (gone|cleared)|steady|no shock [is] [left])",
    "rally (men|up|troops|round|off {shock} shock)|regroup|reform [ranks|line]|re form|reorganise|reorganize|reorg"
    "|recover [from shock]|steady [men|on|up|ranks]|(calm|settle) [men] down|(close|dress) ranks|buck up|unpin",
    "(regroup|reform|steady|rally) and (rally|regroup|reform|steady) {unit}",
    "(remove|clear [off]|(shake|shrug|rally|work|take|walk) off|get rid of|get over|lose|shed|drop|reduce|recover"
    "|deal with|sort out|fix|rally from) [all|some] [{shock}] shock|(shake|shrug) (it|shock) off",
    f"(recover|regain|restore|steady|catch|gather|get back) {_NERVE}|get (grip|{_NERVE} back)|snap out of it"
    "|(pull|get) [yourselves|yourself|themselves|it|men|act|heads] together|sort [yourselves|themselves|men] out",
)

WOUNDED = "([own] ((wounded|injured|hurt|fallen) [men|man|soldier|comrade|ones]|casualty))"
LIFT = "(pick up|collect|gather [up]|grab|get|fetch|scoop up|lift|load up)"
_TEND = (
    f"(tend [to]|{LIFT}|rescue|help [out]|treat|heal|aid|bandage [up]|(patch|fix|stitch|bind) [up]|see to|look after"
    "|care for|take care of|attend [to]|[give|do|render|apply|administer] (first aid|aid|medical aid) [to|for|on]"
    "|(<back>|come back|return|go) (for|and get|to get)|recover|retrieve|evacuate|evac"
    "|medevac|casevac|protect|save|nurse"
    "|check on|dress [wound of]|send medic (to|for|on))"
)
TEND = (
    "tend [{wounded}]",
    f"{_TEND} ([{WOUNDED} [at|in]] {{wounded}}|{WOUNDED})",
    f"{_TEND} {WOUNDED} (at|in|on) {{square}}",
    f"(patch|fix|pick|bandage) ({{wounded}}|{WOUNDED}) up|give ({{wounded}}|{WOUNDED}) first aid",
    "carry {wounded}|play (medic|doctor)|fetch|rescue|pick up|[give|do] first aid"
    "|(dress|bind|treat|tend [to]|bandage) wound",
)

_YIELD = (
    "(surrender|give (up|in)|(give|turn|hand) [himself|themselves] (up|in|over)|yield|capitulate"
    "|come (out [with hands up]|quietly)|(lay|put|throw) down (arms|weapon|gun))"
)
_HIM = "({fugitive}|him|them|compound|garrison)"
SUMMON = (
    "summon [{fugitive}]",
    f"(summon|hail|[stand off [,] and] call [on|upon|out to]) [{_HIM}] [to {_YIELD}]",
    f"(tell|ask|order|invite|urge|persuade|convince|get|(shout|call|yell) [out] (for|to|at)) {_HIM} to {_YIELD}",
    "(demand|(call|ask) for|request|offer) [{fugitive}] (surrender|terms) [[of|from|to] {fugitive}]",
    f"(parley|parlay|negotiate) [with {_HIM}]|(talk|speak) (with|to) {_HIM}",
    f"(demand [that]|make) (he|{_HIM}) {_YIELD}",
    f"(give|offer) {_HIM} (chance to {_YIELD}|terms|ultimatum)|talk {_HIM} (down|out|into {_YIELD})|call {_HIM} out",
)
SURRENDER = "surrender|give up"
