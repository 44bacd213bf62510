"""What may be left out of an order, since it cannot change what is to be done: manners, cries, remarks and reasons."""

from engine.core.commands.rewording.rules import Glossary

_ADVERBS = (
    "exactly|precisely|very|definitely|absolutely|totally|basically|literally|obviously|honestly|seriously"
    "|firmly|boldly|bravely|gallantly|smartly|briskly|rapidly|speedily|steadily|nicely|neatly|calmly|directly|urgently"
    "|instantly|forthwith|hereby|henceforth|fiercely|mercilessly|relentlessly|aggressively|properly|anyway|again"
    "|bloody|damn|damned|fucking|freaking|frigging|hell|heck|um|uh|er|erm|hmm|ah|oh|haha|lmao|omg|btw|sharpish|stat"
    "|today|presently|currently|simultaneously|collectively|jointly|likewise|kinda|hopefully"
)
_MANNER = (
    "(with|in) [all|utmost|great|due|every|extreme] [possible] (haste|dispatch|despatch|vigour|vigor|prejudice|gusto)"
    "|(as|so) (fast|quick|quickly|soon) as (possible|(you|they|he|she|it|we) can)|in hurry|post haste|on double"
    "|(right|straight) (now|away)|this (instant|minute|moment|second)|at [earliest] (convenience|leisure)|chop chop"
    "|(at|all at) same time|in unison|as 1|in good order|for (now|time being|present|bit|while|change|starters)"
    "|(for|on|during) this (turn|round|phase|go)|(from|starting) (now|here) [on|onward] [out]|going forward"
    "|until (further (notice|orders)|(i|we) say (so|otherwise)|told otherwise)|[for] rest of (game|battle|match|fight)"
    "|if (possible|thats (ok|okay|alright|fine)|that is (ok|okay|alright|fine)|you (can|could|like|would be so kind))"
    "|thank you [very|so] much|(many|big) thanks|thanks (lot|in advance)|no (hurry|rush|mercy|quarter|messing about)"
    "|without (delay|mercy|hesitation|fail|further ado)|like (wind|hell|mad|devil)|you know|sort of|of course"
)
_WISH = (
    "[i|we] [would|will|do|really|just] (want|need|like|wish|prefer|love|require|expect|order|command|request|suggest"
    "|propose|ask|intend|plan|decide|have decided) [that|for]"
    "|(id|wed) (like|love|prefer|appreciate it if|be grateful if) [for]|[i|we] (think|guess|reckon|believe) [that]"
    "|(can|could|would|will) you [be so (good|kind) as to|mind]|be (so (good|kind) as|good enough|sure) to"
    "|(make|be) sure [that|to]|see (that|to it that)|it is (time|necessary|my (wish|order|will)) (for|that|to)"
    "|(its|it is) [high] time [for|to]|time for|(my|our) (plan|move|order|wish|idea) is [for|that|to]|let me|why dont"
    "|(im|i am|we are|were) (going to|gonna)|(ill|i will|well|we will|lets) (have|get)|is it possible (for|to)"
    "|(pass|send) word (to|for)|(my|captains|generals) compliments to|(order|message|signal|command) (to|for)|calling"
    "|be (dear|good (fellow|chap)) and|do me favour and|what about|feel free to|remember to|dont forget to|pray"
)
_IS_TO = (
    "(would (like|love|prefer)|want|wish|need|ought|is about|are about|is free|are free|is allowed|are allowed) to"
    "|(is|are) [hereby] (ordered|directed|instructed|commanded|requested|required|supposed|meant|cleared|going) to"
    "|youre [going|ordered|cleared] to|(job|task|mission|orders|duty|role) (is|are|will be) to|youll|(i|we) (want"
    "|need|would like) (you|him|her|them|it) to|id like you to|[you] (have|got) (orders|permission) to|be so (good"
    "|kind) as to|(would|could|can|will) you|(make|be) sure (you|to)|youd better|try [and|to]|do best to|carry on and"
    "|proceed and"
)
_CRIES = (
    "over|out|over and out|acknowledge|acknowledged|roger [that]|copy [that]|how copy|wilco|come in|do you (read"
    "|copy) [me]|go [go] [go]|move (out|it)|get (going|moving|to it|on with it|cracking)|hurry [up]|do it|make it (so"
    "|happen|count|quick|snappy|hurt)|execute|(thats|that is) (all|it|order)|good (luck|hunting|morning|evening|work"
    "|job)|godspeed|ok|okay|alright|all right|right then|now then|well|so|hey|hi|hello|yes|yeah|attention"
    "|listen [up]|look (sharp|lively|alive)|(be|make it) quick [about it]|step (on it|lively)|fire when ready|orders"
    "|new plan|right (chaps|lads|boys|men|everyone|oh)|have at them|up [and at them]|onward|forward|en avant|move"
    " [out] now|hold nothing back|steady [now|lads|boys]|not (1 step|step) (further|back|more)|say again|saddle up|to"
    " me|contact|bandits|here (we go|goes|they come)|let (her|him|them) have it|give (them|her|him|it) hell|show"
    " (them|her|him) (no mercy|what youve got|whos boss)|for (king|queen|emperor|empire|crown|glory|honour|honor"
    "|victory|freedom|motherland|fatherland|republic|england) [and (country|glory)]|[to] (victory|glory|arms|battle"
    "|work)|huzzah|hurrah|hooray|ura|urrah|yolo|gg|tally ho|god (save (king|queen)|be with you|speed)|(come|go) on"
    "|lets (go|roll|do (this|it))|away (you go|with you)|off you go|on (way|feet)|no time to (lose|waste)|(stay|keep)"
    " (sharp|alert|frosty|calm)|eyes (open|peeled)|keep eyes (open|peeled)|nothing (else|more|fancy)|(thats|that is)"
    " (everything|plan)|easy (does it|now)|bot"
)
_THEY_ARE = (
    "(its|hes|shes|theyre|youre|thats|theres|were|im|ive|weve|youve|theyve|(it|he|she|they|you|that|there|we|i|this)"
    " (is|are|am|has|have|look|seem|need|want))"
)
_CALL_SIGN = "(actual|6|0|lead|leader|control|command|hq|base|main)"
_IS = "(is|are|has|have|look|seem)"
_PURPOSES = (
    "get|gain|have|give|make|see|find out|look|take look|show|teach|buy|win|block|deny|draw|lure|distract"
    "|scare|surprise|threaten|greet|bring|line up|be|cool|watch|observe|cover|guard|protect|secure"
)

