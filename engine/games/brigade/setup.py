"""Checks a scenario, and puts its forces on the table."""

from collections import Counter
from collections.abc import Callable, Iterable
from random import Random

from engine.core.errors import ScenarioError
from engine.core.prose import listed
from engine.core.scenario import Scenario, Side
from engine.core.words import name_words
from engine.games.brigade.battle import Army, Battle, Options
from engine.games.brigade.formations import deploy
from engine.games.brigade.forms import MOST_STANDS, BattalionForm, BrigadeForm, CompanyForm, SetupForm
from engine.games.brigade.grid import SQUARE
from engine.games.brigade.orders.vocabulary import bar_to_name
from engine.games.brigade.platoons import HEADQUARTERS, Arm, Platoon
from engine.games.brigade.spotting import spot
from engine.games.brigade.state import Common, Company, Force, Headquarters, Mission, Stand, State, Task, Works
from engine.geometry.table import Box, Point

BRIGADE_COHESION = 1
"""For its own stand."""


def opening_position(scenario: Scenario, private: Callable[[str], Random]) -> State:
    form = scenario.read_setup(SetupForm)
    battle = _battle(scenario, form)
    forces = {side.id: _Muster(battle, form, side, private(side.id)).force for side in scenario.sides}
    _refuse_repeats("id", (unit for force in forces.values() for unit in force.ids))
    state = State(battle, forces, {side: {} for side in forces}, Common())
    if not state.is_deploying:
        for side in forces:
            spot(state, side)
    return state


def _battle(scenario: Scenario, form: SetupForm) -> Battle:
    sides, table = [side.id for side in scenario.sides], Box(0.0, 0.0, float(form.width), float(form.depth))
    if len(sides) != 2 or set(form.armies) != set(sides):
        raise ScenarioError("Brigade needs two sides, each with its own table under `setup.armies`.")
    _refuse_repeats("platoon", (platoon.name for platoon in form.platoons))
    _refuse_repeats("objective", (" ".join(name_words(objective.name)) for objective in form.objectives))
    for objective in form.objectives:
        _check_name(objective.name)
        if objective.owner not in ("", *sides) or not (
            0 < objective.at[0] < table.right and 0 < objective.at[1] < table.top
        ):
            raise ScenarioError(f"{objective.name} must be on the table, and its owner {listed(sides, 'or')}.")
    armies = {side.id: Army(side.name, form.armies[side.id].edge, form.armies[side.id].zone) for side in scenario.sides}
    for army in armies.values():
        zone = army.zone or table
        on_table = table.holds((zone.left, zone.bottom)) and table.holds((zone.right, zone.top))
        if not (on_table and zone.width >= SQUARE and zone.height >= SQUARE):
            raise ScenarioError(f"The zone of {army.name} must be on the table, and at least {SQUARE} cm each way.")
    options = scenario.read_options(Options)
    return Battle(
        scenario.title,
        scenario.turn_limit,
        options,
        table,
        form.terrain,
        form.roads,
        form.streams,
        form.objectives,
        armies,
        form.platoons,
    )


class _Muster:
    def __init__(self, battle: Battle, setup: SetupForm, side: Side, random: Random) -> None:
        self.battle, self.army, self.random, self.force = battle, battle.armies[side.id], random, Force()
        self.platoons = {platoon.name: platoon for platoon in setup.platoons}
        form = setup.armies[side.id]
        hqs: list[BrigadeForm | BattalionForm] = [*filter(None, [form.brigade]), *form.battalions]
        units = [*hqs, *(company for battalion in form.battalions for company in battalion.companies)]
        for unit in units:
            _check_name(unit.id)
            _check_name(unit.name)
        _refuse_repeats(
            "name", (key for unit in units for key in {"".join(name_words(text)) for text in (unit.id, unit.name)})
        )
        for hq in hqs:
            self._add_hq(hq)
        if len(self.force.stands) > MOST_STANDS:
            raise ScenarioError(f"{side.name} has {len(self.force.stands)} stands; the limit is {MOST_STANDS}.")
        if strangers := {unit for seat in side.seats for unit in seat} - {unit.id for unit in units}:
            raise ScenarioError(
                f"A seat lists companies and HQs, and {side.name} has no {listed(sorted(strangers), 'or')}."
            )

    def _add_hq(self, form: BrigadeForm | BattalionForm) -> None:
        battalion = form if isinstance(form, BattalionForm) else None
        self.force.hqs[form.id] = hq = Headquarters(
            id=form.id,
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
            self._place(form.id, [self._stand(form.id, form.id, hq, HEADQUARTERS)], form.posts)
        for company in battalion.companies if battalion else ():
            self._add_company(company, hq)

    def _add_company(self, form: CompanyForm, hq: Headquarters) -> None:
        self.force.companies[form.id] = Company(form.id, form.name, hq.id, Task(form.mortars))
        stands = [
            self._stand(f"{form.id}{number}", form.id, hq, self._platoon(name))
            for number, name in enumerate(form.stands, 1)
        ]
        carriers = [stand for stand in stands if stand.platoon.arm is Arm.CARRIER]
        if form.riders and not (carriers and self._platoon(form.riders).on_foot):
            raise ScenarioError(f"{form.name} has `riders`, which must be infantry, with carriers to ride in.")
        for carrier in carriers if form.riders else ():
            rider = self._stand(f"{form.id}{len(stands) + 1}", form.id, hq, self._platoon(form.riders))
            rider.carrier, rider.aboard, rider.rides = carrier.id, not form.dismounted, not form.dismounted
            stands.append(rider)
        for stand in stands:
            stand.works = Works.NONE if stand.aboard else Works.DELIBERATE if form.deliberate else stand.works
        self._place(form.id, stands, form.posts)

    def _stand(self, unit: str, company: str, hq: Headquarters, platoon: Platoon) -> Stand:
        works = Works.HASTY if hq.mission is Mission.DEFEND else Works.NONE
        return Stand(
            id=unit, company=company, hq=hq.id, platoon=platoon, at=(0, 0), heading=self.army.forward, works=works
        )

    def _platoon(self, name: str) -> Platoon:
        if name not in self.platoons:
            raise ScenarioError(f"There is no platoon called “{name[:40]}”. There are {listed(self.platoons)}.")
        return self.platoons[name]

    def _place(self, unit: str, stands: list[Stand], posts: tuple[Point, ...]) -> None:
        bounds = self.army.zone or self.battle.table
        if not posts or not all(map(bounds.holds, posts)):
            raise ScenarioError(f"{unit} needs `posts`, all on the table and inside its side's zone.")
        _refuse_repeats(
            "id",
            [
                *(stand.id for stand in stands),
                *self.force.stands,
                *(self.force.hqs.keys() - self.force.stands.keys() - {unit}),
            ],
        )
        deploy(self.battle, stands, self.random.choice(posts), self.army.forward, bounds)
        self.force.stands |= {stand.id: stand for stand in stands}


def _check_name(name: str) -> None:
    if bar := bar_to_name(name):
        raise ScenarioError(bar)


def _refuse_repeats(what: str, names: Iterable[str]) -> None:
    if repeated := sorted(name for name, count in Counter(names).items() if count > 1):
        raise ScenarioError(f"The {what} “{repeated[0]}” is used twice.")
