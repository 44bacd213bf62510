"""The slang of the bridge, with the plain words for it."""

from engine.core.commands.rewording.rules import Glossary

GLOSSARY: Glossary = {
    "": (
        "carefully",
        "^ [and] (engage|all hands|(action|battle) stations|red alert|brace [yourselves|for impact]|punch it|bridge"
        "|engine room|engineering|tactical|gunnery|guns|weapons|conn|number 1|mister|lively now|look to guns) $",
    ),
    "destroyer": "dd|tin can",
    "frigate": "ff",
    "cruiser": "ca|cl",
    "all": "task (force|group)|whole patrol",
    "packs": "subpack|subs|submunitions|sub munitions|rocket|rocket pack",
    "missile": "torpedo|torp|fish|bird|warhead|nuke",
    "W{number}": "(wing|squadron|flight|fighter group) {number}",
    "beam": "phaser|blaster",
    "port": "a port|larboard|lefthand|left hand [side]|port side",
    "starboard": "a starboard|righthand|right hand [side]|starboard side|star board",
    "speed": "velocity|v|warp [factor]|(make|set) (turns|revolutions) for|engine to|throttle [to]|(ahead|make) speed",
    "full speed": "give me (everything|all) engine (have|has|can give)|pedal to metal",
    "speed to {number}": "[put|set|change|make] speed (at|for|on) {number}",
    "course {number}": "(direction|bearing|clock|hour) {number}",
    "accelerate {number}": "(put on|add|pile on|gain) {number} [more] [speed]",
    "speed {number}": "(<go>|cruise|travel) at {number} $",
    "{number}": "{number} (knots|units|inches (per|a) turn)",
    "{number} points": "{number} (clicks|notches|ticks|steps|hours) [of|on] clock [face]",
    "1 point": "(a|single) (point|notch|click|tick|step)",
    "2 points": "(to|too) points",
    "accelerate": (
        "burn|thrust|(add|give [her|it|me]|put on|pour on|pile on|gain|build) [some|more] (speed|thrust|power)|(go"
        "|fly|move) (faster|quicker)|open [up] throttle|hurry up|step on it|pick up pace|quicken"
    ),
    "decelerate": (
        "(take|knock|bleed|scrub) off [some] speed|(go|fly|move) slower|(cut|ease|back) [off|back on] (throttle"
        "|engine)|reverse thrust|rein (her|it) in|put on brakes"
    ),
    "turn": (
        "(put|throw) (helm|wheel|rudder) [over]|(bring|swing|take|haul|put) (her|it|ship|bow|nose) [round|around"
        "|about|over]|helm [over]|(course|heading) change|(make|do) turn [of]|come (round|around|about)"
    ),
    "hard {side}": (
        "(port {side=port}|left {side=port}|starboard {side=starboard}|right {side=starboard}) as (sharp|sharply"
        "|tight|tightly|hard|far|much) as (possible|(you|she|it|they) can [go|turn])"
    ),
    "steady": (
        "(keep|hold|maintain|stay on|continue on) [same|current|present] (direction|line|way|vector|track)|(keep"
        "|carry on|continue) [going|flying] straight [on|ahead]|no (turn|course change)|(wheel|helm) amidships"
    ),
    "drift": (
        "(keep [on]|carry on|continue) (going|flying|moving) (way|as) (they|you|she|it|we) (are|is) [going]|(keep"
        "|carry on|continue) (doing what (youre|you are) doing|as (now|planned))|change nothing|no changes|(leave"
        "|keep) (everything|it|her) as (is|it is|she is)"
    ),
    "stop": "(cut|kill) all (way|velocity)|(come|bring (her|it)) to (rest|full stop)|drop anchor|all engines stop",
    "fire at {enemy}": (
        "(go for|deal with|take care of|get rid of|sort out|take|get|handle|take on|clobber|thump) {enemy} $"
    ),
    "face {enemy}": "(point|aim|turn) [her|it|ship|bow|nose] [straight] (at|towards|toward) {enemy}",
    "launch 1 at {enemy}": "(send|put|get|give) missile (after|into|up|on) {enemy}",
    "repair": "(damage control|repair) (party|team|crew) [to|on]|get to work on|jury rig|restore power to",
}
