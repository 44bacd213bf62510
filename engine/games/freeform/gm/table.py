"""Edits to the terrain, the markers, the score and the post."""

import re

from msgspec.structs import replace

from engine.core.commands.edit_words import read_score
from engine.core.commands.words import key_of
from engine.core.errors import OrderError
from engine.core.reports.prose import backticked, counted, listed
from engine.games.freeform.forms import LONGEST_DELAY, MOST_FEATURES, MOST_MARKERS, FeatureForm, MarkerForm
from engine.games.freeform.gm.phrases import (
    distance_in,
    first_word,
    sides_in,
    split_at_place,
    whole_number,
)
from engine.games.freeform.ground import feature_form, feature_of, find_kind, marker_of
from engine.games.freeform.state import State
from engine.games.freeform.victory import score_line


def paint(state: State, text: str) -> str:
    if state.picture:
        raise OrderError("The map is your picture, so it takes no paint. `marker NAME at PLACE` notes a change on it.")
    if key_of(text) in ("undo", "none"):
        state.terrain = state.terrain[:-1] if key_of(text) == "undo" else ()
        return f"The map has {counted(len(state.terrain), 'stroke')} of terrain left."
    if len(state.terrain) >= MOST_FEATURES:
        raise OrderError(f"A map may have {MOST_FEATURES} strokes of terrain. One stroke can cover many places.")
    text, *radius = re.split(r"(?i)\bradius\b", text, maxsplit=1)
    words = text.split() or [""]
    kind = words.pop(0 if find_kind(words[0]) else -1)
    reach = distance_in(state, radius[0], "the radius") if radius else None
    feature = feature_of(FeatureForm(kind, re.sub(r"(?i)^(at|from) ", "", " ".join(words)), reach), state.board)
    state.terrain += (feature,)
    return f"Painted {feature.kind}: {feature_form(feature, state.board).at}."


def mark(state: State, text: str) -> str:
    name, place, rest = split_at_place(state, text)
    sides = sides_in(state, re.sub(r"(?i)^(for|to)\s+", "", rest)) if rest else ()
    marker = marker_of(MarkerForm(name, place, sides), state)
    state.board.checked(marker.at)
    # One of the same name for other eyes stays, or they would see it go.
    kept = [each for each in state.markers if (key_of(each.name), {*each.shown_to}) != (key_of(name), {*sides})]
    if len(kept) >= MOST_MARKERS:
        raise OrderError(f"A map may have {MOST_MARKERS} markers.")
    state.markers = [*kept, marker]
    return f"Marked {marker.name} at {state.board.name(marker.at)} for {state.side_names(sides) or 'everyone'}."


def unmark(state: State, text: str) -> str:
    name, place = text, None
    if all(key_of(each.name) != key_of(text) for each in state.markers) and re.search(r"(?i)\sat\s", text):
        name, at, _ = split_at_place(state, text)
        place = state.board.parse(at)
    found = [each for each in state.markers if key_of(each.name) == key_of(name) and place in (None, each.at)]
    if not found:
        known = listed(each.name for each in state.markers[:10]) or "none"
        raise OrderError(f"No marker is called “{text[:40]}”. The markers are: {known}.")
    if len(places := dict.fromkeys(state.board.name(each.at) for each in found)) > 1:
        raise OrderError(f"There is more than one. Give {listed((f'`unmark {name} at {at}`' for at in places), 'or')}.")
    state.markers = [each for each in state.markers if each not in found]
    return "The marker is gone."


def score(state: State, text: str) -> str:
    side, points = read_score(state.sides, text, lambda side: state.scores.get(side, 0))
    state.scores[side] = points
    return score_line(state)


def set_courier(state: State, text: str) -> str:
    state.courier = whole_number(text, "the turns that a message takes", 0, LONGEST_DELAY)
    return f"New messages arrive {counted(state.courier, 'turn')} after the turn in which they are sent."


def set_turn_limit(state: State, text: str) -> str:
    state.turn_limit = whole_number(text, "the last turn", state.turn, 200)
    return f"The game ends after turn {state.turn_limit}."


def delay(state: State, text: str) -> str:
    key, rest = _dispatch(state, text)
    turns = whole_number(re.sub(r"(?i)^by\b", "", rest) or "1", "the turns of delay", -LONGEST_DELAY, LONGEST_DELAY)
    due = max(state.turn, state.dispatches[key].due + turns)
    state.dispatches[key] = replace(state.dispatches[key], due=due)
    return f"`{key}` is due with the reports of turn {due}."


def stop(state: State, text: str) -> str:
    key, rest = _dispatch(state, text)
    if rest:
        raise OrderError(f"Stop one message at a time, as in `stop {key}`.")
    dispatch = state.dispatches.pop(key)
    return f"`{key}` will never reach {state.sides[dispatch.to]}, and {state.sides[dispatch.sender]} is not told."


def _dispatch(state: State, text: str) -> tuple[str, str]:
    word, rest = first_word(re.sub(r"(?i)^message\s+", "", text))
    if (key := "M" + key_of(word).removeprefix("m")) not in state.dispatches:
        riding = backticked(list(state.dispatches)[:20]) or "none"
        raise OrderError(f"Name a message that is on its way. Those are: {riding}.")
    return key, rest
