"""What a scenario must get right beyond the shape of its tables."""

from msgspec.structs import asdict

from engine.core.commands.words import key_of, singular_key
from engine.core.reports.prose import did_you_mean, listed
from engine.core.scenario.checks import note_seats
from engine.core.scenario.mistakes import Place, Proofreader
from engine.core.scenario.schema import Scenario
from engine.games.hidden_enemy.model.board import ENEMY_SIDE
from engine.games.hidden_enemy.model.enemy_deck import DESIGNS, number_of
from engine.games.hidden_enemy.model.ground import COVERS, Ground
from engine.games.hidden_enemy.model.units import GUARD, RIFLEMEN, Kind
from engine.games.hidden_enemy.orders.names import is_reserved
from engine.games.hidden_enemy.scenario.rolls import Column
from engine.games.hidden_enemy.scenario.schema import Options, Setup
from engine.games.hidden_enemy.scenario.terrain import bare_ground
from engine.geometry.table import Box

SECTIONS, ENEMY = ("setup", "sections"), ("setup", "enemy")
_RESERVED_IDS = (GUARD, RIFLEMEN, "ALL", "AND", "AT", "BUT", "FOR", "GO", "IN", "OFF", "ON", "RUN", "THE", "TO", "UP")


def checked(scenario: Scenario) -> Setup:
    setup, reader = scenario.read_setup(Setup), Proofreader()
    scenario.read_options(Options)
    _check_side(reader, setup, scenario)
    _check_ids(reader, setup)
    _check_names(reader, setup)
    _check_cards(reader, setup)
    _check_strength(reader, setup)
    if _check_compound(reader, setup):
        _check_cover(reader, setup, bare_ground(setup))
        _check_places(reader, setup, bare_ground(setup))
    if list(setup.victory.grades) != sorted(set(setup.victory.grades), reverse=True):
        reader.note(("setup", "victory", "grades"), "must fall from first to last, as in `[7, 5, 3, 1, -1]`.")
    reader.finish()
    if members := scenario.forces.get(scenario.sides[0].id):
        setup = Column(setup, members).setup
        _check_ids(reader, setup)
        _check_names(reader, setup)
        reader.finish()
    return setup


def _check_side(reader: Proofreader, setup: Setup, scenario: Scenario) -> None:
    side, own = scenario.sides[0], [*(spec.id for spec in setup.sections), setup.commandant.id]
    if len(scenario.sides) != 1:
        reader.note(("sides", 1), "is one too many. This game has one side, since the referee plays the enemy.")
    if side.id == ENEMY_SIDE:
        reader.note(("sides", 0, "id"), f"cannot be `{ENEMY_SIDE}`, which names the referee's force.")
    note_seats(reader, scenario, {side.id: own})
    if setup.commandant.section not in own[:-1]:
        hint = did_you_mean(setup.commandant.section, own[:-1]) or f" Try {listed(own[:-1], 'or')}."
        reader.note(("setup", "commandant", "section"), f"names no section.{hint}")


def _units(setup: Setup) -> list[tuple[Place, str, str]]:
    """Where each is in the file, with its id and its name."""
    enemy, commandant = setup.enemy, setup.commandant
    villains = (("chief", enemy.chief), ("accomplice", enemy.accomplice))
    return [
        *(((*SECTIONS, n), spec.id, spec.name) for n, spec in enumerate(setup.sections)),
        (("setup", "commandant"), commandant.id, str(commandant.leader)),
        *(((*ENEMY, key), villain.id, villain.name) for key, villain in villains if villain),
    ]


def _check_ids(reader: Proofreader, setup: Setup) -> None:
    ids = [((*place, "id"), unit) for place, unit, _ in _units(setup)]
    reader.note_repeats(ids)
    for place, unit in ids:
        if unit in _RESERVED_IDS:
            reader.note(place, f"is {unit}, which cannot be an id, since orders use it already.")


