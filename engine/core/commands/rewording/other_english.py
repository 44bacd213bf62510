"""Turns of phrase that come from another language or another century, with the usual English for them."""

from engine.core.commands.rewording.rules import Glossary

_SIDE = "(left {side=left}|right {side=right}|port {side=port}|starboard {side=starboard})"

OTHER_ENGLISH: Glossary = {
    "": "(in|at|during|for) (this|current|present) (turn|round|phase|moment|time)|always|pieces [of]|it is necessary",
    "{verb} {enemy}": "{verb} (to|at|on|in|against|upon) {enemy}",
    "{verb} {friend}": "(make|do|give) {verb} (to|for|of) {friend}",
    "{verb} to {place}": "[make|do] {verb} (in|on|at|until|for|into|inside|unto|you to) {place}",
    "{verb} by {number}": "{verb} (of|with) {number}",
    "{verb} {words} first": "{verb} first {words} $",
    "{verb}": (
        "(make|do|give|perform|execute|conduct|effect|carry out|realise|realize) {verb}",
        "(must|should|can|will|shall|let|please) to {verb}|(go|move) (by|with|in) {verb}",
    ),
    "dont {verb}": "(not|no) [to] {verb}",
    "without {verb}": "without to {verb}",
    "{unit}": ("{unit} [,] (he|she|it|they)", "^ (with|for|about|as for) {unit} [,] (i|we) [want [to]|will]"),
    "enemy {noun}": "{noun} (enemy|of enemy)",
    "{side}": f"(at|on|in|by|towards|for|to) {_SIDE} [side|hand|direction]",
    "{way}": "(in|to|at|on|towards) direction [of|to] {way}|(at|in|on) {way}",
    "forward": "in (front|advance)|to (front|forward|ahead)|frontward",
    "back": "to (behind|back|rear)|in (back|reverse)|rearward",
    "behind": "behind (of|to)|(at|in) back of|in rear of",
    "next to": "(near|close|next|beside) of|at side of",
    "away from": "[more] (far|distant|further|farther) [away] (from|of|to)|away of",
    "closer": "more (near|close|nearer|closer)",
    "slower": "more (slow|slowly|slower)|less (fast|quick|quickly)",
    "faster": "more (fast|quick|rapid|faster)",
    "increase": "augment|elevate|grow|rise up|make (more|bigger|higher)",
    "reduce": "diminish|lessen|make (less|smaller|lower)",
    "turn": "gire|make curve|do rotation|rotate (yourself|itself|himself)",
    "1 {words}": "1 time {words}",
    "hex": "case|casilla|feld|hexagone",
    "and": "und|et",
    "then": "and (after|later|next)|after this|successively",
    "follow": "(go|walk|come|stay|be) (after|behind|together with)|dog (footsteps|heels|steps) of",
    "hold position": (
        "(rest|stay|remain|stand|bide|abide|keep|be) (in place|on place|quiet in place|immobile|stopped|here|there"
        "|where you are|fixed) $"
    ),
    "hold fire": "stay hand|(be|fall) silent|sheathe (sword|blade|weapon)",
    "go near": "draw (near|nigh|close|closer)",
}
