"""Words forces and their terms, the same for every interface."""

from collections import Counter
from collections.abc import Sequence

from engine.core.forces.contract import AnyForces, Listing
from engine.core.forces.fielding import price_of
from engine.core.forces.members import ForceTerms, Member
from engine.core.forces.picking import AFTER_NAME
from engine.core.forces.pilots import skills_text
from engine.core.reports.prose import counted, sentence


def title_of(member: Member) -> str:
    """Its name and its design, without saying either twice."""
    if member.name in member.design:
        return member.design
    return f"{member.name} ({member.design})" if member.design else member.name


def particulars(forces: AnyForces, member: Member) -> str:
    """Its pilot, price and condition."""
    pilot = member.pilot
    crew = " ".join(filter(None, [pilot.name if pilot else "", skills_text(forces, pilot)]))
    wounds = "dead" if pilot and pilot.dead else counted(pilot.wounds, "wound") if pilot and pilot.wounds else ""
    kills = counted(pilot.kills, "kill") if pilot and pilot.kills else ""
    state = (
        ["lost"] if member.lost else ["" if forces.is_gms else f"{member.price:,} {forces.points}", member.condition]
    )
    return " · ".join(filter(None, [", ".join(filter(None, [crew, wounds, kills])), *state]))


def member_line(forces: AnyForces, member: Member) -> str:
    return f"{title_of(member)}: {particulars(forces, member)}"


def designs_text(members: Sequence[Member]) -> str:
    """Each design once, with how many there are and the price of one."""
    kinds = Counter((member.design or member.name, member.price) for member in members)
    return ", ".join(
        f"{f'{count} × ' if count > 1 else ''}{name} ({price:,})" for (name, price), count in kinds.items()
    )


def total(forces: AnyForces, members: Sequence[Member], budget: int = 0) -> str:
    left = [member for member in members if not member.lost]
    price = "" if forces.is_gms else f"{price_of(forces, left):,}{f' of {budget:,}' if budget else ''} {forces.points}"
    return ", ".join(filter(None, [forces.measure(left), counted(len(left), forces.noun, plural(forces.noun)), price]))


def price_and_year(forces: AnyForces, listing: Listing) -> str:
    return f"{listing.price:,} {forces.points}" + (f"{AFTER_NAME}{listing.year}" if listing.year else "")


def terms_text(forces: AnyForces, terms: ForceTerms) -> str:
    """Nothing, where none are set."""
    parts = {
        f"up to {terms.budget:,} {forces.points} a side": terms.budget,
        f"designs up to {terms.era}": terms.era,
        f"whoever loses the least in {forces.points} wins": terms.by_points,
        "forces are secret until the start": terms.secret,
    }
    return sentence(" · ".join(part for part, is_set in parts.items() if is_set))


def amount(forces: AnyForces, number: int) -> str:
    """Such as "1,200 BV" or "1 supply"."""
    many = forces.points
    one = f"{many[:-3]}y" if many.endswith("ies") else many.removesuffix("s")
    return f"{number:,} {one if number == 1 else many}"


def plural(noun: str) -> str:
    return f"{noun[:-1]}ies" if noun.endswith("y") else f"{noun}s"