ASIDES: Glossary = {
    "": (
        _ADVERBS,
        _MANNER,
        f"^ [and|so|now|ok] ({_WISH})",
        f"^ [and] ({_CRIES}) $",
        "^ {flourish} $",
        "^ (my|our|you) {epithet} 1 $",
        "[and] (for|in name of|by order of|to glory of|long live|death to) {flourish} $",
        "(with|to) {flourish} $",
        f"^ this is [{{unit}}|lance] [{_CALL_SIGN}] [speaking|here] $",
        "^ [enemy] {enemy} (to|on|at) (front|left|right|flank) $",
        "dude|bro|bruh|buddy|pal|fam|for today|[,] and (quickly|fast|quick|hurry|be quick [about it]) $",
        "^ [ok] [so] (first off|first things first|to (start|begin) with|next up|last but not least)",
        "until (relieved|recalled|ordered otherwise)|as follows|(on|in) this net|this net",
        f"^ [and|but] {_THEY_ARE} {{talk}} $",
        f", {{unit}} {_IS} {{talk}} $",
        "(because|since|seeing as|so that|so (we|you|i|it|he|she|they)|as (we|you|i|it|he|she|they|theyre|its|hes"
        "|shes)) {reason} $",
        f"[in order|so as] to ({_PURPOSES}) {{reason}} $",
        "(where|which|who|as) (its|hes|shes|theyre|(it|he|she|they|you|we) (is|are|will be)|is|are) {talk} $",
        "as (it|he|she|they|you) (go|move|fly|advance)|(and|but) no (closer|nearer|further|farther|more) $",
        "[,] [and] (keep|make sure) (it|him|her|them) [is|are|stay] (safe|alive|covered|company) $",
        "for (better|clear|clean|good|closer) (shot|view|look|angle|position|line of (sight|fire)) $",
        "and (see what (happens|is there)|see whats there|(have|take) look [around|round]|report [back|in]"
        "|(await|wait for) [further|my|new] (orders|instructions)|(be|get) ready|hope for best) $",
    ),
    "{unit}": (
        "{epithet} [{also:epithet}] {unit}",
        "^ {flourish} (of|aboard|in|on) {unit}",
        "^ {flourish} (expect|bid|order|command|want|require|ask|direct|call on|demand|wish) [that] {unit}",
        "^ (i|we) , {unit} ,",
        "^ {unit} , (everybody|everyone|all of you|all hands)",
        f"^ {{unit}} , ({{caller:unit}} {_CALL_SIGN}|{_CALL_SIGN}) ,",
        "{unit} (san|sama)",
        "^ for {unit} [,] (lets|i will|ill|we will|well|i want|id like) [do|go with|have|try]",
        "{unit} [,] (need|take) (moment|minute|second|turn) to",
        "(big|little) (guy|boy|fella|girl) {unit}",
        f"{{unit}} [,] ({_IS_TO})",
        f"{{unit}} (this is [{{caller:unit}}] {_CALL_SIGN}|come in)",
        "(men|lads|boys|soldiers|crew|pilot|captain|commander|whole|all|entirety) of {unit}",
        "{unit} (lot|mob|boys|men|pilot|captain|crew|bunch|guys)",
    ),
    "{enemy}": (
        "{epithet} [{also:epithet}] {enemy}",
        "{enemy} ([right] (in front of|ahead of|next to|beside) (you|him|her|it|us|me|them)|over there|yonder)",
        "{enemy} (scum|dogs|swine|devils|bastards|fellows|guys|thing)",
    ),
    "{verb}": "really {verb}",
    "{way}": "{way} ((when|once) (you|they|it|he) (get there|arrive|stop)|(on|upon) arrival|at end) $",
    "all": "^ for [house|clan] {caller:unit} , (all|every)",
    # A remark about an enemy may be what a later `it` stands for, so that is tried first.
    "{unit} {verb} {enemy}": f"^ {{enemy}} {_IS} {{talk}} , [{{unit}}] [,] {{verb}} [at|on] (it|him|her|them)",
    ",": f"^ [and|but] {{enemy}} {_IS} {{talk}} $",
    ", {unit}": "[,] break [break] , {unit}",
    "{words}": "^ {flourish} (demand|want|require|shall have|will have) {words}",
    "{onward}": "(right|straight|over|up|down|out|off|along|across|all way|on) {onward}",
    "carefully": (
        "but (carefully|cautiously)|cautiously|quietly|silently|stealthily|warily|gently|discreetly|with [great|all"
        "|due] (care|caution)"
    ),
}
