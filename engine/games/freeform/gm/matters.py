"""What the last turn leaves for the GM to judge, and who saw a place."""

from collections.abc import Iterator

from engine.core.commands.words import key_of
from engine.core.errors import OrderError
from engine.core.matters import Kind, Matter, Remedy
from engine.core.reports.prose import backticked, listed
from engine.games.freeform.model.pieces import Counter
from engine.games.freeform.model.state import Encounter, State
from engine.games.freeform.rules.sight import contacts, watch
from engine.games.freeform.secrecy import unveiled

MOST_NAMED, MOST_MOVED, LONGEST_QUOTE = 3, 60, 100


def matters(state: State) -> list[Matter]:
    counters = {alias: each for alias, each in state.by_alias().items() if not each.destroyed}
    encounters = (matter for each in state.encounters if (matter := _encounter(state, each, counters)))
    return [*encounters, *_interceptions(state, counters), *_texts(state), *_thresholds(state, counters)]


def witnesses(state: State, place: str) -> tuple[str, ...]:
    named = [each for each in state.counters.values() if key_of(place) in (key_of(each.id), key_of(each.label))]
    named = [each for each in named if key_of(each.id) == key_of(place)] or named
    if named[1:]:
        ids = backticked((each.id for each in named[: 2 * MOST_NAMED]), "or")
        raise OrderError(f"More than one counter is called “{place[:40]}”. Give its id: {ids}.")
    if named and named[0].side in state.sides:
        return tuple(side for side in state.sides if side == named[0].side or contacts(state, side, named[:1]))
    spots = [each.at for each in named] or [each.at for each in state.markers if key_of(each.name) == key_of(place)]
    at = spots[0] if spots else state.board.parse(place)
    if not state.board.holds(at):
        raise OrderError(f"That is off the map, which runs {state.board.extent}.")
    return tuple(side for side in state.sides if watch(state, side)(at))


def _encounter(state: State, encounter: Encounter, counters: dict[str, Counter]) -> Matter | None:
    parties: dict[str, list[Counter]] = {}
    for each in (counters[alias] for alias in encounter.aliases if alias in counters):
        parties.setdefault(state.army_name(each.side), []).append(each)
    if not list(parties)[1:]:
        return None
    everyone = [each for party in parties.values() for each in party]
    halted = [each for each in everyone if each.alias in state.unhalted and each.can_move]
    who = " and ".join(f"{_named(party)} of {army}" for army, party in parties.items())
    what = "Contact at" if encounter.is_close else "Sighting near"
    text = f"{what} {unveiled(state).place_name(encounter.at)}: {who}."
    choices = [Remedy("March on", f"resume {_ids(halted)}")] if halted else []
    for army, party in list(parties.items())[:2] if encounter.is_close else ():
        if mobile := [each for each in party if each.can_move]:
            choices.append(Remedy(f"{army[:28]} falls back", f"repel {_ids(mobile)}"))
    stopped = f" Halted: {listed(each.id for each in halted[: 2 * MOST_NAMED])}." if halted else ""
    sides = tuple(dict.fromkeys(each.side for each in everyone))
    return Matter(Kind.ENCOUNTER, text + stopped, sides, tuple(choices), state.board.name(encounter.at))


def _interceptions(state: State, counters: dict[str, Counter]) -> Iterator[Matter]:
    for key, each in (state.dispatches | state.delivered).items():
        if (enemy := counters.get(each.passed)) and enemy.side in state.sides:
            whom = counters[each.unit].label if each.unit in counters else state.sides[each.to]
            words = each.text[:LONGEST_QUOTE] + ("…" if each.text[LONGEST_QUOTE:] else "")
            place = state.board.name(enemy.at)
            text = (
                f"Rider `{key}` from {state.sides[each.sender]} to {whom} passes {enemy.title} at {place}, with "
                + listed(filter(None, (words and f"“{words}”", "sightings" if each.has_sightings else "")))
            )
            edits = {"Delay": f"delay {key} 1", "Lose": f"stop {key}", "Hand over": f"hand {key} to {enemy.side}"}
            sides = tuple(dict.fromkeys((each.sender, each.to, enemy.side)))
            yield Matter(Kind.INTERCEPTION, text, sides, tuple(Remedy(*pair) for pair in edits.items()), place)


def _texts(state: State) -> Iterator[Matter]:
    for each in state.texts:
        units = [state.counters[unit] for unit in each.units if unit in state.counters]
        place = state.board.name(units[0].at) if units else ""
        whom = f", for {_named(units)} at {place}" if units else ""
        yield Matter(Kind.FREE_TEXT, f"{state.sides[each.side]}{whom}: “{each.text}”", (each.side,), place=place)


def _thresholds(state: State, counters: dict[str, Counter]) -> Iterator[Matter]:
    for counter, name in ((counters[alias], name) for alias, name in state.alerts if alias in counters):
        for number in (each for each in counter.numbers if each.name == name):
            choices = [Remedy("Loses 1 strength", f"damage {counter.id} 1")] if counter.strength else []
            choices += [Remedy("Halts", f"halt {counter.id}")] if counter.route or counter.intent else []
            text = f"{counter.title} of {state.side_name(counter.side)} has reached {number}."
            sides = (counter.side,) if counter.side in state.sides else ()
            yield Matter(Kind.THRESHOLD, text, sides, tuple(choices), state.board.name(counter.at))


def _named(counters: list[Counter]) -> str:
    more = [f"{len(counters) - MOST_NAMED} more"] if counters[MOST_NAMED:] else []
    return listed([*(each.title for each in counters[:MOST_NAMED]), *more])


def _ids(counters: list[Counter]) -> str:
    return ", ".join(each.id for each in counters[:MOST_MOVED])
