"""Edits that paint terrain and place markers."""

import re
from random import Random

from engine.core.commands.words import Words, key_of
from engine.core.errors import OrderError
from engine.core.reports.prose import counted, listed
from engine.games.freeform.model.ground.boards import Place
from engine.games.freeform.model.ground.terrain import COVERS, KINDS, find_kind
from engine.games.freeform.model.ground.units import on_the_map
from engine.games.freeform.model.state import State
from engine.games.freeform.scenario.schema import MOST_FEATURES, MOST_MARKERS, FeatureForm, MarkerForm
from engine.games.freeform.scenario.terrain import feature_form, feature_of, marker_of


def paint(state: State, text: str) -> str:
    if state.picture and not state.effects:
        raise OrderError(
            "The map is your picture, so it takes no paint. `marker NAME at PLACE` notes a change on it. For terrain "
            "that slows or hides, give a rule first, as in `ground woods speed 0.5`."
        )
    if key_of(text) in ("undo", "none"):
        if not state.terrain:
            raise OrderError("The map has no terrain to take back.")
        state.terrain = state.terrain[:-1] if key_of(text) == "undo" else ()
        return f"The map has {counted(len(state.terrain), 'stroke')} of terrain left."
    if len(state.terrain) >= MOST_FEATURES:
        raise OrderError(f"A map may have {MOST_FEATURES} strokes of terrain. One stroke can cover many places.")
    text, *radius = re.split(r"(?i)\bradius\b", text, maxsplit=1)
    words = text.split() or [""]
    kind = words.pop(0 if find_kind(words[0]) else -1)
    reach = _radius(state, radius[0]) if radius else None
    feature = feature_of(FeatureForm(kind, re.sub(r"(?i)^(at|from) ", "", " ".join(words)), reach), state.board)
    state.terrain += (feature,)
    return f"Painted {feature.kind}: {feature_form(feature, state.board).at}."


def _radius(state: State, text: str) -> float:
    words = Words(text)
    return on_the_map(state, words.number("the radius"), " ".join(words.rest))


def examples(state: State) -> list[str]:
    first, last = (state.board.name(state.board.anywhere(Random(len(state.terrain) + n))) for n in (0, 1))
    return [*(f"terrain {first} {kind}" for kind in COVERS), *(f"terrain {first} to {last} {kind}" for kind in KINDS)]


def unmarkings(state: State) -> list[str]:
    return [f"unmark {each.name} at {state.board.name(each.at)}" for each in state.markers]


def mark(state: State, name: str, place: Place, sides: tuple[str, ...] = ()) -> str:
    marker = marker_of(MarkerForm(name, state.board.name(place), sides), state)
    # One of the same name for other eyes stays, or they would see it go.
    kept = [each for each in state.markers if (key_of(each.name), {*each.shown_to}) != (key_of(name), {*sides})]
    if len(kept) >= MOST_MARKERS:
        raise OrderError(f"A map may have {MOST_MARKERS} markers.")
    state.markers = [*kept, marker]
    return f"Marked {marker.name} at {state.board.name(marker.at)} for {state.side_names(sides) or 'everyone'}."


def unmark(state: State, text: str) -> str:
    name, place = text, None
    if all(key_of(each.name) != key_of(text) for each in state.markers) and (
        placed := re.fullmatch(r"(?i)(.+)\sat\s(.+)", text)
    ):
        name, place = placed[1], state.board.parse(placed[2])
    found = [each for each in state.markers if key_of(each.name) == key_of(name) and place in (None, each.at)]
    if not found:
        known = listed(each.name for each in state.markers[:10]) or "none"
        raise OrderError(f"No marker is called “{text[:40]}”. The markers are: {known}.")
    if len(places := dict.fromkeys(state.board.name(each.at) for each in found)) > 1:
        raise OrderError(f"There is more than one. Give {listed((f'`unmark {name} at {at}`' for at in places), 'or')}.")
    state.markers = [each for each in state.markers if each not in found]
    return "The marker is gone."
