"""Shapes that a game's form may have."""

from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct

from engine import ScenarioError
from engine.core.scenario.forms import read_form


class Wood(Struct, tag="wood", tag_field="kind", forbid_unknown_fields=True):
    trees: Annotated[int, Meta(ge=1)]


class Lake(Struct, tag="lake", tag_field="kind", forbid_unknown_fields=True):
    depth: Annotated[float, Meta(gt=0, le=9)]

    def __post_init__(self):
        if self.depth == 7:
            raise ValueError("No lake is 7 deep")


class Land(Struct, forbid_unknown_fields=True):
    features: list[Wood | Lake] = []
    at: Annotated[str, Meta(pattern=r"^\d{4}\Z", description="four digits")] | tuple[int, int] | None = None
    guards: dict[Literal["north-east", "south"], int] = {}


def test_unions_and_named_entries_are_respelled_in_place():
    table = {"Features": [{"Kind": "LAKE", "Depth": 2}], "AT": [1, 2], "guards": {"North East": 3}}
    assert read_form(table, Land) == Land([Lake(2)], (1, 2), {"north-east": 3})
    assert table == {"features": [{"kind": "lake", "depth": 2}], "at": [1, 2], "guards": {"north-east": 3}}


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ({"at": "12"}, "`at` must be four digits or a list of 2 values in `[ ]`, not “12”."),
        ({"at": [1, "x"]}, "`at[1]` must be a whole number, not “x”."),
        (
            {"features": [{"kind": "wood", "trees": 0}]},
            "`features[0].trees` must be a whole number of at least 1, not 0.",
        ),
        (
            {"features": [{"kind": "lake", "depth": 0}]},
            "`features[0].depth` must be a number above 0 and at most 9, not 0.",
        ),
        ({"features": [{"depth": 1}]}, "`features[0].kind` is missing. It must be `lake`."),
        ({"features": [{"kind": "lake", "depth": 7}]}, "`features[0]`: No lake is 7 deep."),
        ({"guards": {"sout": 1}}, "`guards.sout` must be `north-east` or `south`, not “sout”. Did you mean `south`?"),
        ({"zzz": 1}, "`zzz` is not a known key. The keys there are `features`, `at` and `guards`."),
    ],
)
def test_a_mistake_is_worded_from_the_form(table, message):
    with pytest.raises(ScenarioError) as caught:
        read_form(table, Land)
    assert str(caught.value) == message
