"""The English that every game shares: filler that may be skipped, words that never may, and the hobby's synonyms."""

from engine.core.commands.tokens import NUMBER_WORDS, words_of

Phrases = dict[str, tuple[tuple[str, ...], ...]]
"""Fixed phrases as words, by their first word."""


def phrases(text: str) -> Phrases:
    """From a list with `|` between the phrases."""
    index: Phrases = {}
    for words in map(words_of, filter(None, text.split("|"))):
        index[words[0]] = (*index.get(words[0], ()), words)
    return index


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


POLITENESS = (
    "please|pls|plz|kindly|thanks|thank you|thx|cheers|okay|alright|sir|lads|boys|chaps|guys|gentlemen|lol|just|also"
    "|too|as well|now|right now|for now|right away|straight away|at once|immediately|asap|quickly|this turn|this round"
    "|this phase|for this turn|if you please|if you would|tally ho|go ahead and|for me|on the double|at the double"
    "|actually|instead|probably|simply|together|closely"
    "|yourself|yourselves|itself|himself|herself|themselves|when ready|when you are ready|quick|pronto|swiftly|promptly"
    "|right lads|right boys|right men|mate|comrade|comrades|folks|fellas|bitte|ty"
    "|sil vous plait|svp|por favor|my good man|old boy|if you dont mind|if you will|would you|will you|for this phase"
    "|for this round|this time|for the moment|as soon as possible|without delay|as fast as you can|with all haste"
    "|i think"
    "|i guess|i reckon|i suppose|in the fire phase|in the firing phase|in the shooting phase|in the combat phase"
    "|in the assault phase|in the movement phase|in the attack phase|when we get to firing|when it is time to fire"
)
"""It may stand anywhere. Nothing here changes what an order means."""
ARTICLES = _words("the a an my our your his her its their that this those these")
"""They may stand before any word of an order, but never end one."""

OPENERS = phrases(
    "i|we|ill|well|im|were|id|wed|lets|let us|ok|so|hey|yo|can|could|would|you|can you|could you|would you|can i|can we"
    "|i want|we want|i need|we need|id like|wed like|i would like|we would like|i wanna|i am|we are|order|orders"
    "|i will|we will|i shall|we shall|i wish|i intend|i plan|i choose|we choose|i say|id rather|wed rather|i order"
    "|time to|its time to|may i|may we|how about|go|yes|yeah|right so|attention|my orders are|my order is|new orders|um"
    "|sorry|sorry but"
)
"""They may begin an order."""
BEFORE_SUBJECT = phrases(
    "have|get|let|make|tell|send|bring|take|use|ask|command|instruct|direct|for|put|signal|radio|route|lead|dispatch"
    "|this is for|orders for|orders to|as for"
)
"""They may begin an order if its units come next, as in `have Kestrel stop`."""
AUXILIARIES = phrases(
    "to|will|shall|should|must|can|is|are|you|need|needs|has to|have to|going to|gonna|wants to|try|tries|try and"
    "|go|goes|go and|start|starts|begin|continue|continues|keep|keeps|all|both|each|then|and|orders"
    "|they|he|she|it|may|could|had better|ought to|is ordered to|are ordered to|got to|gotta|would|be|do|does"
    "|proceed to"
    "|proceeds to|attempt to|attempts to|commence|get|gets|ll|i want you to|i need you to|your orders are"
)
"""They may stand between the units and the verb."""
COMMA = phrases(",")
JOINERS = phrases(",|and|then|but|plus|after that|afterwards|next|finally|meanwhile")
PRONOUNS = phrases("it|he|she|they|have it|have him|have them")
"""After a joiner, they stand for the units of the clause before."""
SUBJECT_JOINERS = phrases("while|whilst|whereas|except")
"""They join two orders only if the second names its own units."""
SEQUENCE_WORDS = _words("then after afterwards next finally")
AFTER_VERB = _words("with using from ,")
"""They bring in the units at the end, as in `push the Panther with the Stinger`."""
EXCEPT = phrases("except|except for|but|but not|apart from|other than|excluding|save|bar|besides|minus")

THE_REST = phrases(
    "everyone else|everybody else|everything else|the rest|rest|the others|others|all others|all the others"
    "|all the rest|the rest of you|the remainder"
)
OTHER = phrases("all other|all the other|the other|every other|the remaining|all remaining|remaining|the rest of the")
"""With a noun after it, it is the same as `THE_REST`."""

