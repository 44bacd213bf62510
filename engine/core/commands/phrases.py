"""Patterns for the orders that mean the same in every game. A game pairs each with what it does there.

The game's slots are `route`, `place`, `direction` and `distance`. It may add patterns of its own to any of these.
"""

HOLD = (
    "(hold|halt|stop|stay|wait|remain|stand still|stand fast|stand firm|sit tight|freeze|all stop|full stop|keep still)"
    " [put|still|position|ground|here|there|fast|in place|in position|right there"
    "|where (you|they|he|she|it|we) (are|is)]",
    "stand ground|keep position|maintain position|stop moving|dont (move|advance|go anywhere)|no (move|movement)",
    "do nothing|stand by|standby|stand pat|(remain|stay) stationary|without moving",
    "does nothing|dont (budge|stir|do anything)|(stay|stand) (tight|firm)"
    "|(stay|remain|wait|hold|stop) (on spot|at current position|in current position|current position|right here)"
    "|leave where (it|they|he|she) (is|are)|go nowhere|(come|bring) to (halt|stop|standstill)|take (break|breather)"
    "|pause",
)
HOLD_FIRE = (
    "(hold|cease|check|stop) fire|ceasefire|stop (shoot|attack)|(dont|no) (fire|shoot|attack|engage|open fire)"
    "|hold (there|theyre|youre) fire|weapons (tight|hold|safe)|guns silent|save ammo|without (fire|shoot)",
    "(save|conserve) (ammunition|ammo|shot)|(keep|stay) (quiet|silent)|eyes only|(quit|withhold) (fire|shoot)"
    "|hold off (fire|shoot)|dont take (shot|any shot)|no shot|safeties on|keep (guns|weapons) (quiet|silent|cold)",
)
FIRE_AUTO = (
    "(fire auto|fire (automatic|automatically|on auto)|(auto|automatic) fire|autofire) [on] [from (now|here) on]",
    "[let] (gunners|crews|pilots|computer|bot) (pick|choose|select) [own] target [from now on]",
)
FIRE_ASK = (
    "fire ask|fire (manual|manually)|manual fire|(fire auto|auto fire|autofire) off|ask [me] before (fire|shoot)",
)
FIRE_AT = ("<shoot> [<at>] {enemy}",)

GO_TO = (
    "move to {route}",
    "(<go> [back] [<to>|in|at|on|upon|as far as|to reach]|[first|away|off] <to>|(<back>|return) <to>|occupy|reach"
    "|waypoint"
    "|destination|take [up] (position|station|post) (at|in|on|over)|(hold|wait|stop|halt|end up|put|place) (at|in))"
    " {route} [on way|en route] [[,] (and|then|and then) (stop|halt|hold|wait|stay|remain) [there|position|put]]",
)
GO_DIRECTION = (
    "move {distance} {direction}",
    "(<go>|<back>|back up) [up|over|forward|on] [by] [<about>] {distance} [to|towards] {direction}",
    "(<go>|<back>) [to|towards] {direction} [[for|by] [<about>] {distance}]",
)
"""With no distance it goes on until it is told otherwise."""
FACE = (
    "face {direction}",
    "(face|look|point [front|nose]|turn [round|around]|wheel|rotate|pivot|orient|swing round|front|come round)"
    " [[and|to|so (they|it|he|she|you)] (face|point|look)] [to|towards] {direction}",
)