def _check_names(reader: Proofreader, setup: Setup) -> None:
    """An id, and the word `compound`, must name one thing only."""
    ids = {unit.lower() for _, unit, _ in _units(setup)}
    placed = [((*ENEMY, "groups", n), "", each.name) for n, each in enumerate(setup.enemy.groups) if each.name]
    for place, unit, name in (*_units(setup), *placed):
        if is_reserved(name) or key_of(name) in ids - {unit.lower()}:
            reader.note((*place, "name"), f"is “{name}”, which orders would take for another unit. Give a longer name.")
    reader.note_repeats(((*place, "name"), name) for place, _, name in placed)
    leaders: list[tuple[Place, str]] = [(("setup", "commandant", "leader"), str(setup.commandant.leader))]
    for n, spec in enumerate(setup.sections):
        leaders += [((*SECTIONS, n, "leaders", m), str(leader)) for m, leader in enumerate(spec.leaders)]
        if "compound" in (singular_key(text) for text in spec.nicknames):
            reader.note((*SECTIONS, n), "cannot have a group or a leader called “compound”.")
    reader.note_repeats(leaders)


def _check_cards(reader: Proofreader, setup: Setup) -> None:
    cards = [((*ENEMY, "cards", n), card) for n, card in enumerate(setup.enemy.cards)]
    reader.note_repeats(((*place, "card"), str(number_of(card.card))) for place, card in cards)
    for place, card in cards:
        if card.men + 6 * card.men_dice > (most := DESIGNS[Kind(card.kind)].most):
            reader.note((*place, "men"), f"and its dice can make more than the {most} that a {card.kind} may have.")
        if card.kind == Kind.SMOKE.value and (card.range_dice is not None or card.leader or card.name):
            reader.note(place, "is smoke, so it takes no `range_dice`, `leader` or `name`, which would give it away.")


def _check_strength(reader: Proofreader, setup: Setup) -> None:
    enemy, men = setup.enemy, 6 * setup.enemy.guard_dice
    for n, group in enumerate(enemy.groups):
        design = DESIGNS[Kind(group.kind)]
        men += group.men or design.usual
        if (group.men or 0) > design.most:
            reader.note((*ENEMY, "groups", n, "men"), f"is more than the {design.most} that a {group.kind} may have.")
    if men > enemy.most_men:
        reader.note((*ENEMY, "most_men"), f"must be {men} or more, for the `groups` and the largest bodyguard.")


def _check_compound(reader: Proofreader, setup: Setup) -> bool:
    box = setup.compound
    fits = 2 <= box.left <= box.right - 4 <= setup.width - 6 and 12 <= box.bottom <= box.top - 4 <= setup.length - 6
    if not fits:
        reader.note(
            ("setup", "compound"), "must be 4″ or more each way, 12″ from the baseline and 2″ from other edges."
        )
    return fits


def _check_cover(reader: Proofreader, setup: Setup, ground: Ground) -> None:
    lists = asdict(setup.cover).items()
    squares = [(("setup", "cover", kind, n), square) for kind, each in lists for n, square in enumerate(each)]
    reader.note_repeats(squares)
    for place, square in squares:
        if not ground.middle_of(square):
            reader.note(place, f"is {square}, which is off the table. {ground.extent}")
        elif not ground.with_cover(square, COVERS.get(place[2])):
            reader.note(place, f"is {square}, where cover would touch the compound.")


def _check_places(reader: Proofreader, setup: Setup, ground: Ground) -> None:
    for n, spec in enumerate(setup.sections):
        if not Box(0, 0, setup.width, setup.compound.bottom - 2).holds(spec.at):
            reader.note((*SECTIONS, n, "at"), "must be on the table, and 2″ or more short of the compound.")
    for n, group in enumerate(setup.enemy.groups):
        if not (middle := ground.middle_of(group.at)) or ground.compound.holds(middle):
            reader.note((*ENEMY, "groups", n, "at"), f"must be a square outside the compound. {ground.extent}")
