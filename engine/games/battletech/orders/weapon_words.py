"""Players' words for weapons, for their ammo and for their rates of fire."""

import re

from engine.games.battletech.model.designs import WEAPONS
from engine.games.battletech.model.plan import Setting

FULL_RATE = 99

FAMILIES = {
    "LRM": "lrm|xlrm|long range missile",
    "SRM": "srm|xsrm|short range missile",
    "AC": "ac|acs|autocannon|auto cannon|cannon",
    "MRM": "mrm|medium range missile",
    "ATM": "atm",
    "MML": "mml",
    "HAG": "hag|hyper assault gauss [rifle]",
    "LB": "lbx [ac]|lb [x] [ac]",
    "Ultra AC": "uac|ultra [ac]|ultra autocannon",
    "Rotary AC": "rac|rotary [ac]|rotary autocannon",
    "Light AC": "lac",
    "Streak SRM": "ssrm",
    "Extended LRM": "elrm",
    "Rocket Launcher": "rl|rocket launcher",
}
"""Those that come in sizes, by the words that their names hold."""
KINDS = {
    "small [laser]|sl|sls|slas|xsl": "Small Laser",
    "(medium|med) [laser|las]|ml|mls|mlas|xml": "Medium Laser",
    "(large|big) [laser]|ll|lls|llas|xll": "Large Laser",
    "laser": "Laser|Blazer",
    "ppc|xppc|particle [projector|projection] cannon": "PPC",
    "flamer|flamethrower": "Flamer",
    "machine [gun]|machinegun|mg|mgs|xmg|[mg|machine gun] array|mga": "Machine Gun",
    "rocket": "Rocket",
    "missile|launcher": "LRM|SRM|MRM|ATM|MML|Rocket|Thunderbolt",
    "energy [weapon]": "Laser|PPC|Flamer|Blazer|Plasma",
    "ballistic [weapon]": "AC|Machine Gun|Gauss|HAG|MagShot",
    "gauss [rifle|cannon]|railgun": "Gauss|HAG|MagShot",
    "pulse [laser]": "Pulse",
    "vsp [laser]": "VSP",
    "streak": "Streak",
    "plasma [rifle|cannon]": "Plasma",
    "(narc|inarc) [beacon|pod]": "Narc|iNarc",
    "thunderbolt (missile|launcher)": "Thunderbolt",
    "snubbie|snub [nose]|snppc": "Snub-Nose",
    "magshot": "MagShot",
    "blazer|binary laser": "Blazer",
    "silver bullet [gauss]|sbgr": "Silver Bullet",
    "1 shot|oneshot": "OS|Rocket",
    **{f"er{size[0].lower()}l": f"ER {size} Laser" for size in ("Small", "Medium", "Large")},
    **{f"{size[0].lower()}pl": f"{size} Pulse" for size in ("Small", "Medium", "Large")},
    "lppc": "Light PPC",
    "hppc": "Heavy PPC",
    "erppc": "ER PPC",
    "lmg": "Light Machine Gun",
    "hmg": "Heavy Machine Gun",
}
"""Each with the words, or a choice of words, that a weapon's name must hold. `xml` is what `2xML` leaves."""
TRAITS = {
    "er|extended [range]": "ER|Extended",
    "snub [nose]": "Snub-Nose",
    "x pulse": "X-Pulse",
    "medium|med": "Medium",
    **{
        word.lower(): word
        for word in ("Small", "Large", "Micro", "Light", "Heavy", "Improved", "Pulse", "Streak", "AP")
    },
}
"""They go before a kind."""
OTHERWISE: dict[str, tuple[str, Setting]] = {
    "LRM": ("MML", "LRM"),
    "SRM": ("MML", "SRM"),
    "Rocket": ("LRM|SRM|MRM|ATM|MML", ""),
    "Heavy Laser|Blazer": ("Large Laser", ""),
}
"""What these mean on a 'Mech that has no such weapon."""

_AMMO = "(ammo|ammunition|round|shell|munition|mode|warhead)"
_AMMO_ONLY = {
    "cluster [shot]|buckshot|shotgun|pellet|scattershot": "cluster",
    "slug|solid [shot]": "slug",
    "he|high explosive": "HE",
    "standard|std|normal|regular": "standard",
    "artemis [iv|v] [missile]": "Artemis",
    "artemis lrm": "Artemis LRM",
    "artemis srm": "Artemis SRM",
}
_ALSO_WEAPONS = {"er|extended range": "ER", "lrm|long range": "LRM", "srm|short range": "SRM", "narc [capable]": "Narc"}
_RATE_WORDS = {1: "|single [shot|fire|rate]|once", 2: "|double [shot|tap|rate|fire]|twice|rapid [fire]"}
_RATES: dict[str, Setting] = {
    f"(rate [of fire]|rof|burst of) {rate}|{rate} (shot|round|time) [burst]{_RATE_WORDS.get(rate, '')}": rate
    for rate in range(1, 10)
}
_RATES["(full|max|maximum|top) (rate [of fire]|burst)|full auto"] = FULL_RATE
SETTINGS: dict[str, Setting] = {
    **{f"({words}) [{_AMMO}]": name for words, name in _AMMO_ONLY.items()},
    **{f"({words}) {_AMMO}": name for words, name in _ALSO_WEAPONS.items()},
    **_RATES,
}
LOOSE_SETTINGS: dict[str, Setting] = {
    **_ALSO_WEAPONS,
    **SETTINGS,
    f"(auto|automatic|default|best|any) [{_AMMO}|rate]": "",
}
"""For where a weapon could not be meant."""


def sized_kinds() -> dict[str, str]:
    """`LRM 15`, `LRM-15` and `LRM15`, for each launcher and autocannon."""
    kinds = {}
    for family, words in (FAMILIES | {"Thunderbolt": "thunderbolt|tbolt"}).items():
        sizes = {found[1] for name in WEAPONS if (found := re.search(rf"\b{family}[ /](\d+)", name))}
        ending = "[x] [ac]" if family == "LB" else "[s]"
        for size in sorted(sizes):
            joined = "|".join(word + size for word in re.findall(r"(?:^|\|)(\w+)(?= \[|\||$)", words))
            kinds[f"(({words}) ({size}|-{size})|{joined}) {ending}"] = f"{family} {size}"
    return kinds
