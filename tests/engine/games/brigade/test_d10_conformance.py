"""The whole conformance suite again, under the dice system that is not the default."""

from inspect import signature

import pytest

from engine import load_scenario
from tests import test_conformance


@pytest.fixture(params=["hill-defence", "brigade-attack"])
def scenario(request):
    return load_scenario(request.param, {"dice": "d10"})


globals().update(
    (name, test)
    for name, test in vars(test_conformance).items()
    if name.startswith("test_") and "scenario" in signature(test).parameters
)
