"""The roster, and the record sheets of stands, companies, HQs and contacts."""

from collections import Counter

from engine.core.contract import Unit
from engine.games.brigade.model.force import Company, Force, Headquarters
from engine.games.brigade.model.pieces import ANY_RANGE, Contact, Piece, Stand, middle
from engine.games.brigade.model.platoons import Platoon
from engine.games.brigade.model.table.grid import square_of
from engine.games.brigade.model.table.places import compass_point
from engine.games.brigade.model.view import View
from engine.games.brigade.orders.move_text import intent_text
from engine.games.brigade.orders.writer import call_text, range_text, roll_call
from engine.games.brigade.rules.command import cohesion_dice, fires_dice, strength
from engine.games.brigade.rules.modifiers import defence_value


def roster(view: View) -> list[Unit]:
    """A side's HQs, companies and contacts; or for the GM, every stand."""
    force, units = view.force, []
    if view.owners:
        return [Unit(each.id, each.platoon.name, view.owners[each.id], _whereabouts(each)) for each in force.living()]
    for unit in roll_call(force):
        if hq := force.hqs.get(unit):
            if force.is_working(hq) or strength(force, hq)[0]:
                units.append(Unit(unit, f"{hq.name} HQ", view.side, _hq_summary(force, hq)))
        elif stands := force.members(unit):
            summary, parts = _company_summary(force, stands), tuple(each.id for each in stands)
            units.append(Unit(unit, force.companies[unit].name, view.side, summary, parts=parts))
    for contact in view.contacts.values():
        if not contact.is_dispersed:
            units.append(Unit(contact.id, contact.platoon.name, view.battle.enemy_of(view.side), _last_seen(contact)))  # noqa: PERF401
    return units


def record_sheet(view: View, unit: str) -> list[str]:
    force = view.force
    if contact := view.contacts.get(unit):
        details = [] if contact.is_dispersed else [_posture(contact)]
        return [f"{unit}, enemy {contact.platoon.name}", _last_seen(contact), *details, _figures(contact.platoon)]
    if hq := force.hqs.get(unit):
        return _hq_sheet(force, hq)
    if company := force.companies.get(unit):
        return _company_sheet(force, company)
    if not (stand := force.stands.get(unit)):
        return [f"{unit}, no longer in the game"]
    title = f"{unit}, {stand.platoon.name} of {force.companies[stand.company].name}"
    return [title, _stand_line(force, stand), _figures(stand.platoon)]


def _whereabouts(stand: Stand) -> str:
    return f"{f'aboard {stand.carrier}' if stand.aboard else square_of(stand.at)}, {stand.condition}"


def _last_seen(contact: Contact) -> str:
    when = "" if contact.spotted or contact.is_dispersed else f", last seen in turn {contact.turn}"
    return f"{square_of(contact.at)}, {contact.condition}{when}"


def _hq_summary(force: Force, hq: Headquarters) -> str:
    parts = [square_of(force.stands[hq.id].at) if hq.id in force.stands else "off the table"]
    parts = parts if force.is_working(hq) else ["dispersed"]
    if not hq.is_brigade:
        change = f" → {hq.next_mission.value}" if hq.next_mission else ""
        parts.append(f"mission {hq.mission.value}{change}{' (broken)' if hq.broken else ''}")
    if fires_dice(force, hq):
        parts.append(call_text(hq.call))
    return " · ".join(parts)


def _company_summary(force: Force, stands: list[Stand]) -> str:
    kinds = Counter(stand.platoon.name + (" aboard" if stand.aboard else "") for stand in stands)
    place = square_of(middle(stands))
    if mover := next((stand for stand in stands if stand.route and not stand.aboard), None):
        ends = [stand.route[-1] for stand in stands if stand.route and not stand.aboard]
        place += f" → {square_of(ends[len(ends) // 2])}{' (halted)' if mover.halted else ''}"
    parts = [", ".join(f"{count} {kind}" for kind, count in kinds.items()), place]
    parts += dict.fromkeys(intent_text(force, stand.intent) for stand in stands if stand.intent)
    if stands[0].opens_at < ANY_RANGE:
        parts.append(range_text(stands[0].opens_at))
    return " · ".join(parts + [f"{stand.id} {stand.condition}" for stand in stands if stand.damage])


def _hq_sheet(force: Force, hq: Headquarters) -> list[str]:
    left, full = strength(force, hq)
    working = force.is_working(hq)
    ratings = (
        [f"Command {hq.command}"]
        if hq.is_brigade
        else [f"Cohesion {cohesion_dice(force, hq)}", f"Mortars {hq.mortars * working}"]
    )
    ratings += [f"Air Defence {hq.air_defence * working}", f"Fires {hq.fires * working}"]
    if hq.has_priority:
        ratings.append("priority of fires")
    lines = [f"{hq.id}, {hq.name} HQ", _hq_summary(force, hq), " · ".join(ratings)]
    lines += (_stand_line(force, stand) for stand in force.members(hq.id))
    if companies := [each for each in force.companies.values() if each.hq == hq.id]:
        lines.append(f"{left} of {full} platoons left. In an order, `{hq.name}` names the whole battalion.")
    for company in companies:
        stands = force.members(company.id)
        lines.append(f"`{company.id}` {company.name}: {_company_summary(force, stands) if stands else 'dispersed'}")
    return lines


def _company_sheet(force: Force, company: Company) -> list[str]:
    stands, hq = [stand for stand in force.stands.values() if stand.company == company.id], force.hqs[company.hq]
    mortars = f" · mortars {company.mortars.value}" if hq.mortars and force.is_working(hq) else ""
    return [
        f"{company.id}, {company.name} of {hq.name}",
        f"Mission {hq.mission.value}{mortars}",
        *(_stand_line(force, stand) for stand in stands),
        *map(_figures, dict.fromkeys(stand.platoon for stand in stands)),
    ]


def _stand_line(force: Force, stand: Stand) -> str:
    if stand.is_dispersed:
        return f"`{stand.id}` dispersed"
    if stand.aboard:
        return f"`{stand.id}` {stand.condition}, aboard {stand.carrier}{'' if stand.rides else ', to dismount'}"
    parts = [f"`{stand.id}` {stand.condition} in {square_of(stand.at)}", _posture(stand)]
    if stand.gone_to_ground:
        parts.append("gone to ground")
    if stand.intent:
        parts.append(" ".join([intent_text(force, stand.intent), *map(square_of, stand.intent.beat)]))
    if stand.route:
        pace = " (halted)" if stand.halted else ", pressing on" if stand.presses_on else ""
        parts.append(f"route {' '.join(map(square_of, stand.route))}{pace}")
    if stand.opens_at < ANY_RANGE:
        parts.append(range_text(stand.opens_at))
    if stand.targets:
        parts.append(f"target {', '.join(stand.targets)}")
    return " · ".join(parts)


def _posture(piece: Piece) -> str:
    facing = compass_point(piece.heading)
    return f"facing {facing}{', in cover' if piece.in_cover else ''}, defence {defence_value(piece)}"


def _figures(platoon: Platoon) -> str:
    figures = [
        f"{platoon.name}: Speed {platoon.speed}",
        f"AT {platoon.attack[0]} to {platoon.range[0]} cm",
        f"AP {platoon.attack[1]} to {platoon.range[1]} cm",
        f"Defence {platoon.defence}",
        f"Initiative {platoon.initiative}",
    ]
    if platoon.observation:
        figures.append(f"Observation {platoon.observation}")
    return ", ".join([*figures, *(trait.value for trait in platoon.traits), f"worth {platoon.points}"])