CLOSE_WITH = (
    "close with {enemy} [to {distance}]",
    "(close [in|distance|range|gap] [with|on|to]|go get|chase [after|down]|pursue|hunt [down]|intercept|approach"
    "|run down|<go> after|<go> (on|at|against|towards|toward|in on)|(<go>|edge|inch|creep|press) [in|up] (close"
    "|closer|near|nearer|next) [to]"
    "|bear down on|(home|zero) in on|run after|give chase to|track [down]|stalk|hound)"
    " {enemy} [down] [[,] (to [within]|until within|[but|and] (stop|halt) [at]|but (keep|stay)) [<about>] {distance}"
    " [short|away|off|out]]",
    "(close|<go>|approach) [in|up|forward] ([to] within|to [range [of]]|(until|till) [youre|theyre|you are"
    "|they are] [within])"
    " [<about>] {distance} [away|short] (of|from|off) {enemy} [[,] and (no (nearer|closer)|(stay|stop|hold"
    "|wait) [there])]",
)
"""With a distance it stops that far off."""
KEEP_RANGE = (
    "keep {distance} from {enemy}",
    "(keep|stay|remain|maintain|hold|stand off|sit|hang back|(stay|keep|stand) back|loiter) [[at] (range|distance"
    "|gap) [of]|at]"
    " [at least|no closer than|<about>] {distance}"
    " [range|distance] [away|back|clear|off] (from|of|to|off|between (you|us|them|it) and) {enemy}",
    "(keep|hold) {enemy} at [range [of]|least|<about>] {distance} [range|away]",
    "(shadow|follow|trail|tail|kite) {enemy} (at [range [of]]|from|[,] [but|and] (stay|keep)) [at least|<about>]"
    " {distance} [away|off|back|behind|clear]",
)
AWAY_FROM = (
    "withdraw from {enemy}",
    "(<back>|<go> away|(keep|stay|pull|break|steer) (away|clear|off|back)|flee|escape|run|disengage|open [up] range"
    "|keep distance|(keep|stay|get) out of range) (from|of) {enemy}",
    "(avoid|evade|flee|escape|dodge|outrun|shake off) {enemy}",
    "(put|get|open [up]|gain|increase) [some|more] (distance|space|room|range|gap) (between (you|us|them|it) and|from"
    "|to|with)"
    " {enemy}",
)
FOLLOW = (
    "follow {friend}",
    "(follow [behind|after]|trail [along] [behind|after]|tail|shadow|accompany|tag along (with|behind)"
    "|(keep|hold|take|maintain) (station|formation) (on|with)|form [up] (on|with|behind)|fall in (behind|with)"
    "|(keep|stay|stick|remain) ([up] with|close to|near|next to|beside|behind|alongside)"
    "|<go> (with|along with|behind|alongside)|(keep|stay|stick|follow) (close|tight|right) (behind|by|with|on)|stick to"
    "|(tuck|slot|fall|get|drop) in (behind|beside|with)|bring up rear (behind|of)|keep pace with|join up with"
    "|link up with"
    "|stay on) {friend} [[,] and (stay|stick|keep) (with|behind) (it|him|her|them)]",
    "(stay|keep|sit|<go>|follow) (on|in) {friend} (tail|wake|heels|6|footsteps|tracks)",
    "<go> (wherever|where) {friend} go",
)
TAKE_COVER = (
    "take cover",
    "(take|find|seek|<go> [<to>|in|under|behind]|hide in|duck into) [some|<nearest>] (cover|shelter)|go to ground",
    "(take cover|go to ground|hide|shelter|<go>|duck|dive) (in|into|to) (<nearest> cover|whatever cover is <nearest>)",
)
WITHDRAW = (
    "withdraw",
    "(<back>|run away|flee|disengage|break (off|contact)|bug out|get out [of there]|go home|return to base|rtb)"
    " [to [own|friendly|home] (edge|baseline|lines|base|rear|table edge|map edge)]",
)
PATROL = (
    "patrol {route}",
    "patrol [back and forth|to and fro] (between|from|along|around|at|over) {route}",
    "(patrol|sweep|picket|shuttle|<go>) [,] (back and forth|to and fro|up and down) [between|from|along] {route}",
    "(patrol|sweep|picket|shuttle|(run|fly|walk|set up|mount) (patrol [line]|beat|cap|sweep) [back and forth])"
    " [between|from] {route} [and back [again]]",
)
