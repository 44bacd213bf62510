"""What a builder's ship may have that Maproom does not play, by name."""

from collections.abc import Iterator

from engine.core.commands.words import key_of
from engine.games.full_thrust.model.points import GROUP_POINTS
from engine.games.full_thrust.scenario.builder.schema import BuilderShip, Mount

MODIFICATIONS = {"fast": "fast", "heavy": "heavy", "longrange": "long_range"}
PLAIN_WORDS = {
    "kgun": "a Kra'Vak K-gun",
    "mkp": "a Kra'Vak MKP pack",
    "scatterGun": "a Kra'Vak scattergun",
    "pulser": "a Phalon pulser",
    "pbl": "a Phalon plasma bolt launcher",
    "shroud": "a Phalon vapour shroud",
    "missile": "a heavy missile",
    "spinalNova": "a nova cannon",
    "spinalWave": "a wave gun",
    "mineLayer": "a minelayer",
    "mineSweeper": "a minesweeper",
    "reflex": "a reflex field",
    "cloakField": "a cloaking field",
    "ads": "an area defence system",
    "amt": "an antimatter missile",
    "boardingTorpedoLauncher": "a boarding torpedo launcher",
    "emp": "an EMP projector",
    "fusion": "a fusion array",
    "gatling": "a gatling battery",
    "graser": "a gamma-ray laser",
    "gravitic": "a gravitic gun",
    "grapeshot": "a grapeshot launcher",
    "meson": "a meson projector",
    "particle": "a twin particle array",
    "phaser": "a phaser battery",
    "plasmaCannon": "a plasma cannon",
    "rocketPod": "a rocket pod",
    "spinalBeam": "a spinal beam",
    "spinalPlasma": "a spinal plasma gun",
    "spinalSingularity": "a point singularity projector",
    "transporter": "a transporter beam",
    "boardingTorpedoMagazine": "a boarding torpedo magazine",
    "cloakDevice": "a cloaking device",
    "damageControl": "an extra repair party",
    "decoy": "a decoy drone",
    "ecm": "electronic countermeasures",
    "gunboatRack": "a gunboat rack",
    "holofield": "a holographic field",
    "launchTube": "a fighter launch tube",
    "marines": "extra marines",
    "sensors": "advanced sensors",
    "stealthField": "a stealth field",
    "suicide": "an antimatter suicide charge",
    "turret": "a weapon turret",
}
_BY_KEY = {key_of(word): f"{word} ({plain})" for word, plain in PLAIN_WORDS.items()}


def unplayed_system(name: str) -> str:
    return _BY_KEY.get(key_of(name)) or f"{name or 'a system with no name'} (an unknown system)"


def unplayed_features(ship: BuilderShip) -> Iterator[str]:
    yield from _those_that_hold(
        {
            f"a hull of {ship.hull.rows} rows (only 4 are played)": ship.hull.rows != 4,
            "a stealth hull": ship.hull.stealth != 0,
            "layered armour": len(ship.layers) > 1,
            "regenerating armour": any(regenerating for _, regenerating in ship.layers),
            f"{key_of(ship.orientation)[:20]} orientation (turned arcs)": key_of(ship.orientation) != "alpha",
            "a flawed design": ship.flawed,
            "gunboatSquadrons (gunboats)": bool(ship.gunboats),
        }
    )
    for group in ship.fighters:
        odd = [group.type] * (key_of(group.type) not in GROUP_POINTS)
        odd += [mod for mod in group.mods if key_of(mod) not in MODIFICATIONS]
        odd += [group.skill] * (key_of(group.skill) not in ("standard", ""))
        yield from (f"{''.join(filter(str.isalnum, word[:30]))} fighters" for word in odd)


def unplayed_variants(name: str, mount: Mount) -> Iterator[str]:
    modifier, arcs = key_of(mount.modifier)[:20] or "none", mount.arcs
    allowed = ("none", "er") if name in ("magazine", "salvo", "salvoLauncher") else ("none",)
    return _those_that_hold(
        {
            f"advanced {name}": mount.advanced,
            f"area {name}": mount.area,
            f"{modifier} {name}": modifier not in allowed,
            "isRack hangar (a fighter rack)": mount.is_rack,
            "critRules hangar (one with its own critical hits)": mount.critical_rules,
            f"class {mount.rating} {name}": mount.rating > (4 if name == "beam" else 1),
            f"class 2 beam with {arcs} arcs": name == "beam" and mount.rating == 2 and arcs not in (None, 3, 6),
            f"{name} with {arcs} arcs": name in ("torpedoPulse", "needle") and (arcs or 1) > 3,
        }
    )


def _those_that_hold(reasons: dict[str, bool]) -> Iterator[str]:
    return (reason for reason, holds in reasons.items() if holds)
