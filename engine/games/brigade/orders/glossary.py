"""The slang of the radio net, with the plain words for it."""

from engine.core.commands.rewording.rules import Glossary

_THEY = "(they|theyre|them|it|enemy|target|anyone|anything)"

GLOSSARY: Glossary = {
    "": (
        "carefully",
        "^ [and] (fire for effect|danger close|shot|splash|break|sitrep follows|end of mission"
        "|for (rodina|party|soviet union)|comrade (colonel|major|captain)) $",
    ),
    "{unit}": (
        "{unit} (squadron|troop|team|task force|element|group|tanks|commander)|(team|task force|tanks of|abrams of"
        "|bradleys of|bmps of) {unit}"
    ),
    "target none": "(forget|drop|clear|cancel|scrap|lift) [all] (target [list|priority|preference]|priority)",
    "{unit} artillery": "(artillery|guns) of {unit} [is|are|will]",
    "seize": "(seize|take|capture|attack) and (hold|secure|occupy)",
    "infantry": "motor (riflemen|rifles|infantry)|gis|foot soldiers|rifle squads",
    "stay hidden": "keep (heads|head) down|keep low [profile]",
    "regiment": "regimental",
    "{unit} shell {thing}": (
        "(fire mission|artillery|shell|barrage) [on|at|,] {thing} [,] [from] {unit} [guns|artillery]"
    ),
    "shell": (
        "(guns|artillery) (thunder|speak|roar|is bombarding|are bombarding)|ffe|fire for effect|(drop|put|rain|lob"
        "|walk|land) [some|few] (shell|he|round|steel)|rain steel|saturate|(call|request) for fire|fire (big guns"
        "|battery)|big guns|suppressive (barrage|fires)|mlrs|rocket|fires"
    ),
    "shell off": "end of mission|(lift|check|cease|stop) (fires|shelling|barrage|bombardment)|rest guns",
    "air": "fast (air|jet)|air (power|cover|force)|flyboy|warthog|frogfoot|gunship|helicopter|sortie|(zoomie|hind)",
    "fire at {enemy}": "(tow|atgm|sagger|missile|main gun|sabot) (on|at|onto) {enemy}|(deal with|take care of) {enemy}",
    "fire within {n}": (
        "(open up|open fire|engage|fire|shoot) (at|inside|within) {n} [,] [and|but] (not|no) (before|sooner|earlier"
        "|further|farther|beyond)",
        f"(hold fire|dont (fire|shoot)|wait) [,] (until|unless|for) {_THEY} [to] [is|are|get|come|close] [to] [within"
        "|inside|at] {n} [away|out] [[,] [and] then (fire|shoot|open (up|fire)|let them have it)]",
        "(trigger (line|range)|kill zone|engagement (line|range)|ambush (at|range)) [is|at|of|to] {n}"
        " [, (engage|fire) (inside|within) (that|it) [only]]",
        f"(fire|shoot|engage) [only] (when|if) {_THEY} (is|are) (closer|nearer|less) than {{n}}",
    ),
    "fire at will": (
        "(shoot|fire [at|on]|engage|kill) (anything|everything|whatever|all targets) (you see|that (moves|appears"
        "|shows up)|in (range|sight))|(you are|youre) (weapons free|cleared hot)|cleared hot|lift hold fire"
    ),
    "attack {place}": (
        "(drive|throw|kick|push|clear) (enemy|them) (out of|off|from) {place}|(take|wrest|win) {place} (back|from"
        " (enemy|them))|(hit|strike [at]|smash|crush|liberate|go (for|in on)|put in attack on) {place:spot}"
    ),
    "move to {place}": (
        "(go|get) (hull down|firm|into position) (on|at|in) {place}|(hull down|overwatch|laager|harbour) (on|at|in"
        "|from) {place}"
    ),
    "deploy": (
        "(begin|start) (battle|game|scenario)|(start|starting|initial|opening) (position|location|point) [is]|(deploy"
        "|set up|start) forward"
    ),
    "dismount": (
        "(everybody|everyone|troops|infantry|men) out|boots on ground|(drop|lower) ramp|de bus|(fight|go|continue) on"
        " foot|(get|climb) out [of (vehicle|carrier|track)]|(leave|out of) (vehicle|carrier|track)"
    ),
    "mount": "(everybody|everyone|troops|infantry|men) (in|aboard|back in)|(load|pick) (them|infantry|men) [back] up",
    "press on": (
        "(keep|carry on) (going|moving|rolling) (regardless|whatever happens|even if (shot at|fired on))|(drive|push"
        "|punch) (on|through) regardless|dont (stop|halt) (for (anything|anyone)|if (shot at|fired on))"
    ),
    "defend": "(go|switch|change|revert) [over] (to|on|onto) defensive|(hold|stand) (line|ground) and defend",
    "smoke": "(pop|lay|put|throw|make) [down|up|out] [some] smoke [grenade|round|shell]|smoke (up|out)",
    "frontage {n}": "(spread|fan|string) [out] (over|across|to|on) {n} [front|frontage|wide]|in line {n} (wide|long)",
    "take cover": "take cover [,] and (hide|stay (hidden|there))|get (into|in) dead ground",
}
