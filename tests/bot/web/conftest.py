import pytest

from tests.bot.web.client import serving


@pytest.fixture
async def served(desk):
    async with serving(desk) as served:
        yield served


@pytest.fixture
async def person(desk):
    async with serving(desk, is_local=True) as served:
        yield served.stranger()
