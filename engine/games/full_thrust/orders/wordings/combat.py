"""The patterns for firing, launching, choosing targets and repairing. The first of each is the standard one."""

from engine.core.commands import phrases

_SHOOT = (
    "(<shoot>|alpha [strike]|broadside|strike|detonate|melt|whack|bombard|cut loose|direct fire|fire off|pew|gang up"
    "|pile|(take|have) (pop|potshot|pot shot|swing))"
)
_USE = (
    "(<shoot>|use|pop|put|dump|pour|throw|empty|train|aim|point|direct|loose|fire off|let (off|loose)|discharge|send)"
)
_ALL = (
    "(everything [(you|we|she|it) [have|has] got|(youve|weve|shes) got|(you|we|she|it) (have|has)"
    "|that (bears|can [bear])]"
    "|[all|every] [available] (gun|weapon) [that (bear|can [bear])]|[full] (broadside|salvo|volley|firepower|barrage)"
    "|alpha strike|lot|works|all (youve|we have|you have) got)"
)
_REST = "(rest|everything else|remainder|whats left|[all] (other|remaining) (gun|weapon))"
_EXCEPT = "[,] (except [for]|but [not]|apart from|other than|bar|minus|without|no|not) {held:weapons}"
_ONLY = "(only {weapons} {only=yes}|{weapons} only {only=yes}|{weapons})"
_WHAT = f"({_ALL} [{_EXCEPT}]|{_REST}|{_ONLY})"
_WITH = f"[,] (with|using) {_WHAT}"
FIRING = (
    "fire [{weapons} at] {enemy}",
    f"{_SHOOT} [<at>] {{enemy}} [{_WITH}|{_EXCEPT}|, {_ALL}|[,] (including|incl) (pack|sub|submunition)]",
    f"{_USE} ({_WHAT}|all {_EXCEPT}) [<at>|to|towards] {{enemy}}",
    f"{_SHOOT} (with|using) {_WHAT} <at> {{enemy}}",
    "<shoot> all [fire|firepower] <at> {enemy}",
    f"(target [is]|aim at|lock (on [to]|onto)) {{enemy}} ((, [and]|and|then) {_SHOOT} [{_WITH}]|{_WITH})",
    "(target [is] {enemy}|{enemy} is target [for {unit}]) (, [and]|and|then)"
    " (<shoot> [[<at>] (her|it|them)]|let (her|it|them) have it)",
    "(target|aim) and <shoot> [<at>] {enemy}",
    f"{_WHAT} ([will|to|should] ({_SHOOT} [<at>]|target|<go> (<at>|to|for)|take)|[away] <at>|to|for) {{enemy}}",
    "{weapons} [,] {enemy} [,] fire",
    "<shoot> {system} at {enemy} | launch {weapons} <at> {enemy}",
    "(fire|shoot) {unit} <at> {enemy} | {weapons} (on|of|from) {unit} (<shoot> [<at>]|<at>) {enemy}",
    f"(using|with) {_WHAT} [,] [{{unit}}] {_SHOOT} [<at>] {{enemy}}",
    f"give {{enemy}} ({_ALL}|{{weapons}}) | (on|at) {{enemy}} {_WITH}",
    "(<shoot>|aim) [{weapons}] <at> ({aim:system} (of|on|aboard) {enemy}|{enemy} {aim:system})",
)
_LATER = "[for (later|next (turn|time))|in reserve|back]"
HOLDING = (
    "hold fire | hold {weapons}",
    *phrases.HOLD_FIRE,
    f"hold [all] [gun|weapon] | (hold|save|keep) {_REST} | (gun|weapon) (cold|quiet|down|off|silent) | stand down",
    "skip (fire|shoot) | no shot | fire nothing | sit (it|1) out",
    f"(hold [fire [with|on]|back|on to|onto]|save|conserve|keep|reserve|hang on to) {{weapons}} {_LATER}",
    "dont (fire|use|shoot|waste|launch|spend) {weapons} [yet] | {weapons} (hold [fire]|dont fire|stay silent)",
)

LAUNCH = (
    "(launch|fire [off]|shoot [off]|send [off|out]|release|loose [off]|lob|let (off|loose|fly)|chuck|throw|put|use)"
)
HOW_MANY = "[{count} [x]|(all [of]|both) {is_all=yes}]"
_SOME = f"{HOW_MANY} [{{warhead}}] (missiles {{is_plural=yes}}|missile|bird)"
AIMED = (
    "([[,] (<at>|to|for|towards|toward|after|[and] target [is]|aimed at|homing [in] on|locked on [to])] {targets}"
    "|(<at>|to|towards) {point})"
)
SALVOES = "((salvoes|salvos|salvo missiles|smls|launchers) {is_plural=yes}|[missile] salvo [missile]|sml|sm)"
FIRING_SALVOES = (
    f"{LAUNCH} {HOW_MANY} {SALVOES} [from {{unit}}] [{AIMED}]",
    f"{HOW_MANY} {SALVOES} [away] {AIMED}",
    f"(<shoot>|launch|target) [<at>] {{targets}} (with|using) {HOW_MANY} {SALVOES}",
)
LAUNCHING = (
    "launch [{salvo}]",
    "launch {salvo} (, [and]|and) {more:salvos}",
    f"{LAUNCH} {_SOME} [from {{unit}}] [{AIMED}]",
    f"{_SOME} ((away|out|launch) [from {{unit}}] [{AIMED}]|[from {{unit}}] {AIMED})",
    f"(<shoot>|launch|target) [<at>] {{targets}} (with|using) {_SOME}",
    f"(give|send) {{targets}} {_SOME}",
)
TARGETING = (
    "target {enemies}",
    "(prioritise|prioritize|prefer|aim (at|for)|target (at|on)|keep (gun|weapon) on) {enemies} [first|from now on]",
    "([set|new] [priority|primary|preferred|main] target|[target] priority) [is|to] {enemies} [first|from now on]",
    "(make|mark|designate|set) {enemies} [as] ([priority|primary|preferred|main] target|priority)",
    "{enemies} is [priority|primary|main] target [for {unit}]",
    "target <none> | no target | (clear|drop|reset) target",
)

_MEND = "(repair|fix [up]|mend|patch [up]|restore|work on|get to work on)"
_CREWS = "[all|both] ((damage control|dc|repair) [party|parties|crew|team]|dcp|engineer|engineering|parties|crew)"
REPAIRING = (
    "repair [{systems}]",
    f"[{_CREWS} [,] [to]] {_MEND} [{{systems}} [first]|damage|everything|all]",
    f"(prioritise|prioritize|focus on) {_MEND} {{systems}} | {{systems}} repair",
    f"{_MEND} {{systems}} (on|of|aboard) {{unit}}",
    f"([send|put|get|assign] {_CREWS} [on|onto|to|for|(focus|concentrate) on]|(focus|concentrate)"
    f" repair on) {{systems}}",
    "(get|bring) {systems} (back [up|online|on line]|online|fixed|repaired|working [again]|up [again])",
)