QUANTIFIERS = _words("all both every each whole entire")
EVERYONE = _words("all everyone everybody every1 everything both")
OWN_WORDS = _words("my our friendly own")
ENEMY_WORDS = _words("enemy enemys enemies hostile hostiles their")
DEFINITE = _words("the that this a an my our their")
LABELS = _words("unit team company section squad group ship platoon detachment men lads boys guys people crew")
"""They may stand before or after any one name, as in `sapper team`."""
OBJECT_PRONOUNS = _words("it him her them")
UNIT_NOUNS = _words("unit units force forces troops")
COLLECTIVES = _words(
    "force army fleet squadron flotilla lance legion cavalry infantry artillery armour armor recon flak aircraft "
    "archie ackack enemy side team horse foot mech aa"
)
"""They stand for many, though they end in no s."""

NEGATIONS = _words("no not dont never nor neither none without cant cannot avoid nobody nothing noone isnt arent")
CONDITIONS = _words("if unless when whenever until till once otherwise else provided only maybe perhaps after before")
STOP_WORDS = _words("stop stops hold holds halt halts cease end quit cancel clear wait stay abort")
"""`stop` and `launch` side by side are not an order to stop and an order to launch."""
PREPOSITIONS = _words("to at on in into onto from of for by with via towards toward off up down over out near as or")
FUNCTION_WORDS = frozenset().union(
    ARTICLES, NEGATIONS, CONDITIONS, PREPOSITIONS, QUANTIFIERS, EVERYONE, JOINERS, SUBJECT_JOINERS, EXCEPT, ENEMY_WORDS
)
"""None of them passes for a part of a name."""
NEVER_SLIPS = FUNCTION_WORDS.union(
    NUMBER_WORDS,
    _words(
        "half some them they there here where what than have been more most less last rest best lose lost late later "
        "live love hole home hill hard fast slow wide side ride hire tire fine file mine make take back pack real "
        "stand start still shall spare space speak spend steal short shout shoot might night light fight sight "
        "forth worth mouth change chance close cross crash track attach defeat defect retread remote report repeat"
    ),
)
"""Ordinary words that are one letter from an order's word, and mean something else."""

SYNONYMS = {
    "go": (
        "move|go|head|proceed|advance|march|travel|drive|ride|fly|sail|steer|walk|run|get|come|mv|relocate|reposition"
        "|redeploy|hurry|rush|dash|race|roll|slip|shift|gallop|trot|continue|carry on|push on|push up|push forward"
        "|make way|make|set off|set out|set course|(take|lead|bring) (men|lads|boys|them|him|her|it)|prowl|lead|push"
        "|scramble|displace|tramp|trek|hike"
        "|sprint|jog|charge off|canter|cruise|steam|motor|barrel|hustle|hurry up|scoot|scurry|leg it|hoof it|work round"
        "|work way|wander|stroll|cross|climb|swing|route|navigate|report|rendezvous|regroup|assemble"
        "|gather"
        "|meet [up]|converge|transfer|journey|plot course|lay in course|make tracks|bound|hop|nip|pop|head off"
    ),
    "to": (
        "[up|over|on|out|off|down|across|along|straight|directly|forward] (to|towards|toward|into|onto|for)"
        "|(north|south|east|west) (to|towards|toward|into)"
    ),
    "via": "[go|pass|route|travel|cut|stop] (via|through|thru|by way of|by|past)|passing|calling at",
    "at": "at|on|upon|onto|into|against|vs",
    "shoot": (
        "fire|shoot|attack|engage|blast|hit|pound|hammer|volley|open fire|open up|give fire|return fire|let fly"
        "|take shot|(focus|concentrate) [fire]|unload|light up|take out|gun down|kill|destroy|lay into|pour (fire|it)"
        "|make fire|take (pop|crack|potshot|aim)|have (go|crack)|fire away|let (loose|rip)|loose|blaze away|put fire"
        "|lay [down] fire|rapid fire|commence fire|nuke|smash|blow (up|away)|waste|nail|plaster|pummel|batter|pepper"
        "|rake"
        "|hose [down]|zap|pew pew|dakka|shoot (up|down)|finish [off]|wipe out|knock out|eliminate|obliterate|wreck"
    ),
    "back": (
        "(fall|pull|move|go|drop|draw|head|get|run) back|back (off|away)|retreat|withdraw|retire|pull out"
        "|fallback|give ground|(ease|step|edge) back"
    ),
    "facing": "[end up|ending up|end|ending|finish|finishing] (facing|face|heading|pointing|looking|nose|oriented)",
    "nearest": "nearest|closest|nearby",
    "about": "about|around|roughly|approximately|approx|some|exactly",
    "none": "none|off|nothing|nobody",
}
"""What `<name>` stands for in a pattern."""
