"""Other ways to build a sentence: with the target first, with no verb, in sequence, or with a correction."""

from engine.core.commands.rewording.rules import Glossary

_IS = "(is|are|will be|should be|shall be|is to be|must be)"
_NEW = "[new|next|main|primary|first]"
_TARGET = f"{_NEW} (target|mark|victim|prey|quarry)"
_GOAL = f"{_NEW} (objective|goal|destination|stop|waypoint)"
_OH_NO = (
    "[,] (no [,] (wait|sorry|actually|i mean)|(wait|actually|sorry|oops) [,] no|[sorry|oops] [,] i (mean|meant)"
    "|(scratch|belay|make) (that|it)|correction|or rather|, (sorry|oops)) [,] [make (that|it)]"
)
_SAME = "(same [thing|again|order]|likewise|ditto)"


def _naming(noun: str) -> tuple[str, ...]:
    """A unit and a thing, of which one is the `noun` of the other."""
    return (
        f"{{unit}} [,] {noun} {_IS} {{thing}}|{noun} (for|of) {{unit}} [{_IS}|,] {{thing}}|{noun} {{thing}} for"
        " {unit}",
        f"{{thing}} ({_IS}|, thats|, that is) ({noun} [for|of|,] {{unit}}|{{unit}} {noun})",
        f"{{unit}} [,] {{thing}} {_IS} {noun}",
    )


