"""Words that several orders share, and radio talk that means nothing."""

FILLER = (
    "roger|wilco|good hunting|good luck|over and out|tallyho|what ho|chocks away|jolly good|pip pip|old boy|old chap"
    "|old bean|bandits|bandits ahead|bogeys|scramble|buster|guns guns guns|give em hell|give them hell|this is control"
    "|achtung|bitte|danke|jawohl|schnell|los|sofort|horrido|pauke pauke|meine herren|kameraden|mach schnell"
)

IT = "(it|him|them|em)"
FAST = "((full|top|max|maximum|best) (speed|throttle|power|move|distance)|flat out|as (fast|far) as (possible|you can))"
HURRY = f"[[,] [at] {FAST}]"
ANY_ENEMY = (
    "(([<nearest>|any] (enemy|enemies|bandit|bogey|bogie|hostile|target|jerry|hun|kraut|german|tommy|brit|raider)"
    " [aircraft|plane]|<nearest> (aircraft|plane|1|thing)|any|anything|anyone|them|something|whatever|whoever"
    "|(best|easiest) (target|shot)|target of opportunity|(whatever|whoever|whichever|what) [is] <nearest>"
    "|whats <nearest>) [[thats|is] in (range|sight|front [of you])|you (can [hit|see]|like|see|want|find)|that moves])"
)
SHOOT = (
    "(<shoot>|strafe|strike|splash|down|(bring|take|knock) down|guns on|smoke|flame|bag|swat|dakka dakka|feuer [auf]"
    "|[have|take] squirt [at]|(make|take) [firing|gun] (pass|run) (at|on)|draw bead on|(gang|double|team) up on"
    "|(fire|empty|unload) (guns|cannon)|line up and (fire|shoot))"
)
SHOT_DOWN = "[down|out|off|up|away|dead|out of sky|to (bits|pieces)|with (everything|guns|cannon) [youve got]]"
POUNCE = (
    "(bounce|jump [on]|get|take [on]|deal with|take care of|handle|tackle|go for|go in (on|at"
    "|against)|(dive|swoop|pounce) [down] (on|at)"
    "|tangle with|mix it [up] with|fight|dogfight [with]|pile (into|onto|on)|get stuck (into|in to)|sort out|see to)"
)
GUARD = (
    "(escort|cover|protect|guard|defend|screen|shield|look after|take care of|watch [over]|babysit|shepherd|chaperone"
    "|nursemaid|bodyguard|support|back up|keep watch (on|over)|stand guard (on|over|at)|ride shotgun (for|with|on)"
    "|[fly|give|provide|act as|be|on|do] [top|close|high|air|fighter] (cover|escort|protection) [duty]"
    " (for|to|over|on|with))"
)
