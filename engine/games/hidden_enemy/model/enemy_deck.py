"""The hearts that bring on the enemy, what each one brings, and the groups that a GM or a scenario places."""

from msgspec import Struct

from engine.games.hidden_enemy.model.units import Group, Kind
from engine.games.hidden_enemy.scenario.schema import MOST_IN_A_GROUP, Enemy, Heart, King
from engine.geometry.table import Point

HEARTS = range(1, 14)
ACE, JACK, QUEEN, KING = 1, 11, 12, 13
SMOKE_CARDS = range(2, 8)
MOST_SHOOTERS = 10


class Design(Struct, frozen=True):
    """A group that a GM or a scenario places."""

    usual: int
    most: int
    range_dice: int
    leader: bool = False


DESIGNS = {
    Kind.SNIPER: Design(1, 1, 4),
    Kind.SMOKE: Design(5, MOST_SHOOTERS, 4),
    Kind.BAND: Design(8, MOST_IN_A_GROUP, 4, leader=True),
    Kind.CHARGE: Design(14, MOST_IN_A_GROUP, 3, leader=True),
    Kind.CANNON: Design(5, MOST_SHOOTERS, 6),
}


class Threat(Struct, frozen=True):
    kind: Kind
    men: int
    men_dice: int
    range_dice: int
    """With none, they come on at the far edge."""
    leader: bool
    noun: str = ""
    """What the scenario calls such a group."""


THREATS = {
    ACE: Threat(Kind.SNIPER, 1, 0, 4, leader=False),
    **{card: Threat(Kind.SMOKE, card, 0, 4, leader=False) for card in SMOKE_CARDS},
    **{card: Threat(Kind.BAND, card, 0, 4, leader=True) for card in (8, 9, 10)},
    JACK: Threat(Kind.CHARGE, 11, 1, 3, leader=True),
    QUEEN: Threat(Kind.CHARGE, 12, 2, 3, leader=True),
}
KINGS: dict[King, Threat] = {
    "charge": Threat(Kind.CHARGE, 20, 2, 3, leader=True),
    "cannon": Threat(Kind.CANNON, 5, 0, 6, leader=False),
    "reinforcements": Threat(Kind.BAND, 10, 1, 0, leader=True),
}


RANKS = {card: {ACE: "ace", JACK: "jack", QUEEN: "queen", KING: "king"}.get(card, str(card)) for card in HEARTS}
CARDS = {rank: card for card, rank in RANKS.items()}


def number_of(card: Heart) -> int:
    return CARDS[card] if isinstance(card, str) else card


def card_name(card: int) -> str:
    return f"the {RANKS[card]} of hearts"


def threat_of(enemy: Enemy, card: int) -> Threat | None:
    """What the scenario says that it brings, or else the usual. None is a king, whose meaning a die chooses."""
    if not (own := next((each for each in enemy.cards if number_of(each.card) == card), None)):
        return THREATS.get(card)
    kind = Kind(own.kind)
    range_dice = DESIGNS[kind].range_dice if own.range_dice is None else own.range_dice
    return Threat(kind, own.men, own.men_dice, range_dice, own.leader, own.name or "")


def new_group(kind: Kind, men: int, at: Point, name: str) -> Group:
    """It gets its id when it is stationed."""
    return Group(id="", kind=kind, at=at, men=men, rating=int(DESIGNS[kind].leader), title=name)
