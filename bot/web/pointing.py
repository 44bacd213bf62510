"""What a tap on the map means: which units are selected then, and which orders are on offer."""

from collections.abc import Collection
from contextlib import suppress

from bot.referee.play.moments import Moment
from bot.web.asks import Ask, Reply
from bot.web.pages import parts
from engine import OrderError
from engine.core.contract import Choice
from engine.core.pointing.atlas import Atlas, Spot
from engine.core.pointing.menus import Menus
from engine.core.pointing.questions import described
from engine.core.reports.prose import gist

MOST_EFFECTS = 6
"""Each means working the whole draft out again."""
LONGEST_EFFECT = 160
"""About four lines on a phone. The draft has all of it."""
MOST_TARGETS = 6
"""Of those that one counter stands for."""


def menus_of(moment: Moment) -> Menus | None:
    return Menus(moment.view.viewpoint, moment.view.units) if moment.may_order else None


def tap(moment: Moment, ask: Ask) -> Reply:
    viewpoint, menus, atlas = moment.view.viewpoint, menus_of(moment), _atlas(moment)
    known = {unit.id: unit for unit in (moment.overview or viewpoint).units()}
    mine = {unit.id for unit in menus.units} if menus else set()
    owners = _owners(moment, known)
    before = [unit for unit in ask.units if unit in mine]
    tapped = list(dict.fromkeys(owners[label] for label in ask.pieces if label in owners))
    selected = _selection(menus, ask, before, [unit for unit in tapped if unit in mine])
    others = [unit for unit in tapped if unit not in mine]
    place = atlas.pointed(ask.point) if ask.point and atlas.grid.table.holds(ask.point) else None
    # To tap a selected unit again is to point at where it stands.
    is_aimed = bool(others or (place and (not tapped or selected == before)))
    target = Spot(others[0], atlas.units.get(others[0]), is_unit=True) if others else place if is_aimed else None
    choices: list[Choice] = []
    if menus and selected and is_aimed:
        names = [*others[:MOST_TARGETS], *([place.name] if place else [])]
        choices = [choice for name in names for choice in menus.at(selected, name)]
    elif menus and selected:
        choices = (ask.how != "more" and menus.likeliest(selected)) or menus.others(selected)
    elif menus and ask.how == "more":
        choices = menus.for_the_side()
    is_switch = len(tapped) == 1 and not others and ask.how != "several" and before and selected != before
    joining = menus.at(before, tapped[0])[:3] if menus and is_switch else []
    if menus and selected and is_aimed and not choices:
        joining = menus.likeliest(selected)[:3]
    origin = atlas.units.get(selected[0]) if selected else None
    shown = [known[unit] for unit in selected or others[:1]]
    html = parts(
        "tap",
        units=shown,
        target=described(atlas, target) if target and not (others and not selected) else "",
        enemy=known[others[0]] if others and selected else None,
        between=atlas.between(origin, target.at) if origin and target and target.at and len(selected) == 1 else "",
        options=_with_effects(moment, choices),
        joining=_with_effects(moment, joining),
        is_selected=bool(selected),
        is_more=ask.how == "more",
    )
    centre = origin or (atlas.units.get(others[0]) if others else None)
    ids = [unit.id for unit in shown]
    labels = [label for label, unit in owners.items() if unit in ids]
    return Reply({"parts": html, "units": ids, "labels": labels, "mark": target and target.at, "centre": centre})


def measure(moment: Moment, ask: Ask) -> Reply:
    atlas = _atlas(moment)
    start, end = (atlas.grid.table.nearest(point or (0, 0)) for point in (ask.start, ask.point))
    text = f"From {atlas.pointed(start).name} to {atlas.pointed(end).name}: {atlas.between(start, end)}"
    return Reply({"parts": parts("done", lines=[text])})


def _atlas(moment: Moment) -> Atlas:
    return moment.overview.atlas() if moment.overview else moment.view.viewpoint.atlas


def _owners(moment: Moment, known: Collection[str]) -> dict[str, str]:
    """The unit that each label stands for. Where orders go to a company, that is its stands' unit."""
    counters = (moment.overview or moment.view.viewpoint).scene().counters
    return {each.label: each.group for each in counters if each.group in known} | {unit: unit for unit in known}


def _selection(menus: Menus | None, ask: Ask, before: list[str], tapped: list[str]) -> list[str]:
    if menus and ask.how == "next":
        return menus.next_unit(before)
    if ask.how == "several" and tapped:
        rest = [unit for unit in before if unit not in tapped]
        return rest if set(tapped) <= set(before) else [*rest, *tapped]
    return tapped or before


def _with_effects(moment: Moment, choices: list[Choice]) -> list[tuple[Choice, str]]:
    options = []
    for at, choice in enumerate({each.line: each for each in choices}.values()):
        effect = choice.note
        if at < MOST_EFFECTS and not (effect and at):
            with suppress(OrderError):
                effect = moment.view.viewpoint.effect_of(choice.line)
        options.append((choice, gist(effect, LONGEST_EFFECT)))
    return options
