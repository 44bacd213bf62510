"""The rarer ways to speak of firing and of holding fire, in any game."""

from engine.core.commands.rewording.rules import Glossary

_GUNS = "(gun|weapon|rifle|battery|cannon|firepower)"
_FIRING = "(fire|shoot|attack|gunnery|target|combat|aim|shot)"
_CREWS = "(gunner|crew|pilot|computer|bot|ai|game|captain|men|them|ship|unit|everyone|you)"
_NEAREST = "(nearest|closest) [to (you|it|him|her|them|us|each)]"
_SHOOT = "(fire [away|now|when ready]|send it|shoot|(open|commence) fire)"
_IT = "(it|him|her|them)"

FIGHTING: Glossary = {
    "fire at": (
        "(gang up|team up|double up|pile|focus|concentrate|mass|combine|dump|unload|cut loose|let (loose|rip|fly))"
        f" [all] [fire|{_GUNS}] (on|onto|into|at|upon)",
        "(put|get|pump|pour|send|land|throw|rain|lay|sling|fire|take|squeeze off|loose [off]) [down] [some|few|more"
        "|quick|good|long|short|deflection|snap] (shot|round|lead|fire|hole|burst|volley|salvo|death|hurt|pain)"
        " (in|into|on|at|onto|upon)",
        f"(bring|train|turn|direct|use|empty|discharge|unleash) [all] {_GUNS} [to bear] (on|at|upon|against|into)",
        "(switch|shift|move|direct|redirect|transfer) [all] fire (to|on|onto|at)|(deflection|snap|pot) shot (on|at)",
        "(fire|shoot) (to|towards|toward|against)|(make|do|give) (fire|shoot|shot) (at|on|to|against)",
        "[you are|youre] (cleared|clear|free|authorised|authorized) (hot (on|for)|to (engage|fire (on|at)|attack))",
        "(speak|roar|thunder|sing|bark|play) (against|upon|on|at)",
        "(tear|rip|light|lay) into|have at|go to town on|pull trigger on|unleash (hell|fury) (on|upon)",
    ),
    "fire at {enemy}": (
        "(brass up|service|prosecute|neutralise|neutralize|suppress|annihilate|demolish|vaporise|vaporize|slag|shred"
        "|maul|punish|(take|bring|put|cut|mow) down|pick off|snipe|strafe|spray|riddle|smite|slay|hurt|damage|cripple"
        "|sink|melt|fry|smoke|drill|pelt|bombard|barrage|murder|slaughter|terminate|delete|erase|crush) {enemy}",
        "(blow|blast|shoot|rip|tear|pound|hammer|smash) {enemy} (up|away|apart|down|hard|to (bits|pieces|shreds|hell"
        "|atoms|scrap|dust|kingdom come)|out of (sky|space|water|stars|existence|void))",
        "(take|wipe|knock) {enemy} out|(take|bring|put|gun|mow|cut) {enemy} down|(finish|pick) {enemy} off"
        "|(light|chew|hose|brass|mess) {enemy} up|let {enemy} have it|make {enemy} (pay|bleed|suffer|burn)",
        "give {enemy} [good|proper] (hell|what for|both barrels|volley|burst|pasting|pounding|hammering|thrashing)"
        "|(send|put) {enemy} (to (hell|bottom|grave|scrapyard|void|abyss|doom|maker|oblivion)|down in flames"
        "|out of misery)|[i|we] want {enemy} (dead|gone|destroyed)",
        "(aim (at|for)|target|lock (on [to]|onto)|line up on|draw bead on|pick|select) {enemy} [,] (and|then|,)"
        f" (fire|shoot|open (fire|up)|pull trigger|let (rip|fly)) [[at|on] {_IT}] $",
    ),
    "fire at {enemy} with {words}": (
        "give {enemy} [taste of|dose of|faceful of] {words} $",
        f"target {{enemy}} [,] [with] {{words}} , {_SHOOT} $",
        f"^ {{words}} , target {{enemy}} , {_SHOOT} $",
        "(rain|pour|hurl|bring|lay) {words} down (on|upon|onto) {enemy}",
    ),
    "at {enemy}": f"at {{enemy}} [,] [and] ((finish|kill|destroy|end|sink|drop|wreck) {_IT} [off]|{_SHOOT}) $",
    "hold fire": (
        "(sit|sitting) (1|it|turn|round) out|(take|fire|make) no (shot|attack)|(shoot|fire) (at nothing|nothing"
        "|at nobody|at no 1)|(skip|pass on|forgo|withhold|suspend) (fire|shoot|shot|attack)",
        f"[keep] {_GUNS} [stay|remain] (cold|quiet|silent|safe|tight|down|hold|on safe)|(keep|stay) powder dry"
        f"|(finger|hand) off trigger|(lower|safe|silence|stow|rest) {_GUNS}|fire discipline|not (single shot|shot)",
        "(dont|no) (fire|shoot|open fire|engage) (yet|at all|[at] (anything|anyone|anybody)|shot|without [my]"
        " (order|permission|command|say so)|(until|unless) (i (say [so]|tell you|give (word|order))|told [to]"
        "|ordered))",
        "hold fire (yet|entirely|completely|until (i (say [so]|tell you|give (word|order))|told|ordered))",
        f"(dont waste|conserve|save|spare) [any] (ammo|ammunition|bullet|round|powder|shell)|dont use {_GUNS} $",
    ),
    "fire auto": (
        f"[let|have] {_CREWS} [can|may|should|will|to] (handle|do|run|manage|decide|pick|choose|select|take care of"
        f"|sort out|take over|deal with) [all] [own] ({_FIRING}|(who|what) to (shoot|fire) [at]) [for (me|us)]",
        f"leave [all] {_FIRING} (to|up to) {_CREWS}|automate [all] {_FIRING}|(stop asking|dont ask) [me] (about|for"
        f"|before) {_FIRING} [orders]|skip {_FIRING} (phase|step)",
        f"[(switch|change|go|set) [over] to|(turn|switch) on|enable|use|activate] ((auto|automatic) {_FIRING}|autofire)"
        f" [mode] [on]|[set|put|switch|make] [all] {_FIRING} [to|on] (auto|automatic|automatically|autopilot)",
    ),
    "fire ask": (
        f"(turn off|switch off|disable|stop|no more|cancel) ((auto|automatic) {_FIRING}|autofire)"
        f"|[(switch|go) [back] to|back to] manual {_FIRING}|ask me [again] (about|for|before) {_FIRING} [orders]",
        f"(i|ill|let me|i will|i want to) (pick|choose|do|handle) [own] {_FIRING} [myself] $",
    ),
    "target {enemy} , {second}": (
        "(priority|primary|main) [target] [is] {enemy} [,] [and] (secondary|alternate|backup|then) [target] [is]"
        " {second:enemy}"
    ),
    "target {enemy}": (
        "(priority|primary) [target|of fire] [is|on|to] {enemy}|(put|keep) {enemy} (in sights|top of list)",
        "(fire|shoot|attack|engage|go for) [at|on] {enemy} (before (anything|everything) else|(as|by) (priority"
        "|preference)|above all)",
    ),
    "{enemy} then {second}": "{enemy} [,] [and] (secondary|alternate|backup|failing that) [target] {second:enemy}",
    "nearest {words}": (
        f"(whoever|whatever|whichever|whats|whos|who) [{{words}}] [that] (is|are) {_NEAREST}",
        f"(whoever|whatever|whichever|whats|whos) {_NEAREST}",
    ),
    "except": "[,] (but|and) (not|dont fire) (with|using)|without using|leave out",
    "all {noun}": "(every|all) {noun} ((you|we|it|he|she) (have|has|got) [got]|(youve|weve|hes) got)",
    "nearest": (
        "most (near|close)|(closer|nearer) (1|group|enemy|target)|(nearest|closest) (1|thing|to (you|it|him|her|them"
        "|us))"
    ),
    "nearest {noun}": f"{{noun}} [thats|(that|which) (is|are)] {_NEAREST} $",
    "fire at will": (
        "(fire|shoot|engage) (whenever|when|as|however|[at] (whatever|whoever|anything)) (you|they|he|she|it) (like"
        "|want|please|wish|can|see fit|choose)|(open season|weapons (loose|release))",
        "(fire|shoot|attack) [at] ((whichever|whatever|whoever) [enemy|1|target|plane|ship|mech] ((you|it|he|they)"
        " (have|has) best (chance|odds|shot) (of hitting|at|on|against)|is easiest [to hit])|(best|easiest) target)",
    ),
    "enemy": "en|foe|opponent|opposition|adversary|bad guy|baddie|opposing",
    "everything": (
        "(all|everything) ((youve|weve|hes|shes|its|theyve|ive) got|(you|we|he|she|it|they|i) (have|has|got) [got]"
        f"|available)|every [last|single] {_GUNS} [(you|we) have]|full (firepower|force|fury|might)|kitchen sink"
    ),
}
