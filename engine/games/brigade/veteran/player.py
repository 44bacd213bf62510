"""The veteran plays by its habits, and searches in a duel, where it can see to the end of the game."""

from random import Random

from engine.core.computer.advice import Tip
from engine.core.computer.search import search
from engine.games.brigade.computer.habits import VETERAN
from engine.games.brigade.computer.orders import Order, as_tips
from engine.games.brigade.computer.player import assign, orders_for
from engine.games.brigade.model.view import View
from engine.games.brigade.veteran.duel import Duel, is_duel


def advise(view: View, random: Random) -> list[Tip]:
    return as_tips(view, decide(view, random))


def decide(view: View, random: Random) -> list[Order]:
    if is_duel(view):
        duel = Duel(view, random)
        return duel.orders(search(duel, random))
    return orders_for(view, assign(view, VETERAN, random), VETERAN)
