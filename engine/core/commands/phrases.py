"""Patterns for the orders that mean the same in every game. A game pairs each with what it does there.

The game's slots are `route`, `place`, `direction` and `distance`. It may add patterns of its own to any of these.
"""

HOLD = (
    "(hold|halt|stop|stay|wait|remain|stand still|stand fast|stand firm|sit tight|freeze|all stop|full stop|keep still)"
    " [put|still|position|ground|here|there|fast|in place|in position|right there"
    "|where (you|they|he|she|it|we) (are|is)]",
    "stand ground|keep position|maintain position|stop moving|dont (move|advance|go anywhere)|no (move|movement)",
    "do nothing|stand by|standby|stand pat|(remain|stay) stationary|without moving",
)
HOLD_FIRE = (
    "(hold|cease|check|stop) fire|ceasefire|stop (shoot|attack)|(dont|no) (fire|shoot|attack|engage|open fire)"
    "|weapons (tight|hold|safe)|guns silent|save ammo|without (fire|shoot)",
)
FIRE_AUTO = (
    "(fire auto|fire (automatic|automatically|on auto)|(auto|automatic) fire|autofire) [on] [from now on]",
    "[let] (gunners|crews|pilots|computer|bot) (pick|choose|select) [own] target [from now on]",
)
FIRE_ASK = (
    "fire ask|fire (manual|manually)|manual fire|(fire auto|auto fire|autofire) off|ask [me] before (fire|shoot)",
)
FIRE_AT = ("<shoot> [<at>] {enemy}",)

GO_TO = (
    "move to {route}",
    "(<go> [back] [<to>]|<to>|(<back>|return) <to>|occupy|take [up] position (at|in|on)|(hold|wait|stop|halt) (at|in))"
    " {route} [[,] (and|then|and then) (stop|halt|hold|wait|stay) [there|position]]",
)
GO_DIRECTION = (
    "move {distance} {direction}",
    "(<go>|<back>) [<about>] {distance} [to] {direction}",
    "(<go>|<back>) [to|towards] {direction} [[for|by] [<about>] {distance}]",
)
"""With no distance it goes on until it is told otherwise."""
FACE = ("face {direction}", "(face|look|point|turn|wheel|rotate|pivot) [[and|to] face] [to|towards] {direction}")

CLOSE_WITH = (
    "close with {enemy} [to {distance}]",
    "(close [in|distance|range|gap] [with|on|to]|go get|chase [after|down]|pursue|hunt [down]|intercept|approach"
    "|run down|<go> after|<go> (on|at|against|towards|toward|in on)|<go> (close|closer|near|next) [to]|bear down on)"
    " {enemy} [(to [within]|until within|but stop) [<about>] {distance} [short|away|off]]",
    "(close [in]|<go>) ([to] within|to [range]) [<about>] {distance} (of|from) {enemy}",
)
"""With a distance it stops that far off."""
KEEP_RANGE = (
    "keep {distance} from {enemy}",
    "(keep|stay|remain|maintain|hold|stand off|sit) [[at] (range|distance) [of]|at] [at least|<about>] {distance}"
    " [range|distance] [away|back|clear|off] (from|of|to|off) {enemy}",
    "(keep|hold) {enemy} at [range [of]|least|<about>] {distance} [range|away]",
    "(shadow|follow|trail|tail|kite) {enemy} (at [range [of]]|from|[,] [but|and] (stay|keep)) [at least|<about>]"
    " {distance} [away|off|back|behind|clear]",
)
AWAY_FROM = (
    "withdraw from {enemy}",
    "(<back>|<go> away|(keep|stay|pull|break|steer) (away|clear|off|back)|flee|escape|run|disengage|open [up] range"
    "|keep distance|(keep|stay|get) out of range) (from|of) {enemy}",
    "(avoid|evade|flee|escape) {enemy}",
)
FOLLOW = (
    "follow {friend}",
    "(follow [behind|after]|trail [along] [behind|after]|tail|shadow|accompany|tag along (with|behind)"
    "|(keep|hold|take|maintain) (station|formation) (on|with)|form [up] (on|with|behind)|fall in (behind|with)"
    "|(keep|stay|stick|remain) ([up] with|close to|near|next to|beside|behind|alongside)"
    "|<go> (with|along with|behind|alongside)) {friend}",
)
TAKE_COVER = (
    "take cover",
    "(take|find|seek|<go> [<to>|in|under|behind]|hide in|duck into) [some|<nearest>] (cover|shelter)|go to ground",
)
WITHDRAW = (
    "withdraw",
    "(<back>|run away|flee|disengage|break (off|contact)|bug out|get out [of there]|go home|return to base|rtb)"
    " [to [own|friendly|home] (edge|baseline|lines|base|rear|table edge|map edge)]",
)
PATROL = ("patrol {route}", "patrol [back and forth|to and fro] (between|from|along|around|at|over) {route}")
