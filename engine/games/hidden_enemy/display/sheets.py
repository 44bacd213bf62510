"""The roster, and each unit's record sheet."""

from engine.core.contract import Unit
from engine.core.reports.prose import counted, listed, sentence
from engine.games.hidden_enemy.display.effects import purpose, risk, sequel
from engine.games.hidden_enemy.display.odds import forecast
from engine.games.hidden_enemy.model.board import ENEMY_SIDE, is_untended
from engine.games.hidden_enemy.model.chances import REVEAL_RANGE, modifiers
from engine.games.hidden_enemy.model.combat import can_fire, fire_dice, melee_dice, shelter_of
from engine.games.hidden_enemy.model.units import Fugitive, Group, Kind, Section, Wounded, gap
from engine.games.hidden_enemy.model.view import View


def roster(view: View) -> list[Unit]:
    sections = view.sections.values()
    units = [
        Unit(each.id, each.name, view.side, _section_summary(view, each), _losses(view, each)) for each in sections
    ]
    units.append(Unit(view.setup.commandant.id, str(view.setup.commandant.leader), view.side, _commandant(view)))
    others: list[Group | Wounded | Fugitive] = [*view.groups.values(), *view.wounded.values(), *view.fugitives.values()]
    return units + [Unit(each.id, sentence(each.name), _side_of(each), _summary(view, each)) for each in others]


def _side_of(marker: Group | Wounded | Fugitive) -> str:
    """The wounded take no orders, so they are on no side."""
    return "" if isinstance(marker, Wounded) else ENEMY_SIDE


def _losses(view: View, section: Section) -> str:
    counts = {"dead": section.dead, "carried": section.carried, "walking wounded": section.walking}
    parts = [f"{number} {word}" for word, number in counts.items() if number]
    parts += (
        [f"lost {listed(fallen)}"]
        if (fallen := [str(each) for each in section.spec.leaders if each not in section.leaders])
        else []
    )
    return ", ".join(parts)


def strength(body: Section | Group) -> str:
    if not body.men:
        return "strength unknown"
    return counted(body.men, "man", "men") + (f", {body.shock} shock" if body.shock else "")


def _section_summary(view: View, section: Section) -> str:
    place = view.ground.square_of(section.at)
    ahead = forecast(view, section)
    return f"{strength(section)} at {place} · to {purpose(view, section, ahead)} · {risk(ahead)}"


def _commandant(view: View) -> str:
    text = f"with {view.escort.name}" if view.escort else "out of the fight"
    if view.escort and view.bugle:
        text += ", bugle on"
    if view.spare is not None and (villain := view.setup.enemy.accomplice):
        text += f" · {villain.name} is to be {'spared' if view.spare else 'shot'}"
    return text


def _summary(view: View, marker: Group | Wounded | Fugitive) -> str:
    place, unseen = view.ground.square_of(marker.at), " · unseen" if marker.id in view.unseen else ""
    if isinstance(marker, Fugitive):
        return marker.fate.value + (f", at {place}" if marker.is_outside else "") + unseen
    if isinstance(marker, Wounded):
        return f"{marker.men} who cannot walk, at {place}" + (", left alone" if is_untended(view, marker) else "")
    shelter = "in scrapes" if marker.scrapes else shelter_of(view.ground, marker).value
    return f"{strength(marker)}{', with a leader' if marker.rating else ''} · {shelter} at {place}{unseen}"


def record_sheet(view: View, unit: str) -> list[str]:
    marker = view.marker(unit)
    if marker is None:
        leader = view.setup.commandant.leader
        return [f"{leader} ({unit})", f"Rating {leader.rating} · {_commandant(view)}"]
    title = f"{sentence(marker.name)} ({unit})"
    if isinstance(marker, Section):
        return [title, *_section_sheet(view, marker)]
    lines = [title, sentence(_summary(view, marker))]
    if isinstance(marker, Group):
        if marker.kind is Kind.SMOKE:
            lines.append(f"A section within {REVEAL_RANGE}″ will see how many they are.")
        if marker.led_by:
            lines.append(f"In formation under the leader of {marker.led_by}, and acts on his card.")
    return [*lines, " · ".join(f"{gap(each, marker):.0f}″ from {each.name}" for each in view.sections.values())]


def _section_sheet(view: View, section: Section) -> list[str]:
    ground = view.ground
    leaders = listed(f"{leader} ({leader.rating})" for leader in section.leaders)
    seen = [
        f"{each.name} at {gap(section, each):.0f}″" for each in view.groups.values() if can_fire(ground, section, each)
    ]
    terms = ", ".join(f"{amount:+} {why}" for why, amount in modifiers(view, section, section.at).items())
    ahead = forecast(view, section)
    return [
        f"{strength(section)} · {shelter_of(ground, section).value} at {ground.square_of(section.at)}",
        f"Leaders: {leaders or 'none left'}",
        f"Dice: {fire_dice(section)} to fire, {melee_dice(section)} in melee",
        f"Wounded: {section.carried} carried, {section.walking} walking",
        f"Orders: {purpose(view, section, ahead)}{sequel(view, section, section.task)} · {section.reaction.value} · "
        f"{'carry' if section.carries_wounded else 'leave'} wounded{' · hold fire' if section.holds_fire else ''}",
        f"Contact roll here: {terms or 'no modifiers'} · as ordered, {risk(ahead)}",
        f"In sight: {listed(seen) or 'no enemy'}",
    ]


def score_line(view: View) -> str:
    men, left = sum(section.men for section in view.sections.values()), view.turn_limit - view.turn + 1
    awards = [f"{side.title()} {amount:+}" for side, amount in view.awards.items()]
    return (
        f"{counted(men, 'rifle')} in the line · {view.losses.dead} dead, {view.losses.wounded} wounded · "
        f"{view.chief.name} is {view.chief.fate.value} · {counted(left, 'turn')} left"
        + (f" · the GM's points: {listed(awards)}" if awards else "")
        + (f" · off the table: {listed(each.name for each in view.reserves.values())}" if view.reserves else "")
    )
