"""The computer player. It gives standing orders as a person does, and may fly those in a fight step by step."""

from collections.abc import Callable, Iterator, Mapping
from random import Random

from engine.core.computer.advice import Tip
from engine.games.air_war.computer import book, tasks
from engine.games.air_war.computer.dogfight import Dogfight, Flight
from engine.games.air_war.computer.habits import GREEN, REGULAR, Habits
from engine.games.air_war.computer.reasons import why_flown
from engine.games.air_war.model import forces
from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.intents import FREE, Intent
from engine.games.air_war.model.view import View
from engine.games.air_war.orders.spelling import act_text, intent_text

Chooser = Callable[[dict[str, Intent], Mapping[str, list[Flight]]], dict[str, Flight]]
"""Picks one of each aircraft's flights, given the side's standing orders."""


def advise(view: View, random: Random, habits: Habits = REGULAR, choose: Chooser | None = None) -> list[Tip]:
    if view.stage is Stage.GROUND:
        return list(book.ground(view, random, habits))
    if view.stage is Stage.FORCES:
        return [book.pick(view, random, habits), *_policy(view, habits)]
    return [*_policy(view, habits), *_aircraft(view, habits, choose)]


def advise_green(view: View, random: Random) -> list[Tip]:
    return advise(view, random, GREEN)


def _policy(view: View, habits: Habits) -> Iterator[Tip]:
    if not habits.works_as_a_team:
        return
    force = view.battle.forces[view.side]
    if view.side == view.battle.attacker and view.arrivals and (reserves := tasks.reserves(view, view.side, habits)):
        yield Tip(f"reinforce {forces.counts_text(force, reserves)}", "to keep enough bombers, and no more")
    if view.stage is Stage.FORCES or (force.fixed and not view.own.goes_first):
        yield Tip("initiative first", "to shoot, and then dodge the reply")


def _aircraft(view: View, habits: Habits, choose: Chooser | None) -> Iterator[Tip]:
    jobs = tasks.jobs(view, view.side, habits)
    for unit, job in jobs.items():
        if job.intent != view.own.intents.get(unit, FREE):
            yield Tip(f"{unit} {intent_text(view, job.intent)}", job.why)
    if weights := habits.raiding if view.side == view.battle.attacker else habits.defending:
        intents = {unit: job.intent for unit, job in jobs.items()}
        flights = Dogfight(view, weights).flights(intents)
        chosen = choose(intents, flights) if choose else {unit: options[0] for unit, options in flights.items()}
        for unit in flights:
            yield Tip(act_text(view, unit, chosen[unit].act), why_flown(view, view.pieces[unit], chosen[unit]))
