"""The slang of MechWarriors, with the plain words for it."""

from engine.core.commands.rewording.rules import Glossary

GLOSSARY: Glossary = {
    "": ("carefully", "^ [and] (mechwarrior|weapons hot|reactor online|for (steiner|kurita|dragon|archon)) $"),
    "lrm": "lurm|long range (rocket|rack)|long missile|lr missile",
    "srm": "(2|4|6) pack|short range (rocket|rack)|short missile|sr missile",
    "ppc": "peep|particle (beam|gun)|lightning (gun|cannon)",
    "missiles": "rack|pod",
    "walk to": "(<go>|make way) on foot to",
    "ac": "dakka|auto canon|autocanon|canon",
    "laser": "lazer|las|beam",
    "large laser": "heavy laser|llaser|l laser",
    "medium laser": "mlaser|m laser|mid laser|middle laser",
    "left punch": "l punch|la punch",
    "right punch": "r punch|ra punch",
    "left kick": "l kick",
    "right kick": "r kick",
    "left arm": "la",
    "right arm": "ra",
    "{enemy} , {verb} {enemy}": "{enemy} [,] (and|plus|then|and then) {verb} $",
    "kick {enemy}": (
        "(hit|strike|attack) {enemy} with (foot|leg|feet)|(put|stick|sink) boot (in|into|to) {enemy}|(kick|boot"
        "|sweep) {enemy} (leg|shin|knee) [out|off]|give {enemy} [good|swift|big] (kick|boot)|use (leg|foot) on"
        " {enemy}"
    ),
    "punch {enemy}": (
        "(hit|strike|smash|attack) {enemy} with [both] (fist|hand)|(punch|smack|hit|slug|sock) {enemy} in (face|head"
        "|cockpit|mouth|nose)|take swing at {enemy}|(put|drive|throw) fist (through|into|at) {enemy}|give {enemy}"
        " [good|big] (punch|fist)"
    ),
    "hatchet {enemy}": (
        "(bury|sink|plant|put|bring|take) (hatchet|axe) [down] (in|into|on|to) {enemy}|(chop|hack|cut|split) {enemy}"
        " (up|down|apart|in (half|2)|to (bits|pieces))|give {enemy} (hatchet|axe)"
    ),
    "push {enemy}": "(knock|push|shove|barge) {enemy} (over|backward|back|aside)",
    "fire at {enemy}": "(deal with|take care of|get rid of|sort out|take on|core) {enemy} $",
    "fire all at {enemy}": "(go all in|all out|go nuts|go ham|empty racks|hold nothing back) (on|at|against) {enemy}",
    "fire at will": (
        "(take|pick) (best|easiest) (shot|target|to hit) [(youve|you have) [got]|available|you can]|(fire|shoot) [at]"
        " (whatever|whoever|anything) [you can [hit]|is (best|easiest)]"
    ),
    "hold fire": (
        "hold fire [,] [and|to] (cool [down|off]|(vent|dump|shed|lose|sink) [some] heat|let heat (drop|sink))|(vent"
        "|dump|shed) [some] heat|cooling|(let|time to) [it|him] cool [down|off]"
    ),
    "ignore heat": (
        "(to hell with|never mind|who cares about|dont worry about|whatever|dont mind) heat|even if (you|it|he)"
        " (overheat|shut down)|heat (dont matter|is no object)"
    ),
    "heat limit {number}": (
        "(dont let|never let) heat [go|get|rise|climb] (above|over|past|beyond) {number}|(cap|limit|keep|hold)"
        " [yourself] (at|to) {number} heat|heat (ceiling|threshold|budget) [of|to|at|is] {number}"
    ),
    "behind {enemy}": (
        "[round|around] (into|to|in|on|at) ({enemy} (rear [arc]|back|6|blind spot)|(rear|back) [arc] of {enemy})"
    ),
    "dfa {enemy}": "(fall|drop|descend|come down) (on|upon) {enemy} from (sky|above) [, death from above]",
    "walk": "stomp|stride|plod|trudge|lumber|amble|step|at walk|walking speed",
    "run": "full throttle|flat out|at run|running speed|throttle up [and <go>]",
    "jump": (
        "(fire|light|hit|ignite|engage|fire up|kick in) [jump] jet [and (<go>|jump|land|soar|leap)]|vault|boost|rocket"
    ),
    "back {n}": "(<go>|step) backward {n}|{n} (step|pace) back|reverse {n}",
    "drop": (
        "(lie|lay|get|drop) [down] [flat] (on|to) (ground|floor)|(get|lie|go|fall|drop) (flat|low|on (belly|ground"
        "|face))|(drop|fall) to (floor|deck)|take (knee|dive)"
    ),
    "get up": "(back|up) on feet|pick (yourself|himself|itself) up|rise",
    "turn around": "(turn|spin) (all way|right|completely) (round|around)|face (other|opposite) (way|direction)",
    "twist": "(turn|rotate|swing|twist) (upper body|waist|top half)|tt",
    "move to nearest woods": (
        "((get|go|move|head|duck|hide) (into|in|to|for|among)|(seek|find|take) (shelter|cover) (of|in|among)) [some]"
        " (woods|trees|forest|treeline) [nearby|for cover|and hide] $"
    ),
}
