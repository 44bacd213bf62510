"""Checks one side's part of a scenario, and puts its force on the table."""

from collections.abc import Sequence
from random import Random

from engine.core.commands.words import key_of
from engine.core.forces.members import Member
from engine.core.scenario.checks import mistake, refuse_repeats
from engine.core.scenario.references import unknown
from engine.core.scenario.schema import Side
from engine.games.brigade.model.battle import Battle
from engine.games.brigade.model.force import Company, Force, Headquarters, Mission, Task
from engine.games.brigade.model.formations import deploy
from engine.games.brigade.model.names import bar_to_name
from engine.games.brigade.model.pieces import Stand, Works
from engine.games.brigade.model.platoons import HEADQUARTERS, Arm, Platoon
from engine.games.brigade.model.table.places import COMPASS
from engine.games.brigade.scenario.brought import allotted, carry_damage, with_companies
from engine.games.brigade.scenario.rolls import roll_of
from engine.games.brigade.scenario.schema import MOST_STANDS, ArmyForm, BattalionForm, BrigadeForm, CompanyForm
from engine.geometry.table import Point

BRIGADE_COHESION = 1
"""For its own stand."""


def check_name(place: str, name: str) -> None:
    if bar := bar_to_name(name):
        raise mistake(place, bar)


class ForceBuilder:
    def __init__(self, battle: Battle, side: Side, key: str, random: Random) -> None:
        self.battle, self.side, self.army, self.random = battle, side, battle.armies[side.id], random
        self.place, self.force = f"setup.armies.{key}", Force()
        self.ids: list[tuple[str, str]] = []
        """Each after its place in the file, as are the names."""
        self.names: list[tuple[str, str]] = []
        self.brought: dict[str, Member] = {}

    def build(self, form: ArmyForm, members: Sequence[Member] = ()) -> Force:
        if members:
            self.brought = allotted(form, members)
            form = with_companies(form, self.brought)
        if form.brigade:
            self._add_hq(f"{self.place}.brigade", form.brigade)
        for index, battalion in enumerate(form.battalions):
            self._add_hq(f"{self.place}.battalions[{index}]", battalion)
        refuse_repeats(self.ids)
        refuse_repeats([*self.ids, *self.names])
        carry_damage(self.force, self.brought)
        return self.force

    def _register(self, place: str, unit: str, *names: str) -> None:
        check_name(f"{place}.id", unit)
        check_name(f"{place}.name", names[0])
        self.ids.append((f"{place}.id", unit))
        self.names += [(f"{place}.name", key) for name in names if (key := key_of(name).upper()) != unit]

    def _add_hq(self, place: str, form: BrigadeForm | BattalionForm) -> None:
        battalion, unit = form if isinstance(form, BattalionForm) else None, form.id.upper()
        self._register(place, unit, form.name, f"{form.name} HQ")
        self.force.hqs[unit] = hq = Headquarters(
            id=unit,
            name=form.name,
            is_brigade=battalion is None,
            command=form.command if isinstance(form, BrigadeForm) else 0,
            cohesion=battalion.cohesion if battalion else BRIGADE_COHESION,
            air_defence=form.air_defence,
            fires=form.fires,
            mortars=battalion.mortars if battalion else 0,
            has_priority=bool(form.traits),
            mission=battalion.mission if battalion else Mission.SCREEN,
        )
        if form.posts:
            self._post(place, [self._stand(unit, unit, hq, HEADQUARTERS)], form.posts, self.army.forward)
        for index, company in enumerate(battalion.companies if battalion else ()):
            self._add_company(f"{place}.companies[{index}]", company, hq)

    def _add_company(self, place: str, form: CompanyForm, hq: Headquarters) -> None:
        unit = form.id.upper()
        self._register(place, unit, form.name)
        self.force.companies[unit] = Company(unit, form.name, hq.id, Task(form.mortars))
        stands = [
            self._stand(f"{unit}{index + 1}", unit, hq, self._platoon(f"{place}.stands[{index}]", unit, name))
            for index, name in enumerate(form.stands)
        ]
        if form.riders:
            self._add_riders(f"{place}.riders", form, stands, hq)
        for stand in stands:
            stand.works = Works.NONE if stand.aboard else Works.DELIBERATE if form.deliberate else stand.works
            self.ids.append((f"{place}.stands", stand.id))
        self._post(place, stands, form.posts, COMPASS.index(form.facing) * 45.0 if form.facing else self.army.forward)

    def _add_riders(self, place: str, form: CompanyForm, stands: list[Stand], hq: Headquarters) -> None:
        infantry, carriers = (
            self._platoon(place, form.id.upper(), form.riders),
            [each for each in stands if each.platoon.arm is Arm.CARRIER],
        )
        if not (carriers and infantry.on_foot):
            raise mistake(place, f"The riders of {form.name} must be infantry, with carriers to ride in.")
        for carrier in carriers:
            rider = self._stand(f"{carrier.company}{len(stands) + 1}", carrier.company, hq, infantry)
            rider.carrier, rider.aboard, rider.rides = carrier.id, not form.dismounted, not form.dismounted
            stands.append(rider)

    def _stand(self, unit: str, company: str, hq: Headquarters, platoon: Platoon) -> Stand:
        works = Works.HASTY if hq.mission is Mission.DEFEND else Works.NONE
        return Stand(id=unit, company=company, hq=hq.id, platoon=platoon, at=(0, 0), heading=0, works=works)

    def _platoon(self, place: str, unit: str, name: str) -> Platoon:
        platoons = roll_of(self.brought[unit]).platoons if unit in self.brought else self.battle.platoons
        fits = [each for each in platoons if each.name == name]
        fits = fits or [each for each in platoons if each.name.casefold().split() == name.casefold().split()]
        if len(fits) != 1:
            raise unknown(name, [each.name for each in platoons], place, "a platoon")
        return fits[0]

    def _post(self, place: str, stands: list[Stand], posts: tuple[Point, ...], heading: float) -> None:
        bounds = self.army.zone or self.battle.table
        if not posts or not all(map(bounds.holds, posts)):
            cause = f"{stands[0].company} needs `posts`, all on the table and inside its side's zone."
            raise mistake(f"{place}.posts", cause)
        if len(self.force.stands) + len(stands) > MOST_STANDS:
            raise mistake(place, f"This takes {self.side.name} past the limit of {MOST_STANDS} stands.")
        for stand in stands:
            stand.heading = heading
        deploy(self.battle, stands, self.random.choice(posts), heading, bounds)
        self.force.stands |= {stand.id: stand for stand in stands}
