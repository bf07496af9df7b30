import os
import threading

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.conformance.twins", "tests.support")

from .conformance.twins import Twins
from .support.dsh import Dsh
from .support.hooks import Hooks
from .support.model import Reply, ScriptedModel, after
from .support.notices import Inbox
from .support.paths import ROOT

# Seeded, so that a run can be repeated. `nox -s fuzz` takes more examples, at random.
settings.register_profile(
    "seeded", derandomize=True, max_examples=200, deadline=None, database=None
)
settings.register_profile("fuzz", max_examples=3000, deadline=None)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "seeded"))

# `nox -s windows` names this folder, and runs it under Wine.
collect_ignore = ["windows"]


def pytest_itemcollected(item):
    """Marks a test by its folder and its fixtures, so that `nox -s quick` can leave it out."""
    fixtures = getattr(item, "fixturenames", ())
    if "dsh" in fixtures or item.path.is_relative_to(ROOT / "tests" / "hosts"):
        item.add_marker("host")
    if "page" in fixtures:
        item.add_marker("browser")


@pytest.fixture(autouse=True)
def _end_keepers(request):
    """A keeper would time a test's last turn for 20 minutes. It ends once the record has gone."""
    folder = request.getfixturevalue("tmp_path") if "tmp_path" in request.fixturenames else None
    yield
    for keeper in folder.glob("home/state/sessions/*.keeper") if folder else []:
        keeper.with_suffix(".json").unlink(missing_ok=True)


@pytest.fixture(scope="session")
def twins():
    both = Twins()
    yield both
    both.close()


@pytest.fixture
def model():
    with ScriptedModel() as scripted:
        yield scripted


@pytest.fixture
def hung():
    """A reply that never comes."""
    over = threading.Event()
    yield after(over.is_set, Reply("Too late."))
    over.set()


@pytest.fixture
def inbox(tmp_path):
    return Inbox(tmp_path)


@pytest.fixture
def hooks(tmp_path):
    return Hooks(tmp_path)


@pytest.fixture
def dsh(tmp_path, model):
    return Dsh(tmp_path, model)


@pytest.fixture
def home(tmp_path, monkeypatch, twins):
    """A scratch home for this process and for the JS runner."""
    folder = tmp_path / "home"
    folder.mkdir()
    variables = {
        "HOME": str(folder),
        "USERPROFILE": str(folder),
        "LOOKUP_STATE_DIR": str(folder / "state"),
    }
    for name in [name for name in os.environ if name.startswith(("LOOKUP_", "ZCODE_", "CLAUDE_"))]:
        monkeypatch.delenv(name)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    twins.js("environment", variables=variables)
    return folder
