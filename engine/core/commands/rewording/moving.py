"""The rarer ways to speak of moving, staying and facing, in any game."""

from engine.core.commands.rewording.rules import Glossary

_STAY = "(stay|keep|remain|hold|stand|sit|hang|wait|stick|linger|lurk|loiter|hover|maintain|tarry|bide)"
_NEARER = "(<go>|approach|close [in]|edge|creep) [up|in] [near|nearer|close|closer] [to|towards|toward|on|with]"
_THEM = "(it|him|her|them)"
_YOU_ARE = "((you|they|he|she|it|we) (are|is|stand)|youre|theyre|hes|shes|its) [at|now|standing]"
_COVER = "[some|any|good|<nearest>|available] [bit of] (cover|shelter|concealment|hiding (place|spot))"
_NEARBY = "[[somewhere] (nearby|close [by]|near [you|by]|handy)|somewhere|anywhere|(you|they) can find]"

MOVING: Glossary = {
    "move": (
        "(get|take|move|drag|haul|shift) (yourself|yourselves|ass|arse|butt|backside)|(make|wend|work|find|pick) way"
        "|(set|strike|sally|venture|go|ride|march) forth|(start|begin|get) (moving|going|heading|marching)",
        "hasten|amble|saunter|trudge|plod|stomp|lumber|trundle|rumble|stride|scamper|zoom|zip|bolt|dart|soar|wing"
        "|hightail it|book it|hotfoot it|yomp|beeline|migrate|(conduct|lead|guide|escort) (men|troops|lads)",
    ),
    "move {onward}": "(set|strike|sally|venture|go|ride|march) (out|off) {onward}",
    "move to {place}": (
        "(<go>|be|arrive|end [up|turn|move]|finish [up|turn|move]|stand|park|sit|settle|(set|take) up [position|shop]"
        "|(position|station|place|post|plant) [yourself|yourselves]|form up|rally|muster|mass|relocate) (at|in|on"
        "|inside) {place}",
        "(speed|haul|double|press|sweep|swoop|pull|back|away|onward|forth|hence|<go> (hard|fast)) (to|for|towards)"
        " {place}",
        "(set|plot|lay in|shape|steer) course (for|to|towards) {place}|(strike out|bound|make beeline) for {place}",
        "([new|next] (destination|waypoint|position|location)|route) [is|to] {place}|(visit|enter|into) {place}",
    ),
    "{place}": "{place} [,] (and|then|and then) (stop|halt|hold|wait|stay|remain|sit|park) [put|tight] [there|it] $",
    "via {place}": (
        "[,] [by|but|and] (go|pass|cut|route|travel|fly|stop [off]|call|swing) (through|by|past|via|over) {place}"
        " [first] [on way [there]|en route]|via {place} (first|on way [there]|en route)"
    ),
    "{place} via {other}": "{place} , [route] (via|waypoint) {other:place} $",
    "{n} {way}": "{n} (to|towards|toward|further|farther|due) {way}",
    "1 hex": "(a|single) hex",
    "hold position": (
        f"({_STAY}|stop|halt) (where {_YOU_ARE}|[in|at|on] [same|current|present] (place|spot|position|location|post"
        "|hex|square)|as (you|they) are|still|planted|parked|rooted|motionless|stationary|put) $",
        "go firm|stand (down|easy)|(take|make) no (action|move)|(isnt|arent|not) (moving|going anywhere)|go nowhere"
        "|dont (move|budge|stir) (at all|inch|muscle|from (there|here|spot))|chill [out]|relax|idle",
        "(skip|pass on|forgo) (move|movement)|no (need to move|orders|advance)|stop (moving|marching|advancing"
        "|walking)",
    ),
    "face": (
        "(eyes|front|nose|bow|orient|orientate|(turn|swing|spin|pivot|rotate|wheel|swivel) [round|around|about] (to"
        "|and) (face|look [at]|point [at])|(keep|have) (eyes|front|nose) (on|to)|look (at|to|towards|toward))"
    ),
    "{unit} face": (
        "(turn|swing|spin|pivot|rotate|wheel|point) [{unit}] [round|around] (so [that]|until) (its|hes|shes|theyre"
        "|youre|it|he|she|they|you) [is|are] (face|look|point) [at|to|towards|toward]"
    ),
    "facing {way}": (
        "[,] [and] [then] [end|finish|arrive|stop] [up|turn|move] (face|pointed|point|look|turned|oriented|headed"
        "|with (front|nose|face) [to]) [to|towards|toward] {way}"
    ),
    "close with {enemy}": (
        "(<go>|close|bear down|charge|press) [in|up|forward] (on|at|after|towards|toward|to meet|to engage) {enemy}",
        "(get|move|go|come) [up] (close|closer|near|nearer|next|adjacent) [and personal] [to|with] {enemy}",
        "(get|sit|stay|latch|stick) (on|onto) ({enemy} (tail|6|heels|stern)|(tail|heels|6) of {enemy})",
        "[set|plot|lay in|steer|take] (intercept|pursuit) course (for|with|to|on) {enemy}|get stuck (in with|into)"
        " {enemy}",
        "(run|hunt|chase|track|ride) {enemy} down|(catch [up (with|to)]|head off|cut off|confront|harry) {enemy}",
        "(close|shorten|reduce|cut|narrow) (range|distance|gap) (to|with|on|from) {enemy}"
        "|dont let {enemy} (escape|get away)",
    ),
    "move to within {n} of {thing}": (
        f"{_NEARER} {{thing}} [,] [but|and] ([come|go|get] (no|not) (closer|nearer) than|dont (go|get|come) [any]"
        " (closer|nearer) than|(stop|halt) [at|when]|until [(you|they) are|youre] [within]|to [within|range])"
        " [<about>] {n} [short|away|off|out] [(of|from) (it|him|her|them|gates|walls)]",
        "(<go>|close) [in|up] (inside|within|to range|into range) [<about>] {n} (of|from|on) {thing}",
    ),
    "keep {n} from {thing}": (
        f"(shadow|follow|watch) {{thing}} [,] [and] {_STAY} {{n}} (separation|distance|gap|standoff)",
        f"({_STAY}|orbit|standoff) [back|off|out] [at] [range|distance|gap|standoff|separation] [of] [<about>] {{n}}"
        " [range|distance|gap|standoff|separation] [away|back|off|out|clear] (on|off|from|to|with|vs|between (you|us"
        "|yourself) and) {thing}",
        f"{_STAY} (range|distance|gap) (to|from|with|on) {{thing}} [at|of|to] [<about>] {{n}}",
        f"({_STAY} (away|back|clear) (from|of)|shadow|watch|kite|keep (eye|eyes|tabs) on) {{thing}} [,] (at|by|from)"
        " [range|distance] [of] [<about>] {n} [away|off|out]",
    ),
    "keep at least {n} from {enemy}": (
        f"{_STAY} away from {{enemy}} [,] [by] at least {{n}}",
        "(dont (let|allow) {enemy} [to] (get|come) (within|closer than|nearer than) {n}"
        "|(dont|never) (get|go|come) [any] (within|closer than|nearer than) {n} (of|to|from) {enemy})",
    ),
    "withdraw from {enemy}": (
        f"({_STAY}|get|steer) [well|far] (out of|clear of|away from) ({{enemy}} [way|path|reach|range]"
        "|(way|path|reach|range) of {enemy})",
        "(break (contact|off)|disengage) (with|from) {enemy}|give {enemy} (wide berth|slip|space|room)"
        "|(<go>|<back>|back|edge|shy|veer|turn|peel) [further|farther|far|well] (away|off) from {enemy}",
        "(increase|widen|extend|open [up]|keep|make|create|put|get|gain) [some|more|safe|bit of] (range|distance|gap"
        "|space|room|daylight) (to|with|on|from|between (you|yourself|yourselves|us|them|it|him|her) and) {enemy}",
    ),
    "withdraw": (
        "(pull|get|fall|back|bail|clear|bug) out [of (battle|fight|action|combat|line|there|here|danger|trouble)] $",
        "(sound|beat) [hasty] retreat|run for (it|life|lives|hills)|(leave|quit|abandon) (battle|fight|field)"
        "|save (yourself|yourselves)|scram|skedaddle|scarper|exfil|exfiltrate",
    ),
    "{unit} withdraw": "(pull|get|take|bring) {unit} (out|back) [of (battle|fight|action|combat|line|there|danger)] $",
    "follow {friend}": (
        f"({_STAY}|<go>|follow|fall|tuck|slot) [in|up] [along|close|tight] (on|in|at|by) ({{friend}} (heels|tail|wake"
        "|wing|side|shoulder|6|footsteps)|(heels|tail|wake|wing|side|shoulder|footsteps|tracks) of {friend})",
        f"({_STAY}|<go>|tag|trail|string) [along] [close|tight|glued|together] (with|behind|beside|by|near|next to"
        "|alongside|after) {friend}",
        "(help [out]|assist|back up|stand by|protect|guard|escort|look after|go to aid of) {friend} $",
        "(keep|stay) {friend} company|follow {friend} (lead|around|everywhere|(wherever|where) (it|he|she|they) go)"
        "|(conform to|formate on|dress on|marry up with|buddy up with|pair up with|be wingman (to|for)) {friend}",
        f"follow {{friend}} [,] [and] {_STAY} (close|tight|near|with|behind) [to|by] [{_THEM}] $",
    ),
    "patrol around {place}": (
        "(<go> (in (circle|ring|loop)|round and round)|circle|do (laps|circuits)|patrol (perimeter|area)) (around"
        "|round|of) {place}"
    ),
    "patrol {place} and {other}": (
        "[keep] (<go>|patrol|pace|shuttle|bounce|sweep|guard|watch|cover|scout) [back and forth|to and fro|up and down]"
        " [area|line|road|ground|stretch|gap] between {place} and {other:place} [[,] (back and forth|to and fro"
        "|repeatedly|over and over|continuously)]",
    ),
    "take cover": (
        f"(<go>|get|dive|duck|hide|scramble|scatter|find|seek [out]|look for|take|use) [in|into|to|for|under|behind]"
        f" {_COVER} {_NEARBY} $",
        f"(into|to|under) {_COVER} {_NEARBY} $",
        "(find|look for) (somewhere|place|spot) (to (hide|take cover|shelter)|safe)|get out of (open|sight)|(conceal"
        "|hide) (yourself|yourselves)",
    ),
    "nearest {words}": "some {words} to (hide|shelter|take cover) (in|behind) $",
}
