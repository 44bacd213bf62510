"""The options of a scenario's game, as a form can offer them."""

from msgspec import Struct
from msgspec import inspect as kinds

from engine.core.registry import rules_for
from engine.core.scenario.schema import Scenario
from engine.core.scenario.wording import bare


class Offer(Struct, frozen=True):
    key: str
    value: str
    """As the scenario has it, or nothing where the game works it out."""
    choices: tuple[str, ...]
    """None for a number or free text."""


def options_on_offer(scenario: Scenario) -> list[Offer]:
    rules = rules_for(scenario.game)
    if not (form := rules.options_type):
        return []
    options, struct = scenario.read_options(form), kinds.type_info(form)
    assert isinstance(struct, kinds.StructType)
    idle = rules.idle_options(scenario)
    fields = (each for each in struct.fields if each.encode_name not in idle)
    return [Offer(each.encode_name, _text(getattr(options, each.name)), _choices(each.type)) for each in fields]


def _choices(kind: kinds.Type) -> tuple[str, ...]:
    match inner := bare(kind):
        case kinds.BoolType():
            return "false", "true"
        case kinds.LiteralType():
            return tuple(map(_text, inner.values))
        case kinds.EnumType():
            return tuple(map(_text, inner.cls))
    return ()


def _text(value: object) -> str:
    value = getattr(value, "value", value)
    return "" if value is None else str(value).lower()
