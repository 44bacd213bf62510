"""A Warhammer, rebuilt with later equipment, faces a Thunderbolt across open ground."""

from engine.games.battletech.model.designs.construction import ArmorType
from tests.engine.games.battletech.builder import equip, fight

STEALTH = {"armor_type": ArmorType.STEALTH, "LA": "Guardian ECM"}


def duel(gap, guns="", terrain=None, others=None, **design):
    """`guns` go in the right torso. The Thunderbolt is unarmed until it is equipped."""
    game = fight(terrain, WH="0501 S", TH=f"05{1 + gap:02} N", **others or {})
    equip(game["WH"], **({"RT": guns} | design))
    for unit in ("TH", *(others or ())):
        equip(game[unit])
    return game


def arsenal(order=""):
    """With something for each order in the manual."""
    blade = {"sword": "Sword", "blade": "Retractable Blade", "mace": "Mace"}.get([*order.split(), "", ""][1], "")
    game = duel(
        1,
        "LB 10-X AC, LB 10-X AC ammo, LB 10-X AC cluster ammo, AMS, AMS ammo",
        LT="Rotary AC/5, Rotary AC/5 ammo, PPC, PPC Capacitor",
        RA=blade,
        **STEALTH,
    )
    if "unjam" in order:
        game["WH"].jammed = [gun_of(game["WH"], "Rotary AC/5").index]
    return game


def gun_of(mech, name):
    return next(gun for gun in mech.design.layout.guns if gun.weapon.name == name)


def shots_in(mech, name):
    return [mech.ammo[item.index] for item in mech.design.layout.items if item.name == name]


def lost(mech):
    """All the armor and structure that it has lost."""
    built = sum(mech.design.armor) + sum(mech.design.structure.values())
    return built - sum(mech.armor.values()) - sum(mech.structure.values())


def hits_taken(game, unit="TH"):
    """Each hit on armor, in order."""
    lines = (line.split() for line in game.log().splitlines() if line.startswith(f"{game[unit].name} takes"))
    return [int(words[2]) for words in lines if words[3] == "on"]


def heat_made(game, *orders, unit="WH", **dice):
    """In one turn. The 'Mech starts with just enough heat to keep its sinks busy."""
    game[unit].now.heat = game[unit].design.heat_sinks * game[unit].design.sink_rate
    return game.play(*orders, **dice)[unit].heat