SENTENCES: Glossary = {
    "{unit} {verb} {thing}": tuple(
        f"({pattern}) , [so|now|go] {{verb}} [it|him|her|them|there] $"
        for pattern in (*_naming(f"({_TARGET}|{_GOAL})"), "{thing} (is|are) [all] yours [,] {unit}")
    ),
    "{unit} fire at {thing}": (
        *_naming(_TARGET),
        "{thing:enemy} (is|are) [all] yours [,] {unit}|{unit} [,] {thing:enemy} (is|are) [all] yours",
        "^ [and] {unit} [,] [youre] (on|onto|vs|versus|against) {thing:enemy} $",
    ),
    "{unit} target {thing}": (*_naming("priority [target]"), f"{{unit}} [,] {{thing}} as ({_TARGET}|priority)"),
    "{unit} move to {thing}": (
        *_naming(_GOAL),
        "{thing} is where [(i|we) (want|need)] {unit} [should|must|will|is|are] [to] [<go>|be]",
        "^ {thing:spot} (for|,) {unit} $",
        "^ {unit} [,] [(should|must|will|to|needs to) be (at|in|on)] {thing:spot} $",
        "(want|need|like|get|put) {unit} [to be] (at|in|on) {thing:spot}",
        "{unit} [,] ((i|we) (want|need) you|id like you|you are (wanted|needed)|youre (wanted|needed)) (at|in|on)"
        " {thing:spot}",
    ),
    "{unit} move {n} {way}": "^ {unit} [,] ([<about>] {n} [to] {way}|{way} [by|for] {n}|{way})",
    "{unit} {done} {thing}": (
        f"{{thing}} (get|{_IS}|to be|needs to be) [getting] {{done}} [at|on|upon] by {{unit}}",
        "{unit} [,] [i|we] (want|need) {thing} {done}",
    ),
    "{done} {thing}": "{thing:enemy} (is to be|should be|must be|to be|will be) {done} $",
    "{unit} {verb} {words}": (
        f"^ {_NEW} {{verb}} (for|of|on) {{unit}} [{_IS}|,] {{words:value}}",
        f"^ [for|set|give|make|change] {{unit}} [,] {_NEW} {{verb}} ({_IS}|to be|of) {{words:value}}",
    ),
    "{unit} {words}": ("^ (set|give me|make it) {words} (for|on) {unit} $", "^ (give|set) {unit} {words}"),
    "{unit} {doing}": "{unit} [,] (youre|you are|you will be|youll be|will be|is now|are now) {doing}",
    "except {unit} , {unit} {verb}": "(except [for]|apart from|but) {unit} , (who|which) {verb}",
    "and {verb}": ", so {verb}|so {verb}",
    "{unit} escort {friend}": (
        "{unit} (is|are|will be|, youre) ({friend} (escort|wingman|bodyguard)|escort (for|of) {friend})"
    ),
    "all dont {verb}": "^ (nobody|noone|no 1|no unit|none of (you|{unit})) [is|are|should|may|will] [be|to] {verb}",
    "dont {doing}": "(dont be|(is|are) not|isnt|arent) {doing}",
    "{unit} dont {verb}": "^ (dont let {unit}|(stop|keep|prevent) {unit} from) {verb} $",
    "dont {verb}": "(refrain from|(is|are) (dont|forbidden to)|no need to|neednt) {verb} $",
    "{unit} and {other} {words}": (
        f"^ {{unit}} [,] {{words}} [,] [and] (({_SAME} [goes] [for|with]|so (does|do|will|should)) {{other:unit}}"
        f"|{{other:unit}} [,] ([you|will|should|to] [do|does] {_SAME}|too|as well|follow suit)) $"
    ),
    "{unit} {verb} {thing} , {other} {verb} {second}": (
        "{unit} {verb} [at|on|to] {thing} [,] [and] {other:unit} [at|on] {second:thing} $",
        "{unit} and {other:unit} {verb} [at|on|to] {thing} and {second:thing} respectively",
    ),
    "{unit} {verb} {words} {later}": f"^ {{unit}} [,] {{verb}} {{words}} {{thing}} {_OH_NO} {{later:thing}} $",
    "{unit} {later}": f"^ {{unit}} [,] {{verb}} [{{noun}}] {{n}} {_OH_NO} {{later:words}} $",
    "{unit} {verb} to {number} , {other} {verb} to {second}": (
        "{unit} {verb} to {number} [,] [and] {other:unit} to {second:number} $"
    ),
    "{verb} {later}": (
        f"{{verb}} {{thing}} {_OH_NO} {{later:thing}} $",
        f"{{verb}} {{n}} {_OH_NO} {{later:n}} $",
    ),
    "then": (
        "first [,] [and] then|[and] (after (that|which|this)|from there|thereafter|subsequently|thence)",
        "[and] ((once|when) (there|done|(thats|that is) done|(you|they) (get there|arrive|are there|are done)"
        "|youre (there|done))|(on|upon) arrival) [,]",
    ),
    "then {words}": "first [,] [and] {words} (afterwards|after [that]|second|next|last) $",
    "then {verb}": "followed by {verb}",
    "then {doing}": "[,] before {doing}",
    "{doing} {words} then": "^ after {doing} [{words}] ,",
    "{verb}": "(first [of all]|firstly|start by|begin by) [,] {verb}|(is|are) to {verb}",
    "{unit}": "^ (first [of all]|firstly|lastly|secondly) [,] {unit}",
    ", {doing}": "[,] (while|whilst) {doing}",
    "everyone": (
        "everybodys|everyones|all (of you|of them|of us|hands|stations|callsigns|call signs|elements)|you all|yall"
        "|every (1|body|last (man|1))|each of you|whole (lot|group|team|side|command|formation|gang) [of you]|(1"
        "|each) and all"
    ),
    "except": "with exception of|aside from|not (including|counting)|all except|leaving out",
    "{unit} and {other}": "^ {unit} [,] (along with|together with|as well as|alongside) {other:unit}",
    "and": "n",
    "at least {n}": ("(no (closer|nearer|less) than|minimum [of]|good) {n}|{n} (or more|plus|minimum|at least)"),
    "{n}": "(<about>|like|full|total of|(distance|range) of) {n}|{n} or so",
    "2": "couple [of]|pair of",
    "6": "half 12",
    "to {place}": "(2|too|til|until|unto|in direction of|(in|on) to|to to) {place}",
    "{place}": (
        "(town|village|city|capital|hamlet|area|vicinity|location|objective|(hex|square) number) [of|called|at] {place}"
        "|{place} (town|village|area|hex|square|itself)"
    ),
    "{way}": "(direction [of]|dead|straight) {way}|{way} (direction|side of (map|table|board))",
    "{second}": "{enemy} (marked|called|named|labelled|labeled|known as|designated) {second:enemy}",
    "north": "top of (map|table|board|screen)|northerly|up (map|screen)",
    "south": "bottom of (map|table|board|screen)|southerly|down (map|screen)",
}
