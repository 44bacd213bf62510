"""What autocomplete offers for `/force`, as pairs of a label and a value."""

from bot.catalogue import hosted
from bot.chat.layout.choices import LONGEST, MOST, Choices
from bot.chat.layout.choices import matching as containing
from bot.chat.text import shortened
from bot.referee.forces.views import ForceView
from engine import Scenario
from engine.core.forces.bringing import EVERYTHING
from engine.core.forces.fielding import forces_for
from engine.core.forces.picking import AFTER_NAME, designs_on_offer, maps_on_offer, matching
from engine.core.forces.wording import particulars, price_and_year, title_of


def design_choices(scenario: Scenario, typed: str, side: str = "") -> Choices:
    forces, designs = (
        forces_for(scenario.game),
        designs_on_offer(scenario, hosted(scenario.game), scenario.force_terms.era, side),
    )
    labels = (
        (f"{each.name}{AFTER_NAME}{price_and_year(forces, each)}", each.name)
        for each in matching(designs, typed)[:MOST]
    )
    return [(shortened(label, LONGEST), name) for label, name in labels]


def map_choices(scenario: Scenario, typed: str) -> Choices:
    return [(each.name, each.name) for each in matching(maps_on_offer(hosted(scenario.game)), typed)[:MOST]]


def member_choices(view: ForceView, typed: str, with_all: bool) -> Choices:
    own = [(AFTER_NAME.join([each.key, title_of(each), particulars(view.forces, each)]), each.key) for each in view.own]
    everything = [(f"{EVERYTHING}{AFTER_NAME}every unit of yours", EVERYTHING)] if with_all and view.is_brought else []
    return containing(typed, [*own, *everything])
