"""The wheel is whole, and the library's types are visible to a user's editor."""

import os
import subprocess
import sys
import zipfile

import pytest

from tests.programs import ROOT
from tests.servers import Server

pytestmark = pytest.mark.xdist_group("package")


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The wheel, unpacked outside the checkout."""
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, check=True
    )
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder / "site")
    return folder / "site"


def _files(package):
    return {
        path.relative_to(package) for path in package.rglob("*") if path.is_file() and path.suffix != ".pyc"
    }


def test_the_wheel_holds_every_file_of_the_package_and_the_licences(installed):
    assert _files(installed / "arbitre") == _files(ROOT / "service/arbitre")
    assert {path.name for path in installed.glob("*.dist-info/licenses/*")} == {
        "LICENSE",
        "OGL.txt",
        "NOTICE.md",
    }


def test_the_wheel_serves(installed):
    with Server(environment={"PYTHONPATH": str(installed)}) as server:
        assert server.http.get("/v1/roll?notation=1d20&seed=rustik").json()["result"]["total"] == 12
        assert all(server.http.get(path).is_success for path in ("/", "/graphiql", "/v1/catalog"))
        assert any((installed / "arbitre/api").rglob("*.pyc")) or os.environ.get("PYTHONDONTWRITEBYTECODE")


def test_a_type_checker_knows_inputs_and_results(tmp_path):
    (tmp_path / "user.py").write_text(
        "import arbitre\n"
        "save = arbitre.bx.save(arbitre.bx.SaveInput(targte=13), seed='x')\n"
        "reveal_type(save.result.success)\n"
        "reveal_type(arbitre.roll({'notation': '1d6'}).result.total)\n"
    )
    command = [
        sys.executable,
        "-m",
        "mypy",
        "--strict",
        "--cache-dir",
        ROOT / ".mypy_cache",
        tmp_path / "user.py",
    ]
    report = subprocess.run(command, cwd=ROOT, text=True, capture_output=True).stdout.replace("builtins.", "")
    assert 'Unexpected keyword argument "targte"' in report
    assert 'user.py:3: note: Revealed type is "bool"' in report
    assert 'user.py:4: note: Revealed type is "int"' in report
