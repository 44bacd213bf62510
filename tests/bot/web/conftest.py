import pytest

from tests.bot.web.client import serving


@pytest.fixture
async def served(desk):
    async with serving(desk) as served:
        yield served
