"""Simple plans that people try first in Brigade's scenarios."""

from tests.benchmarks.sparring.plans import do_nothing, legal


def scripted(*opening, **later):
    """The first turn's orders, and as `turn_5` and so on any for later turns."""

    def plan(seen):
        return legal(seen, opening if seen.view.turn == 1 else later.get(f"turn_{seen.view.turn}", ()))

    return plan


def focusing(*opening):
    """After its first orders, everything fires on the worst hurt contact."""

    def plan(seen):
        if target := max(seen.view.spotted, key=lambda contact: contact.damage, default=None):
            return legal(seen, [*(opening if seen.view.turn == 1 else ()), f"all target {target.id}"])
        return scripted(*opening)(seen)

    return plan


BROAD_FRONT = ("Red attack Aldorf", "Steel attack Ridge", "Gold attack Breitau", "mech dismount")
TANK_FIST = ("RA deploy 8,80", "GA deploy 14,80", "SA deploy 20,80", "SB deploy 32,80", "tanks attack Aldorf")
OUT_OF_SIGHT = [
    f"{unit} deploy {x},99"
    for unit, x in {"RA": 5, "RB": 17, "RC": 29, "PA": 37, "SA": 45, "SB": 57, "GA": 69, "GB": 100, "GC": 112}.items()
]
PLANS = {
    "hill-defence": {
        "us": {
            "do nothing": do_nothing,
            "back of the hill": scripted("AL move 8 south of Hill press on"),
            "hide and return": scripted("AL move 40,2 press on", "TF mission attack", turn_6=["AL attack Hill"]),
            "ambush in the woods": scripted("AL move 58,27 press on", "TF mission attack", turn_4=["AL attack Hill"]),
            "focus fire": focusing(),
            "keep out of range": scripted("AL keep at least 32 from the enemy"),
            "meet them": scripted("TF mission attack", "AL move 40,24 press on", turn_2=["AL keep 19 from the enemy"]),
        },
        "soviet": {
            "do nothing": do_nothing,
            "rush": scripted("TK attack Hill"),
            "stand off": scripted("TK attack Hill", turn_2=["TK keep 27 from the enemy"]),
            "through the woods": scripted("TK move 58,30 then Hill press on"),
            "focus fire": focusing("TK attack Hill"),
            "fire from the woods": scripted("TK move 57,31 press on", turn_6=["TK attack Hill"]),
            "close with them": scripted("TK attack Hill", turn_3=["TK close with the enemy"]),
        },
    },
    "brigade-attack": {
        "us": {
            "do nothing": do_nothing,
            "give up Breitau": scripted("CH deploy Ridge", "DE deploy 40,32"),
            "give up Aldorf": scripted("BR deploy Ridge", "DE deploy 80,32"),
            "give up Breitau, hide the scouts": scripted(
                "CH deploy Ridge", "DE deploy 40,32", "EC deploy 38,10", "FO deploy 84,10", "recon hold fire"
            ),
            "ambush": scripted("all fire within 15"),
            "stand off": scripted("BR, CH, DE, EC, FO keep at least 33 from the enemy"),
            "tanks in the woods": scripted("AL deploy 42,58", "DE deploy 80,60", "BR deploy 25,38", "CH deploy 95,38"),
            "tanks in the middle": scripted("AL deploy 55,45", "DE deploy 67,45", "all target tanks"),
        },
        "soviet": {
            "broad front": scripted(*BROAD_FRONT),
            "both villages": scripted(
                "Red attack Aldorf", "Steel attack Aldorf", "Gold attack Breitau", "mech dismount"
            ),
            "roll up a flank": scripted(
                *(f"{name} attack Aldorf" for name in ("Red", "Steel", "Gold")),
                "mech dismount",
                turn_7=["Steel attack Ridge", "Gold attack Ridge"],
            ),
            "take one village": scripted(
                *(f"{name} attack Aldorf" for name in ("Red", "Steel", "Gold")), "mech dismount"
            ),
            "focus fire": focusing(*BROAD_FRONT),
            "tanks alone": scripted(*TANK_FIST),
            "shell, then tanks": scripted(*TANK_FIST, "HQ1, HQ2, RGT shell C4", turn_5=["HQ1, HQ2, RGT shell at will"]),
            "shell and hide": scripted(*OUT_OF_SIGHT, "HQ1, RGT shell C4", "HQ2 shell J4"),
        },
    },
}
