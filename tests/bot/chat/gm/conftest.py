import pytest

from tests.bot.chat.server import Person


@pytest.fixture
def gm(server):
    return Person(server, "gail")
