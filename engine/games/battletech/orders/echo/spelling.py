"""The standard spelling of each order."""

from collections.abc import Container, Iterator, Mapping

from engine.games.battletech.model.board import COMPASS, label
from engine.games.battletech.model.mech import Mech, Mode, Twist
from engine.games.battletech.model.movement.paths import spell_steps
from engine.games.battletech.model.plan import OUT_OF_RANGE, Attack, Blow, Move, Setting, Station, Switch
from engine.games.battletech.model.tables import LA, LL


def spell_move(move: Move, friends: Container[str] = ()) -> str:
    layer = {None: "", True: " on roof", False: " at ground level"}[move.aloft]
    boosts = f" with {' and '.join(move.boosts)}" if move.boosts else ""
    return "eject" if move.eject else _spell_plain_move(move, friends) + layer + boosts


def _spell_plain_move(move: Move, friends: Container[str]) -> str:
    facing = "" if move.facing is None else f" facing {COMPASS[move.facing]}"
    if move.ram:
        return f"{'dfa' if move.mode is Mode.JUMP else 'charge'} {move.ram}" + (
            f" by {spell_steps(move.steps)}" if move.steps else ""
        )
    if move.station:
        return f"{move.mode or ''} {_spell_station(move.station, friends)}".strip()
    waypoints = " ".join(map(label, move.via))
    if move.patrol and move.to:
        return f"{'' if move.mode is Mode.WALK else 'run '}patrol {waypoints} {label(move.to)}"
    if move.exit:
        return f"{move.mode or ''} exit".strip()
    if move.rise:
        return f"get up{facing}"
    where = f"to {label(move.to)}" if move.to else spell_steps(move.steps)
    if move.via:
        where += f" via {waypoints}"
    words = f"{move.mode or 'go'} {where}{facing}" if where else f"{move.mode or ''}{facing.replace('facing', 'face')}"
    return (words + (" drop" if move.drop else "")).strip() or "stay put"


def _spell_station(station: Station, friends: Container[str]) -> str:
    unit, least, most = station.unit or "the enemy", station.least, station.most
    if least == OUT_OF_RANGE and most is None:
        return f"withdraw from {unit}" if station.unit else "withdraw"
    if most == 1 and not least:
        return f"follow {unit}" if unit in friends else f"close with {unit}"
    if not least:
        return f"keep within {most} of {unit}"
    return f"keep {'at least ' if most is None else ''}{least} from {unit}"


def spell_blow(blow: Blow) -> str:
    limb = "" if blow.limb is None else " left" if blow.limb in (LA, LL) else " right"
    return f"{blow.kind}{limb} {blow.target}"


def spell_twist(twist: Twist) -> str:
    return "flip" if twist is Twist.FLIP else f"twist {twist}"


def spell_labels(mech: Mech, guns: Container[int]) -> str:
    return " ".join(gun.label for gun in mech.design.layout.guns if gun.index in guns)


def spell_setting(setting: Setting) -> str:
    return f"rate {setting}" if isinstance(setting, int) else setting or "auto"


def spell_settings(mech: Mech, settings: Mapping[int, Setting]) -> Iterator[tuple[str, Setting]]:
    """A line for each setting."""
    for setting in dict.fromkeys(settings.values()):
        guns = [index for index, each in settings.items() if each == setting]
        yield f"set {spell_labels(mech, guns)} to {spell_setting(setting)}", setting


def spell_switch(gear: Switch, on: bool) -> str:
    return f"{gear} {'on' if on else 'off'}"


def spell_fire(mech: Mech, attack: Attack) -> Iterator[tuple[str, str, bool]]:
    """Each line, with its target and whether it names its weapons."""
    for target in dict.fromkeys(attack.named.values()):
        labels = (gun.label for gun in mech.design.layout.guns if attack.named.get(gun.index) == target)
        yield f"fire {' '.join(labels)} at {target}", target, True
    if attack.target:
        which = ("all " if attack.alpha else "") + ("rest " if attack.named else "")
        yield f"fire {which}{'at ' if which else ''}{attack.target}", attack.target, False
