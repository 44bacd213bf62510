"""The GM's edits."""

from engine.core.commands.edits import Edit
from engine.games.full_thrust.gm import damage, forces, placement, visibility
from engine.games.full_thrust.gm.score import set_score

EDITS = (
    Edit("move", "`move SHIP to X,Y`, with any `facing 3` and `speed 8`, places a ship or a missile", placement.move),
    Edit("turn", "`turn SHIP to 3` sets its course", placement.turn),
    Edit("damage", "`damage SHIP 5` takes hull, and `damage SHIP A1 drive` knocks systems out", damage.damage),
    Edit("repair", "`repair SHIP` mends all; `repair SHIP 5` or `repair SHIP A1` mends that much", damage.repair),
    Edit("add", "`add SIDE DESIGN at X,Y`, then any of `facing 3`, `speed 8`, `hidden`, `named NAME`", forces.add),
    Edit("remove", "`remove SHIP` takes it out as if it had never been there", forces.remove),
    Edit("hide", "`hide SHIP` holds it off the table, known only to its side", visibility.hide),
    Edit("reveal", "`reveal SHIP`, or `reveal SHIP at X,Y`, brings a hidden ship on", visibility.reveal),
    Edit("terrain", "`terrain` has no meaning in deep space", placement.terrain),
    Edit("score", "`score SIDE 40`, `+10` or `-10` sets or changes its victory points", set_score),
)
