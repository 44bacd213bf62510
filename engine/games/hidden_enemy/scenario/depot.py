"""What a section is worth, and what the depot can do for it between battles. These are house rules."""

from collections.abc import Iterator
from zlib import crc32

import msgspec
from msgspec.structs import replace

from engine.core.forces.contract import Work
from engine.core.forces.members import Member
from engine.core.reports.prose import counted, listed
from engine.games.hidden_enemy.scenario.rolls import Roll, Veteran, roll_of

RECRUIT, NURSING = 2, 1
"""For each man."""
NURSING_A_LEADER, A_RATING = 2, 3
BEST_RATING = 4
NEW_NAMES = (
    *("Aubry", "Bastide", "Castel", "Dorval", "Estève", "Fabre", "Gallois", "Hamon", "Imbert", "Joubert", "Keller"),
    *("Lacroix", "Moreau", "Novak", "Olsen", "Perrin", "Quiroga", "Roussel", "Sandor", "Tessier", "Vidal", "Weiss"),
)


def priced(member: Member) -> Member:
    return with_roll(member, roll_of(member), lost=member.lost)


def with_roll(member: Member, roll: Roll, *, lost: bool = False) -> Member:
    fit = [each for each in roll.veterans if each.health == "fit"]
    leaders = listed(f"{each.name} ({each.rating})" for each in fit) or "no leader"
    return replace(
        member,
        design=f"{counted(roll.men, 'man', 'men')} under {leaders}"[:100],
        price=RECRUIT * roll.men + A_RATING * sum(each.rating for each in fit),
        condition=_condition(roll)[:200],
        lost=lost or not roll.men,
        data=msgspec.json.decode(msgspec.json.encode(roll)),
    )


def _condition(roll: Roll) -> str:
    men = [f"{number} {what}" for number, what in ((roll.wounded, "in hospital"), (roll.gaps, "short")) if number]
    return ", ".join([*men, *(f"{each} {each.health}" for each in roll.veterans if each.health != "fit")])


def work(member: Member) -> list[Work]:
    roll = roll_of(member)
    offers = [*_for_men(member, roll), *(each for at in range(len(roll.veterans)) for each in _for(member, roll, at))]
    return sorted(offers, key=lambda offer: ("repair", "replace", "skill").index(offer.kind))


def _for_men(member: Member, roll: Roll) -> Iterator[Work]:
    """All of them, or for a thin purse one."""
    for men in sorted({roll.wounded, min(1, roll.wounded)} - {0}, reverse=True):
        after = with_roll(member, replace(roll, men=roll.men + men, wounded=roll.wounded - men))
        yield Work(f"nurse{men}", "repair", f"Nurse {men} wounded back to the ranks", NURSING * men, after)
    for men in sorted({roll.gaps, min(1, roll.gaps)} - {0}, reverse=True):
        after = with_roll(member, replace(roll, men=roll.men + men))
        yield Work(f"recruit{men}", "replace", f"Take on {counted(men, 'recruit')}", RECRUIT * men, after)


def _for(member: Member, roll: Roll, at: int) -> Iterator[Work]:
    def becoming(new: Veteran) -> Member:
        veterans = [new if place == at else each for place, each in enumerate(roll.veterans)]
        return with_roll(member, roll.with_veterans(veterans), lost=member.lost)

    old = roll.veterans[at]
    if old.health == "wounded":
        after = becoming(replace(old, health="fit"))
        yield Work(f"heal{at}", "repair", f"Nurse {old} back to duty", NURSING_A_LEADER, after)
    elif old.health == "dead":
        new = Veteran(old.rank, _new_name(roll, old), max(1, old.rating - 1))
        label = f"{new}, rating {new.rating}, takes the place of {old.name}"
        yield Work(f"post{at}", "replace", label, A_RATING * new.rating, becoming(new))
    elif old.rating < BEST_RATING and old.experience > old.rating:
        new = replace(old, rating=old.rating + 1, experience=old.experience - old.rating - 1)
        label = f"Raise {old} to rating {new.rating}, for {new.rating} experience"
        yield Work(f"raise{at}", "skill", label, A_RATING, becoming(new))


def _new_name(roll: Roll, old: Veteran) -> str:
    free = [name for name in NEW_NAMES if all(name != each.name for each in roll.veterans)]
    return free[crc32(f"{roll.id} {old}".encode()) % len(free)]
