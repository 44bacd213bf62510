"""The slang of the squadrons, with the plain words for it."""

from engine.core.commands.rewording.rules import Glossary

GLOSSARY: Glossary = {
    "": (
        "carefully",
        "^ [and] (red leader|watch (6|back|tail)|mind flak|bombs gone|hals und beinbruch"
        "|for (fuhrer|reich|blighty)|(hun|huns) in sun|beware hun in sun) $",
    ),
    "{unit}": "{unit} (flight|section|staffel|gruppe|wing|formation|squadron|battery)",
    "{enemy}": "{enemy} (formation|flight|staffel|squadron|docks|harbour|harbor|port|airfield|aerodrome|station)",
    "bomb {enemy}": (
        "(pay {enemy} visit|(drop|dump|lay|put|deliver|rain|throw|launch) [some|few] (bomb|egg|present|iron|load) (on"
        "|over|onto|upon) {enemy}|(reduce|bomb|pound|turn) {enemy} (to|into) (rubble|ashes|dust|ruins)|set {enemy}"
        " (ablaze|alight|on fire)|(wipe|blow) {enemy} off map)"
    ),
    "bomb {enemy} ,": "(target|<go> (to|for|over)) {enemy} [,] [and] [then] bomb (it|there|place|town)",
    "them": "raf|luftwaffe|british|germans|other (player|team|guy)",
    "rest": "remainder|balance|(whatever|what) (is left|remains) [over]|leftovers|remaining (pick|point)",
    "{words}": "{words} [,] [and] (nothing (else|more)|no others|thats (it|all)) $",
    "chase {enemy}": "(keep|drive|chase|scare) {enemy} (off|away)|(stop|break up|tackle|meet|vector (to|on)) {enemy}",
    "escort {friend}": (
        "(keep|hold) (enemy|fighters|them) off {friend}|(see|get|bring) {friend} (home|there|through) [safe|safely]"
        "|(mind|mother|nanny|chaperon|accompany) {friend}|(close|top) (escort|cover) {friend}"
    ),
    "circle": (
        "(circle|orbit|loiter|hold|(fly|go) (in circles|round and round)) [[at|over|in] (present|current) (position"
        "|location)|where (it|he|you|they) (is|are)]"
    ),
    "free": "(decide|choose|work out) [for (himself|itself|themselves|yourself)] (what to do|where to go)",
    "to {place}": (
        "(stay|keep|remain) (near|close to|around|over) {place}|(defend|protect|cover|guard|watch) (sky|skies|air"
        "|airspace|approaches) (over|above|to|of) {place}"
    ),
    "{place}": (
        "{place} [,] and (attack|engage|intercept|shoot [down]) (anything|anyone|whatever) [that] (comes|gets) (close"
        "|near|in range) $"
    ),
    "return to base": "(head|go|fly|come|get|turn|run) [on] [back] [for|to] (home|base)|(bring|take) (her|it) home",
    "ahead {number}": "(straight|level|straight and level|dead ahead) [for] {number} [hex]",
    "bofors": "(cannon|gun|flak|aa) bofors",
    "pick": (
        "(strike package|order of battle|(shall|will) field)|(ill|i will|id|we will|well) (go for|go with|have|take"
        "|like)|(my|our) (choice|picks) (is|are)"
    ),
}
