import pytest

from bot.catalogue import refresh
from tests.engine.core.forces.test_files import zipped
from tests.engine.games.battletech.test_megamek import BOARD, BODY, NEW, unit


@pytest.fixture
async def units(tmp_path, monkeypatch):
    """An indexed catalogue laid out as MegaMek's is: 30 Badgers in a zip, a file that is no design, and a board."""
    (folder := tmp_path / "data").mkdir()
    designs = {f"meks/{n}.mtf": unit(NEW.replace("BD-1", f"BD-{n}") + BODY).data for n in range(1, 31)}
    (folder / "unit_files.zip").write_bytes(zipped({**designs, "meks/broken.mtf": b"\xff"}).data)
    (folder / "Little Marsh.board").write_bytes(BOARD.data)
    monkeypatch.setenv("MAPROOM_UNITS", str(folder))
    monkeypatch.setenv("MAPROOM_DB", str(tmp_path / "maproom.db"))
    await refresh()
    return folder
