from pathlib import Path
from zipfile import ZipFile

from hatchling.build import build_wheel

ROOT = Path(__file__).parent.parent
PACKAGES = ("engine", "render", "bot", "migrations")


def test_the_wheel_holds_every_file_of_the_packages_and_no_other(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    with ZipFile(tmp_path / build_wheel(str(tmp_path))) as wheel:
        packed = {name for name in wheel.namelist() if ".dist-info/" not in name}
    on_disk = (path.relative_to(ROOT) for package in PACKAGES for path in (ROOT / package).rglob("*") if path.is_file())
    assert packed == {path.as_posix() for path in on_disk if "__pycache__" not in path.parts and path.name[0] != "."}
    assert {".py", ".ttf", ".toml", ".md", ".jinja", ".sql"} <= {Path(name).suffix for name in packed}


def test_docker_is_given_all_that_the_wheel_is_built_from():
    given = {line.removeprefix("!") for line in (ROOT / ".dockerignore").read_text().splitlines() if line[:1] == "!"}
    assert given == {*PACKAGES, "pyproject.toml", "README.md", "LICENSE"}
