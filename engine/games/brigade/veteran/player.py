"""The veteran plays by its habits, and searches wherever a search can see to the end of the game."""

from random import Random

from engine.core.computer.advice import Tip
from engine.core.computer.search import search
from engine.games.brigade.computer.habits import VETERAN
from engine.games.brigade.computer.orders import Order, as_tips
from engine.games.brigade.computer.player import assign, orders_for
from engine.games.brigade.model.view import View
from engine.games.brigade.veteran.duel import Duel, is_duel
from engine.games.brigade.veteran.endgame import Endgame, is_endgame


def advise(view: View, random: Random) -> list[Tip]:
    return as_tips(view, decide(view, random))


def decide(view: View, random: Random) -> list[Order]:
    if is_duel(view):
        duel = Duel(view, random)
        return duel.orders(search(duel, random))
    if is_endgame(view) and not (endgame := Endgame(view)).is_won(random):
        return endgame.orders(search(endgame, random), random)
    return orders_for(view, assign(view, VETERAN, random), VETERAN)
