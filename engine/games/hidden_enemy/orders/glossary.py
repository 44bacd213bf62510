"""The slang of the column, with the plain words for it."""

from engine.core.commands.rewording.rules import Glossary

GLOSSARY: Glossary = {
    "": (
        "^ [and] (medic|cold steel|steady|courage|en avant|legionnaires|mes (legionnaires|hommes)|for (legion|flag)"
        "|aim low|mark (target|man)|make every (shot|round|bullet) count|present|make ready|sop|drill) $",
    ),
    "{unit}": "{unit} (leg|detachment|party|column|contingent)",
    "{words} quietly": ("carefully [,] {words} $", "{words} (slowly|nice and (easy|slow)) $"),
    "sneak": "(keep|stay) low and <go>|(move|go) (like (ghost|shadow|mice)|on (belly|tiptoe))|worm|sidle|slip quietly",
    "assault {enemy}": (
        "(go in|get in|get stuck in|wade in|close in|fall|set) (on|upon|among|with|about) {enemy} [with (bayonet"
        "|steel)]|(put|drive) {enemy} to (sword|bayonet|flight)|(sweep|drive) {enemy} (away|off) (with|at) bayonet"
        " [point]|(show|feed) {enemy} [cold] (steel|bayonet)"
    ),
    "advance": "(push|press|march|move|carry|go) on [to|towards] (compound|objective)|(get|crack) on with (march|job)",
    "rally": (
        "really|rally (to|on) (me|colours|flag)|(get|shake|take|work|clear) shock off|(steady|calm|settle|gather"
        "|reassure) (men|lads|nerves|ranks) [down]|(pull|get) (men|section|lads) together|restore (order|discipline"
        "|morale)|(catch|get) breath [back]|stop panic"
    ),
    "{unit} rally": (
        "(get|shake|take|work|clear|remove) ({unit} shock [off]|shock (off|from) {unit})|(steady|calm|settle) {unit}"
        " [down]"
    ),
    "tend": (
        "medic|doctor|stretcher bearers to|(go|send (someone|men)) back for|(bind|dress) wounds [of [those|poor]"
        " [poor] (men|devils|fellows|lads)]|minister to"
    ),
    "press on": "(keep (going|moving) [,] [and]) ignore (incoming|bullets|them|shots)|ignore (incoming|bullets|shots)",
    "take cover": "(hit|grab|get to|dive for|make for) cover",
    "if shot at": (
        "(action|drill) on contact|[sop] (if|when|should) [you|they] [are|get|come] (fired (on|at|upon)|shot at|under"
        " (fire|attack))|(if|when) (bullets|shots) (fly|start flying|come)|sop if shot at"
    ),
    "fall back": "(give|yield) [some] ground|back (up|off) [bit|little]|(retire|withdraw) in good order",
    "summon": "(call|shout|yell) (on|for|to|at) him to (surrender|give up|come out)|(demand|ask for) his surrender",
    "wounded": "(injured|hurt|fallen|bleeding) (comrade|brother|friend|guy|lad|legionnaire)|wounded (guy|lad)",
    "{n} east": "{n} e",
    "band b": "(band|group) (be|bee|bravo)",
    "mob a": "(mob|group) (eh|ay|hey|alpha)",
    "spare {words}": (
        "(dont (kill|shoot|execute|harm)|spare) {words} [,] [i|we] (want|need|take) him [as] (prisoner|alive)"
    ),
    "leave wounded": "(let|leave) wounded (there|here|behind) [and (not|dont) carry [them]]",
    "compound": "(enemy|bandit|his) (base|camp|hq|den|nest|house|building)|kasbah|citadel",
}
